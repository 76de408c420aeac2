"""The intervals, held against textbook formulas and against known truths."""

from random import Random
from statistics import mean, stdev

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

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


SHARES = st.integers(0, 40).flatmap(lambda out_of: st.tuples(st.integers(0, out_of), st.just(out_of)))
COUNTS = st.tuples(st.integers(0, 5000), st.integers(1, 4))


def check_within(estimate, unit, signed, least, most):
    if estimate and estimate.deals > 1:
        low, high = estimate.interval(unit, signed)
        assert least <= low <= estimate.value <= high <= most


@settings(max_examples=60, deadline=None)
@given(st.lists(st.tuples(SHARES, SHARES), min_size=2, max_size=35))
def test_no_share_nor_a_difference_of_shares_gets_an_impossible_interval(deals):
    before, after = zip(*deals, strict=True)
    check_within(summed(after).estimate("x"), SHARE, False, 0, 1)
    check_within(summed(after, before).difference(summed(before), "x"), SHARE, True, -1, 1)


@settings(max_examples=40, deadline=None)
@given(st.lists(COUNTS, min_size=2, max_size=6))
def test_no_count_gets_an_interval_below_zero(deals):
    check_within(summed(deals).estimate("x"), "minutes", False, 0, float("inf"))


def test_a_gain_or_loss_may_reach_below_zero():
    assert Estimate(1, 1, deals=30).interval("points", signed=True) == pytest.approx(
        (-1.045, 3.045), abs=0.01
    )
