"""A chef of one's own, the evening's standings, and reactions."""

import re

from playwright.sync_api import expect

from tests.support import pages
from tests.support.axe import violations
from tests.support.layout import keep_screenshot, layout_faults
from tests.support.pages import button
from tests.support.slice_script import Script, overlap

SIZES = ("phone", "phone, text at 200%")
RED, BLUE, PINK = "0", "1", "5"


def faults(page, sizes=SIZES, **options):
    return layout_faults(page, conditions=sizes, **options) + violations(page)


def expect_look(page, name, chef, colour):
    face = page.locator("#seats li", has=page.get_by_text(name, exact=True)).locator("[data-face-of]")
    expect(face.locator("use")).to_have_attribute("href", f"#chef-{chef}")
    expect(face).to_have_attribute("data-chef-colour", colour)


def choose(page, name, *picks):
    button(page, f"Chef and colour for {name}").click()
    for pick in picks:
        page.get_by_role("radio", name=pick, exact=True).click()


def test_each_players_look_comes_to_the_next_table(url, new_device):
    page = new_device()
    page.goto(url)
    page.evaluate('localStorage.setItem(\'pizzanight.v1.looks\', \'[["", {"chef": 99, "colour": "x"}]]\')')
    pages.host_table(page, url, "slice")
    pages.add_player_here(page, "Bo")
    choose(page, "Ada", "Plaits", "Blue")
    expect(page.locator("#look-note")).to_have_text("Bo got to that colour first. Try another!")
    expect(page.get_by_role("radio", name="Red")).to_be_checked()
    assert faults(page) == []
    button(page, "Done").click()
    choose(page, "Bo", "Wink", "Pink")
    expect_look(page, "Bo", 7, PINK)
    button(page, "Done").click()
    choose(page, "Ada", "Blue")
    expect_look(page, "Ada", 4, BLUE)

    pages.play_now(page, url, "all-or-nothing")
    expect_look(page, "Ada", 4, BLUE)
    expect_look(page, "Nonna", 8, RED)
    pages.add_player_here(page, "Bo")
    expect_look(page, "Bo", 7, PINK)


def test_reactions_and_standings_reach_every_screen(url, new_device):
    ada, bo, tv = new_device(), new_device(), new_device({"width": 1280, "height": 800})
    table = pages.host_table(ada, url, "all-or-nothing")
    pages.join_table(bo, table, "Bo")
    pages.open_big_screen(tv, table)
    tv.locator("#join-panel-seats").get_by_text("Bo").wait_for()
    pages.pick(ada, "Play until", "We're full")
    pages.start(ada)
    button(bo, "Menu").click()
    bo.get_by_role("switch", name="Show players' reactions").uncheck()
    bo.reload()
    bo.locator(".player").first.wait_for()
    expect(button(bo, "Send a reaction")).to_be_hidden()

    button(ada, "Send a reaction").click()
    button(ada, "Wow!").wait_for()
    assert faults(ada, layers=".cheer-tray") == []
    ada.keyboard.press("Escape")
    expect(button(ada, "Wow!")).to_be_hidden()
    button(ada, "Send a reaction").click()
    button(ada, "Wow!").click()
    expect(tv.locator(".cheer img")).to_have_attribute("src", re.compile("/wow.svg$"))
    expect(tv.get_by_role("log")).to_contain_text("Ada says: Wow!")
    keep_screenshot(tv, "cheered")

    pages.end_game(ada)
    for page in (ada, bo, tv):
        expect(page.locator("#closing .standings li")).to_have_text(["Ada1", "Bo1"])
    assert "Wow" not in bo.get_by_role("log").text_content()
    assert faults(ada, layers=".closing-confetti, .cheer") == []
    button(ada, "Play Slice").click()
    expect(ada.locator("#lobby-standings")).to_contain_text("after 1 game")
    expect(tv.locator("#join-panel-standings")).to_be_visible()
    assert faults(ada) + faults(tv, ["projector"]) == []
    button(ada, "Count afresh").click()
    ada.locator("#question-yes").click()
    expect(tv.locator("#join-panel-standings")).to_be_hidden()


def test_a_reaction_waits_for_the_live_card_and_leaves_the_focus_on_the_board(url, new_device):
    page = new_device()
    script = Script(page, url, players=3, mine=[1, 2])
    script.flip()
    button(page, "Send a reaction").click()
    page.get_by_role("button", name="Change who it's from").click()
    button(page, "Yum!").click()
    assert script.heard("cheer") == [{"type": "cheer", "id": 2, "picture": "yum"}]
    expect(page.locator("#board-host")).to_be_focused()

    script.send({"type": "cheered", "id": 0, "picture": "oops", "rest_ms": 0})
    script.heard("cheer")
    assert page.locator(".cheer").count() == 0
    script.position()
    bubble = page.locator(".cheer[data-still]").bounding_box()
    assert overlap(bubble, page.locator('.station [data-face-of="0"]').bounding_box())
    assert not overlap(bubble, page.locator(".mat").bounding_box())
    keep_screenshot(page, "race")
