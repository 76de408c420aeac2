"""Does `tune` need at most half the games of random search? See docs/measurements.md.

    uv run benchmarks/tune.py [--seeds 9] [--most-games N] [--jobs N] [PROBLEM ...]

Each search is charged the games that it plays until it holds rules that cleared every goal, by `tune`'s own
margin, and that also meet them on deals that no search sees. Those deals are charged to nobody. A search
that is given up, after 300 candidates or `--most-games`, counts as needing `inf`.
"""

import argparse
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from itertools import islice
from math import inf
from random import Random
from statistics import median

from optuna.samplers import BaseSampler, RandomSampler

from pizzanight.errors import RulesError
from pizzanight.games import find_game
from pizzanight.lab import workers
from pizzanight.lab.running import Pool
from pizzanight.lab.sums import Sums
from pizzanight.lab.tuning.candidates import FIRST_DEAL, Candidate, Outlook, read
from pizzanight.lab.tuning.goals import Seats, read_goal
from pizzanight.lab.tuning.question import Question
from pizzanight.lab.tuning.search import Search, tree_of_parzen_estimators
from pizzanight.lab.tuning.space import Point, Space

PROBLEMS = {
    "busy-slice": (
        "slice",
        "expert,medium",
        ["toppings=5..8", "slots=6,8,10", "copies=8..20", "combos=0..16", "sauces=0..8"],
        ["idle_cards<=25%", "wins:expert>=85%", "minutes<3"],
    ),
    "patience": (
        "all-or-nothing",
        "patient:10,classic",
        ["tip=0..20", "points=40,60,80", "slices=8..16", "hand_size=2..6"],
        ["wins:patient:10>=56%", "void_rounds<5%", "wins:patient:40<45% with patient:40,classic"],
    ),
    "short-and-close": (
        "all-or-nothing",
        "classic,easy",
        ["points=10..40", "slices=6..16", "hand_size=2..6", "deck.green1=0..12", "deck.double=0,1"],
        ["minutes<2", "rounds>3", "wins:classic>=75%"],
    ),
}
GAMES = 2000
"""As `tune --games`: a candidate gets at most half, at each table."""
FIXED_SIZES = (64, 250, 1000)
"""Games at a table for each candidate of plain random search: from the fewest that `tune` accepts on."""
MOST_CANDIDATES = 300
FIRST_SEED = 100
"""The search's constants were chosen on lower seeds."""
JUDGING_SEED = -1
JUDGING_DEALS = (4, 8, 16, 32, 64, 128, 256, 512, 1000)
SETTLED = 1.5
"""Times the reach of the 95% interval: three standard errors, and more after few deals."""


def question_for(problem: str, seed: int) -> Question:
    game_id, bots, varied, goals = PROBLEMS[problem]
    game, seated = find_game(game_id), partial(str.split, sep=",")
    space = Space(game, game.rules(), varied)
    return Question(space, [read_goal(space, goal, seated(bots), seated) for goal in goals], GAMES, seed)


def played(pool: Pool, question: Question, point: Point, table: Seats, deals: range) -> Sums:
    rules = question.seated(question.space.rules(point))[table]
    return sum((sums for _, sums in pool.play([question.job_part(table, rules, deals)])), Sums())


class Judge:
    """Whether rules truly meet the goals: on up to 2,000 games, and fewer once luck is ruled out."""

    def __init__(self, pool: Pool, problem: str) -> None:
        self._question = question_for(problem, JUDGING_SEED)
        self._played = cache(partial(played, pool, self._question))

    def passes(self, point: Point, most_deals: int = JUDGING_DEALS[-1]) -> bool:
        """With fewer deals, it says only whether they may yet pass."""
        sums, open_goals = {table: Sums() for table in self._question.tables}, list(self._question.goals)
        for upto in (deals for deals in JUDGING_DEALS if deals <= most_deals):
            for goal in open_goals[:]:
                sums[goal.table] += self._played(
                    point, goal.table, range(sums[goal.table].counts["deals"], upto)
                )
                figure = goal.figure(sums[goal.table])
                if figure.value is None or figure.low is None or figure.high is None:
                    return False
                reach = max(figure.high - figure.value, figure.value - figure.low)
                if upto == JUDGING_DEALS[-1] or abs(goal.room(figure.value)) > SETTLED * reach:
                    if not goal.holds(figure.value):
                        return False
                    open_goals.remove(goal)
        return True


def searching(
    pool: Pool, question: Question, judge: Judge, most_games: float, sampler: Callable[[int], BaseSampler]
) -> float:
    search = Search(question, sampler)
    for _ in search.steps(pool, MOST_CANDIDATES):
        if search.games > most_games:
            break
        if (best := search.best) and best.cleared and judge.passes(best.point):
            return search.games
    return inf


def draws(question: Question) -> Iterator[Point]:
    """At random, and as in `tune`: the nearest rules first, none twice, and none that cannot be played."""
    rng, seen, point = Random(question.seed), set(), question.space.nearest
    while True:
        if point not in seen:
            seen.add(point)
            with suppress(RulesError):
                yield Candidate(question, point).point
        point = tuple(rng.randrange(len(axis.values)) for axis in question.space.axes)


def plain_random(pool: Pool, question: Question, judge: Judge, most_games: float) -> float:
    """Every doubt goes its way. It gets whichever fixed number of games turns out best for this seed, and
    rules that fail never fool it and cost it the games of one table only. So those need not be played."""
    points, tables = list(islice(draws(question), MOST_CANDIDATES)), question.tables
    bills = [
        (size * (n + len(tables)), size, point) for size in FIXED_SIZES for n, point in enumerate(points)
    ]
    for games, size, point in sorted(bill for bill in bills if bill[0] <= most_games):
        deals = range(FIRST_DEAL, FIRST_DEAL + size // 2)
        own = cache(partial(played, pool, question, point, deals=deals))
        if (
            judge.passes(point, most_deals=len(deals))
            and all(read(g, own(g.table), len(deals)).outlook is Outlook.CLEARED for g in question.goals)
            and judge.passes(point)
        ):
            return games
    return inf


METHODS: dict[str, Callable[[Pool, Question, Judge, float], float]] = {
    "tune": partial(searching, sampler=tree_of_parzen_estimators),
    "random search": plain_random,
    "random, with tune's dropping": partial(searching, sampler=lambda seed: RandomSampler(seed=seed)),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("problems", nargs="*", metavar="PROBLEM", help=", ".join(PROBLEMS))
    parser.add_argument("--seeds", type=int, default=9)
    parser.add_argument("--most-games", type=int, default=inf)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    if unknown := set(options.problems) - set(PROBLEMS):
        parser.error(f"there is no problem {unknown.pop()!r}")
    with workers.started(options.jobs, None) as started:
        pool = Pool(*started)
        for problem in options.problems or PROBLEMS:
            judge, runs = Judge(pool, problem), []
            for seed in range(FIRST_SEED, FIRST_SEED + options.seeds):
                asked = (pool, question_for(problem, seed), judge, options.most_games)
                runs.append({name: method(*asked) for name, method in METHODS.items()})
                print(f"{problem}, seed {seed}:", *runs[-1].values(), flush=True)
            ours = median(run["tune"] for run in runs)
            for method in METHODS:
                games = sorted(run[method] for run in runs)
                ratio = ours / min(median(games), options.most_games)
                beside = f"; tune needs {'under ' * (median(games) == inf)}{ratio:.2f} of that"
                print(
                    f"  {method:32} median {median(games):8,.0f} games ({games[0]:,} to {games[-1]:,});"
                    f" gave up {games.count(inf)} times{'' if method == 'tune' else beside}"
                )


if __name__ == "__main__":
    main()
