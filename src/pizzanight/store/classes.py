"""What a store does for classes."""

import msgspec

from pizzanight.classroom.roll import Roll
from pizzanight.classroom.storage import (
    Answer,
    ClassChange,
    EraseClass,
    ErasePupil,
    NoteGame,
    SaveAnswer,
    SaveRoll,
    SaveTable,
    Score,
    StoredClass,
    player_key,
)
from pizzanight.store.database import Database, Transactions, as_json
from pizzanight.store.rows import claim_code, erase_matches, lines_of, list_members, take_hold
from pizzanight.table.setup import Setup

_read_roll = msgspec.json.Decoder(Roll).decode


class ClassSql(Transactions):
    async def create_class(self, code: str, roll: Roll) -> bool:
        return await self.transact(lambda db: claim_code(db, code, "class", roll, roll.teachers))

    async def roll(self, code: str) -> Roll | None:
        rows = await self._select("SELECT setup FROM tables WHERE code = ? AND kind = 'class'", code)
        return _read_roll(rows[0][0]) if rows else None

    async def classes_of(self, device: str) -> dict[str, Roll]:
        rows = await self._select(
            "SELECT code, setup FROM members JOIN tables USING (code)"
            " WHERE device = ? AND kind = 'class' ORDER BY touched DESC LIMIT 100",
            device,
        )
        return {code: _read_roll(roll) for code, roll in rows}

    async def load_class(self, code: str) -> StoredClass | None:
        def load(db: Database) -> StoredClass | None:
            if not (held := take_hold(db, code, "class")):
                return None
            tables = db.execute("SELECT number, setup, match_id FROM class_tables WHERE code = ?", (code,))
            games = {
                number: (msgspec.json.decode(setup, type=Setup), lines_of(db, match_id))
                for number, setup, match_id in tables.fetchall()
            }
            counts = db.execute(
                "SELECT pupil, lesson, count(*), count(CASE WHEN wrong_answers = '[]' THEN 1 END)"
                " FROM answers WHERE code = ? GROUP BY lesson, pupil",
                (code,),
            )
            scores = {(pupil, lesson): Score(*score) for pupil, lesson, *score in counts.fetchall()}
            return StoredClass(held[0], _read_roll(held[1]), games, scores)

        return await self.transact(load)

    async def answers(self, code: str, lesson: int) -> list[Answer]:
        rows = await self._select(
            "SELECT pupil, count_before, count_after, wrong_answers, ms FROM answers"
            " WHERE code = ? AND lesson = ? ORDER BY pupil, match_id, number",
            code,
            lesson,
        )
        return [
            Answer(pupil, lesson, before, after, msgspec.json.decode(wrong), ms)
            for pupil, before, after, wrong, ms in rows
        ]


def apply_class_change(db: Database, code: str, change: ClassChange) -> None:
    match change:
        case SaveRoll(roll):
            db.execute("UPDATE tables SET setup = ? WHERE code = ?", (as_json(roll), code))
            list_members(db, code, roll.teachers)
        case SaveTable(number, None):
            db.execute("DELETE FROM class_tables WHERE code = ? AND number = ?", (code, number))
        case SaveTable(number, Setup() as setup):
            db.execute(
                "INSERT INTO class_tables VALUES (?, ?, ?, ?) ON CONFLICT (code, number)"
                " DO UPDATE SET setup = excluded.setup, match_id = excluded.match_id",
                (code, number, as_json(setup), setup.match_id),
            )
        case NoteGame(match_id, pupils):
            db.executemany(
                "INSERT INTO played VALUES (?, ?)", [(match_id, player_key(code, p)) for p in pupils]
            )
        case SaveAnswer(match_id, number, answer):
            place = code, answer.lesson, answer.pupil, match_id, number, answer.after
            db.execute(
                "INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
                " ON CONFLICT (code, lesson, pupil, match_id, number, count_after)"
                " DO UPDATE SET wrong_answers = excluded.wrong_answers",
                (*place, answer.before, as_json(answer.wrong_answers), answer.ms),
            )
        case ErasePupil(pupil):
            db.execute("DELETE FROM answers WHERE code = ? AND pupil = ?", (code, pupil))
            games = db.execute("SELECT match_id FROM played WHERE device = ?", (player_key(code, pupil),))
            erase_matches(db, games.fetchall())
        case EraseClass():
            erase_class(db, code)


def erase_class(db: Database, code: str) -> None:
    # Not by `matches.code` alone: a table that had this code before may have left games behind.
    games = db.execute(
        "SELECT match_id FROM matches WHERE code = ?"
        " AND EXISTS (SELECT 1 FROM played WHERE match_id = matches.match_id AND device LIKE ?)",
        (code, f"{code} %"),
    )
    erase_matches(db, games.fetchall())
    for table in ("answers", "class_tables", "members", "tables"):
        db.execute(f"DELETE FROM {table} WHERE code = ?", (code,))
