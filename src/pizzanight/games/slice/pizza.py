"""One player's order and the cards that lie on it."""

from collections import deque

from pizzanight.games.slice.cards import COMBO, SAUCE, Order


class Pizza:
    def __init__(self, order: Order, deck: deque[str]) -> None:
        self.order = order
        self.cards = [deck.popleft() for _ in order]
        self.placed: list[str | None] = [None] * len(order)
        """By slot: the card if it lies face up, which is what fills a slot."""
        self.sauced = [False] * len(order)

    def unfinished(self) -> list[int]:
        return [slot for slot, shown in enumerate(self.placed) if not shown]

    def fits(self, card: str) -> list[int]:
        """The slots that a card fits, hot sauce or not."""
        if card == COMBO:
            return self.unfinished()
        return [slot for slot, wants in enumerate(self.order) if wants == card and not self.placed[slot]]

    def has_use_for(self, card: str) -> bool:
        """Hot sauce goes on another's pizza, so it is always worth having."""
        return card == SAUCE or bool(self.fits(card))

    def fill(self, slot: int, card: str) -> str:
        """Lay a card face up, and pick up the one that lay there."""
        picked_up = self.cards[slot]
        self.cards[slot] = self.placed[slot] = card
        return picked_up

    def face_up(self) -> list[int]:
        return [slot for slot, shown in enumerate(self.placed) if shown]

    def deal_into(self, slots: list[int], deck: deque[str]) -> None:
        for slot in slots:
            self.cards[slot], self.placed[slot] = deck.popleft(), None

    def all_cards(self) -> list[str]:
        """Slot by slot, each card before its sauce."""
        pairs = zip(self.cards, self.sauced, strict=True)
        return [each for card, sauced in pairs for each in ((card, SAUCE) if sauced else (card,))]

    def showing(self) -> list[str | None]:
        return self.placed[:]

    def hidden(self) -> list[str | None]:
        return [None if shown else card for card, shown in zip(self.cards, self.placed, strict=True)]

    def __str__(self) -> str:
        pairs = zip(self.placed, self.sauced, strict=True)
        return "".join("#" if shown else "s" if sauced else "." for shown, sauced in pairs)
