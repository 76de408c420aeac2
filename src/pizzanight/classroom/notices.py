"""What a class tells a page, whole on every change. A seated pupil also gets their table's own notices."""

import msgspec

from pizzanight.classroom.plans import Differences, Plan
from pizzanight.classroom.roll import LessonPhase
from pizzanight.messages import Message
from pizzanight.table.notices import Notice


class LessonCard(msgspec.Struct, frozen=True):
    number: int
    phase: LessonPhase
    eyes_on_me: bool
    timer_ms: int | None
    """Left when this was sent. The page counts down while `timer_runs`."""
    timer_runs: bool
    game_id: str


class NameTag(msgspec.Struct, frozen=True):
    id: int
    name: str
    chef: int


class PupilView(Notice, frozen=True, tag="pupil-view"):
    """For a pupil's device."""

    class_name: str
    lesson: LessonCard
    mine: list[NameTag]
    table: int | None
    """Where this device plays now. A `table` notice follows."""
    free_names: list[NameTag]
    """Those that this device may take, in the order of the list."""
    last_used: list[int]
    """Of those, the ones that it had in an earlier lesson."""
    room_for_more: bool
    locked: bool
    made_up_names: bool


class ProjectorView(Notice, frozen=True, tag="projector-view"):
    """For anyone with the code. It holds no card, and nothing about one pupil but their name and table."""

    class_name: str
    lesson: LessonCard
    locked: bool
    pupils: list[NameTag]
    """Those who have joined."""
    tables: dict[int, list[int]]
    """By number, the ids of its pupils."""
    pizzas: int
    sums: int
    """That the class has worked on in this lesson, rightly or not."""
    talk: list[Message]
    """The game's talking points, once the lesson has finished."""


class PupilCard(msgspec.Struct, frozen=True):
    id: int
    name: str
    made_up_name: str | None
    """While names are made up."""
    chef: int
    joined: bool
    away: bool
    stuck: bool
    """Their turn has taken long, or their sum several tries."""
    table: int | None
    shares_with: int | None
    differences: Differences
    tried: int
    right: int
    """Sums in this lesson, and those that were right first time."""


class TableSeat(msgspec.Struct, frozen=True):
    pupil: int | None
    """`None` for a bot."""
    name: str
    score: int
    to_move: bool


class TableCard(msgspec.Struct, frozen=True):
    number: int
    differences: Differences
    seats: list[TableSeat]
    """Empty while it has no game. Then its pupils are those whose `table` it is."""
    filled: int
    slices: int
    """How far the pizza has come: `filled` of `slices`."""
    pizzas: int
    over: bool


class GameChoice(msgspec.Struct, frozen=True):
    id: str
    title: str
    levels: list[int]
    """Empty for a game with no sums. That has no Say the count, hints or open hands either."""


class TeacherView(Notice, frozen=True, tag="teacher-view"):
    class_name: str
    lesson: LessonCard
    locked: bool
    made_up_names: bool
    plan: Plan
    games: list[GameChoice]
    pupils: list[PupilCard]
    tables: list[TableCard]
    other_devices: int


class KeyNeeded(Notice, frozen=True, tag="key-needed"):
    """The teacher's page is open on a device that is not the teacher's. It gets nothing else."""


class TeacherKey(Notice, frozen=True, tag="teacher-key"):
    key: str
