"""Whatever people call themselves shows as typed, from the lobby to "Your games"."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from pizzanight.records import Replay
from tests.support.axe import violations
from tests.support.live import live_server
from tests.support.pages import LAPTOP, add_player_here, end_game, host_table, pick, start

NAMES = ["<img src=x onerror=alert(1)>", "'; DROP TABLE lines;--", "👩‍👩‍👧 Zoë", "ليلى"]


@pytest.fixture
def url(tmp_path):
    with live_server(tmp_path) as url:
        yield url


def test_odd_names_show_as_typed_and_the_game_is_listed_with_its_record(url, new_device):
    page, stranger = new_device(LAPTOP), new_device()

    def all_shown(within):
        for name in NAMES:
            expect(page.locator(within).get_by_text(name, exact=True).first).to_be_attached()
        assert page.locator("img[src=x]").count() == 0

    host_table(page, url, "all-or-nothing", NAMES[0])
    for name in NAMES[1:]:
        add_player_here(page, name)
    pick(page, "Play until", "We're full")
    start(page)
    all_shown("[data-position]")
    end_game(page)
    all_shown(".closing")

    page.goto(url)
    page.get_by_role("link", name="Your games").click()
    all_shown("main")
    assert violations(page) == []
    with page.expect_download() as download:
        page.get_by_role("link", name="Record").click()
    assert Replay(Path(download.value.path()).read_text("utf-8").splitlines()).players == NAMES

    stranger.goto(f"{url}/your-games")
    expect(stranger.get_by_text("Nothing yet.")).to_be_visible()
