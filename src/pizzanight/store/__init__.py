"""Tables and their events, kept in SQLite or PostgreSQL."""

from pizzanight.store.sql import SqlStore
from pizzanight.table.storage import StoreError


def open_database(url: str) -> SqlStore:
    if not url.startswith(("postgresql://", "postgres://")):
        raise StoreError("--database takes a postgresql:// URL; for SQLite, leave it out and use --data")
    try:
        from pizzanight.store.postgres import PostgresStore
    except ImportError:
        raise StoreError('PostgreSQL needs the postgres extra: pip install ".[postgres]"') from None
    return PostgresStore(url)
