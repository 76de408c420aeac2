"""The two ways to get a PDF: the command, and the game page's form."""

import os
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest

from pizzanight.games import GAMES
from pizzanight.printing.design import design_file
from pizzanight.web import limits
from pizzanight.web.jobs import kinds, runner
from tests.support.live import live_server, wait_until
from tests.support.pdfs import language_of, pages_of
from tests.support.process import run, server_process, workers
from tests.support.sockets import Player, new_table, new_token

ROUTE = "/games/all-or-nothing/print.pdf"


@pytest.fixture(autouse=True)
def usual_priority(monkeypatch):
    monkeypatch.setattr(runner, "NICENESS", 0)  # Or it would wait for every other test on the machine.


def test_the_command_follows_its_flags(tmp_path):
    rules, output = tmp_path / "rules.toml", tmp_path / "cards.pdf"
    rules.write_text("slices = 10")
    flags = ["--paper", "Letter", "--backs", "--ink-saving", "--sets", "2", "--set", "hand_size=5"]
    done = run("print", "all-or-nothing", "--output", str(output), "--rules", str(rules), *flags)
    assert done.returncode == 0
    pages = pages_of(output.read_bytes())
    assert (len(pages), round(pages[0].size[0])) == (32, 216)
    assert "A hand holds 5 cards. A pizza has 10 slices." in pages[0].text


def test_the_command_prints_in_another_language_and_still_speaks_english(tmp_path):
    done = run("print", "slice", "--output", tmp_path / "cards.pdf", "--language", "es-MX")
    assert done.stderr.startswith("Saved ")
    assert language_of((tmp_path / "cards.pdf").read_bytes()) == "es"


@pytest.mark.parametrize(
    ("name", "flags", "cause"),
    [
        ("missing/cards.pdf", [], "cannot write"),
        ("cards.pdf", ["--sets", "11"], "1 to 10 sets"),
        ("cards.pdf", ["--language", "klingon"], "no language 'klingon'; choose from en, "),
        ("rules.toml", [], "holds the house rules"),
    ],
)
def test_the_command_fails_in_one_line_and_loses_nothing(tmp_path, name, flags, cause):
    rules = tmp_path / "rules.toml"
    rules.write_text("pizzas = 1")
    done = run("print", "slice", "--output", str(tmp_path / name), "--rules", str(rules), *flags)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert cause in line
    assert [file.read_text() for file in tmp_path.iterdir()] == ["pizzas = 1"]


def test_the_form_is_answered_with_a_download(url):
    answer = httpx.get(f"{url}{ROUTE}?paper=letter&backs=on&ink=on&sets=2", timeout=60)
    assert answer.headers["content-type"] == "application/pdf"
    assert answer.headers["content-disposition"] == 'attachment; filename="all-or-nothing-letter.pdf"'
    assert len(pages_of(answer.content)) == 32


def test_a_visitor_gets_the_pdf_in_their_language_and_the_design_file_in_english(url):
    with httpx.Client(base_url=url, headers={"Accept-Language": "ar"}, timeout=60) as visitor:
        assert language_of(visitor.post(ROUTE, data={"paper": "a4"}).content) == "ar"
        design = visitor.get("/games/slice/design.md").text
    assert design == design_file(GAMES["slice"], GAMES["slice"].rules())


@pytest.mark.parametrize(
    ("saved", "slices"), [(("rules.toml", "slices = 10".encode("utf-16")), 10), (("", b""), 12)]
)
def test_an_uploaded_file_sets_the_rules(url, saved, slices):
    answer = httpx.post(url + ROUTE, data={"sets": ""}, files={"rules": saved}, timeout=60)
    assert f"Land on {slices}" in pages_of(answer.content)[0].text


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"sets": "0"}, "1 to 10 sets"),
        ({"sets": "lots"}, "whole number"),
        ({"paper": "a3"}, "no paper size"),
        ({"backs": "maybe"}, "on or off"),
        ({"rules": "pizzas = 1"}, "is a rule of Slice"),
    ],
)
def test_a_bad_form_is_told_why(url, fields, cause):
    answer = httpx.post(url + ROUTE, data=fields, timeout=60)
    assert answer.status_code == 400
    assert cause in answer.text


def test_a_pdf_that_takes_too_long_is_stopped(url, monkeypatch):
    monkeypatch.setattr(kinds.PDF, "seconds", 0)
    answer = httpx.get(url + ROUTE, timeout=60)
    assert answer.status_code == 503
    assert "took too long" in answer.text


def test_printing_is_rationed_and_queued_while_the_server_carries_on(tmp_path, monkeypatch):
    monkeypatch.setattr(kinds.PDF, "most_at_once", 1)
    with live_server(tmp_path, limits=limits.Limits(pdfs_per_address=1)) as url, ThreadPoolExecutor() as pool:
        first = pool.submit(httpx.get, url + ROUTE, timeout=60)
        (worker,) = wait_until(workers)
        worker.suspend()
        assert httpx.get(f"{url}/healthz").status_code == 200
        crowded = httpx.get(url + ROUTE)
        worker.resume()
        assert first.result().status_code == 200
        rationed = httpx.get(url + ROUTE)
    assert (crowded.status_code, rationed.status_code) == (429, 429)
    assert "being made just now" in crowded.text
    assert "your network" in rationed.text


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has other priorities")
@pytest.mark.parametrize("route", [ROUTE, "/games/slice/design.md"])
def test_a_file_is_made_at_low_priority_and_not_for_visitors_who_have_left(tmp_path, route):
    with server_process(tmp_path) as server:
        visitors = [socket.create_connection(("127.0.0.1", server.port)) for _ in range(3)]
        for visitor in visitors:
            visitor.sendall(f"GET {route} HTTP/1.1\r\nHost: x\r\n\r\n".encode())
        (worker,) = wait_until(lambda: workers(server.process.pid))
        worker.suspend()
        wait_until(lambda: worker.nice() > os.nice(0) or os.nice(0) == 19)
        for visitor in reversed(visitors):
            visitor.close()
        wait_until(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)
        httpx.get(f"{server.url}/healthz")
        assert workers(server.process.pid) == []
        assert "Traceback" not in server.output


def test_without_typst_the_games_play_and_printing_says_what_is_missing(tmp_path):
    (tmp_path / "typst.py").write_text("raise ModuleNotFoundError(name='typst')")
    without = os.environ | {"PYTHONPATH": str(tmp_path)}
    refused = run("print", "slice", "--output", tmp_path / "cards.pdf", env=without)
    assert (refused.returncode, refused.stderr.count("\n"), "typst" in refused.stderr) == (1, 1, True)
    with server_process(tmp_path / "games", env=without) as server:
        assert "needs the typst package" in httpx.get(server.url + ROUTE, timeout=60).text
        token = new_token()
        with Player(server.url, new_table(server.url, "slice", token, bots=True), token) as ada:
            ada.send("start")
            assert ada.expect("position")["number"] == 1
