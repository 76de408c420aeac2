"""Looks ahead through every move and every draw, for two players whose hands are known."""

from collections.abc import Callable
from itertools import combinations

import numpy as np

from pizzanight.games.all_or_nothing.ai.batch import KINDS, Array
from pizzanight.games.all_or_nothing.ai.batch_games import Games
from pizzanight.games.all_or_nothing.ai.clues import GROUPS
from pizzanight.games.all_or_nothing.ai.features import GROUP, first_of_its_kind

Judge = Callable[[Games, Array], Array]
"""The mover's chance of winning each game, given the root that each one grew from."""

_KEYS = np.random.default_rng(0).integers(1 << 62, size=(4, len(KINDS)))
"""Summed, they tell positions apart."""


def look_ahead(games: Games, roots: Array, depth: int, judge: Judge) -> Array:
    """By game and move: the mover's chance, if both play their best for `depth` moves or to the round's end.

    An illegal move, or a second copy of one, has −∞.
    """
    options = games.options()
    game, move = np.nonzero(options.legal & first_of_its_kind(options.cards))
    deck = games.left - _tallies(games.hands.reshape(len(games), -1))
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
    _, different, same_as = np.unique(_keys(games, completed, ended, roots), True, True)
    games, completed, ended, roots = (
        games.pick(different),
        completed[different],
        ended[different],
        roots[different],
    )
    chances, over = np.zeros(len(games)), games.end_rounds(completed, ended, np.random.default_rng(0))
    deeper = ~ended & (depth > 0)
    judged = ~deeper
    judged[over] = False
    if deeper.any():
        chances[deeper] = look_ahead(games.pick(deeper), roots[deeper], depth, judge).max(axis=1)
    if judged.any():
        chances[judged] = judge(games.pick(judged), roots[judged])
    chances = np.where(games.turn == 0, chances, 1 - chances)
    chances[over] = games.shares(over)[:, 0]
    spread: Array = chances[same_as]
    return spread


def _keys(games: Games, completed: Array, ended: Array, roots: Array) -> Array:
    """Rounds that end with the same score count as one, whichever cards are kept."""
    finisher = 1 - games.turn
    points = completed * games.worth(games.centre)[np.arange(len(games)), finisher]
    facts = np.column_stack([games.turn, games.count, games.target, games.coupons])
    cards = _KEYS[0].take(games.hands[:, 0]).sum(axis=1) + _KEYS[1].take(games.hands[:, 1]).sum(axis=1)
    going_on = cards + games.left @ _KEYS[2] + facts @ _KEYS[3, : facts.shape[1]]
    keys: Array = np.where(ended, points * _KEYS[3, -2 - finisher], going_on) + roots * _KEYS[3, -1]
    return keys


def _tallies(cards: Array) -> Array:
    places = np.arange(len(cards))[:, None] * len(KINDS) + cards
    return np.bincount(places.ravel(), minlength=len(cards) * len(KINDS)).reshape(len(cards), -1)


def every_deal(games: Games, clues: Array) -> tuple[Games, Array]:
    """Each way to share the hidden cards between the rival and the deck, which is of one size in all games.

    Returns them game after game, and how likely each is, by game and way. `clues` are the rival's.
    """
    size, rival = len(games), 1 - games.turn
    held = games.hands.shape[2]
    unseen = games.left - _tallies(games.hand())
    unseen[:, 0] = 0
    cards = np.repeat(np.tile(np.arange(len(KINDS)), size), unseen.ravel()).reshape(size, -1)
    hands = cards[:, list(combinations(range(cards.shape[1]), held))]
    odds = np.exp((GROUP[hands].max(axis=2) * clues[:, None, :GROUPS]).sum(axis=2))
    deals = games.pick(np.repeat(np.arange(size), hands.shape[1]))
    deals.hands[np.arange(len(deals)), np.repeat(rival, hands.shape[1])] = hands.reshape(-1, held)
    return deals, odds / odds.sum(axis=1, keepdims=True)
