"""A search, and then its winner's check on deals that the search never saw."""

from collections.abc import Callable
from contextlib import suppress

from pizzanight.errors import RulesError
from pizzanight.games.values import GameRules
from pizzanight.lab import workers
from pizzanight.lab.running import Pool
from pizzanight.lab.sums import ENOUGH_DEALS, Sums
from pizzanight.lab.tuning.candidates import Candidate
from pizzanight.lab.tuning.goals import Goal, Seats
from pizzanight.lab.tuning.question import MOST_MOVES, Question, drags_on
from pizzanight.lab.tuning.results import Effort, Measured, Outcome, Tuning, Verdict
from pizzanight.lab.tuning.search import RUN_OFF, Search

Progress = Callable[[str, int, int], None]
"""Told what is being done, how much of that is done, and how much there is."""

STARTING_SHARE = 0.25
"""Of the check's games, for the starting rules: no verdict rests on them."""


def tune(
    question: Question,
    *,
    candidates: int = 100,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress = lambda doing, done, total: None,
) -> Tuning:
    """On Ctrl-C it returns the best so far, if any game has been played."""
    search, check, interrupted = Search(question), Check(question), False
    try:
        with workers.started(jobs, scheduler) as (executor, threads):
            pool = Pool(executor, threads)
            for decided in search.steps(pool, candidates):
                progress("Trying rules", decided, max(candidates, len(search.tried)))
            for decided in search.run_off(pool):
                progress("Looking again at the closest", decided, RUN_OFF)
            check.play(pool, _winner(search).rules, progress)
    except KeyboardInterrupt:
        if not search.games:
            raise
        interrupted = True
    winner = _winner(search)
    outcomes = [check.outcome(goal, winner) for goal in question.goals]
    too_long = sum(candidate.drags_on for candidate in search.tried)
    return Tuning(
        game=question.game.id,
        title=question.game.title,
        seed=question.seed,
        stopped="interrupted" if interrupted else None,
        met=all(outcome.met for outcome in outcomes),
        rules=winner.rules.settings(),
        starting_rules=question.space.start.settings(),
        distance=winner.distance,
        goals=outcomes,
        search=Effort(len(search.tried), search.games, search.unplayable, too_long),
    )


def _winner(search: Search) -> Candidate:
    best = search.best
    if best is None:
        raise RulesError(f"none of the {search.unplayable:,} rule sets tried can be played: {search.refusal}")
    if best.drags_on:
        raise RulesError(
            f"under every rule set tried, games take over {MOST_MOVES:,} moves: vary what ends them"
        )
    return best


class Check:
    """The winner and the starting rules, on the first deals that `simulate` would play with this seed."""

    def __init__(self, question: Question) -> None:
        self._question = question
        self._tuned = {table: Sums() for table in question.tables}
        self._start = {table: Sums() for table in question.tables}

    def play(self, pool: Pool, winner: GameRules, progress: Progress) -> None:
        question = self._question
        self._play(pool, self._tuned, question.seated(winner), 1, "Checking the best", progress)
        if winner == question.space.start:
            self._start = self._tuned
            return
        start = {}
        with suppress(RulesError):
            start = question.seated(question.space.start)
        scouts = [question.job_part(table, rules, range(1)) for table, rules in start.items()]
        if not [sums for _, sums in pool.play(scouts) if drags_on(sums)]:
            self._play(pool, self._start, start, STARTING_SHARE, "Measuring the starting rules", progress)

    def _play(
        self,
        pool: Pool,
        sums: dict[Seats, Sums],
        seated: dict[Seats, GameRules],
        share: float,
        doing: str,
        progress: Progress,
    ) -> None:
        question, tables = self._question, sorted(seated, key=self._question.cost)
        parts = [question.job_part(t, seated[t], range(question.deals(t, share))) for t in tables]
        games, played = sum(part.setting.games for part in parts), 0
        for place, batch in pool.play(parts):
            sums[tables[place]] += batch
            played += batch.counts["games"]
            progress(doing, played, games)

    def outcome(self, goal: Goal, winner: Candidate) -> Outcome:
        fresh = self._tuned[goal.table]
        checked = fresh.counts["deals"] >= min(ENOUGH_DEALS, self._question.deals(goal.table))
        played = fresh if checked else winner.sums[goal.table]
        tuned = _measured(goal, played)
        return Outcome(
            goal=goal.text,
            measure=goal.key,
            label=goal.measure.label,
            unit=goal.measure.unit,
            sign=goal.sign,
            bound=goal.bound,
            bots=list(goal.table.bots),
            sets=list(goal.table.sets),
            verdict=verdict(goal, tuned) if checked else "not checked",
            tuned=tuned,
            start=_measured(goal, self._start[goal.table]),
            advice=goal.moot(played),
        )


def _measured(goal: Goal, sums: Sums) -> Measured:
    figure = goal.figure(sums)
    return Measured(figure.value, figure.low, figure.high, sums.counts["games"], sums.counts["unfinished"])


def verdict(goal: Goal, figure: Measured) -> Verdict:
    if figure.value is None:
        return "not measured"
    holds = goal.holds(figure.value)
    sure = all(end is not None and goal.holds(end) == holds for end in (figure.low, figure.high))
    if holds:
        return "met" if sure else "met within luck"
    return "missed" if sure else "missed within luck"
