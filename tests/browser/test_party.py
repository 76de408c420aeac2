"""Every way to sit at a table, and coming and going from it."""

import json
import ssl
from urllib.parse import urlsplit

import pytest
import trustme
from playwright.sync_api import expect

from pizzanight.table import table as tables
from pizzanight.web.site import Addresses
from tests.support.live import live_server, wait_calmly, wait_until
from tests.support.pages import (
    LAPTOP,
    add_bot,
    add_player_here,
    button,
    choose_from_menu,
    end_game,
    host_table,
    join_table,
    open_big_screen,
    open_seat,
    pick,
    scrolls,
    set_say_count,
    start,
)
from tests.support.relay import relay_to

AT_HOME, FAR_AWAY = "kitchen-laptop.lan", "pizza.example.org"
HOME_NETWORK = ("http://192.168.1.7:8000", "http://10.0.0.4:8000")
PLAYABLE = '.own-hand button[aria-disabled="false"]'
TV = {"width": 1920, "height": 1080}


@pytest.fixture(scope="module")
def browser(launch):
    made_up_names = f"--host-resolver-rules=MAP {AT_HOME} 127.0.0.1, MAP {FAR_AWAY} 127.0.0.1"
    with launch(args=[made_up_names, "--no-proxy-server"]) as chromium:
        yield chromium


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder, addresses = tmp_path_factory.mktemp("party"), Addresses(home_network=HOME_NETWORK)
    with live_server(folder, addresses=addresses, proxies=["127.0.0.1"]) as url:
        yield url


def names(page, seats="#seats"):
    return page.locator(f"{seats} bdi")


def start_for_two(ada, ben, url, bens_url=None):
    table = host_table(ada, url, "all-or-nothing")
    join_table(ben, table.replace(url, bens_url or url), "Ben")
    expect(names(ada)).to_have_text(["Ada", "Ben"])
    pick(ada, "Play until", "We're full")
    start(ada)
    for page in (ada, ben):
        expect(page.locator(".held")).to_have_count(4)
    return table


def to_play(*pages):
    return wait_calmly(lambda: next((page for page in pages if page.locator(PLAYABLE).count()), None))


def play_a_card(*pages):
    boards = [page.locator("#board-host > *") for page in pages]
    page = to_play(*pages)
    before = page.locator("#board-host > *").get_attribute("data-position")
    page.locator(PLAYABLE).first.click()
    for board in boards:
        wait_until(lambda board=board: int(board.get_attribute("data-position")) > int(before))


def test_players_share_a_device_and_its_owner_may_just_watch(new_device, url):
    page = new_device()
    host_table(page, url, "all-or-nothing")
    for name in ("Sam", "Kit", "Cy"):
        add_player_here(page, name)
    expect(button(page, "Add a player on this device")).to_be_hidden()
    set_say_count(page, "Cy")
    open_seat(page, "Kit").get_by_label("Name").fill("Sam")
    page.keyboard.press("Enter")
    expect(names(page)).to_have_text(["Ada", "Sam", "Sam", "Cy"])
    for name in ("Cy", "Sam", "Sam"):
        count = names(page).count()
        button(page, f"Settings for {name}").last.click()
        button(page, "Remove").click()
        expect(names(page)).to_have_count(count - 1)
    expect(page.locator("#seats li")).to_contain_text(["You · Host"])
    open_seat(page, "Ada").get_by_role("button", name="Just watch").click()
    expect(button(page, "Sit down")).to_be_visible()


def test_in_play_the_host_gives_a_head_start_and_removes_a_player(new_device, url):
    ada, ben = new_device(), new_device()
    join_table(ben, host_table(ada, url, "slice"), "Ben")
    expect(open_seat(ben, "Ben").get_by_label("300 ms")).to_be_disabled()
    button(ben, "Done").click()
    start(ada)
    for page in (ada, ben):
        choose_from_menu(page, "Players")
    sheet = open_seat(ada, "Ben")
    sheet.get_by_label("300 ms").check()
    expect(ben.locator("#players-in-play .tag")).to_have_text("300 ms head start")
    sheet.get_by_role("button", name="Remove").click()
    button(ada, "Take out").click()
    expect(ben.get_by_text("You're watching.")).to_be_visible()


def test_a_big_screen_in_the_hosts_own_browser_gets_no_hand(new_device, url):
    ada, positions = new_device(), []
    table = host_table(ada, url, "all-or-nothing")
    code = table.rpartition("/")[2]
    tv = ada.context.new_page()
    tv.set_viewport_size(TV)
    tv.on("websocket", lambda ws: ws.on("framereceived", lambda text: positions.append(json.loads(text))))
    open_big_screen(tv, table.lower())
    add_bot(ada)
    expect(names(tv, "#join-panel")).to_have_text(["Ada", "Nonna"])
    pick(ada, "Play until", "We're full")
    start(ada)
    expect(ada.locator(".held")).to_have_count(4)
    expect(tv.locator(".count")).to_be_visible()
    expect(tv.locator(".held")).to_have_count(0)
    assert {seat_view["seat"] for news in positions for seat_view in news.get("seat_views", ())} == {None}
    expect(tv.locator("#join-panel .code")).to_have_text(code)
    expect(tv.locator("#join-panel img")).to_be_in_viewport(ratio=1)
    assert not scrolls(tv)
    end_game(ada)
    expect(tv.get_by_role("heading", level=1)).to_contain_text("win", timeout=10_000)
    expect(button(tv, "Rematch")).to_be_hidden()


def test_a_late_arrival_watches_queues_and_is_dealt_in(new_device, url):
    ada, ben, cy = new_device(), new_device(), new_device()
    cy.goto(start_for_two(ada, ben, url))
    button(cy, "Join the next game").click()
    cy.keyboard.type("Cy\n")
    expect(cy.get_by_text("You're in the next game!")).to_be_visible()
    expect(cy.locator(".held")).to_have_count(0)
    end_game(ada)
    button(ada, "Rematch").click()
    expect(cy.locator(".held")).to_have_count(4)
    expect(cy.locator("#sideline")).to_be_hidden()


def test_a_lonely_host_is_told_what_to_try(new_device, url):
    page = new_device()
    page.clock.install()
    host_table(page, url, "slice")
    expect(names(page)).to_have_text(["Ada"])
    expect(page.get_by_text("only on the same Wi-Fi")).to_be_visible()
    expect(page.get_by_text("Firewall.")).to_be_hidden()
    page.clock.fast_forward(30_000)
    for advice in ("Firewall.", "Guest Wi-Fi", HOME_NETWORK[1]):
        expect(page.get_by_text(advice)).to_be_visible()


def test_a_far_away_guest_comes_through_a_trusted_proxy(new_device, url):
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    trustme.CA().issue_cert(FAR_AWAY).configure_cert(tls)
    ada, ben = new_device(), new_device(ignore_https_errors=True)
    code = host_table(ada, url, "all-or-nothing").rpartition("/")[2]
    with relay_to(url, tls) as tunnel:
        link = f"https://{FAR_AWAY}:{tunnel.port}"
        ben.goto(link)
        ben.get_by_label("Got a code?").fill(code)
        button(ben, "Join").click()
        button(ben, "Sit down").click()
        expect(ben.get_by_label("Link to this table")).to_have_value(f"{link}/t/{code}")
        expect(ben.get_by_text("works from anywhere")).to_be_visible()
        assert "192.168" not in ben.content()
        start(ada)
        play_a_card(ada, ben)
        ben.close()


def test_a_game_over_plain_http(new_device, url):
    ada, ben = new_device(LAPTOP), new_device(has_touch=True, is_mobile=True)
    start_for_two(ada, ben, f"http://{AT_HOME}:{urlsplit(url).port}")
    assert ben.evaluate("[crypto.randomUUID, navigator.clipboard, navigator.wakeLock]") == [None] * 3
    for _ in range(3):
        play_a_card(ada, ben)
    style = ben.locator(".count").evaluate(
        """count => [getComputedStyle(count).touchAction, getComputedStyle(count).userSelect,
                     getComputedStyle(document.documentElement).overscrollBehaviorY]"""
    )
    assert style == ["manipulation", "none", "none"]


def test_the_screen_is_kept_awake_only_in_play(new_device, url):
    page = new_device()
    page.add_init_script(
        "window.locks = 0; WakeLock.prototype.request = async () => (locks++, { release: () => locks-- })"
    )
    host_table(page, url, "slice")
    add_bot(page)
    assert page.evaluate("locks") == 0
    start(page)
    page.wait_for_function("() => locks === 1")
    choose_from_menu(page, "Pause")
    page.wait_for_function("() => locks === 0")


WAKINGS = [
    "document.dispatchEvent(new Event('visibilitychange'))",
    "dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))",
    "dispatchEvent(new Event('online'))",
]


def test_a_phone_is_back_within_three_seconds_of_waking_though_its_first_try_hangs(new_device, url):
    ada, ben = new_device(), new_device()
    ben.clock.install()
    with relay_to(url) as wifi:
        start_for_two(ada, ben, url, f"http://127.0.0.1:{wifi.port}")
        overlay = ben.locator("#paused")
        for waking in WAKINGS:
            # The three seconds are the phone's own, however busy this machine is.
            ben.clock.pause_at(ben.evaluate("Date.now()") / 1000 + 2)
            wifi.go_silent()
            choose_from_menu(ada, "Pause")
            expect(overlay).to_be_hidden()
            hung = wifi.sockets_hung
            ben.evaluate(waking)
            wait_until(lambda hung=hung: wifi.sockets_hung > hung)
            wifi.come_back()
            ben.clock.run_for(2000)
            expect(overlay).to_be_visible()
            ben.clock.resume()
            button(ada, "Resume").click()
            expect(overlay).to_be_hidden()

        wifi.go_silent()
        expect(ben.get_by_text("Reconnecting…")).to_be_visible()
        wifi.come_back()
        expect(ben.get_by_text("Reconnecting…")).to_be_hidden()
        for _ in range(2):
            play_a_card(ada, ben)
        ben.close()


def test_a_refused_move_can_be_made_again(new_device, url):
    spoiled = []

    def spoil_the_first_move(socket):
        server = socket.connect_to_server()

        def pass_on(text):
            command = json.loads(text)
            if command["type"] == "move" and not spoiled:
                spoiled.append(command)
                command["move"] = {"type": "eat-the-cards"}
            server.send(json.dumps(command))

        socket.on_message(pass_on)

    ada, ben = new_device(), new_device()
    for page in (ada, ben):
        page.route_web_socket("**/socket*", spoil_the_first_move)
    start_for_two(ada, ben, url)
    page = to_play(ada, ben)
    page.locator(PLAYABLE).first.click()
    expect(page.locator("#toasts p")).to_be_visible()
    expect(page.locator(".held")).to_have_count(4)
    play_a_card(page)


def test_a_table_that_paused_itself_is_woken_by_any_player(new_device, url, monkeypatch):
    ada, ben = new_device(), new_device()
    join_table(ben, host_table(ada, url, "slice"), "Ben")
    with monkeypatch.context() as impatient:
        impatient.setattr(tables, "IDLE_AFTER", 0.5)
        start(ada)
        expect(ben.get_by_text("Nobody was playing")).to_be_visible()
    button(ben, "Resume").click()
    expect(ada.get_by_role("heading", name="Paused")).to_be_hidden()
