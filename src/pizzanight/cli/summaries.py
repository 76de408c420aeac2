"""What the lab's commands share: their flags, their progress bar and their tables."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from pizzanight.cli.options import bot_meant
from pizzanight.games import find_game
from pizzanight.games.contract import Game
from pizzanight.games.measures import SHARE
from pizzanight.lab.results import Comparison, Results, Variant, amount, counted, rules_in_words, span
from pizzanight.messages import listed

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table

BotsOption = Annotated[
    str | None,
    typer.Option(
        "--bots",
        metavar="A,B,...",
        help="One bot for each seat: a name, or FILE.py or FILE.py:CLASS for your own.",
        show_default="two of the lobby's usual bot",
    ),
]
GamesOption = Annotated[int, typer.Option("--games", metavar="N", min=1, help="How many games to play.")]
SeedOption = Annotated[
    int, typer.Option("--seed", metavar="S", help="One seed always gives the same figures.")
]
JobsOption = Annotated[
    int | None,
    typer.Option("--jobs", metavar="N", min=1, max=1024, help="Processes. By default, one a core."),
]
SchedulerOption = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster instead.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")]
ReportOption = Annotated[
    Path | None,
    typer.Option("--report", metavar="FILE.html", dir_okay=False, help="Write a page with charts too."),
]

VARIANTS_ABREAST = 4


def items(text: str) -> list[str]:
    """The bots in a list. A comma in the path of a file that exists does not part them.

    >>> items("classic, patient:8,")
    ['classic', 'patient:8']
    """
    pieces, bots = text.split(","), []
    while pieces:
        joined = (count for count in range(1, len(pieces) + 1) if _is_a_bots_file(",".join(pieces[:count])))
        count = next(joined, 1)
        bots.append(",".join(pieces[:count]).strip())
        del pieces[:count]
    return [bot for bot in bots if bot]


def _is_a_bots_file(bot: str) -> bool:
    from pizzanight.lab.entrants import file_and_class

    parts = file_and_class(bot.strip())
    return parts is not None and os.path.lexists(parts[0])


def seated(game: Game, bots: str | None) -> list[str]:
    if bots is None:
        return [game.usual_bot] * game.players[0]
    return [bot_meant(game, bot) for bot in items(bots)]


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress
    from rich.console import Console

    columns = (*progress.Progress.get_default_columns(), progress.MofNCompleteColumn())
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Playing", total=None)
        yield lambda played, games: bar.update(task, completed=played, total=games)


def print_json(found: msgspec.Struct) -> None:
    import json

    print(json.dumps(msgspec.to_builtins(found, enc_hook=str), indent=2))


def print_results(results: Results) -> None:
    console = plain_console()
    console.print(f"{results.title}: {_scope(results)}", style="bold")
    house_rules = find_game(results.game).rules.read(results.rules).describe()
    for line in (*house_rules, *_cautions(results)):
        console.print(line)
    table = plain_table("", "95% interval", "")
    table.columns[-1].justify = "left"
    for group, figures in results.groups().items():
        if measured := [figure for figure in figures if figure.value is not None]:
            _add_heading(table, group)
        for f in measured:
            unit = "" if f.unit == SHARE else f.unit
            table.add_row(f"  {f.label}", amount(f.value, f.unit), span(f.low, f.high, f.unit), unit)
    if results.games:
        console.print(table)
        _print_left_out(console, results)
    if len(results.bots) > 2 and len({bot.name for bot in results.bots}) > 1:
        console.print(
            "\nEach bot always follows the same neighbour, which can matter: try another order too."
        )


def print_comparison(comparison: Comparison) -> None:
    console, (first, *others) = plain_console(), comparison.variants
    console.print(f"{comparison.title}, under each rule set: {_scope(first.results)}", style="bold")
    for variant in comparison.variants:
        rules = rules_in_words(variant.results.game, variant.results.rules)
        console.print(f"{variant.label}:", *rules, *_cautions(variant.results), *variant.cautions)
    if not first.results.games:
        return
    for start in range(0, len(others), VARIANTS_ABREAST):
        console.print(_side_by_side(first, others[start : start + VARIANTS_ABREAST]))
    looked_at = [difference.real for variant in others for difference in variant.compared().values()]
    console.print(
        f"\n* A real difference from {first.label}: {sum(looked_at)} of the {len(looked_at)} looked at.",
        "The others could be luck; more games would tell.",
    )
    _print_left_out(console, first.results)


def _print_left_out(console: "Console", results: Results) -> None:
    for advice in results.left_out():
        console.print(f"\n{advice}")


def _side_by_side(first: Variant, others: list[Variant]) -> "Table":
    pair = len(others) == 1
    table = plain_table(
        first.label, *(v.label for v in others), *(("Change", "95% interval") if pair else ())
    )
    sides = (first, *others)
    rows = {k: f for side in sides for k, f in side.results.reported().items() if f.value is not None}
    for group in dict.fromkeys(figure.group for figure in rows.values()):
        _add_heading(table, group)
        for key, figure in rows.items():
            if figure.group != group:
                continue
            cells = [_cell(side, key) for side in sides]
            if pair and (gap := others[0].differences.get(key)):
                cells += [amount(gap.value, figure.unit, True), span(gap.low, gap.high, figure.unit, True)]
            table.add_row(f"  {figure.label}", *cells)
    return table


def _cell(variant: Variant, key: str) -> str:
    figure, gap = variant.results.measures.get(key), variant.differences.get(key)
    return f"{'* ' if gap and gap.real else ''}{amount(figure.value, figure.unit)}" if figure else "-"


def _scope(results: Results) -> str:
    games, deals = counted(results.games, "game"), counted(results.deals, "deal")
    bots = listed([bot.name for bot in results.bots])
    return f"{games} on {deals} between {bots}, seed {results.seed}."


def _cautions(results: Results) -> Iterator[str]:
    if results.stopped:
        yield f"Stopped early, after {results.games:,} of {results.games_asked:,} games."
    if results.unfinished:
        yield (
            f"{counted(results.unfinished, 'game')} ran past {results.longest_game:,} moves: unfinished, "
            "and left out of wins and lengths."
        )
    yield from results.cautions


def plain_console() -> "Console":
    from rich.console import Console

    return Console(markup=False, highlight=False, emoji=False, width=None if sys.stdout.isatty() else 110)


def plain_table(*headings: str) -> "Table":
    from rich.table import Column, Table

    columns = (Column(heading, justify="right", overflow="fold") for heading in headings)
    return Table(Column(overflow="fold"), *columns, box=None, pad_edge=False)


def _add_heading(table: "Table", heading: str) -> None:
    table.add_row(heading, style="bold")
