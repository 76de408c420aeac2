"""Both games, from the home page to their end, in real Firefox and real WebKit."""

import os
import threading
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from selenium.webdriver.common.by import By
from websockets import ConnectionClosed

from pizzanight.table import presence, table
from tests.support.engines import ENGINES
from tests.support.live import live_server
from tests.support.selenium_page import LAPTOP, PHONE, Page
from tests.support.sockets import Player

PLAYABLE = '.own-hand button[aria-disabled="false"]'
# Few cards, each shown for long: Selenium's hand is slow on a busy machine.
SHORT_SLICE = """
version = 1
game = "slice"
toppings = ["pepperoni", "mushroom", "olive"]
slots = 6
pizzas = 1
sauces = 0
flip_seconds = 10
"""
WORTH_A_SLAP = """
    const live = document.querySelector('.mat[data-role="slap"] .live')?.dataset.card;
    const wants = [...document.querySelectorAll(".own [data-wants]")].map((slot) => slot.dataset.wants);
    const shownMs = document.querySelector(".mat .fuse")?.getAnimations()[0]?.currentTime;
    return [...wants, "combo"].includes(live) && shownMs > 170 ? document.querySelector(".mat") : null;
"""
COUNT_TRIES = """
    window.tries = { WebSocket: 0, fetch: 0 };
    for (const way in tries) {
        const counted = (act) => (...call) => (tries[way]++, act(...call));
        const traps = { construct: counted(Reflect.construct), apply: counted(Reflect.apply) };
        window[way] = new Proxy(window[way], traps);
    }
"""


@pytest.fixture(scope="module", params=ENGINES)
def driver(request):
    with ENGINES[request.param]() as driver:
        yield driver


@pytest.fixture
def url(tmp_path, monkeypatch):
    # On the hurried clock, a page that is busy being measured would count as away.
    monkeypatch.setattr(presence, "AWAY_AFTER", 600)
    monkeypatch.setattr(table, "IDLE_AFTER", 600)
    with live_server(tmp_path, speed=4) as url:
        yield url


@pytest.fixture
def page(url, driver):
    yield Page(driver)
    driver.get("about:blank")


@pytest.fixture
def inspect(request, page):
    """Checks the screen's layout at two sizes. Any faults fail the test at its end, all together."""
    faults = []

    def inspect(screen):
        for name, size in (("laptop", LAPTOP), ("phone", PHONE)):
            page.resize(size)
            faults.extend(f"{screen}, {name}: {fault}" for fault in page.layout_faults(".closing-confetti"))
            if folder := os.environ.get("PIZZANIGHT_SHOTS"):
                page.driver.save_screenshot(Path(folder, f"{request.node.callspec.id}-{screen}-{name}.png"))

    yield inspect
    assert not faults, "\n".join(faults)


@contextmanager
def rival_who_never_slaps(url, code):
    """So the game can end only by the browser's own slaps."""

    def keep_answering_pings():
        with suppress(ConnectionClosed):
            while True:
                rival.receive()

    with Player(url, code) as rival:
        rival.expect("table")
        rival.send("sit", name="Ben")
        threading.Thread(target=keep_answering_pings, daemon=True).start()
        yield


def test_nothing_overlaps_on_the_home_page(url, page, inspect):
    page.driver.get(url)
    assert not page.shown(".too-old")
    inspect("home")
    for game in page.shown("[data-game]"):
        art, words = (game.find_element(By.CSS_SELECTOR, part).rect for part in (".cover", ".blurb"))
        assert art["y"] + art["height"] <= words["y"] + 1


def test_a_whole_game_of_all_or_nothing(url, page, inspect):
    def position():
        return page.find("all-or-nothing-board").get_attribute("data-position")

    page.host_table(url, "all-or-nothing")
    page.click("#add-bot")
    page.pick("Play until", "3 rounds")
    inspect("lobby")
    page.click("#start")
    page.find(PLAYABLE)
    inspect("all-or-nothing")
    moves = 0
    while page.find(f"{PLAYABLE}, #closing").get_attribute("id") != "closing":
        before = position()
        page.point_and_click((page.shown(f"{PLAYABLE}:has(.prize)") or page.shown(PLAYABLE))[0])
        page.wait_until(lambda before=before: position() != before)
        moves += 1
    assert moves >= 3
    assert len(page.shown("#closing .rounds li")) == 3
    inspect("all-or-nothing-closing")
    assert page.errors() == []


def test_a_whole_game_of_slice(url, page, inspect):
    def play_on():
        if mat := page.run(WORTH_A_SLAP):
            page.point_and_click(mat)
        return page.shown("#closing")

    page.host_table(url, "slice", SHORT_SLICE)
    with rival_who_never_slaps(url, page.driver.current_url.rpartition("/")[2]):
        page.find("#seats li:nth-child(2) bdi")
        page.click("#start")
        page.find(".mat .live")
        inspect("slice")
        page.wait_until(play_on, seconds=150, longest_pause=0.06)
    assert "Ben" not in page.find("#closing h1").text
    inspect("slice-closing")
    assert page.errors() == []


def test_once_a_socket_has_failed_no_other_is_tried_until_the_server_answers(tmp_path, page):
    """Firefox delays each socket after one that failed, by up to a minute."""
    with live_server(tmp_path / "restarted") as url:
        page.host_table(url, "slice")
        page.click("#add-bot")
        page.click("#start:enabled")
        page.find(".mat")  # An outage that cut off the board's download would be reported as that.
        page.run(COUNT_TRIES)
    page.find("#reconnecting")
    page.run("tries.fetch = 0")  # The lobby asks for its invitation too, until it knows of the outage.
    page.wait_until(lambda: page.run("return tries.fetch") >= 1, longest_pause=0.03)
    sockets = page.run("return tries.WebSocket")
    page.wait_until(lambda: page.run("return tries.fetch") >= 3)
    assert page.run("return tries.WebSocket") == sockets
    assert page.shown("#reconnecting")
    with live_server(tmp_path / "restarted", port=urlsplit(url).port):
        page.wait_until(lambda: not page.shown("#reconnecting"))
        assert page.run("return tries.WebSocket") > sockets
