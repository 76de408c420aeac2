"""What the lab found. `--json` prints these values as they are."""

from typing import Any, Literal

import msgspec

from pizzanight.games import find_game
from pizzanight.games.measures import SHARE as SHARE

VERSION = 1

Stopped = Literal["interrupted", "time limit"]


def amount(value: float | None, unit: str, signed: bool = False) -> str:
    """
    >>> amount(0.4567, SHARE), amount(15.93, "cards"), amount(1.234, "points", signed=True)
    ('45.7%', '15.9', '+1.23')
    """
    if value is None:
        return "-"
    sign = "+" if signed else ""
    if unit == SHARE:
        return f"{value:{sign}.1%}"
    return f"{value:{sign},.{2 if abs(value) < 10 else 1 if abs(value) < 100 else 0}f}"


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "game"), counted(2000, "deal")
    ('1 game', '2,000 deals')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def rules_in_words(game_id: str, settings: dict[str, Any]) -> list[str]:
    return [*find_game(game_id).rules.read(settings).describe()] or ["The standard rules."]


def span(low: float | None, high: float | None, unit: str, signed: bool = False) -> str:
    """
    >>> span(0.4, 0.5, SHARE)
    '40.0% to 50.0%'
    """
    return "-" if low is None else f"{amount(low, unit, signed)} to {amount(high, unit, signed)}"


class Figure(msgspec.Struct, frozen=True):
    """One measure, with its 95% interval."""

    label: str
    group: str
    """A heading: "Wins by bot", "Wins by seat", "Length", "Skill depth", "Tension", or one of the game's."""
    unit: str
    """`SHARE`, or a plural noun such as "points"."""
    value: float | None
    """`None` if the occasion never arose, as when no bot ever waits."""
    low: float | None
    high: float | None
    """Both ends are `None` if fewer than two deals had anything to measure."""
    sentence: str
    moot: bool = False
    """These bots cannot move it. It is shown nowhere, and `sentence` says which bot to seat."""


class BotResult(msgspec.Struct, frozen=True):
    name: str
    win_rate: float
    """Its share of the finished games. A shared win is split."""
    low: float | None
    high: float | None


class Results(msgspec.Struct, frozen=True, kw_only=True):
    version: int = VERSION
    game: str
    title: str
    rules: dict[str, Any]
    """As in a record's header."""
    seed: int
    games: int
    """Those played, unfinished ones included and side experiments left out."""
    games_asked: int
    deals: int
    moves: int
    unfinished: int
    longest_game: int
    """The moves after which a game is given up as unfinished."""
    stopped: Stopped | None
    bots: list[BotResult]
    """In the order given."""
    measures: dict[str, Figure]
    """In reading order, with the figures of a group together."""
    games_by_minutes: dict[int, int]
    """Finished games by their length in whole minutes, rounded down. 180 stands for anything longer."""
    cautions: list[str] = []
    """What a designer should know before playing these rules, in sentences."""

    def reported(self) -> dict[str, Figure]:
        return {key: figure for key, figure in self.measures.items() if not figure.moot}

    def left_out(self) -> list[str]:
        """Why some measures are moot, each reason once."""
        return list(dict.fromkeys(figure.sentence for figure in self.measures.values() if figure.moot))

    def groups(self) -> dict[str, list[Figure]]:
        grouped: dict[str, list[Figure]] = {}
        for figure in self.reported().values():
            grouped.setdefault(figure.group, []).append(figure)
        return grouped


class Difference(msgspec.Struct, frozen=True):
    """A variant's figure minus the first variant's, on the same deals."""

    value: float
    low: float | None
    high: float | None
    """The 95% interval of this difference, taken alone."""
    real: bool
    """Whether it stands after allowing for the number of differences that were looked at."""
    sentence: str


class Variant(msgspec.Struct, frozen=True):
    label: str
    results: Results
    differences: dict[str, Difference]
    """By the keys of `results.measures`, where both sides have a value. Empty for the first variant."""
    cautions: list[str] = []
    """About holding it against the first. `results` has those about its own games."""

    def compared(self) -> dict[str, Difference]:
        reported = self.results.reported()
        return {key: difference for key, difference in self.differences.items() if key in reported}


class Comparison(msgspec.Struct, frozen=True, kw_only=True):
    version: int = VERSION
    game: str
    title: str
    swept: str | None
    """The rule that was swept, if one was."""
    stopped: Stopped | None
    variants: list[Variant]
    """The first is the one that the others are held against."""
