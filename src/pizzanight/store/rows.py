"""Statements that tables and classes share. A class has a row in `tables` too, for its code and its epoch."""

import time
from collections.abc import Iterable
from typing import Literal

from pizzanight.store.database import Database, as_json, marks

Kind = Literal["table", "class"]
ERASED_AT_ONCE = 500


def claim_code(db: Database, code: str, kind: Kind, setup: object, members: Iterable[str]) -> bool:
    insert = "INSERT INTO tables VALUES (?, 0, ?, NULL, ?, 0, ?) ON CONFLICT DO NOTHING"
    if added := db.execute(insert, (code, as_json(setup), time.time(), kind)).rowcount > 0:
        list_members(db, code, members)
    return added


def take_hold(db: Database, code: str, kind: Kind) -> tuple[int, str] | None:
    """Raises the epoch, and returns it with the stored setup."""
    update = "UPDATE tables SET epoch = epoch + 1, touched = ? WHERE code = ? AND kind = ?"
    db.execute(update, (time.time(), code, kind))
    row = db.execute("SELECT epoch, setup FROM tables WHERE code = ? AND kind = ?", (code, kind)).fetchone()
    return (row[0], row[1]) if row else None


def list_members(db: Database, code: str, devices: Iterable[str]) -> None:
    db.execute("DELETE FROM members WHERE code = ?", (code,))
    db.executemany("INSERT INTO members VALUES (?, ?)", [(code, device) for device in devices])


def lines_of(db: Database, match_id: str | None) -> list[str]:
    rows = db.execute("SELECT line FROM lines WHERE match_id = ? ORDER BY number", (match_id,))
    return [line for (line,) in rows.fetchall()]


def erase_matches(db: Database, rows: Iterable[tuple[str]]) -> None:
    matches = [match_id for (match_id,) in rows]
    for start in range(0, len(matches), ERASED_AT_ONCE):
        some = tuple(matches[start : start + ERASED_AT_ONCE])
        for table in ("lines", "played", "matches"):
            db.execute(f"DELETE FROM {table} WHERE match_id IN ({marks(some)})", some)
