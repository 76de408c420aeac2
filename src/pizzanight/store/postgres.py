"""The store that several servers share. Calls run on a few threads, each with a connection of its own."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from pizzanight.messages import msg
from pizzanight.store.database import Database, Rows, T
from pizzanight.store.schema import MIGRATIONS, check_version, upgrade
from pizzanight.store.sql import SqlStore
from pizzanight.table.storage import StoreError

CONNECTIONS = 4
ROWS_AT_ONCE = 100
PATIENCE = {
    "connect_timeout": 2,
    "tcp_user_timeout": 5000,
    "keepalives_idle": 5,
    "keepalives_interval": 1,
}
SESSION = {
    # A server that freezes inside a transaction must not keep its tables locked.
    "idle_in_transaction_session_timeout": "2s",
    "statement_timeout": "5s",
}
MIGRATION_LOCK = int.from_bytes(b"PZZA")


class _Connection:
    """Takes the `?` placeholders that sql.py is written with."""

    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        self.raw = connection

    def execute(self, sql: str, parameters: tuple[Any, ...] = (), /) -> Rows:
        return self.raw.execute(sql.replace("?", "%s").encode(), parameters or None)

    def executemany(self, sql: str, rows: list[Any], /) -> None:
        """Not psycopg's own: no timeout ends a pipeline, so a server frozen in one would keep its locks."""
        insert, _, marks = sql.rpartition(" VALUES ")
        for start in range(0, len(rows), ROWS_AT_ONCE):
            some = rows[start : start + ROWS_AT_ONCE]
            values = tuple(value for row in some for value in row)
            self.execute(f"{insert} VALUES {', '.join([marks] * len(some))}", values)


class PostgresStore(SqlStore):
    shared = True
    row_lock = "FOR UPDATE"

    def __init__(self, url: str) -> None:
        try:
            self._address: dict[str, Any] = PATIENCE | conninfo_to_dict(url)
        except psycopg.Error:  # Its message would repeat the password.
            raise StoreError("--database is not a URL such as postgresql://USER@HOST/NAME") from None
        if "@" in f"{self._address.get('host')}{self._address.get('dbname')}":
            raise StoreError("in --database, write a password's / as %2F and its @ as %40")
        self.name = f"the PostgreSQL database {self._address.get('dbname', '')}".strip()
        self._threads = ThreadPoolExecutor(CONNECTIONS, thread_name_prefix="postgres")
        self._connections: dict[int, _Connection] = {}
        try:
            self._threads.submit(self._transact, self._migrate).result()
        except StoreError as error:
            self._shut()
            detail = " ".join(str(error.__cause__ or error).split())
            raise StoreError(f"cannot open {self.name}: {detail}") from None

    async def transact(self, work: Callable[[Database], T], writing: bool = True) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._transact, work)

    async def close(self) -> None:
        await asyncio.to_thread(self._shut)

    def _transact(self, work: Callable[[Database], T]) -> T:
        try:
            db = self._begin()
            try:
                result = work(db)
                db.raw.execute("COMMIT")
            except BaseException:
                db.raw.close()  # Rolls back, whatever state it is in.
                raise
        except psycopg.Error as error:
            # Players read this, so it holds no host, and none of a row's values.
            raise StoreError(error.diag.message_primary or msg("the database does not answer")) from error
        return result

    def _begin(self) -> _Connection:
        """A connection that died while idle is replaced here, where nothing can yet be done twice."""
        if db := self._connections.get(threading.get_ident()):
            try:
                db.raw.execute("BEGIN ISOLATION LEVEL READ COMMITTED")
                return db
            except psycopg.Error:
                db.raw.close()
        db = _Connection(psycopg.connect(autocommit=True, client_encoding="utf8", **self._address))
        self._connections[threading.get_ident()] = db
        for setting in SESSION.items():
            db.execute("SELECT set_config(?, ?, false)", setting)
        db.raw.execute("BEGIN ISOLATION LEVEL READ COMMITTED")
        return db

    def _migrate(self, db: Database) -> None:
        db.execute("SET LOCAL statement_timeout = 0")
        db.execute("SET LOCAL idle_in_transaction_session_timeout = '60s'")
        db.execute("SELECT pg_advisory_xact_lock(?)", (MIGRATION_LOCK,))  # Servers may start together.
        db.execute("CREATE TABLE IF NOT EXISTS schema_version (version INTEGER NOT NULL)")
        [version] = db.execute("SELECT coalesce(max(version), 0) FROM schema_version").fetchone()
        check_version(version, "it")
        if version < len(MIGRATIONS):
            upgrade(db, version)
            db.execute("INSERT INTO schema_version VALUES (?)", (len(MIGRATIONS),))

    def _shut(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        for db in self._connections.values():
            db.raw.close()
