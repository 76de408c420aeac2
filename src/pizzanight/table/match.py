"""One game at a table: its state, the numbering of its events, and the figures for its end."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from statistics import median
from typing import Any, Self

from pizzanight.games.contract import Game, State
from pizzanight.games.values import Effect, Event
from pizzanight.records import Replay, event_line
from pizzanight.table.clock import Clock
from pizzanight.table.notices import Reactions, Result
from pizzanight.table.storage import AddLine
from pizzanight.table.sums import Tally


class Match:
    def __init__(self, match_id: str, game: Game, state: State, now: float) -> None:
        self.id = match_id
        self.game = game
        self.state = state
        self.number = 0
        self._dealt_at = now
        self._reactions: defaultdict[int, array[int]] = defaultdict(lambda: array("H"))
        self._sums = Tally(game)

    @classmethod
    def resuming(cls, match_id: str, record: Iterable[str], clock: Clock) -> Iterator[Self]:
        """Replays a stored match, and yields it after each line, so that the caller can take breaks."""
        replay = Replay(record)
        match = cls(match_id, replay.game, replay.state, clock.time())
        yield match
        for step in replay:
            match._count(step.event, step.effects, step.fields)
            match._dealt_at = clock.time() - step.fields["at"] / 1000
            yield match

    def play(self, event: Event, notes: Mapping[str, Any], now: float) -> tuple[list[Effect], AddLine]:
        effects = self.state.play(event)
        self._count(event, effects, notes)
        line = event_line(event, {"at": round((now - self._dealt_at) * 1000), **notes})
        return effects, AddLine(self.id, self.number, line, self.state.to_move())

    def result(self, sums_of: Iterable[int], rung: str | None) -> Result:
        reactions = [
            Reactions(seat, min(ms), round(median(ms))) for seat, ms in sorted(self._reactions.items())
        ]
        return Result(self.state.winners, reactions, self._sums.reports(sums_of), self.id, rung)

    def _count(self, event: Event, effects: list[Effect], notes: Mapping[str, Any]) -> None:
        self.number += 1
        for key in ("reactions", "late_reactions"):
            for seat, ms in notes.get(key, {}).items():
                self._reactions[int(seat)].append(min(ms, 0xFFFF))
        self._sums.count(event, effects, notes)
