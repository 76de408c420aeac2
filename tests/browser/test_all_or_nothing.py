"""All or Nothing, played through the page."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.live import live_server, wait_calmly, wait_until
from tests.support.pages import LAPTOP, PHONE, add_bot, host_table, join_table, pick, scrolls, start

PLAYABLE = '.own-hand button[aria-disabled="false"]'
SUM = re.compile(r"(\d+) ([+−]) (\d+) = (\d+)")


@pytest.fixture
def url(tmp_path):
    with live_server(tmp_path, speed=3) as url:
        yield url


@pytest.fixture
def sit_down(url, new_device):
    """Starts a game for Ada, on a phone, and Bo."""

    def sit_down(options, bots=0, motion="reduce", **bos_device):
        ada, bo = new_device(reduced_motion=motion), new_device(reduced_motion="reduce", **bos_device)
        ada.sent = []
        ada.on("websocket", lambda ws: ws.on("framesent", lambda text: ada.sent.append(json.loads(text))))
        join_table(bo, host_table(ada, url, "all-or-nothing"), "Bo")
        expect(ada.get_by_text("Bo", exact=True)).to_be_visible()
        for _ in range(bots):
            add_bot(ada)
        for option, answer in options.items():
            pick(ada, option, answer)
        start(ada)
        for page in (ada, bo):
            expect(page.locator(".held")).to_have_count(4)
        return ada, bo

    return sit_down


def next_to_play(*pages):
    """The page whose turn it is, or None once the game is over."""

    def look():
        if pages[0].locator(".closing").is_visible():
            return [None]
        return [page for page in pages if page.locator(PLAYABLE).count()]

    return wait_calmly(look)[0]


def play(page, way):
    board = page.locator("all-or-nothing-board")
    position = board.get_attribute("data-position")
    way.click()
    expect(board).not_to_have_attribute("data-position", position)


def play_until(pages, wanted):
    """Plays on until somebody is offered `wanted`. Returns their page and its button."""
    for _ in range(40):
        page = next_to_play(*pages)
        if page.locator(wanted).count():
            return page, page.locator(wanted).first
        play(page, page.locator(PLAYABLE).first)
    pytest.fail("the card never came")


def cards_in(locator):
    return sorted(locator.evaluate_all("cards => cards.map(card => card.dataset.card)"))


def check_count(page):
    count = int(page.locator(".count").inner_text())
    assert page.locator(".place.filled").count() == count
    if written := SUM.fullmatch(page.locator(".sum").text_content()):
        before, sign, change, after = written.groups()
        assert int(before) + int(change) * (1 if sign == "+" else -1) == int(after) == count
    return bool(written)


def test_two_browsers_and_a_bot_play_a_whole_game(sit_down, other_browser):
    options = {"Play until": "3 rounds"}
    ada, bo = sit_down(options, bots=1, motion="no-preference", viewport=LAPTOP, browser=other_browser)
    moves = sums = 0
    while page := next_to_play(ada, bo):
        moves += 1
        assert moves < 150
        if moves == 4:
            hand, count = cards_in(page.locator(".held")), page.locator(".count").inner_text()
            page.reload()
            expect(page.locator(".count")).to_have_text(count)
            assert cards_in(page.locator(".held")) == hand
        sums += check_count(page)
        assert not scrolls(page)
        finishing = page.locator(f"{PLAYABLE}:has(.prize)")
        play(page, (finishing if finishing.count() else page.locator(PLAYABLE)).first)
    assert moves > 4
    assert sums > 0

    bills = []
    for page in (ada, bo):
        closing = page.locator(".closing")
        expect(closing.locator(".rounds li")).to_have_count(3)
        expect(closing.locator(".table-talk li")).to_have_count(3)
        names = closing.locator(".totals bdi").all_inner_texts()
        totals = [int(text) for text in closing.locator(".totals b").all_inner_texts()]
        assert sum(totals) == sum(int(text) for text in closing.locator(".rounds b").all_inner_texts()) > 0
        own_name = "Ada" if page is ada else "Bo"
        winner = f"{names[0]}|You" if names[0] == own_name else names[0]
        expect(closing.get_by_role("heading", level=1)).to_contain_text(re.compile(winner, re.IGNORECASE))
        bills.append((names, totals))
    assert bills[0] == bills[1]


def test_challenge_shows_four_hands_on_a_phone(sit_down):
    ada, bo = sit_down({"Hands": "Challenge"}, bots=2)
    next_to_play(ada, bo)
    assert cards_in(ada.locator('[data-seat="1"] .small-card')) == cards_in(bo.locator(".held"))
    expect(ada.locator(".small-card b")).to_have_count(12)
    for card in ada.locator(".small-card b, .held").all():
        expect(card).to_be_in_viewport(ratio=1)
        assert card.bounding_box()["width"] >= 24
    crust = ada.locator(".tray").first.bounding_box()["width"] * 184 / 200
    assert crust >= 0.6 * PHONE["width"]
    assert ada.locator(".count").evaluate("count => parseFloat(getComputedStyle(count).fontSize)") >= 64
    assert not scrolls(ada)


def test_a_black_card_is_previewed_and_taken_away_in_one_tap(sit_down):
    ada, bo = sit_down({"Play until": "We're full"})
    player, minus = play_until((ada, bo), f'{PLAYABLE}[aria-label*="as minus"]')
    written = SUM.search(minus.get_attribute("aria-label"))

    minus.hover()
    expect(player.locator(".place.going")).to_have_count(int(written[3]))
    assert min(minus.evaluate("way => [way.offsetWidth, way.offsetHeight]")) >= 44
    minus.click()
    for page in (ada, bo):
        expect(page.locator(".sum")).to_have_text(written[0])
        expect(page.locator(".told")).to_contain_text(f"plays black {written[3]}: {written[0]}")


def test_a_double_tap_is_one_move_and_the_keyboard_keeps_its_place(sit_down):
    ada, bo = sit_down({})
    if next_to_play(ada, bo) is bo:
        play(bo, bo.locator(PLAYABLE).first)
    ada.locator(PLAYABLE).first.evaluate("way => { way.focus(); way.click(); way.click(); }")
    expect(ada.locator(PLAYABLE)).to_have_count(0)
    assert [command["type"] for command in ada.sent].count("move") == 1

    play(bo, bo.locator(PLAYABLE).first)
    expect(ada.locator(".prompt")).to_have_text("Your turn!")
    expect(ada.locator(".own-hand button:focus")).to_have_count(1)
    ada.locator(PLAYABLE).first.press("Enter")
    expect(ada.locator(".told")).to_contain_text("Ada")


def test_a_watcher_sees_no_hand_and_the_host_calls_were_full(sit_down, new_device):
    ada, bo = sit_down({"Play until": "We're full"})
    watcher = new_device()
    watcher.goto(ada.url)
    assert wait_until(lambda: cards_in(watcher.locator(".small-card, .held"))) == ["back"] * 8

    finisher, prize = play_until((ada, bo), f"{PLAYABLE}:has(.prize)")
    name = finisher.locator(".me bdi").inner_text()
    points = prize.locator(".prize").inner_text().split()[0]
    play(finisher, prize)
    watcher.get_by_role("button", name="Score sheet").click()
    sheet = watcher.get_by_role("dialog", name="Score sheet")
    expect(sheet.locator(".rounds li").last).to_have_text(re.compile(rf"{name} .* {points}$"))

    ada.get_by_role("button", name="Menu").click()
    ada.get_by_role("button", name="We're full", exact=True).click()
    ada.get_by_role("button", name="End the game").click()
    for page in (ada, bo, watcher):
        expect(page.locator(".closing .receipt")).to_contain_text("Playing until we're full")
