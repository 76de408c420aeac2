"""Looks ahead through every move and every draw, for two players whose hands are known."""

from collections.abc import Callable
from itertools import combinations

import numpy as np

from pizzanight.games.all_or_nothing.ai.batch import KINDS, Array, tallies
from pizzanight.games.all_or_nothing.ai.batch_games import Games
from pizzanight.games.all_or_nothing.ai.clues import GROUPS
from pizzanight.games.all_or_nothing.ai.features import GROUP, first_of_its_kind

Judge = Callable[[Games], Array]
"""The mover's chance of winning each game."""

DEALS = 6
_KEYS = np.random.default_rng(0).integers(1 << 62, size=(4, len(KINDS)))
"""Summed, they tell positions apart."""


def look_ahead(games: Games, depth: int, judge: Judge) -> Array:
    """By game and move: the mover's chance, if both play their best for `depth` moves or to the round's end.

    An illegal move, or a second copy of one, has −∞.
    """
    return _by_move(games, np.arange(len(games)), depth, judge)


def _by_move(games: Games, roots: Array, depth: int, judge: Judge) -> Array:
    """`roots` says which of the first games each one grew from."""
    options = games.options()
    game, move = np.nonzero(options.legal & first_of_its_kind(options.cards))
    deck = games.left - tallies(games.hands.reshape(len(games), -1))
    deck[:, 0] = games.deck_size == 0
    branch, drawn = np.nonzero(deck[game])
    parent = game[branch]
    odds = deck[parent, drawn] / np.maximum(games.deck_size[parent], 1)

    after = games.pick(parent)
    after.deck[np.arange(len(after)), after.top] = drawn
    completed, void = after.take_turn(options.pick(parent), move[branch])
    first_seats = _first_seats_chances(after, completed, void, roots[parent], depth - 1, judge)
    chances = np.where(games.turn[parent] == 0, first_seats, 1 - first_seats)
    table = np.full(options.legal.shape, -np.inf)
    table[game, move] = np.bincount(branch, odds * chances)
    return table


def _first_seats_chances(
    games: Games, completed: Array, void: Array, roots: Array, depth: int, judge: Judge
) -> Array:
    ended = completed | void
    keys = _keys(games, completed, ended, roots)
    _, different, same_as = np.unique(keys, return_index=True, return_inverse=True)
    chances = np.zeros(len(games))
    if (rows := different[ended[different]]).size:
        chances[rows] = _after_the_round(games.pick(rows), completed[rows], judge)
    if (rows := different[~ended[different]]).size:
        later = games.pick(rows)
        movers = _by_move(later, roots[rows], depth, judge).max(axis=1) if depth else judge(later)
        chances[rows] = np.where(later.turn == 0, movers, 1 - movers)
    spread: Array = chances[different[same_as]]
    return spread


def _after_the_round(games: Games, completed: Array, judge: Judge) -> Array:
    """The first seat's chance. Hands with gaps in them are filled several times, to even out the luck."""
    deals = np.where(games.hands.all(axis=(1, 2)), 1, DEALS)
    game = np.repeat(np.arange(len(games)), deals)
    dealt, chances = games.pick(game), np.zeros(len(game))
    over = dealt.end_rounds(completed[game], np.ones(len(game), bool), np.random.default_rng(0))
    chances[over] = dealt.shares(over)[:, 0]
    if (rows := np.delete(np.arange(len(game)), over)).size:
        movers = judge(dealt.pick(rows))
        # A judge is partial to the mover, so a finish is judged on the rival's turn, as every other move is.
        opens_again = completed[game] & (dealt.turn != games.turn[game]) & (dealt.centre == 0)
        if (again := (opens_again & (deals[game] == 1))[rows]).any():
            movers[again] = look_ahead(dealt.pick(rows[again]), 1, judge).max(axis=1)
        chances[rows] = np.where(dealt.turn[rows] == 0, movers, 1 - movers)
    means: Array = np.bincount(game, chances) / deals
    return means


def _keys(games: Games, completed: Array, ended: Array, roots: Array) -> Array:
    """Rounds that outlast the deck and end with the same score count as one, whichever cards are kept."""
    finisher = 1 - games.turn
    points = completed * games.worth(games.centre)[np.arange(len(games)), finisher]
    facts = np.column_stack([games.turn, games.count, games.target, games.coupons])
    cards = _KEYS[0].take(games.hands[:, 0]).sum(axis=1) + _KEYS[1].take(games.hands[:, 1]).sum(axis=1)
    whole = cards + games.left @ _KEYS[2] + facts @ _KEYS[3, : facts.shape[1]]
    by_score = points * _KEYS[3, -2 - finisher]
    # Within a round, only tips change the scores.
    before = roots * _KEYS[3, -1] + (games.scores * (games.tip[:, None] > 0)) @ _KEYS[3, -5:-3]
    # The cards of a void round matter if they are carried over.
    settled = ended & (games.deck_size == 0) & (completed | ~games.carries_over)
    keys: Array = np.where(settled, by_score, whole) + before
    return keys


def every_deal(games: Games, clues: Array) -> tuple[Games, Array]:
    """Each way to share the hidden cards between the rival and the deck, which is of one size in all games.

    Returns them game after game, and how likely each is, by game and way. `clues` are the rival's.
    """
    size, rival = len(games), 1 - games.turn
    held = games.hands.shape[2]
    unseen = games.left - tallies(games.hand())
    unseen[:, 0] = 0
    cards = np.repeat(np.tile(np.arange(len(KINDS)), size), unseen.ravel()).reshape(size, -1)
    hands = cards[:, list(combinations(range(cards.shape[1]), held))]
    odds = np.exp((GROUP[hands].max(axis=2) * clues[:, None, :GROUPS]).sum(axis=2))
    deals = games.pick(np.repeat(np.arange(size), hands.shape[1]))
    deals.hands[np.arange(len(deals)), np.repeat(rival, hands.shape[1])] = hands.reshape(-1, held)
    return deals, odds / odds.sum(axis=1, keepdims=True)
