"""One page's time at one table. Each call is a turn, whose changes are stored before its news is shown."""

from collections.abc import Callable
from itertools import count
from random import SystemRandom
from typing import Any

import msgspec

from pizzanight.games import find_game
from pizzanight.language import Language
from pizzanight.messages import json_encoder
from pizzanight.pocket.worker import thinking
from pizzanight.pocket.worker.languages import learned
from pizzanight.pocket.worker.stored import DEVICE, GameSummary, TableSummary
from pizzanight.table.clock import SimulatedClock
from pizzanight.table.commands import Command, Leave, RefusedError
from pizzanight.table.match import Match
from pizzanight.table.notices import Notice
from pizzanight.table.screen import Screen
from pizzanight.table.setup import BOTS_FOR_PLAY_NOW, Setup
from pizzanight.table.storage import AddLine, Change, Finish, SaveSetup
from pizzanight.table.table import Table
from pizzanight.table.thinking import T

_decode = msgspec.json.Decoder(Command).decode


class NewTable(msgspec.Struct, frozen=True):
    game: str
    bots: bool
    name: str
    level: str | None = None
    """A rung of the ladder: as few of that bot as will do."""


class Arrival(msgspec.Struct, frozen=True):
    code: str
    language: str
    setup: Setup | None = None
    record: list[str] = []
    new: NewTable | None = None


class Changes(msgspec.Struct):
    setup: Setup | None = None
    lines: list[tuple[str, int, str]] = []
    """Each with its match, and its number in that match's record."""
    finished: GameSummary | None = None
    summary: TableSummary | None = None
    """`None` once the table has been left, which clears it away."""


class Turn(msgspec.Struct):
    changes: Changes | None = None
    notices: list[msgspec.Raw] = []
    """Encoded as they are told, since a view may share its lists with the game as it goes on."""
    thoughts: list[tuple[int, str]] = []
    """Work for the other worker, each with the number to give `thought`."""
    bots_will_think: bool = False
    """Then the other worker starts ahead. Hints alone do not start it, as it doubles the memory in use."""
    wake_at: float | None = None


class Visit:
    """It is the table's ledger too. Times are in seconds, on the worker's clock."""

    def __init__(self, arrival_json: str, now: float) -> None:
        arrival = msgspec.json.decode(arrival_json, type=Arrival)
        language = learned(arrival.language)
        self._encode = json_encoder(language)
        self._turn = Turn()
        self._clock = SimulatedClock()
        self._clock.catch_up(now)
        self._awaited: dict[int, Callable[[Any], object]] = {}
        self._numbers = count()
        self._left = False
        self._screen = Screen(DEVICE, self._tell, close=lambda farewell: None, language=language)
        setup = arrival.setup or self._new_setup(arrival, language)
        match = None
        if setup.match_id:
            *_, match = Match.resuming(setup.match_id, arrival.record, self._clock)
            setup.paused |= match.game.real_time and not match.state.over  # No hand is ready for a card yet.
        self._table = Table(arrival.code, setup, match, self, self._clock, SystemRandom(), self._think)
        self._table.connect(self._screen)

    def handle(self, command_json: str, now: float) -> str:
        command = _decode(command_json)
        self._left |= isinstance(command, Leave)
        self._clock.catch_up(now)
        self._table.handle(self._screen, command)
        return self.wake(now)

    def thought(self, number: int, packed: str, now: float) -> str:
        self._clock.catch_up(now)
        self._awaited.pop(number)(thinking.unpack(packed))
        return self.wake(now)

    def wake(self, now: float) -> str:
        self._clock.catch_up(now)
        turn, self._turn = self._turn, Turn()
        setup, dealer = self._table.setup, self._table.dealer
        if turn.changes and not self._left:
            turn.changes.summary = TableSummary.of(setup, over=bool(dealer and dealer.match.state.over))
        levels = (setup.game.level(seat.bot) for seat in setup.seats if seat.bot)
        turn.bots_will_think = bool(dealer and dealer.running) and any(level.thinks for level in levels)
        turn.wake_at = self._clock.next_due()
        return self._encode(turn).decode()

    def write(self, change: Change) -> None:
        changes = self._turn.changes = self._turn.changes or Changes()
        match change:
            case SaveSetup(setup):
                changes.setup = setup
            case AddLine(match_id, number, line):
                changes.lines.append((match_id, number, line))
            case Finish(game):
                changes.finished = GameSummary(game.game_id, game.players, game.winners, game.scores)

    def then(self, action: Callable[[], object]) -> None:
        """At once: it is the page that holds a turn's notices back until its changes are stored."""
        action()

    def _tell(self, notice: Notice) -> None:
        self._turn.notices.append(msgspec.Raw(self._encode(notice)))

    def _think(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        number = next(self._numbers)
        self._awaited[number] = then
        self._turn.thoughts.append((number, thinking.pack(work)))

    def _new_setup(self, arrival: Arrival, language: Language) -> Setup:
        assert arrival.new
        game, level = find_game(arrival.new.game), arrival.new.level
        bots = game.players[0] - 1 if level else BOTS_FOR_PLAY_NOW if arrival.new.bots else 0
        try:
            setup = Setup.opened_by(DEVICE, arrival.new.name, game, bots, None, language, level)
        except RefusedError:  # The name was remembered as it was typed, and may be no name at all.
            setup = Setup.opened_by(DEVICE, "", game, bots, None, language, level)
        self.write(SaveSetup(setup))
        return setup
