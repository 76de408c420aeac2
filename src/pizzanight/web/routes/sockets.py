"""The socket between a page and its table or class. The messages are in their commands.py and notices.py."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from time import perf_counter
from typing import Any, get_args

import msgspec
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from pizzanight.classroom.attendance import ClassScreen, Role
from pizzanight.classroom.commands import ClassCommand
from pizzanight.language import Language
from pizzanight.messages import Message, as_sentence, json_encoder, msg
from pizzanight.records import RecordError
from pizzanight.table.commands import Cheer, Command, Move, Pong, Press, RefusedError
from pizzanight.table.notices import Notice, Position, Refused, TurnedAway
from pizzanight.table.screen import Farewell, Screen
from pizzanight.table.storage import StoreError
from pizzanight.web import devices
from pizzanight.web.direct import DirectSocket
from pizzanight.web.entrance import open_by_code
from pizzanight.web.languages import language_of
from pizzanight.web.limits import Bucket, LimitError, address_of
from pizzanight.web.opened import OpenClass, Opened, OpenTable
from pizzanight.web.origins import NO_SOCKETS, WRONG_HOST, from_our_page, is_ours
from pizzanight.web.routes.answers import cannot_save
from pizzanight.web.site import site_of

log = logging.getLogger(__name__)

RETRY = 1012
"""The page reconnects after any close code but `FINAL`."""
FINAL = 4000
"""Follows a `TurnedAway` notice."""

BURST_SECONDS = 3
LOBBY_COMMAND_COST = 5
"""In messages. Such a command is stored, and told to every screen."""

_PART_OF_PLAY = {Pong, Move, Press, Cheer}
_read_command = msgspec.json.Decoder(Command).decode
_read_class_command = msgspec.json.Decoder(ClassCommand).decode
_CLASS_DELETED = msg("This class has been deleted.")


class _NoTableError(RefusedError):
    pass


class Visit:
    """One page's time at one table or class."""

    def __init__(
        self,
        socket: WebSocket,
        table: Opened[Any, Any],
        decode: Callable[[bytes], object],
        new_screen: Callable[..., Screen],
    ) -> None:
        site, language = site_of(socket), language_of(socket)
        self.screen = new_screen(send=self._send, close=self._close, language=language)
        self._socket = socket
        self._line = DirectSocket.of(socket)
        self._decode, self._encode = decode, json_encoder(language)
        self._table = table
        self._metrics = site.metrics
        self._limiter, self._address = site.limiter, address_of(socket)
        self._moved_at: float | None = None
        self._bucket = Bucket(
            site.limiter.limits.messages_per_second * BURST_SECONDS, BURST_SECONDS, table.time()
        )

    async def stay(self) -> None:
        try:
            self._table.connect(self.screen)
            self._line.listen(self._hear)
            await self._socket.receive()  # Only the disconnect comes this way.
        finally:
            self._line.listen(None)
            self._table.disconnect(self.screen)

    def _hear(self, message: bytes) -> None:
        command = None
        try:
            command = self._decode(message)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            self._send(
                Refused("malformed", msg("That message made no sense: {cause}", cause=str(error)[:200]))
            )
        cost = 1 if type(command) in _PART_OF_PLAY else LOBBY_COMMAND_COST
        if not self._bucket.take(self._table.time(), cost):
            self._metrics.refused("limit")
            turn_away(self._line, self.screen.language, msg("This page sent too many messages, too fast."))
        elif command:
            if isinstance(command, Move):
                self._moved_at = perf_counter()
            elif cost == LOBBY_COMMAND_COST:
                try:
                    self._allow_command()
                except LimitError as refusal:
                    self._send(Refused("limit", as_sentence(refusal.message)))
                    return
            self._table.handle(self.screen, command)

    def _allow_command(self) -> None:
        """A school's teachers are counted apart, so that nothing a pupil sends can hold up a pause."""
        teaching = self._table.is_teacher(self.screen.device)
        self._limiter.allow_command(f"teachers at {self._address}" if teaching else self._address)

    def _send(self, notice: Notice) -> None:
        self._line.say(self._encode(notice))
        if type(notice) is Refused:
            self._metrics.refused(notice.reason)
            self._moved_at = None
        elif self._moved_at and type(notice) is Position:
            self._metrics.move_seconds.observe(perf_counter() - self._moved_at)
            self._moved_at = None

    def _close(self, farewell: Farewell) -> None:
        if farewell == "replaced":
            turn_away(self._line, self.screen.language, msg("This table is open in too many other tabs."))
        elif farewell == "deleted":
            turn_away(self._line, self.screen.language, _CLASS_DELETED)
        else:
            self._line.hang_up(RETRY)


def turn_away(line: DirectSocket, language: Language, reason: Message, no_table: bool = False) -> None:
    """A close frame holds 123 bytes: enough for English, for whoever reads a log, but not for Hindi."""
    line.say(json_encoder(language)(TurnedAway(reason, no_table)))
    line.hang_up(FINAL, reason)


async def _serve(arrive: Callable[[WebSocket], Awaitable[Visit]], socket: WebSocket) -> None:
    if not from_our_page(socket):
        await socket.close()
        return
    line, language = DirectSocket.of(socket), language_of(socket)
    with suppress(OSError):  # The page went away during the handshake.
        await socket.accept()
        try:
            with site_of(socket).limiter.socket_for(address_of(socket)):
                await (await arrive(socket)).stay()
        except (RefusedError, LimitError) as refusal:
            site_of(socket).metrics.refused("limit" if isinstance(refusal, LimitError) else "refused")
            turn_away(line, language, as_sentence(refusal.message), isinstance(refusal, _NoTableError))
        except StoreError as error:
            line.say(json_encoder(language)(Refused("not-saved", cannot_save(error))))
            line.hang_up(RETRY)
        except RecordError as error:
            log.error("A table's stored game does not replay, at line %d", error.line)
            turn_away(line, language, msg("This table's saved game is damaged. Please start a new table."))


async def _at_table(socket: WebSocket) -> Visit:
    big = "screen" in socket.query_params
    device, table = _device(socket, big), await open_by_code(socket)
    if not isinstance(table, OpenTable):
        raise _NoTableError(msg("This table has been cleared away."))
    return Visit(socket, table, _read_command, partial(Screen, device, big=big))


async def _in_class(socket: WebSocket) -> Visit:
    role: Role = next((role for role in get_args(Role) if role in socket.query_params), "pupil")
    device, classroom = _device(socket, big=role == "screen"), await open_by_code(socket)
    if not isinstance(classroom, OpenClass):
        raise RefusedError(_CLASS_DELETED)
    return Visit(socket, classroom, _read_class_command, partial(ClassScreen, role, device))


def _device(socket: WebSocket, big: bool) -> str:
    """A big screen is a stranger, even in the host's own browser."""
    token = devices.new_token() if big else devices.sent_token(socket)
    if token is None:
        raise RefusedError(msg("Pizza Night needs cookies, to keep your seat for you."))
    return devices.device_of(token)


async def why_no_socket(request: Request) -> Response:
    """A proxy that does not pass sockets on sends them here. So does a page, to ask why none opens."""
    origin = request.query_params.get("origin")
    cause = WRONG_HOST if origin and not is_ours(origin, request) else NO_SOCKETS
    site_of(request).warnings.once_a_minute(f"A page cannot reach its table. {cause}")
    return PlainTextResponse(language_of(request).text(cause), 200 if origin else 426)


ROUTES = [
    WebSocketRoute("/t/{code}/socket", partial(_serve, _at_table)),
    WebSocketRoute("/c/{code}/socket", partial(_serve, _in_class)),
    Route("/t/{code}/socket", why_no_socket),
    Route("/c/{code}/socket", why_no_socket),
]
