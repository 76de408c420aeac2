"""What a player's turns give away. A small network keeps the clues up to date, from public facts alone.

A player's clues are log-odds: for each of the twelve standard kinds of card, how much likelier it is than
by chance that they hold one; and last, that they play as `classic` does, looking only one move ahead.
"""

from dataclasses import dataclass

import numpy as np

from pizzanight.games.all_or_nothing import cards
from pizzanight.games.all_or_nothing.ai.batch import CHANGE, DOUBLE, INDEX, Array, Options, Rounds
from pizzanight.games.all_or_nothing.ai.features import GROUP, ONE_HOT, side_by_side
from pizzanight.games.all_or_nothing.ai.network import Network, chance

GROUPS = GROUP.shape[1]
SHORT_SIGHTED = GROUPS
CLUES = GROUPS + 1
KEPT = np.array([0.5] * GROUPS + [1], np.float32)
"""The share of each clue that outlasts a turn, before the network adds to it."""
SUREST = 6
STANDARD = np.array(sorted(map(INDEX.get, cards.STANDARD_DECK), key=lambda card: GROUP[card].argmax()))
"""The card that stands for each group. The first seven add 1 to 7."""


@dataclass
class Turns:
    """One turn in each of many games, as the whole table sees it."""

    count: Array
    target: Array
    card: Array
    """0 for a swap or a pass."""
    count_after: Array
    slices: Array
    left: Array
    centre: Array
    deck_size: Array
    open_hands: Array

    @classmethod
    def about_to_be_taken(cls, rounds: Rounds, options: Options, moves: Array) -> "Turns":
        rows = np.arange(len(rounds))
        card, after = options.cards[rows, moves] * ~options.stuck, options.counts[rows, moves]
        unchanged = rounds.slices, rounds.left, rounds.centre, rounds.deck_size, rounds.open_hands
        return cls(rounds.count, rounds.target, card, after, *unchanged)


def clues_after(network: Network, clues: Array, inputs: Array) -> Array:
    after: Array = np.clip(KEPT * clues + network.run(inputs), -SUREST, SUREST)
    return after


def turn_features(clues: Array, turns: Turns) -> Array:
    left = turns.left.astype(np.float32) @ GROUP
    gap = turns.target - turns.count
    gap_after = np.where(turns.card == DOUBLE, 2 * turns.slices, turns.target) - turns.count_after

    # Whoever plays into danger probably held nothing safer.
    closers = np.pad(left[:, :7], ((0, 0), (1, 1)), constant_values=((0, 0), (-1, 0)))
    first = np.arange(len(left))[:, None] * closers.shape[1]
    gaps = gap[:, None] - CHANGE[STANDARD].T.ravel()
    danger = np.where(
        (gaps >= 0) & (gaps <= turns.target[:, None]), closers.take(first + np.clip(gaps, 0, 8)), 99
    )
    least_danger = np.minimum(danger[:, :GROUPS], danger[:, GROUPS:])
    danger_taken = closers.take(first + np.minimum(gap_after, 8)[:, None])

    return side_by_side(
        np.tanh(clues / 2),
        ONE_HOT.take(np.minimum(gap, 15), axis=0),
        ONE_HOT.take(np.minimum(gap_after, 15), axis=0),
        ONE_HOT[:8, :7].take(np.minimum(turns.count, 7), axis=0),
        GROUP.take(turns.card, axis=0),
        4 * left / np.maximum(left.sum(axis=1, keepdims=True), 1),
        least_danger < danger_taken,
        least_danger == danger_taken,
        danger_taken / 4,
        turns.count_after > turns.count,
        turns.target > turns.slices,
        turns.centre / 20,
        turns.centre == 0,
        turns.deck_size == 0,
        turns.open_hands,
    )


def log_odds_by_chance(unseen: Array, held: Array) -> Array:
    """By group: that a hand of `held` cards, drawn at random from the `unseen` ones, has one."""
    total = unseen.sum(axis=1, keepdims=True)
    others, none = total - unseen, np.ones_like(unseen)
    for drawn in range(held.max()):
        none *= np.where(
            drawn < held[:, None], np.maximum(others - drawn, 0) / np.maximum(total - drawn, 1), 1
        )
    none = np.clip(none, 1e-5, 1 - 1e-5)
    odds: Array = np.log((1 - none) / none)
    return odds


def chances_of_holding(clues: Array, unseen: Array, held: Array) -> Array:
    return chance(log_odds_by_chance(unseen, held) + clues[:, :GROUPS])
