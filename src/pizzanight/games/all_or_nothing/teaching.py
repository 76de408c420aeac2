"""All or Nothing for a class: a deck for each level, in which no sum passes that level's number."""

from functools import cache

from pizzanight.games.all_or_nothing.cards import STANDARD_DECK
from pizzanight.games.all_or_nothing.rules import Rules
from pizzanight.games.teaching import Teaching

ROUNDS_A_GAME = 3

_SMALL_CARDS = {"green1": 6, "green2": 10, "green3": 6, "red1": 3, "red2": 3, "red3": 3, "house": 1}

# No deck has the Double order, which would take the count past the level.
_DECKS = {
    6: {"green1": 10, "green2": 10, "green3": 4, "red1": 5, "red2": 5, "red3": 3},
    10: _SMALL_CARDS | {"black4": 4, "black5": 4, "black6": 2},
    12: STANDARD_DECK | {"double": 0},
    16: _SMALL_CARDS | {f"black{number}": 4 for number in range(4, 9)},
    20: _SMALL_CARDS | {f"black{number}": 4 for number in range(4, 10)},
    24: _SMALL_CARDS | {"green4": 4, "green5": 4} | {f"black{number}": 5 for number in range(5, 10)},
}


@cache
def _rules(level: int, open_hands: bool) -> Rules:
    deck = dict.fromkeys(STANDARD_DECK, 0) | _DECKS[level]
    hands = "open" if open_hands else "hidden"
    return Rules.read({"slices": level, "deck": deck, "hands": hands, "points": None})


TEACHING = Teaching(
    rules=_rules,
    pizzas=lambda game: sum(served.seat is not None for served in game.sheet),
    progress=lambda game: (game.count, game.target),
    companion="easy",
    rounds=lambda game: game.sheet[-1].round if game.sheet else 0,
    rounds_a_game=ROUNDS_A_GAME,
    shown_rules={"rounds": ROUNDS_A_GAME},
    levels=tuple(_DECKS),
)
