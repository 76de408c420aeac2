"""What `tournament` prints."""

import sys
from typing import TYPE_CHECKING

from pizzanight.cli.summaries import plain_console, plain_table
from pizzanight.cli.terminal import printable
from pizzanight.games import find_game

if TYPE_CHECKING:
    from rich.console import Console

    from pizzanight.lab.tournament.results import Standing, TournamentResults

LABEL_WIDTH = 20
CELL_WIDTH = 4


def print_tournament(results: "TournamentResults") -> None:
    console = plain_console()
    console.print(f"{results.title}: {results.scope()}", style="bold")
    for sentence in find_game(results.game).rules.read(results.rules).describe():
        console.print(sentence)
    if results.unfinished:
        console.print(f"Games that ran too long, and count as draws: {results.unfinished:,}.")
    if results.pairs:
        _print_standings(console, results)
    for bot in results.played:
        if bot.forfeits:
            heading = f"{bot.name} forfeited {bot.forfeits:,} of {bot.played_games:,} games."
            _print_causes(console, heading, bot)
    if results.withdrawn:
        console.print("\nThese could not finish a game, and count in nobody's wins or rating:", style="bold")
    for bot in results.withdrawn:
        _print_causes(console, f"{bot.name} did not play.", bot)


def _print_standings(console: "Console", results: "TournamentResults") -> None:
    table = plain_table("Rating", "95% interval", "Wins", "Forfeits", "ms a move", "Slowest")
    labels = [f"{rank:>2} {bot.name}" for rank, bot in enumerate(results.played, 1)]
    for label, bot in zip(labels, results.played, strict=True):
        times = ("-" if ms is None else f"{ms:,.2f}" for ms in (bot.ms_a_move, bot.slowest_ms))
        interval = f"{bot.low:.0f} to {bot.high:.0f}"
        table.add_row(
            label, f"{bot.rating:.0f}", interval, f"{bot.win_rate:.1%}", f"{bot.forfeits:,}", *times
        )
    console.print()
    console.print(table)
    console.print("\nThose who played average 1500. Where intervals overlap, the order may be luck.")
    console.print(f"\n{results.CROSS_TABLE_CAPTION}:", style="bold")
    _print_cross_table(console, labels, results.cross_table())


def _print_causes(console: "Console", heading: str, bot: "Standing") -> None:
    lines = ["", heading]
    for each in bot.causes:
        times = f"{each.forfeits:,} x " if len(bot.causes) > 1 else ""
        lines += [f"  {times}{each.cause}", f"  To see it fail again: {each.rerun_command}"]
    for line in lines:
        console.print(printable(line, sys.stdout.encoding), soft_wrap=True)


def _print_cross_table(console: "Console", labels: list[str], shares: list[list[float | None]]) -> None:
    """In as many blocks as it takes to fit the terminal."""
    from rich.cells import cell_len, set_cell_size

    width = min(max(map(cell_len, labels)), LABEL_WIDTH)
    abreast = max(1, (console.width - width) // CELL_WIDTH)
    for start in range(0, len(labels), abreast):
        columns = range(len(labels))[start : start + abreast]
        heading = " " * width + "".join(f"{column + 1:>{CELL_WIDTH}}" for column in columns)
        console.print("\n" * bool(start) + heading, style="bold")
        for label, row in zip(labels, shares, strict=True):
            cells = ("-" if (share := row[column]) is None else f"{100 * share:.0f}" for column in columns)
            console.print(set_cell_size(label, width) + "".join(cell.rjust(CELL_WIDTH) for cell in cells))
