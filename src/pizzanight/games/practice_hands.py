"""A practice hand: a stacked deal, and a script that the real rules play out."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from pizzanight.games.values import Event
from pizzanight.messages import Message, msg_in, paragraph

Card = TypeVar("Card")

LEARNER, RIVAL = 0, 1
NAMES = JUNIOR, GINO = ("Junior", "Gino")

_NEXT = msg_in("a button in a lesson", "Next")
_SILENCE = paragraph()


@dataclass(frozen=True, kw_only=True)
class Prompt:
    """The table plays the `lead`, the chef has her `say`, and then she waits for the learner."""

    lead: tuple[Event, ...] = ()
    say: Message
    move: Event | None = None
    """What the learner must do. With none, they press the `button`."""
    button: Message = _NEXT
    praise: Message = _SILENCE
    """Said once they have, while the next step's lead is played."""
    slip: Message = _SILENCE
    """Said if they slap when they should not. Nothing else comes of it."""


PracticeHand = tuple[Prompt, ...]


def stacked(top: Iterable[Card], deck: Iterable[Card]) -> tuple[Card, ...]:
    """
    >>> stacked("ca", "aabc")
    ('c', 'a', 'a', 'b')
    """
    top = tuple(top)
    return (*top, *(Counter(deck) - Counter(top)).elements())
