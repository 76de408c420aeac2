"""How a game tells the lab what is worth measuring about it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from pizzanight.games.values import Effect

SHARE = "share"
"""The unit of a measure that runs from 0 to 1, and is shown as a percentage."""


@dataclass(frozen=True)
class Habit:
    """Something that only some bots ever do."""

    key: str
    """Of the measure that is above zero once any has done it."""
    advice: str
    """Said in place of the measures that need it: why they are left out, and which bot to seat."""


@dataclass(frozen=True)
class Measure:
    """One total divided by another: cards by rounds, or void rounds by rounds."""

    label: str
    group: str
    unit: str
    sentence: str
    """With `{}` where the figure goes."""
    signed: bool = False
    """Whether it is a gain or a loss, and so is shown with its sign."""
    needs: Habit | None = None
    """Without this, no change of rules can move it, and so it is not reported."""
    of: Literal["table", "player", "players summed", "deal"] = "table"
    """What it tells of. A player's is noted in `Notebook.of_mover()`. A deal's needs thousands of games."""
    limits: tuple[float, float] | None = None
    """The least and the most that it can be, where the rules say more than its unit does."""


class Notebook(Protocol):
    def note(self, key: str, amount: int, out_of: int = 1) -> None:
        """Add to a measure's two totals. They are whole numbers, so the order of adding cannot matter."""

    def note_standing(self, scores: Sequence[int]) -> None:
        """Say how each seat is doing, whenever that has changed. The highest leads."""

    def of_mover(self) -> "Notebook":
        """Where to note, now or later, what belongs to the player who made the event being seen."""


class Observer(Protocol):
    """Watches one game, secrets included."""

    def see(self, effects: Sequence[Effect]) -> None:
        """Called after every event."""


@dataclass(frozen=True)
class Study:
    measures: Callable[[Any], Mapping[str, Measure]]
    """Given the rules: the measures by key, in reading order."""
    observer: Callable[[Any, Notebook], Observer]
    """Given a state that has yet to be dealt."""
