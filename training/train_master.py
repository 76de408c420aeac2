"""Trains the networks of All or Nothing's `master`, by temporal-difference learning in batched games.

Each kind of table has a pair: the rater, which starts as a wider copy of `expert`, and the reader of clues.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The matrices are too small to gain from more.

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from optimisers import Soap, save, untrained
from sparring import CLASSIC, EXPERT, Sparring

from pizzanight.games.all_or_nothing.ai import expert
from pizzanight.games.all_or_nothing.ai.clues import CLUES, Turns, turn_features
from pizzanight.games.all_or_nothing.ai.features import features
from pizzanight.games.all_or_nothing.ai.master_features import master_features
from pizzanight.games.all_or_nothing.ai.network import Network


@dataclass
class Course:
    stints: int
    tables: dict[int, int]
    """How many, by the number of players."""
    open_share: float


COURSES = {
    "two-hidden": Course(1300, {2: 3072}, open_share=0),
    "two-open": Course(600, {2: 3072}, open_share=1),
    "more": Course(250, {3: 2048, 4: 1536}, open_share=0.3),
}
RATER_LAYERS, READER_LAYERS = (256, 96), (96, 48)
RATER_RATE, READER_RATE = 1.5e-3, 3e-3


def first_networks(sample: Sparring, rng: np.random.Generator) -> tuple[Network, Network]:
    games, start = sample.games, expert.network()
    options = games.options()
    old, new = features(games, options), master_features(games, options, sample.clues)
    old_split, split = old.positions.shape[1], new.positions.shape[1]
    rater = untrained((split + new.moves.shape[1], *RATER_LAYERS, 1), rng)
    first, second = start.second.shape
    rater.first[:, :first], rater.second[:, :second], rater.last[:] = 0, 0, 0
    rater.first[np.r_[:old_split, split : split + old.moves.shape[1]], :first] = start.first
    rater.first_bias[:first], rater.second[:first, :second] = start.first_bias, start.second
    rater.second_bias[:second], rater.last[:second] = start.second_bias, start.last
    rater.last_bias[:] = start.last_bias

    turn = turn_features(
        sample.clues[:, 0], Turns.about_to_be_taken(games, options, games.classic(options, rng))
    )
    reader = untrained((turn.shape[1], *READER_LAYERS, CLUES), rng)
    reader.last[:] = 0
    return rater, reader


def train(name: str, seed: int, length: float, output: Path) -> None:
    course, rng = COURSES[name], np.random.default_rng(seed)
    stints = max(1, round(length * course.stints))
    halls = {
        players: Sparring(players, course.open_share, size, rng) for players, size in course.tables.items()
    }
    rater, reader = first_networks(next(iter(halls.values())), rng)
    optimisers = {RATER_RATE: Soap(rater), READER_RATE: Soap(reader)}
    for stint in range(1, stints + 1):
        played = zip(*(hall.stint(rater, reader) for hall in halls.values()), strict=True)
        for (rate, optimiser), examples in zip(optimisers.items(), played, strict=True):
            optimiser.study(examples, rate * (0.005 + (1 - stint / stints) ** 1.5), rng)
        if stint % 50 == 0 or stint == stints:
            save(rater, output / f"{name}-rater.npz")
            save(reader, output / f"{name}-reader.npz")
            print(
                f"{name} {stint}/{stints}, {time.process_time():.0f} s.",
                *map(progress, halls.items()),
                flush=True,
            )


def progress(hall: tuple[int, Sparring]) -> str:
    players, sparring = hall
    classic, strong = (np.mean(sparring.wins[rival] or 0) for rival in (CLASSIC, EXPERT))
    sparring.wins = {CLASSIC: [], EXPERT: []}
    return f"While exploring, at {players}: {classic:.1%} against classic, {strong:.1%} against expert."


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--course", choices=COURSES, action="append", help="all of them, unless given")
    parser.add_argument("--length", type=float, default=1, help="as a share of the usual")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=Path(expert.__file__).with_name("weights"))
    asked = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        work = partial(train, seed=asked.seed, length=asked.length, output=asked.output)
        list(pool.map(work, asked.course or COURSES))
