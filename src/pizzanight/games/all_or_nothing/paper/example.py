"""A round that can be played with whatever deck the house rules give, for the leaflet's example."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from pizzanight.games.all_or_nothing.cards import ADDS, COLOUR
from pizzanight.games.all_or_nothing.reach import STEPS
from pizzanight.games.all_or_nothing.rules import Rules

MOST_POSITIONS = 2000
BEST_LENGTH = 5
ALL_COLOURS = 3

Round = list[tuple[str, int]]
"""Each card played, with the count after it."""


def sample_round(rules: Rules) -> Round:
    """A short whole pizza that shows off the colours, or an opening card if the search finds none.

    >>> sample_round(Rules())[-1][1]
    12
    """
    openings = [[(card, ADDS[card])] for card in sorted(rules.opening_cards(), reverse=True)]
    tried = (
        played
        for opening in openings
        for longest in (BEST_LENGTH, rules.slices)
        for played in islice(_rounds(opening, rules, longest), MOST_POSITIONS // len(openings))
    )
    whole = []
    for played in tried:
        if played[-1][1] == rules.slices:
            if _dullness(played) == (0, -ALL_COLOURS):
                return played
            whole.append(played)
    return min(whole, key=_dullness, default=openings[0])


def _dullness(played: Round) -> tuple[int, int]:
    colours = {COLOUR[card] for card, _ in played}
    return abs(len(played) - BEST_LENGTH), -len(colours)


def _rounds(played: Round, rules: Rules, longest: int) -> Iterator[Round]:
    """This round and its continuations, the highest count first, never coming back to a count."""
    yield played
    count, counts = played[-1][1], {after for _, after in played}
    if count == rules.slices or len(played) == longest:
        return
    left = Counter(rules.copies()) - Counter(card for card, _ in played)
    plays = [(count + step, card) for card in left for step in STEPS[card]]
    for after, card in sorted(plays, reverse=True):
        if 0 <= after <= rules.slices and after not in counts:
            yield from _rounds([*played, (card, after)], rules, longest)
