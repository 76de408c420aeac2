"""Bots play a job's deals, at the table's own pace but on a clock that never waits."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from random import Random
from time import monotonic
from typing import Any, cast

from pizzanight.games import find_game
from pizzanight.games.beats import Automatic, Chance, Choice, Race
from pizzanight.games.contract import Bot, Game, Level, Racer, State
from pizzanight.games.values import Effect, Event, GameRules
from pizzanight.lab.deals import Shuffler
from pizzanight.lab.entrants import BotError, Entrant
from pizzanight.lab.faults import Transcript
from pizzanight.lab.measures import THINKING_SECONDS, DealNotebook, counts_as
from pizzanight.lab.sums import Sums, Totals
from pizzanight.table.clock import SimulatedClock
from pizzanight.table.referee import Contest, Referee

LONGEST_GAME = 10_000
"""Moves, after which a game is given up as unfinished."""
MOST_MINUTES = 180


@dataclass(frozen=True)
class Setting:
    """A table to be studied."""

    rules: GameRules
    bots: tuple[str, ...]
    games: int
    edge: float = 0
    """Seconds that the first bot is quicker than its usual self."""
    enough_moves: int = LONGEST_GAME
    """After these, a game is left unfinished at its next shuffle. For rules that have no end."""

    @property
    def deals(self) -> int:
        return -(-self.games // len(self.bots))


@dataclass(frozen=True)
class Job:
    """All that a worker needs. Every setting gets the same deals."""

    game: str
    seed: int
    settings: tuple[Setting, ...]
    entrants: Mapping[str, Entrant] = field(default_factory=dict)

    def level(self, game: Game, name: str) -> Level:
        return self.entrants[name].level(game) if name in self.entrants else game.level(name)


class _OutOfTimeError(Exception):
    pass


def play_deals(job: Job, deals: range, seconds: float = inf) -> list[Sums]:
    """Sums for each setting. A deal that is cut short by `seconds` is left out of them all."""
    game, deadline = find_game(job.game), monotonic() + seconds
    all_sums = [Sums() for _ in job.settings]
    for deal in deals:
        try:
            played = [_play_deal(game, setting, job, deal, deadline) for setting in job.settings]
        except _OutOfTimeError:
            break
        for sums, (totals, lengths) in zip(all_sums, played, strict=True):
            sums.take(totals, base=played[0][0])
            sums.counts["deals"] += bool(lengths)
            for moves, minutes in lengths:
                sums.counts["games"] += 1
                sums.counts["moves"] += moves
                if minutes is None:
                    sums.counts["unfinished"] += 1
                else:
                    sums.games_by_minutes[min(minutes, MOST_MINUTES)] += 1
    return all_sums


def _play_deal(
    game: Game, setting: Setting, job: Job, deal: int, deadline: float
) -> tuple[Totals, list[tuple[int, int | None]]]:
    """One game for each turn of the seats. Gives each one's moves and, if it finished, its minutes."""
    notebook, players = DealNotebook(), len(setting.bots)
    lengths: list[tuple[int, int | None]] = []
    for turn in range(min(players, setting.games - deal * players)):
        seating = [(seat - turn) % players for seat in range(players)]
        name = f"{job.seed}/{deal}/turn {turn}"
        names = [setting.bots[place] for place in seating]
        seeds = [f"{name}/bot {place}" for place in seating]
        state = game.start(players, setting.rules)
        transcript = Transcript(game, setting.rules, names, seeds, state)
        # Written as it goes, since an entrant may not play the same way twice. Our own bots need none.
        play = transcript.play if job.entrants else state.play
        bots: list[Bot] = []
        try:
            for bot, seed in zip(names, seeds, strict=True):
                bots.append(job.level(game, bot).make(Random(seed)))
            races = _Races(bots, Random(name), {turn: setting.edge}, notebook) if game.real_time else None
            moves, seconds = _play_game(
                game, state, play, bots, races, f"{job.seed}/{deal}", setting.enough_moves, notebook, deadline
            )
        except BotError as error:
            raise transcript.fault(str(error), len(bots) if error.seat is None else error.seat) from None
        lengths.append((moves, int(seconds // 60) if state.over else None))
        if state.over:
            notebook.note_length(moves, seconds)
            notebook.note_wins(game, setting.bots, seating, state.winners)
            notebook.note_tension(state.winners)
        notebook.standings.clear()
    return notebook.totals, lengths


def play_unmeasured(transcript: Transcript, bots: Sequence[Bot], deal: str) -> None:
    """One game, of which only the transcript is wanted."""
    game, notebook = transcript.game, DealNotebook()
    races = _Races(bots, Random(deal), {}, notebook) if game.real_time else None
    _play_game(game, transcript.state, transcript.play, bots, races, deal, LONGEST_GAME, notebook, inf)


def _play_game(
    game: Game,
    state: State,
    play: Callable[[Event], list[Effect]],
    bots: Sequence[Bot],
    races: "_Races | None",
    deal: str,
    enough_moves: int,
    notebook: DealNotebook,
    deadline: float,
) -> tuple[int, float]:
    """Gives the moves made, shuffles not counted, and the seconds that they would take at a table."""
    see = game.study.observer(state, notebook).see if game.study else None
    pace, view = game.pace, state.view
    shown: Sequence[Effect] = ()
    moves = shuffles = turns = choices = 0
    seconds = 0.0
    while not state.over and moves < LONGEST_GAME and shuffles < LONGEST_GAME:
        if monotonic() > deadline:
            raise _OutOfTimeError
        beat = pace(state, shown)
        seconds += beat.wait
        move, turn, choice = counts_as(beat, state)
        moves, turns, choices = moves + move, turns + turn, choices + choice
        if type(beat) is Choice:
            event = bots[beat.seat].choose(view(beat.seat), state.legal)
            seconds += THINKING_SECONDS
        elif type(beat) is Automatic:
            event = beat.event
        elif type(beat) is Chance:
            if moves >= enough_moves:
                break
            event = state.chance(Shuffler(f"{deal}/shuffle {shuffles}"))
            shuffles += 1
        else:
            assert races
            event = races.run(cast(Race, beat), state)
        shown = play(event)
        if see:
            see(shown)
    notebook.note("real_choices", choices, turns)
    return moves, seconds + (races.clock.time() if races else 0)


class _Races:
    """The table's referee, with a bot's hand in every seat."""

    def __init__(
        self, bots: Sequence[Any], rng: Random, edges: dict[int, float], notebook: DealNotebook
    ) -> None:
        self.clock = SimulatedClock()
        self._referee = Referee(self.clock, rng, on_verdict=lambda contest: None)
        self._bots: Sequence[Racer] = bots
        self._edges = edges
        self._notebook = notebook

    def run(self, race: Race, state: State) -> Event:
        reactions = {seat: self._bots[seat].react(state.view(seat)) for seat in race.slaps}
        hands = {s: time - self._edges.get(s, 0) for s, time in reactions.items() if time is not None}
        contest = Contest(card=0, seconds=race.seconds, seats=race.slaps.keys(), screens={}, bots=hands)
        self._referee.open(contest)
        while not contest.decided:
            self.clock.step()
        if contest.winner is None:
            return race.otherwise
        self._notebook.note_slap(contest.reactions.values())
        return race.slaps[contest.winner]
