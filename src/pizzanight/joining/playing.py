"""Turns positions and live cards into the bot's moves and slaps."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import cache, partial
from random import Random
from time import perf_counter
from typing import Any

import msgspec

from pizzanight.errors import PizzaNightError
from pizzanight.games import find_game
from pizzanight.games.contract import Game
from pizzanight.joining.bot_thread import BotThread
from pizzanight.joining.notices import OtherVersionError, Position
from pizzanight.table.commands import Command, Move, Press
from pizzanight.table.notices import Show

CLOCK_MARGIN = 0.02
"""A press is sent this much after the time that it claims. Timers may be early by a tick, and the referee
would then take the quickest slap allowed for a false start."""


class Player:
    """What needs the bot is queued, and dropped if the game has moved on by its turn."""

    def __init__(self, bot: BotThread, send: Callable[[Command], Awaitable[None]]) -> None:
        self._bot = bot
        self._send = send
        self._jobs: asyncio.Queue[Callable[[], Awaitable[None]]] = asyncio.Queue()
        self._position: Position | None = None
        self._card: Show | None = None
        self._answer: Move | None = None
        self._slap: asyncio.Task[None] | None = None
        self._made_for: tuple[Game, int | None] | None = None
        """The instance's game, and its match once it has been dealt into one."""
        self.has_moved_in: set[str] = set()
        """Games' ids."""

    async def work(self) -> None:
        while True:
            await (await self._jobs.get())()

    def prepare(self, game: Game, then: Callable[[], Awaitable[None]]) -> None:
        """Make the first instance early, so that a bot which cannot start takes no seat."""
        self._jobs.put_nowait(partial(self._make, game, None))
        self._jobs.put_nowait(then)

    def see_position(self, game: Game, position: Position) -> None:
        before, self._position = self._position, position
        if before is None or before.match != position.match:
            self._card = None
            self._jobs.put_nowait(partial(self._make, game, position.match))
        if position.seat_views[0].legal:
            self._jobs.put_nowait(partial(self._move, game, position))

    def see_card(self, game: Game, card: Show) -> None:
        self._card, position = card, self._position
        if position and position.number == card.card and position.seat_views[0].seat in card.seats:
            self._jobs.put_nowait(partial(self._react, game, position, card, perf_counter()))

    async def _make(self, game: Game, match: int | None) -> None:
        if self._made_for != (game, None):
            await self._bot.make(game)
        self._made_for = game, match

    async def _move(self, game: Game, position: Position) -> None:
        """A position comes again after a pause or a new socket. It gets the same answer, and counts once."""
        if position is not self._position:
            return
        if self._answer is None or (self._answer.match, self._answer.number) != position.key:
            legal = [game.read_event(move) for move in position.seat_views[0].legal]
            move = await self._bot.choose(_view_in(position, game), legal)
            self._answer = Move(*position.key, msgspec.to_builtins(move))
            self.has_moved_in.add(game.id)
        await self._send(self._answer)

    async def _react(self, game: Game, position: Position, card: Show, shown_at: float) -> None:
        if card is not self._card:
            return
        seconds, seat = await self._bot.react(_view_in(position, game)), position.seat_views[0].seat
        if seconds is not None and seat is not None:
            seconds = max(seconds, perf_counter() - shown_at)  # It cannot slap before it has decided to.
            if seconds * 1000 <= card.ms:
                press = Press(seat, card.card, seconds * 1000)
                self._slap = asyncio.create_task(self._press(press, card, shown_at + seconds))

    async def _press(self, press: Press, card: Show, due: float) -> None:
        """Like a person's hand, it lands even if another has got there first."""
        await asyncio.sleep(due + CLOCK_MARGIN - perf_counter())
        if card is self._card:
            await self._send(press)


def _view_in(position: Position, game: Game) -> Any:
    try:
        return msgspec.convert(position.seat_views[0].view, _view_type(game.id))
    except (msgspec.ValidationError, PizzaNightError) as error:
        raise OtherVersionError(error) from None


@cache
def _view_type(game_id: str) -> type:
    game = find_game(game_id)
    state = game.start(game.players[0])
    state.play(state.chance(Random(0)))
    return type(state.view(0))
