"""A pupil who says the count as boards/all-or-nothing/board.js does, and keeps their own list of sums.

Which sums must be in the report is decided here, and not by what the server says that it stored:

- A sum counts, once, from the moment that any answer to it is sent. Its numbers, slip and time are the
  pupil's own. Only the count on the pizza, and the cards, come from the server.
- No acknowledgement is needed. So an answer that was in flight at the kill counts, whether it had been
  stored, or is resent as a move, or was a miss that the next answer carries.
- An answer is excused only if the server refuses it, and this page has itself been shown why: "Eyes on me"
  is on, or the game has moved on or ended. Any other refusal is a fault, and the answer still counts.
- A sum is left out only if every answer to it was excused, and its card was never seen to be played.
- A turn is never reopened. If the server forgets a move that it showed and asks again, that is a second sum.
"""

import asyncio
from dataclasses import dataclass
from random import Random
from time import monotonic

from classroom_page import Page
from classroom_sums import Sum, answer
from crash_party import Door
from harness import Message, new_token

# In seconds, the least and the most.
CHOOSING = (1.0, 3.0)
WORKING_OUT = (1.0, 5.0)
TRYING_AGAIN = (1.0, 3.0)
LOOKING_BACK = (0.3, 1.5)
"""At the screen, after a pause or a lost connection."""
MISS_CHANCE = (0.1, 0.5)
SIGNS = {"add": 1, "remove": -1}


@dataclass
class Turn:
    place: Message
    """Its match and number."""
    move: Message
    sum: Sum | None
    due: float
    misses: int = 0
    sent: int = 0
    excused: int = 0
    played: bool = False
    cut_off: bool = False
    """Its socket was lost after an answer had gone."""

    @property
    def counts(self) -> bool:
        return self.played or self.sent > self.excused


class Pupil(Page):
    def __init__(self, door: Door, code: str, name: str, rng: Random, pace: float) -> None:
        """`pace` scales every thought: 1 is a child's."""
        super().__init__(door, code, "pupil", new_token())
        self.name = name
        self.turns: list[Turn] = []
        self.moves_unanswered = self.moves_resent = 0
        self._rng, self._pace = rng, pace
        self._miss_chance = rng.uniform(*MISS_CHANCE)
        self._turn: Turn | None = None
        self._last_answered: Turn | None = None
        self._unanswered: Message | None = None
        self._caught_up = self._table_paused = False
        self._thinking: asyncio.Task[None] | None = None

    @property
    def sums(self) -> list[Sum]:
        return [turn.sum for turn in self.turns if turn.sum and turn.counts]

    @property
    def owes_an_answer(self) -> bool:
        """The page may be all that holds a miss, until its pupil answers again."""
        return bool(self._turn and self._turn.cut_off)

    async def hear(self, notice: Message) -> None:
        match notice["type"]:
            case "table":
                self._table_paused = notice["paused"] is not None
            case "position":
                await self._see(notice)
            case "pupil-view" if notice["table"] is None:
                self._turn = None
            case "refused" if notice["reason"] != "not-saved":
                self._unanswered = None
                if (turn := self._last_answered) and self._saw_why(turn, notice["reason"]):
                    turn.excused += 1
                else:
                    await super().hear(notice)
        if self._turn and self._caught_up and not (self.hushed or self._table_paused or self._unanswered):
            self._thinking = self._thinking or asyncio.create_task(self._take(self._turn))
        else:
            self._stop_thinking()

    def lose_touch(self) -> None:
        super().lose_touch()
        self._stop_thinking()
        self._caught_up = False
        self.moves_unanswered += self._unanswered is not None
        if self._turn and self._turn.sent:
            self._turn.cut_off = True

    def _saw_why(self, turn: Turn, reason: str) -> bool:
        return turn is not self._turn if reason == "stale" else reason == "refused" and self.hushed

    async def _see(self, position: Message) -> None:
        place, turn = {"match": position["match"], "number": position["number"]}, self._turn
        returning, self._caught_up = not self._caught_up, True
        if turn and turn.place == place:
            if returning and self._unanswered:
                self.moves_resent += 1
                await self._answer(turn, "move", self._unanswered)
            return
        if turn and turn.sent and position["chosen_for"] is None:
            turn.played = any(effect["kind"] == "played" for effect in position["effects"])
        self._stop_thinking()
        self._turn = self._unanswered = None
        [seat] = position["seat_views"]
        if seat["legal"]:
            self._turn = self._plan(place, self._rng.choice(seat["legal"]), seat["view"]["count"])
            self.turns.append(self._turn)

    def _plan(self, place: Message, move: Message, count: int) -> Turn:
        chosen_at = monotonic() + self._seconds(CHOOSING)
        if move["type"] not in SIGNS:
            return Turn(place, move, None, chosen_at)
        after = count + SIGNS[move["type"]] * int(move["card"][-1])
        ms = 2 * round(500 * self._seconds(WORKING_OUT))  # Even, so that no median needs rounding.
        return Turn(
            place, move, answer(count, after, ms, self._miss_chance, self._rng), chosen_at + ms / 1000
        )

    async def _take(self, turn: Turn) -> None:
        await asyncio.sleep(max(turn.due - monotonic(), self._seconds(LOOKING_BACK)))
        move = turn.place | {"move": turn.move}
        if turn.sum:
            wrong = turn.sum.wrong_answers
            move |= {"wrong_answers": wrong, "sum_ms": turn.sum.ms}
            while turn.misses < len(wrong):
                turn.misses += 1
                turn.due = monotonic() + self._seconds(TRYING_AGAIN)
                await self._answer(turn, "miss", move | {"wrong_answers": wrong[: turn.misses]})
                await asyncio.sleep(turn.due - monotonic())
        self._unanswered, self._thinking = move, None
        await self._answer(turn, "move", move)

    async def _answer(self, turn: Turn, kind: str, fields: Message) -> None:
        turn.sent += 1
        self._last_answered = turn
        await self.send(kind, **fields)

    def _stop_thinking(self) -> None:
        if self._thinking:
            self._thinking.cancel()
            self._thinking = None

    def _seconds(self, span: tuple[float, float]) -> float:
        return self._pace * self._rng.uniform(*span)
