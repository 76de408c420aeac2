"""`pizzanight tournament`"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import isfinite
from pathlib import Path
from time import monotonic
from typing import Annotated

import typer

from pizzanight import house_rules
from pizzanight.cli import summaries
from pizzanight.cli.options import GameArgument, RulesOption, SetOption, bot_meant, game_meant
from pizzanight.cli.saving import check_output
from pizzanight.cli.terminal import printable
from pizzanight.cli.tournament_summary import print_tournament

SECONDS_BETWEEN_LINES = 10
"""Of progress, where standard error is no terminal."""


def _check_seconds(seconds: float) -> float:
    if not (isfinite(seconds) and seconds > 0):
        raise typer.BadParameter("it must be a number of seconds above 0")
    return seconds


def tournament(
    game_id: GameArgument,
    bots: Annotated[
        list[str],
        typer.Argument(metavar="BOT...", help="A built-in bot, FILE.py:CLASS, FILE.py, or a folder of bots."),
    ],
    games: Annotated[
        int,
        typer.Option(
            metavar="N",
            min=1,
            help="The fewest games in which each pair meets. Each deal is played from every seat.",
        ),
    ] = 100,
    players: Annotated[int, typer.Option(metavar="N", help="Seats at each table.")] = 2,
    seed: summaries.SeedOption = 0,
    rules_file: RulesOption = None,
    sets: SetOption = None,
    move_seconds: Annotated[
        float, typer.Option(metavar="S", callback=_check_seconds, help="The time limit for a move.")
    ] = 1,
    load_seconds: Annotated[
        float,
        typer.Option(
            metavar="S", callback=_check_seconds, help="The time limit for loading, and for __init__."
        ),
    ] = 10,
    memory_mb: Annotated[
        int, typer.Option(metavar="MB", min=50, help="The memory limit for each bot.")
    ] = 1024,
    faults: Annotated[
        Path, typer.Option(metavar="DIR", file_okay=False, help="Where forfeited games are saved.")
    ] = Path("bot-faults"),
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Start again, if a stopped run could carry on.")
    ] = False,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=1024, help="Games at once. By default, one a core.")
    ] = None,
    as_json: summaries.JsonOption = False,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", dir_okay=False, help="Write a page with replays too.")
    ] = None,
) -> None:
    """Let any number of bots all meet, and rate them.

    Each has its own process, and a fault forfeits only that game. Run a stopped command again to carry on.

    This is no sandbox against hostile code: a bot runs with your rights.
    """
    from pizzanight.lab.tournament.finding import find_competitors
    from pizzanight.lab.tournament.progress import ProgressFile
    from pizzanight.lab.tournament.running import play_tournament
    from pizzanight.lab.tournament.terms import Limits, Terms

    game = game_meant(game_id)
    rules = house_rules.load(game, rules_file, sets or (), players)
    check_output(report, (".html", ".htm"), rules_file)
    terms = Terms(game.id, rules, players, games, seed, Limits(move_seconds, load_seconds, memory_mb))
    competitors = find_competitors(
        game, [bot if Path(bot).exists() else bot_meant(game, bot) for bot in bots], _tell
    )
    saved = ProgressFile(terms, bots)
    if fresh:
        saved.remove()
    try:
        with _progress() as progress:
            finished = play_tournament(terms, competitors, jobs, saved, progress, _tell)
    except KeyboardInterrupt:
        _tell(
            "Stopped. The same command carries on."
            if saved.kept
            else f"Stopped, and cannot write {saved.path}."
        )
        raise

    from pizzanight.lab.tournament.results import results_of

    results = results_of(finished, faults)
    if report:  # First, as printing ends the command if its reader has gone.
        from pizzanight.lab.tournament.report import tournament_report

        report.write_text(tournament_report(results, finished), encoding="utf-8")
    (summaries.print_json if as_json else print_tournament)(results)
    saved.remove()


def _tell(news: str) -> None:
    print(printable(news, sys.stderr.encoding or "utf-8"), file=sys.stderr)


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None]]:
    due = monotonic()

    def print_a_line(played: int, games: int) -> None:
        nonlocal due
        if monotonic() >= due or played == games:
            due = monotonic() + SECONDS_BETWEEN_LINES
            _tell(f"Played {played:,} of {games:,} games.")

    with summaries.progress_bar() as bar:
        yield bar or print_a_line
