"""A class on a simulated clock, with a device for the teacher, the projector and each pupil."""

from copy import deepcopy
from random import Random

import msgspec

from pizzanight.classroom import commands, notices
from pizzanight.classroom.attendance import ClassScreen
from pizzanight.classroom.class_table import Shared
from pizzanight.classroom.classroom import Classroom
from pizzanight.classroom.roll import Roll
from pizzanight.classroom.storage import SaveAnswer, SaveRoll, SaveTable, Score
from pizzanight.games.all_or_nothing.events import Add, Remove
from pizzanight.table.clock import SimulatedClock
from pizzanight.table.commands import Move, Pong, Press
from pizzanight.table.match import Match
from pizzanight.table.notices import Ping, Position, Refused, Room, Show
from pizzanight.table.storage import AddLine
from pizzanight.table.thinking import think_at_once
from tests.support.party import Notebook

VIEWS = notices.PupilView | notices.TeacherView | notices.ProjectorView | notices.KeyNeeded


class Device:
    def __init__(self, school, device, role="pupil"):
        self.school, self.device, self.role = school, device, role
        self.heard = []
        self.view = self.room = self.position = None
        self.asleep = self.playing = False
        self.wrong_answers = []
        """What it tries first, whenever it plays by itself."""
        self.connect()

    def connect(self):
        self.farewell = None
        self.screen = ClassScreen(self.role, self.device, self._receive, self._close)
        self.school.classroom.connect(self.screen)

    def send(self, command):
        if self.screen in self.school.classroom.attendance.screens:
            self.school.classroom.handle(self.screen, command)

    def refusal(self, command):
        before = len(self.heard)
        self.send(command)
        return next((notice.text for notice in self.heard[before:] if isinstance(notice, Refused)), None)

    @property
    def id(self):
        return self.view.mine[0].id

    @property
    def legal(self):
        seated = self.view.table and self.position and self.position.match == self.room.match
        return [move for seat_view in self.position.seat_views for move in seat_view.legal] if seated else []

    @property
    def company(self):
        """The names at its table."""
        return sorted(seat.name for seat in self.room.seats) if self.view.table else []

    def sum_command(self, kind, wrong_answers, ms=1500):
        move = self.legal[0]
        place = self.position.match, self.position.number, msgspec.to_builtins(move)
        return kind(*place, wrong_answers, ms) if isinstance(move, Add | Remove) else Move(*place)

    def _close(self, farewell):
        self.farewell = farewell

    def _receive(self, notice):
        if self.asleep:
            return
        later = self.school.clock.call_later
        if isinstance(notice, Ping):
            later(0, lambda: self.send(Pong(notice.ping)))
            return
        self.heard.append(notice)
        if isinstance(notice, VIEWS):
            self.view = notice
        elif isinstance(notice, Room):
            self.room = notice
        elif isinstance(notice, Position):
            self.position = notice
            later(2, lambda: self._play(notice))
        elif isinstance(notice, Show) and self.playing:
            seat = self.position.seat_views[0].seat
            later(0.6, lambda: self.school.rng.random() < 0.2 and self.send(Press(seat, notice.card, 600)))

    def _play(self, position):
        if self.playing and not self.asleep and position is self.position and self.legal:
            self.position = position = deepcopy(position)
            for seat_view in position.seat_views:
                self.school.rng.shuffle(seat_view.legal or [])
            self.send(self.sum_command(Move, self.wrong_answers))


class School:
    def __init__(self, pupils=0, seed=1, **plan):
        self.clock, self.ledger, self.rng = SimulatedClock(), Notebook(), Random(seed)
        self.deleted = False
        self.devices = []
        self._open(Roll("", ["teacher"], active_at=0), {}, {})
        self.teacher, self.projector = self.device("teacher", "teacher"), self.device("tv", "screen")
        self.plan(**plan)
        self.pupils = [self.arrive(f"P{number}") for number in range(pupils)]

    @property
    def roll(self):
        return self.classroom.roll

    @property
    def tables(self):
        return self.classroom.games.tables

    @property
    def sizes(self):
        return sorted(len(table.pupils) for table in self.tables.values())

    def device(self, device=None, role="pupil"):
        self.devices.append(Device(self, device or f"device-{len(self.devices)}", role))
        return self.devices[-1]

    def arrive(self, name, playing=False):
        pupil = self.device()
        pupil.playing = playing
        assert pupil.refusal(commands.Join(name)) is None
        return pupil

    def tell(self, command):
        assert self.teacher.refusal(command) is None

    def plan(self, **changes):
        self.tell(commands.SetPlan(msgspec.structs.replace(self.roll.plan, **changes)))

    def start(self, playing=False):
        for pupil in self.pupils:
            pupil.playing = playing
        self.tell(commands.SetPhase("playing"))
        return self

    def run_until(self, condition, seconds=1800):
        deadline = self.clock.time() + seconds
        while not condition():
            assert self.clock.step(deadline), "the condition never came true"

    def stored(self, kind):
        return [change for change in self.ledger.changes if isinstance(change, kind)]

    def answers(self):
        """As the store would keep them."""
        return list(
            {(c.match_id, c.number, c.answer.after): c.answer for c in self.stored(SaveAnswer)}.values()
        )

    def restart(self, after=0):
        """Forget everything but what was stored. Every device that is awake comes back."""
        scores = {}
        for answer in self.answers():
            key = answer.pupil, answer.lesson
            scores[key] = scores.get(key, Score()) + Score(1, int(not answer.wrong_answers))
        self.classroom.close("retry")
        self.clock.advance(after)
        games = {}
        for number, setup in {change.number: change.setup for change in self.stored(SaveTable)}.items():
            if setup:
                record = [change.line for change in self.stored(AddLine) if change.match_id == setup.match_id]
                *_, match = Match.resuming(setup.match_id, record, self.clock)
                games[number] = deepcopy(setup), match
        self._open(deepcopy(self.stored(SaveRoll)[-1].roll), games, scores)
        for device in self.devices:
            if not device.asleep:
                device.connect()

    def _open(self, roll, games, scores):
        shared = Shared("BCDFG", roll, scores, self.ledger, self.clock, self.rng, think_at_once)
        self.classroom = Classroom(shared, games, self.clock.time(), self._delete)

    def _delete(self):
        self.deleted = True
        self.classroom.close("deleted")
