"""A position and its moves as numbers for the network. Only what the seat to move may know goes in."""

from dataclasses import dataclass

import numpy as np

from pizzanight.games.all_or_nothing.ai.batch import (
    ADDS,
    AS_GAP,
    CHANGE,
    DOUBLE,
    GAPS,
    HOUSE,
    KINDS,
    NEVER,
    NUMBER,
    Array,
    Options,
)
from pizzanight.games.all_or_nothing.ai.batch_games import ENDLESS, USUAL_PIZZA, Games

OTHERS = 3
USUAL_GOAL = 40
CENTRE_STEPS = np.array([0, 3, 7, 13, 21, 31])


def _group(index: int) -> int:
    """The standard deck has twelve kinds of card. Any other counts as the nearest."""
    if index in (HOUSE, DOUBLE):
        return 10 + (index == DOUBLE)
    return min(int(ADDS[index]), 7) - 1 if ADDS[index] else 6 + min(int(NUMBER[index]), 3)


GROUP = np.array([(np.arange(12) == _group(index)) * (index > 0) for index in range(len(KINDS))], np.float32)
ONE_HOT = np.eye(16, dtype=np.float32)
# Sets of gaps are bit masks. A card's `REACH` has bit 9 + d set if it can change the gap by d.
CLOSES = np.where(ADDS > 0, 1 << ADDS.astype(np.int64), 0)
REACH = np.array([sum(1 << (9 - int(c)) for c in ways if abs(c) != NEVER) for ways in CHANGE], np.int64)


@dataclass
class Features:
    positions: Array
    """One row for each game."""
    moves: Array
    """One row for each different legal move."""
    game: Array
    move: Array
    """Which game, and which move in it, each of those rows is."""

    def by_move(self, ratings: Array, options: Options) -> Array:
        """The rows' ratings by game and move. An illegal move, or a second copy of one, has −∞."""
        table = np.full((len(self.positions), options.legal.shape[1]), -np.inf, np.float32)
        table[self.game, self.move] = ratings
        return table


def features(games: Games, options: Options) -> Features:
    size, players, hand_size = games.hands.shape
    rows = np.arange(size)
    seats = (games.turn[:, None] + np.arange(players)) % players  # The mover first.
    hands = games.hands[rows[:, None], seats]
    held = (hands > 0).sum(axis=2)
    hands[~games.open_hands, 1:] = 0  # From here on, no hidden card is left to leak.
    groups = sum(GROUP.take(hands[:, :, slot], axis=0) for slot in range(hand_size))
    by_gap = sum(AS_GAP.take(hands[:, :, slot], axis=0) for slot in range(hand_size))
    assert isinstance(groups, np.ndarray) and isinstance(by_gap, np.ndarray)  # noqa: PT018
    unseen = games.left.astype(np.float32) @ GROUP - groups.sum(axis=1)
    unseen_cards = np.maximum(unseen.sum(axis=1, keepdims=True), 1)
    unknown = np.minimum(games.drawn_since[rows[:, None], seats[:, 1:]], held[:, 1:, None])
    unknown = unknown * ~games.open_hands[:, None, None]
    needs, prizes = needs_and_prizes(games, seats)

    def by_seat(values: Array, seats_wanted: int) -> Array:
        padded = np.zeros((size, seats_wanted, values[0, 0].size), np.float32)
        padded[:, : values.shape[1]] = values.reshape(size, values.shape[1], -1)
        return padded.reshape(size, -1)

    positions = side_by_side(
        np.broadcast_to(ONE_HOT[players - 2, :3], (size, 3)),
        games.open_hands,
        games.centre / 20,
        games.centre[:, None] > CENTRE_STEPS,
        games.deck_size == 0,
        games.deck_size < 6,
        options.stuck,
        4 * unseen / unseen_cards,
        unseen[:, 7:] > 0,
        by_seat(np.minimum(groups[:, 1:], 2), OTHERS),
        by_seat(held[:, 1:] / 4, OTHERS),
        by_seat(unknown[:, :, 1:8] / 4, OTHERS),
        by_seat(needs / USUAL_GOAL, OTHERS + 1),
        by_seat(np.minimum(prizes / needs, 1), OTHERS + 1),
        by_seat(prizes >= needs, OTHERS + 1),
        by_seat(games.coupons[rows[:, None], seats], OTHERS + 1),
    )

    game, move = np.nonzero(options.legal & first_of_its_kind(options.cards))
    card, count, plays = options.cards[game, move], options.counts[game, move], ~options.stuck[game]
    target = np.where((card == DOUBLE) & plays, 2 * games.slices[game], games.target[game])
    gap = (target - count).astype(np.int64)
    near = np.minimum(gap, GAPS - 1) * (gap > 0) + (GAPS - 1) * (gap == 0)
    kept = hands[game, 0]
    kept[np.arange(len(game)), move // 2] *= options.stuck[game] & (games.deck_size[game] == 0)
    closes = np.bitwise_or.reduce(CLOSES.take(kept), axis=1)
    closers_unseen = (games.left_by_gap - by_gap.sum(axis=1))[game, near] / unseen_cards[game, 0]
    danger = np.zeros((len(game), OTHERS), np.float32)
    danger[:, : players - 1] = np.maximum(
        by_gap[game, 1:, near] > 0, 1 - (1 - closers_unseen[:, None]) ** unknown[game, :, near]
    )
    finishes = gap == 0
    moves = side_by_side(
        ONE_HOT.take(np.minimum(gap, 15), axis=0),
        ONE_HOT[:8, :7].take(np.minimum(count, 7), axis=0),
        gap / 12,
        target > games.slices[game],
        (card == HOUSE) & plays,
        np.minimum(sum(GROUP.take(kept[:, slot], axis=0) for slot in range(hand_size)), 3),
        (closes >> gap) & 1,
        4 * closers_unseen,
        danger,
        finishes * prizes[game, 0] / 20,
        finishes * np.minimum(prizes[game, 0] / needs[game, 0], 1),
        finishes & (prizes[game, 0] >= needs[game, 0]),
        _replies(np.bitwise_or.reduce(REACH.take(hands[:, 1]), axis=1)[game], closes, gap, target),
    )
    return Features(positions, moves, game, move)


def needs_and_prizes(games: Games, seats: Array) -> tuple[Array, Array]:
    """Points still needed to win, and on offer for the next card, as if in a standard game."""
    rows = np.arange(len(games))[:, None]
    unit = games.point_value[:, None]
    scores = games.scores[rows, seats] * unit
    lead = scores.max(axis=1, keepdims=True)
    to_come = np.minimum(games.rounds_left[:, None] - 1, ENDLESS // 100) * USUAL_PIZZA // 2 + 1
    goal = np.minimum(games.goal[:, None] * unit, lead + np.minimum(to_come, USUAL_GOAL))
    return np.clip(goal - scores, 1, 1.5 * USUAL_GOAL), games.worth(games.centre + 1)[rows, seats] * unit


def _replies(reach: Array, closes: Array, gap: Array, target: Array) -> Array:
    """Where the next player can take the count, if their hand is open, and whether it is safe from ours."""
    gaps = ((reach << gap) >> 9) & ((2 << target.astype(np.int64)) - 1)
    safe = gaps & ~closes & ~1
    nearest_safe = np.bitwise_count((safe & -safe) - 1) * (safe > 0)
    known = reach > 0
    return side_by_side(
        known & (gaps == 0),
        (gaps > 0) & (safe == 0),
        np.bitwise_count(safe) / 3,
        np.bitwise_count(gaps & closes) / 3,
        ONE_HOT[:14, 1:14].take(np.minimum(nearest_safe, 13), axis=0),
    )


def first_of_its_kind(cards: Array) -> Array:
    slots = cards.T[::2].astype(np.int8, order="C")
    first = np.ones(slots.shape, bool)
    for back in range(1, len(slots)):
        first[back:] &= slots[back:] != slots[:-back]
    return first.repeat(2, axis=0).T.copy()


def side_by_side(*parts: Array) -> Array:
    return np.concatenate([part.reshape(len(part), -1) for part in parts], axis=1, dtype=np.float32)
