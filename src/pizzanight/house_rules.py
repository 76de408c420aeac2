"""House rules as people write them: a TOML file, and KEY=VALUE on top. The format is in docs/house-rules.md."""

import json
import re
import tomllib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import inspect as kinds

from pizzanight import textfiles
from pizzanight.errors import RulesError
from pizzanight.games import find_game
from pizzanight.games.contract import Game
from pizzanight.games.settings import kinds_of
from pizzanight.games.values import GameRules

VERSION = 1

Settings = dict[str, Any]


def load(game: Game, file: Path | None = None, sets: Sequence[str] = ()) -> GameRules:
    """The standard rules, changed by a file and then by each KEY=VALUE."""
    return _rules(game, _settings(game, textfiles.read_file(file)) if file else {}, sets)


def parse(game: Game, text: str) -> GameRules:
    """The rules in a file's text."""
    return _rules(game, _settings(game, text), ())


def change(game: Game, rules: GameRules, sets: Sequence[str]) -> GameRules:
    """These rules with each KEY=VALUE on top."""
    return _rules(game, _fewest(rules), sets)


def to_toml(game: Game, rules: GameRules) -> str:
    """A file that `parse` turns back into these rules."""
    settings = {"version": VERSION, "game": game.id} | _fewest(rules)
    lines = [f"{key} = {_written(value)}" for key, value in settings.items() if not isinstance(value, dict)]
    for key, table in settings.items():
        if isinstance(table, dict):
            lines += ["", f"[{key}]", *(f"{card} = {copies}" for card, copies in table.items())]
    return "\n".join(lines) + "\n"


def _written(value: object) -> str:
    return json.dumps("none" if value is None else value, ensure_ascii=False)


def _fewest(rules: GameRules) -> Settings:
    settings = rules.settings()
    for key in list(settings):
        rest = {other: value for other, value in settings.items() if other != key}
        with suppress(RulesError):
            if rules.read(rest) == rules:
                settings = rest
    return settings


def _settings(game: Game, text: str) -> Settings:
    try:
        settings = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise RulesError(str(error)) from None
    if settings.pop("version", VERSION) != VERSION:
        raise RulesError(f"this Pizza Night reads house rules of version {VERSION}")
    if (meant := find_game(str(settings.pop("game", game.id)))) is not game:
        raise RulesError(f"these rules are for {meant.title}, not {game.title}")
    return settings


def _rules(game: Game, settings: Settings, sets: Sequence[str]) -> GameRules:
    for pair in sets:
        key, _, value = pair.partition("=")
        key, dot, card = key.partition(".")
        settings = settings | {key: settings.get(key, {}) | {card: value} if dot else value}
    known = kinds_of(game.rules)
    rules = game.rules.read({key: _meant(value, known.get(key)) for key, value in settings.items()})
    rules.check_players(game.players[0])
    return rules


def _meant(value: Any, kind: kinds.Type | None) -> Any:
    if isinstance(kind, kinds.DictType) and isinstance(value, dict):
        return {key: _meant(entry, kind.value_type) for key, entry in value.items()}
    if isinstance(kind, kinds.StrType) or not isinstance(value, str):
        return value
    if isinstance(kind, kinds.VarTupleType):
        return re.findall(r"\w+", value)
    with suppress(ValueError):
        return json.loads("null" if value == "none" else value)
    return value
