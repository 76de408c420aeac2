"""The batches that a tournament has played, kept so that the same command can carry on from them.

The file is JSON lines: a header with its version, and then a line for each batch.
"""

from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

import msgspec
from platformdirs import user_cache_path

from pizzanight.lab.tournament.batches import Played
from pizzanight.lab.tournament.digests import digest, file_digest
from pizzanight.lab.tournament.terms import Competitor, Terms

VERSION = 1
_HEADER = msgspec.json.encode({"format": "pizzanight-tournament-progress", "version": VERSION})


class _Line(msgspec.Struct):
    batch: str
    played: Played


def code_digest(competitor: Competitor) -> str:
    """Its own file, and the names of those beside it: a helper that was missing may have turned up."""
    if entrant := competitor.entrant:
        neighbours = sorted(path.name for path in entrant.folder.glob("*.py"))
        return digest(competitor.name, competitor.bot, entrant.path, entrant.source, neighbours)
    return digest(competitor.name, competitor.bot)


class ProgressFile:
    """If it cannot be written, the tournament goes on without it."""

    def __init__(self, terms: Terms, typed_bots: list[str]) -> None:
        name = digest(version("pizzanight"), terms, str(Path.cwd()), typed_bots)
        self.path = user_cache_path("pizzanight", appauthor=False) / "tournaments" / f"{name}.jsonl"
        self.kept = True

    def resume(self, wanted: set[str]) -> tuple[dict[str, Played], int]:
        """The wanted batches that still hold, by key, and the count of games that no longer do."""
        lines = self._read()
        now = cache(file_digest)
        changed = {
            bot
            for line in lines
            for bot, files in line.played.files.items()
            if any(now(path) != then for path, then in files.items())
        }
        good = [line for line in lines if line.batch in wanted and changed.isdisjoint(line.played.files)]
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            draft = self.path.with_suffix(".new")
            draft.write_bytes(b"\n".join([_HEADER, *map(msgspec.json.encode, good), b""]))
            draft.replace(self.path)
        except OSError:
            self.kept = False
        dropped = sum(len(line.played.outcomes) for line in lines) - sum(len(g.played.outcomes) for g in good)
        return {line.batch: line.played for line in good}, dropped

    def add(self, key: str, played: Played) -> None:
        try:
            with self.path.open("ab") as file:
                file.write(msgspec.json.encode(_Line(key, played)) + b"\n")
        except OSError:
            self.kept = False

    def remove(self) -> None:
        with suppress(OSError):
            self.path.unlink()

    def _read(self) -> list[_Line]:
        try:
            header, *written = self.path.read_bytes().split(b"\n")
        except OSError:
            return []
        lines = []
        for line in written if header == _HEADER else ():
            with suppress(msgspec.DecodeError, UnicodeError):  # A write may have been cut short.
                lines.append(msgspec.json.decode(line, type=_Line))
        return lines
