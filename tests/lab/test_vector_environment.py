"""The Gymnasium vector environment, held to the PettingZoo one, and its opponents to the real bots."""

from collections import Counter, deque
from functools import partial
from random import Random

import gymnasium
import numpy as np
import pettingzoo
import pytest
from gymnasium.wrappers import vector as wrappers

from pizzanight.errors import IllegalMoveError, RulesError
from pizzanight.games.all_or_nothing import GAME
from pizzanight.games.all_or_nothing.ai.batch import KINDS
from pizzanight.games.all_or_nothing.ai.batch_games import Games
from pizzanight.games.all_or_nothing.events import Add, Pass, Remove, Shuffle, Special, Swap
from pizzanight.lab.encoding import Actions, move_for, observe
from pizzanight.lab.environment import ID
from pizzanight.lab.episodes import find_opponent
from tests.support.bot_games import HOUSE_RULES, positions

make = partial(gymnasium.make_vec, ID)
FEW_GREENS = {"green1": 0, "green2": 1, "green3": 1}
TINY_DECK = FEW_GREENS | {"red1": 0, "red2": 0, "black4": 1, "black5": 2, "black6": 2, "black7": 3}
NO_FOLLOWER = TINY_DECK | {
    "green2": 0,
    "red3": 0,
    "black4": 0,
    "black5": 0,
    "black6": 0,
    "house": 0,
    "double": 0,
}


def random_actions(seen, rng):
    return (seen["action_mask"] + rng.random(seen["action_mask"].shape)).argmax(axis=1)


def as_event(options, row, number, seat, deck_size):
    card = KINDS[options.cards[row, number]]
    if options.stuck[row]:
        return Swap(seat, card) if deck_size else Pass(seat)
    return (Remove if number % 2 else Special if card in ("house", "double") else Add)(seat, card)


class Twins:
    """A vector environment, and beside each of its games a PettingZoo one with the same shuffles.

    The opponents' moves are copied across. The learner's action is handed to both as it is.
    """

    def __init__(self, monkeypatch, size, opponent, seat=None, **options):
        self.vector = make(num_envs=size, opponent=opponent, seat=seat, **options)
        self.twins = [pettingzoo.make("aec", ID, **options).unwrapped for _ in range(size)]
        self.shuffles, self.replies = [deque() for _ in range(size)], [deque() for _ in range(size)]
        self.met, self.on_reply = Counter(), lambda row, state, move: None
        self.episodes = episodes = self.vector.episodes
        games, play, gaps = episodes.games, episodes.play, {}
        deal, find_opening = Games.deal, Games._find_opening

        def note_gaps(dealt, rows, rng):
            if dealt is games:  # The others are games that `master` imagines.
                gaps.update({row: games.hands[row] == 0 for row in rows})
            deal(dealt, rows, rng)

        def note_shuffles(dealt, rows):
            for row in rows if dealt is games else ():
                deck = games.deck[row, games.top[row] :][: games.deck_size[row]]
                cards = [*games.hands[row][gaps[row]], *deck]
                self.shuffles[row].append(Shuffle(tuple(KINDS[card] for card in cards)))
            find_opening(dealt, rows)

        def note_replies(options, moves, moving):
            for row in np.flatnonzero(moving & (games.turn != episodes.seat)):
                move = as_event(options, row, moves[row], int(games.turn[row]), games.deck_size[row])
                self.replies[row].append(move)
            play(options, moves, moving)

        monkeypatch.setattr(Games, "deal", note_gaps)
        monkeypatch.setattr(Games, "_find_opening", note_shuffles)
        monkeypatch.setattr(episodes, "play", note_replies)
        # A twin's game is made anew at each reset, and takes its shuffles from its `rng`.
        monkeypatch.setattr(GAME.state, "chance", lambda state, shuffles: shuffles.popleft())
        for twin, shuffles in zip(self.twins, self.shuffles, strict=True):
            twin._rng = shuffles

    def run(self, steps):
        rng, size = np.random.default_rng(0), len(self.twins)
        seen, _ = self.vector.reset(seed=0)
        for row in range(size):
            self.twins[row].reset()
            self._compare(row, seen)
        ended = np.zeros(size, bool)
        for _ in range(steps):
            actions, could_move = random_actions(seen, rng), seen["action_mask"].any(axis=1)
            seen, *outcomes, _ = self.vector.step(actions)
            assert self.vector.observation_space.contains(seen)
            for row, twin in enumerate(self.twins):
                if ended[row]:
                    twin.reset()
                elif self._ended(twin):
                    self.met["ended before a turn"] += 1
                else:
                    assert could_move[row]
                    self._step(twin, actions[row])
                agent = self._compare(row, seen)
                due = twin.rewards[agent], twin.terminations[agent], twin.truncations[agent]
                assert tuple(outcome[row] for outcome in outcomes) == (
                    (0, False, False) if ended[row] else due
                )
            rewards, terminated, truncated = outcomes
            ended = terminated | truncated
            self.met.update(f"reward {reward:.0f}" for reward in rewards[terminated])
            self.met["truncated"] += truncated.sum()
        return +self.met

    def _compare(self, row, seen):
        twin, agent = self.twins[row], f"player_{self.episodes.seat[row]}"
        while self.replies[row]:
            move = self.replies[row].popleft()
            self.on_reply(row, twin._game, move)
            self._step(twin, Actions(twin._game.rules, move.seat).moves.index(move))
        assert not self.shuffles[row]
        for key, due in twin.observe(agent).items():
            assert seen[key][row].tolist() == due.tolist()
        assert self._ended(twin) or twin.agent_selection == agent
        return agent

    def _step(self, twin, action):
        twin.step(action)
        self.met.update(type(effect).__name__ for effect in twin._effects)

    def _ended(self, twin):
        return twin.terminations["player_0"] or twin.truncations["player_0"]


@pytest.mark.parametrize(
    ("opponent", "options", "must_meet"),
    [
        ("random", {}, ["reward 1", "reward -1", "Swapped"]),
        ("classic", {"players": 3, "seat": 2, "rules": {"hands": "open", "points": 15}}, ["reward -1"]),
        ("easy", {"players": 4, "rules": {"rounds": 2, "opening": "green-or-black"}}, ["reward 1"]),
        ("patient:12", {"rules": {"tip": 3, "points": 8, "score_table": {"6": 1, "9": 7}}}, ["Tipped"]),
        ("random", {"rules": {"rounds": 2, "scoring": "pizza", "deck": FEW_GREENS}}, ["Turned", "reward 0"]),
        ("random", {"rules": {"rounds": 3, "carry_over": True, "deck": TINY_DECK}}, ["Carried", "Passed"]),
        ("easy", {"rules": {"points": 9, "tip": 5, "carry_over": True, "deck": TINY_DECK}}, ["Carried"]),
        ("random", {"max_cycles": 9, "rules": {"rounds": 9, "slices": 5}}, ["truncated", "Served"]),
        ("classic", {"players": 4, "rules": {"points": 1, "slices": 4}}, ["ended before a turn"]),
        (
            "random",
            {
                "max_cycles": 4,
                "rules": {"hand_size": 1, "slices": 9, "carry_over": True, "deck": NO_FOLLOWER},
            },
            ["Turned", "Carried", "truncated"],
        ),
        *(("patient", {"players": 3, "rules": rules}, ["Served"]) for rules in HOUSE_RULES),
    ],
)
def test_the_same_games_look_the_same_through_pettingzoo(monkeypatch, opponent, options, must_meet):
    twins = Twins(monkeypatch, 8, opponent, **options)
    assert twins.vector.single_observation_space == twins.twins[0].observation_space("player_0")
    assert twins.vector.single_action_space == twins.twins[0].action_space("player_0")
    assert set(must_meet) <= set(twins.run(100))


@pytest.mark.parametrize(("players", "hands"), [(2, "hidden"), (2, "open"), (3, "hidden")])
@pytest.mark.parametrize("name", ["expert", "master"])
def test_the_strong_opponents_make_the_moves_that_they_make_at_a_table(monkeypatch, name, players, hands):
    twins, bots, same = Twins(monkeypatch, 4, name, players=players, rules={"hands": hands}), {}, []

    def ask_the_real_bot(row, state, move):
        bot = bots.setdefault((state, move.seat), GAME.level(name).make(Random(0)))
        same.append(bot.choose(state.view(move.seat), state.legal) == move)

    twins.on_reply = ask_the_real_bot
    twins.run(30)
    assert np.mean(same) > 0.97


@pytest.mark.parametrize("name", ["random", "easy", "classic", "patient:9"])
@pytest.mark.parametrize(
    "settings", [{"deck": {"black2": 16}}, {"hands": "open", "carry_over": True, "deck": TINY_DECK}]
)
def test_the_simple_opponents_choose_each_move_as_often_as_the_real_ones(name, settings):
    rng, bot, opponent, tries = (
        np.random.default_rng(0),
        GAME.level(name).make(Random(0)),
        find_opponent(name),
        300,
    )
    for state, _ in zip(positions(["random"] * 2, settings | {"rounds": 20}, 1), range(60), strict=False):
        view = state.view(state.turn)
        games = Games.carry_on(view, tries, rng)
        options = games.options()
        moves = opponent(games, options, None, rng)
        batched = Counter(as_event(options, 0, move, view.seat, view.deck) for move in moves)
        real = Counter(bot.choose(view, state.legal) for _ in range(tries))
        assert batched.keys() == real.keys()
        assert (batched - real).total() < 0.16 * tries


def trace(env, seed):
    rng, (seen, _), steps = np.random.default_rng(0), env.reset(seed=seed), []
    for _ in range(60):
        seen, rewards, *_ = env.step(random_actions(seen, rng))
        steps.append((seen["observation"].tolist(), rewards.tolist()))
    return steps


def test_a_seed_gives_the_same_games_whatever_came_before():
    env = make(num_envs=4, opponent="easy")
    assert trace(env, 1) == trace(env, 1) == trace(make(num_envs=4, opponent="easy"), 1) != trace(env, 2)


@pytest.mark.parametrize(("seat", "due"), [(None, {0, 1, 2}), (1, {1})])
def test_the_learner_sits_where_it_is_told_or_anywhere(seat, due):
    env = make(num_envs=40, players=3, seat=seat)
    env.reset(seed=0)
    assert set(env.episodes.seat) == due


@pytest.mark.filterwarnings("error")
def test_gymnasiums_wrappers_work_on_it():
    env = wrappers.RecordEpisodeStatistics(make(num_envs=8, rules={"rounds": 1}), buffer_length=1000)
    env.action_space.seed(0)
    (seen, _), returns, moves = env.reset(seed=0), [], 0
    for _ in range(50):
        moves += seen["action_mask"].any(axis=1).sum()
        seen, rewards, terminated, *_ = env.step(env.action_space.sample(tuple(seen["action_mask"])))
        returns += rewards[terminated].tolist()
    assert list(env.return_queue) == returns
    assert sum(env.length_queue) + env.episode_lengths[~terminated].sum() == moves
    scaled = wrappers.NormalizeObservation(wrappers.FlattenObservation(make(num_envs=8)))
    assert scaled.reset(seed=0)[0].shape == (8, 48 + 29)


def test_a_refused_step_changes_nothing():
    env, untouched, rng = make(num_envs=3), make(num_envs=3), np.random.default_rng(0)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step([0, 0, 0])
    seen, _ = env.reset(seed=1)
    untouched.reset(seed=1)
    for _ in range(10):
        actions = random_actions(seen, rng)
        for wrong in (-1, 29, 2**16 + actions[2], seen["action_mask"][2].argmin()):
            with pytest.raises(IllegalMoveError, match=f"action {wrong} is not legal in game 2"):
                env.step([*actions[:2], wrong])
        for wrong in (actions[:2], actions + 0.5, None, actions[:, None], [1, [2], 3]):
            with pytest.raises(IllegalMoveError, match="3 whole numbers"):
                env.step(wrong)
        seen, *_ = env.step(actions.tolist())
        np.testing.assert_equal(seen, untouched.step(actions)[0])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"opponent": "search:50"}, "search:50 cannot play many games at once"),
        ({"opponent": "clasic"}, "did you mean 'classic'"),
        ({"opponent": "patient:0"}, "from 1 to 400"),
        ({"players": 5}, "2 to 4 players"),
        ({"seat": 2}, "from 0 to 1"),
        ({"num_envs": 0}, "num_envs must be"),
        ({"max_cycles": 2.5}, "max_cycles must be"),
        ({"rules": {"hand": "open"}}, "did you mean 'hands'"),
        ({"rules": {"points": None}}, "needs an end"),
        ({"render_mode": "ansi"}, "draws nothing"),
        ({"vectorization_mode": "sync"}, "call make_vec"),
    ],
)
def test_bad_options_are_refused_with_the_cause(options, cause):
    with pytest.raises(RulesError, match=cause):
        make(**options)


def test_a_bot_sees_and_acts_as_a_learner_does():
    env = pettingzoo.make("aec", ID, players=3).unwrapped
    env.reset(seed=1)
    for _ in range(20):
        state, due = env._game, env.last()[0]
        view, actions = state.view(state.turn), np.flatnonzero(due["action_mask"])
        np.testing.assert_equal(observe(view, state.legal), due)
        assert {move_for(view, action) for action in actions} == set(state.legal)
        env.step(actions[0])
    with pytest.raises(IllegalMoveError, match="from 0 to 28, not -1"):
        move_for(view, -1)
