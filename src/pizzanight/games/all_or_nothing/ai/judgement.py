"""How `master` rates and picks moves, in any number of games at once. All have the same rules and seats."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from pizzanight.games.all_or_nothing.ai.batch import Array, Options
from pizzanight.games.all_or_nothing.ai.batch_games import Games
from pizzanight.games.all_or_nothing.ai.clues import CLUES, SHORT_SIGHTED
from pizzanight.games.all_or_nothing.ai.lookahead import every_deal, look_ahead
from pizzanight.games.all_or_nothing.ai.master_features import master_features
from pizzanight.games.all_or_nothing.ai.network import Network, chance
from pizzanight.games.all_or_nothing.rules import Rules

SOLVED_CARDS, SOLVED_OPEN, SOLVED_HIDDEN = 10, 2, 1
"""A round is searched to its end with so few cards left in all, and in the deck with open or hidden hands."""
LONGEST_ENDING = 24
"""In moves. Swaps could make one go on for ever."""
TRUST_IN_SOLVING, TRUST_IN_A_REPLY = 0.95, 0.6
"""A search's share in a rating. The rest is the network's, which knows where rivals tend to go wrong."""
CAREFUL = -4
"""The clue to a player who is surely not short-sighted."""
CLEARLY_BETTER = 0.015
"""In chance of winning: what waiting must gain over finishing."""


@dataclass(frozen=True)
class Networks:
    rater: Network
    reader: Network


def networks_for(games: Games) -> Networks:
    if games.hands.shape[1] > 2:
        return _networks("more")
    return _networks("two-open" if games.open_hands[0] else "two-hidden")


@cache
def _networks(table: str) -> Networks:
    return Networks(Network.load(f"{table}-rater"), Network.load(f"{table}-reader"))


def pick(games: Games, options: Options, chances: Array) -> Array:
    """The best move in each game, but a finish unless waiting is clearly better."""
    bonus = CLEARLY_BETTER * games.finishes(options) + games.winning_moves(options)
    moves: Array = (chances + bonus).argmax(axis=1)
    return moves


def rate(games: Games, options: Options, clues: Array) -> Array:
    """By game and move: the mover's chance of winning. An illegal move, or a second copy of one, has −∞."""
    chances = at_a_glance(games, options, clues)
    if games.hands.shape[1] > 2:
        return chances

    def mix(rows: Array, searched: Array, trust: Array | float) -> None:
        chances[rows] = trust * np.maximum(searched, 0) + (1 - trust) * chances[rows]

    rivals = clues[np.arange(len(games)), 1 - games.turn]
    choosing = np.isfinite(chances).sum(axis=1) > 1
    small_deck = games.deck_size <= np.where(games.open_hands, SOLVED_OPEN, SOLVED_HIDDEN)
    ending = small_deck & (games.left.sum(axis=1) <= SOLVED_CARDS)
    known = games.open_hands | (games.deck_size == 0)
    if (rows := np.flatnonzero(choosing & ending & known)).size:
        mix(rows, look_ahead(games.pick(rows), LONGEST_ENDING, _between_equals), TRUST_IN_SOLVING)
    if (rows := np.flatnonzero(choosing & ending & ~known)).size:
        deals, odds = every_deal(games.pick(rows), rivals[rows])
        searched = np.maximum(look_ahead(deals, LONGEST_ENDING, _between_equals), 0)
        mix(rows, np.einsum("gd,gdm->gm", odds, searched.reshape(*odds.shape, -1)), TRUST_IN_SOLVING)
    if (rows := np.flatnonzero(choosing & ~ending & games.open_hands)).size:
        trust = TRUST_IN_A_REPLY * chance(-rivals[rows, SHORT_SIGHTED, None])
        mix(rows, look_ahead(games.pick(rows), 1, _between_equals), trust)
    return chances


def at_a_glance(games: Games, options: Options, clues: Array) -> Array:
    """As `rate`, by the network alone."""
    return _by_the_network(games, options, clues, chance)


def _by_the_network(games: Games, options: Options, clues: Array, scale: Callable[[Array], Array]) -> Array:
    """`scale` is applied to the network's log-odds."""

    def rate_moves(games: Games) -> Array:
        seen = master_features(games, options, clues)
        return seen.by_move(scale(networks_for(games).rater.rate(seen)), options)

    return games.rate_with_tips(options, rate_moves)


def _between_equals(games: Games) -> Array:
    """The mover's chance. The network expects to be the better player, in whichever seat it is put."""
    return chance(_best_log_odds(games) - _expected_edge(bool(games.open_hands[0])))


@cache
def _expected_edge(open_hands: bool) -> float:
    rules = Rules(hands="open" if open_hands else "hidden")
    level = Games.fresh(rules, 2, 100, np.random.default_rng(0))
    level.scores[:] = level.goal[0] // 2
    return float(_best_log_odds(level).mean())


def _best_log_odds(games: Games) -> Array:
    options, clues = games.options(), np.zeros((len(games), 2, CLUES), np.float32)
    clues[:, :, SHORT_SIGHTED] = CAREFUL
    best: Array = _by_the_network(games, options, clues, np.asarray).max(axis=1)
    return best
