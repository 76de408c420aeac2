"""What a study found. `--json` prints these values as they are."""

from typing import Any, Literal

import msgspec

from pizzanight.lab.results import Stopped, span

VERSION = 1


class Skipped(msgspec.Struct, frozen=True):
    file: str
    cause: str


class PeopleFigure(msgspec.Struct, frozen=True):
    value: float
    low: float | None
    high: float | None
    """The 95% interval. One game has none."""
    games: int
    """Those that had something to measure."""
    too_wide: bool = False
    """Whether the interval tells nothing, so that words are shown in its place."""

    def interval_in_words(self, unit: str) -> str:
        if self.low is None:
            return "no interval"
        return "too few games" if self.too_wide else span(self.low, self.high, unit)


class BotFigure(msgspec.Struct, frozen=True):
    value: float
    low: float | None
    high: float | None
    real: bool | None
    """Whether the people differ from it by more than luck. `None` if the two were not compared."""


class Finding(msgspec.Struct, frozen=True):
    """One measure, for the people and for each bot."""

    label: str
    group: str
    unit: str
    of: Literal["people", "table"]
    """Whether it counts only what people did, or whatever happened at their tables."""
    people: PeopleFigure | None
    bots: dict[str, BotFigure]
    bots_modelled: bool
    """Whether the bots' figure rests on an assumed pace or assumed reactions. The people's never does."""
    sentence: str


class RuleSet(msgspec.Struct, frozen=True, kw_only=True):
    """The games of one title, under one set of rules, at one size of table."""

    game: str
    title: str
    rules: dict[str, Any]
    """As in a record's header, without `name`."""
    names: list[str]
    """What the records call these rules."""
    players: int
    files: list[str]
    games: int
    unfinished: int
    stopped_by_host: int
    games_with_bots: int
    games_not_saying: int
    """Those whose records do not say who was a bot."""
    bots: dict[str, int]
    """The games that each bot played, against copies of itself."""
    notes: list[str]
    measures: dict[str, Finding]

    def groups(self) -> dict[str, list[Finding]]:
        grouped: dict[str, list[Finding]] = {}
        for finding in self.measures.values():
            grouped.setdefault(finding.group, []).append(finding)
        return grouped

    def real_differences(self) -> list[Finding]:
        return [found for found in self.measures.values() if any(bot.real for bot in found.bots.values())]

    def verdict(self) -> str:
        if self.games == 1:
            return "One game has no interval, so any difference from the bots could be luck."
        if all(bot.real is None for found in self.measures.values() for bot in found.bots.values()):
            return "Nothing here can be held against the bots."
        if real := self.real_differences():
            labels = "; ".join(found.label.lower() for found in real)
            return f"Real differences from the bots: {labels}. Any other could be luck."
        return "Every difference from the bots could be luck. More games may tell."


class PeopleStudy(msgspec.Struct, frozen=True, kw_only=True):
    version: int = VERSION
    seed: int
    games: int
    stopped: Stopped | None
    """Why the bots played fewer games than were asked for."""
    rule_sets: list[RuleSet]
    """Those with the most games first."""
    skipped: list[Skipped]

    def skipped_by_cause(self) -> dict[str, list[str]]:
        files: dict[str, list[str]] = {}
        for skipped in self.skipped:
            files.setdefault(skipped.cause, []).append(skipped.file)
        return files
