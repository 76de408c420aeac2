"""What a finished tournament comes to: the figures of `--json`, and the records of its forfeits."""

import re
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from pathlib import Path
from typing import Any

import msgspec

from pizzanight.games import find_game
from pizzanight.lab.faults import rerun_command
from pizzanight.lab.tournament.batches import Forfeit, Outcome
from pizzanight.lab.tournament.digests import digest
from pizzanight.lab.tournament.processes import MoveTimes
from pizzanight.lab.tournament.ratings import Win, rate
from pizzanight.lab.tournament.running import Finished
from pizzanight.lab.tournament.schedule import Fixture
from pizzanight.lab.tournament.terms import Limits

MOST_RECORDS = 100
"""Of one bot's forfeits."""


class SavedFault(msgspec.Struct):
    cause: str
    record: str
    """The file."""


class Standing(msgspec.Struct):
    name: str
    bot: str
    rating: float
    low: float
    high: float
    games: int
    win_rate: float
    forfeits: int
    withdrawn: bool
    ms_a_move: float | None
    slowest_ms: float | None
    faults: list[SavedFault]

    @property
    def rerun_command(self) -> str:
        return rerun_command(self.faults[0].record, self.bot)


class Pairing(msgspec.Struct):
    bots: tuple[str, str]
    games: int
    """At one table."""
    wins: tuple[float, float]
    """The games in which each finished above the other."""


class TournamentResults(msgspec.Struct, kw_only=True):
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
    """Best first."""
    pairs: list[Pairing]

    def cross_table(self) -> list[list[float | None]]:
        """Each bot's share of the games that it or the other won, in the order of `bots`."""
        shares = {}
        for pair in self.pairs:
            if decided := sum(pair.wins):
                shares[pair.bots], shares[pair.bots[::-1]] = (won / decided for won in pair.wins)
        return [[shares.get((row.name, column.name)) for column in self.bots] for row in self.bots]

    def scope(self) -> str:
        fewest, most = min(pair.games for pair in self.pairs), max(pair.games for pair in self.pairs)
        each = f"{fewest:,}" if fewest == most else f"{fewest:,} to {most:,}"
        tables = "heads-up" if self.players == 2 else f"at tables of {self.players}"
        deals = f"{self.deals:,} deal{'' if self.deals == 1 else 's'}"
        return f"{len(self.bots)} bots, {tables}. Each pair met in {each} games on {deals}, seed {self.seed}."


def results_of(finished: Finished, faults_folder: Path) -> TournamentResults:
    """It saves the forfeits' records in that folder."""
    terms, competitors = finished.terms, finished.competitors
    games = [
        game
        for batch, played in finished.batches
        for game in zip(batch.fixtures, played.outcomes, strict=True)
    ]
    wins = [win for fixture, outcome in games for win in _wins_in(fixture, outcome)]
    places = range(len(competitors))
    ratings = rate(len(places), wins, [place for place in places if place not in finished.withdrawn])

    met: Counter[tuple[int, ...]] = Counter()
    times: dict[str, MoveTimes] = defaultdict(MoveTimes)
    for batch, played in finished.batches:
        met.update(
            dict.fromkeys([*combinations(batch.group, 1), *combinations(batch.group, 2)], len(batch.fixtures))
        )
        for name, more in played.times.items():
            times[name] += more
    won, forfeits = [0.0 for _ in places], [list[Forfeit]() for _ in places]
    for fixture, outcome in games:
        for forfeit in outcome.forfeits:
            forfeits[fixture.seating[forfeit.seat]].append(forfeit)
        winners = set(outcome.winners) - {forfeit.seat for forfeit in outcome.forfeits}
        for seat in winners:
            won[fixture.seating[seat]] += 1 / len(winners)
    above: dict[tuple[int, int], float] = defaultdict(float)
    for win in wins:
        above[win.winner, win.loser] += win.weight

    def standing(place: int) -> Standing:
        competitor, withdrawal = competitors[place], finished.withdrawn.get(place)
        time, (rating, low, high) = times[competitor.name], (round(points, 1) for points in ratings[place])
        return Standing(
            name=competitor.name,
            bot=competitor.bot,
            rating=rating,
            low=low,
            high=high,
            games=met[place,],
            win_rate=round(won[place] / met[place,], 4),
            forfeits=len(forfeits[place]),
            withdrawn=withdrawal is not None,
            ms_a_move=round(1000 * time.seconds / time.moves, 3) if time.moves else None,
            slowest_ms=round(1000 * time.slowest, 3) if time.moves else None,
            faults=_save(competitor.name, [withdrawal] if withdrawal else forfeits[place], faults_folder),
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
            for a, b in combinations(ranked, 2)
        ],
    )


def _wins_in(fixture: Fixture, outcome: Outcome) -> Iterator[Win]:
    """A winner is above the other players, and they are above whoever forfeited."""
    forfeited = {forfeit.seat for forfeit in outcome.forfeits}
    ranks = [-1 if seat in forfeited else seat in outcome.winners for seat in range(len(fixture.seating))]
    for (bot, rank), (rival, rivals_rank) in permutations(zip(fixture.seating, ranks, strict=True), 2):
        if rank > rivals_rank:
            yield Win(fixture.deal, bot, rival)
        elif rank == rivals_rank == 1:
            yield Win(fixture.deal, bot, rival, 0.5)


def _save(name: str, forfeits: Sequence[Forfeit], folder: Path) -> list[SavedFault]:
    """A file is named after what it holds, so that another run overwrites nothing."""
    saved, stem = [], re.sub(r"\W+", "-", name).strip("-")[:40] or "bot"
    for forfeit in forfeits[:MOST_RECORDS]:
        assert forfeit.record
        file = f"{stem}-{digest(forfeit.record)[:8]}.jsonl"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            (folder / file).write_text(forfeit.record, encoding="utf-8")
        except OSError:
            folder = Path(tempfile.mkdtemp(prefix="pizzanight-"))
            (folder / file).write_text(forfeit.record, encoding="utf-8")
        saved.append(SavedFault(forfeit.cause, str(folder / file)))
    return saved
