"""One player's order and the cards that lie on it."""

from collections import deque

from pizzanight.games.slice.cards import COMBO, SAUCE, Order


class Pizza:
    def __init__(self, order: Order, deck: deque[str]) -> None:
        self.order = order
        self.cards = [deck.popleft() for _ in order]
        self.filled = [False] * len(order)
        self.sauced = [False] * len(order)

    def unfinished(self) -> list[int]:
        return [slot for slot, filled in enumerate(self.filled) if not filled]

    def fits(self, card: str) -> list[int]:
        """The slots that a card fits, hot sauce or not."""
        filled = self.filled
        return [s for s, wants in enumerate(self.order) if not filled[s] and card in (wants, COMBO)]

    def fill(self, slot: int, card: str) -> str:
        """Lay a card face up, and pick up the one that lay there."""
        picked_up, self.cards[slot], self.filled[slot] = self.cards[slot], card, True
        return picked_up

    def face_up(self) -> list[int]:
        return [slot for slot, filled in enumerate(self.filled) if filled]

    def deal_into(self, slots: list[int], deck: deque[str]) -> None:
        for slot in slots:
            self.cards[slot], self.filled[slot] = deck.popleft(), False

    def all_cards(self) -> list[str]:
        """Slot by slot, each card before its sauce."""
        pairs = zip(self.cards, self.sauced, strict=True)
        return [each for card, sauced in pairs for each in ((card, SAUCE) if sauced else (card,))]

    def showing(self) -> list[str | None]:
        return [card if filled else None for card, filled in zip(self.cards, self.filled, strict=True)]

    def hidden(self) -> list[str | None]:
        return [None if filled else card for card, filled in zip(self.cards, self.filled, strict=True)]

    def __str__(self) -> str:
        pairs = zip(self.filled, self.sauced, strict=True)
        return "".join("#" if filled else "s" if sauced else "." for filled, sauced in pairs)
