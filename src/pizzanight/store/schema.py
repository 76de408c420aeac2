"""The schema, as the steps that build it. A database's version is how many of them it has taken.

Never change a released step: add one, and keep a database from before it in tests/store/released/.
"""

import json
from collections.abc import Callable

from pizzanight.store.database import Database
from pizzanight.table.storage import StoreError

TABLES = ("tables", "members", "matches", "lines", "played", "class_tables", "answers")

Edit = str | Callable[[Database], None]
"""A statement, or a function that fills in rows. That reads plain JSON, since our classes move on."""


def _list_members(db: Database) -> None:
    for code, stored in db.execute("SELECT code, setup FROM tables").fetchall():
        setup = json.loads(stored)
        owners = (seat["owner"] for seat in setup["seats"] + setup["waiting"])
        for device in {setup["host"], setup["founder"], *owners} - {None}:
            db.execute("INSERT INTO members VALUES (?, ?)", (code, device))


def _name_confidants(db: Database) -> None:
    """Version 1 kept who sat where only while a game was on its table. After that, only who had played."""
    games = db.execute(
        "SELECT match_id, summary, (SELECT setup FROM tables WHERE code = matches.code) FROM matches"
        " WHERE ended IS NOT NULL AND match_id IN (SELECT match_id FROM lines WHERE line LIKE ?)",
        ('%"wrong_answers":%',),
    )
    for match_id, stored, table in games.fetchall():
        summary, setup = json.loads(stored), json.loads(table or "{}")
        played = [
            row[0]
            for row in db.execute("SELECT device FROM played WHERE match_id = ?", (match_id,)).fetchall()
        ]
        confidants: dict[str, list[int]] = {}
        for place, seat in enumerate(setup["seats"] if setup.get("match_id") == match_id else ()):
            if seat["owner"]:
                confidants.setdefault(seat["owner"], []).append(place)
        # Someone who left in mid-game is not among those who played, but the table then moved for them.
        stood_in = db.execute(
            "SELECT 1 FROM lines WHERE match_id = ? AND line LIKE ?", (match_id, '%"by":"bot"%')
        ).fetchone()
        alone = played[0] if len(played) == 1 and not stood_in else None
        for device in filter(None, (setup.get("founder"), alone)):
            confidants[device] = list(range(len(summary["players"])))
        update = "UPDATE matches SET summary = ? WHERE match_id = ?"
        db.execute(update, (json.dumps(summary | {"confidants": confidants}), match_id))


MIGRATIONS: list[tuple[Edit, ...]] = [
    (
        """CREATE TABLE tables (
            code TEXT PRIMARY KEY,
            epoch BIGINT NOT NULL,
            setup TEXT NOT NULL,
            match_id TEXT,
            touched DOUBLE PRECISION NOT NULL
        )""",
        "CREATE INDEX tables_by_age ON tables (touched)",
        """CREATE TABLE matches (
            match_id TEXT PRIMARY KEY,
            code TEXT NOT NULL,
            ended DOUBLE PRECISION,
            summary TEXT
        )""",
        "CREATE INDEX matches_by_end ON matches (ended)",
        """CREATE TABLE lines (
            match_id TEXT NOT NULL,
            number INTEGER NOT NULL,
            line TEXT NOT NULL,
            PRIMARY KEY (match_id, number)
        ) {clustered}""",
        """CREATE TABLE played (
            match_id TEXT NOT NULL,
            device TEXT NOT NULL,
            PRIMARY KEY (match_id, device)
        ) {clustered}""",
        "CREATE INDEX played_by_device ON played (device)",
    ),
    (
        """CREATE TABLE members (
            code TEXT NOT NULL,
            device TEXT NOT NULL,
            PRIMARY KEY (code, device)
        ) {clustered}""",
        "CREATE INDEX members_by_device ON members (device)",
        _list_members,
        _name_confidants,
        # These lock their tables until the commit, so they come after the slow work.
        "ALTER TABLE tables ADD COLUMN waits INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE lines ADD COLUMN to_move INTEGER",
    ),
    (
        """CREATE TABLE class_tables (
            code TEXT NOT NULL,
            number INTEGER NOT NULL,
            setup TEXT NOT NULL,
            match_id TEXT,
            PRIMARY KEY (code, number)
        )""",
        """CREATE TABLE answers (
            code TEXT NOT NULL,
            lesson INTEGER NOT NULL,
            pupil INTEGER NOT NULL,
            match_id TEXT NOT NULL,
            number INTEGER NOT NULL,
            count_after INTEGER NOT NULL,
            count_before INTEGER NOT NULL,
            wrong_answers TEXT NOT NULL,
            ms INTEGER,
            PRIMARY KEY (code, lesson, pupil, match_id, number, count_after)
        ) {clustered}""",
        "CREATE INDEX matches_by_code ON matches (code)",
        "ALTER TABLE tables ADD COLUMN kind TEXT NOT NULL DEFAULT 'table'",
    ),
    # No row changes. It keeps out older servers, which cannot load a setup with `master` or a bot's own
    # face in it, and would drop its standings.
    (),
]


def check_version(version: int, name: str) -> None:
    if version > len(MIGRATIONS):
        raise StoreError(
            f"{name} is from a newer Pizza Night (format {version}; this one reads up to "
            f"{len(MIGRATIONS)}), so it was left untouched; upgrade to open it"
        )


def upgrade(db: Database, version: int, clustered: str = "") -> None:
    """Take the steps that follow `version`, inside the caller's transaction."""
    for step in MIGRATIONS[version:]:
        for change in step:
            if isinstance(change, str):
                db.execute(change.format(clustered=clustered))
            else:
                change(db)
