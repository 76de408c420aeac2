"""What a worker does: try a bot out, or play a batch. It keeps the bots' processes from one to the next."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any, cast

import msgspec
from msgspec.structs import replace

from pizzanight.games import find_game
from pizzanight.games.contract import Racer
from pizzanight.games.values import Event
from pizzanight.lab.entrants import BotError
from pizzanight.lab.faults import Transcript
from pizzanight.lab.playing import play_unmeasured
from pizzanight.lab.tournament.digests import digest
from pizzanight.lab.tournament.processes import BotProcess, MoveTimes, ProcessLostError
from pizzanight.lab.tournament.protocol import Load
from pizzanight.lab.tournament.schedule import Batch
from pizzanight.lab.tournament.terms import Competitor, Terms

TRIAL_GAMES = 10
"""A bot that loses its process in so many games running is withdrawn, since each costs seconds."""


class Forfeit(msgspec.Struct, array_like=True):
    seat: int
    cause: str
    record: str | None
    """`None` if the bot was withdrawn."""
    process_lost: bool = False


class Outcome(msgspec.Struct, array_like=True, omit_defaults=True):
    winners: list[int]
    """Seats. Everyone shares a game that was given up unfinished."""
    forfeits: list[Forfeit] = []
    unfinished: bool = False


class Played(msgspec.Struct):
    """A batch's games, in its order."""

    outcomes: list[Outcome]
    times: dict[str, MoveTimes]
    files: dict[str, dict[bytes, str]]
    """By bot: the digest of each file that it has read."""
    featured_record: str | None


_processes: dict[str, BotProcess] = {}
"""This worker's, by bot. The one that was used longest ago comes first."""
_most_processes = 0


def begin(most_processes: int, core: int | None) -> None:
    """A worker and its bots take turns, which costs far less on one core than across two."""
    global _most_processes
    _most_processes = most_processes
    if core is not None and hasattr(os, "sched_setaffinity"):
        with suppress(OSError):
            os.sched_setaffinity(0, [sorted(os.sched_getaffinity(0))[core]])


def end() -> None:
    while _processes:
        _processes.popitem()[1].close()


def try_out(terms: Terms, competitor: Competitor, games: int) -> Forfeit | None:
    """Why the bot must be withdrawn, if it must. `games` is how many it is due to play."""
    process = _process_of(terms, competitor)
    forfeit = _trial(terms, competitor, process, games)
    process.forget()
    return forfeit


def _trial(terms: Terms, competitor: Competitor, process: BotProcess, games: int) -> Forfeit | None:
    try:
        process.load()
    except BotError as error:
        transcript = transcript_of(terms, [competitor.name] * terms.players, "trial")
        return _forfeit(terms, transcript, 0, error)
    if games <= TRIAL_GAMES:
        return None
    for number in range(TRIAL_GAMES):
        seat, deal = number % terms.players, f"trial {number}"
        names = [find_game(terms.game).usual_bot] * terms.players
        names[seat] = competitor.name
        forfeits = _Game(terms, transcript_of(terms, names, deal), {seat: process}).play(deal).forfeits
        if not (forfeits and forfeits[0].process_lost):
            return None
    cause = f"{forfeits[0].cause}, in the last of {TRIAL_GAMES} trial games that all failed"
    return replace(forfeits[0], cause=cause)


def play(terms: Terms, batch: Batch, bots: Mapping[int, Competitor], withdrawn: Mapping[int, str]) -> Played:
    """`bots` and `withdrawn` go by places in the tournament's list. The second holds causes."""
    processes = {place: _process_of(terms, bots[place]) for place in batch.group if place not in withdrawn}
    outcomes, featured, featured_is_whole = [], None, False
    for fixture in batch.fixtures:
        deal, seats = f"{terms.seed}/{fixture.deal}", list(enumerate(fixture.seating))
        transcript = transcript_of(terms, [bots[place].name for place in fixture.seating], deal)
        game = _Game(
            terms, transcript, {seat: processes[place] for seat, place in seats if place in processes}
        )
        game.forfeits += [
            Forfeit(seat, withdrawn[place], None) for seat, place in seats if place in withdrawn
        ]
        outcomes.append(outcome := game.play(deal))
        whole = not (outcome.forfeits or outcome.unfinished)
        if batch.featured and transcript.events and not featured_is_whole and (whole or not featured):
            notes = {"forfeits": {forfeit.seat: forfeit.cause for forfeit in outcome.forfeits}}
            featured, featured_is_whole = transcript.record(**notes if outcome.forfeits else {}), whole
    played = Played(
        outcomes,
        {bots[place].name: process.times for place, process in processes.items()},
        {bots[place].name: process.files for place, process in processes.items()},
        featured,
    )
    for process in processes.values():
        process.forget()
    return played


def transcript_of(terms: Terms, names: Sequence[str], deal: str) -> Transcript:
    """A game about to begin. Its bots' seeds are digests, so that none of them gives the deal away."""
    game = find_game(terms.game)
    seeds = [digest(deal, *names, seat) for seat in range(len(names))]
    return Transcript(game, terms.rules, names, seeds, game.start(len(names), terms.rules))


def _process_of(terms: Terms, competitor: Competitor) -> BotProcess:
    load = Load(terms.game, terms.rules, terms.players, competitor, None)
    process = _processes.pop(competitor.name, None) or BotProcess(load, terms.limits)
    _processes[competitor.name] = process
    if len(_processes) > max(_most_processes, terms.players):
        _processes.pop(next(iter(_processes))).close()
    return process


def _forfeit(terms: Terms, transcript: Transcript, seat: int, error: BotError) -> Forfeit:
    record = transcript.fault(str(error), seat, limits=terms.limits).record
    return Forfeit(seat, str(error), record, isinstance(error, ProcessLostError))


class _DecidedError(Exception):
    """Too few are left for the rest of the game to matter."""


class _Game:
    """One game. The game's usual bot plays any seat that has no process, or has forfeited."""

    def __init__(self, terms: Terms, transcript: Transcript, processes: Mapping[int, BotProcess]) -> None:
        self.forfeits: list[Forfeit] = []
        self._terms, self._transcript = terms, transcript
        self._processes = dict(processes)
        self._bots: dict[int, Racer] = {}

    def play(self, deal: str) -> Outcome:
        transcript, seats = self._transcript, range(self._terms.players)
        try:
            self._check_undecided()
            for seat in seats:
                self._seat(seat)
            play_unmeasured(transcript, [self] * len(seats), deal)  # A view says whose it is.
        except _DecidedError:
            self._check_memory()
            return Outcome(list(self._processes), self.forfeits)
        self._check_memory()
        over = transcript.state.over
        return Outcome(transcript.state.winners if over else list(seats), self.forfeits, not over)

    def choose(self, view: Any, legal: Sequence[Event]) -> Event:
        try:
            return self._bots[view.seat].choose(view, legal)
        except BotError as error:
            return self._replace(view.seat, error).choose(view, legal)

    def react(self, view: Any) -> float | None:
        try:
            return self._bots[view.seat].react(view)
        except BotError as error:
            return self._replace(view.seat, error).react(view)

    def _seat(self, seat: int) -> None:
        game, seed = self._transcript.game, self._transcript.seeds[seat]
        if seat not in self._processes:
            self._bots[seat] = cast(Racer, game.level(game.usual_bot).make(Random(seed)))
            return
        try:
            self._bots[seat] = self._processes[seat].new_game(seed)
        except BotError as error:
            self._replace(seat, error)

    def _replace(self, seat: int, error: BotError) -> Racer:
        self.forfeits.append(_forfeit(self._terms, self._transcript, seat, error))
        del self._processes[seat]
        self._check_undecided()
        self._seat(seat)
        return self._bots[seat]

    def _check_undecided(self) -> None:
        if self.forfeits and len(self._processes) < 2:
            raise _DecidedError

    def _check_memory(self) -> None:
        for seat, process in self._processes.items():
            try:
                process.check_memory()
            except BotError as error:
                self.forfeits.append(_forfeit(self._terms, self._transcript, seat, error))
