"""What a teacher chooses: one plan for the class, from which a table or a pupil may differ."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

import msgspec
from msgspec import Meta
from msgspec.structs import asdict, replace

from pizzanight.games import GAMES
from pizzanight.games.contract import Game
from pizzanight.games.teaching import Teaching
from pizzanight.games.values import GameRules
from pizzanight.messages import msg
from pizzanight.table.commands import RefusedError

FEWEST_AT_A_TABLE = 2
MOST_AT_A_TABLE = 4

TEACHING = {game.id: game.teaching for game in GAMES.values() if game.teaching}
"""By game, for those that a class can play."""
LEVELS = sorted({level for teaching in TEACHING.values() for level in teaching.levels})


class Differences(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`None` follows the class."""

    level: int | None = None
    say_count: bool | None = None
    hints: bool | None = None
    open_hands: bool | None = None

    def check(self) -> Self:
        if self.level is not None and self.level not in LEVELS:
            raise RefusedError(msg("There is no such level."))
        return self


class Plan(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    game_id: str = next(iter(TEACHING))
    level: int = 12
    """The largest number in any sum."""
    say_count: bool = True
    hints: bool = False
    open_hands: bool = False
    table_size: Annotated[int, Meta(ge=FEWEST_AT_A_TABLE, le=MOST_AT_A_TABLE)] = 3
    grouping: Literal["random", "similar"] = "random"

    @property
    def game(self) -> Game:
        return GAMES[self.game_id]

    @property
    def teaching(self) -> Teaching:
        return TEACHING[self.game_id]

    @property
    def rules(self) -> GameRules:
        return self.teaching.rules(self.level, self.open_hands)

    def check(self) -> Self:
        if self.game_id not in TEACHING:
            raise RefusedError(msg("We don't have that game."))
        Differences(self.level).check()
        return self

    def with_(self, differences: Differences) -> Self:
        """
        >>> Plan(level=20).with_(Differences(hints=True)).level
        20
        """
        return replace(
            self, **{key: value for key, value in asdict(differences).items() if value is not None}
        )


def shared_plan(usual: Plan, own: Sequence[Plan]) -> Plan:
    """Pupils at one table share a pizza. It leaves the usual level only as far as all of theirs do.

    >>> [shared_plan(Plan(level=12), [Plan(level=6), Plan(level=other)]).level for other in (6, 10, 12, 24)]
    [6, 10, 12, 12]
    """
    levels = [plan.level for plan in own]
    level = min(max(usual.level, min(levels)), max(levels))
    return replace(usual, level=level, open_hands=all(plan.open_hands for plan in own))
