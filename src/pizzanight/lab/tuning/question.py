"""What a search is asked, and the deals that each of its tables gets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from pizzanight.errors import RulesError
from pizzanight.games.contract import Game
from pizzanight.games.values import GameRules
from pizzanight.lab.entrants import Entrant
from pizzanight.lab.playing import LONGEST_GAME, Job, Setting
from pizzanight.lab.running import JobPart
from pizzanight.lab.sums import ENOUGH_DEALS, Sums
from pizzanight.lab.tuning.goals import Goal, Seats
from pizzanight.lab.tuning.space import Space

THINKING_COSTS = 20
"""A game with a bot that thinks is taken to cost so many others. A clock would not give one answer."""
MOST_MOVES = 2000
"""In the average game: about two hours at a table."""


@dataclass(frozen=True)
class Question:
    space: Space
    goals: Sequence[Goal]
    games: int = 4000
    """For the check, at each table."""
    seed: int = 0
    entrants: Mapping[str, Entrant] = field(default_factory=dict)

    @property
    def game(self) -> Game:
        return self.space.game

    @property
    def tables(self) -> list[Seats]:
        return list(dict.fromkeys(goal.table for goal in self.goals))

    def seated(self, rules: GameRules) -> dict[Seats, GameRules]:
        """The rules at each table. Raises `RulesError` if any of them cannot be played to an end."""
        seated = {table: table.rules(self.game, rules) for table in self.tables}
        for table, own in seated.items():
            own.check_playable(len(table.bots))
            if self.game.start(len(table.bots), own).ending():
                raise RulesError("the game goes on until the host stops it, and bots never would")
        return seated

    def cost(self, table: Seats) -> int:
        """Of a deal, which is a game for each seat."""
        return len(table.bots) * (THINKING_COSTS if self._thinks(table) else 1)

    def deals(self, table: Seats, share: float = 1) -> int:
        """For so much of `games`. A table with a bot that thinks gets fewer."""
        deals = max(2, int(self.games * share) // len(table.bots))
        return max(deals // THINKING_COSTS, min(deals, ENOUGH_DEALS)) if self._thinks(table) else deals

    def job_part(self, table: Seats, rules: GameRules, deals: range) -> JobPart:
        """A single deal is a scout, and is given up sooner if it goes on and on."""
        enough_moves = MOST_MOVES if len(deals) == 1 else LONGEST_GAME
        setting = Setting(rules, table.bots, deals.stop * len(table.bots), enough_moves=enough_moves)
        entrants = {name: self.entrants[name] for name in table.bots if name in self.entrants}
        settings = (setting, replace(setting, edge=table.edge)) if table.edge else (setting,)
        return JobPart(Job(self.game.id, self.seed, settings, entrants), deals)

    def _thinks(self, table: Seats) -> bool:
        levels = {name: self.game.level(name) for name in table.bots if name not in self.entrants}
        return any(
            self.game.lab_bots.get(name.partition(":")[0], level).thinks for name, level in levels.items()
        )


def drags_on(sums: Sums) -> bool:
    return bool(sums.counts["unfinished"]) or sums.counts["moves"] > MOST_MOVES * sums.counts["games"]
