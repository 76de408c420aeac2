"""A live class: it takes commands from screens, one at a time, and decides who may do what."""

from collections.abc import Callable, Mapping
from functools import partial

import msgspec
from msgspec.structs import replace

from pizzanight.classroom import commands, enrolment, phases, views
from pizzanight.classroom.attendance import Attendance, ClassScreen
from pizzanight.classroom.class_table import Shared
from pizzanight.classroom.commands import AtTable, ClassCommand
from pizzanight.classroom.games_in_play import GamesInPlay
from pizzanight.classroom.notices import KeyNeeded, ProjectorView, PupilView, TeacherKey, TeacherView
from pizzanight.classroom.roll import Pupil, Roll
from pizzanight.classroom.seating import Seating
from pizzanight.classroom.storage import EraseClass, ErasePupil, SaveRoll, Score
from pizzanight.messages import msg
from pizzanight.table.clock import Timers
from pizzanight.table.commands import Miss, Move, Pong, Press, RefusedError
from pizzanight.table.keys import hashed, new_key
from pizzanight.table.match import Match
from pizzanight.table.notices import Notice, Refused
from pizzanight.table.screen import Farewell
from pizzanight.table.setup import Setup, checked_name
from pizzanight.table.table import HEARTBEAT

REVIEW_EVERY = 0.5
"""Well within the pause after a round, which is when a table changes its company."""
MOST_TEACHER_DEVICES = 10


class Classroom:
    def __init__(
        self,
        shared: Shared,
        games: Mapping[int, tuple[Setup, Match | None]],
        unix_time: float,
        on_deleted: Callable[[], None],
    ) -> None:
        self.roll = roll = shared.roll
        self.attendance = Attendance(roll, shared.clock.time())
        self._shared, self._clock, self._ledger = shared, shared.clock, shared.ledger
        self._clock_began = unix_time - shared.clock.time()
        self._seating = Seating(roll, self._score_so_far, shared.rng)
        self.games = GamesInPlay(games, self._seating, shared)
        self._on_deleted = on_deleted
        self._halted = False
        self._acted_at = roll.active_at
        self._stored = msgspec.json.encode(roll)
        self._timers = Timers(shared.clock)
        self._pinged_at = shared.clock.time()
        self._beat()

    def connect(self, screen: ClassScreen) -> None:
        """Raises `RefusedError` if there is no room."""
        self.attendance.admit(screen, self._clock.time())
        screen.ping(self._clock.time())
        self._review()

    def disconnect(self, screen: ClassScreen) -> None:
        if screen in self.attendance.screens:
            self.attendance.see_out(screen)

    def handle(self, screen: ClassScreen, command: ClassCommand) -> None:
        self.attendance.hear(screen, self._clock.time())
        if not isinstance(command, Pong):
            self._acted_at = self._unix_time()
        try:
            if isinstance(command, Pong | AtTable):
                self._pass_to_table(screen, command)
            elif not self._halted:
                self._carry_out(screen, command)
                self._review()
        except RefusedError as refusal:
            self._tell(screen, Refused(refusal.reason, refusal.text))

    def close(self, farewell: Farewell) -> None:
        self._halt()
        screens, self.attendance.screens = self.attendance.screens, []
        for screen in screens:
            screen.close(farewell)

    # Commands

    def _pass_to_table(self, screen: ClassScreen, command: Pong | AtTable) -> None:
        seated = self.games.table_of(screen.device)
        if seated and screen in seated.table.presence.screens:
            seated.table.handle(screen, command)
            if isinstance(command, Move | Miss | Press):
                for pupil in self.roll.on_device(screen.device):
                    pupil.kept = True
        elif isinstance(command, Pong):
            screen.pong(command.ping, self._clock.time())
        else:
            raise RefusedError(msg("No game is being played."), "stale")

    def _carry_out(self, screen: ClassScreen, command: ClassCommand) -> None:
        roll, device = self.roll, screen.device
        match command:
            case commands.Join(name) if screen.role == "pupil":
                enrolment.join(roll, device, name, self._shared.rng, screen.language)
            case commands.JoinAs(pupil) if screen.role == "pupil":
                enrolment.join_as(roll, device, roll.find(pupil))
            case commands.SignOut(pupil) if device in (*roll.teachers, roll.find(pupil).device):
                self._sign_out(roll.find(pupil))
            case commands.UseTeacherKey(key):
                if hashed(key) != roll.key:
                    raise RefusedError(msg("That link no longer works: a newer one was made."))
                roll.teachers = [*dict.fromkeys([*roll.teachers, device])][-MOST_TEACHER_DEVICES:]
            case _ if device in roll.teachers:
                self._obey_teacher(screen, command)
                if roll.made_up_names:
                    enrolment.make_up_names(roll, self._shared.rng, screen.language)
            case _:
                raise RefusedError(msg("Only the teacher can do that."))

    def _obey_teacher(self, screen: ClassScreen, command: ClassCommand) -> None:
        roll, games = self.roll, self.games
        match command:
            case commands.MakeTeacherKey():
                roll.key = hashed(key := new_key())
                self._store_roll()
                self._tell(screen, TeacherKey(key))
            case commands.ForgetOtherDevices():
                roll.teachers, roll.key = [screen.device], None
            case commands.RenameClass(name):
                roll.name = class_name(name)
            case commands.Lock(locked):
                roll.locked = locked
            case commands.MakeUpNames(on):
                roll.made_up_names = on
            case commands.AddPupils(names):
                enrolment.add_pupils(roll, names)
            case commands.RenamePupil(pupil, name):
                enrolment.rename(roll, roll.find(pupil), name)
            case commands.RemovePupil(pupil):
                self._erase(roll.find(pupil))
            case commands.SetPlan(plan):
                roll.plan = plan.check()
            case commands.VaryTable(number, differences):
                roll.table_differences[number] = differences.check()
            case commands.VaryPupil(pupil, differences):
                roll.find(pupil).differences = differences.check()
            case commands.MovePupil(pupil, number) if roll.find(pupil).table != number:
                self._seating.move(roll.find(pupil), number)
                games.clear(number)
            case commands.Regroup():
                games.clear_all()
                self._seating.regroup()
            case commands.SetPhase(phase):
                if phase != "playing":
                    games.clear_all()  # First, so that their pizzas count for this lesson.
                phases.set_phase(roll, phase, self.attendance.connected(), self._unix_time())
            case commands.EyesOnMe(on):
                roll.lesson.eyes_on_me = on
            case commands.SetTimer(minutes):
                phases.set_timer(roll.lesson, minutes)
            case commands.DeleteClass():
                self._halt()
                self._ledger.write(EraseClass())
                self._ledger.then(self._on_deleted)

    def _sign_out(self, pupil: Pupil) -> None:
        """Their table is remembered, so that on another device they are back in their seat."""
        pupil.joined, pupil.device, pupil.changing_device = False, None, True
        if not pupil.kept:
            self._erase(pupil)

    def _erase(self, pupil: Pupil) -> None:
        self.games.clear_those_of({pupil.id})
        self.roll.pupils.remove(pupil)
        self._ledger.write(ErasePupil(pupil.id))

    # What the class does by itself

    def _beat(self) -> None:
        now = self._clock.time()
        if now - self._pinged_at >= HEARTBEAT - REVIEW_EVERY:
            self._pinged_at = now
            seated = {screen for t in self.games.tables.values() for screen in t.table.presence.screens}
            for screen in self.attendance.screens:
                if screen not in seated:  # A table pings its own.
                    screen.ping(now)
        self._review()
        self._timers.cancel()
        self._timers.after(REVIEW_EVERY, self._beat)

    def _review(self) -> None:
        """Draw the consequences of what has changed, store them, and tell each screen that they concern."""
        if self._halted:
            return
        screens = self.attendance.screens
        if self._unix_time() - self._acted_at > phases.FORGOTTEN_AFTER:
            self.games.clear_all()
            phases.open_next_lesson(self.roll)
        phases.keep_time(self.roll.lesson, self._unix_time())
        self._seating.here = self.attendance.here(self._clock.time())
        self.games.review(dict.fromkeys(screen for screen in screens if screen.role == "pupil"))
        changed = self._store_roll()
        for screen in screens:
            if changed or screen.role != "pupil" or not self._shows_its_table(screen):
                self._show(screen)

    def _store_roll(self) -> bool:
        """Says whether there was anything new to store."""
        if msgspec.json.encode(self.roll) == self._stored:
            return False
        self.roll.active_at = self._acted_at
        self._stored = msgspec.json.encode(self.roll)
        self._ledger.write(SaveRoll(msgspec.json.decode(self._stored, type=Roll)))
        return True

    def _halt(self) -> None:
        self._halted = True
        self._timers.cancel()
        for seated in self.games.tables.values():
            seated.table.halt()

    def _score_so_far(self, pupil: Pupil) -> Score:
        scores = self._shared.scores
        return sum((scores.get((pupil.id, lesson), Score()) for lesson in self.roll.lessons_began), Score())

    def _unix_time(self) -> float:
        return self._clock_began + self._clock.time()

    # Telling

    def _shows_its_table(self, screen: ClassScreen) -> bool:
        """All else in a pupil's view comes from the roll."""
        seated, view = self.games.table_of(screen.device), screen.last_view
        return isinstance(view, PupilView) and view.table == (seated.number if seated else None)

    def _show(self, screen: ClassScreen) -> None:
        view = self._view_for(screen)
        if view != screen.last_view:
            screen.last_view = view
            if not isinstance(view, KeyNeeded):  # A timer's running down is no news, so it is read only now.
                view = replace(view, lesson=views.lesson_card(self.roll, self._unix_time()))
            self._tell(screen, view)

    def _view_for(self, screen: ClassScreen) -> PupilView | ProjectorView | TeacherView | KeyNeeded:
        if screen.role == "pupil":
            return views.pupil_view(self.roll, self.games, screen.device)
        if screen.role == "screen":
            return views.projector_view(self._shared, self.games)
        if screen.device not in self.roll.teachers:
            return KeyNeeded()
        return views.teacher_view(self._shared, self.games, self.attendance.answering(self._clock.time()))

    def _tell(self, screen: ClassScreen, notice: Notice) -> None:
        self._ledger.then(partial(screen.send, notice))


def class_name(typed: str) -> str:
    return checked_name(typed) if typed.strip() else ""
