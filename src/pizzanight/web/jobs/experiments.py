"""One of the Lab page's experiments."""

from typing import Any

import msgspec
from msgspec.structs import replace

from pizzanight.games import find_game
from pizzanight.language import Language

PLAYING_SECONDS = 20
"""After this the games stop, and the report covers those that were played."""
REPLAYING_SECONDS = 35
"""For a link to findings that were cut short: their games filled the usual time, and must all fit again."""


class Assignment(msgspec.Struct, frozen=True):
    game: str
    variants: dict[str, dict[str, Any]]
    """Settings by label. One alone is simulated, and several are compared."""
    swept: str | None
    bots: list[str]
    games: int
    seconds: float = PLAYING_SECONDS
    stop_after: int | None = None
    """Games. One seed always plays the same ones, so this repeats findings that the time cut short."""


class Findings(msgspec.Struct, frozen=True):
    html: str
    played: int
    """Games under each rule set."""


def findings(order: bytes, _language: Language) -> bytes:
    """`Findings`, as JSON."""
    from pizzanight.lab import report
    from pizzanight.lab.experiments import compare, simulate
    from pizzanight.lab.results import Results

    job = msgspec.json.decode(order, type=Assignment)
    game = find_game(job.game)
    variants = {label: game.rules.read(settings) for label, settings in job.variants.items()}
    games = job.stop_after or job.games

    def as_asked(results: Results) -> Results:
        return replace(results, games_asked=job.games, stopped="time limit") if job.stop_after else results

    if len(variants) == 1:
        (rules,) = variants.values()
        results = as_asked(simulate(game, rules, job.bots, games=games, jobs=1, seconds=job.seconds))
        return msgspec.json.encode(Findings(report.simulation_findings(results), results.games))
    comparison = compare(game, variants, job.bots, swept=job.swept, games=games, jobs=1, seconds=job.seconds)
    sides = [replace(side, results=as_asked(side.results)) for side in comparison.variants]
    html = report.comparison_findings(replace(comparison, variants=sides))
    return msgspec.json.encode(Findings(html, sides[0].results.games))
