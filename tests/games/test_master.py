"""All or Nothing's `master`: what it may know, how it looks ahead, and when it waits."""

from collections import Counter, deque
from itertools import islice, permutations
from random import Random

import numpy as np
import pytest

from pizzanight.games import GAMES
from pizzanight.games.all_or_nothing.ai import judgement
from pizzanight.games.all_or_nothing.ai.batch import move_number
from pizzanight.games.all_or_nothing.ai.batch_bots import expert_moves, master_moves, play_and_watch
from pizzanight.games.all_or_nothing.ai.batch_games import Games
from pizzanight.games.all_or_nothing.ai.clues import CLUES, SHORT_SIGHTED
from pizzanight.games.all_or_nothing.ai.lookahead import look_ahead
from pizzanight.games.all_or_nothing.ai.master import Master
from pizzanight.games.all_or_nothing.bots import count_after
from tests.support.bot_games import HOUSE_RULES, positions, wins

GAME = GAMES["all-or-nothing"]
NOISE = np.random.default_rng(0)


def endings(settings, deck, count):
    """Positions with a choice, late in long rounds."""
    found = (
        state.copy()
        for seed in range(100)
        for state in positions(["patient:60", "patient:60"], {**settings, "points": 20}, seed)
        if len(state.legal) > 1 and len(state.deck) == deck
    )
    return list(islice(found, 0, 5 * count, 5))


@pytest.mark.parametrize("players", [2, 3])
def test_its_ratings_do_not_depend_on_the_cards_that_it_cannot_see(players):
    early = [state.copy() for state in islice(positions(["classic"] * players, {}, 1), 0, 24, 4)]
    for state in early + (endings({}, 1, 4) if players == 2 else []):
        guesses = Games.carry_on(state.view(state.turn), 6, np.random.default_rng(1))
        assert (guesses.hands != guesses.hands[0]).any()
        alone = [guesses.pick(np.array([row])) for row in range(6)]
        clues = np.zeros((1, players, CLUES), np.float32)
        first, *others = (judgement.rate(game, game.options(), clues).tolist() for game in alone)
        assert others == [first] * 5


def best_chance(state, seat, depth):
    """By the real rules, over every order of the deck. An undecided game counts a half."""
    if state.turn is None or not depth:
        return float(state.winners == [seat]) if state.over else 0.5
    best = max if state.turn == seat else min
    return best(chance_after(state, move, seat, depth) for move in state.legal)


def chance_after(state, move, seat, depth):
    chances = []
    for order in permutations(state.deck):
        after = state.copy()
        after.deck = deque(order)
        after.play(move)
        chances.append(best_chance(after, seat, depth - 1))
    return sum(chances) / len(chances)


@pytest.mark.parametrize(
    ("hand_size", "deck", "depth", "tip"), [(3, 0, 12, 0), (2, 1, 8, 0), (2, 2, 5, 0), (2, 1, 8, 3)]
)
def test_looking_ahead_solves_an_ending_as_a_search_through_the_rules_does(hand_size, deck, depth, tip):
    answers = Counter()
    for state in endings({"hands": "open", "hand_size": hand_size, "tip": tip}, deck, 12):
        view = state.view(state.turn)
        games = Games.carry_on(view, 1, NOISE)
        [found] = look_ahead(games, depth, lambda games: np.full(len(games), 0.5))
        due = [chance_after(state, move, state.turn, depth) for move in state.legal]
        assert [found[move_number(view, move)] for move in state.legal] == pytest.approx(due)
        answers.update(due)
    assert len(answers) >= 3


@pytest.mark.parametrize("hands", ["hidden", "open"])
def test_in_a_batch_it_and_the_expert_make_the_moves_that_they_make_at_a_table(hands):
    """The benchmark and the training play in batches."""
    rng, state = Random(3), GAME.start(2, GAME.rules.read({"hands": hands, "rounds": 1}))
    master, expert, clues = Master(), GAME.level("expert").make(rng), np.zeros((1, 2, CLUES), np.float32)
    state.play(state.chance(rng))
    while not state.over:
        view = state.view(state.turn)
        games = Games.carry_on(view, 1, NOISE)
        options = games.options()
        moves = master_moves(games, options, clues) if state.turn == 0 else expert_moves(games, options)
        move = (master, expert)[state.turn].choose(view, state.legal)
        assert move_number(view, move) == moves[0]
        if state.turn == 0:
            assert master._clues == pytest.approx(clues[0], abs=1e-4)
        play_and_watch(games, options, moves, clues, NOISE)
        state.play(move)
    assert len(state.centre) > 8


def test_it_works_out_who_plays_as_classic_does():
    def verdict(rival, seed):
        master = Master()
        for state in positions(["classic", rival], {"rounds": 3}, seed):
            if state.turn == 0:
                master.choose(state.view(0), state.legal)
        return master._clues[1, SHORT_SIGHTED]

    assert np.mean([verdict("classic", seed) for seed in range(4)]) > 1
    assert np.mean([verdict("expert", seed) for seed in range(4)]) < -1


def test_it_waits_only_where_that_is_clearly_better():
    waits = finishes = 0
    for seed in range(6):
        for state in positions(["patient:12", "classic"], {"hands": "open", "rounds": 3}, seed):
            ends = [count_after(state.count, move) == state.target for move in state.legal]
            if any(ends) and not all(ends):
                move, chances = Master().weigh(state.view(state.turn), state.legal)
                gain = max(chances) - chances[ends.index(True)]
                waited = not ends[state.legal.index(move)]
                assert waited == (gain > judgement.CLEARLY_BETTER)
                waits, finishes = waits + waited, finishes + (not waited)
    assert waits
    assert finishes


@pytest.mark.parametrize("settings", HOUSE_RULES)
def test_under_house_rules_it_plays_legally_and_beats_random(settings):
    assert wins(["master", "random"], settings, 24) >= 18  # By luck alone, about once in a hundred.


def test_it_beats_classic_at_a_full_table():
    assert wins(["master", "classic", "classic", "classic"], {}, 60) >= 23  # By luck, twice in a hundred.
