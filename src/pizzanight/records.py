"""Read, write and replay a game record. The format is in docs/records.md."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

import msgspec

from pizzanight.errors import PizzaNightError
from pizzanight.games import find_game
from pizzanight.games.contract import Game, Level, State
from pizzanight.games.values import Effect, Event, GameRules
from pizzanight.language import Language
from pizzanight.messages import Message, msg

FORMAT = "pizzanight-record"
VERSION = 1
SAVED_GAMES_FORMAT = "pizzanight-games"
"""The file in which the pocket edition saves all its records."""
SAVED_GAMES_VERSION = 2
"""Version 1 has the same layout. Its editions would take `master`, or a bot's own face, for damage."""
LONGEST_REASON = 200
"""A reason may quote the line, which may be any length."""


class RecordError(PizzaNightError):
    def __init__(self, line: int, reason: str) -> None:
        if len(reason) > LONGEST_REASON:
            reason = Message(partial(_cut_short, reason))
        super().__init__(msg("line {line}: {problem}", line=line, problem=reason))
        self.line = line


def _cut_short(reason: str, language: Language) -> str:
    return f"{language.text(reason)[:LONGEST_REASON]}..."


class _Header(msgspec.Struct):
    version: int
    game: str
    players: list[str]
    rules: dict[str, Any] = {}


@dataclass(frozen=True)
class Step:
    event: Event
    effects: list[Effect]
    fields: dict[str, Any]
    """The whole line, with whatever the rules ignore."""

    def told(self, game: Game, names: Sequence[str]) -> list[str]:
        return tell_effects(game, self.effects, names, seat_chosen_for(self.event, self.fields))


def seat_chosen_for(event: Event, notes: Mapping[str, Any]) -> int | None:
    """The seat of the person in whose name the table made this move, if it did."""
    return getattr(event, "seat", None) if notes.get("by") == "bot" else None


def tell_effects(
    game: Game, effects: Sequence[Effect], names: Sequence[str], chosen_for: int | None
) -> list[str]:
    """A sentence for each effect. Nobody is said to have made a move that was made for them."""
    told: list[str] = [game.tell(effect, names) for effect in effects]
    if chosen_for is not None and told:
        told[0] = msg("The table chose for {name}. {move}", name=names[chosen_for], move=told[0])
    return told


def header_line(game: Game, players: Sequence[str], rules: GameRules, **notes: object) -> str:
    fields = {"format": FORMAT, "version": VERSION, "game": game.id, "players": players}
    return msgspec.json.encode({**fields, "rules": rules.settings(), **notes}).decode()


def event_line(event: Event, notes: Mapping[str, object] | None = None) -> str:
    return msgspec.json.encode(msgspec.to_builtins(event) | (notes or {})).decode()


class Replay:
    """A record, played through the rules. Iterating moves `state` on by one event at a time.

    >>> header = '{"format": "pizzanight-record", "version": 1, "game": "slice", "players": ["Ada", "Bo"]}'
    >>> list(Replay([header, '{"type": "flip"}']))
    Traceback (most recent call last):
    pizzanight.records.RecordError: line 2: the deal comes first
    """

    def __init__(self, lines: Iterable[str]) -> None:
        self._lines = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
        self._events = 0
        number, line = next(self._lines, (1, ""))
        try:
            header = _read_header(line)
            self.header = _read_object(line)
            """The whole line, with whatever the rules ignore."""
            self.game: Game = find_game(header.game)
            self.players = header.players
            self.rules = self.game.rules.read(header.rules)
            self.state: State = self.game.start(len(self.players), self.rules)
        except PizzaNightError as error:
            raise RecordError(number, error.message) from None

    def __iter__(self) -> Iterator[Step]:
        for number, line in self._lines:
            try:
                fields = _read_object(line)
                event = self.game.read_event(fields)
                effects = self.state.play(event)
            except PizzaNightError as error:
                raise RecordError(number, error.message) from None
            self._events += 1
            yield Step(event, effects, fields)

    def hint(self, bot: Level) -> Event | None:
        """The move that a bot would make from the mover's own view; the same each time it is asked."""
        seat = self.state.to_move()
        if seat is None:
            return None
        return bot.make(Random(self._events)).choose(self.state.view(seat), self.state.legal)

    def position(self, hint_from: Level | None = None) -> dict[str, Any]:
        state = self.state
        shared: dict[str, Any] = {"over": state.over, "winners": state.winners[:], "legal": list(state.legal)}
        if hint_from and (move := self.hint(hint_from)):
            shared["hint"] = move
        position: dict[str, Any] = msgspec.to_builtins(state.position() | shared)
        return position


def _number(written: str) -> float:
    """JSON has one kind of number, and tools that rewrite a record may turn seat 1 into 1.0."""
    number = float(written)
    return int(number) if number.is_integer() else number


_JSON = msgspec.json.Decoder(float_hook=_number)


def _read_object(line: str) -> dict[str, Any]:
    try:
        fields = _JSON.decode(line)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        if "truncated" in str(error):
            raise PizzaNightError(msg("the line is cut off")) from None
        raise PizzaNightError(msg("not JSON ({detail})", detail=str(error))) from None
    if not isinstance(fields, dict):
        raise PizzaNightError(msg("not a JSON object"))
    return fields


def _read_header(line: str) -> _Header:
    if not line:
        raise PizzaNightError(msg("the file is empty"))
    if not line.lstrip().startswith("{") or line.strip() == "{":
        raise _not_a_record(
            msg("it must start with a JSON object on one line, not {text}", text=repr(line[:20]))
        )
    try:
        fields = _read_object(line)
    except PizzaNightError as error:
        raise _not_a_record(error.message) from None
    if fields.get("format") != FORMAT:
        raise _not_a_record(msg("the header lacks {field}", field=f'"format": "{FORMAT}"'))
    version = fields.get("version")
    if type(version) is int and version != VERSION:
        raise PizzaNightError(
            msg(
                "the record has version {version}, and this Pizza Night reads version {known}",
                version=version,
                known=VERSION,
            )
        )
    try:
        return msgspec.convert(fields, _Header)
    except msgspec.ValidationError as error:
        raise PizzaNightError(msg("bad header: {detail}", detail=str(error).replace("$.", ""))) from None


def _not_a_record(problem: str) -> PizzaNightError:
    return PizzaNightError(msg("not a Pizza Night record: {problem}", problem=problem))
