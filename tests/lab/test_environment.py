import doctest
import importlib
import re
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pettingzoo
import pytest
from pettingzoo import test as conformance

from pizzanight.errors import IllegalMoveError, RulesError
from pizzanight.lab.environment import ID

PROJECT = Path(__file__).parents[2]
KINDS = 12
TABLE, SEAT = 4 + KINDS, 4 + KINDS
make = partial(pettingzoo.make, "aec", ID)


def play_out(env, seed=0):
    """Each agent's last observation, reward, termination and truncation."""
    env.reset(seed=seed)
    rng, endings = np.random.default_rng(seed), {}
    for agent in env.agent_iter(10_000):
        seen, reward, terminated, truncated, _ = env.last()
        assert env.observation_space(agent).contains(seen)
        if terminated or truncated:
            endings[agent] = (seen["observation"], reward, terminated, truncated)
            env.step(None)
        else:
            env.step(rng.choice(np.flatnonzero(seen["action_mask"])))
    assert not env.agents
    return [endings[agent] for agent in env.possible_agents]


def seats(env, agent):
    return env.observe(agent)["observation"][TABLE:].reshape(-1, SEAT)


@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")  # So it is, at the end.
@pytest.mark.parametrize("hands", ["hidden", "open"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_pettingzoos_own_tests_pass(players, hands):
    build = partial(make, players=players, rules={"hands": hands})
    env = build()
    for agent in env.possible_agents:
        env.action_space(agent).seed(0)
    conformance.api_test(env)
    conformance.seed_test(build)
    conformance.render_test(build)


@pytest.mark.parametrize("end", [{"points": 30}, {"rounds": 4}])
def test_observations_stay_in_their_space_under_other_scoring(end):
    rules = {"score_table": {"4": 500}, "tip": 100, "carry_over": True, "deck": {"green1": 0}} | end
    env = make(rules=rules)
    assert max(play_out(env, seed)[0][0][TABLE - 1] for seed in range(5)) >= 500
    env.unwrapped.reset(seed=0)
    assert len(env.last()[0]["observation"]) == 3 * (SEAT - 1) + 1  # No green 1s, and the cards carried.


def test_hidden_hands_stay_hidden_and_each_seat_sees_itself_first():
    hidden, shown = make(players=3), make(players=3, rules={"hands": "open"})
    hidden.reset(seed=1)
    shown.reset(seed=1)
    for seat, agent in enumerate(hidden.agents):
        assert seats(hidden, agent)[:, 4:].sum(axis=1).tolist() == [4, 0, 0]
        assert (seats(hidden, agent)[0] == seats(shown, "player_0")[seat]).all()
        assert (seats(shown, agent) == np.roll(seats(shown, "player_0"), -seat, axis=0)).all()
        assert hidden.observe(agent)["action_mask"].any() == (agent == hidden.agent_selection)


def test_an_observation_and_its_mask_are_laid_out_as_the_manual_says():
    env = make(players=3, rules={"rounds": 5})
    env.reset(seed=1)  # The second player holds green 1, green 1, green 2 and black 5.
    env.step(1)  # The first adds green 2.
    seen = env.last()[0]
    table, own, *others = seen["observation"].reshape(-1, SEAT).tolist()
    assert table == [2, 12, 35, 4, 0, 1, *[0] * 10]
    assert own == [0, 1, 0, 4, 2, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0]
    assert others == [[0, 0, 0, 4, *[0] * KINDS]] * 2
    assert np.flatnonzero(seen["action_mask"]).tolist() == [0, 1, 4]


@pytest.mark.parametrize(("hands", "names_cards"), [("hidden", False), ("open", True)])
def test_rendering_shows_what_a_watcher_may_see(hands, names_cards):
    env = make(rules={"hands": hands}, render_mode="ansi")
    env.reset(seed=1)
    assert "0 of 12 slices" in env.render()
    assert bool(re.search("green|red|black|house|order", env.render())) == names_cards


@pytest.mark.parametrize("rules", [{}, {"rounds": 2, "slices": 20, "hand_size": 8, "deck": {"red9": 3}}])
def test_the_best_score_is_rewarded(rules):
    for seed in range(5):
        endings = play_out(make(players=3, rules=rules), seed)
        scores = [seen[TABLE + len(rules.get("deck", ()))] for seen, *_ in endings]
        due = [1 if score == max(scores) else -1 for score in scores] if len(set(scores)) > 1 else [0] * 3
        assert [ending[1:] for ending in endings] == [(reward, True, False) for reward in due]


def test_a_long_game_is_truncated_without_reward():
    assert [ending[1:] for ending in play_out(make(max_cycles=3))] == [(0, False, True)] * 2


@pytest.mark.parametrize("name", ["agents", "agent_selection", "last"])
def test_use_before_reset_is_refused(name):
    with pytest.raises(AttributeError, match="before reset"):
        getattr(make(), name)()


@pytest.mark.parametrize("kind", [int, np.int64, np.int8, np.array])
def test_an_action_may_be_any_kind_of_whole_number(kind):
    env = make()
    env.reset(seed=1)
    env.step(kind(env.last()[0]["action_mask"].argmax()))
    assert env.last()[0]["observation"][0] > 0


def test_a_refused_action_changes_nothing():
    env = make()
    env.reset(seed=1)
    before = env.last()[0]
    for action in (-1, 29, 1.5, None, before["action_mask"].argmin()):
        with pytest.raises(IllegalMoveError):
            env.step(action)
        np.testing.assert_equal(env.last()[0], before)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 5}, "2 to 4 players"),
        ({"rules": {"hand": "open"}}, "did you mean 'hands'"),
        ({"rules": {"points": None}}, "needs an end"),
        ({"render_mode": "rgb_array"}, "choose from ansi, human"),
        ({"max_cycles": 0}, "at least 1"),
    ],
)
def test_bad_options_are_refused_with_the_cause(options, cause):
    with pytest.raises(RulesError, match=cause):
        make(**options)


def test_without_the_extra_importing_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    monkeypatch.delitem(sys.modules, "pizzanight.lab.environment")
    with pytest.raises(ImportError, match="--extra rl"):
        importlib.import_module("pizzanight.lab.environment")


def test_the_manuals_examples_run():
    failed, attempted = doctest.testfile(str(PROJECT / "docs" / "python.md"), False, encoding="utf-8")
    assert attempted
    assert not failed
