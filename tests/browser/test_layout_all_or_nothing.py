"""All or Nothing's board has no fault of layout in any state or language, and its bill hides no round."""

import pytest
from msgspec import to_builtins
from playwright.sync_api import expect

from pizzanight.games import GAMES
from pizzanight.games.all_or_nothing.events import Passed, Played, Served
from tests.browser.test_all_or_nothing import PLAYABLE, play_until
from tests.browser.test_all_or_nothing_party import answer, ask
from tests.browser.test_lesson import HURRY, TAUGHT
from tests.support.languages import TOUR_LANGUAGE, english_left, said
from tests.support.layout import (
    CONDITIONS,
    IN_TRANSLATION,
    faults_now,
    faults_on_tour,
    keep_screenshot,
    under_each,
)
from tests.support.live import live_server
from tests.support.pages import (
    add_bot,
    add_player_here,
    button,
    end_game,
    host_table,
    open_big_screen,
    pick,
    set_say_count,
    start,
)
from tests.support.restaging import KEEP_THE_NEWS, restage
from tests.support.tours import LONG_NAMES, WORKER_MS, dialog, set_house_rules

PLAY_BY_ITSELF = f"setInterval(() => document.querySelector('{PLAYABLE}')?.click(), 20)"
# The table deals again after a few seconds, so the page stops listening once it shows a slip.
KEEP_THE_SLIP = """
  window.WebSocket = class extends WebSocket {
    constructor(...address) {
      super(...address);
      this.addEventListener("message", (event) => {
        const news = JSON.parse(event.data).type === "position";
        if (news && window.keepTheSlip && document.querySelector(".slip")) event.stopImmediatePropagation();
      });
    }
  };
"""
HIDDEN_HEIGHT = "box => box.scrollHeight - box.clientHeight"
LONG_GAME = 9
# Most hands from this deck hold a special card, and a black one that finishes the pizza.
BUSY_CARDS = 'slices = 4\nopening = "green-or-black"\ndeck = { black4 = 40, house = 15, double = 15 }\n'
BUSY_HAND = ".own-hand:has(.sign):has(.card-name) .prize"


@pytest.fixture
def url(request, tmp_path, made_up_language):
    with live_server(tmp_path, speed=getattr(request, "param", 3)) as url:
        yield url


@pytest.fixture
def device(url, new_device):  # In this order, so that the pages close before their server.
    return lambda: new_device(reduced_motion="reduce")


def against_bots(page, url, bots, hands="Simple", rules=None):
    table = host_table(page, url, "all-or-nothing", LONG_NAMES[0])
    if rules:
        set_house_rules(page, rules)
    for _ in range(bots):
        add_bot(page)
    pick(page, "Hands", hands)
    return table


def two_players(device, url):
    page = device()
    page.add_init_script(KEEP_THE_SLIP)
    against_bots(page, url, bots=1, rules=BUSY_CARDS)
    page.get_by_role("switch", name=said(page, "Allow hints")).check()
    start(page)
    play_until([page], BUSY_HAND)
    yield "my turn", page
    button(page, "Hint").click()
    expect(page.locator(".why")).to_be_visible(timeout=WORKER_MS)
    yield "hint", page
    page.evaluate("window.keepTheSlip = true")
    page.locator(f"{PLAYABLE}:has(.prize)").first.click()
    expect(page.locator(".slip")).to_be_visible()
    yield "slip", page
    page.locator(".stub").click()
    yield from dialog(page, "score sheet")


def big_open_hands(device, url):
    page = device()
    table = against_bots(page, url, bots=3, hands="Challenge", rules=f"{BUSY_CARDS}hand_size = 8")
    start(page)
    play_until([page], BUSY_HAND)
    yield "my turn", page
    open_big_screen(page, table)
    expect(page.locator(".player")).to_have_count(4)
    yield "big screen", page


def four_players_sharing(device, url):
    page, watcher = device(), device()
    table = host_table(page, url, "all-or-nothing", LONG_NAMES[0])
    for name in (*LONG_NAMES[1:], "Bo"):
        add_player_here(page, name)
    start(page)
    expect(page.locator(".hand-cover button")).to_be_enabled()
    yield "cover", page
    watcher.goto(table)
    expect(watcher.locator(".player")).to_have_count(4)
    yield "watcher", watcher


def four_open_hands(device, url):
    page, screen = device(), device()
    table = against_bots(page, url, bots=3, hands="Challenge")
    set_say_count(page, LONG_NAMES[0])
    pick(page, "Play until", "We're full")
    start(page)
    expect(page.locator(PLAYABLE).first).to_be_visible()
    yield "my turn", page
    _, right = ask(page)
    answer(page, right + 1)
    expect(page.locator(".wrong-answer")).to_be_visible()
    yield "keypad", page
    open_big_screen(screen, table)
    expect(screen.locator(".player")).to_have_count(4)
    yield "big screen", screen
    answer(page, right)
    end_game(page)
    expect(page.locator(".closing .sums li")).to_be_visible()
    yield "closing, with sums", page


def rare_turns(device, url):
    page, names = device(), LONG_NAMES[:2]
    page.add_init_script(KEEP_THE_NEWS)
    against_bots(page, url, bots=1, rules="points = 100\nrounds = 20")
    start(page)
    expect(page.locator(PLAYABLE).first).to_be_visible()
    hand = ["black5", "green4", "house", "double"]
    swaps = [{"type": "swap", "seat": 0, "card": card} for card in hand]
    turns = [[0, "red2", 11], [1, "green4", 15]]
    late = {"count": 15, "target": 24, "turns": turns, "centre": ["double", "red2"], "coupons": [1]}
    restage(page, Passed(1), names, swaps, hands=[hand, None], round=12, prizes=[24, 48], **late)
    expect(page.locator(".swap")).to_have_count(4)
    yield "a swap after a pass, with two pizzas", page
    restage(page, Played(1, "house", 15, 15, 24, drew=True), names, turn=1)
    yield "a rival's turn", page
    for name, served in {
        "a doubled slip": Served(12, 1, 24, 48, doubled=True),
        "no sale": Served(13, None, 9, 0, doubled=False),
    }.items():
        restage(
            page, served, names, turn=None, round=served.round, sheet=[to_builtins(served)], scores=[36, 60]
        )
        expect(page.locator(".slip")).to_be_visible()
        yield name, page


def practice_hand(device, url):
    page, steps = device(), GAMES["all-or-nothing"].practice_hand
    page.add_init_script(HURRY)
    page.goto(f"{url}/games/all-or-nothing")
    button(page, "Try a practice hand").click()
    wordiest = max(steps, key=lambda step: len(step.say))
    for step in steps:
        expect(page.get_by_role("dialog").get_by_text(said(page, step.say))).to_be_focused()
        if step in (wordiest, steps[-1]):
            yield step.say, page
        (page.get_by_role("dialog").locator(TAUGHT) if step.move else button(page, step.button)).click()


def faults_at(stops, conditions):
    found = []
    for stop, page in stops:
        if page.language != "en":
            found += [f"{stop}: {words}" for words in english_left(page)]
        for condition in under_each(page, conditions):
            faults = faults_now(page)
            # Scrolling is the board's last resort, which a plain phone or a projector never needs.
            if condition in ("phone", "projector") and page.locator("all-or-nothing-board").evaluate(
                HIDDEN_HEIGHT
            ):
                faults.append("the board scrolls")
            found += [f"{stop}, {condition}: {fault}" for fault in faults]
            keep_screenshot(page, condition)
    return found


@pytest.mark.parametrize(
    "tour", [two_players, big_open_hands, four_players_sharing, four_open_hands, practice_hand]
)
def test_nothing_overlaps_or_is_cut_off(device, url, tour):
    assert faults_at(tour(device, url), CONDITIONS) == []


def test_rare_turns_fit_in_large_text(device, url):
    assert faults_at(rare_turns(device, url), ["phone, text at 200%"]) == []


@pytest.mark.parametrize(
    "tour", [two_players, big_open_hands, four_players_sharing, four_open_hands, rare_turns, practice_hand]
)
def test_every_state_is_translated_and_fits(url, new_device, tour):
    stops = tour(lambda: new_device(reduced_motion="reduce", language=TOUR_LANGUAGE), url)
    assert faults_at(stops, IN_TRANSLATION) == []


@pytest.mark.parametrize("url", [10], indirect=True, ids=["hurried"])
def test_the_end_of_a_long_game_shows_every_round(device, url):
    page = device()
    table = against_bots(page, url, bots=1, rules=f"slices = 4\nrounds = {LONG_GAME}\npoints = 999")
    start(page)
    page.evaluate(PLAY_BY_ITSELF)
    rounds = page.locator(".closing .rounds")
    expect(rounds.locator("li")).to_have_count(LONG_GAME, timeout=WORKER_MS)
    for condition in under_each(page):
        assert rounds.evaluate(HIDDEN_HEIGHT) == 0, condition

    def after_the_game():
        yield "closing", page
        open_big_screen(page, table)
        expect(rounds).to_be_visible()
        yield "big screen", page
        host_table(page, url, "slice")
        page.goto(f"{url}/your-games")
        yield "your games", page

    assert faults_on_tour(after_the_game()) == []
