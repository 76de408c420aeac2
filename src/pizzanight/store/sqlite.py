"""The store for playing at home: one SQLite file.

Calls run on the event loop. In WAL mode a commit is a short append, which costs less than
handing it to a thread would.
"""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from pizzanight.messages import msg
from pizzanight.store.database import Database, T
from pizzanight.store.schema import MIGRATIONS, check_version, upgrade
from pizzanight.store.sql import SqlStore
from pizzanight.table.storage import StoreError

FILE_NAME = "pizzanight.sqlite3"
APPLICATION_ID = int.from_bytes(b"PZZA")
BUSY_SECONDS = 0.2
"""Every table waits while another program holds the write lock, so give up soon."""

_CAUSES = {
    "SQLITE_FULL": msg("the disk is full"),
    "SQLITE_IOERR": msg("the disk is full or failing"),
    "SQLITE_READONLY": msg("the file or its folder is read-only"),
    "SQLITE_CANTOPEN": msg("the file or its folder cannot be opened for writing"),
    "SQLITE_BUSY": msg("another program has locked the file"),
    "SQLITE_CORRUPT": msg("the file is damaged"),
    "SQLITE_NOTADB": msg("the file is damaged, or is not a database"),
}


class SqliteStore(SqlStore):
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.name = str(folder)
        try:
            version = inspect(self.path)
            check_version(version, str(self.path))
            self._db = sqlite3.connect(self.path, BUSY_SECONDS, isolation_level=None, check_same_thread=False)
            self._db.execute("PRAGMA journal_mode = WAL")
            # A commit then outlives the process at once, and a power cut from the next checkpoint.
            self._db.execute("PRAGMA synchronous = NORMAL")
            self._db.execute("PRAGMA secure_delete = ON")
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                upgrade(self._db, version, clustered="WITHOUT ROWID")
                self._db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                self._db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        except sqlite3.Error as error:
            raise StoreError(f"cannot open {self.path}: {_cause(error)}") from error

    async def transact(self, work: Callable[[Database], T], writing: bool = True) -> T:
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                return work(self._db)
        except sqlite3.Error as error:
            raise StoreError(_cause(error)) from error

    def scrub(self) -> None:
        """Deleted rows are zeroed, but the log keeps older copies of their pages."""
        with suppress(sqlite3.Error):  # The next checkpoints will overwrite them.
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextmanager
    def snapshot(self) -> Iterator[sqlite3.Connection]:
        with self._db:
            self._db.execute("BEGIN")
            yield self._db

    async def close(self) -> None:
        self._db.close()


def inspect(path: Path) -> int:
    """A file's schema version, 0 if it is new. It is only read, so a bad one stays as it is."""
    if not path.exists():
        return 0
    # With no log to read beside it, `immutable` keeps SQLite from making one.
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    with closing(sqlite3.connect(f"{file_uri(path.absolute())}?{mode}", uri=True)) as db:
        [(owner, version, objects)] = db.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        )
        if owner != APPLICATION_ID and (owner or version or objects):
            raise StoreError(f"cannot open {path}: it is another program's database")
        if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise StoreError(f"cannot open {path}: {_CAUSES['SQLITE_CORRUPT']}")
    return int(version)


def file_uri(path: PurePath) -> str:
    r"""`as_uri` would make a share's server the URI's host, which SQLite refuses.

    >>> from pathlib import PureWindowsPath
    >>> [file_uri(PureWindowsPath(path)) for path in (r"\\nas\home\a b#", r"C:\games")]
    ['file:////nas/home/a%20b%23', 'file:///C:/games']
    """
    return f"file:///{quote(os.fsencode(path.as_posix().removeprefix('/')), safe='/:')}"


def _cause(error: sqlite3.Error) -> str:
    name = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
    return _CAUSES.get(name, str(error))
