"""What a finished tournament comes to: the figures of `--json`, and the records of its forfeits."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from itertools import combinations, permutations
from pathlib import Path
from typing import Any, ClassVar

import msgspec

from pizzanight.games import find_game
from pizzanight.lab.faults import rerun_command, save_somewhere
from pizzanight.lab.results import counted
from pizzanight.lab.tournament.batches import Forfeit, Outcome
from pizzanight.lab.tournament.digests import digest
from pizzanight.lab.tournament.processes import MoveTimes
from pizzanight.lab.tournament.ratings import AVERAGE, Rating, Win, rate
from pizzanight.lab.tournament.running import Finished
from pizzanight.lab.tournament.schedule import Fixture
from pizzanight.lab.tournament.terms import Limits

WITHDRAWN_GAP = 400
"""The withdrawn have earned no rating, so the JSON puts them this far below every interval."""
_PARTICULARS = re.compile(r"(crashed .*?: \w+): .*|returned .*(?=, which is)|; it had to be .*", re.DOTALL)
"""What differs between two forfeits with one cause: an exception's message, or the answer given."""

_Game = tuple[Fixture, Outcome]


class SavedFault(msgspec.Struct):
    cause: str
    record: str
    """The file."""


class Cause(msgspec.Struct):
    cause: str
    """As it was worded the first time."""
    forfeits: int
    rerun_command: str


class Standing(msgspec.Struct):
    name: str
    bot: str
    rating: float
    low: float
    high: float
    games: int
    played_games: int
    """Less those that were never dealt, as all but one of their bots had been withdrawn beforehand."""
    rated_games: int
    """Those with a rival that was not withdrawn."""
    win_rate: float | None
    """In the rated games. `None` if it had nobody to play."""
    forfeits: int
    withdrawn: bool
    ms_a_move: float | None
    slowest_ms: float | None
    causes: list[Cause]
    faults: list[SavedFault]


class Pairing(msgspec.Struct):
    bots: tuple[str, str]
    games: int
    """At one table."""
    wins: tuple[float, float]
    """The games in which each finished above the other."""


class TournamentResults(msgspec.Struct, kw_only=True):
    CROSS_TABLE_CAPTION: ClassVar = "The row's share of the games that it or the column won, in percent"

    version: int = 1
    game: str
    title: str
    rules: dict[str, Any]
    seed: int
    players: int
    limits: Limits
    games: int
    """In all."""
    deals: int
    unfinished: int
    bots: list[Standing]
    """Best first, and the withdrawn last."""
    pairs: list[Pairing]
    """Of those who played."""

    @property
    def played(self) -> list[Standing]:
        return [bot for bot in self.bots if not bot.withdrawn]

    @property
    def withdrawn(self) -> list[Standing]:
        return [bot for bot in self.bots if bot.withdrawn]

    def cross_table(self) -> list[list[float | None]]:
        """Rows and columns are in the order of `played`."""
        shares, bots = {}, self.played
        for pair in self.pairs:
            if decided := sum(pair.wins):
                shares[pair.bots], shares[pair.bots[::-1]] = (won / decided for won in pair.wins)
        return [[shares.get((row.name, column.name)) for column in bots] for row in bots]

    def scope(self) -> str:
        if not self.pairs:
            able = f"Only {self.played[0].name}" if self.played else "None"
            return f"{able} of the {len(self.bots)} bots could play, so there is nothing to compare."
        fewest, most = min(pair.games for pair in self.pairs), max(pair.games for pair in self.pairs)
        each = f"{fewest:,}" if fewest == most else f"{fewest:,} to {most:,}"
        bots = (
            f"{len(self.played)} of {len(self.bots)} bots played"
            if self.withdrawn
            else f"{len(self.bots)} bots"
        )
        tables = "heads-up" if self.players == 2 else f"at tables of {self.players}"
        deals = counted(self.deals, "deal")
        return f"{bots}, {tables}. Each pair met in {each} games on {deals}, seed {self.seed}."


def results_of(finished: Finished, faults_folder: Path) -> TournamentResults:
    """It saves the forfeits' records in that folder."""
    terms, competitors = finished.terms, finished.competitors
    games = [
        game
        for batch, played in finished.batches
        for game in zip(batch.fixtures, played.outcomes, strict=True)
    ]
    places = range(len(competitors))
    met: Counter[tuple[int, ...]] = Counter()
    times: dict[str, MoveTimes] = defaultdict(MoveTimes)
    for batch, played in finished.batches:
        met.update(
            dict.fromkeys([*combinations(batch.group, 1), *combinations(batch.group, 2)], len(batch.fixtures))
        )
        for name, more in played.times.items():
            times[name] += more
    forfeits = [list[Forfeit]() for _ in places]
    for fixture, outcome in games:
        for forfeit in outcome.forfeits:
            forfeits[fixture.seating[forfeit.seat]].append(forfeit)

    able = _able_to_play(games, [len(each) / met[place,] for place, each in enumerate(forfeits)])
    wins = [win for game in games for win in _wins_in(*game) if win.winner in able and win.loser in able]
    ratings = _ratings(places, able, wins)
    won, played_games, rated_games = [0.0 for _ in places], Counter[int](), Counter[int]()
    for fixture, outcome in games:
        if len(present := set(fixture.seating).difference(finished.withdrawn)) > 1:
            played_games.update(present)
        if len(rivals := able.intersection(fixture.seating)) > 1:
            rated_games.update(rivals)
            winners = set(outcome.winners) - {forfeit.seat for forfeit in outcome.forfeits}
            for seat in winners:
                won[fixture.seating[seat]] += 1 / len(winners)
    above: dict[tuple[int, int], float] = defaultdict(float)
    for win in wins:
        above[win.winner, win.loser] += win.weight

    def standing(place: int) -> Standing:
        competitor, withdrawn, rated = competitors[place], place not in able, rated_games[place]
        time, (rating, low, high) = times[competitor.name], (round(points, 1) for points in ratings[place])
        trial = finished.withdrawn.get(place)
        causes, faults = [], []
        for alike in _by_cause([trial] if trial else forfeits[place]):
            faults += (saved := save_somewhere(partial(_save, competitor.name, alike), faults_folder))
            command = rerun_command(saved[0].record, competitor.bot)
            causes.append(Cause(alike[0].cause, met[place,] if trial else len(alike), command))
        return Standing(
            name=competitor.name,
            bot=competitor.bot,
            rating=rating,
            low=low,
            high=high,
            games=met[place,],
            played_games=played_games[place],
            rated_games=rated,
            win_rate=0.0 if withdrawn else round(won[place] / rated, 4) if rated else None,
            forfeits=met[place,] if withdrawn else len(forfeits[place]),
            withdrawn=withdrawn,
            ms_a_move=round(1000 * time.seconds / time.moves, 3) if time.moves else None,
            slowest_ms=round(1000 * time.slowest, 3) if time.moves else None,
            causes=causes,
            faults=faults,
        )

    ranked = sorted(places, key=lambda place: (-round(ratings[place].value, 1), competitors[place].name))
    return TournamentResults(
        game=terms.game,
        title=str(find_game(terms.game).title),
        rules=terms.rules.settings(),
        seed=terms.seed,
        players=terms.players,
        limits=terms.limits,
        games=len(games),
        deals=len({fixture.deal for fixture, _ in games}),
        unfinished=sum(outcome.unfinished for _, outcome in games),
        bots=[standing(place) for place in ranked],
        pairs=[
            Pairing(
                (competitors[a].name, competitors[b].name),
                met[min(a, b), max(a, b)],
                (above[a, b], above[b, a]),
            )
            for a, b in combinations(ranked[: len(able)], 2)
        ],
    )


def _able_to_play(games: Sequence[_Game], shares_forfeited: Sequence[float]) -> set[int]:
    """All but those that forfeited and finished no game: they won only when a rival failed sooner."""
    able = {place for place, share in enumerate(shares_forfeited) if not share}
    for fixture, outcome in games:
        left = set(fixture.seating) - {fixture.seating[forfeit.seat] for forfeit in outcome.forfeits}
        if len(left) > 1:
            able |= left
    # A bot may have finished no game only because every rival kept failing.
    return able or {place for place, share in enumerate(shares_forfeited) if share < 1 / 2}


def _ratings(places: range, able: Collection[int], wins: Sequence[Win]) -> list[Rating]:
    number = {place: number for number, place in enumerate(sorted(able))}
    earned = rate(len(able), (Win(w.deal, number[w.winner], number[w.loser], w.weight) for w in wins))
    floor = min((rating.low for rating in earned), default=AVERAGE) - WITHDRAWN_GAP
    return [earned[number[place]] if place in able else Rating(floor, floor, floor) for place in places]


def _wins_in(fixture: Fixture, outcome: Outcome) -> Iterator[Win]:
    """A winner is above the other players, and they are above whoever forfeited."""
    forfeited = {forfeit.seat for forfeit in outcome.forfeits}
    ranks = [-1 if seat in forfeited else seat in outcome.winners for seat in range(len(fixture.seating))]
    for (bot, rank), (rival, rivals_rank) in permutations(zip(fixture.seating, ranks, strict=True), 2):
        if rank > rivals_rank:
            yield Win(fixture.deal, bot, rival)
        elif rank == rivals_rank == 1:
            yield Win(fixture.deal, bot, rival, 0.5)


def _by_cause(forfeits: Sequence[Forfeit]) -> list[list[Forfeit]]:
    """The commonest first."""
    groups: dict[str, list[Forfeit]] = defaultdict(list)
    for forfeit in forfeits:
        groups[_PARTICULARS.sub(r"\1", forfeit.cause)].append(forfeit)
    return sorted(groups.values(), key=len, reverse=True)


def _save(name: str, forfeits: Sequence[Forfeit], folder: Path) -> list[SavedFault]:
    """A file is named after what it holds, so that another run overwrites nothing."""
    saved, stem = [], re.sub(r"\W+", "-", name).strip("-")[:40] or "bot"
    folder.mkdir(parents=True, exist_ok=True)
    for forfeit in forfeits:
        assert forfeit.record
        path = folder / f"{stem}-{digest(forfeit.record)[:8]}.jsonl"
        path.write_text(forfeit.record, encoding="utf-8")
        saved.append(SavedFault(forfeit.cause, str(path)))
    return saved
