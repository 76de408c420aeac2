"""What a game's coach offers. A `step` counts a record's events: step 1 is the position after the first."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from pizzanight.games.values import Event
from pizzanight.messages import Message


class Advice(msgspec.Struct, frozen=True):
    move: Event
    why: Message


class Moment(msgspec.Struct, frozen=True):
    """A move worth talking about afterwards."""

    topic: str
    step: int
    text: Message


class Alternative(msgspec.Struct, frozen=True):
    """One of the moves that a player had, as the coach sees it from their seat."""

    move: Event
    cost: float
    """In chance of winning, 0 to 1, beside the coach's own move."""


class Mistake(msgspec.Struct, frozen=True):
    step: int
    seat: int
    played: Event
    better: Advice
    cost: float
    """In chance of winning, 0 to 1, as far as that player could see."""
    alternatives: list[Alternative]
    """Every legal move, the played one and the better one included."""
    luck: bool
    """Whether cards that the player could not see had a part in what came of it."""


class Review(msgspec.Struct, frozen=True):
    chances: list[list[float]]
    """After each event, by seat, with every hand known."""
    mistakes: list[Mistake]
    """The costliest first."""


@dataclass(frozen=True)
class Coach:
    advise: Callable[[Any, Sequence[Any]], Advice]
    """The best of the legal moves, given a seat's view."""
    moments: Callable[[Any, Sequence[str], Sequence[Event]], list[Moment]]
    """Given the rules, the players' names and the events."""
    review: Callable[[Any, int, Sequence[Event]], Review]
    """Given the rules, the number of players and the events. It takes a few seconds."""
