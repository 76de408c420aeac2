"""Keeps a game going at each of a class's tables: deals it, ends it, and deals again."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from pizzanight.classroom.class_table import ClassTable, Shared, rules_for
from pizzanight.classroom.grouping import by_device
from pizzanight.classroom.plans import MOST_AT_A_TABLE
from pizzanight.classroom.seating import Seating
from pizzanight.table.match import Match
from pizzanight.table.screen import Screen
from pizzanight.table.setup import Setup

SERVING_SECONDS = 2.0
"""From the end of a game's last round to its ending, so that the pizza is seen into its box."""
RESULT_SECONDS = 12.0
"""From a game's end to the next deal."""


@dataclass
class _Progress:
    rounds_seen: int
    ends_at: float | None = None
    cleared_at: float | None = None


class GamesInPlay:
    def __init__(
        self, stored: Mapping[int, tuple[Setup, Match | None]], seating: Seating, shared: Shared
    ) -> None:
        self.tables = {number: ClassTable(number, *game, shared) for number, game in stored.items()}
        self._progress = {number: _Progress(0) for number in stored}
        self._by_device: dict[str, ClassTable] = {}
        self._seating = seating
        self._shared = shared

    @property
    def pizzas(self) -> int:
        return self._shared.roll.lesson.pizzas + sum(table.pizzas for table in self.tables.values())

    def table_of(self, device: str) -> ClassTable | None:
        """As of the last review."""
        return self._by_device.get(device)

    def review(self, screens: Collection[Screen]) -> None:
        """`screens` are the pupils'."""
        roll, seating = self._shared.roll, self._seating
        seating.keep_devices_together()
        out_of_place = self._out_of_place()
        for number, table in list(self.tables.items()):
            if number in out_of_place:
                self.clear(number)
            elif not roll.lesson.eyes_on_me:
                self._move_on(table, self._progress[number])
        if roll.lesson.phase == "playing":
            seating.seat_arrivals(in_play=[n for n, t in self.tables.items() if not t.match.state.over])
            self._make_room_for_company()
            if not roll.lesson.eyes_on_me:
                self._deal(screens)
        seating.forget_empty_tables()
        for table in self.tables.values():
            table.follow(screens)
        self._by_device = {device: table for table in self.tables.values() for device in table.setup.people()}

    def clear(self, number: int) -> None:
        if number in self.tables:
            table = self.tables.pop(number)
            table.clear()
            self._shared.roll.lesson.pizzas += table.pizzas
            del self._progress[number]

    def clear_all(self) -> None:
        for number in list(self.tables):
            self.clear(number)

    def clear_those_of(self, pupils: set[int]) -> None:
        for number, table in list(self.tables.items()):
            if table.pupils & pupils:
                self.clear(number)

    def _out_of_place(self) -> set[int]:
        """The tables whose games cannot go on."""
        roll, tables = self._shared.roll, self.tables.items()
        if roll.lesson.phase != "playing":
            return set(self.tables)
        found = {n for n, table in tables if table.setup.game_id != roll.plan.game_id or table.abandoned}
        joined = {pupil.id for pupil in roll.joined}
        found |= {number for number, table in tables if not table.pupils & joined}
        # A device cannot show two tables, as it would if a pupil came back on a classmate's.
        seated = {pupil: number for number, table in tables for pupil in table.pupils}
        for sharing in by_device(roll.joined):
            if len(numbers := {seated[pupil.id] for pupil in sharing if pupil.id in seated}) > 1:
                found |= numbers
        return found

    def _move_on(self, table: ClassTable, progress: _Progress) -> None:
        now, state = self._shared.clock.time(), table.match.state
        if progress.cleared_at is not None:
            if now >= progress.cleared_at:
                self.clear(table.number)
        elif state.over:
            self._seating.share_company(table.number)
            progress.cleared_at = now + RESULT_SECONDS
        elif progress.ends_at is not None:
            if now >= progress.ends_at:
                table.end()
        elif (rounds := table.teaching.rounds(state)) > progress.rounds_seen and state.to_move() is None:
            progress.rounds_seen = rounds
            self._seating.share_company(table.number)
            if rounds >= table.teaching.rounds_a_game or self._outdated(table):
                progress.ends_at = now + SERVING_SECONDS

    def _outdated(self, table: ClassTable) -> bool:
        """A bot stands in for someone who is merely away: that ends no game."""
        roll, pupils = self._shared.roll, self._seating.tables().get(table.number, [])
        if not pupils:
            return True
        moved = any(pupil.table != table.number for pupil in roll.pupils if pupil.id in table.pupils)
        waiting = any(pupil.id not in table.pupils for pupil in pupils)
        return moved or waiting or rules_for(pupils, roll) != table.setup.rules

    def _make_room_for_company(self) -> None:
        """A game with bots alone gives way as soon as a classmate is free to play."""
        playing = {pupil for table in self.tables.values() for pupil in table.pupils}
        for number, pupils in self._seating.tables().items():
            free = sum(pupil.id not in playing for pupil in pupils)
            if free and len(pupils) - free <= 1:
                self.clear(number)

    def _deal(self, screens: Collection[Screen]) -> None:
        # Dealing one table can break up another, which is then due too.
        while due := {n: pupils for n, pupils in self._seating.tables().items() if n not in self.tables}:
            number, pupils = min(due.items(), key=lambda table: table[0])
            if len(pupils) > MOST_AT_A_TABLE:
                self._seating.split(number)
                continue
            self._seating.let_go_of_absent(number)
            self.clear_those_of({pupil.id for pupil in pupils})
            self._shared.rng.shuffle(pupils)
            self.tables[number] = ClassTable.deal(number, pupils, screens, self._shared)
            self._progress[number] = _Progress(0)
