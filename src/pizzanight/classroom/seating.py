"""Who is to sit at which table. It changes only the roll: the games follow in `games_in_play.py`."""

from collections.abc import Callable, Container, Sequence
from itertools import count
from random import Random

from pizzanight.classroom.grouping import by_device, into_tables
from pizzanight.classroom.plans import MOST_AT_A_TABLE
from pizzanight.classroom.roll import Pupil, Roll
from pizzanight.classroom.storage import Score
from pizzanight.messages import msg
from pizzanight.table.commands import RefusedError


class Seating:
    def __init__(self, roll: Roll, score_of: Callable[[Pupil], Score], rng: Random) -> None:
        self.here: Container[str | None] = ()
        """The devices to find a table for."""
        self._roll = roll
        self._score_of = score_of
        self._rng = rng
        self._parted: set[frozenset[int]] = set()
        """Pairs of pupils whom the teacher has moved apart, since the class was loaded or regrouped."""

    def tables(self) -> dict[int, list[Pupil]]:
        """By number, those of its pupils who are here."""
        tables: dict[int, list[Pupil]] = {}
        for pupil in self._present():
            if pupil.table:
                tables.setdefault(pupil.table, []).append(pupil)
        return tables

    def regroup(self) -> None:
        self._roll.table_differences.clear()
        self._parted.clear()
        for pupil in self._roll.pupils:
            pupil.table = None
        self._open_tables_for(self._present())

    def move(self, pupil: Pupil, number: int) -> None:
        if not (pupil.joined and pupil.device):
            raise RefusedError(msg("That pupil has not joined yet."))
        movers = self._roll.on_device(pupil.device)
        staying = [other for other in self.tables().get(number, []) if other not in movers]
        if len(staying + movers) > MOST_AT_A_TABLE:
            raise RefusedError(msg("A table has room for {most} pupils.", most=MOST_AT_A_TABLE))
        left = [other for other in self.tables().get(pupil.table or 0, []) if other not in movers]
        if len(staying + movers) == len(left) == 1 and self._roll.lesson.phase == "playing":
            raise RefusedError(msg("That would leave two pupils each alone. Choose a table that has others."))
        self._parted |= {frozenset((pupil.id, other.id)) for other in left}
        self._seat(movers, number)

    def keep_devices_together(self) -> None:
        """A pupil who has begun to share a device goes to its table, even if that must then be split."""
        for sharing in by_device(self._roll.joined):
            number = next((pupil.table for pupil in sharing if pupil.table), None)
            for pupil in sharing:
                pupil.table = number

    def split(self, number: int) -> None:
        _, *others = into_tables(self.tables()[number], self._roll, self._score_of, self._rng)
        self._open_tables_for([pupil for table in others for pupil in table])

    def seat_arrivals(self, in_play: Container[int]) -> None:
        """Whoever would be alone joins a table that is about to be dealt, or someone else who is."""
        self._open_tables_for([pupil for pupil in self._present() if pupil.table is None])
        for number in self.tables():
            tables = self.tables()
            if len(alone := tables.get(number, [])) == 1 and number not in in_play:
                ready = [n for n, pupils in tables.items() if n not in in_play or len(pupils) == 1]
                hosts = self._with_room(alone[0], [n for n in tables if n != number])
                if hosts := [n for n in hosts if n in ready]:
                    self._seat(alone, min(hosts, key=lambda n: len(tables[n])))

    def share_company(self, number: int) -> None:
        """A round has ended at this table. It takes in a pupil who is alone, or lends one if all are full."""
        for other in self.tables():
            tables = self.tables()
            if other == number or len(alone := tables.get(other, [])) != 1 or number not in tables:
                continue
            hosts = self._with_room(alone[0], [n for n in tables if n != other])
            if number in hosts:
                self._seat(alone, number)
            elif not hosts:
                self._seat(min(by_device(tables[number]), key=len), other)

    def let_go_of_absent(self, number: int) -> None:
        present = self.tables().get(number, [])
        for pupil in self._roll.at_table(number):
            pupil.table = number if pupil in present else None

    def forget_empty_tables(self) -> None:
        for number in self._roll.table_differences.keys() - {pupil.table for pupil in self._roll.pupils}:
            del self._roll.table_differences[number]

    def _present(self) -> list[Pupil]:
        return [pupil for pupil in self._roll.joined if pupil.device in self.here]

    def _with_room(self, pupil: Pupil, numbers: Sequence[int]) -> list[int]:
        """If there are any such: those with nobody they were parted from, and then those at their level."""
        tables, plan_for = self.tables(), self._roll.plan_for
        roomy = [number for number in numbers if len(tables[number]) < MOST_AT_A_TABLE]
        apart = [
            n for n in roomy if all({pupil.id, other.id} not in self._parted for other in tables[n])
        ] or roomy
        level = plan_for(pupil).level
        return [n for n in apart if all(plan_for(other).level == level for other in tables[n])] or apart

    def _seat(self, pupils: Sequence[Pupil], number: int) -> None:
        self.let_go_of_absent(number)  # Or they might come back to a full table.
        for pupil in pupils:
            pupil.table = number

    def _open_tables_for(self, pupils: Sequence[Pupil]) -> None:
        taken = {pupil.table for pupil in self._roll.pupils}
        numbers = (number for number in count(1) if number not in taken)
        for table in into_tables(pupils, self._roll, self._score_of, self._rng):
            self._seat(table, next(numbers))
