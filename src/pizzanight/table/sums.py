"""Say the count: the answers that a player gave, which only they and the host may have."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from typing import Any

import msgspec

from pizzanight.games.contract import Game
from pizzanight.games.values import Effect, Event, Sum
from pizzanight.table.commands import MOST_WRONG_ANSWERS
from pizzanight.table.notices import Missed, SumsReport
from pizzanight.table.setup import Attempt

ANSWERED = "wrong_answers"
UNANSWERED = "unanswered_sum"
"""The two fields of a record that hold answers: see docs/records.md."""


class Reply(msgspec.Struct, frozen=True):
    """What a person has said to a sum so far."""

    seat: int
    sum: Sum
    wrong_answers: list[int]
    ms: int | None
    first: bool
    """No earlier reply to this sum was heard."""


def merged(stored: Sequence[int], sent: Sequence[int]) -> list[int]:
    """A page sends every try that it knows of, so none is lost with a message or counted twice.

    >>> merged([9, 7], [9, 7, 4]), merged([9], [])
    ([9, 7, 4], [9])
    """
    return list(dict.fromkeys([*stored, *sent]))[:MOST_WRONG_ANSWERS]


def unanswered(attempt: Attempt) -> dict[str, Any]:
    """The note for a sum that the game moved on from."""
    asked = msgspec.structs.asdict(attempt.sum)
    return {UNANSWERED: {"seat": attempt.seat, **asked, ANSWERED: attempt.wrong_answers}}


class Tally:
    """Each seat's sums in one match."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._missed: dict[int, list[Missed]] = {}
        """Holds every seat that has been asked a sum."""

    def count(self, event: Event, effects: Sequence[Effect], notes: Mapping[str, Any]) -> None:
        if ANSWERED in notes and (asked := self._game.sum_in(effects[0])):
            self._add(getattr(event, "seat"), asked, notes[ANSWERED])  # noqa: B009
        if left := notes.get(UNANSWERED):
            self._add(left["seat"], Sum(left["before"], left["after"]), left[ANSWERED])

    def reports(self, seats: Iterable[int]) -> list[SumsReport]:
        return [SumsReport(seat, self._missed[seat]) for seat in seats if seat in self._missed]

    def _add(self, seat: int, asked: Sum, wrong_answers: list[int]) -> None:
        missed = self._missed.setdefault(seat, [])
        if wrong_answers:
            missed.append(Missed(asked.before, asked.after, wrong_answers))


def with_answers_of(seats: Container[int], record: Iterable[str]) -> Iterator[str]:
    """A record without the answers of any other seat.

    >>> move = '{"type":"add","seat":1,"card":"green2","wrong_answers":[6]}'
    >>> print(*with_answers_of([0], [move]))
    {"type":"add","seat":1,"card":"green2"}
    """
    for line in record:
        if f'"{ANSWERED}":' in line:
            fields = msgspec.json.decode(line)
            if fields.get("seat") not in seats:
                fields.pop(ANSWERED, None)
            if UNANSWERED in fields and fields[UNANSWERED]["seat"] not in seats:
                del fields[UNANSWERED]
            line = msgspec.json.encode(fields).decode()
        yield line
