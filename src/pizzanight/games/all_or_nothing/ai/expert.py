"""The trained network, as a bot."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from pizzanight.games.all_or_nothing.ai.batch import move_number
from pizzanight.games.all_or_nothing.ai.batch_games import Games
from pizzanight.games.all_or_nothing.ai.features import features
from pizzanight.games.all_or_nothing.ai.network import Network
from pizzanight.games.all_or_nothing.bots import count_after
from pizzanight.games.all_or_nothing.events import Move
from pizzanight.games.all_or_nothing.view import View

_ANY_DEAL = np.random.default_rng(0)
"""Fills in the cards that a view hides. The features never look at them."""


@cache
def network() -> Network:
    return Network.load("expert")


def log_odds(view: View, legal: Sequence[Move]) -> list[float]:
    game = Games.carry_on(view, 1, _ANY_DEAL)
    seen = features(game, game.options())
    by_number = dict(zip(seen.move.tolist(), network().rate(seen).tolist(), strict=True))
    return [by_number[move_number(view, move)] for move in legal]


class Expert:
    def choose(self, view: View, legal: Sequence[Move]) -> Move:
        assert view.seat is not None
        finishes = [move for move in legal if count_after(view.count, move) == view.target]
        goal = view.rules.points
        if finishes and goal and view.scores[view.seat] + view.prizes[view.seat] >= goal:
            return finishes[0]
        return legal[int(np.argmax(log_odds(view, legal)))] if len(legal) > 1 else legal[0]
