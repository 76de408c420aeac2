"""What one seat may know."""

import msgspec

from pizzanight.games.all_or_nothing.events import Served
from pizzanight.games.all_or_nothing.rules import Rules

# A view holds only the latest rounds and turns, so that a move costs no more late in a game.
SHEET_LINES = 40
TURNS_SHOWN = 16


class Turn(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """A turn of this round: the card played (`None` for a swap or a pass) and the count after it."""

    seat: int | None
    """`None` for an opening card turned from the deck."""
    card: str | None
    count: int


class View(msgspec.Struct, frozen=True, gc=False):
    rules: Rules
    seat: int | None
    round: int
    turn: int | None
    count: int
    target: int
    hands: list[list[str] | None]
    """By seat; `None` where the hand is hidden."""
    hand_sizes: list[int]
    deck: int
    centre: list[str]
    turns: list[Turn]
    """The latest turns of this round, oldest first."""
    coupons: list[int]
    """The seats that played On the house this round."""
    prizes: list[int]
    """What each seat would score by completing the pizza with the next card."""
    scores: list[int]
    sheet: list[Served]
    tips: tuple[int, ...] = ()
    """By seat: the points tipped in this round, which `scores` includes. Empty if there were none."""
    carried: int = 0
    """Cards from void rounds that count towards this pizza, which `prizes` includes."""

    @property
    def hand(self) -> list[str]:
        return [] if self.seat is None else self.hands[self.seat] or []
