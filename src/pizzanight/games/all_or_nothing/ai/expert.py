"""The trained network, as a bot."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from pizzanight.games.all_or_nothing.ai.batch import Array, Options, move_number
from pizzanight.games.all_or_nothing.ai.batch_games import Games
from pizzanight.games.all_or_nothing.ai.features import features
from pizzanight.games.all_or_nothing.ai.network import Network
from pizzanight.games.all_or_nothing.bots import winning_moves
from pizzanight.games.all_or_nothing.events import Move
from pizzanight.games.all_or_nothing.view import View

_ANY_DEAL = np.random.default_rng(0)
"""Fills in the cards that a view hides. The features never look at them."""


@cache
def network() -> Network:
    return Network.load("expert")


def rate(games: Games, options: Options) -> Array:
    """By game and move: the log-odds of winning. An illegal move, or a second copy of one, has −∞."""

    def by_the_network(games: Games) -> Array:
        seen = features(games, options)
        return seen.by_move(network().rate(seen), options)

    return games.rate_with_tips(options, by_the_network)


class Expert:
    def choose(self, view: View, legal: Sequence[Move]) -> Move:
        if wins := winning_moves(view, legal):
            return wins[0]
        if len(legal) == 1:
            return legal[0]
        game = Games.carry_on(view, 1, _ANY_DEAL)
        log_odds = rate(game, game.options())[0]
        return max(legal, key=lambda move: log_odds[move_number(view, move)])
