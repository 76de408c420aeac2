"""What is wanted of a measure, and at which table."""

import operator
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from math import isfinite, sqrt

from pizzanight.errors import RulesError, nearest
from pizzanight.games.contract import Game
from pizzanight.games.measures import SHARE, Measure
from pizzanight.games.values import GameRules
from pizzanight.house_rules import sweeps
from pizzanight.house_rules.entries import in_change
from pizzanight.house_rules.numbers import read_number, singular, split_unit
from pizzanight.house_rules.vocabulary import Meaning, Vocabulary
from pizzanight.house_rules.words import as_typed, folded, unquoted
from pizzanight.lab.cautions import moot_measures
from pizzanight.lab.experiments import figure_of
from pizzanight.lab.measures import EDGE_SECONDS, edge_measure, ladder_measure, measures_of, told_apart
from pizzanight.lab.results import Figure
from pizzanight.lab.sums import Sums
from pizzanight.lab.tuning.space import Space

_SIGNS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_GOAL = re.compile(r"([^<>]+?) ?([<>]=?) ?([^<>=]+?)(?: with (.+))?", re.IGNORECASE)
# Bots come first. After them a comma parts two rules only if a KEY= follows, since a value may be a list.
_BEFORE_A_RULE = re.compile(r"(?:,? and |, ?)(?=(?:(?! and )[^,=])+=)", re.IGNORECASE)


@dataclass(frozen=True)
class Seats:
    """Who plays, and any rules that hold here whatever the candidate's are."""

    bots: tuple[str, ...]
    sets: tuple[str, ...] = ()
    edge: float = 0
    """If given, each deal is played again with the first bot so many seconds quicker."""

    def rules(self, game: Game, rules: GameRules) -> GameRules:
        vocabulary, changes = Vocabulary(game), Meaning()
        for pair in self.sets:
            changes |= vocabulary.read(in_change(pair))
        return sweeps.varied(game, rules, changes) if changes else rules


@dataclass(frozen=True)
class Goal:
    game: Game
    text: str
    key: str
    measure: Measure
    sign: str
    bound: float
    table: Seats

    def figure(self, sums: Sums) -> Figure:
        if self.table.edge:
            return figure_of(self.measure, sums.twins_difference("wins_bot_0"))
        key = "wins_bot_0" if self.key.startswith("ladder_") else self.key
        return figure_of(self.measure, None if self.moot(sums) else sums.estimate(key))

    def moot(self, sums: Sums) -> str | None:
        """Which bots to seat instead, if these could not move the measure."""
        return moot_measures(self.game, {self.key: self.measure}, self.table.bots, [sums]).get(self.key)

    def holds(self, value: float) -> bool:
        return bool(_SIGNS[self.sign](value, self.bound))

    def room(self, value: float) -> float:
        """How far a value is on the right side of the bound. On the wrong side, it is negative."""
        return value - self.bound if self.sign[0] == ">" else self.bound - value

    def scale(self, value: float) -> float:
        """What to divide a miss by, to weigh it against a miss of another goal."""
        if self.measure.unit == SHARE:
            return max(sqrt(self.bound * (1 - self.bound)), 0.1)
        return max(abs(self.bound), abs(value)) or 1


def read_goal(
    space: Space, text: str, bots: Sequence[str], read_bots: Callable[[str], Sequence[str]]
) -> Goal:
    """`bots` play unless the goal names others, as a list that `read_bots` understands.

    >>> from pizzanight.games import GAMES
    >>> game = GAMES["all-or-nothing"]
    >>> space = Space(game, game.rules(), ["tip=0..9"])
    >>> goal = read_goal(space, "Void rounds<15% with hands=open", ["easy", "easy"], str.split)
    >>> goal.key, goal.bound, goal.table
    ('void_rounds', 0.15, Seats(bots=('easy', 'easy'), sets=('hands=open',), edge=0))
    """
    game, text = space.game, " ".join(unquoted(text).split())
    found = _GOAL.fullmatch(as_typed(text).replace("≤", "<=").replace("≥", ">="))
    if not found:
        raise RulesError(
            f"cannot read the goal {text[:80]!r}: write a measure, then <, <=, > or >=, then a number,"
            " all in quotes, as in 'minutes<8'"
        )
    name, sign, number, seating = found.groups()
    parts = _BEFORE_A_RULE.split(seating) if seating else []
    if parts and "=" not in parts[0]:
        bots = read_bots(parts.pop(0).replace(" and ", ","))
    table = Seats(tuple(bots), tuple(parts))
    game.start(len(bots), table.rules(game, space.start))
    measures: dict[str, Measure] = {}
    for rules in space.extremes():  # Some measures exist only under some rules, as tips do.
        with suppress(RulesError):
            measures |= measures_of(game, table.rules(game, rules), bots)
    side = _side_experiments(game, table)
    measures |= {key: measure for key, (measure, _) in side.items()}
    key = _key_meant(name, measures, bots)
    bound = _bound(number, name, measures[key])
    return Goal(game, text, key, measures[key], sign, bound, side[key][1] if key in side else table)


def _side_experiments(game: Game, table: Seats) -> dict[str, tuple[Measure, Seats]]:
    """Those of `simulate --deep`, each with the table that it needs."""
    side = {
        f"ladder_{upper}": (ladder_measure(upper, lower), Seats((upper, lower), table.sets))
        for lower, upper in (pairwise(game.bots) if 2 in game.players else ())
    }
    if game.real_time:
        side["worth_50_ms"] = edge_measure(table.bots[0]), replace(table, edge=EDGE_SECONDS)
    return side


def _key_meant(name: str, measures: Mapping[str, Measure], bots: Sequence[str]) -> str:
    wins = {f"wins:{bot}": f"wins_bot_{place}" for place, bot in enumerate(told_apart(bots))}
    spellings = {key: key for key in measures} | wins | {m.label: key for key, m in measures.items()}
    for spelling, key in spellings.items():
        if folded(spelling) == folded(name):
            return key
    if folded(name).startswith("wins") and ":" in name:
        bot, seated = name.partition(":")[2].strip()[:40], ", ".join(told_apart(bots))
        raise RulesError(f"{bot!r} is not one of {seated}: seat it with --bots, or end the goal 'with A,B'")
    near = nearest(name, spellings)
    guess = f"did you mean {near[0]!r}? " if near else ""
    listed = [*wins, *(key for key in measures if key not in wins.values())]
    raise RulesError(
        f"there is no measure {name[:40]!r} with {','.join(bots)}: {guess}"
        f"{'Choose' if guess else 'choose'} from {', '.join(listed)}"
    )


def _bound(written: str, name: str, measure: Measure) -> float:
    digits, unit = split_unit(written.removesuffix("%"))
    number, percent = read_number(digits), written.endswith("%")
    if number is None or not isfinite(number) or unit not in ("", singular(measure.unit)):
        raise RulesError(f"the goal for {name} needs a number, not {written[:40]!r}")
    if measure.unit != SHARE:
        if percent:
            raise RulesError(f"{name} is counted in {measure.unit}, and is no share: leave out the %")
        return number
    share = round(number / 100, 12) if percent else number
    if not 0 <= share <= 1:
        raise RulesError(f"{name} is a share: write it as 15% or as 0.15, not {written[:40]!r}")
    return share
