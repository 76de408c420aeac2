"""Findings have a link that holds their experiment, and lead to a table with the seats that were tested."""

import re
from html import unescape
from itertools import count

import httpx
import msgspec
import pytest

from pizzanight.games import GAMES
from pizzanight.lab import charts, playing, running
from pizzanight.language import ENGLISH
from pizzanight.web.jobs import experiments, runner
from pizzanight.web.routes import lab_form
from tests.support.live import live_server

GAME = GAMES["all-or-nothing"]
QUICK = {"points": "5", "players": "2", "games": "100", "bot0": "patient", "number0": "4", "then": "link"}
LINK = (
    "/lab/findings?v=1&game=all-or-nothing&points=5&players=2&games=100&bot0=patient&number0=4&bot1=classic"
)


@pytest.fixture
def fresh_url(tmp_path):
    """A server for one test, so that the file's shared one never has the findings of `LINK` in mind."""
    with live_server(tmp_path) as url:
        yield url


@pytest.fixture
def jobs(monkeypatch):
    """The experiments that servers play: really, but here, and without the charts."""
    played = []

    async def work(_runner, _kind, _language, order):
        played.append(msgspec.json.decode(order, type=experiments.Assignment))
        return experiments.findings(order, ENGLISH)

    monkeypatch.setattr(runner.Runner, "_work", work)
    monkeypatch.setattr(charts, "bars", lambda *_: "")
    return played


def findings_in(answer):
    found = re.search(r'<div class="findings">.*<section id="taste"', answer.text, re.DOTALL)
    return found and found[0]


def test_a_link_shows_the_same_findings_to_anyone_and_on_a_server_that_never_saw_them(
    fresh_url, tmp_path, jobs
):
    sent = httpx.post(f"{fresh_url}/lab", data=QUICK, timeout=60)
    assert (sent.status_code, sent.headers["location"]) == (303, LINK)
    first = httpx.get(fresh_url + LINK)
    assert "patient:4" in findings_in(first)
    assert 'name="points" type="number" value="5"' in first.text
    assert len(jobs) == 1

    with live_server(tmp_path / "other") as url:
        again = httpx.get(url + LINK, headers={"Referer": f"{url}/lab"}, timeout=60)
    assert (findings_in(again), len(jobs)) == (findings_in(first), 2)


@pytest.mark.parametrize("headers", [{}, {"Referer": "http://127.0.0.1:1/"}], ids=["crawler", "other site"])
def test_merely_opening_a_link_makes_no_server_play(url, jobs, headers):
    answer = httpx.get(url + LINK, headers=headers)
    assert (answer.status_code, findings_in(answer), jobs) == (200, None, [])
    assert "Show the findings" in answer.text
    assert 'name="points" type="number" value="5"' in answer.text
    assert "noindex" in answer.headers["x-robots-tag"]


def test_findings_that_were_cut_short_are_repeated_to_the_game(fresh_url, url, jobs, monkeypatch):
    ticks = count(step=0.01)  # A look at the clock takes this long, however busy the machine is.
    for module in (playing, running):
        monkeypatch.setattr(module, "monotonic", ticks.__next__)
    first = httpx.post(
        f"{fresh_url}/lab", data=QUICK | {"games": "2000", "points": "60"}, timeout=60, follow_redirects=True
    )
    played = int(first.url.params["played"])
    assert f"Stopped early (time limit), after {played:,} of" in findings_in(first)

    again = httpx.get(url + first.url.raw_path.decode(), headers={"Referer": f"{url}/lab"}, timeout=60)
    assert findings_in(again) == findings_in(first)


def test_a_program_that_posts_the_form_still_gets_the_findings_as_its_answer(fresh_url, jobs):
    answer = httpx.post(f"{fresh_url}/lab", data=QUICK | {"then": ""}, timeout=60)
    assert answer.status_code == 200
    assert "really changed" in findings_in(answer)
    assert f'data-link="{fresh_url}{LINK}"' in unescape(answer.text)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"v": "2"}, "newer Pizza Night"),
        ({"played": "100"}, "from 1 to 99"),
        ({"games": "9999"}, "one of 100, 500, 2000"),
        ({"slices": "99"}, "from 4 to 24"),
    ],
)
def test_a_damaged_link_names_its_fault(url, jobs, change, cause):
    answer = httpx.get(httpx.URL(url + LINK).copy_merge_params(change), headers={"Referer": f"{url}/lab"})
    assert (answer.status_code, cause in answer.text, jobs) == (400, True, [])


def test_the_forms_rounds_and_its_sweep_of_rounds_keep_the_goal_that_it_shows():
    typed = lab_form.blank(GAME)
    assert lab_form.read(GAME, typed | {"rounds": "3"}).rules.points == 40
    swept = lab_form.read(GAME, typed | {"sweep": "rounds", "values": "2, 4"})
    assert [(rules.rounds, rules.points) for rules in swept.variants.values()] == [(2, 40), (4, 40)]


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ({"bot": ["search:8"]}, "thinks for too long to sit at a table"),
        ({"bot": ["patient:401"]}, "takes a number from 1 to 400"),
        ({"game": "slice", "bot": ["patient:8"]}, "no Slice bot 'patient:8'"),
        ({"bot": ["easy"] * 4}, "has room for 4"),
        (
            {"game": "slice", "bot": ["easy"] * 4, "rules": "copies = 4\ncombos = 0\nslots = 4"},
            "5 players need",
        ),
    ],
)
def test_a_table_that_cannot_seat_these_bots_is_refused(url, table, cause):
    answer = httpx.post(f"{url}/tables", data={"game": GAME.id} | table)
    assert (answer.status_code, cause in unescape(answer.text)) == (400, True)
