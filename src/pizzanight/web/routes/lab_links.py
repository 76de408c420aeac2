"""The address of an experiment's findings. It holds the whole form, so any server can play them again."""

from collections.abc import Mapping
from urllib.parse import urlencode

from pizzanight.errors import RulesError
from pizzanight.games.contract import Game
from pizzanight.web.routes import lab_form
from pizzanight.web.routes.lab_form import Typed

PATH = "/lab/findings"
VERSION = "1"


def link_to(game: Game, typed: Typed, played: int | None = None) -> str:
    """The rules that differ from the standard ones, and all the rest, as the form's defaults may change."""
    standard = lab_form.entries(game, game.rules())
    rules = {key: text for key, text in typed.items() if key in standard or "." in key}
    keys = ["players", "games"]
    for seat in range(int(typed["players"])):
        keys += [f"bot{seat}", f"number{seat}"] if typed[f"bot{seat}"] in game.lab_bots else [f"bot{seat}"]
    keys += ["sweep", "values"] if typed["sweep"] else []
    query = {"v": VERSION, "game": game.id}
    query |= {key: text for key, text in sorted(rules.items()) if text != standard.get(key)}
    query |= {key: typed[key] for key in keys}
    if played and played < int(typed["games"]):
        query["played"] = str(played)
    return f"{PATH}?{urlencode(query)}"


def form_in(game: Game, query: Mapping[str, str]) -> Typed:
    return lab_form.kept(game, lab_form.blank(game) | dict(query) | {"pasted": ""})


def check_version(query: Mapping[str, str]) -> None:
    if query.get("v") != VERSION:
        raise RulesError("this link is damaged, or was made by a newer Pizza Night than this one")


def played_in(query: Mapping[str, str], games: int) -> int | None:
    """How many games there was time for, if not all."""
    if (played := query.get("played")) is None:
        return None
    if not (played.isdecimal() and len(played) < 10 and 0 < int(played) < games):
        raise RulesError(f"this link is damaged: played must be a number from 1 to {games - 1:,}")
    return int(played)
