"""Finds the records in the files and folders that were given."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from pizzanight import textfiles
from pizzanight.errors import PizzaNightError
from pizzanight.lab.people.results import Skipped
from pizzanight.records import SAVED_GAMES_FORMAT, SAVED_GAMES_VERSION


class Record(NamedTuple):
    file: str
    lines: list[str]


class _SavedGame(msgspec.Struct):
    record: list[str]


class _SavedGames(msgspec.Struct):
    version: int
    games: list[_SavedGame]


def records_at(paths: Iterable[Path]) -> Iterator[Record | Skipped]:
    """A folder gives every file below it, but for hidden ones."""
    for path in paths:
        is_folder = os.path.isdir(path)  # noqa: PTH112 (`Path.is_dir` raises if it may not look)
        files = sorted(_files_below(path)) if is_folder else [path]
        if not files:
            yield Skipped(printable(str(path)), "the folder holds no files that can be read")
        for file in files:
            try:
                saved = textfiles.read_start(file, textfiles.MOST_BYTES + 1)
            except PizzaNightError as error:
                yield Skipped(printable(str(file)), str(error))
            else:
                yield from records_in(str(file), saved)


def records_in(name: str, saved: bytes) -> Iterator[Record | Skipped]:
    name = printable(name)
    try:
        if len(saved) > textfiles.MOST_BYTES:
            raise PizzaNightError(f"the file is too large: the limit is {textfiles.MOST_MEGABYTES} MB")
        text = textfiles.decode(saved)
        if f'"{SAVED_GAMES_FORMAT}"' in text[:50]:
            for number, game in enumerate(_saved_games(text), 1):
                yield Record(f"{name}, game {number}", game.record)
        else:
            yield Record(name, text.split("\n"))
    except PizzaNightError as error:
        yield Skipped(name, printable(str(error)))


def printable(text: str) -> str:
    r"""
    >>> print(printable("Zoë\x1b[2J"))
    Zoë\x1b[2J
    """
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def _files_below(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        files = (Path(parent, name) for name in names if not name.startswith("."))
        yield from filter(os.path.isfile, files)  # Reading a pipe could wait for ever.


def _saved_games(text: str) -> list[_SavedGame]:
    try:
        saved = msgspec.json.decode(text, type=_SavedGames)
    except (msgspec.DecodeError, RecursionError):
        raise PizzaNightError("this file of saved games is cut short or damaged") from None
    if not 1 <= saved.version <= SAVED_GAMES_VERSION:
        raise PizzaNightError(f"this Pizza Night cannot read saved games of version {saved.version}")
    if not saved.games:
        raise PizzaNightError("this file of saved games holds none")
    return saved.games
