"""`pizzanight replay`"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from pizzanight import textfiles
from pizzanight.cli.options import bot_meant
from pizzanight.cli.terminal import printable
from pizzanight.games.contract import Level
from pizzanight.messages import listed
from pizzanight.records import Replay


def replay(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A game record, or - for standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the last position as JSON.")] = False,
    steps: Annotated[bool, typer.Option("--steps", help="Print the position after each event.")] = False,
    hint: Annotated[
        str | None, typer.Option(metavar="BOT", help="Add the move that this bot would make.")
    ] = None,
) -> None:
    """Tell a recorded game in words, or print its positions."""
    if as_json and steps:
        raise typer.BadParameter("choose --json or --steps, not both")
    if file == "-":
        text = textfiles.read_stream(sys.stdin.buffer, "standard input")
    else:
        text = textfiles.read_file(Path(file))
    record = Replay(text.split("\n"))
    bot = None if hint is None else _hinter(hint, record, text)
    if as_json or steps:
        for _ in record:
            if steps:
                print(json.dumps(record.position(bot)))
        if as_json:
            print(json.dumps(record.position(bot)))
    else:
        for sentence in _story(record, bot):
            print(printable(sentence, sys.stdout.encoding))


def _hinter(name: str, record: Replay, text: str) -> Level:
    if ".py" not in name.lower():
        return record.game.level(bot_meant(record.game, name))
    from pizzanight.lab import entrants, faults
    from pizzanight.lab.tournament.rerunning import rerun_within_limits

    if mended := rerun_within_limits(text.split("\n"), name):
        return mended
    entrant = entrants.read_entrants([name]).get(name)
    level = entrant.level(record.game) if entrant else record.game.level(name)
    faults.rerun(text.split("\n"), level)
    return level


def _story(record: Replay, bot: Level | None) -> Iterator[str]:
    game, names = record.game, record.players
    yield f"{game.title}, played by {listed(names)}."
    for step in record:
        yield from step.told(game, names)
        if bot and (move := record.hint(bot)):
            yield f"  Hint: {bot.label} would {game.tell_move(move, names)}."
    if forfeits := _forfeits(record):
        yield from forfeits
    elif not record.state.over:
        yield "The record ends before the game does."
    yield game.tell_standing(record.state, names)


def _forfeits(record: Replay) -> list[str]:
    if "forfeits" not in record.header:  # Most records need not wait for the lab to load.
        return []
    from pizzanight.lab.faults import tell_forfeits

    return tell_forfeits(record)
