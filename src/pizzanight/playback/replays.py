"""Plays a record into positions for a board, and has the coach review it."""

from collections.abc import Iterator, Sequence

import msgspec

from pizzanight import textfiles
from pizzanight.errors import PizzaNightError
from pizzanight.games.coaching import Mistake, Moment, Review
from pizzanight.language import for_sentences
from pizzanight.messages import msg
from pizzanight.playback.regrets import Regret, against_chart, percentage, regret
from pizzanight.playback.room import MATCH, playback_room
from pizzanight.records import Replay, Step, seat_chosen_for
from pizzanight.table.dealer import LONGEST_GAME
from pizzanight.table.names import name_to_show
from pizzanight.table.notices import Position, Room, SeatView

MOST_STEPS = LONGEST_GAME + 1_000
"""The first release let a game run a little past its limit."""
REGRETS_SHOWN = 3
SHORTEST_HOLD_SECONDS = 0.9
LONGEST_HOLD_SECONDS = 2.5


class Frame(msgspec.Struct, frozen=True):
    position: Position
    hold_ms: int
    """How long it stays when the replay plays by itself."""


class ReplayFrames(msgspec.Struct, frozen=True):
    room: Room
    frames: list[Frame]
    """Step 1 comes first."""
    moments: list[Moment] | None
    """`None` if the game has no coach."""


class ReviewInWords(msgspec.Struct, frozen=True):
    chances: list[list[float]]
    regrets: list[Regret]
    """People's before bots', and then the costliest first."""


def _is_own(step: Step) -> bool:
    """Nobody is praised or blamed for a move that the table made in their name."""
    return seat_chosen_for(step.event, step.fields) is None


class RecordPlayer:
    """A record, to be played through once, by one of `steps`, `moments` and `review`."""

    def __init__(self, saved: bytes) -> None:
        self._replay = replay = Replay(textfiles.decode(saved).split("\n"))
        self._game, self._rules = replay.game, replay.rules
        players = [name_to_show(name, number) for number, name in enumerate(replay.players, 1)]
        self._names = [for_sentences(name) for name in players]
        self._room = playback_room(self._game, self._rules, players, header=replay.header)

    def steps(self) -> ReplayFrames:
        game, state = self._game, self._replay.state
        frames, steps = [], []
        for number, step in enumerate(self._played(), 1):
            told = step.told(game, self._names)
            position = Position(
                MATCH, number, [SeatView(None, state.revealed(), [])], step.effects, told, None
            )
            wait = 0 if state.over else game.pace(state, step.effects).wait
            hold = min(max(wait, SHORTEST_HOLD_SECONDS), LONGEST_HOLD_SECONDS)
            frames.append(Frame(position, round(hold * 1000)))
            steps.append(step)
        if not frames:
            raise PizzaNightError(msg("the record ends after line 1, before the cards are dealt"))
        moments = self._moments_in(steps)
        return ReplayFrames(self._room, frames, moments)

    def moments(self) -> list[Moment]:
        return self._moments_in(list(self._played())) or []

    def review(self) -> ReviewInWords:
        game, names = self._game, self._names
        if game.coach is None:
            raise PizzaNightError(msg("{game} has no coach", game=game.title))
        steps = list(self._played())
        review = game.coach.review(self._rules, len(names), [step.event for step in steps])
        own = [mistake for mistake in review.mistakes if _is_own(steps[mistake.step - 1])]
        own.sort(key=lambda mistake: self._room.seats[mistake.seat].bot is not None)
        return ReviewInWords(
            [[percentage(share) / 100 for share in shares] for shares in review.chances],
            [self._regret(mistake, review, steps) for mistake in own[:REGRETS_SHOWN]],
        )

    def _regret(self, mistake: Mistake, review: Review, steps: Sequence[Step]) -> Regret:
        state = self._game.start(len(self._names), self._rules)
        for step in steps[: mistake.step - 1]:
            state.play(step.event)
        before, after = (review.chances[at - 1][mistake.seat] for at in (mistake.step - 1, mistake.step))
        excuse = against_chart(mistake, self._names[mistake.seat], before, after)
        return regret(self._game, state, self._names, mistake, excuse)

    def _moments_in(self, steps: Sequence[Step]) -> list[Moment] | None:
        if self._game.coach is None:
            return None
        moments = self._game.coach.moments(self._rules, self._names, [step.event for step in steps])
        return [moment for moment in moments if _is_own(steps[moment.step - 1])]

    def _played(self) -> Iterator[Step]:
        for number, step in enumerate(self._replay, 1):
            if number > MOST_STEPS:
                raise PizzaNightError(
                    msg(
                        "this page shows up to {most:,} steps; {command} reads longer records",
                        most=MOST_STEPS,
                        command="`pizzanight replay`",
                    )
                )
            yield step
