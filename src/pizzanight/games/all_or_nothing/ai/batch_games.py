"""Imagined rounds carried on into whole games: scores, new deals, and what each player has given away."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from typing import Self

import numpy as np

from pizzanight.games.all_or_nothing import cards
from pizzanight.games.all_or_nothing.ai.batch import (
    ADDS,
    AS_GAP,
    GAPS,
    KINDS,
    Array,
    Options,
    Rounds,
    tallies,
    tally,
)
from pizzanight.games.all_or_nothing.rules import Rules
from pizzanight.games.all_or_nothing.view import View

ENDLESS = 1_000_000
USUAL_PIZZA = 15
"""In cards, and so in the points of a standard game."""
GAP = np.arange(GAPS)


@dataclass
class Games(Rounds):
    scores: Array
    goal: Array
    rounds_left: Array
    """This one included."""
    by_cards: Array
    """Whether a pizza scores the cards in the centre, or one point."""
    steps: Array
    """The score table: by line, its cards and its points."""
    point_value: Array
    """What one of its points is worth in those of a standard game."""
    tip: Array
    carries_over: Array
    carried: Array
    opener: Array
    copies: Array
    drawn_since: Array
    """By seat and gap: cards drawn since that player last faced the gap and did not close it."""

    @classmethod
    def carry_on(cls, view: View, size: int, rng: np.random.Generator) -> Self:
        """`size` guesses at the game that a seat is looking at."""
        rounds, rules = Rounds.imagine(view, size, rng), view.rules
        copies = tally(rules.cards())
        rounds.deck = np.pad(rounds.deck, ((0, 0), (0, copies.sum() - view.deck)))
        last = view.sheet[-1].seat if view.sheet else None
        own = {
            "scores": view.scores,
            "goal": rules.points or ENDLESS,
            "rounds_left": rules.rounds - view.round + 1 if rules.rounds else ENDLESS,
            "by_cards": rules.scoring == "centre",
            "steps": np.array(rules.steps(), int).reshape(-1, 2),
            "point_value": _point_value(rules),
            "tip": rules.tip,
            "carries_over": rules.carry_over,
            "carried": view.carried,
            "opener": 0 if last is None else (last + 1) % len(view.hands),
            "copies": copies,
            "drawn_since": _drawn_since(view),
        }
        shared = {field.name: getattr(rounds, field.name) for field in fields(rounds)}
        return cls(
            **shared, **{name: np.repeat(np.array([value]), size, axis=0) for name, value in own.items()}
        )

    @classmethod
    def fresh(cls, rules: Rules, players: int, size: int, rng: np.random.Generator) -> Self:
        from pizzanight.games.all_or_nothing.state import AllOrNothing

        game = AllOrNothing(rules, players)
        game.turn = 0
        games = cls.carry_on(game.view(None), size, rng)
        games.deal(np.arange(size), rng)
        return games

    def worth(self, cards_in_centre: Array) -> Array:
        """By seat: the points for completing the pizza with so many cards."""
        pizza = cards_in_centre + self.carried
        points = np.where(self.by_cards, pizza, 1)
        for least, from_there in self.steps.transpose(1, 2, 0):
            points = np.where(pizza >= least, from_there, points)
        worth: Array = points[:, None] * (1 + self.coupons)
        return worth

    def finishes(self, options: Options) -> Array:
        """By game and move: whether it completes the pizza."""
        finishes: Array = options.legal & (options.counts == self.target[:, None])
        return finishes

    def tips(self, options: Options) -> Array:
        """By game and move: the tip that it earns."""
        finishes = self.finishes(options)
        tips: Array = (options.legal & ~finishes) * (self.tip * finishes.any(axis=1))[:, None]
        return tips

    def rate_with_tips(self, options: Options, rate: Callable[[Self], Array]) -> Array:
        """Ratings by game and move, from a network that has never seen a tip.

        A move that earns one is rated as if its player had those points already.
        """
        ratings = rate(self)
        if not self.tip.any() or not (tips := self.tips(options)).any():
            return ratings
        scores = self.scores.copy()
        scores[np.arange(len(self)), self.turn] += tips.max(axis=1)
        return np.where(tips > 0, rate(replace(self, scores=scores)), ratings)

    def winning_moves(self, options: Options) -> Array:
        """By game and move: whether it reaches the points that win the game."""
        rows = np.arange(len(self))
        needed = self.goal - self.scores[rows, self.turn]
        wins: Array = (
            self.finishes(options) & (self.worth(self.centre + 1)[rows, self.turn] >= needed)[:, None]
        )
        if self.tip.any():
            wins |= self.tips(options) >= np.maximum(needed, 1)[:, None]
        return wins

    def play_on(self, options: Options, moves: Array, rng: np.random.Generator) -> Array:
        """Make one move in each game, and deal where a round ends. Returns the games that are over."""
        completed, void = self.take_turn(options, moves)
        return self.end_rounds(completed, completed | void, rng)

    def take_turn(self, options: Options, moves: Array, moving: Array | bool = True) -> tuple[Array, Array]:
        """As `play_with_tips`, noting what the move gives away."""
        rows, mover = np.arange(len(self)), self.turn
        before = self.drawn_since[rows, mover]
        after = _after_a_turn(before, self.count, self.target, options.stuck, self.deck_size > 0)
        self.drawn_since[rows, mover] = np.where(np.reshape(moving, (-1, 1)), after, before)
        return self.play_with_tips(options, moves, moving)

    def play_with_tips(self, options: Options, moves: Array, moving: Array | bool) -> tuple[Array, Array]:
        """As `play`. A round that a winning tip cuts short is void."""
        if not self.tip.any():
            return self.play(options, moves, moving)
        rows, mover = np.arange(len(self)), self.turn
        self.scores[rows, mover] += self.tips(options)[rows, moves] * moving
        completed, void = self.play(options, moves, moving)
        return completed, void | ((self.scores[rows, mover] >= self.goal) & moving)

    def end_rounds(self, completed: Array, ends: Array, rng: np.random.Generator) -> Array:
        """Score those that the last turn ended, and deal again. Returns the games that are over."""
        ended = np.flatnonzero(ends)
        over = self.score_rounds(ended, completed[ended])
        self.deal(ended[~over], rng)
        finished: Array = ended[over]
        return finished

    def score_rounds(self, rows: Array, completed: Array) -> Array:
        """`completed` is for these rows alone, and so is the answer: whether the game is over."""
        players = self.hands.shape[1]
        mover = (self.turn[rows] - 1) % players
        self.scores[rows, mover] += completed * self.worth(self.centre)[rows, mover]
        self.opener[rows] = (np.where(completed, mover, self.opener[rows]) + 1) % players
        self.rounds_left[rows] -= 1
        over: Array = (self.scores[rows].max(axis=1) >= self.goal[rows]) | (self.rounds_left[rows] == 0)
        carried = (self.carried[rows] + self.centre[rows]) * (self.carries_over[rows] & ~completed)
        self.carried[rows[~over]] = carried[~over]
        return over

    def shares(self, rows: Array) -> Array:
        """By seat: its share of the win."""
        best = self.scores[rows] == self.scores[rows].max(axis=1, keepdims=True)
        shares: Array = best / best.sum(axis=1, keepdims=True)
        return shares

    def start_again(self, rows: Array, rng: np.random.Generator) -> None:
        self.clear(rows)
        self.deal(rows, rng)

    def clear(self, rows: Array) -> None:
        self.scores[rows], self.hands[rows], self.opener[rows], self.carried[rows] = 0, 0, 0, 0

    def deal(self, rows: Array, rng: np.random.Generator) -> None:
        """Hands are kept and filled up, and all other cards are shuffled into a new deck."""
        if not rows.size:
            return
        size, copies, each = len(rows), self.copies[0], np.arange(len(rows))[:, None]
        pack = np.repeat(np.arange(len(KINDS)), copies)
        nth_copy = np.arange(len(pack)) - np.repeat(copies.cumsum() - copies, copies)
        hands = self.hands[rows].reshape(size, -1)
        in_hand = nth_copy < tallies(hands).take(pack, axis=1)
        deck = pack[np.argsort(rng.random(in_hand.shape) + in_hand, axis=1)]
        empty = hands == 0
        self.hands[rows] = np.where(empty, deck[each, empty.cumsum(axis=1) - 1], hands).reshape(
            size, *self.hands.shape[1:]
        )
        self.deck[rows, : len(pack)] = deck
        self.top[rows], self.deck_size[rows] = empty.sum(axis=1), len(pack) - hands.shape[1]
        self.left[rows], self.left_by_gap[rows] = copies, copies @ AS_GAP
        self.centre[rows], self.count[rows], self.target[rows] = 0, 0, self.slices[rows]
        self.coupons[rows], self.drawn_since[rows] = False, self.hands.shape[2]
        self._find_opening(rows)

    def _find_opening(self, rows: Array) -> None:
        players = self.hands.shape[1]
        seats = (self.opener[rows, None] + np.arange(players)) % players
        can_open = self.opens[rows[:, None, None], self.hands[rows[:, None], seats]].any(axis=2)
        self.turn[rows] = seats[np.arange(len(rows)), can_open.argmax(axis=1)]
        if (unopened := rows[~can_open.any(axis=1)]).size:
            self.turn_up_opening(unopened)

    def turn_up_opening(self, rows: Array) -> None:
        """The cards above the first that can open go under the deck."""
        top, size = self.top[rows, None], self.deck_size[rows, None]
        depth = np.arange(self.deck.shape[1]) - top
        skipped = (self.opens[rows[:, None], self.deck[rows]] & (depth >= 0)).argmax(axis=1)[:, None] - top
        self.deck[rows] = self.deck[rows[:, None], top + (depth + skipped) % size]
        card = self.deck[rows, self.top[rows]]
        self.top[rows] += 1
        self.deck_size[rows] -= 1
        self.left[rows, card] -= 1
        self.left_by_gap[rows, ADDS[card]] -= 1
        self.centre[rows], self.count[rows] = 1, ADDS[card]


def _point_value(rules: Rules) -> float:
    """By the first pizza, from the usual size on, that scores anything."""
    sizes = [USUAL_PIZZA, *(least for least, _ in rules.steps() if least > USUAL_PIZZA)]
    return USUAL_PIZZA / next(filter(None, map(rules.worth, sizes)), USUAL_PIZZA)


def _after_a_turn(drawn_since: Array, count: Array, target: Array, stuck: Array, draws: Array) -> Array:
    """Whoever lets a gap stand probably had no card for it. Whoever is stuck has none that fits at all."""
    gap = (target - count)[:, None]
    lacks = (gap == GAP) | (stuck[:, None] & ((gap >= GAP) | ((GAP > 3) & (count[:, None] >= GAP))))
    after: Array = drawn_since * ~lacks + draws[:, None]
    return after


def _drawn_since(view: View) -> Array:
    drawn_since = np.full((len(view.hands), GAPS), view.rules.hand_size)
    whole_round = sum(turn.card is not None for turn in view.turns) == len(view.centre)
    doubled_in_sight = any(turn.card == cards.DOUBLE for turn in view.turns)
    count, target = 0 if whole_round else None, view.rules.slices if doubled_in_sight else view.target
    for turn in view.turns:
        if turn.seat is not None and count is not None:
            facts = (np.array([fact]) for fact in (count, target, turn.card is None, view.deck > 0))
            drawn_since[turn.seat] = _after_a_turn(drawn_since[turn.seat], *facts)[0]
        count, target = turn.count, view.target if turn.card == cards.DOUBLE else target
    return drawn_since
