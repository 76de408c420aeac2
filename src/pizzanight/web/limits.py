"""How much one visitor may ask for. docs/hosting.md lists the limits."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import Self

from starlette.requests import HTTPConnection

from pizzanight.errors import PizzaNightError, unknown
from pizzanight.messages import Message, msg, paragraph
from pizzanight.table.clock import Clock

HOUR = 3600
ADDRESSES_BEFORE_PRUNING = 10_000


class LimitError(PizzaNightError):
    """Somebody has asked for too much. The message is for them."""


@dataclass(frozen=True)
class Limits:
    tables: int = 100_000
    tables_per_address: int = 300
    sockets: int = 10_000
    sockets_per_address: int = 1500
    connections_per_address: int = 1500
    upload_mib: int = 256
    upload_mib_per_address: int = 16
    wrong_codes_per_address: int = 200
    messages_per_second: int = 100
    commands_per_address: int = 3000
    experiments_per_address: int = 60
    pdfs_per_address: int = 120
    replays_per_address: int = 600

    @classmethod
    def read(cls, changes: Iterable[str]) -> Self:
        """
        >>> Limits.read(["tables-per-address=5"]).tables_per_address
        5
        """
        names = {field.name.replace("_", "-"): field.name for field in fields(cls)}
        chosen = {}
        for name, _, value in (change.partition("=") for change in changes):
            if name not in names:
                raise PizzaNightError(unknown("limit", name, names))
            if not (value.isdecimal() and len(value) < 10 and int(value)):
                raise PizzaNightError(f"--limit {name} takes a whole number above 0, as in {name}=100")
            chosen[names[name]] = int(value)
        return cls(**chosen)


class Bucket:
    """Allows a burst of `size`, and refills completely in `seconds`."""

    def __init__(self, size: float, seconds: float, now: float) -> None:
        self._size = self._level = size
        self._rate = size / seconds
        self._filled_at = now

    def level(self, now: float) -> float:
        self._level = min(self._size, self._level + (now - self._filled_at) * self._rate)
        self._filled_at = now
        return self._level

    def take(self, now: float, amount: float = 1) -> bool:
        enough = self.level(now) >= amount
        if enough:
            self._level -= amount
        return enough


class RateLimit:
    """A bucket for each address."""

    def __init__(self, size: int, seconds: float, clock: Clock, refusal: Message) -> None:
        self._size, self._seconds, self._clock = size, seconds, clock
        self.refusal = refusal
        self._buckets: dict[str, Bucket] = {}
        self._prune_at = ADDRESSES_BEFORE_PRUNING

    def spent(self, address: str) -> bool:
        return address in self._buckets and self._buckets[address].level(self._clock.time()) < 1

    def claim(self, address: str) -> None:
        if not self.take(address):
            raise LimitError(self.refusal)

    def take(self, address: str) -> bool:
        now = self._clock.time()
        if len(self._buckets) >= self._prune_at:
            self._buckets = {a: b for a, b in self._buckets.items() if b.level(now) < self._size}
            self._prune_at = max(ADDRESSES_BEFORE_PRUNING, 2 * len(self._buckets))
        return self._buckets.setdefault(address, Bucket(self._size, self._seconds, now)).take(now)


class Limiter:
    """Keeps count of what each address has had."""

    def __init__(self, limits: Limits, clock: Clock) -> None:
        self.limits = limits

        def hourly(size: int, refusal: Message) -> RateLimit:
            return RateLimit(size, HOUR, clock, paragraph(refusal, msg("Try again in a minute.")))

        self.new_tables = hourly(
            limits.tables_per_address, msg("A lot of tables were made for your network.")
        )
        self.experiments = hourly(
            limits.experiments_per_address, msg("A lot of experiments were made for your network.")
        )
        self.replays = hourly(limits.replays_per_address, msg("A lot of replays were made for your network."))
        self.pdfs = hourly(limits.pdfs_per_address, msg("A lot of PDFs were made for your network."))
        self.wrong_codes = RateLimit(
            limits.wrong_codes_per_address,
            HOUR / 6,
            clock,
            msg("Too many wrong codes came from your network. Wait a minute, and try again."),
        )
        self._commands = RateLimit(
            limits.commands_per_address,
            60,
            clock,
            msg("Your network is asking for a lot at once. Wait a moment, and try again."),
        )
        self.open_sockets = 0
        self._sockets: Counter[str] = Counter()

    def allow_command(self, address: str) -> None:
        """For whatever costs more than a move: lobby commands, hints, and reading rules."""
        self._commands.claim(address)

    @contextmanager
    def socket_for(self, address: str) -> Iterator[None]:
        if self.open_sockets >= self.limits.sockets:
            raise LimitError(msg("This server is full. Please try again in a little while."))
        if self._sockets[address] >= self.limits.sockets_per_address:
            raise LimitError(msg("Too many pages are open from your network. Close some, and try again."))
        self.open_sockets += 1
        self._sockets[address] += 1
        try:
            yield
        finally:
            self.open_sockets -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]


def address_of(connection: HTTPConnection) -> str:
    return counted_as(connection.client.host if connection.client else "")


def counted_as(host: str) -> str:
    """With IPv6 one visitor has a whole /64 to pick from, so that is what counts."""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host
