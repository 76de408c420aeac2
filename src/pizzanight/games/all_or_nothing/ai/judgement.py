"""How `master` rates and picks moves, in any number of games at once. All have the same rules and seats."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from pizzanight.games.all_or_nothing.ai.batch import Array, Options
from pizzanight.games.all_or_nothing.ai.batch_games import Games
from pizzanight.games.all_or_nothing.ai.clues import GROUPS, SHORT_SIGHTED
from pizzanight.games.all_or_nothing.ai.lookahead import every_deal, look_ahead
from pizzanight.games.all_or_nothing.ai.master_features import master_features
from pizzanight.games.all_or_nothing.ai.network import Network, chance

SOLVED_CARDS, SOLVED_OPEN, SOLVED_HIDDEN = 10, 2, 1
"""A round is searched to its end with so few cards left in all, and in the deck with open or hidden hands."""
LONGEST_ENDING = 24
"""In moves. Swaps could make one go on for ever."""
TRUST_IN_SOLVING = 0.95
"""The rest is the network's, which knows where a rival tends to go wrong."""
TRUST_IN_A_REPLY = 0.6
CLEARLY_BETTER = 0.015
"""In chance of winning: what waiting must gain over finishing."""


@dataclass(frozen=True)
class Networks:
    rater: Network
    reader: Network


def networks_for(games: Games) -> Networks:
    return _networks(
        "more" if games.hands.shape[1] > 2 else "two-open" if games.open_hands[0] else "two-hidden"
    )


@cache
def _networks(table: str) -> Networks:
    return Networks(Network.load(f"{table}-rater"), Network.load(f"{table}-reader"))


def rate(games: Games, options: Options, clues: Array) -> Array:
    """By game and move: the mover's chance of winning. An illegal move, or a second copy of one, has −∞."""
    chances = at_a_glance(games, options, clues)
    if games.hands.shape[1] > 2:
        return chances

    def judge(later: Games, roots: Array) -> Array:
        known = clues[roots] * (np.arange(clues.shape[2]) >= GROUPS)
        known[:, :, SHORT_SIGHTED] = CAREFUL
        best: Array = at_a_glance(later, later.options(), known).max(axis=1)
        return best

    def mix(rows: Array, searched: Array, trust: Array | float) -> None:
        chances[rows] = trust * np.maximum(searched, 0) + (1 - trust) * chances[rows]

    cards, rivals = games.left.sum(axis=1), clues[np.arange(len(games)), 1 - games.turn]
    choosing = np.isfinite(chances).sum(axis=1) > 1
    ending = (cards <= SOLVED_CARDS) & (
        games.deck_size <= np.where(games.open_hands, SOLVED_OPEN, SOLVED_HIDDEN)
    )
    known = games.open_hands | (games.deck_size == 0)
    if (rows := np.flatnonzero(choosing & ending & known)).size:
        mix(rows, look_ahead(games.pick(rows), rows, LONGEST_ENDING, judge), TRUST_IN_SOLVING)
    for deck_size in set(games.deck_size[guessing := choosing & ending & ~known].tolist()):
        rows = np.flatnonzero(guessing & (games.deck_size == deck_size))
        deals, odds = every_deal(games.pick(rows), rivals[rows])
        searched = np.maximum(look_ahead(deals, rows.repeat(odds.shape[1]), LONGEST_ENDING, judge), 0)
        mix(rows, np.einsum("gd,gdm->gm", odds, searched.reshape(*odds.shape, -1)), TRUST_IN_SOLVING)
    if TRUST_IN_A_REPLY and (rows := np.flatnonzero(choosing & ~ending & games.open_hands)).size:
        trust = TRUST_IN_A_REPLY * chance(-rivals[rows, SHORT_SIGHTED, None])
        mix(rows, look_ahead(games.pick(rows), rows, REPLY_DEPTH, judge), trust)
    return chances


CAREFUL = -4
REPLY_DEPTH = 1


def at_a_glance(games: Games, options: Options, clues: Array) -> Array:
    seen = master_features(games, options, clues)
    return seen.by_move(chance(networks_for(games).rater.rate(seen)), options)


def pick(games: Games, options: Options, chances: Array) -> Array:
    """The best move in each game, but a finish unless waiting is clearly better."""
    bonus = CLEARLY_BETTER * games.finishes(options) + games.winning_moves(options)
    moves: Array = (chances + bonus).argmax(axis=1)
    return moves
