"""The rules that a search may try, and how far each is from the starting ones."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import cast

from pizzanight.errors import RulesError
from pizzanight.games.contract import Game
from pizzanight.games.values import MOST_CARDS, GameRules
from pizzanight.house_rules import sweeps
from pizzanight.house_rules.vocabulary import Meaning, Path
from pizzanight.house_rules.words import unquoted

MOST_VALUES = 1000

Point = tuple[int, ...]
"""For each axis, the place of one of its values."""


@dataclass(frozen=True)
class Axis:
    """One rule that is varied."""

    key: str
    values: tuple[Meaning, ...]
    distances: tuple[float, ...]
    """Of each value: 0 if it changes nothing, and otherwise a half, plus up to a half for its size."""
    ordered: bool
    """Whether neighbours are alike, as numbers are."""

    @property
    def nearest(self) -> int:
        return self.distances.index(min(self.distances))


class Space:
    """
    >>> from pizzanight.games import GAMES
    >>> game = GAMES["all-or-nothing"]
    >>> space = Space(game, game.rules(), ["red 1=0..4", "hands=hidden,open"])
    >>> [axis.distances for axis in space.axes]
    [(0.75, 0.625, 0.0, 0.625, 0.75), (0.0, 1.0)]
    >>> space.rules((0, 1)).describe(), space.distance((0, 1))
    (['Hands are open.', 'The deck leaves out red 1.'], 1.75)
    """

    def __init__(self, game: Game, start: GameRules, varied: Sequence[str]) -> None:
        self.game, self.start = game, start
        self.axes = [_axis(game, start, text) for text in varied]
        paths = [path for axis in self.axes for path in {path for value in axis.values for path in value}]
        for path in paths:
            if paths.count(path) > 1 or (len(path) > 1 and path[:1] in paths):
                raise RulesError(f"{'.'.join(path)} is varied twice: give all its values in one --vary")

    @property
    def nearest(self) -> Point:
        return tuple(axis.nearest for axis in self.axes)

    def rules(self, point: Point) -> GameRules:
        changes = Meaning()
        for axis, place in zip(self.axes, point, strict=True):
            changes |= axis.values[place]
        return sweeps.varied(self.game, self.start, changes)

    def extremes(self) -> Iterator[GameRules]:
        """The starting rules, and those with one rule at either end of its values."""
        yield self.start
        for axis in self.axes:
            for value in (axis.values[0], axis.values[-1]) if axis.ordered else axis.values:
                with suppress(RulesError):
                    yield sweeps.varied(self.game, self.start, value)

    def distance(self, point: Point) -> float:
        """Of a whole point, or of its first few axes. Rounded, so that equal changes tie."""
        return round(sum(axis.distances[place] for axis, place in zip(self.axes, point, strict=False)), 9)

    def nearer_than(self, limit: float, begun: Point = ()) -> Iterator[Point]:
        if len(begun) == len(self.axes):
            yield begun
            return
        for place in range(len(self.axes[len(begun)].values)):
            point = (*begun, place)
            if self.distance(point + self.nearest[len(point) :]) < limit:
                yield from self.nearer_than(limit, point)

    def smaller_changes(self, point: Point) -> list[Point]:
        """One rule at a time is put back: all the way, then half of it, then a quarter."""
        smaller = [moved(point, number, axis.nearest) for number, axis in enumerate(self.axes)]
        for kept in (0.5, 0.75):
            for number, axis in enumerate(self.axes):
                if axis.ordered:
                    place = axis.nearest + int((point[number] - axis.nearest) * kept)
                    smaller.append(moved(point, number, place))
        return smaller


def moved(point: Point, axis: int, place: int) -> Point:
    return (*point[:axis], place, *point[axis + 1 :])


def _axis(game: Game, start: GameRules, text: str) -> Axis:
    key, equals, written = unquoted(text).partition("=")
    if not equals:
        raise RulesError(f"--vary takes a rule and its values, as KEY=A,B,C or KEY=2..6, not {text[:60]!r}")
    values = list(sweeps.meanings(game, start, key, written, most=MOST_VALUES).values())
    path, *others = {path for value in values for path in value}
    amounts = [] if others else [_amount(value[path]) for value in values]
    sizes = [1.0] * len(values)
    ordered = len(set(amounts) - {None}) == len(values)
    if ordered:
        values.sort(key=lambda value: cast(float, _amount(value[path])))
        sizes = _sizes(sorted(cast(list[float], amounts)), _amount_in_force(game, start, path))
    distances = [
        0.0 if _changes_nothing(game, start, value) else (1 + size) / 2
        for value, size in zip(values, sizes, strict=True)
    ]
    return Axis(key.strip(), tuple(values), tuple(distances), ordered)


def _amount(value: object) -> float | None:
    if isinstance(value, list | tuple):
        return len(value)
    return value if isinstance(value, int | float) and not isinstance(value, bool) else None


def _amount_in_force(game: Game, start: GameRules, path: Path) -> float | None:
    rule = getattr(start, path[0])
    if len(path) == 1:
        return _amount(rule)
    if path[1] in rule or path[1] not in start.card_names:
        return _amount(rule.get(path[1]))
    # Rules list only the cards that differ from the standard deck.
    return next((n for n in range(MOST_CARDS) if _changes_nothing(game, start, {path: n})), None)


def _sizes(amounts: list[float], in_force: float | None) -> list[float]:
    """Each as a share of the whole range. A rule that had no number is measured from its least."""
    now = amounts[0] if in_force is None else in_force
    reach = max(amounts[-1], now) - min(amounts[0], now)
    return [abs(amount - now) / reach for amount in amounts]


def _changes_nothing(game: Game, start: GameRules, changes: Meaning) -> bool:
    with suppress(RulesError):
        return sweeps.varied(game, start, changes) == start
    return False
