"""The store for playing at home: one SQLite file.

Calls run on the event loop. In WAL mode a commit is a short append, which costs less than
handing it to a thread would.
"""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import msgspec

from pizzanight.table.setup import Setup
from pizzanight.table.storage import (
    AddLine,
    Change,
    Entry,
    Finish,
    FinishedGame,
    SaveSetup,
    StoredTable,
    StoreError,
)

FILE_NAME = "pizzanight.sqlite3"
GAMES_LISTED = 100

SCHEMA = """
CREATE TABLE tables (
    code TEXT PRIMARY KEY, epoch INTEGER NOT NULL, setup TEXT NOT NULL, match_id TEXT, touched REAL NOT NULL
) WITHOUT ROWID;
CREATE TABLE lines (
    match_id TEXT NOT NULL, number INTEGER NOT NULL, line TEXT NOT NULL, PRIMARY KEY (match_id, number)
) WITHOUT ROWID;
CREATE TABLE finished (match_id TEXT PRIMARY KEY, ended REAL NOT NULL, summary TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE played (
    device TEXT NOT NULL, match_id TEXT NOT NULL, PRIMARY KEY (device, match_id)
) WITHOUT ROWID;
"""


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._db = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = NORMAL")
        if self._db.execute("PRAGMA user_version").fetchone()[0] == 0:
            self._db.executescript(f"BEGIN; {SCHEMA} PRAGMA user_version = 1; COMMIT;")

    async def create(self, code: str, setup: Setup) -> bool:
        with self._transaction() as db:
            insert = "INSERT OR IGNORE INTO tables VALUES (?, 0, ?, NULL, ?)"
            return db.execute(insert, (code, _json(setup), time.time())).rowcount == 1

    async def exists(self, code: str) -> bool:
        with self._transaction("DEFERRED") as db:
            return db.execute("SELECT 1 FROM tables WHERE code = ?", (code,)).fetchone() is not None

    async def load(self, code: str) -> StoredTable | None:
        with self._transaction() as db:
            db.execute("UPDATE tables SET epoch = epoch + 1, touched = ? WHERE code = ?", (time.time(), code))
            row = db.execute("SELECT epoch, setup, match_id FROM tables WHERE code = ?", (code,)).fetchone()
            if row is None:
                return None
            return StoredTable(row[0], msgspec.json.decode(row[1], type=Setup), self._lines(row[2]))

    async def write(self, entries: Sequence[Entry]) -> set[str]:
        lost, now = set(), time.time()
        with self._transaction() as db:
            for entry in entries:
                touch = "UPDATE tables SET touched = ? WHERE code = ? AND epoch = ?"
                if db.execute(touch, (now, entry.code, entry.epoch)).rowcount == 0:
                    lost.add(entry.code)
                    continue
                for change in entry.changes:
                    self._apply(entry.code, change, now)
        return lost

    async def record(self, match_id: str) -> list[str] | None:
        with self._transaction("DEFERRED") as db:
            finished = db.execute("SELECT 1 FROM finished WHERE match_id = ?", (match_id,)).fetchone()
            return self._lines(match_id) if finished else None

    async def finished_games(self, device: str) -> list[tuple[float, FinishedGame]]:
        with self._transaction("DEFERRED") as db:
            rows = db.execute(
                "SELECT ended, summary FROM played JOIN finished USING (match_id)"
                " WHERE device = ? ORDER BY ended DESC LIMIT ?",
                (device, GAMES_LISTED),
            )
            return [(ended, msgspec.json.decode(summary, type=FinishedGame)) for ended, summary in rows]

    async def close(self) -> None:
        self._db.close()

    def _apply(self, code: str, change: Change, now: float) -> None:
        match change:
            case AddLine(match_id, number, line):
                self._db.execute("INSERT INTO lines VALUES (?, ?, ?)", (match_id, number, line))
            case SaveSetup(setup):
                update = "UPDATE tables SET setup = ?, match_id = ? WHERE code = ?"
                self._db.execute(update, (_json(setup), setup.match_id, code))
            case Finish(game, devices):
                self._db.execute("INSERT INTO finished VALUES (?, ?, ?)", (game.match_id, now, _json(game)))
                self._db.executemany(
                    "INSERT INTO played VALUES (?, ?)", [(d, game.match_id) for d in devices]
                )

    def _lines(self, match_id: str | None) -> list[str]:
        rows = self._db.execute("SELECT line FROM lines WHERE match_id = ? ORDER BY number", (match_id,))
        return [line for (line,) in rows]

    @contextmanager
    def _transaction(self, mode: str = "IMMEDIATE") -> Iterator[sqlite3.Connection]:
        try:
            with self._db:
                self._db.execute(f"BEGIN {mode}")
                yield self._db
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error
