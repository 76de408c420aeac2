"""What a search found. `tune --json` prints these values as they are."""

from typing import Any, Literal

import msgspec

from pizzanight.lab.results import Stopped

VERSION = 1

Verdict = Literal["met", "met within luck", "missed within luck", "missed", "not measured", "not checked"]


class Measured(msgspec.Struct, frozen=True):
    value: float | None
    """`None` if the games had nothing to measure."""
    low: float | None
    high: float | None
    games: int
    unfinished: int


class Outcome(msgspec.Struct, frozen=True, kw_only=True):
    goal: str
    """As it was written."""
    measure: str
    label: str
    unit: str
    sign: str
    bound: float
    bots: list[str]
    sets: list[str]
    """The rules that hold for this goal alone."""
    verdict: Verdict
    tuned: Measured
    """On fresh deals, unless the verdict is "not checked": then these are the search's own figures."""
    start: Measured
    advice: str | None
    """Which bots to seat, if these cannot move the measure."""

    @property
    def met(self) -> bool:
        return self.verdict in ("met", "met within luck")


class Effort(msgspec.Struct, frozen=True):
    candidates: int
    games: int
    unplayable: int
    too_long: int


class Tuning(msgspec.Struct, frozen=True, kw_only=True):
    version: int = VERSION
    game: str
    title: str
    seed: int
    stopped: Stopped | None
    met: bool
    """Whether every goal's figure, on fresh deals, is on the right side of its bound."""
    rules: dict[str, Any]
    starting_rules: dict[str, Any]
    """Both as in a record's header."""
    distance: float
    goals: list[Outcome]
    search: Effort
