"""Runs a tournament: tries each bot out, and shares the batches among workers."""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from pizzanight.errors import PizzaNightError, RulesError
from pizzanight.games import find_game
from pizzanight.lab import workers
from pizzanight.lab.experiments import check_bots_can_finish
from pizzanight.lab.tournament import batches
from pizzanight.lab.tournament.batches import Forfeit, Played
from pizzanight.lab.tournament.digests import digest
from pizzanight.lab.tournament.progress import ProgressFile, code_digest
from pizzanight.lab.tournament.schedule import Batch, schedule
from pizzanight.lab.tournament.terms import Competitor, Terms

MOST_PROCESSES = 128
"""Of bots, among all workers. Past this a worker closes those that it has not used lately."""
MOST_GAMES = 5_000_000

T = TypeVar("T")


@dataclass(frozen=True)
class Finished:
    terms: Terms
    competitors: Sequence[Competitor]
    withdrawn: Mapping[int, Forfeit]
    """By place in `competitors`."""
    batches: list[tuple[Batch, Played]]


def play_tournament(
    terms: Terms,
    competitors: Sequence[Competitor],
    jobs: int | None,
    saved: ProgressFile,
    progress: Callable[[int, int], None],
    tell: Callable[[str], None],
) -> Finished:
    """`progress` is told the games played and the games in all, and `tell` anything that is worth saying."""
    _check(terms, len(competitors))
    plan = schedule(len(competitors), terms.players, terms.games)
    games = sum(len(batch.fixtures) for batch in plan)
    with _started(min(jobs or workers.cores(), len(plan))) as executors:
        withdrawn = _try_out(executors, terms, competitors, plan, tell)
        codes = [
            (code_digest(competitor), place in withdrawn) for place, competitor in enumerate(competitors)
        ]
        by_key = {digest(batch, [codes[place] for place in batch.group]): batch for batch in plan}
        played, outdated = saved.resume(set(by_key))
        done = sum(len(each.outcomes) for each in played.values())
        if done:
            tell(f"Carrying on: {done:,} of {games:,} games were played before. --fresh would start again.")
        if outdated:
            tell(f"A bot has changed since the last run, so {outdated:,} of its games are played again.")
        due = [key for key in by_key if key not in played]
        tasks = [_task(terms, by_key[key], competitors, withdrawn) for key in due]
        progress(done, games)
        for number, result in _share(executors, tasks):
            played[due[number]] = result
            saved.add(due[number], result)
            progress(done := done + len(result.outcomes), games)
    return Finished(terms, competitors, withdrawn, [(batch, played[key]) for key, batch in by_key.items()])


def _check(terms: Terms, bots: int) -> None:
    check_bots_can_finish(find_game(terms.game), terms.rules, terms.players)
    if bots < terms.players:
        raise RulesError(
            f"a tournament at tables of {terms.players} needs at least {terms.players} bots, not {bots}"
        )
    if bots * (bots - 1) * terms.games > MOST_GAMES * terms.players * (terms.players - 1):
        raise RulesError(f"that would be more than {MOST_GAMES:,} games in all: ask for fewer --games")


def _try_out(
    executors: Sequence[Executor],
    terms: Terms,
    competitors: Sequence[Competitor],
    plan: Sequence[Batch],
    tell: Callable[[str], None],
) -> dict[int, Forfeit]:
    games: Counter[int] = Counter()
    for batch in plan:
        games.update(dict.fromkeys(batch.group, len(batch.fixtures)))
    trials = [partial(batches.try_out, terms, bot, games[place]) for place, bot in enumerate(competitors)]
    withdrawn = {}
    for place, forfeit in _share(executors, trials):
        if forfeit:
            withdrawn[place] = forfeit
            tell(f"{competitors[place].name} forfeits every game. {forfeit.cause}")
    if len(withdrawn) == len(competitors):
        raise PizzaNightError(f"none of the bots can play: {withdrawn[0].cause}")
    return withdrawn


def _task(
    terms: Terms, batch: Batch, competitors: Sequence[Competitor], withdrawn: Mapping[int, Forfeit]
) -> Callable[[], Played]:
    bots = {place: competitors[place] for place in batch.group}
    causes = {place: withdrawn[place].cause for place in batch.group if place in withdrawn}
    return partial(batches.play, terms, batch, bots, causes)


@contextmanager
def _started(count: int) -> Iterator[list[Executor]]:
    """An executor for each worker, so that a task can be sent to the worker that has its bots running."""
    with ExitStack() as stack:
        executors = [stack.enter_context(workers.processes(1)) for _ in range(count)]
        for core, executor in enumerate(executors):
            executor.submit(
                batches.begin, MOST_PROCESSES // count, core if count == workers.cores() else None
            )
        yield executors
        wait([executor.submit(batches.end) for executor in executors])


def _share(executors: Sequence[Executor], tasks: Sequence[Callable[[], T]]) -> Iterator[tuple[int, T]]:
    """Each result with its task's place. Neighbouring tasks share bots, so a worker takes a run."""
    cuts = [len(tasks) * number // len(executors) for number in range(len(executors) + 1)]
    queues = [deque(range(cuts[number], cuts[number + 1])) for number in range(len(executors))]
    pending: dict[Future[T], tuple[int, int]] = {}

    def hand_out(worker: int) -> None:
        if queue := queues[worker] or max(queues, key=len):
            task = queue.popleft() if queue is queues[worker] else queue.pop()
            pending[executors[worker].submit(tasks[task])] = worker, task

    for worker in range(len(executors)):
        hand_out(worker)
    while pending:
        for future in wait(pending, 0.2, FIRST_COMPLETED).done:  # On Windows, Ctrl-C waits for the timeout.
            worker, task = pending.pop(future)
            hand_out(worker)
            yield task, future.result()
