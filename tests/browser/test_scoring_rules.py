"""The board under the tip, carry-over and a score table."""

import re
from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

from pizzanight.games import GAMES
from pizzanight.games.all_or_nothing.events import Carried, Served, Tipped
from tests.browser.test_all_or_nothing import PLAYABLE, play, play_until
from tests.browser.test_layout_all_or_nothing import against_bots, faults_at
from tests.support.axe import violations
from tests.support.languages import TOUR_LANGUAGE
from tests.support.layout import IN_TRANSLATION
from tests.support.live import live_server
from tests.support.pages import add_player_here, button, host_table, pick, start
from tests.support.restaging import KEEP_THE_NEWS, stage
from tests.support.tours import LONG_NAMES, set_house_rules

GAME = GAMES["all-or-nothing"]
NAMES = (*LONG_NAMES, "Bo")
ALL_THREE = "tip = 12\ncarry_over = true\nscore_table = 6: 10, 12: 30, 60: 100\npoints = 300"
RULES = {
    "hands": "open",
    "tip": 12,
    "carry_over": True,
    "score_table": {"6": 10, "12": 30, "60": 100},
    "points": 300,
}
EVENTFUL_SEED = 197
BILL = """bill => [".rounds li", ".totals li"].map((lines) => [...bill.querySelectorAll(lines)].map(
  (line) => [line.querySelector("bdi")?.textContent, Number(line.lastChild.textContent)]
))"""


@pytest.fixture
def url(tmp_path, made_up_language):
    with live_server(tmp_path, speed=3) as url:
        yield url


def eventful_game():
    """Four play at random, until a tip wins in mid-round. Yields the game and the effects of each event."""
    game, rng = GAME.start(len(NAMES), GAME.rules.read(RULES)), Random(EVENTFUL_SEED)
    while not game.over:
        yield game, game.play(rng.choice(game.legal) if game.legal else game.chance(rng))


def has(kind, effects):
    return any(isinstance(effect, kind) for effect in effects)


MOMENTS = {
    "a fresh round": lambda game, effects: game.turn is not None and not game.centre,
    "a step": lambda game, effects: len(game.centre) == 5,
    "cards are carried": lambda game, effects: has(Carried, effects),
    "a tip on offer": lambda game, effects: (
        game.turn == 0 and game.can_finish() and game.carried and 0 in game.coupons
    ),
    "the longest slip": lambda game, effects: (
        has(Served, effects) and game.sheet[-1].doubled and game.sheet[-1].carried
    ),
    "a tip wins": lambda game, effects: game.over and has(Tipped, effects),
}


def tour(page, url, moments=tuple(MOMENTS)):
    """Yields the name of each moment, and its game, once the page shows it."""
    page.add_init_script(KEEP_THE_NEWS)
    against_bots(page, url, bots=3, hands="Challenge", rules=ALL_THREE)
    start(page)
    expect(page.locator(PLAYABLE).first).to_be_visible()
    expect(page.locator(".note")).to_have_count(2)
    events = eventful_game()
    for name in moments:
        game, effects = next(event for event in events if MOMENTS[name](*event))
        if game.over:
            game.sheet.popleft()  # As in a very long game.
        stage(page, game, effects, NAMES)
        yield name, game


def totals_on(bill):
    """Everyone's score, which the lines above must add up to."""
    lines, totals = bill.evaluate(BILL)
    added = Counter()
    for name, points in lines:
        added[name] += points
    assert +added == +Counter(dict(totals))
    return sorted(points for _, points in totals)


SHOWN = {
    "a fresh round": {".note": ["Tip for waiting: 12", "10 points 6 cards to go"]},
    "a step": {
        ".worth": ["Worth 20"],
        ".just-stepped": ["10 points ×2 1 card to go"],
        "#announcements p:last-child": [re.compile(r"The pizza is now worth 20 points\.")],
    },
    "cards are carried": {
        ".just-carried": ["48 cards carried"],
        ".slip .totals": ["48 cards count towards the next pizza."],
        ".sheet .rounds li:last-child": ["7 Nobody 48 cards carried 0"],
    },
    "a tip on offer": {
        ".note": ["Tip for waiting: 12", "48 cards carried", "100 points ×2 from 60 cards"],
        ".prize .in-full": ["Tip 12", "Tip 12", "Tip 12", "200 points"],
    },
    "the longest slip": {
        ".slip .rounds li": [
            "Cards in round 8 29",
            "Carried cards +48",
            "Price for 77 cards 100",
            "On the house ×2",
        ],
        ".sheet .rounds li:last-child small": ["77 cards, worth 100 ×2"],
        ".carried-note": [],
    },
    "a tip wins": {".slip": [], ".worth": ["Worth 30"]},
}


def test_each_rule_shows_as_it_happens_and_the_bill_adds_up(url, new_device):
    page = new_device(reduced_motion="reduce")
    for name, game in tour(page, url):
        for selector, texts in SHOWN[name].items():
            expect(page.locator(selector)).to_have_text(texts)
        assert totals_on(page.locator(".cloth .sheet")) == sorted(game.scores)
        if name == "a tip on offer":
            finisher = page.locator(".held:has(.prize:not(.tip))")
            card, tag = finisher.bounding_box(), finisher.locator(".prize").bounding_box()
            assert tag["y"] > card["y"] + card["height"] / 4, "the tag covers the corner's number"
            assert violations(page) == []
            assert faults_at([(name, page)], ["phone, text at 200%", "small phone sideways"]) == []
    button(page, "How to play").click()
    guide = page.get_by_role("dialog")
    expect(guide.get_by_text("what it is worth")).to_be_visible()
    expect(
        guide.get_by_text(re.compile("a point (for every|like any) card")).filter(visible=True)
    ).to_have_count(0)


def test_all_three_are_translated_and_fit(url, new_device):
    page = new_device(reduced_motion="reduce", language=TOUR_LANGUAGE)
    busiest = ("cards are carried", "a tip on offer", "the longest slip")
    assert faults_at(((name, page) for name, _ in tour(page, url, busiest)), IN_TRANSLATION) == []


def test_tips_are_paid_at_once_outlast_a_reload_and_can_win_in_mid_round(url, new_device):
    page = new_device()
    host_table(page, url, "all-or-nothing")
    set_house_rules(page, "score_table = 1: 0\ntip = 50\npoints = 100\nslices = 4\nhand_size = 8")
    add_player_here(page, "Bo")
    pick(page, "Hands", "Challenge")
    start(page)
    _, way = play_until([page], f"{PLAYABLE}:has(.tip)")
    expect(way).to_have_accessible_name(re.compile("for a tip of 50 points$"))
    expect(page.locator(".note")).to_have_text(["Tip for waiting: 50"])
    expect(page.locator(".prize:not(.tip) .in-full").first).to_have_text("0 points")
    play(page, way)
    expect(page.locator("#announcements")).to_contain_text("passes up the finish, for a tip of 50 points.")
    page.reload()
    expect(page.locator("[data-tipped] .points")).to_have_text("50")
    assert totals_on(page.locator(".cloth .sheet")) == [0, 50]

    while "100" not in page.locator(".points").all_text_contents():
        play(*play_until([page], f"{PLAYABLE}:has(.tip)"))
    expect(page.locator(".closing .receipt")).to_be_visible()
    assert totals_on(page.locator(".closing .receipt"))[-1] == 100
