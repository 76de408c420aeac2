"""How the site gets onto a device, and the next build after it."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pizzanight.records import Replay
from tests.browser.pocket.test_pocket_games import FILL_THE_DISK, MAKE_ROOM, move, position, two_on_one_phone
from tests.browser.test_all_or_nothing import PLAYABLE, play
from tests.support.live import wait_calmly
from tests.support.pages import (
    add_bot,
    button,
    choose_from_menu,
    devtools_of,
    host_table,
    play_now,
    start,
)
from tests.support.pocket import build, changed
from tests.support.static_host import static_host
from tests.support.tours import WORKER_MS, set_house_rules

MARK = "static/theme.css"
NO_STORAGE = """
  const refused = { get() { throw new DOMException("", "SecurityError") } };
  for (const name of ["indexedDB", "caches", "localStorage"]) Object.defineProperty(self, name, refused);
  Object.defineProperty(navigator, "serviceWorker", refused);
"""
NO_ROOM_FOR_PYTHON = """{
  const put = Cache.prototype.put;
  Cache.prototype.put = async function (address, file) {
    if (String(address).endsWith(".wasm")) throw new DOMException("", "QuotaExceededError");
    return put.call(this, address, file);
  };
}"""
# Its hourly timer is set once a look for a new build is over.
NOTE_THE_NEXT_LOOK = """{
  const wait = setTimeout;
  self.setTimeout = (then, ms) => ((self.lookingAgain ||= ms === 3600_000), wait(then, ms));
}"""
KEPT = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  return (await cache.keys()).map(({ url }) => url);
}"""


@pytest.fixture
def site(tmp_path, quick_folders, made_up_language):
    return build(tmp_path / "site", quick_folders)


def forgive_the_outage(console_errors):
    console_errors[:] = [error for error in console_errors if "net::ERR_" not in error]


def app_folders(page):
    return {name for url in page.tab.evaluate(KEPT) for name in re.findall(r"/(app-\w+)/", url)}


def is_new_build(page):
    return page.evaluate("getComputedStyle(document.body).getPropertyValue('--new-build')") == "yes"


def test_after_one_visit_a_whole_game_needs_no_server(
    tmp_path, folders, made_up_language, first_visit, console_errors
):
    with static_host(build(tmp_path, folders)) as host:
        page = first_visit(host.url)
        page.goto(host.url)
        expect(page.get_by_text("Ready to play, even with no signal.")).to_be_visible(timeout=WORKER_MS)
        manifest = devtools_of(page).send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["name"]) == ([], "Pizza Night")
        assert manifest["manifest"]["startUrl"] == manifest["manifest"]["scope"] == host.url
        host_table(page, host.url, "all-or-nothing")
        add_bot(page)
        page.locator("#seats select").select_option("expert")
        set_house_rules(page, "rounds = 1")
        expect(page.locator("#house-changes")).not_to_be_empty()
        start(page)
        play(page, page.locator(PLAYABLE).first)
        reached = position(page)
    devtools_of(page).send("Network.clearBrowserCache")
    page.reload()
    assert position(page) == reached

    def finished_or_my_turn():
        return page.locator("#closing").is_visible() or page.locator(PLAYABLE).count()

    while wait_calmly(finished_or_my_turn, seconds=60) is not True:
        play(page, page.locator(PLAYABLE).first)
    expect(page.locator("#closing .rounds li")).to_have_count(1)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    replay = Replay(Path(download.value.path()).read_text("utf-8").splitlines())
    list(replay)
    assert replay.state.over
    page.get_by_role("link", name="Watch the replay").click()
    expect(page.locator(".plot polyline")).to_have_count(2, timeout=2 * WORKER_MS)
    forgive_the_outage(console_errors)


def test_a_first_download_that_is_cut_off_picks_up_again(site, first_visit, console_errors):
    with static_host(site) as host:
        host.cuts_off = lambda path: path.endswith((".wasm", "numpy.zip"))
        page = first_visit(host.url)
        page.goto(host.url)
        expect(page.get_by_text("No signal.")).to_be_visible()
        assert 0 < page.locator("progress").evaluate("bar => bar.value") < 1
        assert not [path for path in host.asked if "numpy" in path]

        host.asked.clear()
        page.reload()
        play_now(page, host.url, "all-or-nothing")
        expect(page.locator("#laying")).to_contain_text("No signal.")
        host.cuts_off = lambda path: path.endswith("numpy.zip")
        start(page)
        expect(page.locator(PLAYABLE).first).to_be_visible()
        assert not [path for path in host.asked if path.endswith(("stdlib.zip", "core.zip"))]

        page.get_by_role("button", name="Hint").click()
        expect(page.locator(".bars")).to_contain_text("No signal.")

    page.locator(".top-bar .language-switch").click()
    page.get_by_role("link", name="Español").click()
    expect(page.get_by_text("That file isn't on this device yet.")).to_be_visible()
    button(page, "Got it").click()
    with static_host(site, port=host.server_port):
        button(page, "Hint").click()
        expect(page.locator(".hinted")).to_be_visible(timeout=WORKER_MS)
    forgive_the_outage(console_errors)


def test_a_new_build_arrives_whole_between_games_and_opens_what_was_stored(
    site, quick_folders, first_visit, new_tab, console_errors
):
    with static_host(site) as host:
        page = first_visit(host.url)
        reached = two_on_one_phone(page, host.url)
        page.wait_until_kept()
        [old] = app_folders(page)
        build(site, changed(quick_folders, {MARK: quick_folders.app[MARK] + b"body { --new-build: yes }"}))

        host.cuts_off = lambda path: path.endswith("board.js")
        host.asked.clear()
        page.add_init_script(NOTE_THE_NEXT_LOOK)
        page.reload()
        page.tab.wait_for_function("() => self.lookingAgain", polling=200)
        assert any(path.endswith("board.js") for path in host.asked)
        page.goto(host.url)
        page.get_by_role("link", name="Carry on").click()
        assert (position(page), is_new_build(page)) == (reached, False)

        host.cuts_off = lambda path: False
        page.reload()
        wait_calmly(lambda: f"{host.url}next-build.json" in page.tab.evaluate(KEPT))
        page.reload()
        reached = move(page)
        assert not is_new_build(page)
        assert not [path for path in host.asked if path.startswith("python-")]

    page.tab.evaluate(FILL_THE_DISK)
    move(page)
    choose_from_menu(page, "Home, and keep my seat")
    page.get_by_role("link", name="Carry on").click()
    page.tab.evaluate(MAKE_ROOM)
    reached = move(page)
    assert not is_new_build(page)

    other_tab = new_tab(page.context, host.url)
    other_tab.goto(host.url)
    assert not is_new_build(other_tab)
    other_tab.close()
    wait_calmly(lambda: len(page.tab.evaluate("navigator.locks.query()")["held"]) == 1)
    with page.expect_event("load"):
        choose_from_menu(page, "Home, and keep my seat")
    page.get_by_role("link", name="Carry on").click()
    assert (position(page), is_new_build(page)) == (reached, True)
    with static_host(site, port=host.server_port):
        page.reload()
        wait_calmly(lambda: old not in app_folders(page))
    forgive_the_outage(console_errors)


@pytest.mark.parametrize("trouble", ["the host alters a page", "no room for the files"])
def test_a_site_that_cannot_be_kept_still_plays_and_keeps_no_part(site, first_visit, trouble):
    with static_host(site) as host:
        page = first_visit(host.url)
        if trouble == "the host alters a page":
            [table] = site.glob("app-*/pages/en/table.html")
            table.write_bytes(table.read_bytes() + b"<!-- analytics -->")
            page.add_init_script("setInterval(() => dispatchEvent(new Event('online')), 100)")
        else:
            page.add_init_script(NO_ROOM_FOR_PYTHON)
        page.goto(host.url)
        expect(page.get_by_text("this browser won't keep it for offline")).to_be_visible(timeout=WORKER_MS)
        play_now(page, host.url, "slice")
        expect(page.locator("#seats li")).to_have_count(3)
        assert page.tab.evaluate("caches.keys()") == []
        page.close()  # Before its host does.


def test_a_python_that_cannot_start_says_so(tmp_path, folders, first_visit, console_errors):
    broken = replace(folders, python=folders.python | {"pyodide.asm.wasm": b"\0asm"})
    with static_host(build(tmp_path, broken)) as host:
        page = first_visit(host.url)
        page.goto(host.url)
        expect(page.get_by_text("The game couldn't start.")).to_be_visible()
        page.close()
    assert any("WebAssembly" in error for error in console_errors)
    console_errors.clear()


def test_a_browser_that_refuses_all_storage_is_told_and_still_plays(quick_url, first_visit, new_tab):
    url = quick_url
    page = first_visit(url)
    page.add_init_script(NO_STORAGE)
    page.goto(url)
    expect(page.get_by_text("this browser won't keep it for offline")).to_be_visible(timeout=WORKER_MS)
    expect(page.locator("#unsaved")).to_be_visible()
    reached = two_on_one_phone(page, url)
    other_tab = new_tab(page.context, url)
    other_tab.add_init_script(NO_STORAGE)
    other_tab.goto(page.url)
    expect(other_tab.get_by_text("That game isn't on this device.")).to_be_visible()
    page.goto(url)
    page.get_by_role("link", name="Carry on").click()
    assert position(page) == reached


def test_a_browser_that_cannot_run_python_is_told_before_any_download(host, first_visit):
    page = first_visit(host.url, locale="es")
    page.add_init_script("WebAssembly.validate = () => false")
    host.asked.clear()
    page.tab.goto(host.url)
    expect(page.locator(".too-old")).to_be_in_viewport(ratio=1)
    expect(page.locator(".too-old")).to_contain_text("navegador")
    assert not [path for path in host.asked if path.startswith("python-")]
