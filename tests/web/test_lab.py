"""The Lab page's work is bounded, and stays out of the tables' way."""

import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from html import unescape

import httpx
import psutil
import pytest

from pizzanight.games import GAMES
from pizzanight.web.jobs import kinds, runner
from pizzanight.web.limits import Limits
from pizzanight.web.routes import lab_form, lab_links
from tests.support.live import live_server, wait_until
from tests.support.process import run, server_process, workers
from tests.support.sockets import Player, new_table, new_token

GAME = GAMES["all-or-nothing"]
LONG = {"games": "2000", "points": "10000"}


def experiment(url, entries=None, timeout=90, **options):
    return httpx.post(f"{url}/lab", data={"games": "100"} | (entries or {}), timeout=timeout, **options)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_an_untouched_form_means_the_standard_rules(game):
    assert lab_form.read(game, lab_form.blank(game)).variants == {"Standard": game.rules()}


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("all-or-nothing", {"name": "a=b, #1", "rounds": 3, "deck": {"green7": 2, "house": 0, "red1": 1}}),
        ("all-or-nothing", {"rounds": 3, "points": 40, "hands": "open"}),
        ("all-or-nothing", {"tip": 12, "carry_over": True, "score_table": {"6": 10, "12": 1000}}),
        ("slice", {"fresh_start": True, "flip_seconds": 1.5, "toppings": ["basil", "olive"], "slots": 4}),
    ],
)
def test_rules_survive_the_form_and_the_link(game, settings):
    game = GAMES[game]
    rules = game.rules.read(settings)
    typed = lab_form.kept(game, lab_form.entries(game, rules))
    assert lab_form.read(game, typed).rules == rules
    query = dict(httpx.URL(lab_links.link_to(game, typed)).params)
    assert lab_form.read(game, lab_links.form_in(game, query)) == lab_form.read(game, typed)


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ({"slices": "99"}, "'Slices in a pizza' must be a whole number from 4 to 24"),
        ({"deck.green3": "41"}, "'Copies of green 3' must be"),
        ({"points": "1.000"}, "is 1 or 1,000 meant?"),
        ({"sweep": "hand_size", "values": "4 9"}, "'Cards in a hand' must be"),
        ({"pasted": "# Later"}, "holds no house rules"),
        ({"pasted": "slicez = 8"}, "did you mean 'slices'"),
        ({"pasted": "#" * 200_001}, "the limit is 200 kB"),
        ({"slices": "9" * 9000}, "too long"),
        ({"games": "1000000"}, "one of 100, 500, 2000"),
        ({"players": "9"}, "one of 2, 3, 4"),
        ({"bot0": "search"}, "no bot 'search'"),
        ({"bot0": "patient", "number0": "401"}, "takes a number from 1 to 400"),
        ({"score_table": "6 10"}, "such as 6: 10, 12: 30"),
        ({"bot1": "mine.py:Bot"}, "no bot 'mine.py:Bot'"),
        ({"sweep": "slices", "values": "4 5 6 7 8 9 10"}, "2 to 6 different values"),
        ({"sweep": "name", "values": "a b"}, "no rule to sweep 'name'"),
    ],
)
def test_a_fault_is_named_and_the_typing_is_kept(url, entries, cause):
    answer = experiment(url, entries | {"name": "<i>Mine"})
    assert answer.status_code == (413 if "200 kB" in cause else 400)
    assert cause in unescape(answer.text)
    assert 'value="&lt;i&gt;Mine"' in answer.text
    assert entries.get("pasted", "") in answer.text


def test_a_refused_upload_is_not_kept_and_the_fields_are(url):
    answer = experiment(
        url, {"slices": "9"}, files={"file": ("mine.toml", "slices = 99\r\n".encode("utf-16"))}
    )
    assert "Line 1 of 'mine.toml': slices must be a whole number from 4 to 24" in unescape(answer.text)
    assert "\n</textarea>" in answer.text
    assert "slices = 99" not in answer.text
    assert 'name="slices" type="number" value="9"' in answer.text


def test_pasted_rules_move_into_the_fields_even_if_something_else_is_wrong(url):
    answer = experiment(url, {"pasted": "slices = 7", "deck.green9": "2", "sweep": "points", "values": "5"})
    assert "different values" in answer.text
    assert "slices = 7" not in answer.text
    assert "deck.green9" not in answer.text
    assert 'name="slices" type="number" value="7"' in answer.text


def test_a_file_does_not_silently_replace_pasted_rules(url):
    answer = experiment(url, {"pasted": "slices = 7"}, files={"file": ("mine.toml", b"slices = 8")})
    assert "takes only one" in answer.text
    assert "slices = 7</textarea>" in answer.text


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_values_that_the_page_suggests_can_be_swept(game):
    for key, values in lab_form.examples(game.id).items():
        swept = lab_form.read(game, lab_form.blank(game) | {"sweep": key, "values": values})
        assert list(swept.variants) == [f"{game.rules.label(key)} = {v}" for v in values.split(", ")]


def test_another_site_cannot_start_an_experiment(url):
    assert experiment(url, headers={"Origin": "http://127.0.0.1:1"}).status_code == 403


def test_a_visitor_who_leaves_frees_the_lab(url):
    with ThreadPoolExecutor() as pool:
        leaving = pool.submit(experiment, url, LONG, timeout=2)
        wait_until(workers)
        assert isinstance(leaving.exception(), httpx.TimeoutException)
    wait_until(lambda: not workers(), 10)


def test_a_job_is_killed_at_its_limit_and_counts_against_the_ration(tmp_path, monkeypatch):
    monkeypatch.setattr(kinds.EXPERIMENT, "seconds", 0.2)
    with live_server(tmp_path, limits=Limits(experiments_per_address=1)) as url:
        answer = experiment(url, LONG)
        assert (answer.status_code, "took too long" in answer.text) == (503, True)
        wait_until(lambda: not workers(), 10)
        assert experiment(url).status_code == 429


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has other priorities and signals")
def test_tables_play_on_beside_a_job_which_ends_with_the_server(tmp_path):
    with ThreadPoolExecutor() as pool, server_process(tmp_path) as server:
        running = pool.submit(experiment, server.url, LONG)
        (worker,) = wait_until(lambda: workers(server.process.pid))
        wait_until(lambda: worker.nice() == min(19, os.nice(0) + runner.NICENESS))

        token = new_token()
        with Player(server.url, new_table(server.url, GAME.id, token, bots=True), token) as player:
            player.send("start")
            player.expect("position")
        busy = experiment(server.url)
        assert (busy.status_code, "The lab is busy" in busy.text) == (503, True)
        assert not running.done()

        server.stop(signal.SIGTERM)
        wait_until(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE, 5)
        assert "Traceback" not in server.output
        assert "was stopped" in running.result().text


@pytest.mark.parametrize(
    ("flags", "offered"),
    [
        (["--no-lab"], False),
        (["--public-url", "http://127.0.0.1:1"], False),
        (["--public-url", "http://127.0.0.1:1", "--lab"], True),
    ],
)
def test_the_lab_is_off_for_the_public_unless_switched_on(tmp_path, flags, offered):
    with server_process(tmp_path, *flags) as server:
        assert ('href="/lab' in httpx.get(server.url).text) == offered
        assert httpx.get(f"{server.url}/lab").status_code == (200 if offered else 404)
        assert experiment(server.url, {"slices": "99"}).status_code == (400 if offered else 404)


def test_the_server_never_loads_matplotlib():
    script = "import sys, pizzanight.web.app; print({'matplotlib', 'numpy'} & set(sys.modules))"
    assert run("-c", script, command=[sys.executable]).stdout == "set()\n"
