"""The bots in many games at once, for training and for measuring. `classic` is in `batch.py`."""

from dataclasses import replace

import numpy as np

from pizzanight.games.all_or_nothing.ai import expert, judgement
from pizzanight.games.all_or_nothing.ai.batch import Array, Options, any_in_row
from pizzanight.games.all_or_nothing.ai.batch_games import Games
from pizzanight.games.all_or_nothing.ai.clues import Turns, clues_after, turn_features
from pizzanight.games.all_or_nothing.ai.features import first_of_its_kind
from pizzanight.games.all_or_nothing.ai.network import Network
from pizzanight.games.all_or_nothing.bots import Easy


def random_moves(options: Options, rng: np.random.Generator) -> Array:
    so_far = _without_copies(options).legal.T.copy().cumsum(axis=0, dtype=np.int8)
    passed_over = (rng.random(so_far.shape[1]) * so_far[-1]).astype(np.int8)
    moves: Array = (so_far[:-1] <= passed_over).sum(axis=0)
    return moves


def easy_moves(games: Games, options: Options, rng: np.random.Generator) -> Array:
    looks = rng.random((len(games), 1)) < Easy.looks
    return random_moves(_preferring(options, games.finishes(options) & looks), rng)


def patient_moves(games: Games, options: Options, cards: int, rng: np.random.Generator) -> Array:
    """It waits for a pizza of so many cards. With 1, it is `classic`."""
    too_small = games.carried + games.centre + 1 < cards
    if too_small.any():
        options = _preferring(options, options.legal & ~games.finishes(options) & too_small[:, None])
    return games.classic(_without_copies(options), rng)


def expert_moves(games: Games, options: Options) -> Array:
    moves: Array = (expert.rate(games, options) + 1000 * games.winning_moves(options)).argmax(axis=1)
    return moves


def master_moves(games: Games, options: Options, clues: Array) -> Array:
    return judgement.pick(games, options, judgement.rate(games, options, clues))


def _without_copies(options: Options) -> Options:
    """At a table, two copies of a card are one move, and no likelier to be picked than another."""
    return replace(options, legal=options.legal & first_of_its_kind(options.cards))


def _preferring(options: Options, moves: Array) -> Options:
    """Only these moves, in each game that has any."""
    return replace(options, legal=np.where(any_in_row(moves)[:, None], moves, options.legal))


def play_and_watch(
    games: Games, options: Options, moves: Array, clues: Array, rng: np.random.Generator
) -> Array:
    """As `Games.play_on`, bringing `clues` up to date."""
    completed, void, _ = take_watched_turn(games, options, moves, clues, judgement.networks_for(games).reader)
    return games.end_rounds(completed, completed | void, rng)


def take_watched_turn(
    games: Games, options: Options, moves: Array, clues: Array, reader: Network, moving: Array | bool = True
) -> tuple[Array, Array, Array]:
    """As `Games.take_turn`, bringing `clues` up to date. Also returns what the reader was shown."""
    rows, mover = np.arange(len(games)), games.turn
    turn = turn_features(clues[rows, mover], Turns.about_to_be_taken(games, options, moves))
    after = clues_after(reader, clues[rows, mover], turn)
    completed, void = games.take_turn(options, moves, moving)
    going_on = ~(completed | void) & moving  # No view shows the move that ends a round.
    clues[going_on, mover[going_on]] = after[going_on]
    return completed, void, turn
