"""All or Nothing's score table, tip and carry-over, and what bots and the coach make of them."""

from random import Random

import numpy as np
import pytest

from pizzanight.errors import RulesError
from pizzanight.games.all_or_nothing import GAME
from pizzanight.games.all_or_nothing.ai.batch import move_number
from pizzanight.games.all_or_nothing.ai.batch_games import Games
from pizzanight.games.all_or_nothing.ai.hints import advise, explain
from pizzanight.games.all_or_nothing.ai.moments import moments
from pizzanight.games.all_or_nothing.bots import count_after, winning_moves
from pizzanight.games.all_or_nothing.events import Add, Carried, Served, Tipped
from pizzanight.games.all_or_nothing.rules import Rules
from pizzanight.games.values import Ended
from tests.games.test_all_or_nothing import QUICK_PIZZA, TO_A_DEAD_END, dealt, play, played, shuffle
from tests.support.bot_games import positions

ALL_THREE = {"score_table": {"1": 0, "5": 9, "40": 70}, "tip": 7, "carry_over": True, "points": 60}


def told(effects):
    return [str(GAME.tell(effect, ["Ada", "Bo"])) for effect in effects]


def at_nine(**rules):
    """Ada is to move, and her green 3 would finish a pizza of three cards."""
    game = dealt("green3 green3 red1 house", "black6 green1 red2 red3", then="green1 green1", **rules)
    play(game, "green3 black6")
    return game


def play_to_the_rounds_end(game):
    """The first legal move each time, but a finish if there is one."""
    while game.turn is not None:
        effects = game.play(max(game.legal, key=lambda move: count_after(game.count, move) == game.target))
    return effects


class TestScoreTable:
    @pytest.mark.parametrize(
        ("rules", "points"),
        [
            ({"score_table": {"3": 20, "4": 50}}, 20),
            ({"score_table": {"10": 50, "2": 0}}, 0),
            ({"score_table": {"4": 50}}, 3),
            ({"score_table": {"4": 50}, "scoring": "pizza"}, 1),
        ],
    )
    def test_the_last_step_reached_holds(self, rules, points):
        assert played(QUICK_PIZZA, **rules).scores == [points, 0]

    def test_on_the_house_doubles_it(self):
        game = played("green3 green3 house green3 green3", score_table={"5": 11})
        assert game.scores == [22, 0]

    def test_the_prize_is_that_of_the_next_card(self):
        assert at_nine(score_table={"3": 20}).view(0).prizes == [20, 20]

    @pytest.mark.parametrize("table", [{"1": 0}, {"2": 0, "49": 5}])
    def test_one_by_which_nothing_scores_is_refused(self, table):
        with pytest.raises(RulesError, match="no pizza that the deck can make scores"):
            Rules.read({"score_table": table}).check_playable(2)
        Rules.read({"score_table": table, "tip": 1}).check_playable(2)
        Rules.read({"score_table": table | {"49": 5}, "carry_over": True}).check_playable(2)

    @pytest.mark.parametrize("table", [{"0": 1}, {"06": 1}, {"6\n": 1}, {"six": 1}, {"6": -1}, [1, 2]])
    def test_a_record_cannot_hold_a_malformed_one(self, table):
        with pytest.raises(RulesError, match="score_table"):
            Rules.read({"score_table": table})


class TestTip:
    def test_it_is_paid_at_once_and_kept_whoever_finishes(self):
        game = at_nine(tip=5)
        effects = play(game, "-red1")
        assert (effects[1:], game.scores, game.view(1).tips) == ([Tipped(0, 5)], [5, 0], (5, 0))
        assert told(effects[1:]) == ["Ada passes up the finish, for a tip of 5 points."]
        play(game, "green1 green3")
        assert (game.scores, game.sheet[-1].points, game.sheet[-1].tips) == ([10, 0], 5, (5, 0))
        shuffle(game)
        assert game.view(0).tips == ()

    def test_every_wait_earns_one_and_on_the_house_doubles_none(self):
        game = at_nine(tip=5)
        play(game, "house green1 -red1")
        assert game.scores == [5, 0]  # At 10 she had no finish to pass up.
        game = at_nine(tip=5)
        play(game, "-red1 green1 house")
        assert game.scores == [10, 0]

    def test_finishing_earns_none(self):
        assert played(QUICK_PIZZA, tip=5).scores == [3, 0]

    def test_it_can_win_the_game_in_mid_round(self):
        game = at_nine(tip=5, points=5)
        assert play(game, "-red1")[1:] == [Tipped(0, 5), Ended([0])]
        assert (game.over, game.legal, list(game.sheet)) == (True, (), [])

    @pytest.mark.parametrize("name", ["expert", "master", "search:20"])
    def test_a_thinking_bot_takes_a_tip_that_wins(self, name):
        game = at_nine(tip=30, points=30)
        game.play(GAME.level(name).make(Random(0)).choose(game.view(0), game.legal))
        assert game.winners == [0]

    @pytest.mark.parametrize("name", ["expert", "master", "search:50"])
    def test_a_thinking_bot_waits_for_a_tip_where_it_would_have_finished(self, name):
        def move(tip):
            game = at_nine(tip=tip, score_table={"3": 15})
            return GAME.level(name).make(Random(0)).choose(game.view(0), game.legal)

        assert move(tip=0) == Add(0, "green3") != move(tip=35)

    def test_a_replays_moments_name_it_and_none_is_told_twice(self):
        settings, events = {"tip": 2, "score_table": {"1": 5}, "rounds": 1, "deck": {"house": 0}}, []
        *_, end = positions(["patient:60", "patient:60"], settings, 0, events)
        waits = [str(m.text) for m in moments(end.rules, ["Ada", "Bo"], events) if m.topic == "waiting"]
        assert sum(end.sheet[0].tips) > 2 * len(waits) == 2 * len(set(waits))
        assert "could have finished for 5 points, and took a tip of 2." in waits[-1]

    def test_a_hint_names_it(self):
        game = at_nine(tip=30, points=30)
        hint = str(advise(game.view(0), game.legal).why)
        assert hint.startswith("Finishing now scores 3 points, and waiting earns a tip of 30.")
        assert hint.endswith("That wins the game!")
        game = at_nine(tip=1, score_table={"3": 30, "4": 1})
        hint = str(explain(game.view(0), game.legal, Add(0, "green3")))
        assert hint.endswith("30 points. Waiting would earn a tip of 1, but you might lose the pizza.")


class TestCarryOver:
    def test_a_void_rounds_cards_count_towards_the_next_pizza_alone(self):
        game = played(TO_A_DEAD_END, carry_over=True, points=1000)
        assert min(game.view(0).prizes) == 32
        shuffle(game)
        assert (game.view(0).carried, game.view(0).prizes) == (31, [32, 32])
        served = play_to_the_rounds_end(game)[-1]
        assert (served.carried, served.points) == (31, (31 + served.cards) * (1 + served.doubled))
        assert f"with {31 + served.cards} cards" in told([served])[0]
        shuffle(game)
        assert game.view(0).carried == 0

    def test_without_the_rule_they_are_lost(self):
        game = played(TO_A_DEAD_END)
        shuffle(game)
        assert game.view(0).prizes == [1, 1]

    def test_patient_counts_them(self):
        game = at_nine(carry_over=True)
        patient = GAME.level("patient:10").make(Random(0))
        assert patient.choose(game.view(0), game.legal) != Add(0, "green3")
        game.carried = 7
        assert patient.choose(game.view(0), game.legal) == Add(0, "green3")


def test_the_numpy_mirror_keeps_the_score_that_the_rules_do():
    noise, seen = np.random.default_rng(0), set()
    for seed in range(12):
        settings = ALL_THREE | {"tip": 7 * (seed % 2), "points": 20 if seed % 2 else 150}
        for state in positions(["patient:60", "patient:45"], settings, seed):
            if state.over:
                break
            view = state.view(state.turn)
            before = Games.carry_on(view, 1, noise)
            options = before.options()
            wins = before.winning_moves(options)[0]
            for move in state.legal if state.can_finish() or len(state.centre) > 25 else ():
                games, after, number = before.pick(np.array([0])), state.copy(), move_number(view, move)
                effects = after.play(move)
                over = games.play_on(options, np.array([number]), noise)
                assert (games.scores[0].tolist(), len(over)) == (after.scores, after.over)
                assert after.over or games.carried[0] == after.carried
                assert wins[number] == (move in winning_moves(view, state.legal)) == after.over
                seen |= {(type(effect), after.over) for effect in effects}
                seen |= {"carried twice" for e in effects if type(e) is Carried and view.carried}
    assert seen >= {(Tipped, False), (Tipped, True), (Served, True), (Carried, False), "carried twice"}
