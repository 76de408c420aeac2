"""What a store does, in SQL that any of our databases runs."""

import time
from abc import abstractmethod
from collections.abc import Sequence
from uuid import uuid4

import msgspec

from pizzanight.classroom.storage import ClassChange, EraseClass, ErasePupil
from pizzanight.store.classes import ClassSql, apply_class_change, erase_class
from pizzanight.store.database import Database, as_json, marks
from pizzanight.store.rows import claim_code, erase_matches, lines_of, list_members, take_hold
from pizzanight.table.setup import Setup
from pizzanight.table.storage import (
    AddLine,
    Change,
    Cutoffs,
    Finish,
    FinishedGame,
    ListedTable,
    SaveSetup,
    StoredTable,
    TableWrite,
)

MOST_LISTED = 100
SWEPT_AT_ONCE = 100
"""Small, so that clearing up never holds a move back."""
TOUCH_EVERY = 3600
"""Only retention reads a table's age, so most moves need not write it."""
PROBE_BYTES = 5000
"""More than a page, so that a health check needs free space as a long game does."""


class SqlStore(ClassSql):
    name: str
    shared = False
    row_lock = ""
    """What makes a SELECT hold its row until the commit, where a transaction does not do so already."""

    @abstractmethod
    async def close(self) -> None: ...

    def scrub(self) -> None:
        """Overwrite what has been deleted, where a database lets us."""

    async def create(self, code: str, setup: Setup) -> bool:
        return await self.transact(lambda db: claim_code(db, code, "table", setup, setup.members()))

    async def check_writable(self) -> None:
        def write_and_erase(db: Database) -> None:
            probe = f"health {uuid4()}"
            db.execute("INSERT INTO lines VALUES (?, 0, ?, NULL)", (probe, "x" * PROBE_BYTES))
            db.execute("DELETE FROM lines WHERE match_id = ?", (probe,))

        await self.transact(write_and_erase)

    async def exists(self, code: str) -> bool:
        return bool(await self._select("SELECT 1 FROM tables WHERE code = ?", code))

    async def setup(self, code: str) -> Setup | None:
        rows = await self._select("SELECT setup FROM tables WHERE code = ? AND kind = 'table'", code)
        return msgspec.json.decode(rows[0][0], type=Setup) if rows else None

    async def count_tables(self) -> int:
        return int((await self._select("SELECT count(*) FROM tables"))[0][0])

    async def tables_of(self, device: str) -> list[ListedTable]:
        rows = await self._select(
            "SELECT code, setup, (SELECT ended FROM matches WHERE match_id = tables.match_id),"
            " (SELECT to_move FROM lines WHERE match_id = tables.match_id ORDER BY number DESC LIMIT 1),"
            " touched FROM members JOIN tables USING (code) WHERE device = ? AND kind = 'table'"
            " ORDER BY touched DESC LIMIT ?",
            device,
            MOST_LISTED,
        )
        return [
            ListedTable(code, msgspec.json.decode(setup, type=Setup), ended is not None, to_move, touched)
            for code, setup, ended, to_move, touched in rows
        ]

    async def load(self, code: str) -> StoredTable | None:
        def load(db: Database) -> StoredTable | None:
            if not (held := take_hold(db, code, "table")):
                return None
            setup = msgspec.json.decode(held[1], type=Setup)
            return StoredTable(held[0], setup, lines_of(db, setup.match_id))

        return await self.transact(load)

    async def epochs(self, codes: Sequence[str]) -> dict[str, int]:
        return dict(
            await self._select(f"SELECT code, epoch FROM tables WHERE code IN ({marks(codes)})", *codes)
        )

    async def write(self, entries: Sequence[TableWrite]) -> set[str]:
        codes = tuple(entry.code for entry in entries)
        # Rows are locked in one order by all servers, so that none can deadlock.
        select = f"SELECT code, epoch, touched FROM tables WHERE code IN ({marks(codes)}) ORDER BY code"

        def write_all(db: Database) -> set[str]:
            now, rows = time.time(), db.execute(f"{select} {self.row_lock}", codes).fetchall()
            epochs = {code: epoch for code, epoch, _ in rows}
            lost = {entry.code for entry in entries if epochs.get(entry.code) != entry.epoch}
            for code, _, touched in rows:
                if now - touched > TOUCH_EVERY:
                    db.execute("UPDATE tables SET touched = ? WHERE code = ?", (now, code))
            changes = [(e.code, change) for e in entries if e.code not in lost for change in e.changes]
            lines = [(c.match_id, c.number, c.line, c.to_move) for _, c in changes if isinstance(c, AddLine)]
            db.executemany("INSERT INTO lines VALUES (?, ?, ?, ?)", lines)
            for code, change in changes:  # After the lines, as a change may erase them.
                _apply(db, code, change, now)
            return lost

        lost = await self.transact(write_all)
        if any(type(change) in (ErasePupil, EraseClass) for entry in entries for change in entry.changes):
            self.scrub()
        return lost

    async def record(self, match_id: str) -> list[str] | None:
        rows = await self._select(
            "SELECT line FROM lines JOIN matches USING (match_id)"
            " WHERE match_id = ? AND ended IS NOT NULL ORDER BY number",
            match_id,
        )
        return [line for (line,) in rows] or None

    async def finished_game(self, match_id: str) -> FinishedGame | None:
        rows = await self._select(
            "SELECT summary FROM matches WHERE match_id = ? AND ended IS NOT NULL", match_id
        )
        return msgspec.json.decode(rows[0][0], type=FinishedGame) if rows else None

    async def finished_games(self, device: str) -> list[tuple[float, FinishedGame]]:
        rows = await self._select(
            "SELECT ended, summary FROM played JOIN matches USING (match_id)"
            " WHERE device = ? AND ended IS NOT NULL ORDER BY ended DESC LIMIT ?",
            device,
            MOST_LISTED,
        )
        return [(ended, msgspec.json.decode(summary, type=FinishedGame)) for ended, summary in rows]

    async def sweep(self, cutoffs: Cutoffs) -> bool:
        def clear_some(db: Database) -> bool:
            tables = db.execute(
                "SELECT code FROM tables WHERE kind = 'table' AND touched < ? AND (waits = 0 OR touched < ?)"
                f" ORDER BY code LIMIT ? {self.row_lock}",
                (cutoffs.tables, cutoffs.waiting_tables, SWEPT_AT_ONCE),
            ).fetchall()
            for code in tables:
                for table in ("members", "tables"):
                    db.execute(f"DELETE FROM {table} WHERE code = ?", tuple(code))
            classes = db.execute(
                f"SELECT code FROM tables WHERE kind = 'class' AND touched < ? LIMIT 1 {self.row_lock}",
                (cutoffs.classes,),
            ).fetchall()
            for (code,) in classes:
                erase_class(db, code)
            matches = db.execute(
                "SELECT match_id FROM matches WHERE (ended IS NULL OR ended < ?) AND NOT EXISTS"
                " (SELECT 1 FROM tables WHERE code = matches.code AND tables.match_id = matches.match_id)"
                " AND NOT EXISTS (SELECT 1 FROM class_tables"
                " WHERE code = matches.code AND class_tables.match_id = matches.match_id)"
                " LIMIT ?",
                (cutoffs.games, SWEPT_AT_ONCE),
            ).fetchall()
            erase_matches(db, matches)
            return bool(tables or classes or matches)

        return await self.transact(clear_some)


def _apply(db: Database, code: str, change: Change, now: float) -> None:
    """All of a change but its line, as lines go in together."""
    match change:
        case AddLine(match_id, number=0):
            db.execute("INSERT INTO matches VALUES (?, ?, NULL, NULL)", (match_id, code))
        case SaveSetup(setup):
            update = "UPDATE tables SET setup = ?, match_id = ?, waits = ? WHERE code = ?"
            db.execute(update, (as_json(setup), setup.match_id, int(setup.waits), code))
            list_members(db, code, setup.members())
        case Finish(game, devices):
            update = "UPDATE matches SET ended = ?, summary = ? WHERE match_id = ?"
            db.execute(update, (now, as_json(game), game.match_id))
            for device in devices:
                db.execute("INSERT INTO played VALUES (?, ?)", (game.match_id, device))
        case ClassChange():
            apply_class_change(db, code, change)
