"""A bot's own process. It is sent one seat's views, and sends back that seat's moves."""

import faulthandler
import gc
import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from importlib.util import source_from_cache
from pathlib import Path
from random import Random
from time import perf_counter, process_time
from typing import Any, BinaryIO, get_args

from msgspec import msgpack
from msgspec.structs import astuple

import pizzanight
from pizzanight.games import find_game
from pizzanight.lab.entrants import BotError, Guest, LoadedEntrant
from pizzanight.lab.tournament.protocol import CHOOSE, FORGET, MAKE, REACT, Load, Opened, Reply, receive, send

_NOT_THE_BOTS = tuple(
    f"{folder}{os.sep}"
    for folder in (sys.prefix, sys.base_prefix, *pizzanight.__path__, "/dev", "/proc", "/sys")
)


class _Player:
    def __init__(self) -> None:
        self._threads_at_start = threading.active_count()
        self._bot: Any = None
        self._make: Any = None

    def answer(self, kind: bytes, body: bytes) -> float | None:
        if kind == CHOOSE:
            view, legal = self._read_choice(body)
            return int(legal.index(self._bot.choose(view, legal)))
        if kind == REACT:
            reaction: float | None = self._bot.react(self._read_view(body))
            return reaction
        if kind == FORGET:
            self._bot = self._make = None
            gc.collect()
            return int(threading.active_count() > self._threads_at_start or _has_children())
        if kind == MAKE:
            self._bot = None  # Or two would count against its memory.
            self._bot = self._make(Random(body.decode()))
        else:
            self._load(pickle.loads(body))
        return int(_has_children())

    def _load(self, load: Load) -> None:
        """Anew each time, so that no game depends on which others this process has played."""
        if load.stack_file:
            faulthandler.enable(os.open(load.stack_file, os.O_WRONLY))
        game = find_game(load.game)
        view: Any = type(game.start(load.players, load.rules).view(0))
        self._read_view = msgpack.Decoder(view).decode
        self._read_choice = msgpack.Decoder(tuple[view, list[game.events]]).decode  # type: ignore[name-defined]
        for event in get_args(game.events):
            # msgspec's own hash includes an address, so `set(legal)` would differ in order between runs.
            event.__hash__ = lambda move: hash((type(move).__name__, astuple(move)))
        if entrant := load.competitor.entrant:
            try:
                os.chdir(entrant.folder)  # Or two bots' files called `table.txt` would be one file.
            except OSError as error:
                raise BotError(f"{entrant.name} cannot run in its folder: {error.strerror}") from None
            loaded = LoadedEntrant(entrant)
            self._make = lambda rng: Guest(
                loaded, game, rng, copy_view=lambda view: view
            )  # It came as a copy.
        else:
            self._make = game.level(load.competitor.bot).make


def _has_children() -> bool:
    """Where the system cannot say so cheaply, it is left to the watchdog to find them."""
    if sys.platform == "linux":
        with suppress(ChildProcessError):
            os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
            return True
    return False


def main() -> None:
    """Requests come on standard input and replies go on standard output. Standard error is the lifeline."""
    requests, replies, lifeline = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"), os.dup(2)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nowhere, stream)
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    _end_with(lifeline)
    _report_opened_files(replies)
    sys.dont_write_bytecode = True  # Leave the authors' folders as they are.
    gc.freeze()
    player, encode = _Player(), msgpack.Encoder().encode
    send(replies, encode(Reply(os.getpid())))
    while request := receive(requests):
        answer = fault = None
        cpu, began = process_time(), perf_counter()
        try:
            answer = player.answer(request[:1], request[1:])
        except BotError as error:
            fault = str(error).encode(errors="replace").decode()
        send(replies, encode(Reply(answer, fault, process_time() - cpu, began, perf_counter())))


def _end_with(lifeline: int) -> None:
    """End this process and those that it starts when the worker's end of that pipe closes."""
    if sys.platform == "linux":
        import fcntl

        # The kernel does it, so it works even on a bot that is stuck in C and lets no other thread run.
        fcntl.fcntl(lifeline, fcntl.F_SETOWN, -os.getpid())
        fcntl.fcntl(lifeline, fcntl.F_SETSIG, signal.SIGKILL)
        fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC)
    else:

        def wait_and_end() -> None:
            with suppress(OSError):
                os.read(lifeline, 1)
            if sys.platform != "win32":
                os.killpg(0, signal.SIGKILL)
            os._exit(0)

        threading.Thread(target=wait_and_end, daemon=True).start()


def _report_opened_files(replies: BinaryIO) -> None:
    """Its helpers and its weights: if one changes, the games that it played are out of date."""
    seen: set[str] = set()

    def report(event: str, details: tuple[Any, ...]) -> None:
        if event != "open" or isinstance(details[0], int) or details[2] & (os.O_WRONLY | os.O_RDWR):
            return
        path = str(Path(os.fsdecode(details[0])).absolute())
        if path not in seen and not path.startswith(_NOT_THE_BOTS):
            seen.add(path)
            with suppress(ValueError):
                path = source_from_cache(path)
            send(replies, msgpack.encode(Opened(os.fsencode(path))))

    sys.addaudithook(report)


if __name__ == "__main__":
    main()
