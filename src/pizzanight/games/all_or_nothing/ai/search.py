"""Plain Monte Carlo: deal the unseen cards at random, and play each move out with `classic` in every seat."""

from collections.abc import Sequence
from random import Random

import numpy as np

from pizzanight.games.all_or_nothing.ai.batch import Array, Rounds, move_number
from pizzanight.games.all_or_nothing.bots import count_after
from pizzanight.games.all_or_nothing.events import Move
from pizzanight.games.all_or_nothing.view import View

LONGEST_PLAYOUT = 2000
DECIDED = 1.5
"""A won game counts as a lead of this many times the goal. Points beyond that are worth nothing."""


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
        scores = self._play_out(view, rounds, first_moves)
        waits = np.array([count_after(view.count, move) != view.target for move in legal])
        if not waits.all():  # `classic` never waits, so only this move can earn a tip.
            scores[:, view.seat] += np.repeat(waits * view.rules.tip, self.playouts)
        standings = _standings(view, scores)
        return legal[int(standings.reshape(len(legal), -1).sum(axis=1).argmax())]

    def _play_out(self, view: View, rounds: Rounds, moves: Array) -> Array:
        """By round and seat: the scores at its end."""
        scores, playing = np.tile(view.scores, (len(rounds), 1)), np.arange(len(rounds))
        worth = np.array(
            [view.rules.worth(view.carried + cards) for cards in range(len(view.rules.cards()) + 1)]
        )
        options = rounds.options()
        for _ in range(LONGEST_PLAYOUT):
            mover = rounds.turn
            completed, void = rounds.play(options, moves)
            if (ended := completed | void).any():
                done = np.flatnonzero(completed)
                points = worth[rounds.centre[done]] * (1 + rounds.coupons[done, mover[done]])
                scores[playing[done], mover[done]] += points
                if ended.all():
                    break
                going_on = np.flatnonzero(~ended)
                rounds, playing = rounds.pick(going_on), playing[going_on]
            options = rounds.options()
            moves = rounds.classic(options, self.rng)
        return scores


def _standings(view: View, scores: Array) -> Array:
    """The lead over the average opponent, unless the round decides the game."""
    assert view.seat is not None
    own, others = scores[:, view.seat], np.delete(scores, view.seat, axis=1)
    lead: Array = own - others.mean(axis=1)
    if goal := view.rules.points:
        lead = np.where(
            own >= goal, DECIDED * goal, np.where(others.max(axis=1) >= goal, -DECIDED * goal, lead)
        )
    return lead
