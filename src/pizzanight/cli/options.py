"""The arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from pizzanight.games import GAMES

GameArgument = Annotated[str, typer.Argument(metavar="GAME", help=f"{' or '.join(GAMES)}.")]
RulesOption = Annotated[
    Path | None, typer.Option("--rules", metavar="FILE", help="House rules: a TOML file, or a design (.md).")
]
SetOption = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="KEY=VALUE", help="Change one rule, on top of any file. Repeat it for more."
    ),
]
DataOption = Annotated[
    Path | None,
    typer.Option("--data", metavar="DIR", help="Where games are kept.", show_default="your user data folder"),
]


def data_folder(given: Path | None) -> Path:
    from platformdirs import user_data_path

    return (given or user_data_path("pizzanight", appauthor=False)).expanduser().absolute()
