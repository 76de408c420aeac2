"""`pizzanight design`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from pizzanight import house_rules
from pizzanight.cli.options import GameArgument, RulesOption, SetOption, game_meant
from pizzanight.cli.saving import check_output


def design(
    game_id: GameArgument,
    rules_file: RulesOption = None,
    sets: SetOption = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Save it here instead of printing it."),
    ] = None,
) -> None:
    """Write a game as a Markdown design file, for boardgameBuilder."""
    from pizzanight.printing.design import design_file

    game = game_meant(game_id)
    check_output(output, (".md", ".markdown"), rules_file)
    # Bytes, so that it is UTF-8 whatever the console speaks.
    markdown = design_file(game, house_rules.load(game, rules_file, sets or ())).encode()
    if output:
        output.write_bytes(markdown)
        typer.echo(f"Saved {output}.", err=True)
    else:
        sys.stdout.buffer.write(markdown)
