"""Computer players. Each sees its own seat's view and nothing more."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from pizzanight.games.all_or_nothing.cards import ADDS, DOUBLE, HOUSE, NUMBER, REMOVES
from pizzanight.games.all_or_nothing.events import Add, Move, Remove, Special, Swap
from pizzanight.games.all_or_nothing.view import View

DOUBLE_WITHIN = 7


def count_after(count: int, move: Move) -> int:
    if isinstance(move, Add):
        return count + ADDS[move.card]
    if isinstance(move, Remove):
        return count - REMOVES[move.card]
    return count


def winning_moves(view: View, legal: Sequence[Move]) -> list[Move]:
    """Those that reach the points goal at once: a finish, or a wait whose tip is enough."""
    if view.seat is None or view.rules.points is None:
        return []
    needed = view.rules.points - view.scores[view.seat]
    finishes = [move for move in legal if count_after(view.count, move) == view.target]
    waits = [move for move in legal if move not in finishes] if finishes else []
    return finishes * (view.prizes[view.seat] >= needed) + waits * (view.rules.tip >= needed)


def threats(view: View) -> Counter[str]:
    """The cards that the others might hold: their hands if open, else every card out of sight."""
    if view.rules.hands == "open":
        return Counter(c for seat, hand in enumerate(view.hands) if seat != view.seat for c in hand or ())
    unseen = Counter(view.rules.copies())
    unseen.subtract(view.hand + view.centre)
    return unseen


def classic_moves(view: View, legal: Sequence[Move]) -> list[Move]:
    """The moves that the designer's computer player rates best."""
    numbers = [move for move in legal if isinstance(move, Add | Remove)]
    specials = {move.card: move for move in legal if isinstance(move, Special)}
    if finishes := [move for move in numbers if count_after(view.count, move) == view.target]:
        return list(finishes)
    if HOUSE in specials:
        return [specials[HOUSE]]
    if DOUBLE in specials and (view.target - view.count <= DOUBLE_WITHIN or not numbers):
        return [specials[DOUBLE]]
    if numbers:
        others = threats(view)
        ratings = [_rate(view, move, others) for move in numbers]
        return [move for move, rating in zip(numbers, ratings, strict=True) if rating == max(ratings)]
    swaps = [move for move in legal if isinstance(move, Swap)]
    highest = max((NUMBER[swap.card] for swap in swaps), default=0)
    return [swap for swap in swaps if NUMBER[swap.card] == highest] or list(legal)


def _rate(view: View, move: Add | Remove, others: Counter[str]) -> tuple[int, bool, int]:
    """Least danger first; then a count that it could complete itself; then the higher count."""
    count = count_after(view.count, move)
    finishers = (f"green{view.target - count}", f"black{view.target - count}")
    danger = sum(others[card] for card in finishers)
    can_finish = any(view.hand.count(card) > (card == move.card) for card in finishers)
    return -danger, can_finish, count


class RandomBot:
    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def choose(self, view: View, legal: Sequence[Move]) -> Move:
        return self.rng.choice(legal)


class Easy(RandomBot):
    """Looks for a finish on only some of its turns, and otherwise plays any card."""

    looks = 0.45

    def choose(self, view: View, legal: Sequence[Move]) -> Move:
        finishes = [move for move in legal if count_after(view.count, move) == view.target]
        return self.rng.choice(finishes if finishes and self.rng.random() < self.looks else legal)


class Classic(RandomBot):
    """The designer's own computer player: it looks one move ahead, and never waits."""

    def choose(self, view: View, legal: Sequence[Move]) -> Move:
        return self.rng.choice(classic_moves(view, legal))


class Patient(Classic):
    """`Classic`, but it declines a finish of fewer than `cards` cards if it can."""

    def __init__(self, cards: int, rng: Random) -> None:
        super().__init__(rng)
        self.cards = cards

    def choose(self, view: View, legal: Sequence[Move]) -> Move:
        if view.carried + len(view.centre) + 1 < self.cards:
            legal = [move for move in legal if count_after(view.count, move) != view.target] or legal
        return super().choose(view, legal)
