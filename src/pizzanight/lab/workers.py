"""Where a job's deals are played: on this machine's cores, or on a Dask cluster."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection

from pizzanight.errors import PizzaNightError

CONNECT_SECONDS = 5
THREAD_LIMITS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(usable, 61) if os.name == "nt" else usable  # The most processes that Windows can wait for.


@contextmanager
def started(jobs: int | None, scheduler: str | None) -> Iterator[tuple[Executor | None, int]]:
    """The cluster if one is named, or else processes; and how many can play at once. One job needs none."""
    count = jobs or cores()
    if scheduler:
        with cluster(scheduler) as found:
            yield found
    elif count > 1:
        with processes(count) as executor:
            yield executor, count
    else:
        yield None, 1


@contextmanager
def processes(count: int) -> Iterator[Executor]:
    """Workers that end at once when the block does, or when this process dies."""
    for limit in THREAD_LIMITS:
        os.environ.setdefault(limit, "1")  # Every core already has a worker.
    spawn = multiprocessing.get_context("spawn")
    lifeline, held_end = spawn.Pipe(duplex=False)
    with _current_folder_ignored():  # This starts a process too, which tracks the pool's locks.
        pool = ProcessPoolExecutor(count, spawn, initializer=_start_worker, initargs=(lifeline,))
    try:
        with _ctrl_c_held(), _current_folder_ignored():
            for _ in range(count):
                pool.submit(os.getpid)  # Each starts a worker.
        yield pool
    except BrokenExecutor:
        raise PizzaNightError("a worker process died, perhaps for lack of memory; try fewer --jobs") from None
    finally:
        held_end.close()
        pool.shutdown()
        lifeline.close()


@contextmanager
def _current_folder_ignored() -> Iterator[None]:
    """Or a Python that is starting would take a bot's `random.py` there for its own."""
    already = "PYTHONSAFEPATH" in os.environ
    os.environ.setdefault("PYTHONSAFEPATH", "1")
    try:
        yield
    finally:
        if not already:
            del os.environ["PYTHONSAFEPATH"]


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A child inherits this, and so cannot be interrupted while it is still starting."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(lifeline: Connection) -> None:
    def end_with_lifeline() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_lifeline, daemon=True).start()


@contextmanager
def cluster(address: str) -> Iterator[tuple[Executor, int]]:
    """A Dask cluster, and how many threads it has. Dask replays what a lost worker held."""
    try:
        from distributed import Client, KilledWorker
        from distributed.comm.addressing import get_address_host_port
    except ImportError:
        raise PizzaNightError('--scheduler needs the cluster extra: pip install ".[cluster]"') from None
    try:
        get_address_host_port(address)  # A client that is given a malformed address hangs as it closes.
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise PizzaNightError(f"no Dask scheduler answers at {address}: {error}") from None
    with client:
        threads = sum(client.nthreads().values())  # type: ignore[no-untyped-call]
        if not threads:
            raise PizzaNightError(f"the Dask scheduler at {address} has no workers")
        try:
            yield client.get_executor(pure=False), threads  # type: ignore[no-untyped-call]
        except (CancelledError, KilledWorker, OSError) as error:
            raise PizzaNightError(f"the Dask cluster at {address} gave up the job: {error}") from None
