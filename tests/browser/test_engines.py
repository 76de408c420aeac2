"""Both games, from the home page to their end, in real Firefox and real WebKit."""

import os
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from websockets import ConnectionClosed

from tests.support.engines import ENGINES
from tests.support.live import live_server
from tests.support.selenium_page import LAPTOP, PHONE, Page
from tests.support.sockets import Player

PLAYABLE = '.own-hand button[aria-disabled="false"]'
WORTH_A_SLAP = """
    const live = document.querySelector('.mat[data-role="slap"] .live')?.dataset.card;
    const wants = [...document.querySelectorAll(".own [data-wants]")].map((slot) => slot.dataset.wants);
    const shownMs = document.querySelector(".mat .fuse")?.getAnimations()[0]?.currentTime;
    return [...wants, "combo"].includes(live) && shownMs > 170 ? document.querySelector(".mat") : null;
"""


@pytest.fixture(scope="module", params=ENGINES)
def driver(request):
    with ENGINES[request.param]() as driver:
        yield driver


@pytest.fixture
def url(tmp_path):
    with live_server(tmp_path, speed=4) as url:
        yield url


@pytest.fixture
def page(url, driver):
    yield Page(driver)
    driver.get("about:blank")


@pytest.fixture
def inspect(request, page):
    """Shows the screen at a laptop's size and a phone's."""

    def inspect(screen):
        for name, size in (("laptop", LAPTOP), ("phone", PHONE)):
            page.resize(size)
            if folder := os.environ.get("PIZZANIGHT_SHOTS"):
                page.driver.save_screenshot(Path(folder, f"{request.node.callspec.id}-{screen}-{name}.png"))

    return inspect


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

    page.host_table(url, "slice")
    page.pick("Pace", "Relaxed")
    page.pick("Pizzas to win", "1")
    with rival_who_never_slaps(url, page.driver.current_url.rpartition("/")[2]):
        page.find("#seats li:nth-child(2) bdi")
        page.click("#start")
        page.find(".mat .live")
        inspect("slice")
        page.wait_until(play_on, seconds=150)
    assert "Ben" not in page.find("#closing h1").text
    inspect("slice-closing")
    assert page.errors() == []
