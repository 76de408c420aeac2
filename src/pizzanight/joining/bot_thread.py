"""The author's bot, on a thread of its own, so that the table's pings are answered while it thinks."""

import asyncio
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from random import Random
from traceback import walk_stack
from typing import Any, TypeVar, cast

from pizzanight.errors import RulesError, unknown
from pizzanight.games import GAMES
from pizzanight.games.contract import Bot, Game, Racer
from pizzanight.games.values import Event
from pizzanight.lab.entrants import BotError, Entrant, read_entrants

T = TypeVar("T")

LONGEST_THOUGHT = 10.0
"""Less than the table waits, so that it is the author who first hears of a hang."""
LONGEST_START = 60.0


class BotThread:
    """It takes one call at a time."""

    def __init__(self, spec: str) -> None:
        """Loads `FILE.py:CLASS`, or checks a built-in bot's name."""
        self._entrant = read_entrants([spec]).get(spec)
        self._spec = spec if self._entrant else spec.lower()
        self.usual_name = self._own_name(self._entrant) if self._entrant else self._built_in_name()
        self._bot: Bot
        self._calls: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()
        # A daemon, which no executor offers: a bot that hangs must not keep the command from ending.
        self._thread = threading.Thread(target=self._work, name="bot", daemon=True)
        self._thread.start()

    async def make(self, game: Game) -> None:
        """A new instance, which answers until the next is made."""
        level = self._entrant.level(game) if self._entrant else game.level(self._spec)
        self._bot = await self._call("__init__", partial(level.make, Random()), LONGEST_START)

    async def choose(self, view: Any, legal: Sequence[Event]) -> Event:
        return await self._call("choose", partial(self._bot.choose, view, legal), LONGEST_THOUGHT)

    async def react(self, view: Any) -> float | None:
        return await self._call("react", partial(cast(Racer, self._bot).react, view), LONGEST_THOUGHT)

    @staticmethod
    def _own_name(entrant: Entrant) -> str:
        return entrant.class_name or Path(entrant.path).stem

    def _built_in_name(self) -> str:
        known = dict.fromkeys(name for game in GAMES.values() for name in (*game.bots, *game.lab_bots))
        if self._spec.partition(":")[0] not in known:
            raise RulesError(f"{unknown('bot', self._spec, known)} (your own is written FILE.py:CLASS)")
        return self._spec.replace(":", " ").capitalize()

    async def _call(self, method: str, call: Callable[[], T], seconds: float) -> T:
        answer: Future[T] = Future()
        answer.set_running_or_notify_cancel()
        self._calls.put((call, answer))
        try:
            return await asyncio.wait_for(asyncio.wrap_future(answer), seconds)
        except TimeoutError:
            raise BotError(
                f"{self._spec} took more than {seconds:g} seconds in {method}{self._where_it_is()}"
            ) from None

    def _where_it_is(self) -> str:
        frame = sys._current_frames().get(self._thread.ident or 0)
        if not (frame and self._entrant):
            return ""
        lines = [line for at, line in walk_stack(frame) if at.f_code.co_filename == self._entrant.path]
        return f", at {self._entrant.line(lines[0])}" if lines else ""

    def _work(self) -> None:
        while True:
            call, answer = self._calls.get()
            try:
                answer.set_result(call())
            except Exception as error:
                answer.set_exception(error)
