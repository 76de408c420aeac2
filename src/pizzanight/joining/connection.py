"""The socket to a table. It answers pings, and opens again with the same token when it drops."""

import asyncio
import socket
import ssl
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from itertools import chain, repeat

import msgspec
from websockets import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.asyncio.client import ClientConnection, connect

from pizzanight.errors import PizzaNightError
from pizzanight.joining.links import TableLink
from pizzanight.joining.notices import Room, TurnedAway, read_notice
from pizzanight.table.commands import Command, Leave, Pong
from pizzanight.table.notices import Notice, Ping
from pizzanight.web.devices import COOKIE, new_token

SILENCE = 10.0
"""A table pings at least every 3 s."""
BACKOFF = (0.1, 0.3, 0.6, 1.2, 2.0, 3.0)
GIVE_UP_AFTER = 300.0
_CANNOT_OPEN = (OSError, WebSocketException)


class Connection:
    def __init__(self, link: TableLink, say: Callable[[str], None]) -> None:
        self.link = link
        self.reopened = 0
        self._say = say
        self._scheme = link.schemes[0]
        self._token = new_token()
        self._socket: ClientConnection | None = None
        self._lost_at: float | None = None

    @property
    def origin(self) -> str:
        return f"{self._scheme}://{self.link.host}"

    async def send(self, command: Command) -> None:
        """What is lost with a socket is asked for again on the next."""
        if self._socket:
            with suppress(ConnectionClosed):
                await self._socket.send(msgspec.json.encode(command), text=True)

    async def listen(self, hear: Callable[[Notice], Awaitable[None]]) -> None:
        """Until it raises or is cancelled. Then it leaves the table, so that nobody waits for the bot."""
        self._socket = await self._open_first()
        delays: Iterator[float] = iter(BACKOFF)
        while True:
            try:
                await self._read(self._socket, hear)
            except (ConnectionClosed, TimeoutError):
                self._socket.transport.abort()
            except BaseException:
                await self.send(Leave())
                await self._socket.close()
                raise
            if self._lost_at is None:
                self._say("Lost the connection. Trying again...")
                self._lost_at, delays = asyncio.get_running_loop().time(), chain(BACKOFF, repeat(BACKOFF[-1]))
            self._socket = await self._reopen(delays, self._lost_at + GIVE_UP_AFTER)
            self.reopened += 1

    async def _read(self, line: ClientConnection, hear: Callable[[Notice], Awaitable[None]]) -> None:
        while True:
            async with asyncio.timeout(SILENCE):
                notice = read_notice(await line.recv())
            match notice:
                case Ping(ping):
                    await self.send(Pong(ping))
                case TurnedAway(no_table=True):
                    raise PizzaNightError(f"there is no table {self.link.code} at {self.link.host}")
                case TurnedAway(text):
                    raise PizzaNightError(f"{self.link.host} turned the bot away: {text}")
                case Notice():
                    if self._lost_at is not None and isinstance(notice, Room):
                        self._say("Connected again.")
                        self._lost_at = None
                    await hear(notice)

    async def _open(self) -> ClientConnection:
        return await connect(
            self.link.socket_url(self._scheme),
            additional_headers={"Cookie": f"{COOKIE}={self._token}"},
            proxy=None if self.link.nearby else True,
            ping_interval=None,
            open_timeout=SILENCE,
            close_timeout=1,
        )

    async def _open_first(self) -> ClientConnection:
        errors = []
        for scheme in self.link.schemes:
            self._scheme = scheme
            try:
                return await self._open()
            except _CANNOT_OPEN as error:
                errors.append(error)
                if isinstance(error, TimeoutError):
                    break
        telling = next((error for error in errors if isinstance(error, ssl.SSLCertVerificationError)), None)
        raise PizzaNightError(_why_not(self.link.host, telling or errors[0]))

    async def _reopen(self, delays: Iterator[float], deadline: float) -> ClientConnection:
        while asyncio.get_running_loop().time() < deadline:
            await asyncio.sleep(next(delays))
            with suppress(*_CANNOT_OPEN):
                return await self._open()
        raise PizzaNightError(f"{self.link.host} has not answered for {GIVE_UP_AFTER / 60:g} minutes")


def _why_not(host: str, error: Exception) -> str:
    match error:
        case ssl.SSLCertVerificationError():
            return f"the certificate of {host} cannot be trusted: {error.verify_message}"
        case ssl.SSLError():
            return f"{host} does not speak https; try the link with http://"
        case socket.gaierror():
            return f"cannot find {host}; check the link, and this computer's network"
        case InvalidStatus() if error.response.status_code == 426:
            return f"a proxy in front of {host} is not passing WebSockets"
        case InvalidStatus() if error.response.status_code >= 500:
            return f"Pizza Night is not answering at {host} (HTTP {error.response.status_code})"
        case OSError():
            return f"nobody answers at {host}; check the link, and that Pizza Night is running there"
    return f"what answers at {host} is not Pizza Night ({error})"
