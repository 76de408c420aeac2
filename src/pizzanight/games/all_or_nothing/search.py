"""Plain Monte Carlo: deal the unseen cards at random, and play each move out with `classic` in every seat."""

from collections.abc import Sequence
from random import Random

import numpy as np

from pizzanight.games.all_or_nothing.batch import Array, Rounds, move_number
from pizzanight.games.all_or_nothing.events import Move
from pizzanight.games.all_or_nothing.view import View

LONGEST_PLAYOUT = 2000


class Search:
    def __init__(self, playouts: int, rng: Random) -> None:
        self.playouts = playouts
        self.rng = np.random.default_rng(rng.getrandbits(64))

    def choose(self, view: View, legal: Sequence[Move]) -> Move:
        if len(legal) == 1:
            return legal[0]
        # Every move meets the same deals, so that luck cancels out of the comparison.
        deals = Rounds.imagine(view, self.playouts, self.rng)
        rounds = deals.pick(np.tile(np.arange(self.playouts), len(legal)))
        first_moves = np.repeat([move_number(view, move) for move in legal], self.playouts)
        gains = self._play_out(view, rounds, first_moves)
        return legal[int(gains.reshape(len(legal), -1).sum(axis=1).argmax())]

    def _play_out(self, view: View, rounds: Rounds, moves: Array) -> Array:
        """What each round gains on the average opponent."""
        gains, playing = np.zeros(len(rounds)), np.arange(len(rounds))
        options = rounds.options()
        for _ in range(LONGEST_PLAYOUT):
            mover = rounds.turn
            completed, void = rounds.play(options, moves)
            if (ended := completed | void).any():
                done = np.flatnonzero(completed)
                worth = rounds.centre[done] if view.rules.scoring == "centre" else 1
                share = np.where(mover[done] == view.seat, 1, -1 / (len(view.hands) - 1))
                gains[playing[done]] = share * worth * (1 + rounds.coupons[done, mover[done]])
                if ended.all():
                    break
                going_on = np.flatnonzero(~ended)
                rounds, playing = rounds.pick(going_on), playing[going_on]
            options = rounds.options()
            moves = rounds.classic(options, self.rng)
        return gains
