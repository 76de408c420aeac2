"""The parts of `table/notices.py` that a bot reads. It skips the rest, which may differ between releases."""

from typing import Any

import msgspec

from pizzanight.errors import PizzaNightError
from pizzanight.table.joined_bots import Dismissed
from pizzanight.table.notices import Notice, Phase, Ping, Show


class Seat(msgspec.Struct, frozen=True):
    name: str
    mine: bool


class GameCard(msgspec.Struct, frozen=True):
    id: str


class Room(Notice, frozen=True, tag="table"):
    phase: Phase
    match: int
    game: GameCard
    seats: list[Seat]
    waiting: list[Seat]

    @property
    def own_seat(self) -> Seat | None:
        return next((seat for seat in self.seats + self.waiting if seat.mine), None)


class SeatView(msgspec.Struct, frozen=True):
    seat: int | None
    view: dict[str, Any]
    legal: list[dict[str, Any]]


class Position(Notice, frozen=True):
    match: int
    number: int
    seat_views: tuple[SeatView]
    chosen_for: int | None = None

    @property
    def key(self) -> tuple[int, int]:
        return self.match, self.number


class Result(Notice, frozen=True):
    winners: list[int]
    record: str


class Refused(Notice, frozen=True):
    reason: str
    text: str


class TurnedAway(Notice, frozen=True, tag="turned-away"):
    text: str
    no_table: bool = False


_KINDS: dict[object, type[Notice]] = {
    kind.__struct_config__.tag: kind
    for kind in (Room, Position, Show, Result, Refused, Dismissed, TurnedAway, Ping)
}


class _Tagged(msgspec.Struct):
    type: str


class OtherVersionError(PizzaNightError):
    def __init__(self, fault: object) -> None:
        super().__init__(f"the server's messages make no sense to this version of Pizza Night ({fault})")


def read_notice(frame: str | bytes) -> Notice | None:
    """`None` for one that means nothing to a bot."""
    try:
        kind = _KINDS.get(msgspec.json.decode(frame, type=_Tagged).type)
        return msgspec.json.decode(frame, type=kind) if kind else None
    except msgspec.DecodeError as error:
        raise OtherVersionError(error) from None
