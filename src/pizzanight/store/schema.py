"""The schema, as the steps that build it. A database's version is how many of them it has taken.

Never change a released step: add one, and keep a database from before it in tests/store/released/.
"""

from pizzanight.table.storage import StoreError

TABLES = ("tables", "matches", "lines", "played")

MIGRATIONS: list[tuple[str, ...]] = [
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
]


def steps_from(version: int, name: str, clustered: str = "") -> list[str]:
    """The statements that bring a database up to date."""
    if version > len(MIGRATIONS):
        raise StoreError(
            f"{name} is from a newer Pizza Night (format {version}; this one reads up to "
            f"{len(MIGRATIONS)}), so it was left untouched; upgrade to open it"
        )
    return [statement.format(clustered=clustered) for step in MIGRATIONS[version:] for statement in step]
