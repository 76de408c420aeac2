"""Runs the Lab page's experiments one at a time, each in a process that gives way to the live tables."""

import asyncio
import os
import subprocess
import sys
from typing import Any

import msgspec

from pizzanight.errors import PizzaNightError

PLAYING_SECONDS = 20
"""After this the games stop, and the report covers those that were played."""
KILLED_AFTER_SECONDS = 55
"""Under the minute for which proxies usually wait."""
NICENESS = 10
WORKER = [sys.executable, "-P", "-m", "pizzanight.web.lab_worker"]


class BenchError(PizzaNightError):
    """The experiment was fine, but could not be run just now."""


class Job(msgspec.Struct, frozen=True):
    game: str
    variants: dict[str, dict[str, Any]]
    """Settings by label. One alone is simulated, and several are compared."""
    swept: str | None
    bots: list[str]
    games: int
    seconds: float = PLAYING_SECONDS


class Answer(msgspec.Struct, frozen=True):
    findings: str = ""
    """HTML."""
    problem: str = ""


class Bench:
    def __init__(self) -> None:
        self._worker: subprocess.Popen[bytes] | None = None

    def check_free(self) -> None:
        if self._worker:
            raise BenchError("The lab is busy with another experiment. Try again in half a minute.")

    async def run(self, job: Job) -> str:
        """The findings, as HTML. Cancelling this kills the worker."""
        self.check_free()
        worker = self._worker = _start_worker()
        try:
            order = msgspec.json.encode(job)
            printed, _ = await asyncio.to_thread(worker.communicate, order, KILLED_AFTER_SECONDS)
        except subprocess.TimeoutExpired:
            raise BenchError("That took too long, so it was stopped. Try fewer games or values.") from None
        finally:
            self.clear()
        if worker.returncode:
            raise BenchError("The experiment was stopped before it finished. Please try again.")
        answer = msgspec.json.decode(printed, type=Answer)
        if answer.problem:
            raise PizzaNightError(answer.problem)
        return answer.findings

    def clear(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.kill()
            # A process of low priority can be slow even to die, and the tables must not wait for it.
            asyncio.get_running_loop().run_in_executor(None, worker.wait)


def _start_worker() -> "subprocess.Popen[bytes]":
    try:
        worker = subprocess.Popen(
            WORKER,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )
    except OSError as error:
        raise BenchError(f"The server could not start the experiment: {error.strerror}.") from None
    if sys.platform != "win32":
        os.setpriority(os.PRIO_PROCESS, worker.pid, os.getpriority(os.PRIO_PROCESS, 0) + NICENESS)
    return worker
