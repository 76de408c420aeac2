"""Puzzles: positions from real play, each with a goal that exactly one first move meets."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import msgspec

from pizzanight.games.values import Effect, Event, GameRules
from pizzanight.messages import Message

LEVELS = range(1, 6)


class Puzzle(msgspec.Struct, frozen=True):
    id: str
    level: int
    theme: str
    rules: GameRules
    players: int
    events: tuple[Event, ...]
    """From the first shuffle to the position."""
    goal: Any
    """The game's own struct. `puzzles --json` prints its fields."""
    solution: Event


class Hints(msgspec.Struct, frozen=True):
    """Each gives more away than the one before."""

    idea: Message
    card: Message
    why: Message
    move: Event


class PuzzleAttempt(Protocol):
    """One try at a puzzle, from its position to its verdict."""

    state: Any
    seat: int
    on_track: bool
    """No move so far has put the goal out of reach."""

    def play(self, move: Any) -> list[Effect]:
        """Apply the player's move, or the table's."""

    def reply(self) -> Event | None:
        """The table's next move. With none, the player is to choose, or the try is over."""

    def verdict(self, names: Sequence[str]) -> Message | None:
        """How the try ended, if it has, given the players' names."""

    def task(self) -> Message:
        """What is left of the goal."""

    def hints(self) -> Hints:
        """For a player who is to choose."""


@dataclass(frozen=True)
class Puzzles:
    levels: Callable[[], Mapping[str, int]]
    """Each puzzle's level, by its id, in the order in which they are offered."""
    find: Callable[[str], Puzzle]
    attempt: Callable[[Puzzle], PuzzleAttempt]
