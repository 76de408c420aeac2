"""Bots from their authors' own files. Only the command line reads one, since loading it runs its code."""

import inspect
import os
import re
import sys
import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import redirect_stdout
from copy import copy
from dataclasses import dataclass, field
from functools import lru_cache, partial
from numbers import Real
from pathlib import Path
from random import Random
from reprlib import Repr
from traceback import walk_tb
from types import ModuleType
from typing import Any, cast
from uuid import uuid4

from msgspec import msgpack

from pizzanight import textfiles
from pizzanight.errors import PizzaNightError, unknown
from pizzanight.games.contract import Game, Level, Racer
from pizzanight.games.values import Event
from pizzanight.lab import dice
from pizzanight.lab.imports import OwnImports, is_current_folder
from pizzanight.table.referee import QUICKEST_REACTION

_FILE_AND_CLASS = re.compile(r"(.+\.py)(?::([^:/\\]*))?", re.IGNORECASE)
_ONE_AT_A_TIME = threading.RLock()
"""The threads of a Dask worker share one `random`, one standard output and one `sys.modules`."""
_BRIEFLY = Repr()
_BRIEFLY.maxother = _BRIEFLY.maxstring = 80


class BotError(PizzaNightError):
    """An entrant that cannot be loaded, has crashed, or gave an answer that cannot be played."""

    def __init__(self, message: str, seat: int | None = None) -> None:
        super().__init__(message)
        self.seat = seat


@dataclass(frozen=True)
class Entrant:
    """A bot's source, which travels with a job because a worker may not have the file."""

    name: str
    path: str
    class_name: str
    source: str = field(repr=False)
    more_folders: tuple[str, ...] = ()
    """Where it may import from, besides its own folder."""
    reading: str = field(default_factory=lambda: uuid4().hex, repr=False)
    """A cluster's worker outlives a command, and must load anew what the next one has read."""

    @property
    def folder(self) -> Path:
        return Path(self.path).parent

    def level(self, game: Game) -> Level:
        return Level(self.name, lambda rng: Guest(_loaded(self), game, rng))

    def tell_crash(self, error: BaseException) -> str:
        cause = f"{type(error).__name__}: {error}".removesuffix(": ")[:300]
        if isinstance(error, FileNotFoundError):
            cause += self._advice_on_missing_file(error)
        lines = [n for frame, n in walk_tb(error.__traceback__) if frame.f_code.co_filename == self.path]
        return f", at {self.line(lines[-1])}: {cause}" if lines else f": {cause}"

    def _advice_on_missing_file(self, error: FileNotFoundError) -> str:
        name = str(error.filename or error).removesuffix(" not found.")  # As NumPy words it.
        if not name or Path(name).is_absolute() or not os.path.lexists(self.folder / name):
            return ""
        return f". That file lies beside the bot's own, so open `Path(__file__).parent / {name!r}`"

    def line(self, number: int) -> str:
        text = "".join(self.source.split("\n")[number - 1 : number]).strip()
        return f"line {number} of {Path(self.path).name} (`{text[:100]}`)"


def file_and_class(name: str) -> tuple[str, str] | None:
    r"""
    >>> file_and_class(r"C:\bots\mine.py:Mine"), file_and_class("mine.py"), file_and_class("patient:8")
    (('C:\\bots\\mine.py', 'Mine'), ('mine.py', ''), None)
    """
    found = _FILE_AND_CLASS.fullmatch(name)
    return (found[1], found[2] or "") if found else None


def read_entrants(names: Iterable[str]) -> dict[str, Entrant]:
    """Load those of these bots that are written `FILE.py:CLASS` or `FILE.py`."""
    named = {name: parts for name in names if (parts := file_and_class(name))}
    folders = {Path(file).resolve().parent for file, _ in named.values()}
    # Under `python -m` a bot can import from the current folder, unless that is a rival's.
    offered = any(map(is_current_folder, sys.path)) and Path.cwd().resolve() not in folders
    more_folders = (str(Path.cwd()),) if offered else ()
    entrants = {name: read_entrant(name, *parts, more_folders) for name, parts in named.items()}
    for entrant in entrants.values():
        _loaded(entrant)
    return entrants


def read_entrant(name: str, file: str, class_name: str, more_folders: tuple[str, ...] = ()) -> Entrant:
    """Runs none of it."""
    path = Path(file)
    return Entrant(name, str(path.absolute()), class_name, textfiles.read_file(path), more_folders)


class LoadedEntrant:
    """An entrant whose file has been run. Each has its own globals, and its own copy of each helper."""

    def __init__(self, entrant: Entrant) -> None:
        self.entrant = entrant
        try:
            code = compile(entrant.source, entrant.path, "exec")
        except SyntaxError as error:
            where = entrant.line(error.lineno or 1)
            raise BotError(f"{entrant.name} has a syntax error at {where}: {error.msg}") from None
        folder = str(entrant.folder)
        module = ModuleType("__entrant__")
        module.__file__ = entrant.path
        module.__package__, module.__path__ = module.__name__, [folder]  # For `from . import plan`.
        dice.lend_to(module)
        self._imports = OwnImports(module, [folder, *entrant.more_folders])
        self.run("while loading", partial(exec, code, vars(module)), seed=0)
        self.bot_class = _bot_class(entrant, module)

    def run(self, doing: str, call: Callable[[], Any], seed: int, seat: int | None = None) -> Any:
        """Run the author's code with its own imports, seeded chance, and prints sent to standard error."""
        with _ONE_AT_A_TIME, redirect_stdout(sys.stderr), self._imports:
            dice.seed_all(seed)
            try:
                return call()
            except KeyboardInterrupt:
                raise
            except BaseException as error:  # Its `sys.exit()` too.
                crash = self.entrant.tell_crash(error)
                raise BotError(f"{self.entrant.name} crashed {doing}{crash}", seat) from None


_loaded = lru_cache(maxsize=32)(LoadedEntrant)


def _bot_class(entrant: Entrant, module: ModuleType) -> type:
    classes = {name: kind for name, kind in vars(module).items() if isinstance(kind, type)}
    bots = [name for name, kind in classes.items() if callable(getattr(kind, "choose", None))]
    if entrant.class_name in bots:
        return classes[entrant.class_name]
    if entrant.class_name in classes:
        raise BotError(f"{entrant.name} has no method choose(self, view, legal)")
    if not bots:
        raise BotError(f"{entrant.name}: the file has no class with a method choose(self, view, legal)")
    if not entrant.class_name:
        own = _own_bots(module, [classes[name] for name in bots])
        if len(own) == 1:
            return own[0]
        example = own[0].__name__ if own else bots[0]
        raise BotError(f"name the bot's class too, as in {entrant.name.rstrip(':')}:{example}")
    raise BotError(f"{entrant.name}: {unknown('class', entrant.class_name, bots)}")


def _own_bots(module: ModuleType, bots: Sequence[type]) -> list[type]:
    """Those that the file defines, less the private ones and those that are only another's base."""
    own = [bot for bot in dict.fromkeys(bots) if bot.__module__ == module.__name__]
    bases = {base for bot in own for base in bot.__mro__[1:]}
    return [bot for bot in own if bot not in bases and not bot.__name__.startswith("_")]


def _construct(kind: type, rng: Random) -> Any:
    return kind(rng=rng) if "rng" in inspect.signature(kind.__init__).parameters else kind()  # type: ignore[misc]


def _copy_of(view: Any) -> Any:
    """Shares nothing with the game, not even the rules, and is far quicker than `deepcopy`."""
    return msgpack.decode(msgpack.encode(view), type=type(view))


class Guest:
    """An entrant in one game. It is handed copies, and its answers are checked."""

    def __init__(
        self, loaded: LoadedEntrant, game: Game, rng: Random, copy_view: Callable[[Any], Any] = _copy_of
    ) -> None:
        self._loaded, self._copy_view = loaded, copy_view
        # A stream of its own, so that the bot plays the same when it is rerun without its opponents.
        self._seeds = Random(rng.getrandbits(64))
        self._bot = self._run("in __init__", None, partial(_construct, loaded.bot_class, rng))
        self._reflexes = None
        if game.real_time and not hasattr(self._bot, "react"):
            self._reflexes = cast(Racer, game.level(game.usual_bot).make(Random(rng.getrandbits(64))))

    def choose(self, view: Any, legal: Sequence[Event]) -> Event:
        answer = self._run(
            "in choose", view.seat, lambda: self._bot.choose(self._copy_view(view), list(map(copy, legal)))
        )
        if isinstance(answer, Event) and answer in legal:
            return legal[legal.index(answer)]
        fault = "an illegal move" if isinstance(answer, Event) else "not a move"
        raise self._wrong(
            "choose", view.seat, answer, f"{fault}; it had to be one of {_BRIEFLY.repr(list(legal))}"
        )

    def react(self, view: Any) -> float | None:
        if self._reflexes:
            return self._reflexes.react(view)
        answer = self._run("in react", view.seat, lambda: self._bot.react(self._copy_view(view)))
        if answer is None:
            return None
        if isinstance(answer, Real) and not isinstance(answer, bool) and 0 <= cast(float, answer) < 1e300:
            return max(float(answer), QUICKEST_REACTION)
        raise self._wrong("react", view.seat, answer, "neither a number of seconds nor None")

    def _run(self, doing: str, seat: int | None, call: Callable[[], Any]) -> Any:
        return self._loaded.run(doing, call, self._seeds.getrandbits(32), seat)

    def _wrong(self, method: str, seat: int, answer: object, fault: str) -> BotError:
        entrant, code = self._loaded.entrant, getattr(getattr(self._bot, method), "__code__", None)
        where = (
            f", at {entrant.line(code.co_firstlineno)}," if code and code.co_filename == entrant.path else ""
        )
        return BotError(
            f"{entrant.name}: {method}{where} returned {_BRIEFLY.repr(answer)}, which is {fault}", seat
        )
