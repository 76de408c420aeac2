"""The arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from pizzanight.games import GAMES, find_game
from pizzanight.games.contract import Game
from pizzanight.house_rules.words import folded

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


def game_meant(typed: str) -> Game:
    """By its id, or by its title as the pages show it."""
    meant = (game for game in GAMES.values() if folded(typed) in (folded(game.id), folded(game.title)))
    return next(meant, None) or find_game(typed)


def bot_meant(game: Game, typed: str) -> str:
    """The pages show a bot's name with a capital. A file's name is left as it is."""
    return typed.lower() if typed.lower().partition(":")[0] in (*game.bots, *game.lab_bots) else typed


def data_folder(given: Path | None) -> Path:
    from platformdirs import user_data_path

    return (given or user_data_path("pizzanight", appauthor=False)).expanduser().absolute()
