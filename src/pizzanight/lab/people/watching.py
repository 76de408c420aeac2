"""Replays one record past the lab's own observers, and adds what its header and notes say."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Literal

from msgspec.structs import replace

from pizzanight.errors import PizzaNightError
from pizzanight.games.beats import Choice, Race
from pizzanight.games.contract import Game
from pizzanight.games.values import GameRules
from pizzanight.lab.measures import counts_as, parts_of_a_win
from pizzanight.lab.people.files import Record
from pizzanight.lab.people.notebook import PeopleNotebook
from pizzanight.lab.sums import Totals
from pizzanight.records import Replay, event_line, seat_chosen_for

BREAK_MINUTES = 5
"""A longer gap between two events is a break, and is left out of a game's minutes."""
STAND_IN = "a stand-in"

End = Literal["finished", "stopped", "unfinished"]


@dataclass(frozen=True)
class PlayedGame:
    file: str
    game: Game
    rules: GameRules
    """Without their name."""
    name: str
    bots: list[str | None]
    """For each seat, its bot, or `None` for a person."""
    says_who: bool
    end: End
    events: str
    """One to a line, with no notes: what makes it this game and no other."""
    moves: int
    chosen_for_people: int
    """Moves that the table made in a person's name."""
    breaks: int
    totals: Totals


def watch(record: Record) -> PlayedGame:
    replay, notebook = Replay(record.lines), PeopleNotebook()
    game, state = replay.game, replay.state
    observer = game.study.observer(state, notebook) if game.study else None
    events: list[str] = []
    times: list[object] = []
    slaps: list[_Slap] = []
    made: Counter[tuple[int | None, bool]] = Counter()
    """Slaps and decisions, by their seat and by whether the table chose them."""
    moves = turns = choices = 0
    ending, stopped = state.ending(), False
    beat = game.pace(state, ())
    move, turn, choice = counts_as(beat, state)
    for step in replay:
        events.append(event_line(step.event))
        if stopped := step.event == ending:
            continue  # An observer would take it for the move of whoever was thinking.
        times.append(step.fields.get("at"))
        moves, turns, choices = moves + move, turns + turn, choices + choice
        seat, chosen = getattr(step.event, "seat", None), seat_chosen_for(step.event, step.fields) is not None
        if slaps:
            slaps[-1].add_hands(step.fields.get("late_reactions"))
        if isinstance(beat, Race) and seat is not None:
            slaps.append(_Slap(beat.seconds, chosen, {}))
            slaps[-1].add_hands(step.fields.get("reactions"))
        made[seat, chosen] += isinstance(beat, Race | Choice)
        notebook.mover = None if chosen else seat
        if observer:
            observer.see(step.effects)
        if not state.over:
            beat = game.pace(state, step.effects)
            move, turn, choice = counts_as(beat, state)
    if not moves:
        raise PizzaNightError("no move was made in it")

    said = _bots_in(replay.header, len(replay.players))
    bots = [
        bot or (STAND_IN if made[seat, True] > made[seat, False] else None)
        for seat, bot in enumerate(said or [None] * len(replay.players))
    ]
    if all(bots):
        raise PizzaNightError("bots played every seat")
    people = [seat for seat, bot in enumerate(bots) if not bot]
    end: End = "stopped" if stopped else "finished" if state.over else "unfinished"
    seconds, breaks = _time_played(times)

    notebook.note("real_choices", choices, turns)
    if end == "finished":
        notebook.note_length(moves, seconds)
        notebook.note_tension(state.winners)
    if state.over:
        _note_wins(notebook, len(bots), people, state.winners)
    if not any(bots):  # A bot's reactions are a model's.
        for slap in slaps:
            if slap.hands and not slap.by_stand_in:
                notebook.note_slap(slap.hands.values())
    measures = game.study.measures(replay.rules) if game.study else {}
    totals = notebook.totals_for(
        people, [key for key, each in measures.items() if each.of == "players summed"]
    )
    rules, chosen_for_people = replace(replay.rules, name=""), sum(made[seat, True] for seat in people)
    return PlayedGame(
        file=record.file,
        game=game,
        rules=rules,
        name=replay.rules.name,
        bots=bots,
        says_who=said is not None,
        end=end,
        events="".join(f"{event}\n" for event in events),
        moves=moves,
        chosen_for_people=chosen_for_people,
        breaks=breaks if end == "finished" else 0,
        totals=totals,
    )


@dataclass
class _Slap:
    live_seconds: float
    by_stand_in: bool
    hands: dict[str, float]
    """By seat, the seconds that each took, if it was in time."""

    def add_hands(self, reactions: object) -> None:
        for seat, ms in reactions.items() if isinstance(reactions, dict) else ():
            if type(ms) in (int, float) and 0 <= ms <= self.live_seconds * 1000:
                self.hands[seat] = ms / 1000


def _bots_in(header: Mapping[str, Any], players: int) -> list[str | None] | None:
    bots = header.get("bots")
    if isinstance(bots, list) and len(bots) == players and all(isinstance(b, str | None) for b in bots):
        return bots
    return None


def _time_played(times: Sequence[Any]) -> tuple[float | None, int]:
    """The seconds, if every event has its time, and the breaks that are left out of them."""
    if not all(type(at) in (int, float) and 0 <= at < 2**53 for at in times):
        return None, 0
    gaps = [(after - before) / 1000 for before, after in pairwise(times)]
    if min(gaps) < 0 or not any(gaps):
        return None, 0
    played = [gap for gap in gaps if gap <= BREAK_MINUTES * 60]
    breaks = len(gaps) - len(played)
    # A game whose turns were days apart has no length in minutes.
    return (sum(played), breaks) if breaks <= len(gaps) // 10 else (None, 0)


def _note_wins(notebook: PeopleNotebook, players: int, people: list[int], winners: list[int]) -> None:
    """Among bots, a seat's wins only tell who sat there. Among people alone, a person's tell nothing."""
    whole = parts_of_a_win(players)
    for seat in people:
        key = f"wins_seat_{seat}" if len(people) == players else "wins_person"
        notebook.note(key, whole // len(winners) if seat in winners else 0, whole)
