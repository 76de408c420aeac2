"""The games that `master` learns from: against `classic`, against `expert`, and against itself."""

from dataclasses import dataclass

import numpy as np
from optimisers import Examples

from pizzanight.games.all_or_nothing.ai import expert
from pizzanight.games.all_or_nothing.ai.batch import Array
from pizzanight.games.all_or_nothing.ai.batch_bots import take_watched_turn
from pizzanight.games.all_or_nothing.ai.batch_games import Games
from pizzanight.games.all_or_nothing.ai.clues import CLUES, KEPT, log_odds_by_chance
from pizzanight.games.all_or_nothing.ai.features import GROUP, features
from pizzanight.games.all_or_nothing.ai.master_features import master_features
from pizzanight.games.all_or_nothing.ai.network import Network, chance
from pizzanight.games.all_or_nothing.rules import Rules

LEARNER, CLASSIC, EXPERT = range(3)
RIVALS = (0.17, 0.53, 0.3)
"""The shares of tables at which the learner meets each."""
GOALS = (20, 40, 40, 40, 40, 40)
MOVES_A_STINT = 48
TRACE = 0.6
"""λ: how far a move's target follows what really happened, as against the next estimate."""
WAVER, EXPLORE = 0.012, 0.02
"""The size of the noise on every move's log-odds, and the share of moves on which it is 1 instead."""
TURNS_STUDIED = 1 / 4


@dataclass
class Step:
    rows: Array
    seats: Array
    inputs: Array
    best: Array
    chosen: Array
    over: Array
    shares: Array


class Sparring:
    """Many tables of one size, each starting a new game as soon as one ends."""

    def __init__(self, players: int, open_share: float, size: int, rng: np.random.Generator) -> None:
        self.rng = rng
        self.games = Games.fresh(Rules(), players, size, rng)
        self.games.open_hands[:] = rng.random(size) < open_share
        self.games.goal[:] = rng.choice(GOALS, size)
        self.rival = rng.choice(len(RIVALS), size, p=RIVALS)
        own_seat = rng.integers(players, size=(size, 1)) == np.arange(players)
        self.plays = np.where(own_seat, LEARNER, self.rival[:, None])
        self.clues = np.zeros((size, players, CLUES), np.float32)
        self.wins: dict[int, list[float]] = {CLASSIC: [], EXPERT: []}
        self._steps: list[Step] = []
        self._turns: list[tuple[Array, Array, Array]] = []

    def stint(self, rater: Network, reader: Network) -> tuple[Examples, Examples]:
        """Play on for a while. Returns what each network has to learn from it."""
        self._steps += [self._step(rater, reader) for _ in range(MOVES_A_STINT)]
        turns = Examples(*map(np.concatenate, zip(*self._turns, strict=True)))
        self._turns.clear()
        return self._moves_and_outcomes(), turns

    def _moves_and_outcomes(self) -> Examples:
        ahead = np.full(self.plays.shape, np.nan, np.float32)
        inputs, targets = [], []
        for step in reversed(self._steps):
            ahead[step.over] = step.shares
            target = ahead[step.rows, step.seats]
            known = ~np.isnan(target)
            inputs.append(step.inputs[known])
            targets.append(target[known])
            ahead[step.rows, step.seats] = step.best + TRACE * np.where(known, target - step.chosen, 0)
        self._steps.clear()
        outcomes = np.concatenate(targets)
        return Examples(np.concatenate(inputs), outcomes, np.zeros_like(outcomes))

    def _step(self, rater: Network, reader: Network) -> Step:
        games, rng, everywhere = self.games, self.rng, np.arange(len(self.games))
        options, mover = games.options(), games.turn
        moves = games.classic(options, rng)
        rows = np.flatnonzero(self.plays[everywhere, mover] == EXPERT)
        seen = features(games.pick(rows), options.pick(rows))
        moves[rows] = seen.by_move(expert.network().rate(seen), options).argmax(axis=1)

        rows = np.flatnonzero(self.plays[everywhere, mover] == LEARNER)
        seen = master_features(games.pick(rows), options.pick(rows), self.clues[rows])
        ratings = seen.by_move(rater.rate(seen), options)
        noise = rng.gumbel(size=ratings.shape) * np.where(rng.random((len(rows), 1)) < EXPLORE, 1, WAVER)
        moves[rows] = chosen = (ratings + noise).argmax(axis=1)
        inputs = np.concatenate([seen.positions, seen.moves[seen.move == chosen[seen.game]]], axis=1)

        clues = self.clues[everywhere, mover]
        completed, void, turn = take_watched_turn(games, options, moves, self.clues, reader)
        ended = completed | void
        over = games.end_rounds(completed, ended, rng)
        self._study(np.flatnonzero(~ended & (rng.random(len(games)) < TURNS_STUDIED)), mover, clues, turn)

        shares = games.shares(over)
        self._start_again(over, shares)
        best, played = ratings.max(axis=1), ratings[np.arange(len(rows)), chosen]
        return Step(rows, mover[rows], inputs, chance(best), chance(played), over, shares)

    def _study(self, rows: Array, mover: Array, clues: Array, turn: Array) -> None:
        """Set what a turn showed beside the truth, for the player who comes next."""
        games, seat = self.games, mover[rows]
        hand, own = games.hands[rows, seat], games.hands[rows, games.turn[rows]]
        unseen = games.left[rows].astype(np.float32) @ GROUP - GROUP[own].sum(axis=1)
        by_chance = np.pad(log_odds_by_chance(unseen, (hand > 0).sum(axis=1)), ((0, 0), (0, 1)))
        truth = np.column_stack([GROUP[hand].max(axis=1), self.plays[rows, seat] == CLASSIC])
        self._turns.append((turn[rows], truth, KEPT * clues[rows] + by_chance))

    def _start_again(self, over: Array, shares: Array) -> None:
        games = self.games
        for row, won in zip(over, (shares * (self.plays[over] == LEARNER)).sum(axis=1), strict=True):
            if self.rival[row] != LEARNER and games.goal[row] == Rules().points:
                self.wins[self.rival[row]].append(won)
        games.start_again(over, self.rng)
        self.clues[over] = 0
