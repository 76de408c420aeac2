"""What is stored of a class, beside its tables' games and its pupils' answers."""

from typing import Literal

import msgspec

from pizzanight.classroom.plans import Differences, Plan
from pizzanight.messages import msg
from pizzanight.table.commands import RefusedError
from pizzanight.table.looks import CHEFS

MOST_PUPILS = 120
MOST_AT_A_DEVICE = 2

LessonPhase = Literal["gathering", "playing", "finished"]


class Pupil(msgspec.Struct):
    id: int
    name: str
    made_up_name: str | None = None
    device: str | None = None
    """The hash of the secret token of the browser that they last used."""
    joined: bool = False
    """They are in this lesson, so their name is in use."""
    changing_device: bool = False
    """They have been signed out in this lesson, and a lock must not keep them from coming back."""
    kept: bool = False
    """The teacher gave the name, or they have made a move. Any other is forgotten when they sign out."""
    table: int | None = None
    differences: Differences = Differences()

    @property
    def chef(self) -> int:
        return self.id % CHEFS


class Lesson(msgspec.Struct):
    number: int = 1
    phase: LessonPhase = "gathering"
    eyes_on_me: bool = False
    ends_at: float | None = None
    """The Unix time at which a running timer runs out."""
    seconds_left: float | None = None
    """On a timer that is standing still."""
    pizzas: int = 0
    """Of the games that have left their tables."""


class Roll(msgspec.Struct):
    name: str
    """It may be empty."""
    teachers: list[str]
    """The teacher's devices."""
    active_at: float
    """The Unix time at which a person last did something, as of the last change."""
    key: str | None = None
    """The hash of the secret in the teacher's private link."""
    locked: bool = False
    made_up_names: bool = False
    plan: Plan = Plan()
    pupils: list[Pupil] = []
    pupils_made: int = 0
    table_differences: dict[int, Differences] = {}
    games_dealt: int = 0
    lesson: Lesson = msgspec.field(default_factory=Lesson)
    lessons_began: dict[int, float] = {}
    """By lesson, the Unix time at which it was started."""

    @property
    def joined(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils if pupil.joined]

    def find(self, pupil_id: int) -> Pupil:
        for pupil in self.pupils:
            if pupil.id == pupil_id:
                return pupil
        raise RefusedError(msg("That pupil is no longer in this class."))

    def on_device(self, device: str) -> list[Pupil]:
        return [pupil for pupil in self.joined if pupil.device == device]

    def at_table(self, number: int) -> list[Pupil]:
        return [pupil for pupil in self.pupils if pupil.table == number]

    def shown_name(self, pupil: Pupil) -> str:
        """What classmates and the projector call them."""
        return pupil.made_up_name or pupil.name if self.made_up_names else pupil.name

    def plan_at(self, table: int | None) -> Plan:
        return self.plan.with_(self.table_differences.get(table or 0, Differences()))

    def plan_for(self, pupil: Pupil) -> Plan:
        return self.plan_at(pupil.table).with_(pupil.differences)
