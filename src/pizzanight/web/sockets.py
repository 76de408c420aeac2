"""The socket between a page and its table. The messages are table/commands.py and table/notices.py."""

import asyncio
from collections import deque
from contextlib import suppress
from urllib.parse import urlsplit

import msgspec
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from pizzanight.table.codes import read_code
from pizzanight.table.commands import Command, RefusedError
from pizzanight.table.notices import Notice, Refused
from pizzanight.table.screen import Farewell, Screen
from pizzanight.table.storage import StoreError
from pizzanight.table.venue import OpenTable
from pizzanight.web import devices
from pizzanight.web.site import site_of

RETRY = 1012
"""The page reconnects after any close code but `FINAL`."""
FINAL = 4000
"""The page shows the close reason, and stays away until it is asked to try again."""

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Command).decode


class Outbox:
    """Lets a table send without waiting, however slowly the page reads."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._texts: deque[str] = deque()
        self._ready = asyncio.Event()
        self._closing: tuple[int, str] | None = None

    def send(self, notice: Notice) -> None:
        if not self._closing:
            self._texts.append(_encode(notice).decode())
            self._ready.set()

    def close(self, farewell: Farewell) -> None:
        replaced = (FINAL, "This table is open in too many other tabs.")
        self._closing = replaced if farewell == "replaced" else (RETRY, "")
        self._ready.set()

    async def deliver(self) -> None:
        with suppress(WebSocketDisconnect):
            while not self._closing:
                await self._ready.wait()
                self._ready.clear()
                while self._texts:
                    await self._socket.send_text(self._texts.popleft())
            await self._socket.close(*self._closing)


def from_our_page(socket: WebSocket) -> bool:
    """Cookies go with any site's sockets, so a browser's must come from our own pages."""
    origin = socket.headers.get("origin")
    if origin is None:
        return True
    return urlsplit(origin).netloc == socket.url.netloc or origin == site_of(socket).addresses.public_url


async def table_socket(socket: WebSocket) -> None:
    if not from_our_page(socket):
        await socket.close()
        return
    await socket.accept()
    token, code = devices.sent_token(socket), read_code(socket.path_params["code"])
    if "screen" in socket.query_params:
        token = devices.new_token()  # A big screen is a stranger, even in the host's own browser.
    try:
        if token is None:
            raise RefusedError("Pizza Night needs cookies, to keep your seat for you.")
        table = await site_of(socket).venue.find(code) if code else None
        if table is None:
            raise RefusedError("This table has been cleared away.")
        outbox = Outbox(socket)
        screen = Screen(devices.device_of(token), outbox.send, outbox.close)
        table.connect(screen)
    except RefusedError as refusal:
        await socket.close(FINAL, str(refusal))
        return
    except StoreError:
        await socket.close(RETRY)
        return
    delivering = asyncio.create_task(outbox.deliver())
    try:
        await _listen(socket, table, screen)
    finally:
        table.disconnect(screen)
        delivering.cancel()


async def _listen(socket: WebSocket, table: OpenTable, screen: Screen) -> None:
    while (message := await socket.receive())["type"] == "websocket.receive":
        try:
            command = _decode(message.get("text") or message.get("bytes") or "")
        except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
            screen.send(Refused("malformed", f"That message made no sense: {error}"))
        else:
            table.handle(screen, command)


ROUTES = [WebSocketRoute("/t/{code}/socket", table_socket)]
