"""Shares out a job's deals in batches, and adds up what comes back."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from functools import reduce
from math import inf
from time import monotonic
from typing import NamedTuple

from pizzanight.lab import workers
from pizzanight.lab.playing import Job, Setting, play_deals
from pizzanight.lab.results import Stopped
from pizzanight.lab.sums import Sums

Progress = Callable[[int, int], None]
"""Told the games played so far, and the games to play in all."""

BATCH_SECONDS = 0.2
"""Sums are exact, so the size of a batch changes no figure, and can follow the speed of play."""
WORTH_SHARING_SECONDS = 1.5
"""Less work than this is done before other processes could start."""


class JobPart(NamedTuple):
    """Some deals of a job that has one setting, and perhaps a twin of it."""

    job: Job
    deals: range

    @property
    def setting(self) -> Setting:
        return self.job.settings[0]


class Run:
    """One job, played until its deals or its time run out. It starts workers only if they would pay."""

    def __init__(self, job: Job, seconds: float | None, progress: Progress | None) -> None:
        self.sums = [Sums() for _ in job.settings]
        self.stopped: Stopped | None = None
        self._job = job
        self._progress = progress
        self._deadline = monotonic() + (inf if seconds is None else seconds)
        self._deals = max(setting.deals for setting in job.settings)
        self._games = sum(setting.games for setting in job.settings)
        self._handed_out = 0
        self._seconds_a_deal = BATCH_SECONDS

    def play(self, jobs: int | None, scheduler: str | None) -> None:
        try:
            self._tell_progress()
            if scheduler:
                with workers.cluster(scheduler) as (executor, threads):
                    self._share(executor, threads)
            else:
                self._play_here(jobs or workers.cores())
        except KeyboardInterrupt:
            self.stopped = "interrupted"
        else:
            self.stopped = "time limit" if self._played() < self._games else None

    def _play_here(self, jobs: int) -> None:
        began = monotonic()
        while self._more_to_do():
            left = self._deals - self._handed_out
            speed_known = monotonic() - began > BATCH_SECONDS / 2
            if min(jobs, left) > 1 and speed_known and left * self._seconds_a_deal > WORTH_SHARING_SECONDS:
                with workers.processes(min(jobs, left)) as executor:
                    self._share(executor, min(jobs, left))
                return
            self._take(*_play_batch(self._job, self._next_batch(), self._seconds_left()))

    def _share(self, executor: Executor, threads: int) -> None:
        pending: set[Future[tuple[list[Sums], float]]] = set()
        while self._seconds_left() > 0 and (pending or self._more_to_do()):
            # Only a few batches are ever out, so that a long job needs no more memory than a short one.
            while len(pending) < 2 * threads + 2 and self._more_to_do():
                pending.add(executor.submit(_play_batch, self._job, self._next_batch(), self._seconds_left()))
            done, pending = wait(pending, BATCH_SECONDS, FIRST_COMPLETED)
            for batch in done:
                self._take(*batch.result())

    def _seconds_left(self) -> float:
        return self._deadline - monotonic()

    def _more_to_do(self) -> bool:
        return self._handed_out < self._deals and self._seconds_left() > 0

    def _next_batch(self) -> range:
        first = self._handed_out
        # One quick deal is no proof that the next thousand will be.
        size = max(1, min(int(BATCH_SECONDS / self._seconds_a_deal), first))
        self._handed_out = min(first + size, self._deals)
        return range(first, self._handed_out)

    def _take(self, batch: list[Sums], seconds_a_deal: float) -> None:
        # One assignment, so that Ctrl-C cannot leave a batch half added.
        self.sums = [sums + more for sums, more in zip(self.sums, batch, strict=True)]
        self._seconds_a_deal = seconds_a_deal
        self._tell_progress()

    def _played(self) -> int:
        return sum(sums.counts["games"] for sums in self.sums)

    def _tell_progress(self) -> None:
        if self._progress:
            self._progress(self._played(), self._games)


class Pool:
    """Workers that are kept for many short jobs, each of which depends on how the last came out."""

    def __init__(self, executor: Executor | None, threads: int) -> None:
        self._executor = executor
        self._threads = threads
        self._seconds_a_deal: dict[tuple[str, ...], float] = {}
        """By the bots at the table."""

    def play(self, parts: Sequence[JobPart]) -> Iterator[tuple[int, Sums]]:
        """Each batch as it is done, in any order, with the place of the part that it belongs to."""
        pending: dict[Future[tuple[list[Sums], float]], int] = {}

        def taken(place: int, batch: list[Sums], seconds_a_deal: float) -> tuple[int, Sums]:
            self._seconds_a_deal[parts[place].setting.bots] = seconds_a_deal
            return place, reduce(Sums.with_twin, batch)

        def until_pending(most: int) -> Iterator[tuple[int, Sums]]:
            while len(pending) > most:
                for batch in wait(pending, BATCH_SECONDS, FIRST_COMPLETED).done:
                    yield taken(pending.pop(batch), *batch.result())

        for place, part in enumerate(parts):
            for deals in self._batches(part):
                if self._executor:
                    pending[self._executor.submit(_play_batch, part.job, deals, inf)] = place
                    yield from until_pending(2 * self._threads + 1)
                else:
                    yield taken(place, *_play_batch(part.job, deals, inf))
        yield from until_pending(0)

    def _batches(self, part: JobPart) -> Iterator[range]:
        left = part.deals
        while left:
            speed = self._seconds_a_deal.get(part.setting.bots, BATCH_SECONDS)
            size = max(1, min(int(BATCH_SECONDS / speed), len(part.deals) // self._threads))
            yield left[:size]
            left = left[size:]


def _play_batch(job: Job, deals: range, seconds: float) -> tuple[list[Sums], float]:
    """Also gives the seconds that a deal took, which are never zero."""
    began = monotonic()
    return play_deals(job, deals, seconds), max((monotonic() - began) / len(deals), 1e-5)
