"""What a bot's process uses, together with the processes that it has started."""

import sys
from contextlib import suppress
from typing import NamedTuple

import psutil

MEGABYTE = 2**20


class Reading(NamedTuple):
    cpu_seconds: float
    childrens_cpu_seconds: dict[int, float] | None
    """By process id. `None` if none were looked for."""
    runnable: bool
    """Whether any is computing or waiting for a core. Only Linux tells the second from sleeping."""

    def childrens_cpu_since(self, earlier: "Reading") -> float:
        now, then = self.childrens_cpu_seconds, earlier.childrens_cpu_seconds
        if now is None or then is None:
            return 0
        return sum(max(0, seconds - then.get(child, 0)) for child, seconds in now.items())


class Gauge:
    """Its methods raise `psutil.NoSuchProcess` once the bot's own process has ended."""

    def __init__(self, pid: int) -> None:
        self.process = psutil.Process(pid)
        self.has_had_children = False
        """Finding them means reading every process on the machine, so most bots are spared it."""

    def look_for_children(self) -> list[psutil.Process]:
        children = self.process.children(recursive=True)
        self.has_had_children |= bool(children)
        return children

    def read(self) -> Reading:
        cpu, status = _cpu_and_status(self.process)
        if status == psutil.STATUS_ZOMBIE:
            raise psutil.ZombieProcess(self.process.pid)
        statuses, children = {status}, {}
        for child in self._children():
            with suppress(psutil.Error):
                children[child.pid], status = _cpu_and_status(child)
                statuses.add(status)
        runnable = sys.platform == "linux" and statuses & {psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP}
        return Reading(cpu, children if self.has_had_children else None, bool(runnable))

    def megabytes(self) -> float:
        """What a child shares with its parent, as after a fork, counts once."""
        children, own = self._children(), self.process.memory_info()
        used: int = own.rss
        for child in children:
            with suppress(psutil.Error):
                if child.memory_info() != own:  # Equal while it is being started, in its parent's memory.
                    used += _unshared_bytes(child)
        return used / MEGABYTE

    def _children(self) -> list[psutil.Process]:
        return self.look_for_children() if self.has_had_children else []


def _cpu_and_status(process: psutil.Process) -> tuple[float, str]:
    with process.oneshot():
        return sum(process.cpu_times()[:2]), process.status()


def _unshared_bytes(process: psutil.Process) -> int:
    try:
        return int(process.memory_full_info().uss)
    except psutil.AccessDenied:  # On macOS.
        return int(process.memory_info().rss)
