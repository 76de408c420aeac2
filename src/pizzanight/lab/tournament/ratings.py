"""Bradley-Terry ratings on Elo's scale, with intervals that count each deal as one observation."""

from collections.abc import Iterable
from math import log
from typing import NamedTuple

import choix
import numpy as np
from numpy.typing import NDArray

from pizzanight.lab.sums import Z95, Estimate

AVERAGE = 1500.0
POINTS = 400 / log(10)
"""A lead of 400 is odds of ten to one."""
FEWEST_DEALS = 5
"""Fewer show too little of their own spread, so their games are also taken to come in identical pairs."""


class Win(NamedTuple):
    """One bot finishing above another. A shared win is half of one for each."""

    deal: int
    winner: int
    loser: int
    weight: float = 1


class Rating(NamedTuple):
    value: float
    low: float
    high: float


def rate(bots: int, wins: Iterable[Win]) -> list[Rating]:
    """The ratings have a mean of `AVERAGE`.

    >>> three_in_four = [Win(deal, *((0, 1) if deal % 4 else (1, 0))) for deal in range(4000)]
    >>> [round(rating.value) for rating in rate(2, three_in_four)]
    [1595, 1405]
    """
    if bots < 2:
        return [Rating(AVERAGE, AVERAGE, AVERAGE)] * bots
    table = np.array(list(wins), dtype=float).reshape(-1, 4)
    (deal, winner, loser), weight = table[:, :3].astype(int).T, table[:, 3]
    # One imaginary draw for each bot, split among its rivals, keeps a perfect score's rating finite.
    imagined = (1 - np.eye(bots)) / (2 * (bots - 1))
    counts = imagined.copy()
    np.add.at(counts, (winner, loser), weight)
    strength = choix.ilsr_pairwise_dense(counts, max_iter=10_000, tol=1e-6)
    upset = 1 / (1 + np.exp(strength[:, None] - strength))  # The chance that the row loses to the column.

    # The sandwich estimate: how far each deal, with all its games, pulls the ratings.
    deals, numbered = np.unique(deal, return_inverse=True)
    pulls = np.zeros((len(deals), bots))
    np.add.at(pulls, (numbered, winner), weight * upset[winner, loser])
    np.add.at(pulls, (numbered, loser), -weight * upset[winner, loser])
    information = _laplacian(counts * upset * upset.T)
    if len(deals) >= FEWEST_DEALS:
        spread = pulls.T @ pulls * len(deals) / (len(deals) - 1) + _laplacian(imagined * upset**2)
    else:
        spread = pulls.T @ pulls + 2 * information
    centring = np.eye(bots) - 1 / bots
    response = centring @ np.linalg.inv(information + 1 / bots)
    errors = np.sqrt(np.maximum(np.diag(response @ spread @ response.T), 0))
    values = AVERAGE + POINTS * centring @ strength
    return [_rating(float(v), POINTS * float(e), len(deals)) for v, e in zip(values, errors, strict=True)]


def _laplacian(by_pair: NDArray[np.float64]) -> NDArray[np.float64]:
    both_ways = by_pair + by_pair.T
    return np.asarray(np.diag(both_ways.sum(axis=1)) - both_ways)


def _rating(value: float, error: float, deals: int) -> Rating:
    low, high = Estimate(value, error, deals).interval()
    if deals < FEWEST_DEALS or low is None or high is None:
        return Rating(value, value - Z95 * error, value + Z95 * error)
    return Rating(value, low, high)
