"""Whether one set of rules meets the goals, from as few games as will tell."""

from enum import Enum, auto
from math import sqrt
from typing import NamedTuple

from pizzanight.lab.running import JobPart
from pizzanight.lab.sums import ENOUGH_DEALS, Sums
from pizzanight.lab.tuning.goals import Goal, Seats
from pizzanight.lab.tuning.question import Question, drags_on
from pizzanight.lab.tuning.space import Point

FIRST_DEAL = 10**9
"""Every candidate gets the same deals, from here on. The check's begin at 0, as `simulate`'s do."""
SHARE_OF_GAMES = 0.5
"""The most that a candidate gets, so that the check can confirm what the search only just saw."""
FEWEST_DEALS = 4
"""That are judged. One is played before the rest, in case the game never ends."""
MARGIN = 1.25
"""A goal is cleared by so many times the reach of the 95% interval: the best of many is partly lucky."""
HOPE = 0.75
"""A candidate is dropped when so many times that reach would not lift it to the margin."""
EARLY_HOPE = 1.25
"""Before `ENOUGH_DEALS`. All get the same deals, so a few unlucky ones could sink many good candidates."""


class Outlook(Enum):
    CLEARED = auto()
    OPEN = auto()
    HOPELESS = auto()


class Reading(NamedTuple):
    outlook: Outlook
    miss: float = 1
    """From 0 to 1: by how much it fails, if that is known to be more than luck. 1 if nothing is known."""
    doubt: float = 1
    """The same if luck has flattered it."""


def read(goal: Goal, sums: Sums, most_deals: int) -> Reading:
    """How a goal stands, at a table that may play up to `most_deals`."""
    played, enough, figure = sums.counts["deals"], min(ENOUGH_DEALS, most_deals), goal.figure(sums)
    value, low, high = figure.value, figure.low, figure.high
    if value is None or low is None or high is None:
        patience = enough if value is None else most_deals
        return Reading(Outlook.OPEN if played < patience else Outlook.HOPELESS)
    room = goal.room(value)
    worst, best = sorted((goal.room(low), goal.room(high)))
    margin = MARGIN * (room - worst)
    if played >= enough and room >= margin and goal.holds(value):
        return Reading(Outlook.CLEARED, 0, 0)

    def squashed(gap: float) -> float:
        return max(gap, 0) / (max(gap, 0) + goal.scale(value))

    if played >= most_deals:
        return Reading(Outlook.HOPELESS, squashed(margin - room), squashed(margin - room))
    # The margin will shrink. Near 0% or 100% an early interval is lopsided, so go by its short side.
    gap = MARGIN * min(room - worst, best - room) * sqrt(played / most_deals) - room
    if gap > (HOPE if played >= enough else EARLY_HOPE) * (best - room):
        return Reading(Outlook.HOPELESS, squashed(gap), squashed(margin - room))
    return Reading(Outlook.OPEN, 0, squashed(margin - room))


class Candidate:
    def __init__(self, question: Question, point: Point) -> None:
        """Raises `RulesError` if these rules cannot be played."""
        self.point = point
        self.rules = question.space.rules(point)
        self.distance = question.space.distance(point)
        self.sums = {table: Sums() for table in question.tables}
        self._question = question
        self._seated = question.seated(self.rules)

    def readings(self) -> list[Reading]:
        return [read(goal, self.sums[goal.table], self._most(goal.table)) for goal in self._question.goals]

    @property
    def cleared(self) -> bool:
        return not self.drags_on and all(reading.outlook is Outlook.CLEARED for reading in self.readings())

    @property
    def drags_on(self) -> bool:
        return any(map(drags_on, self.sums.values()))

    @property
    def miss(self) -> float:
        return len(self._question.goals) if self.drags_on else sum(each.miss for each in self.readings())

    def rank(self) -> tuple[bool, bool, float, float]:
        """The best is least: the smallest change that cleared every goal, or else the surest to be close."""
        return self.drags_on, not self.cleared, sum(each.doubt for each in self.readings()), self.distance

    def next_parts(self) -> dict[Seats, JobPart]:
        """Double the games at the cheapest tables that are still in doubt. Nothing, once it is decided."""
        outlooks = [reading.outlook for reading in self.readings()]
        if self.drags_on or Outlook.HOPELESS in outlooks:
            return {}
        question, steps = self._question, {}
        for goal, outlook in zip(question.goals, outlooks, strict=True):
            if outlook is Outlook.OPEN:
                played = self.sums[goal.table].counts["deals"]
                upto = min(max(2 * played, FEWEST_DEALS), self._most(goal.table)) if played else 1
                steps[goal.table] = range(FIRST_DEAL + played, FIRST_DEAL + upto)
        costs = {table: (deals.stop - FIRST_DEAL) * question.cost(table) for table, deals in steps.items()}
        return {
            table: question.job_part(table, self._seated[table], deals)
            for table, deals in steps.items()
            if costs[table] == min(costs.values())
        }

    def parts_to_catch_up(self) -> dict[Seats, JobPart]:
        """What brings every table up to as many deals as the check has."""
        question = self._question
        left = {t: range(sums.counts["deals"], question.deals(t)) for t, sums in self.sums.items()}
        return {
            table: question.job_part(
                table, self._seated[table], range(FIRST_DEAL + deals.start, FIRST_DEAL + deals.stop)
            )
            for table, deals in left.items()
        }

    def _most(self, table: Seats) -> int:
        return self._question.deals(table, SHARE_OF_GAMES)
