"""One game at one of a class's tables. It is an ordinary `Table`, whose seats follow the roll."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from pizzanight.classroom.plans import FEWEST_AT_A_TABLE, TEACHING, shared_plan
from pizzanight.classroom.roll import Pupil, Roll
from pizzanight.classroom.storage import Answer, NoteGame, SaveAnswer, SaveTable, Score
from pizzanight.games.values import GameRules
from pizzanight.table.clock import Clock
from pizzanight.table.match import Match
from pizzanight.table.screen import Screen
from pizzanight.table.seat import Seat
from pizzanight.table.setup import Setup
from pizzanight.table.storage import Change, Finish, Ledger, SaveSetup
from pizzanight.table.sums import Reply
from pizzanight.table.table import Table
from pizzanight.table.thinking import Thinker

STUCK_AFTER = 30.0
STUCK_AFTER_TRIES = 2


@dataclass(frozen=True)
class Shared:
    """What all of a class's tables have in common."""

    code: str
    roll: Roll
    scores: dict[tuple[int, int], Score]
    """By pupil and lesson."""
    ledger: Ledger
    clock: Clock
    rng: Random
    think: Thinker


def rules_for(pupils: Sequence[Pupil], roll: Roll) -> GameRules:
    return shared_plan(roll.plan_at(pupils[0].table), [roll.plan_for(pupil) for pupil in pupils]).rules


class ClassTable:
    """A seat's id is its pupil's. It is also its table's ledger, so that the class stores for it."""

    def __init__(self, number: int, setup: Setup, match: Match | None, shared: Shared) -> None:
        self.number = number
        self.setup = setup
        self.teaching = TEACHING[setup.game_id]
        self._shared = shared
        self.table = Table(
            shared.code, setup, match, self, shared.clock, shared.rng, shared.think, self._note
        )

    @classmethod
    def deal(
        cls, number: int, pupils: Sequence[Pupil], screens: Collection[Screen], shared: Shared
    ) -> "ClassTable":
        roll = shared.roll
        setup = Setup(roll.plan.game_id, host=None, founder=None, in_class=True)
        setup.settings = {setup.game_id: rules_for(pupils, roll).settings()}
        setup.seats = [Seat(pupil.id, pupil.name, pupil.chef) for pupil in pupils]
        setup.seats_made, setup.matches = roll.pupils_made, roll.games_dealt
        setup.shown_rules = dict(roll.plan.teaching.shown_rules)
        if len(pupils) < FEWEST_AT_A_TABLE:
            setup.add_bot(roll.plan.teaching.companion)
        _follow_roll(setup, roll)
        dealt = cls(number, setup, None, shared)
        dealt._show_to(screens)
        dealt.table.start()
        shared.ledger.write(NoteGame(dealt.match.id, [pupil.id for pupil in pupils]))
        roll.games_dealt = setup.matches
        return dealt

    @property
    def match(self) -> Match:
        assert self.table.dealer
        return self.table.dealer.match

    @property
    def abandoned(self) -> bool:
        """Its table has given up a game that went on for too long."""
        return self.table.dealer is None

    @property
    def pupils(self) -> set[int]:
        return {seat.id for seat in self.setup.seats if not seat.bot}

    @property
    def pizzas(self) -> int:
        return 0 if self.abandoned else self.teaching.pizzas(self.match.state)

    def stuck_pupil(self) -> int | None:
        if not (self.table.dealer and (waiting := self.table.dealer.waiting_for())):
            return None
        seat, seconds, tries = waiting
        return self.setup.seats[seat].id if seconds > STUCK_AFTER or tries >= STUCK_AFTER_TRIES else None

    def follow(self, screens: Collection[Screen]) -> None:
        """Take up what has changed in the roll, and which of its pupils' screens are open."""
        held = {screen: self.setup.seats_of(screen.device) for screen in self.table.presence.screens}
        if _follow_roll(self.setup, self._shared.roll):
            for screen, seats in held.items():
                if seats != self.setup.seats_of(screen.device):
                    self.table.disconnect(screen)  # If it comes back below, it is sent its cards afresh.
            self.table.rearranged()
        self._show_to(screens)

    def end(self) -> None:
        """Score the game as it stands, if it is one that can be."""
        if (
            (dealer := self.table.dealer)
            and not self.match.state.over
            and (ending := self.match.state.ending())
        ):
            dealer.play(ending, {})

    def clear(self) -> None:
        self.end()
        self.table.halt()
        self._shared.ledger.write(SaveTable(self.number, None))

    def _show_to(self, screens: Collection[Screen]) -> None:
        shown, seated = self.table.presence.screens, self.setup.people()
        for screen in [screen for screen in shown if screen not in screens]:
            self.table.disconnect(screen)
        for screen in screens:
            if screen.device in seated and screen not in shown:
                self.table.connect(screen)

    def _note(self, reply: Reply) -> None:
        shared, pupil = self._shared, self.setup.seats[reply.seat].id
        lesson, asked = shared.roll.lesson.number, reply.sum
        answer = Answer(pupil, lesson, asked.before, asked.after, reply.wrong_answers, reply.ms)
        shared.ledger.write(SaveAnswer(self.match.id, self.match.number, answer))
        if reply.first:
            score = shared.scores.get((pupil, lesson), Score())
            shared.scores[pupil, lesson] = score + Score(1, int(not reply.wrong_answers))

    # As its table's ledger

    def write(self, change: Change) -> None:
        if isinstance(change, SaveSetup):
            change = SaveTable(self.number, change.setup)
        elif isinstance(change, Finish):  # A school's devices pass from hand to hand, so none keeps the game.
            change = Finish(replace(change.game, confidants={}), devices=[])
        self._shared.ledger.write(change)

    def then(self, action: Callable[[], object]) -> None:
        self._shared.ledger.then(action)


def _follow_roll(setup: Setup, roll: Roll) -> bool:
    """Says whether anything changed. A bot covers for a pupil who has signed out."""
    before = setup.paused, setup.seats
    pupils = {pupil.id: pupil for pupil in roll.pupils}

    def following(seat: Seat, pupil: Pupil) -> Seat:
        plan, owner = roll.plan_for(pupil), pupil.device if pupil.joined else None
        settings = {"say_count": plan.say_count, "hints": plan.hints, "sums_to": pupil.differences.level}
        return replace(seat, name=roll.shown_name(pupil), owner=owner, vacated=owner is None, **settings)

    setup.paused = roll.lesson.eyes_on_me
    setup.seats = [seat if seat.bot else following(seat, pupils[seat.id]) for seat in setup.seats]
    return before != (setup.paused, setup.seats)
