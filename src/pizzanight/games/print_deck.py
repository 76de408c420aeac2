"""What a game hands to the printer. Drawings are SVG markup, at 4 units to the millimetre."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pizzanight.messages import Message


class Card(NamedTuple):
    front: str
    back: str = "back"


class Panel(NamedTuple):
    """A small face on the rules page, and the words under it."""

    face: str
    caption: str
    """A message, or a sum."""


class Sheet(NamedTuple):
    """A page that stays whole."""

    title: Message
    note: Message
    drawing: str
    """For the viewBox "0 0 720 860". It may draw a face with `<use href="#card-NAME">`."""
    written_on: bool = False
    """Then it is used up, and needed beside the rules, so it is never on the back of them."""


@dataclass(frozen=True)
class PrintDeck:
    faces: Mapping[str, str]
    """Every face that is named below, for the viewBox "0 0 252 352"."""
    bleeding_faces: Mapping[str, str]
    """The same, as `games/bleed.py` has them."""
    cards: Sequence[Card]
    """One set."""
    mark_at: tuple[int, int]
    """A spot that is free on every front, for the set's letter."""
    key: Sequence[Panel]
    """Tells the kinds of card apart, also without colour."""
    example: Sequence[Panel]
    """The leaflet's example, in pictures."""
    sheets: Sequence[Sheet] = ()
