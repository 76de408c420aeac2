"""Rules as a file, and as the one line of a design that holds them."""

import json
import re
from contextlib import suppress
from typing import Any

from pizzanight.errors import RulesError
from pizzanight.games.contract import Game
from pizzanight.games.values import GameRules

VERSION = 1

# What Markdown, a change of encoding or the re-wrapping of a line could alter.
_FRAGILE = re.compile(r"[^A-Za-z0-9 .,'!?()-]|(?<=[ -]) ")


def to_toml(game: Game, rules: GameRules) -> str:
    """A file that `parse` turns back into these rules."""
    settings = {"version": VERSION, "game": game.id} | fewest(rules)
    lines = [f"{key} = {_written(value)}" for key, value in settings.items() if not isinstance(value, dict)]
    for key, table in settings.items():
        if isinstance(table, dict):
            lines += ["", f"[{key}]", *(f"{card} = {copies}" for card, copies in table.items())]
    return "\n".join(lines) + "\n"


def to_inline_table(game: Game, rules: GameRules) -> str:
    """The same on one line of ASCII, fit to stand between backticks in a design file."""
    return _inline({"version": VERSION, "game": game.id} | fewest(rules))


def _inline(value: object) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key} = {_inline(entry)}' for key, entry in value.items())}}}"
    if isinstance(value, str):
        return f'"{_FRAGILE.sub(_escaped, value)}"'
    return _written(value)


def _escaped(found: re.Match[str]) -> str:
    code = ord(found[0])
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"


def _written(value: object) -> str:
    return json.dumps("none" if value is None else value, ensure_ascii=False)


def fewest(rules: GameRules) -> dict[str, Any]:
    """What a person would have written. A default left unsaid may give way to a later change."""
    settings = rules.settings()
    for key in list(settings):
        rest = {other: value for other, value in settings.items() if other != key}
        with suppress(RulesError):
            if rules.read(rest) == rules:
                settings = rest
    return settings
