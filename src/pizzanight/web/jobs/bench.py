"""Runs heavy work one job at a time, each in a process that gives way to the live tables."""

import asyncio
import os
import subprocess
import sys
from collections.abc import Awaitable
from typing import TypeVar

from starlette.requests import Request

from pizzanight.errors import PizzaNightError

NICENESS = 10

T = TypeVar("T")


class BenchError(PizzaNightError):
    """The job was fine, but could not be run just now."""


class Bench:
    def __init__(self, module: str, job: str, advice: str) -> None:
        """`module` is the worker. `job` and `advice` (on one that takes too long) are words for visitors."""
        self._module, self._job, self._advice = module, job, advice
        self._worker: subprocess.Popen[bytes] | None = None
        self.turn = asyncio.Lock()
        """Hold it around `run`."""

    async def run(self, order: bytes, seconds: float, *arguments: str) -> bytes:
        """What the worker prints, given `order` as its input. Cancelling this kills the worker."""
        worker = self._worker = self._start(arguments)
        try:
            printed, _ = await asyncio.to_thread(worker.communicate, order, seconds)
        except subprocess.TimeoutExpired:
            raise BenchError(f"That took too long, so it was stopped. {self._advice}") from None
        finally:
            self.clear()
        if worker.returncode:
            raise BenchError(f"The {self._job} was stopped before it finished. Please try again.")
        return printed

    async def while_wanted(self, request: Request, job: Awaitable[T]) -> T:
        """A visitor who leaves frees the bench. With the body read, that is all there is left to receive."""
        work, leaving = asyncio.ensure_future(job), asyncio.ensure_future(request.receive())
        try:
            await asyncio.wait((work, leaving), return_when=asyncio.FIRST_COMPLETED)
            if not work.done():
                raise BenchError(f"The {self._job} was called off.")
            return work.result()
        except asyncio.CancelledError:
            # Only a server that is shutting down cancels a request, and the visitor should hear why.
            raise BenchError(f"The {self._job} was stopped, as the server is closing.") from None
        finally:
            work.cancel()
            leaving.cancel()

    def clear(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.kill()
            # A process of low priority can be slow even to die, and the tables must not wait for it.
            asyncio.get_running_loop().run_in_executor(None, worker.wait)

    def _start(self, arguments: tuple[str, ...]) -> "subprocess.Popen[bytes]":
        try:
            worker = subprocess.Popen(
                [sys.executable, "-P", "-m", self._module, *arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
                creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
            )
        except OSError as error:
            raise BenchError(f"The server could not start the {self._job}: {error.strerror}.") from None
        if sys.platform != "win32":
            os.setpriority(os.PRIO_PROCESS, worker.pid, os.getpriority(os.PRIO_PROCESS, 0) + NICENESS)
        return worker
