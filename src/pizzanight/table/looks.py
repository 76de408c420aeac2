"""How a seat is drawn: a chef's face on a colour. A bot's face is never a person's."""

from collections.abc import Container
from typing import Annotated

from msgspec import Meta

CHEFS = 8
"""Those that people may have. The bots' faces are numbered after them, in the order of their names."""
COLOURS = 8
"""One for each seat of the largest table."""
BOT_NAMES = ("Nonna", "Gino", "Rosa", "Enzo", "Bella", "Tito", "Mimi", "Dino")
BOT_CHEFS = {name: CHEFS + place for place, name in enumerate(BOT_NAMES)}
FACES = CHEFS + len(BOT_NAMES)

Chef = Annotated[int, Meta(ge=0, lt=CHEFS)]
Face = Annotated[int, Meta(ge=0, lt=FACES)]
Colour = Annotated[int, Meta(ge=0, lt=COLOURS)]


def bot_chef(name: str, number: int) -> int:
    """For a bot whose face was not stored. One with a name that is not ours gets a face by its `number`."""
    return BOT_CHEFS.get(name, CHEFS + number % len(BOT_NAMES))


def first_free(taken: Container[int], choices: int) -> int:
    """Someone who waits at a full table may have to share, until they are seated."""
    return next((choice for choice in range(choices) if choice not in taken), 0)
