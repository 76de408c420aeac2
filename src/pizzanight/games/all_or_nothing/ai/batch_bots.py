"""`expert` and `master` in many games at once, for training and for measuring. `classic` is in `batch.py`."""

import numpy as np

from pizzanight.games.all_or_nothing.ai import expert, judgement
from pizzanight.games.all_or_nothing.ai.batch import Array, Options
from pizzanight.games.all_or_nothing.ai.batch_games import Games
from pizzanight.games.all_or_nothing.ai.clues import Turns, clues_after, turn_features


def expert_moves(games: Games, options: Options) -> Array:
    moves: Array = (expert.rate(games, options) + 1000 * games.winning_moves(options)).argmax(axis=1)
    return moves


def master_moves(games: Games, options: Options, clues: Array) -> Array:
    return judgement.pick(games, options, judgement.rate(games, options, clues))


def play_and_watch(
    games: Games, options: Options, moves: Array, clues: Array, rng: np.random.Generator
) -> Array:
    """As `Games.play_on`, bringing `clues` up to date. No view shows the move that ends a round."""
    rows, mover = np.arange(len(games)), games.turn
    turn = turn_features(clues[rows, mover], Turns.about_to_be_taken(games, options, moves))
    after = clues_after(judgement.networks_for(games).reader, clues[rows, mover], turn)
    completed, void = games.take_turn(options, moves)
    going_on = ~(completed | void)
    clues[going_on, mover[going_on]] = after[going_on]
    return games.end_rounds(completed, ~going_on, rng)
