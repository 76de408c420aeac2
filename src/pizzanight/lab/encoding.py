"""All or Nothing in numbers, for learners: a move as an index, and a seat's view as a vector."""

from collections.abc import Iterable
from math import inf
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pizzanight.errors import IllegalMoveError
from pizzanight.games.all_or_nothing.cards import ADDS, REMOVES, SPECIALS
from pizzanight.games.all_or_nothing.events import Add, Move, Pass, Remove, Special, Swap
from pizzanight.games.all_or_nothing.rules import Rules
from pizzanight.games.all_or_nothing.view import View
from pizzanight.games.values import Event

VOID_ROUNDS_SHOWN = 10
"""Carried cards have no bound of their own in a game to points, and a space needs one."""


def observe(view: View, legal: Iterable[Event]) -> dict[str, Any]:
    """What the environments would show in a bot's place."""
    assert view.seat is not None
    return {
        "observation": Observations(view.rules, len(view.scores)).of(view),
        "action_mask": Actions(view.rules, view.seat).mask(legal),
    }


def move_for(view: View, action: int) -> Move:
    """The move that an action stands for, in the seat whose view this is."""
    assert view.seat is not None
    moves = Actions(view.rules, view.seat).moves
    if not isinstance(action, int | np.integer) or not 0 <= action < len(moves):
        raise IllegalMoveError(f"an action is a whole number from 0 to {len(moves) - 1}, not {action!r}")
    return moves[action]


class Actions:
    """Every move that one seat could ever make with this deck, numbered.

    >>> actions = Actions(Rules(), seat=1)
    >>> len(actions.moves), actions.moves[0], actions.moves[-1]
    (29, Add(seat=1, card='green1'), Pass(seat=1))
    """

    def __init__(self, rules: Rules, seat: int) -> None:
        cards = rules.copies()
        self.moves: list[Move] = [
            *(Add(seat, card) for card in cards if card in ADDS),
            *(Remove(seat, card) for card in cards if card in REMOVES),
            *(Special(seat, card) for card in cards if card in SPECIALS),
            *(Swap(seat, card) for card in cards),
            Pass(seat),
        ]
        self._numbers: dict[Event, int] = {move: number for number, move in enumerate(self.moves)}

    def mask(self, legal: Iterable[Event]) -> NDArray[np.int8]:
        """1 for each of the legal moves that is this seat's."""
        mask = np.zeros(len(self.moves), np.int8)
        for move in legal:
            if (number := self._numbers.get(move)) is not None:
                mask[number] = 1
        return mask


class Observations:
    """The layout in docs/python.md. It reads a `View` alone, so it cannot leak a secret."""

    def __init__(self, rules: Rules, players: int) -> None:
        copies, cards = rules.copies(), len(rules.cards())
        most_carried = cards * (rules.rounds or VOID_ROUNDS_SHOWN) * rules.carry_over
        top_prize = 2 * max([cards + most_carried, *rules.score_table.values()])
        if rules.points is not None:
            top_score: float = rules.points - 1 + max(top_prize, rules.tip)
        elif rules.rounds is not None:
            top_score = rules.rounds * (top_prize + rules.tip * cards)
        else:
            top_score = inf
        self._place = {card: place for place, card in enumerate(copies)}
        table = [2 * rules.slices, 2 * rules.slices, cards, rules.rounds or 1, *copies.values()]
        seat = [top_score, 1, 1, rules.hand_size, *(min(n, rules.hand_size) for n in copies.values())]
        self.highest = np.array(table + seat * players + [most_carried] * rules.carry_over, np.float32)

    def of(self, view: View) -> NDArray[np.float32]:
        assert view.seat is not None
        rounds_left = view.rules.rounds - view.round if view.rules.rounds else 0
        numbers = [view.count, view.target, view.deck, rounds_left, *self._tally(view.centre)]
        players = len(view.scores)
        for step in range(players):
            seat = (view.seat + step) % players
            numbers += [view.scores[seat], seat == view.turn, seat in view.coupons, view.hand_sizes[seat]]
            numbers += self._tally(view.hands[seat] or [])
        if view.rules.carry_over:
            return np.minimum(np.array([*numbers, view.carried], np.float32), self.highest)
        return np.fromiter(numbers, np.float32, len(numbers))

    def _tally(self, cards: list[str]) -> list[int]:
        tally = [0] * len(self._place)
        for card in cards:
            tally[self._place[card]] += 1
        return tally
