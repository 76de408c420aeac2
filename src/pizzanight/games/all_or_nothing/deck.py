"""The whole deck, and shuffling it. A round is short, so its shuffle is a large part of its cost."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from random import Random
from typing import Any

from pizzanight.games.all_or_nothing.rules import Rules


class FullDeck:
    """
    >>> full = full_deck(Rules())
    >>> rest = full.without(["double", "black7"])
    >>> rest[-2:], full.is_exactly(rest), full.is_exactly([*rest, "black7", "double"])
    (['black7', 'house'], False, True)
    """

    def __init__(self, rules: Rules) -> None:
        kinds = rules.copies()
        self.cards = tuple(rules.cards())
        self.opening_cards = rules.opening_cards()
        self._first_place = {card: self.cards.index(card) for card in kinds}
        # Each kind of card is a digit in a base too large to carry, so a sum says how many there are of each.
        self._weight = {card: (len(self.cards) + 1) ** digit for digit, card in enumerate(kinds)}
        self._full_weight = self._weigh(self.cards)

    def without(self, held: Iterable[str]) -> list[str]:
        cards = list(self.cards)
        for place in sorted(map(self._first_place.__getitem__, held), reverse=True):
            del cards[place]
        return cards

    def is_exactly(self, cards: Sequence[str]) -> bool:
        try:
            return len(cards) == len(self.cards) and self._weigh(cards) == self._full_weight
        except KeyError:  # A card of another deck.
            return False

    def _weigh(self, cards: Sequence[str]) -> int:
        return sum(map(self._weight.__getitem__, cards))


def full_deck(rules: Rules) -> FullDeck:
    """Games with the same cards share one."""
    return _full_deck(rules.opening, rules.slices, *rules.deck.items())


@lru_cache(maxsize=64)
def _full_deck(opening: Any, slices: int, *deck: tuple[str, int]) -> FullDeck:
    return FullDeck(Rules(opening=opening, slices=slices, deck=dict(deck)))


def shuffle(cards: list[str], rng: Random) -> None:
    """Gives what `rng.shuffle` does, more quickly for a plain `Random`."""
    if type(rng) is not Random:
        rng.shuffle(cards)
        return
    random_bits = rng.getrandbits
    for last, bits in _draws(len(cards)):
        other = random_bits(bits)
        while other > last:
            other = random_bits(bits)
        cards[last], cards[other] = cards[other], cards[last]


@cache
def _draws(cards: int) -> list[tuple[int, int]]:
    """Each place that a Fisher-Yates shuffle fills, and the random bits that pick its card."""
    return [(last, (last + 1).bit_length()) for last in range(cards - 1, 0, -1)]
