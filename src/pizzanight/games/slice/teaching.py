"""Slice for a class: a race to one pizza, so that a latecomer soon has a seat."""

from pizzanight.games.slice.rules import Rules
from pizzanight.games.slice.state import Slice
from pizzanight.games.teaching import Teaching

_RULES = Rules(pizzas=1)


def _progress(game: Slice) -> tuple[int, int]:
    return max(((len(pizza.face_up()), len(pizza.order)) for pizza in game.pizzas), default=(0, 1))


TEACHING = Teaching(
    rules=lambda level, open_hands: _RULES,
    pizzas=lambda game: sum(game.finished),
    progress=_progress,
    companion="easy",
)
