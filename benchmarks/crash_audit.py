"""Holds what the players saw and sent against the record that the server kept."""

from dataclasses import dataclass, field

import msgspec
from harness import Message

from pizzanight.games.beats import Choice
from pizzanight.records import RecordError, Replay


def plain(value: object) -> bytes:
    """The same bytes for a value and for what it becomes on the wire."""
    return msgspec.json.encode(msgspec.json.decode(msgspec.json.encode(value)), order="sorted")


@dataclass
class Testimony:
    """One game as its players know it. A number is a count of events."""

    table: str
    game: str
    effects: set[tuple[int, bytes]] = field(default_factory=set)
    catch_ups: set[tuple[int, int, bytes]] = field(default_factory=set)
    """Number, seat and view, of the positions that came with no effects."""
    sent: set[tuple[int, bytes]] = field(default_factory=set)
    last_number: int = 0
    record_id: str | None = None
    record: list[str] = field(default_factory=list)

    def see(self, position: Message) -> None:
        number = position["number"]
        self.last_number = max(self.last_number, number)
        if position["effects"]:
            self.effects.add((number, plain(position["effects"])))
        else:
            self.catch_ups |= {(number, sight["seat"], plain(sight["view"])) for sight in position["sights"]}


def faults(testimony: Testimony, record: list[str]) -> list[str]:
    """Empty if the record holds all that was seen, holds no move more often than it was made, and ends."""
    found, effects, views, number = [], set(), set(), 0
    try:
        replay = Replay(record)
        chosen = False
        for number, step in enumerate(replay, 1):
            by_player = chosen and step.fields.get("by") != "bot"
            if by_player and (number - 1, plain(step.event)) not in testimony.sent:
                found.append(f"event {number} is a move that nobody made there")
            state = replay.state
            effects.add((number, plain(step.effects)))
            views |= {(n, s, plain(state.view(s))) for n, s, _ in testimony.catch_ups if n == number}
            chosen = not state.over and isinstance(replay.game.pace(state, step.effects), Choice)
    except RecordError as error:
        return [*found, f"the record does not replay: {error}"]
    lost = {seen[0] for seen in (*testimony.effects - effects, *testimony.catch_ups - views)}
    found += [f"event {n} was seen, and the record differs" for n in sorted(lost)]
    if number != testimony.last_number:
        found.append(f"the players saw {testimony.last_number} events, and the record has {number}")
    if not replay.state.over:
        found.append("the game did not reach its end")
    return found
