"""All or Nothing's shortcuts for shuffling and for checking a shuffle, held to the plain ways."""

from itertools import product
from random import Random

import pytest

from pizzanight.games.all_or_nothing.deck import full_deck, shuffle
from pizzanight.games.all_or_nothing.rules import Rules


@pytest.mark.parametrize("size", [0, 1, 2, 32, 33, 48, 300])
def test_a_seed_shuffles_as_the_standard_library_does(size):
    for seed in range(20):
        ours, theirs = list(range(size)), list(range(size))
        our_rng, their_rng = Random(seed), Random(seed)
        shuffle(ours, our_rng)
        their_rng.shuffle(theirs)
        assert (ours, our_rng.getstate()) == (theirs, their_rng.getstate())


def test_a_generator_with_a_shuffle_of_its_own_is_asked():
    class Reverser(Random):
        def shuffle(self, cards):
            cards.reverse()

    cards = list("abcdefgh")
    shuffle(cards, Reverser())
    assert cards == list("hgfedcba")


def test_only_the_very_same_cards_pass_for_the_deck():
    rules = Rules(deck=dict.fromkeys(Rules().copies(), 0) | {"green1": 2, "green2": 1, "red1": 1})
    for size in range(7):
        for cards in product(["green1", "green2", "red1", "joker"], repeat=size):
            assert full_deck(rules).is_exactly(cards) == (sorted(cards) == sorted(rules.cards()))


def test_games_share_a_deck_only_if_it_is_the_same():
    for settings in (
        {},
        {"opening": "green-or-black"},
        {"opening": "green-or-black", "slices": 6},
        {"deck": {"red9": 1}},
    ):
        rules = Rules.read(settings)
        assert full_deck(rules).cards == tuple(rules.cards())
        assert full_deck(rules).opening_cards == rules.opening_cards()
