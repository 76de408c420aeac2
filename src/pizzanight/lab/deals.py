"""The lab's chance. It depends on the seed and the deal's number, and never on what a bot does."""

from hashlib import shake_128
from random import Random
from typing import Any

_LOT_BYTES = 8


class Shuffler(Random):
    """Gives every copy of every card its own lot, and sorts by lot.

    An ordinary shuffle comes out wholly different when one card is missing, as it is once a bot has kept
    another hand or a house rule has changed the deck. This one leaves the other cards in their order.

    >>> whole, fewer = list("abcdefgh"), list("abcdefg")
    >>> Shuffler("one").shuffle(whole), Shuffler("one").shuffle(fewer)
    (None, None)
    >>> [card for card in whole if card != "h"] == fewer
    True
    """

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._name = name

    def shuffle(self, cards: Any) -> None:
        copies: dict[object, int] = {}
        for card in cards:
            copies[card] = copies.get(card, 0) + 1
        by_lot = {}
        for card, number in copies.items():
            lots = shake_128(f"{self._name}/{card}".encode()).digest(number * _LOT_BYTES)
            for start in range(0, len(lots), _LOT_BYTES):
                by_lot[lots[start : start + _LOT_BYTES]] = card
        cards[:] = [by_lot[lot] for lot in sorted(by_lot)]
