"""Slice on every kind of screen. The table's notices are scripted here, so that each state holds still."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.pages import LAPTOP, PHONE, scrolls
from tests.support.slice_script import NAMES, Script, overlap

TABLET = {"width": 1024, "height": 768}
SIDEWAYS = {"width": 640, "height": 360}
TV = {"width": 1920, "height": 1080}


def turn_of(locator):
    return locator.evaluate("(part) => parseInt(getComputedStyle(part.closest('[data-turn]')).rotate) || 0")


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize(("screen", "players", "mine"), [(PHONE, 8, [0]), (TABLET, 4, [0, 1, 2])])
def test_axe_finds_nothing_in_any_state(url, new_device, scheme, screen, players, mine):
    page = new_device(screen, has_touch=True, color_scheme=scheme, reduced_motion="reduce")
    script = Script(page, url, players, mine)
    script.flip()
    script.photo()
    assert violations(page) == []
    script.offer_sauce(mine[-1])
    assert violations(page) == []
    script.end()
    assert violations(page) == []
    cells = page.get_by_role("row", name="Ben").get_by_role("cell")
    expect(cells).to_have_text(["1", "401 ms", "1201 ms", "1"])


@pytest.mark.parametrize(
    ("screen", "touch", "turns"),
    [
        (TABLET, True, [90, 270, 0, 180] * 2),
        (PHONE, True, [0, 180, 0]),
        (LAPTOP, False, [0] * 8),
    ],
)
def test_zones_and_questions_face_their_players(url, new_device, screen, touch, turns):
    page = new_device(screen, has_touch=touch)
    script = Script(page, url, len(turns), list(range(len(turns))))
    pads = [page.get_by_role("button", name=f"Slap for {name}") for name in NAMES[: len(turns)]]
    assert [turn_of(pad) for pad in pads] == turns
    assert len({pad.get_attribute("aria-keyshortcuts") for pad in pads}) == len(pads)
    boxes = [part.bounding_box() for part in (*pads, page.locator(".mat"))]
    assert not any(overlap(a, b) for a, b in combinations(boxes, 2))
    assert min(min(box["width"], box["height"]) for box in boxes) >= 100
    assert not scrolls(page)
    script.offer_sauce(1)
    assert turn_of(page.get_by_role("group", name="Ben: Who gets the hot sauce?")) == turns[1]


@pytest.mark.parametrize("players", [5, 8])
def test_the_sauce_question_leaves_the_pile_clear_on_a_phone_held_sideways(url, new_device, players):
    page = new_device(SIDEWAYS, has_touch=True)
    Script(page, url, players, [0]).offer_sauce(0)
    assert not overlap(page.locator(".question").bounding_box(), page.locator(".mat").bounding_box())
    assert page.locator(".offers").evaluate("(list) => list.scrollHeight <= list.clientHeight")


def test_a_player_who_cannot_see_follows_and_answers_by_keyboard(url, new_device):
    page = new_device(LAPTOP, reduced_motion="reduce")
    script = Script(page, url, 8, [0])
    urgent = page.locator("slice-board [aria-live=assertive]")
    script.flip("sauce")
    expect(urgent).to_have_text("hot sauce!")
    page.wait_for_function("() => document.querySelector('.mat .fuse').getAnimations().length === 1")
    page.keyboard.press("o")
    expect(urgent).to_have_text("Ada: Needs 1 pepperoni, 1 mushroom, 2 olive, 1 pepper.")
    script.photo()
    expect(page.get_by_role("log")).to_contain_text("Ben by 34 ms, with a 300 ms head start.")
    script.offer_sauce(0)
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".question.answered")).to_be_visible()
    assert script.moves() == [{"type": "sauce", "seat": 0, "target": 1, "slot": 1}]


def test_a_photo_finish_does_not_outlast_the_next_verdict(url, new_device):
    page = new_device()
    script = Script(page, url, 3, [0])
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)  # Or the photo would fade by itself.
    script.photo()
    script.position([{"kind": "slapped", "seat": 0, "card": "olive"}], ["Ada slaps olive."], held="olive")
    expect(page.locator(".photo")).to_have_count(0)


def test_a_tv_shows_the_card_and_the_photo_finish_large(url, new_device):
    page = new_device(TV)
    script = Script(page, url, 8, [], "/screen")
    script.flip()
    script.photo()
    assert page.locator(".live").bounding_box()["height"] >= TV["height"] / 2
    headline = page.get_by_text("Ben by 34 ms", exact=True)
    assert headline.evaluate("(words) => parseFloat(getComputedStyle(words).fontSize)") >= 56
    expect(page.get_by_role("region", name="Ben").get_by_label("300 ms head start")).to_be_visible()
