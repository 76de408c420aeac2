"""Puzzles as positions for a board. Nothing is kept between moves: each question brings the moves so far."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache

import msgspec

from pizzanight.errors import PizzaNightError
from pizzanight.games import GAMES
from pizzanight.games.contract import Game
from pizzanight.games.practice_hands import JUNIOR
from pizzanight.games.puzzles import LEVELS, Hints, Puzzle, PuzzleAttempt
from pizzanight.games.values import Effect
from pizzanight.messages import msg
from pizzanight.playback.replays import Frame
from pizzanight.playback.room import MATCH, playback_room
from pizzanight.records import event_line, header_line
from pizzanight.table.looks import BOT_NAMES
from pizzanight.table.notices import Position, Room, SeatView

DAILY_LEVELS = (1, 2, 2, 3, 3, 4, 5)
"""From Monday to Sunday."""
MOVE_MS = 1400
MOVES = re.compile(r"(\d\d?(,\d\d?){0,20})?", re.ASCII)


class NoSuchPuzzleError(PizzaNightError):
    def __init__(self) -> None:
        super().__init__(msg("We don't have that puzzle."))


class PuzzleList(msgspec.Struct, frozen=True):
    levels: list[list[str]]
    """The ids in each, from level 1."""
    daily: str


class PuzzleTurn(msgspec.Struct, frozen=True):
    """What follows the player's latest move, or, before the first, the puzzle as it is set."""

    level: int
    room: Room
    frames: list[Frame]
    on_track: bool
    task: str | None
    hints: Hints | None
    verdict: str | None
    """Takes the place of the task and the hints once the try is over."""


@cache
def _shelf() -> dict[str, tuple[Game, int]]:
    """Each puzzle's game and level, by its id."""
    offered = [(game, game.puzzles.levels()) for game in GAMES.values() if game.puzzles]
    return {name: (game, level) for game, levels in offered for name, level in levels.items()}


def puzzle_ids(level: int | None = None) -> list[str]:
    return [name for name, (_, its_level) in _shelf().items() if level in (None, its_level)]


def daily_id(day: date) -> str:
    """The days of a level take its puzzles in turn, so none comes again until all have."""
    weeks, weekday = divmod(day.toordinal() - 1, 7)
    level = DAILY_LEVELS[weekday]
    ids = puzzle_ids(level)
    earlier = weeks * DAILY_LEVELS.count(level) + DAILY_LEVELS[:weekday].count(level)
    return ids[earlier % len(ids)]


def read_day(text: str) -> date:
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text, re.ASCII):
            return date.fromisoformat(text)
    except ValueError:
        pass
    raise PizzaNightError(f"{text[:40]!r} is not a date: write it as YYYY-MM-DD")


def puzzle_list(day: str) -> PuzzleList:
    return PuzzleList([puzzle_ids(level) for level in LEVELS], daily_id(read_day(day)))


class PuzzlePlayer:
    """A puzzle with people in its seats, to be played through once."""

    def __init__(self, puzzle_id: str) -> None:
        if puzzle_id not in _shelf():
            raise NoSuchPuzzleError
        self.game, _ = _shelf()[puzzle_id]
        assert self.game.puzzles
        self.puzzle: Puzzle = self.game.puzzles.find(puzzle_id)
        self.attempt: PuzzleAttempt = self.game.puzzles.attempt(self.puzzle)
        self.names = list(BOT_NAMES[1 : self.puzzle.players])
        self.names.insert(self.attempt.seat, JUNIOR)
        self._number = len(self.puzzle.events)

    def as_json(self) -> dict[str, object]:
        puzzle = self.puzzle
        record = [header_line(self.game, self.names, puzzle.rules), *map(event_line, puzzle.events)]
        return {
            "id": puzzle.id,
            "level": puzzle.level,
            "theme": puzzle.theme,
            "record": [msgspec.json.decode(line) for line in record],
            **msgspec.to_builtins(puzzle.goal),
            "solution": msgspec.to_builtins(puzzle.solution),
        }

    def turn_after(self, moves: str) -> PuzzleTurn:
        """`moves` are the player's, each as its place among the legal ones: "2,0"."""
        if not MOVES.fullmatch(moves):
            raise PizzaNightError("moves are numbers with commas between them, as in 2,0")
        attempt = self.attempt
        frames = [self._frame([])]
        for place in map(int, filter(None, moves.split(","))):
            if place >= len(frames[-1].position.seat_views[0].legal):
                raise PizzaNightError(f"move {place} is not on offer")
            frames = list(self._play(place))
        room = playback_room(self.game, self.puzzle.rules, self.names, attempt.seat)
        verdict = attempt.verdict(self.names)
        task, hints = (None, None) if verdict else (attempt.task(), attempt.hints())
        return PuzzleTurn(self.puzzle.level, room, frames, attempt.on_track, task, hints, verdict)

    def _play(self, place: int) -> Iterator[Frame]:
        move = self.attempt.state.legal[place]
        while move is not None:
            self._number += 1
            effects = self.attempt.play(move)
            move = self.attempt.reply()
            yield self._frame(effects, more=move is not None)

    def _frame(self, effects: Sequence[Effect], more: bool = False) -> Frame:
        state, seat = self.attempt.state, self.attempt.seat
        choosing = not more and not self.attempt.verdict(self.names)
        seat_view = SeatView(seat, state.view(seat), state.legal if choosing else [])
        told = [self.game.tell(effect, self.names) for effect in effects]
        return Frame(Position(MATCH, self._number, [seat_view], effects, told, None), MOVE_MS * more)
