"""Trains All or Nothing's `expert` from nothing, by temporal-difference learning in batched games.

The network learns each move's chance of winning the game. It plays itself and `classic`, at tables of
two to four, with hidden and open hands, and is never told which of them it faces.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The matrices are too small to gain from more.

import argparse
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from optimisers import Adam, untrained

from pizzanight.games.all_or_nothing.ai import expert
from pizzanight.games.all_or_nothing.ai.batch import Array
from pizzanight.games.all_or_nothing.ai.batch_games import Games
from pizzanight.games.all_or_nothing.ai.features import features
from pizzanight.games.all_or_nothing.ai.network import Network, chance
from pizzanight.games.all_or_nothing.rules import Rules

TABLES = {2: 1536, 3: 192, 4: 768}
OPEN_HANDS = {2: 0.5, 3: 0.3, 4: 0.12}
AGAINST_CLASSIC = 0.8
"""The share of tables with one learner. At the others every seat learns."""
MOVES_A_LESSON = 48
LAYERS = (192, 64)
TRACE = 0.6
"""λ: how far a move's target follows what really happened, as against the next estimate."""
EXPLORE = 0.06
BATCH = 512
FIRST_RATE, LAST_RATE = 1.5e-3, 2e-5


@dataclass
class Step:
    rows: Array
    seats: Array
    inputs: Array
    best: Array
    greedy: Array
    over: Array
    shares: Array


class Hall:
    """Many tables of one size, each starting a new game as soon as one ends."""

    def __init__(self, players: int, rng: np.random.Generator) -> None:
        size = TABLES[players]
        self.rng = rng
        self.games = Games.fresh(Rules(), players, size, rng)
        self.games.open_hands[:] = rng.random(size) < OPEN_HANDS[players]
        self.games.goal[:] = rng.choice([20, 40, 40, 40, 40, 40], size)
        self.alone = rng.random(size) < AGAINST_CLASSIC
        self.learns = ~self.alone[:, None] | (rng.integers(players, size=(size, 1)) == np.arange(players))
        self.wins: dict[bool, list[float]] = {False: [], True: []}

    def lesson(self, network: Network, explore: float) -> tuple[Array, Array]:
        """Play on for a while. Returns each learner's moves, and the chances that they turned out to have."""
        steps = [self._step(network, explore) for _ in range(MOVES_A_LESSON)]
        ahead = np.full(self.learns.shape, np.nan, np.float32)
        inputs, targets = [], []
        for step in reversed(steps):
            ahead[step.over] = step.shares
            target = ahead[step.rows, step.seats]
            known = ~np.isnan(target)
            inputs.append(step.inputs[known])
            targets.append(target[known])
            traced = TRACE * target + (1 - TRACE) * step.best
            ahead[step.rows, step.seats] = np.where(known & step.greedy, traced, step.best)
        return np.concatenate(inputs), np.concatenate(targets)

    def _step(self, network: Network, explore: float) -> Step:
        games, rng = self.games, self.rng
        options = games.options()
        moves = games.classic(options, rng)
        rows = np.flatnonzero(self.learns[np.arange(len(games)), games.turn])
        seats = games.turn[rows]
        seen = features(games.pick(rows), options.pick(rows))
        ratings = seen.by_move(network.rate(seen), options)
        noise = rng.gumbel(size=ratings.shape) * (rng.random((len(rows), 1)) < explore)
        moves[rows] = chosen = (ratings + noise).argmax(axis=1)
        inputs = np.concatenate([seen.positions, seen.moves[seen.move == chosen[seen.game]]], axis=1)
        over = games.play_on(options, moves, rng)
        shares = games.shares(over)
        self._start_again(over, shares)
        greedy = chosen == ratings.argmax(axis=1)
        return Step(rows, seats, inputs, chance(ratings.max(axis=1)), greedy, over, shares)

    def _start_again(self, over: Array, shares: Array) -> None:
        for row, won in zip(over, (shares * self.learns[over]).sum(axis=1), strict=True):
            if self.alone[row] and self.games.goal[row] == Rules().points:
                self.wins[bool(self.games.open_hands[row])].append(won)
        self.games.start_again(over, self.rng)


def train(lessons: int, seed: int, output: Path) -> None:
    rng = np.random.default_rng(seed)
    sample = Games.fresh(Rules(), 2, 1, rng)
    seen = features(sample, sample.options())
    network = untrained((seen.positions.shape[1] + seen.moves.shape[1], *LAYERS, 1), rng)
    halls, adam = {players: Hall(players, rng) for players in TABLES}, Adam(network)
    for lesson in range(1, lessons + 1):
        to_go = 1 - lesson / lessons
        rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * to_go**2
        played = [hall.lesson(network, EXPLORE * (0.5 + to_go)) for hall in halls.values()]
        inputs, targets = (np.concatenate(part) for part in zip(*played, strict=True))
        for batch in np.array_split(rng.permutation(len(targets)), len(targets) // BATCH):
            adam.learn(inputs[batch], targets[batch], rate)
        if lesson % 50 == 0 or lesson == lessons:
            np.savez(output, **vars(network))
            print(f"{lesson}/{lessons}, {time.process_time():.0f} s. Beats classic, while exploring:", end="")
            for players, hall in halls.items():
                for face_up, wins in hall.wins.items():
                    print(f"  {players} {'open' if face_up else 'hidden'} {np.mean(wins or 0):.1%}", end="")
                    wins.clear()
            print(flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lessons", type=int, default=1600)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=Path(expert.__file__).parent / "weights/expert.npz")
    train(**vars(parser.parse_args()))
