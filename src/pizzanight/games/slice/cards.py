"""The cards. A slice card is its name in records; an order card is the topping of each slot."""

from typing import Literal

Topping = Literal["pepperoni", "mushroom", "olive", "pepper", "pineapple", "onion", "basil", "anchovy"]
Order = tuple[str, ...]

STANDARD_TOPPINGS: tuple[Topping, ...] = ("pepperoni", "mushroom", "olive", "pepper", "pineapple", "onion")
COMBO = "combo"
SAUCE = "sauce"


def spoken(card: str) -> str:
    return {SAUCE: "hot sauce", COMBO: "a combo"}.get(card, card)
