"""The cards. A card is its name in records: `green2`, `black5`, `house`."""

from sys import intern

HOUSE = "house"
DOUBLE = "double"
SPECIALS = (HOUSE, DOUBLE)

STANDARD_DECK = (
    {"green1": 6, "green2": 12, "green3": 6}
    | {"red1": 2, "red2": 2, "red3": 2}
    | {"black4": 4, "black5": 4, "black6": 4, "black7": 4}
    | {HOUSE: 1, DOUBLE: 1}
)

# House rules may use any number from 1 to 9 in any colour.
# Interned, a name is the very string that the deck holds, which is the quickest to look up.
_NUMBERED = [
    (intern(f"{colour}{n}"), colour, n) for colour in ("green", "red", "black") for n in range(1, 10)
]

NUMBER = {card: n for card, _, n in _NUMBERED} | dict.fromkeys(SPECIALS, 0)
COLOUR = {card: colour for card, colour, _ in _NUMBERED} | dict.fromkeys(SPECIALS, "special")
ADDS = {card: n for card, colour, n in _NUMBERED if colour != "red"}
REMOVES = {card: n for card, colour, n in _NUMBERED if colour != "green"}


def spoken(card: str) -> str:
    """
    >>> spoken("black5"), spoken("house")
    ('black 5', 'On the house')
    """
    return {HOUSE: "On the house", DOUBLE: "Double order"}.get(card) or f"{COLOUR[card]} {NUMBER[card]}"
