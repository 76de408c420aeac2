"""The evening's wins at one table, across rematches and games."""

from collections.abc import Container, Sequence

import msgspec

from pizzanight.table.seat import Seat

MOST_LINES = 24


class Line(msgspec.Struct):
    """One player's wins. It outlasts their seat, so it keeps what it takes to draw them, and to know them."""

    seat_id: int
    name: str
    chef: int
    colour: int
    owner: str | None
    wins: int = 0
    joined: bool = False

    def left_by(self, seat: Seat) -> bool:
        """A device may be shared, so a person is known by their name on it.

        A built-in bot is known by its face. A joined one, which is a new device on each run, by its name.
        """
        if self.joined or seat.joined_by:
            return self.joined and seat.joined_by is not None and self.name == seat.name
        if seat.owner is None:
            return self.owner is None and self.chef == seat.chef
        return self.owner == seat.owner and self.name.casefold() == seat.name.casefold()


class Standings(msgspec.Struct):
    games: int = 0
    lines: list[Line] = []

    def count(self, seats: Sequence[Seat], winners: Container[int]) -> None:
        """A shared win is a whole one for each. What a bot wins in a seat that was given up is nobody's."""
        if not any(seat.player for seat in seats):
            return
        self.games += 1
        lines = {line.seat_id: line for line in self.lines}
        for place, seat in enumerate(seats):
            if not seat.vacated:
                new = Line(
                    seat.id, seat.name, seat.chef, seat.colour, seat.owner, joined=bool(seat.joined_by)
                )
                line = lines.setdefault(seat.id, new)
                line.wins += place in winners
        playing = {seat.id for seat in seats}
        by_claim = sorted(lines.values(), key=lambda line: (line.seat_id not in playing, -line.wins))
        self.lines = by_claim[:MOST_LINES]

    def follow(self, everyone: Sequence[Seat]) -> None:
        """Take up new names, looks and devices, and give whoever has come back the line that they left."""
        present = {seat.id: seat for seat in everyone if not seat.vacated}
        lined = {line.seat_id for line in self.lines}
        for line in self.lines:
            newcomers = (seat for seat in present.values() if seat.id not in lined)
            if seat := present.get(line.seat_id) or next(filter(line.left_by, newcomers), None):
                line.seat_id, line.name, line.owner = seat.id, seat.name, seat.owner
                line.chef, line.colour = seat.chef, seat.colour
                lined.add(seat.id)

    def ranked(self, everyone: Sequence[Seat]) -> list[Line]:
        """Most wins first, without those who went away with none."""
        present = {seat.id for seat in everyone if not seat.vacated}
        shown = (line for line in self.lines if line.wins or line.seat_id in present)
        return sorted(shown, key=lambda line: (-line.wins, line.seat_id))
