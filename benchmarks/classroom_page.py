"""Any of a class's pages: it keeps its socket going as static/table/socket-transport.js does."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

import msgspec
from crash_party import BACKOFF, FINAL, PATIENCE, SILENCE, Door
from harness import Client, Message
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from pizzanight.web.devices import COOKIE

ASK_FIRST_AFTER = 2
ASK_EVERY = 1.2
NO_ANSWER = 2.0

VIEWS = {"pupil-view", "projector-view", "teacher-view"}


async def until(done: Callable[[], object], seconds: float) -> bool:
    """Says whether it came about in time."""
    deadline = monotonic() + seconds
    while not done() and monotonic() < deadline:
        await asyncio.sleep(0.02)
    return bool(done())


class Page:
    def __init__(self, door: Door, code: str, role: str, token: str) -> None:
        self.view: Message | None = None
        """The latest on this socket."""
        self.hushed_at: list[float] = []
        """Each time that "Eyes on me" came on."""
        self.hushed_by: list[str] = []
        """What the last one brought: the table's notice, if the page is at one, and then the view."""
        self.deaf = False
        """Until this socket ends, what comes down it is lost."""
        self.sockets_lost = 0
        self.faults: list[str] = []
        self._door, self._path, self._token = door, f"/c/{code}/socket?{role}", token
        self._client: Client | None = None
        self._watchdog: asyncio.TimerHandle | None = None
        self._table_notice: list[str] = []
        self._failures = self._unopened = 0

    @property
    def phase(self) -> str | None:
        return self.view["lesson"]["phase"] if self.view else None

    @property
    def hushed(self) -> bool:
        return bool(self.view and self.view["lesson"]["eyes_on_me"])

    async def stay(self) -> None:
        patience = PATIENCE[-1]
        while True:
            if self._unopened >= ASK_FIRST_AFTER:
                await self._wait_for_server()
            wait = await self._use_a_socket(patience)
            self._failures += 1
            patience = PATIENCE[self._failures % len(PATIENCE)]
            await asyncio.sleep(wait)

    async def send(self, kind: str, **fields: object) -> None:
        if self._client:
            if kind == "move":
                self._give_it(NO_ANSWER, self._client)
            with suppress(ConnectionClosed):
                await self._client.send(kind, **fields)

    async def round_trip(self) -> None:
        """Returns once the server has read all that was sent."""
        if self._client:
            await (await self._client.socket.ping())

    async def hear(self, notice: Message) -> None:
        if notice["type"] == "refused":
            self.faults.append(f"{self._path} was refused: {notice['text']}")

    def lose_touch(self) -> None:
        self.view, self.deaf = None, False
        self.sockets_lost += 1

    async def _use_a_socket(self, patience: float) -> float:
        """Returns how long to wait before the next."""
        self._unopened += 1
        try:
            async with asyncio.timeout(patience):
                self._client = client = await self._open()
            self._unopened = 0
            self._give_it(SILENCE, client)
            while True:
                text = await client.socket.recv(decode=False)
                self._give_it(SILENCE, client)
                if not self.deaf:
                    await self._receive(text)
        except (OSError, WebSocketException) as error:
            if isinstance(error, ConnectionClosed) and error.rcvd and error.rcvd.code == FINAL:
                raise RuntimeError(f"turned away from {self._path}: {error.rcvd.reason}") from None
            if self._unopened:
                if isinstance(error, TimeoutError):
                    return 0
                self._unopened = ASK_FIRST_AFTER
            return BACKOFF[min(self._failures, len(BACKOFF) - 1)]
        finally:
            if self._client:
                self._client.socket.transport.abort()
                self._client = None
                self.lose_touch()

    def _give_it(self, seconds: float, client: Client) -> None:
        """With no news by then, the socket is replaced."""
        if self._watchdog:
            self._watchdog.cancel()
        self._watchdog = asyncio.get_running_loop().call_later(seconds, client.socket.transport.abort)

    async def _open(self) -> Client:
        url = f"{'wss' if self._door.tls else 'ws'}://127.0.0.1:{self._door.port}{self._path}"
        headers = {"Cookie": f"{COOKIE}={self._token}"}
        options: Message = {"compression": None, "ping_interval": None, "proxy": None, "ssl": self._door.tls}
        return Client(await connect(url, additional_headers=headers, **options))

    async def _wait_for_server(self) -> None:
        """By hand, as hundreds of these at once through httpx would keep the benchmark itself busy."""
        while True:
            again = monotonic() + ASK_EVERY
            with suppress(OSError):
                async with asyncio.timeout(SILENCE):
                    reader, writer = await asyncio.open_connection(
                        "127.0.0.1", self._door.port, ssl=self._door.tls
                    )
                    try:
                        writer.write(b"HEAD /icon.svg HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
                        if b" 200 " in await reader.readline():
                            break
                    finally:
                        writer.transport.abort()
            self._failures += 1
            await asyncio.sleep(again - monotonic())
        self._unopened = 0
        await asyncio.sleep(BACKOFF[1])

    async def _receive(self, text: bytes) -> None:
        notice: Message = msgspec.json.decode(text)
        if notice["type"] == "ping":
            self._failures = 0
            await self.send("pong", ping=notice["ping"])
            return
        if notice["type"] == "table":
            self._table_notice = [text.decode()] if notice["paused"] else []
        elif notice["type"] in VIEWS:
            if notice["lesson"]["eyes_on_me"] and not self.hushed:
                self.hushed_at.append(monotonic())
                self.hushed_by, self._table_notice = [*self._table_notice, text.decode()], []
            self.view = notice
        await self.hear(notice)
