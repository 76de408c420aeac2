"""Real servers that share one PostgreSQL database."""

import json
import shutil
import signal
import sqlite3
from contextlib import closing

import httpx
import psycopg
import pytest
from websockets import ConnectionClosed

from pizzanight.store.schema import TABLES
from pizzanight.store.sqlite import FILE_NAME
from tests.store.test_sqlite_files import ADA, RELEASED
from tests.support.live import live_server
from tests.support.process import run, serve_arguments, server_process
from tests.support.sockets import InClass, Player, begin_lesson, new_table, new_token


def my_turn(position):
    return position["seat_views"][0]["legal"]


def sit_and_start(url, name="Ada"):
    token = new_token()
    code = new_table(url, "all-or-nothing", token, bots=True, name=name)
    ada = Player(url, code, token)
    ada.send("start")
    return code, ada, ada.expect("position", my_turn)


def close_code(player):
    with pytest.raises(ConnectionClosed) as closed:
        player.expect("never")
    return closed.value.rcvd.code


def test_a_table_goes_to_whichever_server_loaded_it_last_and_sigterm_hands_it_on(tmp_path, database):
    with (
        server_process(tmp_path, "--database", database) as one,
        server_process(tmp_path, "--database", database) as two,
    ):
        code, ada, position = sit_and_start(one.url)
        with Player(two.url, code, ada.token) as moved:
            assert moved.expect("position")["seat_views"] == position["seat_views"]
            assert close_code(ada) == 1012
            moved.move(position, my_turn(position)[0])
            seen = moved.expect("position", lambda news: news["effects"])
            assert two.stop(signal.SIGTERM) == 0
            assert close_code(moved) == 1012
        with Player(one.url, code, ada.token) as back:
            assert back.expect("position")["number"] >= seen["number"] == position["number"] + 1
        assert httpx.get(f"{one.url}/lab").status_code == 404
        assert "Traceback" not in one.output + two.output
    assert list(tmp_path.iterdir()) == []


def test_a_class_goes_whole_to_another_server(tmp_path, database):
    with (
        server_process(tmp_path, "--database", database) as one,
        server_process(tmp_path, "--database", database) as two,
    ):
        code, teacher, [mover, other], position = begin_lesson(one.url, ["Ada", "Bo"])
        mover.move(position, my_turn(position)[0], wrong_answers=[9])
        seen = other.expect("position", my_turn)
        with InClass(two.url, code, other.token) as moved:
            assert moved.expect("position")["seat_views"] == seen["seat_views"]
            assert (close_code(teacher), close_code(mover)) == (1012, 1012)
            one.kill()
            with InClass(two.url, code, teacher.token, "?teacher") as back:
                cards = back.expect("teacher-view")["pupils"]
                assert {card["name"]: card["tried"] for card in cards} == {mover.name: 1, other.name: 0}
                back.send("eyes-on-me", on=True)
                moved.expect("pupil-view", lambda view: view["lesson"]["eyes_on_me"])
        assert "Traceback" not in one.output + two.output


def test_health_follows_the_database_and_a_move_made_meanwhile_is_sent_again(tmp_path, postgres, database):
    with server_process(tmp_path, "--database", database) as server:
        code, ada, position = sit_and_start(server.url)
        postgres.stop()
        try:
            assert httpx.get(f"{server.url}/healthz").status_code == 503
            ada.move(position, my_turn(position)[0])
            assert ada.expect("refused")["reason"] == "not-saved"
        finally:
            postgres.start()
        assert httpx.get(f"{server.url}/healthz").status_code == 200
        with Player(server.url, code, ada.token) as ada:
            assert ada.expect("position")["number"] == position["number"]
            ada.move(position, my_turn(position)[0])
            assert ada.expect("position", lambda news: news["effects"])["number"] == position["number"] + 1


def test_metrics_and_logs_tell_what_happened_without_names_or_tokens(tmp_path):
    with server_process(tmp_path, "--log-format", "json") as server:
        code, ada, position = sit_and_start(server.url, name="Zebedee")
        for _ in range(2):
            ada.move(position, my_turn(position)[0])
        ada.expect("refused")
        metrics = httpx.get(f"{server.url}/metrics").text
        server.stop()
        logged = [json.loads(line) for line in server.output.splitlines() if line.startswith("{")]
        assert not [secret for secret in ("Zebedee", ada.token) if secret in metrics + server.output]
    assert {
        "pizzanight_tables 1.0",
        "pizzanight_sockets 1.0",
        "pizzanight_move_seconds_count 1.0",
        'pizzanight_refusals_total{reason="stale"} 1.0',
    } <= set(metrics.splitlines())
    assert [(line["message"], line["table"]) for line in logged] == [
        ("Table loaded", code),
        ("Table closed", code),
    ]


@pytest.mark.parametrize(
    ("proxies", "scheme"), [((), "http"), (["10.0.0.0/8"], "http"), (["127.0.0.1"], "https")]
)
def test_forwarded_headers_are_believed_only_from_a_named_proxy(tmp_path, proxies, scheme):
    with live_server(tmp_path, proxies=proxies) as url:
        code = new_table(url, "slice", new_token())
        page = httpx.get(
            f"{url}/t/{code}", headers={"Host": "pizza.example.org", "X-Forwarded-Proto": "https"}
        )
    assert f"{scheme}://pizza.example.org/t/{code}" in page.text
    assert ("Secure" in page.headers["set-cookie"]) == (scheme == "https")


def test_a_socket_must_spell_its_code_as_the_proxy_routes_it(tmp_path):
    with live_server(tmp_path) as url:
        assert close_code(Player(url, new_table(url, "slice", new_token()).lower())) == 4000


def test_one_command_copies_a_data_folder_whole_and_only_once(tmp_path, database):
    with closing(sqlite3.connect(shutil.copy(RELEASED[-1], tmp_path / FILE_NAME))) as source:
        source.executescript("UPDATE tables SET touched = 4e9; UPDATE matches SET ended = 4e9 WHERE ended")
        rows = {table: set(source.execute(f"SELECT * FROM {table}")) for table in TABLES}
        assert set(rows) == {
            name for (name,) in source.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        }
    copy = ("copy-database", "--data", tmp_path, "--database", database)
    assert "3 tables, 5 games; classes: 1" in run(*copy).stdout
    assert "holds games already" in run(*copy).stderr
    with psycopg.connect(database) as target:
        assert {table: set(target.execute(f"SELECT * FROM {table}")) for table in TABLES} == rows
    with server_process(tmp_path, "--database", database) as server, Player(server.url, "BBBBB", ADA) as ada:
        assert ada.expect("table")["hosting"]


def test_a_newer_or_missing_database_is_refused_in_one_line_without_its_password(tmp_path, database):
    with psycopg.connect(database) as db:
        db.execute("CREATE TABLE schema_version AS SELECT 99 AS version")
    for url, cause in [
        (database, "from a newer Pizza Night"),
        (f"{database}_gone?password=hunter2", "does not exist"),
        ("postgresql://ada:hunter2@[", "not a URL"),
        ("postgresql://127.0.0.1:1/x?host=hunter2@127.0.0.1", "%40"),
        ("mysql://ada:hunter2@127.0.0.1", "postgresql://"),
    ]:
        [line] = run(*serve_arguments(tmp_path), "--database", url).stderr.splitlines()
        assert (cause in line, "hunter2" in line) == (True, False), line
