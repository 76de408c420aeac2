"""The intervals, held against textbook formulas and against known truths."""

from random import Random
from statistics import mean, stdev

import pytest

from pizzanight.games.measures import SHARE
from pizzanight.lab.sums import Estimate, Sums


def summed(deals, base=None):
    sums = Sums()
    for own, other in zip(deals, base or deals, strict=True):
        sums.take({"x": own}, {"x": other})
    return sums


def test_a_paired_difference_has_the_error_of_the_differences():
    rng = Random(1)
    before = [rng.randrange(1000) for _ in range(50)]
    gains = [rng.randrange(10) for _ in before]
    base = [(value, 1) for value in before]
    other = [(2 * (value + gain), 2) for value, gain in zip(before, gains, strict=True)]
    gap = summed(other, base).difference(summed(base), "x")
    assert gap.value == pytest.approx(mean(gains))
    assert gap.error == pytest.approx(stdev(gains) / 50**0.5)


def test_replaying_a_deal_does_not_narrow_the_interval():
    deals = [(cards, 1) for cards in (3, 9, 14, 20, 31)]
    replayed = [(4 * cards, 4) for cards, _ in deals]
    assert summed(replayed).estimate("x") == pytest.approx(summed(deals).estimate("x"))


def test_intervals_hold_the_truth_95_times_in_100_though_deals_differ():
    rng, held = Random(2), 0
    for _ in range(1000):
        deals = []
        for _ in range(60):
            luck, rounds = rng.choice((0.05, 0.55)), rng.randint(1, 9)
            deals.append((sum(rng.random() < luck for _ in range(rounds)), rounds))
        low, high = summed(deals).estimate("x").interval(SHARE)
        held += low <= 0.3 <= high
    assert 930 <= held <= 970


def test_what_never_happened_is_not_called_impossible():
    assert Estimate(0, 0, deals=100).interval(SHARE) == pytest.approx((0, 0.037), abs=0.001)


def test_one_deal_gives_no_interval():
    assert summed([(5, 2)]).estimate("x").interval() == (None, None)


def test_three_deals_that_agree_prove_little():
    low, high = summed([(1, 2)] * 3).estimate("x").interval(SHARE)
    assert high - low > 0.5
