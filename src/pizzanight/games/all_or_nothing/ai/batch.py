"""Thousands of imagined rounds at once, in NumPy, for bots that think by playing ahead.

No real game is played here: state.py is the rules, and a test holds this to it move for move.
A card is its index in `KINDS`. A move is `2 * slot + way`: way 1 removes, and way 0 adds, plays a
special card, or, for a player who is stuck, swaps or passes.

The busiest lines go by places in a flattened array, as NumPy is slower with an index for each axis.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from pizzanight.games.all_or_nothing import cards
from pizzanight.games.all_or_nothing.bots import DOUBLE_WITHIN
from pizzanight.games.all_or_nothing.events import Move, Pass, Remove
from pizzanight.games.all_or_nothing.view import View

Array = NDArray[Any]

KINDS = ["", *cards.NUMBER]
"""0 is an empty slot."""
INDEX = {card: index for index, card in enumerate(KINDS)}
HOUSE, DOUBLE = INDEX[cards.HOUSE], INDEX[cards.DOUBLE]
NUMBER = np.array([cards.NUMBER.get(card, 0) for card in KINDS], np.int16)
ADDS = np.array([cards.ADDS.get(card, 0) for card in KINDS], np.int16)
NEVER = 99
CHANGE = np.array(
    [
        (0 if card in cards.SPECIALS else cards.ADDS.get(card, NEVER), -cards.REMOVES.get(card, NEVER))
        for card in KINDS
    ],
    np.int16,
)
"""By card and way: what it does to the count. `NEVER` takes it out of bounds."""
BOTH_WAYS = np.arange(len(KINDS)).repeat(2).reshape(-1, 2)
GAPS = 11
"""Tallies by the number that a card adds: 1 to 9, with 0 for none and 10 for out of any card's reach."""
AS_GAP = (ADDS[:, None] == np.arange(GAPS)).astype(np.int16)
_COUNT, _GAP = np.indices((GAPS, GAPS))[..., None, None]
FITS = ((-_COUNT <= CHANGE) & (CHANGE <= _GAP)).any(axis=3)
"""By count, gap and card: whether it can be played."""


@dataclass
class Options:
    """What the seat to move can do in each round, by move."""

    cards: Array
    counts: Array
    legal: Array
    stuck: Array

    def pick(self, rows: Array) -> "Options":
        return Options(self.cards[rows], self.counts[rows], self.legal[rows], self.stuck[rows])


@dataclass
class Rounds:
    """Every field has one row for each round."""

    hands: Array
    deck: Array
    """A ring: `deck_size` cards from `top` on."""
    top: Array
    deck_size: Array
    left: Array
    """By card: the copies that are not in the centre."""
    left_by_gap: Array
    centre: Array
    count: Array
    target: Array
    slices: Array
    coupons: Array
    turn: Array
    opens: Array
    """By card: whether it may open a round."""
    open_hands: Array

    @classmethod
    def imagine(cls, view: View, size: int, rng: np.random.Generator) -> Self:
        """Deal the cards that a seat cannot see, at random, `size` times."""
        rules, players = view.rules, len(view.hands)
        left = tally(rules.cards()) - tally(view.centre)
        unseen = left - tally([card for hand in view.hands for card in hand or ()])
        dealt = rng.permuted(np.tile(np.repeat(np.arange(len(KINDS)), unseen), (size, 1)), axis=1)
        hands = np.zeros((size, players, rules.hand_size), np.intp)
        for seat, (hand, held) in enumerate(zip(view.hands, view.hand_sizes, strict=True)):
            if hand is None:
                hands[:, seat, :held], dealt = dealt[:, :held], dealt[:, held:]
            else:
                hands[:, seat, :held] = [INDEX[card] for card in hand]

        def each(value: object, dtype: type = np.int16) -> Array:
            return np.repeat(np.array([value], dtype), size, axis=0)

        return cls(
            hands=hands,
            deck=np.pad(dealt, ((0, 0), (0, 1))).astype(np.int8),
            top=each(0),
            deck_size=each(view.deck),
            left=each(left),
            left_by_gap=each(left @ AS_GAP),
            centre=each(len(view.centre)),
            count=each(view.count),
            target=each(view.target),
            slices=each(rules.slices),
            coupons=each([seat in view.coupons for seat in range(players)], bool),
            turn=each(view.turn, np.intp),
            opens=each(tally(list(rules.opening_cards())), bool),
            open_hands=each(rules.hands == "open", bool),
        )

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(cls)))

    def __len__(self) -> int:
        return len(self.turn)

    def pick(self, rows: Array) -> Self:
        """A copy of the rows with these numbers."""
        return type(self)(**{name: values.take(rows, axis=0) for name, values in vars(self).items()})

    def hand(self) -> Array:
        return self.hands.reshape(-1, self.hands.shape[2]).take(self.seat_places(self.turn), axis=0)

    def seat_places(self, seats: Array) -> Array:
        """Where one seat of each round is, in a flattened array that is by round and seat."""
        return places(seats, self.hands.shape[1])

    def options(self) -> Options:
        held = self.hand()
        played = BOTH_WAYS.take(held, axis=0).reshape(len(self), 2 * held.shape[1])
        counts = self.count[:, None] + CHANGE.take(held, axis=0).reshape(played.shape)
        legal = (counts >= 0) & (counts <= self.target[:, None])
        if (opening := rows_where(self.centre == 0)).size:
            legal[opening, ::2] = self.opens.take(opening[:, None] * len(KINDS) + held.take(opening, axis=0))
            legal[opening, 1::2] = False
        stuck = ~any_in_row(legal)
        if (rows := rows_where(stuck)).size:
            swaps, passes = held.take(rows, axis=0) > 0, self.deck_size[rows] == 0
            swaps[passes] = np.arange(held.shape[1]) == 0
            legal[rows, ::2], counts[rows] = swaps, self.count[rows, None]
        return Options(played, counts, legal, stuck)

    def classic(self, options: Options, rng: np.random.Generator) -> Array:
        """The moves of `bots.Classic`, ties broken at random."""
        merit = self.classic_merits(options)
        moves: Array = (merit + rng.random(merit.shape, np.float32) / 2).argmax(axis=1)
        return moves

    def classic_merits(self, options: Options) -> Array:
        """By move: a whole number that is highest for those that `bots.Classic` would make."""
        rows = np.arange(len(self))[:, None]
        own = by_gap(self.hand())
        threats = self.left_by_gap
        if self.open_hands.any():
            threats = np.where(self.open_hands[:, None], by_gap(self.hands.reshape(len(self), -1)), threats)
        gap = (self.target[:, None] - options.counts).clip(np.int16(0), np.int16(GAPS - 1))
        place = rows * GAPS + gap
        can_finish = own.take(place) > (ADDS.take(options.cards) == gap)
        merit = (options.counts + 100 * can_finish - 200 * (threats - own).take(place)).astype(np.float32)
        merit[gap == 0] = 3e4
        merit[options.cards == HOUSE] = 2e4
        doubles, way = np.nonzero(options.cards == DOUBLE)
        merit[doubles, way] = np.where((self.target - self.count)[doubles] <= DOUBLE_WITHIN, 1e4, -3e4)
        merit[options.stuck] = NUMBER[options.cards[options.stuck]]
        return np.where(options.legal, merit, -np.inf)

    def play(self, options: Options, moves: Array, moving: Array | bool = True) -> tuple[Array, Array]:
        """Make one move in each round, or only in those that are `moving`.

        Returns where the mover completed the pizza, and where it is void.
        """
        ring, move = self.deck.shape[1], places(moves, options.cards.shape[1])
        card, plays, draws = options.cards.take(move), ~options.stuck & moving, (self.deck_size > 0) & moving
        if (swaps := rows_where(options.stuck & draws)).size:
            self.deck[swaps, (self.top[swaps] + self.deck_size[swaps]) % ring] = card[swaps]
        seat, drawn = self.seat_places(self.turn), self.deck.take(places(self.top, ring))
        _flat(self.hands)[seat * self.hands.shape[2] + (moves >> 1)] = np.where(draws, drawn, card * ~plays)
        self.top = (self.top + draws) % ring
        self.deck_size -= draws & plays
        self.centre += plays
        for left, kind in (self.left, card), (self.left_by_gap, ADDS.take(card)):
            _flat(left)[places(kind, left.shape[1])] -= plays
        self.count = np.where(plays, options.counts.take(move), self.count)
        _flat(self.coupons)[seat[(card == HOUSE) & plays]] = True
        self.target = np.where((card == DOUBLE) & plays, 2 * self.slices, self.target)
        self.turn = (self.turn + moving) % self.hands.shape[1]
        completed = (self.count == self.target) & moving
        return completed, self.nothing_playable(~completed & moving)

    def nothing_playable(self, among: Array) -> Array:
        void = np.zeros(len(self), bool)
        # A +1 can always be played.
        if (rows := rows_where(among & (self.left_by_gap[:, 1] == 0))).size:
            count = self.count[rows]
            fits = FITS[np.minimum(count, GAPS - 1), np.minimum(self.target[rows] - count, GAPS - 1)]
            void[rows] = ~np.logical_and(fits, self.left.take(rows, axis=0)).any(axis=1)
        return void


def tally(names: list[str]) -> Array:
    return np.bincount(np.array([INDEX[name] for name in names], np.intp), minlength=len(KINDS))


def tallies(values: Array, kinds: int = len(KINDS)) -> Array:
    """How many of each kind there are in each row."""
    found = np.arange(len(values))[:, None] * kinds + values
    return np.bincount(found.ravel(), minlength=len(values) * kinds).reshape(-1, kinds)


def by_gap(hands: Array) -> Array:
    """How many cards of each row add each number."""
    return tallies(ADDS.take(hands), GAPS).astype(np.int16)


def places(columns: Array, width: int) -> Array:
    """Where one column of each row is, in the flattened array."""
    return np.arange(0, len(columns) * width, width) + columns


def rows_where(flags: Array) -> Array:
    """As `np.flatnonzero`, at a third of the cost."""
    return flags.nonzero()[0]


def _flat(values: Array) -> Array:
    return values.reshape(-1, copy=False)


def any_in_row(flags: Array) -> Array:
    """As `any(axis=1)`, which is slow for short rows."""
    return np.asarray(flags.T.copy().any(axis=0))


def move_number(view: View, move: Move) -> int:
    return 0 if isinstance(move, Pass) else 2 * view.hand.index(move.card) + isinstance(move, Remove)
