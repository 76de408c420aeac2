"""A worker's side of a bot's process: asking it, and holding it to its limits.

A bot is charged for the processor time that it uses and for the time that it sleeps. On Linux it is
never charged for waiting for a core, so neither a busy machine nor a slow rival can cost it a game.
Elsewhere, a tick in which it gets no turn on a core looks like sleep.
"""

import os
import pickle
import re
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any, BinaryIO, Self, cast

import msgspec
import psutil
from msgspec import msgpack

from pizzanight.errors import PizzaNightError
from pizzanight.games.values import Event
from pizzanight.lab.entrants import BotError
from pizzanight.lab.tournament import protocol
from pizzanight.lab.tournament.digests import file_digest
from pizzanight.lab.tournament.gauge import Gauge, Reading
from pizzanight.lab.tournament.protocol import Load, Opened, Reply
from pizzanight.lab.tournament.terms import Limits
from pizzanight.lab.workers import THREAD_LIMITS

TICK_SECONDS = 0.025
GRACE_SECONDS = 0.1
"""Ticks are rough, so a bot is stopped a little late. One that answers is judged by its own exact clock."""
START_SECONDS = 60
END_SECONDS = 10
MOST_LEFT_OVER = 0.03
"""The share of its memory limit that a bot's earlier games may still take up in a process that is kept."""

_encode = msgpack.Encoder().encode
_decode = msgpack.Decoder(Reply | Opened).decode


class ProcessLostError(BotError):
    """The bot's process ended, or was ended for breaking a limit."""


class MoveTimes(msgspec.Struct):
    moves: int = 0
    seconds: float = 0
    slowest: float = 0

    def __add__(self, other: "MoveTimes") -> "MoveTimes":
        return MoveTimes(
            self.moves + other.moves, self.seconds + other.seconds, max(self.slowest, other.slowest)
        )


@dataclass(slots=True)
class _Wait:
    """A request that has not been answered yet."""

    process: "BotProcess"
    limit: float
    cpu_at_first_tick: float = 0
    last_reading: Reading | None = None
    childrens_cpu: float = 0
    asleep: tuple[tuple[float, float], ...] = ()
    """When each look that found it asleep began and ended."""


class BotProcess:
    """Plays like any bot. Its process starts when it is needed, and again after it is lost."""

    def __init__(self, load: Load, limits: Limits) -> None:
        self.times = MoveTimes()
        self.files: dict[bytes, str] = {}
        """Those that the bot has read, with their digests."""
        self._load, self._limits = load, limits
        self._popen: subprocess.Popen[bytes] | None = None
        self._loaded = False
        self._megabytes_when_new = 0.0

    def forget(self) -> None:
        """The next game begins from a newly loaded file, with nothing of this one's left running."""
        with suppress(BotError):
            if self._popen and self._ask("while unloading", protocol.FORGET, self._limits.load_seconds)[0]:
                self.close()
        self._loaded, self.times = False, MoveTimes()

    def load(self) -> None:
        if self._load.competitor.unreadable:
            raise BotError(self._load.competitor.unreadable)
        if not (self._loaded or self._reload()):
            self.close()
            self._start()
            self._megabytes_when_new = self._run_file()
        self._loaded = True

    def new_game(self, seed: str) -> Self:
        self.load()
        self._prepare("in __init__", protocol.MAKE + seed.encode())
        return self

    def choose(self, view: Any, legal: Sequence[Event]) -> Event:
        return legal[cast(int, self._move("in choose", protocol.CHOOSE + _encode((view, legal))))]

    def react(self, view: Any) -> float | None:
        return self._move("in react", protocol.REACT + _encode(view))

    def check_memory(self) -> float:
        """Its megabytes. The watchdog sees only slow answers, so this is called after each game too."""
        try:
            used = self._gauge.megabytes() if self._popen else 0
        except psutil.NoSuchProcess:
            return 0
        if breach := self._memory_breach(used):
            raise self._lost(breach)
        return used

    def close(self) -> None:
        if self._popen:
            self._kill()
            self._popen.wait()
            os.close(self._lifeline)
            for pipe in (self._requests, self._replies):
                with suppress(OSError):
                    pipe.close()
        self._popen, self._loaded = None, False

    def _reload(self) -> bool:
        """Whether the process that it has is as good as new, which saves starting one.

        A library's cache may keep an earlier load alive, as `typing`'s does. The bot must not pay for that.
        """
        if self._popen is None:
            return False
        try:
            left_over = self._run_file() - self._megabytes_when_new
        except BotError:
            return False
        return not self._load.competitor.entrant or left_over <= MOST_LEFT_OVER * self._limits.megabytes

    def _run_file(self) -> float:
        self._prepare("while loading", protocol.LOAD + pickle.dumps(self._load))
        return self.check_memory()

    def _prepare(self, doing: str, request: bytes) -> None:
        has_children, _ = self._ask(doing, request, self._limits.load_seconds)
        self._gauge.has_had_children |= bool(has_children)

    def _start(self) -> None:
        its_end, self._lifeline = os.pipe()
        self._popen = subprocess.Popen(
            [sys.executable, "-P", "-m", "pizzanight.lab.tournament.child"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=its_end,
            env=os.environ | dict.fromkeys(THREAD_LIMITS, "1") | {"PYTHONHASHSEED": "0"},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        os.close(its_end)
        self._requests, self._replies = cast(BinaryIO, self._popen.stdin), cast(BinaryIO, self._popen.stdout)
        self._gauge = Gauge(self._popen.pid)
        try:
            started, _ = self._ask("as Python started", None, START_SECONDS)
        except BotError as error:
            raise PizzaNightError(f"no process could be started for a bot: {error}") from None
        self._gauge = Gauge(cast(int, started))  # On Windows, ours is only a launcher.

    def _move(self, doing: str, request: bytes) -> float | None:
        answer, seconds = self._ask(doing, request, self._limits.move_seconds)
        times = self.times
        times.moves += 1
        times.seconds += seconds
        times.slowest = max(times.slowest, seconds)
        return answer

    def _ask(self, doing: str, request: bytes | None, limit: float) -> tuple[float | None, float]:
        """The answer, and the seconds that it is charged."""
        watchdog = _watchdog()
        watchdog.wait = wait = _Wait(self, limit)
        reply = self._exchange(request)
        if breach := watchdog.stand_down():
            raise self._lost(f"{breach} {doing}")
        if reply is None:
            raise self._lost(f"{self._how_it_ended()} {doing}")
        seconds = reply.cpu_seconds + wait.childrens_cpu
        if wait.asleep:  # It also sleeps before a request reaches it and after its reply, which is free.
            seconds += TICK_SECONDS * sum(
                reply.began < start < end < reply.ended for start, end in wait.asleep
            )
        if seconds > limit:
            raise self._lost(f"{_too_slow(limit)} {doing}")
        if reply.fault:
            raise BotError(
                re.sub(r" at 0x[0-9A-Fa-f]+", "", reply.fault)
            )  # Addresses differ from run to run.
        return reply.answer, seconds

    def _exchange(self, request: bytes | None) -> Reply | None:
        try:
            if request:
                protocol.send(self._requests, request)
            while type(message := _decode(protocol.receive(self._replies))) is Opened:
                self.files.setdefault(message.path, file_digest(message.path))
        except (OSError, msgspec.DecodeError):
            return None
        return cast(Reply, message)

    def enforce(self, wait: _Wait) -> str | None:
        """Called at each tick of a slow answer. If the bot has broken a limit, end it and say which."""
        looked, last = time.perf_counter(), wait.last_reading
        try:
            now = self._gauge.read()
            stalled = last and now.cpu_seconds == last.cpu_seconds and not now.runnable
            if stalled and not self._gauge.has_had_children and self._gauge.look_for_children():
                now = self._gauge.read()
            breach = self._memory_breach(self._gauge.megabytes())
        except psutil.NoSuchProcess:
            self._kill()  # A process that it forked may be holding the pipe open.
            return None
        if last is None:
            wait.cpu_at_first_tick = now.cpu_seconds
        elif childrens_cpu := now.childrens_cpu_since(last):
            wait.childrens_cpu += childrens_cpu
        elif stalled and not now.runnable:
            wait.asleep += ((looked, time.perf_counter()),)
        wait.last_reading = now
        cpu = now.cpu_seconds - wait.cpu_at_first_tick + wait.childrens_cpu
        if cpu + TICK_SECONDS * len(wait.asleep) > wait.limit + GRACE_SECONDS:
            breach = _too_slow(wait.limit)
        if breach:
            if self._load.stack_file and sys.platform != "win32":
                with suppress(psutil.Error, subprocess.TimeoutExpired):
                    self._gauge.process.send_signal(signal.SIGABRT)
                    cast(subprocess.Popen[bytes], self._popen).wait(END_SECONDS)
            self._kill()
        return breach

    def _memory_breach(self, megabytes: float) -> str | None:
        most = self._limits.megabytes
        return f"used more than {most:,} MB" if megabytes > most else None

    def _how_it_ended(self) -> str:
        assert self._popen
        with suppress(subprocess.TimeoutExpired):
            self._popen.wait(END_SECONDS)  # Its pipe closes a moment before it has a status.
        status = self._popen.returncode
        if status is None:
            return "stopped answering"
        if status < 0:
            return f"lost its process ({signal.strsignal(-status)})"
        return f"ended its process (status {status})"

    def _kill(self) -> None:
        """With every process that it has started."""
        assert self._popen
        with suppress(OSError, psutil.Error):
            if sys.platform == "win32":
                for process in (*self._gauge.look_for_children(), self._gauge.process):
                    process.kill()
            else:
                os.killpg(self._popen.pid, signal.SIGKILL)

    def _lost(self, cause: str) -> ProcessLostError:
        self.close()
        return ProcessLostError(f"{self._load.competitor.bot} {cause}")


def _too_slow(limit: float) -> str:
    return f"took more than {limit:g} s"


class _Watchdog:
    """One thread that looks in on slow answers, so that a quick one costs only a write and a read."""

    def __init__(self) -> None:
        self.wait: _Wait | None = None
        self._breach: str | None = None
        self._lock = threading.Lock()
        threading.Thread(target=self._watch, daemon=True).start()

    def stand_down(self) -> str | None:
        """The limit for which the bot was ended during the wait, if it was."""
        with self._lock:
            breach, self._breach, self.wait = self._breach, None, None
        return breach

    def _watch(self) -> None:
        while True:
            before = self.wait
            time.sleep(TICK_SECONDS)
            if before and before is self.wait:
                with self._lock:
                    if before is self.wait and not self._breach:
                        self._breach = before.process.enforce(before)


_watchdog = cache(_Watchdog)
