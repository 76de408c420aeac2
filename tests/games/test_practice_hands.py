"""The practice hands, as the real rules play them."""

import pytest

from pizzanight.games import GAMES
from pizzanight.games.all_or_nothing.events import Add
from pizzanight.games.practice_hands import LEARNER, RIVAL
from pizzanight.playback.practice_hands import practice_hand_script
from pizzanight.table.notices import Position, Show

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def state_when_saying(game_id, words):
    game = GAMES[game_id]
    state = game.start(2)
    for step in game.practice_hand:
        for event in step.lead:
            state.play(event)
        if words in step.say + step.slip:
            return state
        if step.move:
            state.play(step.move)
    raise AssertionError(f"the chef never says {words!r}")


@every_game
def test_a_practice_hand_is_short_enough_for_a_child_and_a_phone(game):
    assert 6 <= len(game.practice_hand) <= 9
    assert max(len(words) for step in game.practice_hand for words in (step.say, step.slip)) <= 105
    assert game.practice_hand[-1].move is None


@every_game
def test_only_the_taught_move_is_offered_and_only_when_the_chef_waits_for_it(game):
    for step, scene in zip(game.practice_hand, practice_hand_script(game).pages, strict=True):
        notices = [shot.notice for shot in scene.notices]
        offered = [move for n in notices if isinstance(n, Position) for move in n.seat_views[0].legal]
        assert offered == ([step.move] if scene.waits_for == "move" else [])
        if scene.waits_for == "move":
            assert notices[-1].seat_views[0].legal == [step.move]
        if scene.waits_for == "press" or scene.slip:
            assert isinstance(notices[-1], Show)
            assert LEARNER in notices[-1].seats


def test_what_the_chef_says_about_all_or_nothing_is_true():
    hasty = state_when_saying("all-or-nothing", "just 5 points")
    hasty.play(Add(LEARNER, "black5"))
    assert hasty.scores == [5, 0]
    assert state_when_saying("all-or-nothing", "won 9 points").scores == [9, 0]


def test_what_the_chef_says_about_slice_is_true():
    order = state_when_saying("slice", "pepperoni, mushroom, olive and pepper").pizzas[LEARNER].order
    assert set(order) == {"pepperoni", "mushroom", "olive", "pepper"}
    assert state_when_saying("slice", "A mushroom").live == "mushroom"
    assert state_when_saying("slice", "The star is a combo").live == "combo"

    hasty = state_when_saying("slice", "lose your 2 slices")
    _, burned = hasty.play(hasty.legal[1])
    assert (burned.seat, burned.card, len(burned.lost)) == (LEARNER, "onion", 2)

    assert state_when_saying("slice", "Gino slapped a pepper").burns == [0, 1]
    rivals = state_when_saying("slice", "That's Slice").pizzas[RIVAL]
    assert rivals.order[rivals.sauced.index(True)] == "pineapple"
