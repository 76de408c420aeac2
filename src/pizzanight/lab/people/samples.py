"""Intervals for a handful of games.

The lab's own intervals trust the spread that they see, as they may with hundreds of deals. Three games can
agree by luck, so these put a floor under it, which matters less with every further game.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import atan, cos, inf, pi, sin, sqrt

from pizzanight.games.measures import SHARE, Measure
from pizzanight.lab.sums import Sums, wilson

LEAST_SPREAD = 0.25
"""The games are taken to include one that is off by this part of the average."""
LEAST_SPREAD_OF_A_GAMBLE = 2
"""The same for a gain or loss, where one rare win can outweigh a run of small losses."""
WIDEST_SHARE = 0.8
WIDEST_IN_AVERAGES = 4
"""An interval any wider than these tells a reader nothing."""


@dataclass(frozen=True)
class Sample:
    """One measure's two totals in each game that had something to measure."""

    measure: Measure
    totals: Sequence[Sequence[int]]
    parts: int = 1
    """What one occasion adds to the second total."""

    @property
    def value(self) -> float:
        return sum(amount for amount, _ in self.totals) / sum(out_of for _, out_of in self.totals)

    def interval(self, doubt: float = 0.05) -> tuple[float, float] | None:
        """It misses the truth with a chance of `doubt`."""
        games = len(self.totals)
        if games < 2:
            return None
        sums = Sums()
        for totals in self.totals:
            sums.take({"": list(totals)}, {})
        estimate = sums.estimate("")
        assert estimate
        value, error, t = estimate.value, estimate.error, student(games - 1, doubt)
        in_all = sum(out_of for _, out_of in self.totals)
        if self.measure.unit == SHARE:
            if value in (0, 1):  # Nothing shows how far games differ, so each counts as one try.
                edge: float = (doubt / 2) ** (1 / games)  # Clopper and Pearson's.
                return (edge, 1.0) if value else (0.0, 1 - edge)
            # Korn and Graubard: as many tries as the spread suggests, and never more than there were.
            tries = min(in_all / self.parts, value * (1 - value) / error**2 if error else inf)
            return wilson(value, t**2 / tries)
        spread = LEAST_SPREAD_OF_A_GAMBLE if self.measure.signed else LEAST_SPREAD
        off = max(1, spread * sum(abs(amount) for amount, _ in self.totals) / games)
        reach = t * sqrt(error**2 + (off / in_all) ** 2 * games / (games - 1))
        least, most = self.measure.limits or (-inf if self.measure.signed else 0, inf)
        return min(value, max(least, value - reach)), max(value, min(most, value + reach))

    def tells_nothing(self) -> bool:
        """Whether its interval is too wide to be worth reading."""
        low, high = self.interval() or (0, 0)
        if self.measure.unit == SHARE:
            return high - low > WIDEST_SHARE
        sizes = max(len(self.totals), sum(abs(amount) for amount, _ in self.totals))
        return high - low > WIDEST_IN_AVERAGES * sizes / sum(out_of for _, out_of in self.totals)


@cache
def student(freedom: int, doubt: float) -> float:
    """Student's t, exactly: the usual approximations fail for two or three games.

    >>> [round(student(freedom, 0.05), 3) for freedom in (1, 2, 4, 9)]
    [12.706, 4.303, 2.776, 2.262]
    """
    low, high = 0.0, 1e6
    while high - low > 1e-6:
        middle = (low + high) / 2
        low, high = (middle, high) if _chance_within(middle, freedom) < 1 - doubt else (low, middle)
    return high


def _chance_within(t: float, freedom: int) -> float:
    """The finite series for a whole number of degrees of freedom."""
    angle, odd = atan(t / sqrt(freedom)), freedom % 2
    term, series = cos(angle) ** odd, 0.0
    for power in range(odd, freedom - 1, 2):
        series += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return 2 / pi * (angle + sin(angle) * series) if odd else sin(angle) * series
