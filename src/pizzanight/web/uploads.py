"""Bounds the memory that requests' bodies hold: each one's, each address's, and all of them together."""

from collections import Counter

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pizzanight.errors import PizzaNightError
from pizzanight.messages import msg
from pizzanight.web.limits import LimitError, Limits, address_of

MIB = 1024 * 1024
LARGEST_REQUEST = MIB
LARGEST_STUDY = 8 * MIB
"""The Lab takes a whole folder of records at once."""
OVERHEAD = 16 * 1024
"""The least that an upload counts as, since each also holds a connection and a task."""


class TooLargeError(PizzaNightError):
    def __init__(self, largest: int) -> None:
        super().__init__(
            msg("That is too large: the limit is {size} MB. Is it the right file?", size=largest // MIB)
        )


class UploadLimits:
    """A refusal is raised where the route reads the body, so that the route can show it beside its form.

    Starlette's own limit replaces the whole answer with "Content Too Large".
    """

    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app = app
        self._limits = limits
        self._held: Counter[str] = Counter()
        self._held_in_all = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        largest = LARGEST_STUDY if scope.get("path") == "/lab/people" else LARGEST_REQUEST
        size = _size_of(HTTPConnection(scope), largest) if scope["type"] == "http" else 0
        if not size:
            return await self._app(scope, receive, send)
        address = address_of(HTTPConnection(scope))
        refusal = TooLargeError(largest) if size > largest else self._no_room(address, size)
        share, received = 0 if refusal else max(size, OVERHEAD), 0

        async def receive_within_limits() -> Message:
            nonlocal received
            if refusal:
                raise refusal
            message = await receive()
            received += len(message.get("body", b""))
            if received > largest:
                raise TooLargeError(largest)
            return message

        self._hold(address, share)
        try:
            await self._app(scope, receive_within_limits, send)
        finally:
            self._hold(address, -share)

    def _no_room(self, address: str, size: int) -> LimitError | None:
        if self._held[address] + size > self._limits.upload_mib_per_address * MIB:
            return LimitError(msg("A lot is being sent from your network just now. Try again in a minute."))
        if self._held_in_all + size > self._limits.upload_mib * MIB:
            return LimitError(msg("A lot is being sent to this server just now. Try again in a minute."))
        return None

    def _hold(self, address: str, size: int) -> None:
        self._held_in_all += size
        self._held[address] += size
        if not self._held[address]:
            del self._held[address]


def _size_of(request: HTTPConnection, largest: int) -> int:
    """One that is sent in chunks may grow to the limit."""
    if "transfer-encoding" in request.headers:
        return largest
    return int(request.headers.get("content-length", 0))
