"""Answering Slice's questions: by one tap, and by one key."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import LAPTOP, PHONE, button
from tests.support.slice_script import Script


@pytest.mark.parametrize(("screen", "players"), [(PHONE, 3), (PHONE, 8), (LAPTOP, 8)])
def test_one_tap_on_a_name_sauces_the_topping_that_they_need_most(url, new_device, screen, players):
    page = new_device(screen, has_touch=True)
    script = Script(page, url, players, [0])
    script.offer_sauce(0)
    button(page, "Cleo").tap()
    assert script.moves() == [{"type": "sauce", "seat": 0, "target": 2, "slot": 4}]


@pytest.mark.parametrize(("screen", "players"), [(PHONE, 5), (LAPTOP, 8)])
def test_a_particular_topping_can_be_sauced_where_there_is_room(url, new_device, screen, players):
    page = new_device(screen, has_touch=True)
    script = Script(page, url, players, [0])
    script.offer_sauce(0)
    page.get_by_role("button", name="Cleo\u2019s pepper", exact=True).tap()
    assert script.moves() == [{"type": "sauce", "seat": 0, "target": 2, "slot": 2}]


def test_on_a_shared_keyboard_a_question_is_answered_with_your_own_key(url, new_device):
    page = new_device(LAPTOP)
    script = Script(page, url, 3, [0, 1, 2])
    script.offer_sauce(1)
    expect(page.get_by_text("Press B until your answer lights up, then wait.")).to_be_visible()
    page.evaluate(
        """() => ["KeyB", "KeyS", "KeyB"]
            .forEach((code) => document.dispatchEvent(new KeyboardEvent("keydown", { code })))"""
    )
    expect(page.locator(".question.answered")).to_be_visible()
    assert [move["target"] for move in script.moves()] == [2]
    assert [press["seat"] for press in script.heard("press")] == [0]


def test_a_pause_puts_out_an_answer_that_was_lit(url, new_device):
    page = new_device(LAPTOP)
    script = Script(page, url, 2, [0, 1])
    script.offer_combo(0)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    page.keyboard.press("s")
    page.locator(".lit").wait_for()
    script.pause()
    expect(page.locator(".question")).to_have_count(0)
    page.clock.run_for(1100)
    page.clock.resume()
    assert script.moves() == []
