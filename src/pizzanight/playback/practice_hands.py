"""Plays a practice hand through the real rules, into the notices that its board would get at a table."""

from collections.abc import Sequence
from typing import Literal

import msgspec

from pizzanight.games.beats import Race
from pizzanight.games.contract import Game
from pizzanight.games.practice_hands import LEARNER, NAMES
from pizzanight.games.values import Event
from pizzanight.playback.room import MATCH, playback_room
from pizzanight.table.notices import Position, Room, SeatView, Show
from pizzanight.table.referee import in_ms

SECONDS_TO_LOOK = 1.0
"""At a live card before the rival slaps it, and the most that the chef lets a move run before she speaks."""
NO_HURRY_MS = 24 * 60 * 60 * 1000


class TimedNotice(msgspec.Struct, frozen=True):
    """A notice for the board, and how long it needs on screen."""

    notice: Position | Show
    hold_ms: int


class PracticeHandPage(msgspec.Struct, frozen=True):
    """A prompt as the browser plays it: the notices, then the words, then a wait for the learner."""

    notices: list[TimedNotice]
    say: str
    waits_for: Literal["move", "press", "button"]
    button: str
    praise: str
    slip: str


class PracticeHandScript(msgspec.Struct, frozen=True):
    room: Room
    pages: list[PracticeHandPage]


class _PracticeHandPlayer:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._state = game.start(len(NAMES))
        self._number = 0
        self._racing = False

    def pages(self) -> list[PracticeHandPage]:
        pages = []
        learners_move: tuple[Event, ...] = ()
        for prompt in self._game.practice_hand:
            *earlier, last = *learners_move, *prompt.lead
            notices = [timed for event in earlier for timed in self._play(event, None)]
            notices += self._play(last, prompt.move)
            hold_ms = 0 if prompt.move else min(notices[-1].hold_ms, in_ms(SECONDS_TO_LOOK))
            notices[-1] = TimedNotice(notices[-1].notice, 0 if self._racing else hold_ms)
            pages.append(
                PracticeHandPage(
                    notices, prompt.say, self._wait(prompt.move), prompt.button, prompt.praise, prompt.slip
                )
            )
            learners_move = (prompt.move,) if prompt.move else ()
        return pages

    def _wait(self, move: Event | None) -> Literal["move", "press", "button"]:
        return "button" if move is None else "press" if self._racing else "move"

    def _play(self, event: Event, taught: Event | None) -> list[TimedNotice]:
        """Of the moves that are legal after `event`, only the `taught` one is offered."""
        effects = self._state.play(event)
        beat = self._game.pace(self._state, effects)
        self._number += 1
        self._racing = isinstance(beat, Race)
        legal: Sequence[Event] = [taught] if taught and not self._racing else []
        seat_view = SeatView(LEARNER, self._state.view(LEARNER), legal)
        told = [self._game.tell(effect, NAMES) for effect in effects]
        notices = [
            TimedNotice(Position(MATCH, self._number, [seat_view], effects, told, None), in_ms(beat.wait))
        ]
        if isinstance(beat, Race):
            notices.append(
                TimedNotice(Show(self._number, NO_HURRY_MS, list(beat.slaps)), in_ms(SECONDS_TO_LOOK))
            )
        return notices


def practice_hand_script(game: Game) -> PracticeHandScript:
    room = playback_room(game, game.rules(), NAMES, LEARNER)
    return PracticeHandScript(room, _PracticeHandPlayer(game).pages())
