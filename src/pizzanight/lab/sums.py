"""Running totals from which every figure and interval follows.

A measure is one total divided by another. Games that share a deal are not independent, so the deal is the
sample: each adds its two totals, and their products. All are whole numbers, so the sums are exact in any
order, and their size does not grow with the games.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import expm1, inf, log1p, sqrt
from operator import add
from statistics import NormalDist
from typing import NamedTuple

from pizzanight.games.measures import SHARE

_NORMAL = NormalDist()
Z95 = _NORMAL.inv_cdf(0.975)
ENOUGH_DEALS = 30
"""Fewer may all give the same share by luck."""

Totals = dict[str, list[int]]
"""One deal's two totals, by measure."""


class Estimate(NamedTuple):
    value: float
    error: float
    """The standard error."""
    deals: int

    def interval(self, unit: str = "", signed: bool = False) -> tuple[float, float] | tuple[None, None]:
        """It holds only values that the unit allows. `signed` is for a difference, or a gain or loss.

        >>> [round(end, 2) for end in Estimate(0, 1, deals=30).interval()]  # Student's t is 2.045.
        [-2.05, 2.05]
        >>> Estimate(0.25, 1, deals=2).interval(SHARE, signed=True)
        (-1.0, 1.0)
        """
        if self.deals < 2:
            return None, None
        freedom = self.deals - 1
        t = sqrt(freedom * expm1(Z95**2 / (freedom - 0.5)))
        steady = not self.error and 0 < self.value < 1 and self.deals >= ENOUGH_DEALS
        if unit != SHARE or signed or steady:
            most = 1.0 if unit == SHARE else inf
            least = 0.0 if unit and not signed and self.value >= 0 else -most
            return max(least, self.value - t * self.error), min(most, self.value + t * self.error)
        share = self.value
        doubt = t**2 * self.error**2 / (share * (1 - share)) if self.error else Z95**2 / self.deals
        return wilson(share, doubt)

    def by_luck(self) -> float:
        """The chance of a value so far from zero if the truth were zero."""
        if self.deals < 2 or not self.value:
            return 1
        if not self.error:
            return 0.5 ** (self.deals - 1)  # Every deal agrees: the sign test.
        freedom = self.deals - 1
        return 2 * _NORMAL.cdf(-sqrt((freedom - 0.5) * log1p((self.value / self.error) ** 2 / freedom)))


def wilson(share: float, doubt: float) -> tuple[float, float]:
    """Wilson's interval stays between 0 and 1, and has a width even when something never happened.

    `doubt` is the square of the critical value, divided by the number of tries.

    >>> [round(end, 2) for end in wilson(0.0, Z95**2 / 10)]
    [0.0, 0.28]
    """
    middle, reach = share + doubt / 2, sqrt(doubt * share * (1 - share) + doubt**2 / 4)
    low, high = (middle - reach) / (1 + doubt), (middle + reach) / (1 + doubt)
    return max(0.0, min(low, share)), min(1.0, max(high, share))


def stand_out(chances: Sequence[float], level: float = 0.05) -> list[bool]:
    """Holm's method: however many are tested, luck alone makes any stand out at most `level` of the time.

    >>> stand_out([0.04, 0.001, 0.03])
    [False, True, False]
    """
    real = [False] * len(chances)
    for rank, place in enumerate(sorted(range(len(chances)), key=chances.__getitem__)):
        if chances[place] > level / (len(chances) - rank):
            break
        real[place] = True
    return real


Row = tuple[int, ...]
_NOTHING = (0,) * 10


def _row(own: Sequence[int], base: Sequence[int]) -> Row:
    """Deals that count; the totals; their products with each other, and with the first setting's."""
    (a, n), (b, m) = own, base
    return n > 0, a, n, a * a, a * n, n * n, a * b, a * m, n * b, n * m


def _spread(row: Row) -> int:
    """The ratio's variance by the delta method, times the fourth power of its divisor."""
    _, a, n, aa, an, nn, *_ = row
    return aa * n * n - 2 * an * a * n + nn * a * a


def _estimate(value: float, variance: float, deals: int) -> Estimate:
    return Estimate(value, sqrt(variance * deals / max(1, deals - 1)), deals)


@dataclass
class Sums:
    """All that is kept of the games played under one setting."""

    rows: dict[str, Row] = field(default_factory=dict)
    counts: Counter[str] = field(default_factory=Counter)
    games_by_minutes: Counter[int] = field(default_factory=Counter)

    def take(self, deal: Totals, base: Totals) -> None:
        """Add a deal. `base` is the same deal under the first setting."""
        for key, totals in deal.items():
            self._add(key, _row(totals, base.get(key, (0, 0))))

    def __add__(self, other: "Sums") -> "Sums":
        both = Sums(
            dict(self.rows), self.counts + other.counts, self.games_by_minutes + other.games_by_minutes
        )
        for key, row in other.rows.items():
            both._add(key, row)
        return both

    def _add(self, key: str, row: Row) -> None:
        self.rows[key] = tuple(map(add, self.rows.get(key, _NOTHING), row))

    def estimate(self, key: str) -> Estimate | None:
        deals, a, n, *_ = row = self.rows.get(key, _NOTHING)
        return _estimate(a / n, _spread(row) / n**4, deals) if n else None

    def with_twin(self, twin: "Sums") -> "Sums":
        """These, and beside them a second setting's on the same deals, to be added up as one."""
        return self + Sums({f"twin {key}": row for key, row in twin.rows.items()})

    def twins_difference(self, key: str) -> Estimate | None:
        return Sums({key: self.rows.get(f"twin {key}", _NOTHING)}).difference(self, key)

    def difference(self, base: "Sums", key: str) -> Estimate | None:
        """This figure minus the first setting's. Luck that a deal brings to both cancels out."""
        own, other = self.rows.get(key, _NOTHING), base.rows.get(key, _NOTHING)
        deals, a, n, _, _, _, ab, am, nb, nm = own
        base_deals, b, m, *_ = other
        if not n or not m:
            return None
        together = ab * n * m - am * n * b - nb * a * m + nm * a * b
        spread = _spread(own) * m**4 + _spread(other) * n**4 - 2 * together * n**2 * m**2
        return _estimate((a * m - b * n) / (n * m), spread / (n * m) ** 4, min(deals, base_deals))
