"""What somebody can ask of the printer."""

from dataclasses import dataclass

from pizzanight.errors import PizzaNightError, unknown
from pizzanight.messages import msg_in, plural

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
"""Width and height, in millimetres."""
MOST_SETS = 10

HOME, PRINT_SHOP, TABLETOP = "home", "print-shop", "tabletop"
TARGETS = {HOME: ".pdf", PRINT_SHOP: ".zip", TABLETOP: ".zip"}
"""What the cards may be for, and how the name of that file ends."""


@dataclass(frozen=True)
class Choices:
    """For printing at home."""

    paper: str = "a4"
    backs: bool = False
    ink_saving: bool = False
    sets: int = 1

    def __post_init__(self) -> None:
        if self.paper not in PAPERS:
            raise PizzaNightError(
                unknown(msg_in("a kind of thing that has a name", "paper size"), self.paper, PAPERS)
            )
        if not 1 <= self.sets <= MOST_SETS:
            raise PizzaNightError(
                plural(
                    "one PDF holds {n} set, not {asked}",
                    "one PDF holds 1 to {n} sets, not {asked}",
                    MOST_SETS,
                    asked=self.sets,
                )
            )
