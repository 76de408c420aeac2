"""What a page may ask of its class. A pupil's moves are a table's own commands."""

from typing import Annotated, Literal

from msgspec import Meta

from pizzanight.classroom.plans import Differences, Plan
from pizzanight.classroom.roll import MOST_PUPILS
from pizzanight.table.commands import AskHint, BaseCommand, Miss, Move, Pause, Pong, Press

LONGEST_TIMER_MINUTES = 120

TableNumber = Annotated[int, Meta(ge=1, le=MOST_PUPILS)]


class JoinAs(BaseCommand, frozen=True, tag="join-as"):
    """A name on the list."""

    pupil: int


class Join(BaseCommand, frozen=True, tag="join"):
    """A typed name, new or known. Where names are made up, it is ignored and one is handed out."""

    name: str = ""


class SignOut(BaseCommand, frozen=True, tag="sign-out"):
    """Frees a name for another device. For the pupil's own device, or the teacher."""

    pupil: int


class UseTeacherKey(BaseCommand, frozen=True, tag="use-teacher-key"):
    key: Annotated[str, Meta(max_length=100)]


# The rest are the teacher's alone.


class MakeTeacherKey(BaseCommand, frozen=True, tag="make-teacher-key"):
    """For a private link, which works until another is made."""


class ForgetOtherDevices(BaseCommand, frozen=True, tag="forget-other-devices"):
    """Only this device is the teacher's now, and the private link stops working."""


class RenameClass(BaseCommand, frozen=True, tag="rename-class"):
    name: str


class AddPupils(BaseCommand, frozen=True, tag="add-pupils"):
    """Names that are on the list already are skipped."""

    names: Annotated[list[str], Meta(max_length=MOST_PUPILS)]


class RenamePupil(BaseCommand, frozen=True, tag="rename-pupil"):
    pupil: int
    name: str


class RemovePupil(BaseCommand, frozen=True, tag="remove-pupil"):
    """Erases them, their answers and their games."""

    pupil: int


class Lock(BaseCommand, frozen=True, tag="lock"):
    locked: bool


class MakeUpNames(BaseCommand, frozen=True, tag="make-up-names"):
    on: bool


class SetPlan(BaseCommand, frozen=True, tag="set-plan"):
    """It counts at once, except that a level and open hands wait for the end of each table's round."""

    plan: Plan


class VaryTable(BaseCommand, frozen=True, tag="vary-table"):
    table: TableNumber
    differences: Differences


class VaryPupil(BaseCommand, frozen=True, tag="vary-pupil"):
    pupil: int
    differences: Differences


class MovePupil(BaseCommand, frozen=True, tag="move-pupil"):
    """With whoever shares their device. Any number makes a new table. Both tables start a new game."""

    pupil: int
    table: TableNumber


class Regroup(BaseCommand, frozen=True, tag="regroup"):
    """New tables for everyone, by the plan. Before the start it only shows them."""


class SetPhase(BaseCommand, frozen=True, tag="set-phase"):
    """`playing` starts a lesson, or carries on a finished one. `gathering` opens the next lesson."""

    phase: Literal["gathering", "playing", "finished"]


class EyesOnMe(BaseCommand, frozen=True, tag="eyes-on-me"):
    on: bool


class SetTimer(BaseCommand, frozen=True, tag="set-timer"):
    """It runs while the class plays, and then finishes the lesson."""

    minutes: Annotated[int, Meta(ge=1, le=LONGEST_TIMER_MINUTES)] | None


class DeleteClass(BaseCommand, frozen=True, tag="delete-class"):
    pass


AtTable = Move | Miss | AskHint | Press | Pause
ClassCommand = (
    (AtTable | Pong | JoinAs | Join | SignOut | UseTeacherKey)
    | (MakeTeacherKey | ForgetOtherDevices | RenameClass | Lock | MakeUpNames | DeleteClass)
    | (AddPupils | RenamePupil | RemovePupil | SetPlan | VaryTable | VaryPupil | MovePupil)
    | (Regroup | SetPhase | EyesOnMe | SetTimer)
)
