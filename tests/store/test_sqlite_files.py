"""The files that people really have: old, damaged, newer, locked, or on a full disk."""

import asyncio
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath

import httpx
import pytest
from websockets import ConnectionClosed

from pizzanight.store import schema
from pizzanight.store.sqlite import FILE_NAME, SqliteStore, file_uri
from pizzanight.table.storage import StoreError
from tests.support.live import live_server
from tests.support.process import run, serve_arguments, server_process
from tests.support.sockets import InClass, Player, new_table, new_token

RELEASED = sorted((Path(__file__).parent / "released").glob("*.sqlite3"))
ADA = "a" * 43
"""In every released database she hosts All or Nothing at BBBBB (paused), Slice at CCCCC (in play),
and has finished one game. From version 3 she also teaches the class DDDDD, in mid-lesson.
From version 4 she has a win in the standings of BBBBB, where Nonna is a master."""


@pytest.fixture
def released(request, tmp_path):
    path = Path(shutil.copy(getattr(request, "param", RELEASED[-1]), tmp_path / FILE_NAME))
    sql(path, "UPDATE tables SET touched = 4e9")  # Or they would be swept away as idle,
    sql(path, "UPDATE matches SET ended = 4e9 WHERE ended")  # and one day as old.
    return path


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def test_every_schema_version_has_a_released_database():
    assert [path.stem for path in RELEASED] == [f"version-{n + 1}" for n in range(len(schema.MIGRATIONS))]


@pytest.mark.parametrize("released", RELEASED, indirect=True, ids=lambda path: path.stem)
def test_a_released_database_opens_whole(released):
    with live_server(released.parent, speed=10) as url:
        with Player(url, "BBBBB", ADA) as ada:
            room, position = ada.expect("table"), ada.expect("position")
            assert (room["hosting"], room["paused"], room["rules"]["hands"]) == (True, "host", "open")
            assert [(seat["name"], seat["say_count"]) for seat in room["seats"]][:2] == [
                ("Ada 🍕", True),
                ("Nonna", False),
            ]
            assert position["number"] == 3
        with Player(url, "CCCCC", ADA) as ada:
            assert ada.expect("table")["seats"][0]["head_start_ms"] == 300
            number = ada.expect("position")["number"]
            assert number >= 12
            ada.expect("position", lambda position: position["number"] > number)
        listing = httpx.get(f"{url}/your-games", headers={"Cookie": f"pizzanight={ADA}"}).text
        assert ('href="/t/BBBBB"' in listing, 'href="/t/CCCCC"' in listing) == (True, True)
        [link] = {part for part in listing.split('"') if part.endswith(".jsonl")}
        told = run("replay", "-", input=httpx.get(url + link).text)
        assert "wins!" in told.stdout


@pytest.mark.parametrize("released", RELEASED[2:], indirect=True, ids=lambda path: path.stem)
def test_a_released_class_opens_whole(released):
    sql(released, "UPDATE tables SET setup = json_set(setup, '$.active_at', 4e9) WHERE kind = 'class'")
    with live_server(released.parent) as url, InClass(url, "DDDDD", ADA, "?teacher") as ada:
        view = ada.expect("teacher-view")
        assert (view["class_name"], view["plan"]["level"], view["lesson"]["phase"]) == ("3B", 10, "playing")
        assert [(card["name"], card["tried"], card["right"]) for card in view["pupils"]] == [
            ("Bo", 1, 0),
            ("Cy", 1, 1),
        ]
        [table] = view["tables"]
        assert (len(table["seats"]), table["slices"]) == (2, 10)


@pytest.mark.parametrize("released", RELEASED[3:], indirect=True, ids=lambda path: path.stem)
def test_a_released_evening_opens_whole_and_only_for_a_server_that_knows_it(released, monkeypatch):
    with monkeypatch.context() as old_release:
        old_release.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:3])
        with pytest.raises(StoreError, match="from a newer Pizza Night"):
            SqliteStore(released.parent)
    with live_server(released.parent) as url, Player(url, "BBBBB", ADA) as ada:
        room = ada.expect("table")
    assert (room["seats"][1]["bot"], room["seats"][1]["chef"]) == ("master", 8)
    assert [(line["name"], line["wins"]) for line in room["standings"]][:2] == [("Ada 🍕", 1), ("Nonna", 0)]


def test_a_new_step_migrates_an_old_file_and_a_failed_one_changes_nothing(released):
    version, lines = len(schema.MIGRATIONS), sql(released, "SELECT * FROM lines")
    step = ("ALTER TABLE tables ADD COLUMN cloth TEXT",)
    schema.MIGRATIONS.append((*step, "NOT SQL"))
    try:
        with pytest.raises(StoreError):
            SqliteStore(released.parent)
        assert sql(released, "PRAGMA user_version") == [(version,)]
        schema.MIGRATIONS[-1] = step
        asyncio.run(SqliteStore(released.parent).close())
    finally:
        schema.MIGRATIONS.pop()
    assert sql(released, "PRAGMA user_version") == [(version + 1,)]
    assert (sql(released, "SELECT DISTINCT cloth FROM tables"), sql(released, "SELECT * FROM lines")) == (
        [(None,)],
        lines,
    )


def scribble(path):
    content = path.read_bytes()
    path.write_bytes(content[:8192] + b"\xff" * 8192 + content[16384:])


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda path: path.write_text("Dear diary, " * 50), "not a database"),
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "damaged"),
        (scribble, "damaged"),
        (lambda path: sql(path, "PRAGMA user_version = 99"), "from a newer Pizza Night"),
        (lambda path: sql(path, "PRAGMA application_id = 7"), "another program's"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_left_untouched(released, harm, cause):
    harm(released)
    before = released.read_bytes()
    refused = run(*serve_arguments(released.parent))
    [line] = refused.stderr.splitlines()
    assert (refused.returncode, str(released) in line, cause in line) == (1, True, True), line
    assert (released.read_bytes(), list(released.parent.glob(f"{FILE_NAME}-*"))) == (before, [])


@pytest.mark.parametrize(
    ("pragma", "cause"), [("query_only = ON", "read-only"), ("max_page_count = 1", "disk is full")]
)
def test_a_file_that_cannot_be_written_says_why(released, pragma, cause):
    def write_a_lot(db):
        db.execute("INSERT INTO lines VALUES ('x', 0, ?, NULL)", ("x" * 100_000,))

    store = SqliteStore(released.parent)
    asyncio.run(store.transact(lambda db: db.execute(f"PRAGMA {pragma}"), writing=False))
    with pytest.raises(StoreError, match=cause):
        asyncio.run(store.transact(write_a_lot))


def waiting_for_ada(url):
    token = new_token()
    code = new_table(url, "all-or-nothing", token, bots=True)
    ada = Player(url, code, token)
    ada.send("start")
    return code, ada, ada.expect("position", lambda position: position["seat_views"][0]["legal"])


def refused_move(ada, position):
    """Makes a move that cannot be stored, and returns what is said about it."""
    ada.frames.clear()
    ada.move(position, position["seat_views"][0]["legal"][0])
    with pytest.raises(ConnectionClosed) as closed:
        ada.expect("never")
    [refusal] = [notice for notice in ada.frames if notice["type"] != "ping"]
    assert (refusal["reason"], closed.value.rcvd.code) == ("not-saved", 1012)
    return refusal["text"]


def assert_resending_counts_once(url, code, token, position):
    with Player(url, code, token) as ada:
        assert ada.expect("position")["seat_views"] == position["seat_views"]
        ada.move(position, position["seat_views"][0]["legal"][0])
        assert ada.expect("position", lambda news: news["effects"])["number"] == position["number"] + 1


@pytest.mark.skipif(sys.platform != "linux", reason="limits the file size of another process")
def test_on_a_full_disk_no_move_is_shown_and_play_goes_on_when_there_is_room(tmp_path):
    import resource

    with server_process(tmp_path) as server:
        code, ada, position = waiting_for_ada(server.url)
        full = (tmp_path / f"{FILE_NAME}-wal").stat().st_size
        room = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (full, room[1]))
        assert "disk is full" in refused_move(ada, position)
        with Player(server.url, code, ada.token) as again:
            assert "disk is full" in again.expect("refused")["text"]
        assert "disk is full" in httpx.post(f"{server.url}/tables", data={"game": "slice"}).text
        health = httpx.get(f"{server.url}/healthz")
        assert (health.status_code, "disk is full" in health.json()["status"]) == (503, True)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, room)
        assert_resending_counts_once(server.url, code, ada.token, position)
        assert "Traceback" not in server.output


def test_a_file_locked_by_another_program_loses_nothing(tmp_path):
    with live_server(tmp_path) as url:
        code, ada, position = waiting_for_ada(url)
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert "another program has locked" in refused_move(ada, position)
            assert httpx.get(f"{url}/healthz").status_code == 503
        assert httpx.get(f"{url}/healthz").status_code == 200
        assert_resending_counts_once(url, code, ada.token, position)


@pytest.mark.parametrize("released", RELEASED[1:], indirect=True, ids=lambda path: path.stem)
def test_a_released_slow_game_still_waits_with_its_missed_sum(released):
    with live_server(released.parent) as url:
        assert "Your turn!" in httpx.get(url, headers={"Cookie": f"pizzanight={'b' * 43}"}).text
        with Player(url, "WWWWW", "b" * 43) as bo:
            assert bo.expect("table")["waits"]
            assert bo.expect("position")["seat_views"][0]["tried"]["wrong_answers"] == [40]


@pytest.mark.skipif(sys.platform == "win32", reason="it passes a local folder off as a share")
def test_sqlite_takes_the_uri_of_a_file_on_a_share(released):
    share = PureWindowsPath(f"/{released}")
    assert share.drive.startswith("\\\\")
    with closing(sqlite3.connect(f"{file_uri(share)}?immutable=1", uri=True)) as db:
        assert db.execute("SELECT count(*) FROM tables WHERE code = 'BBBBB'").fetchone() == (1,)
