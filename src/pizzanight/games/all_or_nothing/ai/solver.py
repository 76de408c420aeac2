"""Proves that a move meets a puzzle's goal, by playing every line through the real rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

import msgspec

from pizzanight.games.all_or_nothing.state import AllOrNothing
from pizzanight.games.values import Event


class Finish(msgspec.Struct, frozen=True, tag_field="goal", tag="finish"):
    """Finish this pizza within `turns` of one's own turns, for at least `points`, whatever others play."""

    turns: int
    points: int


class Block(msgspec.Struct, frozen=True, tag_field="goal", tag="block"):
    """Leave nobody a way to finish before one's next turn, though they all help each other."""

    turns: ClassVar[int] = 1


Goal = Finish | Block


def after(game: AllOrNothing, move: Event, drawing: str | None = None) -> AllOrNothing:
    """The position that a move leads to, if need be with another of the deck's cards on top."""
    twin = game.copy()
    if drawing:
        twin.deck.remove(drawing)
        twin.deck.appendleft(drawing)
    twin.play(move)
    return twin


@dataclass(frozen=True)
class Solver:
    """Throughout, `turns` is how many turns `seat` has left."""

    seat: int
    goal: Goal
    any_draw: bool = False
    """The deck is against the player too: at each draw it may give any of its cards."""

    def solutions(self, game: AllOrNothing, turns: int) -> list[Event]:
        return [move for move in game.legal if self._holds_after(game, move, turns)]

    def holds(self, game: AllOrNothing, turns: int) -> bool:
        """Can the goal be met from here, against every defence?"""
        goal = self.goal
        if game.turn is None:
            served = game.sheet[-1]
            return isinstance(goal, Finish) and served.seat == self.seat and served.points >= goal.points
        if turns == 0 and (game.turn == self.seat or isinstance(goal, Finish)):
            return isinstance(goal, Block)
        enough = any if game.turn == self.seat else all
        return enough(self._holds_after(game, move, turns) for move in game.legal)

    def _holds_after(self, game: AllOrNothing, move: Event, turns: int) -> bool:
        left = turns - (game.turn == self.seat)
        return all(self.holds(after(game, move, card), left) for card in self._draws(game, turns))

    def _draws(self, game: AllOrNothing, turns: int) -> Iterator[str | None]:
        # With one turn left, whoever moves now does not move again, so their new card changes nothing.
        if self.any_draw and turns > 1 and game.deck:
            yield from dict.fromkeys(game.deck)
        else:
            yield None


def only_solution(game: AllOrNothing, goal: Goal) -> Event | None:
    """The move that meets the goal whatever is drawn, if every other fails even with the deck as it lies."""
    assert game.turn is not None
    moves = Solver(game.turn, goal).solutions(game, goal.turns)
    if len(moves) == 1 and Solver(game.turn, goal, any_draw=True).holds(game, goal.turns):
        return moves[0]
    return None
