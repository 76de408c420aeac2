"""Games on a device that has the site: playing them, and keeping them."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from pizzanight import house_rules
from pizzanight.games import GAMES
from pizzanight.records import Replay
from tests.browser.test_all_or_nothing import PLAYABLE, cards_in, play
from tests.browser.test_all_or_nothing_party import lift
from tests.browser.test_slice import LOOK, REACTION_MS
from tests.support.languages import said
from tests.support.live import wait_calmly, wait_until
from tests.support.pages import (
    add_bot,
    add_player_here,
    button,
    choose_from_menu,
    end_game,
    host_table,
    pick,
    play_now,
    start,
)
from tests.support.pocket import COMPILED_COPY
from tests.support.process import run
from tests.support.tours import set_house_rules

# Every write then fails, as it does on a full disk.
FILL_THE_DISK = """() => {
  self.realPut ??= IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
}"""
MAKE_ROOM = "() => { IDBObjectStore.prototype.put = realPut }"
HOLD_WRITES = """() => new Promise((holding) => {
  indexedDB.databases().then(([{ name }]) => {
    indexedDB.open(name).onsuccess = ({ target: { result } }) => {
      const tables = result.transaction("tables", "readwrite").objectStore("tables");
      const keepBusy = () => { if (!self.release) tables.count().onsuccess = keepBusy; holding() };
      keepBusy();
    };
  });
})"""
DAMAGE_THE_COMPILED_COPY = f"""async () => {{
  const cache = await caches.open((await caches.keys())[0]);
  await cache.put({COMPILED_COPY}, new Response("not a zip"));
}}"""
# As on a slow phone, where the shell stops waiting for the early start before that has failed.
NO_WAIT_FOR_THE_EARLY_START = """{
  const wait = setTimeout;
  self.setTimeout = (then, ms) => wait(then, ms === 5000 ? 0 : ms);
}"""
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def two_on_one_phone(page, url):
    """Open hands and no bot, so the game stands still between taps."""
    host_table(page, url, "all-or-nothing")
    add_player_here(page, "Bo")
    pick(page, "Hands", "Challenge")
    pick(page, "Play until", "We're full")
    start(page)
    return move(page)


def move(page):
    """Returns the position that it leads to."""
    play(page, page.locator(PLAYABLE).first)
    return position(page)


def position(page):
    expect(page.locator(PLAYABLE).first).to_be_visible()
    return page.locator("all-or-nothing-board").get_attribute("data-position"), cards_in(
        page.locator(".held")
    )


def flips(page):
    lines = (line for record in page.stored("records").values() for line in record)
    return sum(json.loads(line).get("type") == "flip" for line in lines)


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.suggested_filename, Path(download.value.path())


def bring_back(page, content):
    page.locator("#games-file").set_input_files({"name": "games.json", "mimeType": "", "buffer": content})
    return page.locator("#games-note")


def test_a_whole_game_of_slice_against_a_bot(url, new_device):
    page = new_device(reduced_motion="reduce")
    host_table(page, url, "slice")
    add_bot(page)
    set_house_rules(page, 'toppings = ["pepperoni", "mushroom", "olive"]\nslots = 6\npizzas = 1\nsauces = 0')
    expect(page.locator("#house-changes")).not_to_be_empty()
    page.locator("#seats select").select_option(index=0)
    start(page)
    frame = page.frame

    def play_on():
        seen = frame.evaluate(LOOK)
        if seen["asked"]:
            page.keyboard.press("Enter")
        elif seen["live"] in (*seen["wants"], "combo") and seen["shownMs"] > REACTION_MS:
            page.keyboard.press("Space")
        return seen["over"]

    wait_until(play_on, seconds=150)
    [game] = page.stored("games")
    [winner] = game["summary"]["winners"]
    expect(page.locator("#closing h1")).to_have_text(f"{game['summary']['players'][winner]} wins!")
    events = map(json.loads, page.stored("records")[game["id"]][1:])
    assert any(event["type"] == "slap" for event in events)


def test_a_move_is_not_shown_until_it_is_stored(url, new_device):
    page = new_device(reduced_motion="reduce")
    before, _ = two_on_one_phone(page, url)
    page.tab.evaluate(HOLD_WRITES)
    page.locator(PLAYABLE).first.click()
    page.tab.evaluate("pocket.request('/games/slice/lesson.json')")  # Python answers this after the move.
    board = page.locator("all-or-nothing-board")
    assert board.get_attribute("data-position") == before
    page.tab.evaluate("self.release = true")
    expect(board).not_to_have_attribute("data-position", before)


def test_a_closed_tab_s_game_is_on_the_home_page_and_python_starts_once(url, new_device):
    first = new_device(reduced_motion="reduce")
    left_at = two_on_one_phone(first, url)
    page = new_device(reduced_motion="reduce")
    first.close()
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    for _ in range(2):
        page.goto(url)
        page.get_by_role("link", name="Carry on").click()
        assert position(page) == left_at
    page.go_back()
    page.locator('[data-game="slice"] [value="friends"]').click()
    expect(button(page, "Add a bot")).to_be_visible()
    assert len(workers) == 1


def test_a_locked_phone_s_race_stands_still_and_comes_back_paused(url, new_device):
    page = new_device(reduced_motion="reduce")
    play_now(page, url, "slice")
    start(page)
    expect(page.locator(".live")).to_be_visible()
    page.evaluate(SET_HIDDEN, True)
    seen = flips(page) + 1  # One may have been on its way to be stored.
    two_on_one_phone(new_device(reduced_motion="reduce"), url)  # Long enough for several cards.
    assert flips(page) <= seen
    page.evaluate(SET_HIDDEN, False)
    button(page, "Resume").click()
    wait_until(lambda: flips(page) > seen)


@pytest.mark.parametrize("told", [True, False], ids=["told at once", "too frozen to be told"])
def test_two_tabs_never_fork_a_game(url, new_device, told):
    first, second = new_device(reduced_motion="reduce"), new_device(reduced_motion="reduce")
    if not told:
        second.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    reached = two_on_one_phone(first, url)
    second.goto(first.url)
    assert position(second) == reached
    reached = move(second)
    records = second.stored("records")
    if not told:
        first.locator(PLAYABLE).last.click()
    expect(first.get_by_text("This game has moved to another tab.")).to_be_visible()
    assert first.stored("records") == records
    button(first, "Try again").click()
    expect(second.get_by_text("This game has moved to another tab.")).to_be_visible()
    expect(first.locator("all-or-nothing-board")).to_have_attribute("data-position", reached[0])
    assert move(first) != reached


def test_a_full_device_says_so_plays_on_and_stores_it_all_once_there_is_room(url, new_device):
    page = new_device(reduced_motion="reduce")
    two_on_one_phone(page, url)
    page.tab.evaluate(FILL_THE_DISK)
    move(page)
    expect(page.locator("#unsaved")).to_contain_text("You can still play")
    move(page)
    page.tab.evaluate(MAKE_ROOM)
    reached = move(page)
    expect(page.locator("#unsaved")).to_be_hidden()
    page.reload()
    assert position(page) == reached


def test_a_game_that_ended_only_in_memory_is_kept_apart_from_the_tab_that_played_on(url, new_device):
    first, second = new_device(reduced_motion="reduce"), new_device(reduced_motion="reduce")
    two_on_one_phone(first, url)
    first.tab.evaluate(FILL_THE_DISK)
    end_game(first)
    expect(first.locator("#closing h1")).to_be_visible()
    second.goto(first.url)
    reached = move(second)
    [played_on] = second.stored("records").items()

    first.tab.evaluate(MAKE_ROOM)
    button(first, "Try again").click()
    wait_until(lambda: second.stored("games"))
    assert position(first) == reached
    [finished], records = second.stored("games"), second.stored("records")
    assert json.loads(records.pop(finished["id"])[-1])["type"] == "stop"
    assert list(records.items()) == [played_on]


def test_only_the_latest_tables_with_no_game_in_play_are_kept(url, new_device):
    page = new_device(reduced_motion="reduce")
    two_on_one_phone(page, url)
    for _ in range(4):
        play_now(page, url, "slice")
        expect(page.locator("#seats li")).to_have_count(3)
    assert [table["summary"]["standing"] for table in page.stored("tables")] == ["lobby"] * 3 + ["playing"]


def test_leaving_clears_the_table_but_just_watching_does_not(url, new_device):
    page = new_device(reduced_motion="reduce")
    play_now(page, url, "all-or-nothing")
    button(page, "Settings for Chef 1").click()
    button(page, "Just watch").click()
    wait_until(
        lambda: [table["summary"]["players"] for table in page.stored("tables")] == [["Nonna", "Gino"]]
    )
    start(page)
    expect(page.locator(".told")).to_contain_text("play")
    choose_from_menu(page, "Leave the table")
    button(page, "Leave").click()
    expect(page.locator(".home")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("That game isn't on this device.")).to_be_visible()
    assert (page.stored("tables"), page.stored("records")) == ([], {})


def test_games_are_saved_to_a_file_and_brought_back_on_another_device(
    url, new_device, quick_url, first_visit
):
    page = new_device(reduced_motion="reduce")
    two_on_one_phone(page, url)
    end_game(page)
    button(page, "Rematch").click()
    reached = move(page)
    page.goto(f"{url}/your-games")
    name, saved = downloaded(page, button(page, "Save to a file"))
    assert re.fullmatch(r"pizzanight-games-[\d-]{10}\.json", name)
    assert json.loads(saved.read_bytes())["version"] == 2
    expect(bring_back(page, saved.read_bytes())).to_have_text("Every game in that file is here already.")

    other = first_visit(quick_url)
    other.goto(f"{quick_url}/your-games")
    expect(bring_back(other, saved.read_bytes()[:-9])).to_contain_text("games.json: the file is cut short")
    expect(bring_back(other, saved.read_bytes())).to_have_text("2 games are back.")
    _, record = downloaded(other, other.get_by_role("link", name="Record"))
    assert Replay(record.read_text("utf-8").splitlines()).players == ["Ada", "Bo"]
    replayed = run("replay", str(record))
    assert (replayed.returncode, "Ada" in replayed.stdout) == (0, True), replayed.stderr
    other.get_by_role("link", name="Carry on").click()
    assert position(other) == reached


def test_a_damaged_compiled_copy_is_made_again_and_the_game_still_starts(url, new_device):
    page = new_device(reduced_motion="reduce")
    page.goto(url)
    assert page.has_compiled_copy()
    page.tab.evaluate(DAMAGE_THE_COMPILED_COPY)
    page.add_init_script(NO_WAIT_FOR_THE_EARLY_START)
    page.reload()
    two_on_one_phone(page, url)
    wait_calmly(page.has_compiled_copy, seconds=90)


def test_the_language_changes_in_mid_game_and_is_remembered(url, new_device):
    page = new_device(reduced_motion="reduce")
    host_table(page, url, "all-or-nothing")
    add_player_here(page, "Bo")
    start(page)
    lift(page).click()
    play(page, page.locator(PLAYABLE).first)
    page.locator(".top-bar .language-switch").click()
    page.get_by_role("link", name="العربية").click()
    page.language = "ar"
    for _ in range(2):
        expect(page.locator(".told")).to_contain_text(re.compile("[ء-ي]"))
        expect(page.tab.locator("html")).to_have_attribute("dir", "rtl")
        expect(page.get_by_role("button", name=said(page, "Menu"))).to_be_visible()
        page.reload()


def test_the_cards_and_house_rules_download(url, new_device):
    page = new_device(language="es")
    page.goto(f"{url}/games/slice")
    name, pdf = downloaded(page, page.get_by_role("link", name="A4"))
    assert name == "slice-es-a4.pdf"
    assert PdfReader(pdf).root_object["/Lang"].startswith("es")

    play_now(page, url, "all-or-nothing")
    set_house_rules(page, "slises = 9")
    expect(page.locator("#house-problem")).to_contain_text("slices")
    page.locator("#house-file").set_input_files(
        {"name": "mine.toml", "mimeType": "", "buffer": "slices = 9".encode("utf-16")}
    )
    name, rules = downloaded(page, page.locator("#download-rules"))
    assert name == "all-or-nothing-rules.toml"
    assert house_rules.parse_saved(GAMES["all-or-nothing"], rules.read_bytes(), name).slices == 9
