"""The record of a game in which an entrant failed: writing it, saving it, and running the bot through it."""

import shlex
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from typing import TypeVar, cast

import msgspec

from pizzanight.errors import PizzaNightError
from pizzanight.games.beats import Choice, Race
from pizzanight.games.contract import Game, Level, Racer, State
from pizzanight.games.values import Effect, Event, GameRules
from pizzanight.lab.measures import told_apart
from pizzanight.records import Replay, event_line, header_line

T = TypeVar("T")


class Fault(msgspec.Struct):
    """A note in the record's header, which is enough to make the same bot again."""

    seat: int
    seed: str


class _Noted(msgspec.Struct):
    fault: Fault


class FaultError(PizzaNightError):
    """Its arguments are plain text, so that it can come back from any worker."""

    def __init__(self, cause: str, bot: str, record: str) -> None:
        super().__init__(cause, bot, record)
        self.cause, self.bot, self.record = cause, bot, record

    def __str__(self) -> str:
        return self.cause


@dataclass
class Transcript:
    game: Game
    rules: GameRules
    bots: Sequence[str]
    seeds: Sequence[str]
    state: State
    events: list[Event] = field(default_factory=list)

    def play(self, event: Event) -> list[Effect]:
        self.events.append(event)
        return self.state.play(event)

    def record(self, **notes: object) -> str:
        header = header_line(self.game, told_apart(self.bots), self.rules, bots=self.bots, **notes)
        return "\n".join([header, *map(event_line, self.events), ""])

    def fault(self, cause: str, seat: int, **notes: object) -> FaultError:
        record = self.record(fault=Fault(seat, self.seeds[seat]), forfeits={seat: cause}, **notes)
        return FaultError(cause, self.bots[seat], record)


def tell_forfeits(record: Replay) -> list[str]:
    """A sentence for each that the header notes."""
    causes = record.header.get("forfeits")
    return [
        f"{name} forfeits: {causes[str(seat)]}"
        for seat, name in enumerate(record.players)
        if isinstance(causes, dict) and str(seat) in causes
    ]


@contextmanager
def saving_the_record() -> Iterator[None]:
    try:
        yield
    except FaultError as error:
        path = save_somewhere(partial(_save, error.record), Path())
        command = rerun_command(str(path), error.bot)
        raise PizzaNightError(f"{error}. The game so far is saved; to see it fail again: {command}") from None


def save_somewhere(save: Callable[[Path], T], folder: Path) -> T:
    """In that folder, or in a temporary one if it cannot be written."""
    try:
        return save(folder)
    except OSError:
        return save(Path(tempfile.mkdtemp(prefix="pizzanight-")))


def _save(record: str, folder: Path) -> Path:
    paths = (folder / f"bot-fault-{number}.jsonl" for number in count(1))
    path = next(path for path in paths if not path.exists())
    with path.open("x", encoding="utf-8") as file:
        file.write(record)
    return path


def rerun_command(record: str, bot: str) -> str:
    return f"pizzanight replay {_quoted(record)} --hint {_quoted(bot)}"


def _quoted(word: str) -> str:
    """Double quotes, which Windows shells understand too."""
    return word if shlex.quote(word) == word else f'"{word}"'


def rerun(lines: Sequence[str], level: Level) -> None:
    """If this is a fault's record, ask one bot all that it was asked then, with the same luck."""
    try:
        fault = msgspec.json.decode(lines[0], type=_Noted).fault
    except msgspec.DecodeError:
        return
    record, bot = Replay(lines), level.make(Random(fault.seed))
    state = record.state
    for step in record:
        beat = None if state.over else record.game.pace(state, step.effects)
        if type(beat) is Choice and beat.seat == fault.seat:
            bot.choose(state.view(fault.seat), state.legal)
        elif type(beat) is Race and fault.seat in beat.slaps:
            cast(Racer, bot).react(state.view(fault.seat))
