"""No slip of a finger, and no dropped connection, spoils a game or misleads a player."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_all_or_nothing_party import answer, ask, faces_in_hands, lift
from tests.browser.test_party import PLAYABLE, names, start_for_two, to_play
from tests.support.live import wait_until
from tests.support.pages import (
    add_bot,
    add_player_here,
    button,
    choose_from_menu,
    end_game,
    host_table,
    join_table,
    pick,
    play_now,
    set_say_count,
    start,
)
from tests.support.relay import relay_to


def tap_twice(page, control, between):
    """The second tap comes once the page has answered the first. The page's clock stands still meanwhile."""
    control.click(trial=True)
    box = control.bounding_box()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.click(*spot)
    between()
    page.mouse.click(*spot)
    page.clock.resume()


def test_a_double_tap_on_remove_removes_one_player(new_device, url):
    page = new_device()
    page.clock.install()
    play_now(page, url, "all-or-nothing")
    tap_twice(page, button(page, "Remove Nonna"), lambda: expect(names(page)).to_have_count(2))
    add_bot(page)
    expect(names(page)).to_have_text(["Chef 1", "Gino", "Nonna"])


def test_were_full_asks_first_and_a_double_tap_does_not_answer(new_device, url):
    ada, ben = new_device(), new_device()
    ada.clock.install()
    start_for_two(ada, ben, url)
    ada.get_by_role("button", name="Menu").click()
    ada.clock.pause_at(ada.evaluate("Date.now()") / 1000 + 1)
    button(ada, "We're full").click()
    button(ada, "End the game").click(force=True)
    ada.clock.resume()
    button(ada, "Cancel").click()
    choose_from_menu(ada, "Pause")
    expect(ben.get_by_role("heading", name="Paused")).to_be_visible()


def test_the_host_sees_a_guest_who_is_typing_and_the_name_is_kept_if_the_game_starts(new_device, url):
    ada, ben, tv = new_device(), new_device(), new_device()
    table = host_table(ada, url, "all-or-nothing")
    add_bot(ada)
    tv.goto(f"{table}/screen")
    expect(tv.locator("#join-panel bdi")).to_have_count(2)
    ben.goto(table)
    expect(names(ben)).to_have_count(2)
    ben.get_by_label("Your name").fill("Benjami")
    expect(ada.locator("#lobby-status")).to_have_text("A guest is still typing their name…")
    button(ada, "Start anyway").click()
    button(ben, "Join the next game").click()
    expect(ben.locator("#newcomer-name")).to_have_value("Benjami")


def test_the_lobby_estimates_only_the_standard_games_length(new_device, url):
    page = new_device()
    play_now(page, url, "all-or-nothing")
    length = page.get_by_role("group", name="Play until")
    expect(length).to_contain_text("About five rounds.")
    button(page, "House rules").click()
    page.get_by_label("Or write them here").fill('scoring = "pizza"')
    button(page, "Use these rules").click()
    expect(length.locator("p")).to_have_text("The first to 40 wins.")


@pytest.mark.parametrize("practising", [True, False], ids=["practice hand", "rules"])
def test_a_solo_race_waits_while_its_player_learns(new_device, url, practising):
    page, watcher = new_device(), new_device()
    play_now(page, url, "slice")
    start(page)
    watcher.goto(page.url)
    expect(watcher.locator("slice-board")).to_be_visible()
    button(page, "How to play").click()
    if practising:
        button(page, "Try a practice hand").click()
        expect(page.locator("#lesson slice-board")).to_be_visible()
    expect(watcher.locator("#paused")).to_be_visible()
    page.keyboard.press("Escape")
    expect(watcher.locator("#paused")).to_be_hidden()


def test_the_host_can_call_a_learner_back_to_the_game(new_device, url):
    ada, ben = new_device(), new_device()
    start_for_two(ada, ben, url)
    button(ben, "How to play").click()
    button(ben, "Try a practice hand").click()
    expect(ada.locator("#paused-why")).to_have_text(re.compile("Waiting for Ben to finish learning"))
    button(ada, "Resume").click()
    expect(ben.locator("#lesson")).to_be_hidden()


def test_a_pause_puts_a_shared_tablets_hand_face_down_until_its_owner_lifts_it(new_device, url):
    page = new_device()
    host_table(page, url, "all-or-nothing")
    add_player_here(page, "Bo")
    start(page)
    lift(page).click()
    expect(page.locator(".held")).to_have_count(4)
    choose_from_menu(page, "Pause")
    expect(page.locator("#paused")).to_be_visible()
    assert faces_in_hands(page) == set()
    button(page, "Resume").click()
    expect(lift(page)).to_be_visible()
    assert faces_in_hands(page) == set()


def test_a_wrong_answer_outlives_a_reload_and_only_its_player_and_the_host_get_it(new_device, url):
    ada, ben, cy = new_device(), new_device(), new_device()
    table = host_table(ada, url, "all-or-nothing")
    for page, name in ((ben, "Ben"), (cy, "Cy")):
        join_table(page, table, name)
        expect(names(ada).last).to_have_text(name)
    set_say_count(ben, "Ben")
    pick(ada, "Play until", "We're full")
    start(ada)
    while (mover := to_play(ada, ben, cy)) is not ben:
        mover.locator(PLAYABLE).first.click()
        expect(mover.locator(PLAYABLE)).to_have_count(0)
    _, after = ask(ben)
    answer(ben, 77)
    expect(ben.locator(".wrong-answer")).to_have_text("Not 77")
    ben.reload()
    expect(button(ben, "Other card")).to_be_disabled()
    answer(ben, after)
    expect(ada.locator(".count")).to_have_text(str(after))
    end_game(ada)

    def missed_in_record(page):
        link = page.get_by_role("link", name="Download the record").get_attribute("href")
        lines = page.request.get(url + link).text().splitlines()
        return [answer for line in lines for answer in json.loads(line).get("wrong_answers", ())]

    assert [missed_in_record(page) for page in (ada, ben, cy)] == [[77], [77], []]
    for page in (ada, ben):
        expect(page.locator(".sums")).to_contain_text(re.compile("Worth another look.*tried 77"))
    expect(cy.locator(".sums")).to_have_count(0)


def test_a_move_into_a_dead_socket_is_said_to_be_waiting_and_the_board_takes_no_more(new_device, url):
    ada, ben = new_device(), new_device()
    with relay_to(url) as wifi:
        start_for_two(ada, ben, url, f"http://127.0.0.1:{wifi.port}")
        while to_play(ada, ben) is ada:
            ada.locator(PLAYABLE).first.click()
            expect(ada.locator(PLAYABLE)).to_have_count(0)
        before = ada.locator("#board-host > *").get_attribute("data-position")
        ben.locator(PLAYABLE).first.click(trial=True)
        wifi.go_silent()
        ben.locator(PLAYABLE).first.click(force=True)
        expect(ben.locator("#reconnecting")).to_contain_text("Your move goes in when we're back.")
        expect(ben.locator("#board-host")).to_have_js_property("inert", True)
        wifi.come_back()
        wait_until(lambda: ada.locator("#board-host > *").get_attribute("data-position") != before)
        expect(ben.locator("#reconnecting")).to_be_hidden()
        ben.close()


def test_a_command_made_while_out_of_touch_is_refused_at_once_and_not_kept(new_device, url):
    page = new_device()
    with relay_to(url) as wifi:
        play_now(page, f"http://127.0.0.1:{wifi.port}", "all-or-nothing")
        expect(names(page)).to_have_count(3)
        wifi.go_silent()
        expect(page.get_by_text("Reconnecting…")).to_be_visible()
        start(page)
        expect(page.locator("#toasts")).to_contain_text("We can't reach the table.")
        wifi.come_back()
        expect(page.get_by_text("Reconnecting…")).to_be_hidden()
        add_bot(page)
        expect(names(page)).to_have_count(4)
        page.close()


def test_a_long_silence_is_sounded_with_plain_requests_and_not_with_socket_after_socket(new_device, url):
    """Firefox would hold each later socket back for longer."""
    page, asked = new_device(), []
    page.clock.install()
    with relay_to(url) as wifi:
        play_now(page, f"http://127.0.0.1:{wifi.port}", "all-or-nothing")
        expect(names(page)).to_have_count(3)
        page.wait_for_function("() => customElements.get('all-or-nothing-board')")  # No download is cut off.
        page.on("request", lambda request: request.method == "HEAD" and asked.append(request))
        sockets = []
        page.on("websocket", lambda socket: sockets.append(socket))
        wifi.go_silent()
        wait_until(lambda: page.clock.run_for(1000) or len(asked) >= 8)
        assert len(sockets) <= 2
        wifi.come_back()
        expect(page.get_by_text("Reconnecting…")).to_be_hidden()
        page.close()


BILL = """async ([rounds, tip]) => {
  const { receipt } = await import("/static/boards/all-or-nothing/receipt.js");
  const tips = tip ? [tip, 0] : [];
  const served = (round) => ({
    round, seat: round % 3 ? round % 2 : null, points: round % 3 ? 9 : 0, cards: 9, carried: 0, tips,
  });
  const all = Array.from({ length: rounds }, (_, round) => served(round + 1));
  const scores = [0, 1].map((seat) => 9 * all.filter((line) => line.seat === seat).length);
  scores[0] += tip * (rounds + 1); // The round under way has its tip too.
  const seats = ["Ada", "Bo"].map((name, chef) => ({ name, chef }));
  const bill = receipt({ sheet: all.slice(-40), scores, round: rounds + 1, tips }, { seats, rules: {} });
  const sum = (lines) => [...bill.querySelectorAll(`${lines} b`)].reduce((sum, b) => sum + +b.textContent, 0);
  return [sum(".rounds"), sum(".totals"), [...bill.querySelectorAll(".earlier")].map((li) => li.textContent)];
}"""


@pytest.mark.parametrize(
    ("rounds", "tip", "bill"),
    [
        (40, 0, [243, 243, []]),
        (45, 0, [270, 270, ["Ada in rounds 1–5 18", "Bo in rounds 1–5 18"]]),
        (45, 2, [362, 362, ["Ada in rounds 1–5 28", "Bo in rounds 1–5 18"]]),
    ],
)
def test_the_bill_of_a_long_game_adds_up(new_device, url, rounds, tip, bill):
    page = new_device()
    page.goto(url)
    assert page.evaluate(BILL, [rounds, tip]) == bill
