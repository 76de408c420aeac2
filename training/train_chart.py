"""Trains the network behind the review's chart, on batched games between evenly matched bots."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The matrices are too small to gain from more.

import argparse
import time
from pathlib import Path
from typing import Any

import numpy as np
from optimisers import Examples, Soap, save, untrained

from pizzanight.games.all_or_nothing.ai import chances, judgement
from pizzanight.games.all_or_nothing.ai.batch import Array, Options
from pizzanight.games.all_or_nothing.ai.batch_bots import expert_moves, play_and_watch
from pizzanight.games.all_or_nothing.ai.batch_games import Games
from pizzanight.games.all_or_nothing.ai.clues import CLUES
from pizzanight.games.all_or_nothing.ai.network import Network
from pizzanight.games.all_or_nothing.rules import Rules

CARELESS, CLASSIC, EXPERT, MASTER = range(4)
MOST_SLIPS = 0.7
"""A careless table makes up to this share of its moves at random, and the rest as `classic` does."""
TABLES: list[tuple[int, int, dict[str, Any]]] = [
    (2, 1024, {}),
    (2, 640, {"hands": "open"}),
    (3, 384, {}),
    (3, 128, {"hands": "open"}),
    (4, 384, {}),
    (4, 128, {"hands": "open"}),
    (2, 128, {"rounds": 3}),
    (3, 128, {"rounds": 3}),
    (2, 128, {"scoring": "pizza", "points": 5}),
    (3, 128, {"points": 20}),
]
"""The players, the number of tables, and the rules."""
MOVES_A_STINT = 64
TRACE = 0.85
LAYERS = (128, 48)
RATE = 3e-3


class Hall:
    def __init__(self, players: int, size: int, settings: dict[str, Any], rng: np.random.Generator) -> None:
        self.rng = rng
        self.games = Games.fresh(Rules.read(settings), players, size, rng)
        self.rounds = self.games.rounds_left[0]
        self.plays = np.arange(size) % 4
        self.slips = (self.plays == CARELESS) * rng.uniform(0, MOST_SLIPS, size)
        self.clues = np.zeros((size, players, CLUES), np.float32)
        self.habits = np.zeros((size, chances.HABITS), np.float32)

    def stint(self, network: Network) -> Examples:
        games, steps = self.games, []
        for _ in range(MOVES_A_STINT):
            options, mover = games.options(), games.turn
            inputs = chances.table_features(games, options, self.habits)
            rated, moves = chances.win_chances(network, games, options, inputs), self._moves(options)
            self.habits += chances.habits_shown(games, options, moves)
            over = play_and_watch(games, options, moves, self.clues, self.rng)
            steps.append((inputs, mover, rated, over, games.shares(over)))
            games.start_again(over, self.rng)
            games.rounds_left[over], self.clues[over], self.habits[over] = self.rounds, 0, 0

        players, targets, ahead = games.hands.shape[1], [], steps.pop()[2]
        for _, mover, rated, over, shares in reversed(steps):
            ahead[over] = shares
            targets.append(np.take_along_axis(ahead, (mover[:, None] + np.arange(players)) % players, axis=1))
            ahead = TRACE * ahead + (1 - TRACE) * rated
        outcomes = np.pad(np.concatenate(targets[::-1]), ((0, 0), (0, chances.SEATS - players)))
        return Examples(np.concatenate([step[0] for step in steps]), outcomes, np.zeros_like(outcomes))

    def _moves(self, options: Options) -> Array:
        games, rng = self.games, self.rng
        moves = games.classic(options, rng)
        slips = (rng.random(len(games)) < self.slips) & ~games.winning_moves(options).any(axis=1)
        moves[slips] = (options.legal[slips] + rng.random(options.legal[slips].shape)).argmax(axis=1)
        rows = np.flatnonzero(self.plays == EXPERT)
        moves[rows] = expert_moves(games.pick(rows), options.pick(rows))
        rows = np.flatnonzero(self.plays == MASTER)
        seen = games.pick(rows), options.pick(rows)
        moves[rows] = judgement.pick(*seen, judgement.at_a_glance(*seen, self.clues[rows]))
        return moves


def train(stints: int, seed: int, output: Path) -> None:
    rng = np.random.default_rng(seed)
    halls = [Hall(*table, rng) for table in TABLES]
    sample = chances.table_features(halls[0].games, halls[0].games.options(), halls[0].habits)
    network = untrained((sample.shape[1], *LAYERS, chances.SEATS), rng)
    optimiser = Soap(network)
    for stint in range(1, stints + 1):
        optimiser.study([hall.stint(network) for hall in halls], RATE * (1.005 - stint / stints), rng)
        if stint % 10 == 0 or stint == stints:
            save(network, output / "chart.npz")
            print(f"{stint}/{stints}, {time.process_time():.0f} s.", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stints", type=int, default=80)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=Path(chances.__file__).with_name("weights"))
    train(**vars(parser.parse_args()))
