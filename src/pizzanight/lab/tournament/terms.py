"""Who plays in a tournament, and on what terms."""

from dataclasses import dataclass

import msgspec

from pizzanight.games.values import GameRules
from pizzanight.lab.entrants import Entrant

NO_SANDBOX = "This is no sandbox against hostile code: a bot runs with your rights."


@dataclass(frozen=True)
class Competitor:
    """A built-in bot, or an entrant."""

    name: str
    """Short, and unique in its tournament."""
    bot: str
    """As other commands take it: `classic`, or `FILE.py:CLASS`."""
    entrant: Entrant | None = None
    unreadable: str | None = None
    """Why its file could not be read."""


class Limits(msgspec.Struct, frozen=True):
    move_seconds: float = 1
    load_seconds: float = 10
    """For its file, and again for each `__init__`."""
    megabytes: int = 1024


@dataclass(frozen=True)
class Terms:
    game: str
    rules: GameRules
    players: int
    games: int
    """For each pair."""
    seed: int
    limits: Limits
