"""What classes need of a store. A class's changes go through one ledger, like a table's moves."""

from typing import Protocol

import msgspec

from pizzanight.classroom.roll import Roll
from pizzanight.table.setup import Setup
from pizzanight.table.storage import Change

CLASSES_KEPT_DAYS = 365
"""After a class was last opened."""


class Answer(msgspec.Struct, frozen=True, gc=False):
    """One pupil's try at one sum. With no wrong answers, it was right first time."""

    pupil: int
    lesson: int
    before: int
    after: int
    wrong_answers: list[int]
    ms: int | None
    """From seeing the sum to the first answer, if the page said."""


class Score(msgspec.Struct, frozen=True):
    tried: int = 0
    right: int = 0
    """First time."""

    def __add__(self, other: "Score") -> "Score":
        return Score(self.tried + other.tried, self.right + other.right)


class ClassChange(Change, frozen=True):
    pass


class SaveRoll(ClassChange, frozen=True):
    roll: Roll


class SaveTable(ClassChange, frozen=True):
    number: int
    setup: Setup | None
    """`None` once it is cleared away."""


class NoteGame(ClassChange, frozen=True):
    """Whose names a game holds, so that it can be erased with any of them, finished or not."""

    match_id: str
    pupils: list[int]


class SaveAnswer(ClassChange, frozen=True):
    """It replaces an earlier one to the same sum in the same position, but keeps that one's time."""

    match_id: str
    number: int
    answer: Answer


class ErasePupil(ClassChange, frozen=True):
    pupil: int


class EraseClass(ClassChange, frozen=True):
    pass


class StoredClass(msgspec.Struct, frozen=True):
    epoch: int
    roll: Roll
    tables: dict[int, tuple[Setup, list[str]]]
    """By number, each with the lines of its game."""
    scores: dict[tuple[int, int], Score]
    """By pupil and lesson."""


def player_key(code: str, pupil: int) -> str:
    """Stands where a device would in the list of who played a game: pupils change devices, and share them."""
    return f"{code} {pupil}"


class ClassStore(Protocol):
    """Every method raises `StoreError` when the store fails. Classes and tables never share a code."""

    async def create_class(self, code: str, roll: Roll) -> bool:
        """Add a class, unless its code is taken."""

    async def roll(self, code: str) -> Roll | None:
        """Look at a class without taking hold of it."""

    async def classes_of(self, device: str) -> dict[str, Roll]:
        """By code, those that a device teaches, the latest first."""

    async def load_class(self, code: str) -> StoredClass | None:
        """Take hold of a class, as `Store.load` does of a table."""

    async def answers(self, code: str, lesson: int) -> list[Answer]:
        """A lesson at a time, as a year's would hold up the live tables."""
