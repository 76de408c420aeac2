"""The two ways to get a PDF: the command, and the game page's form."""

import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from pizzanight.web import limits
from pizzanight.web.routes import printing
from tests.support.live import live_server
from tests.support.pdfs import pages_of
from tests.support.process import run

ROUTE = "/games/all-or-nothing/print.pdf"


def test_the_command_follows_its_flags(tmp_path):
    rules, output = tmp_path / "rules.toml", tmp_path / "cards.pdf"
    rules.write_text("slices = 10")
    flags = ["--paper", "Letter", "--backs", "--ink-saving", "--sets", "2", "--set", "hand_size=5"]
    done = run("print", "all-or-nothing", "--output", str(output), "--rules", str(rules), *flags)
    assert done.returncode == 0
    pages = pages_of(output.read_bytes())
    assert (len(pages), round(pages[0].size[0])) == (28, 216)
    assert "A hand holds 5 cards. A pizza has 10 slices." in pages[0].text


@pytest.mark.parametrize(
    ("name", "flags", "cause"),
    [
        ("missing/cards.pdf", [], "cannot write"),
        ("cards.pdf", ["--sets", "11"], "1 to 10 sets"),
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
    assert len(pages_of(answer.content)) == 28


@pytest.mark.parametrize(("saved", "slices"), [("slices = 10".encode("utf-16"), 10), (b"", 12)])
def test_an_uploaded_file_sets_the_rules(url, saved, slices):
    answer = httpx.post(url + ROUTE, data={"sets": ""}, files={"rules": ("rules.toml", saved)}, timeout=60)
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
    monkeypatch.setattr(printing, "KILLED_AFTER_SECONDS", 0)
    answer = httpx.get(url + ROUTE, timeout=60)
    assert answer.status_code == 503
    assert "took too long" in answer.text


def test_printing_is_rationed_and_queued_while_the_server_carries_on(tmp_path, monkeypatch):
    started, finish, typeset = threading.Event(), threading.Event(), printing._typeset

    def held_up(*order):
        started.set()
        finish.wait(30)
        return typeset(*order)

    monkeypatch.setattr(printing, "_typeset", held_up)
    monkeypatch.setattr(limits, "PDFS_WAITING", 1)
    with live_server(tmp_path, limits=limits.Limits(pdfs_per_address=1)) as url, ThreadPoolExecutor() as pool:
        first = pool.submit(httpx.get, url + ROUTE, timeout=60)
        assert started.wait(30)
        assert httpx.get(f"{url}/healthz").status_code == 200
        crowded = httpx.get(url + ROUTE)
        finish.set()
        assert first.result().status_code == 200
        rationed = httpx.get(url + ROUTE)
    assert (crowded.status_code, rationed.status_code) == (429, 429)
    assert "being made just now" in crowded.text
    assert "your network" in rationed.text
