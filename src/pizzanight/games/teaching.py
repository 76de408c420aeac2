"""What a game brings for a class to play it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from pizzanight.games.values import GameRules


@dataclass(frozen=True)
class Teaching:
    rules: Callable[[int, bool], GameRules]
    """For a level, and whether hands are open. A game is short, or else has no end of its own."""
    pizzas: Callable[[Any], int]
    """How many have been finished, given the state."""
    progress: Callable[[Any], tuple[int, int]]
    """How many slices of the leading pizza are done, and how many it has."""
    companion: str
    """The bot for a pupil who has no classmate to play with yet."""
    rounds: Callable[[Any], int] = lambda state: 0
    """How many have ended, in a game with no end of its own. The class ends it after one of them."""
    rounds_a_game: int = 0
    """After so many, at the latest."""
    shown_rules: Mapping[str, Any] = field(default_factory=dict)
    """What tells players of that."""
    levels: tuple[int, ...] = ()
    """For a game of sums: the largest number in each level's."""
