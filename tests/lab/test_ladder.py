from pathlib import Path

import pytest

from pizzanight.games import find_game
from pizzanight.lab.entrants import read_entrants
from pizzanight.lab.experiments import simulate

EXAMPLES = Path(__file__).parents[2] / "examples"


def first_bot(game_id, bots, games, **rules):
    game = find_game(game_id)
    return simulate(
        game, game.rules.read(rules), bots, entrants=read_entrants(bots), games=games, jobs=1
    ).bots[0]


@pytest.mark.parametrize(
    ("game", "upper", "lower", "games"),
    [
        ("all-or-nothing", "easy", "random", 1000),
        ("all-or-nothing", "classic", "easy", 60),
        ("slice", "medium", "easy", 60),
        ("slice", "expert", "medium", 60),
    ],
)
def test_each_level_beats_the_one_below(game, upper, lower, games):
    assert first_bot(game, [upper, lower], games).low > 0.65


def test_a_young_child_beats_easy():
    assert first_bot("all-or-nothing", [f"{EXAMPLES / 'child.py'}:Child", "easy"], 300).low > 0.5


@pytest.mark.parametrize("deck", [{"combos": 40, "sauces": 0}, {"combos": 0, "sauces": 20}])
def test_slice_bots_place_combos_and_sauce_better_than_chance(deck):
    assert first_bot("slice", ["medium", f"{EXAMPLES / 'careless.py'}:Careless"], 400, **deck).low > 0.5
