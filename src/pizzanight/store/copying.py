"""Copies one store into another, whole or not at all."""

from pizzanight.store.database import Database
from pizzanight.store.schema import TABLES
from pizzanight.store.sql import SqlStore
from pizzanight.store.sqlite import SqliteStore
from pizzanight.table.storage import StoreError

ROWS_AT_ONCE = 5000


async def copy_store(source: SqliteStore, target: SqlStore) -> dict[str, int]:
    """Returns how many rows each table has, and how many `classes`. The source is read as of one moment."""

    def fill(db: Database) -> dict[str, int]:
        if any(db.execute(f"SELECT 1 FROM {table} LIMIT 1").fetchone() for table in TABLES):
            raise StoreError(f"{target.name} holds games already; copy into an empty one")
        copied = dict.fromkeys(TABLES, 0)
        with source.snapshot() as original:
            for table in TABLES:
                rows = original.execute(f"SELECT * FROM {table}")
                columns = [column[0] for column in rows.description]
                insert = (
                    f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
                )
                while some := rows.fetchmany(ROWS_AT_ONCE):
                    db.executemany(insert, some)
                    copied[table] += len(some)
        [classes] = db.execute("SELECT count(*) FROM tables WHERE kind = 'class'").fetchone()
        return copied | {"classes": classes}

    return await target.transact(fill)
