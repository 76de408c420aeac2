"""Whether a deck can make a whole pizza at all, however kindly it is shuffled and played."""

from collections import Counter
from collections.abc import Iterable, Mapping

from pizzanight.games.all_or_nothing.cards import ADDS, NUMBER, REMOVES

MOST_POSITIONS = 300
"""The search runs beside live tables. A deck that outlasts it gets the benefit of the doubt."""

STEPS = {
    card: [sign * way[card] for sign, way in ((1, ADDS), (-1, REMOVES)) if card in way] for card in NUMBER
}


def can_finish(copies: Mapping[str, int], openers: Iterable[str], slices: int) -> bool:
    """
    >>> [can_finish({"green2": 9, "black4": 2}, ["green2"], slices) for slices in (11, 12)]
    [False, True]
    """
    deck = Counter(copies)
    # The shortest way to a whole pizza never comes back to a count.
    positions = [([ADDS[card]], deck - Counter([card])) for card in sorted(openers)]
    for _ in range(MOST_POSITIONS):
        if not positions:
            return False
        counts, left = positions.pop()
        count = counts[-1]
        if count == slices:
            return True
        if _add_up(left, slices - count) and _have_room(left, count, slices):
            plays = sorted((count + step, card) for card in left for step in STEPS[card])
            positions += [
                ([*counts, after], left - Counter([card]))
                for after, card in plays
                if 0 <= after <= slices and after not in counts
            ]
    return True


def _add_up(cards: Counter[str], missing: int) -> bool:
    """Do some of these cards come to the missing slices, were the count free to stray?"""
    zero = sum(NUMBER[card] * copies for card, copies in cards.items())
    sums = 1 << zero  # One bit for each sum that can be made.
    for card in cards.elements():
        before = sums
        for step in STEPS[card]:
            sums |= before << step if step > 0 else before >> -step
    return bool(sums >> (zero + missing) & 1)


def _have_room(cards: Iterable[str], count: int, slices: int) -> bool:
    """Can the count get there within its bounds, were there no end of each card?"""
    steps = {step for card in cards for step in STEPS[card]}
    reached, fresh = {count}, {count}
    while fresh:
        fresh = {at + step for at in fresh for step in steps if 0 <= at + step <= slices} - reached
        reached |= fresh
    return slices in reached
