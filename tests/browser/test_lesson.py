"""The guided first hand, on the real boards."""

import pytest
from playwright.sync_api import expect

from pizzanight.games import GAMES
from tests.support.axe import violations
from tests.support.pages import host_table, join_table, play_now, start

TAUGHT = '.way[aria-disabled="false"], .answer:enabled'
HURRY = "{ const wait = setTimeout; window.setTimeout = (then, ms) => wait(then, ms < 3000 ? ms / 5 : ms) }"


def offer(page):
    return page.get_by_role("button", name="First time?")


def lesson(page):
    return page.get_by_role("dialog", name="Practice hand")


def hear(page, words):
    expect(lesson(page).get_by_text(words)).to_be_focused(timeout=15_000)


def tab_to(page, control):
    control.wait_for()
    for _ in range(12):
        page.keyboard.press("Tab")
        if control.evaluate("control => control === document.activeElement"):
            return
    raise AssertionError(f"Tab never reaches {control}")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_newcomer_learns_by_keyboard_and_is_not_asked_again(game, url, new_device):
    page = new_device(reduced_motion="reduce")
    page.add_init_script(HURRY)
    play_now(page, url, game.id)
    expect(offer(page)).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Start", exact=True)).to_be_in_viewport(ratio=1)
    offer(page).press("Enter")

    for step in game.practice_hand:
        hear(page, step.say)
        if step == game.practice_hand[3]:
            assert violations(page) == []
        if step.slip:
            page.keyboard.press("Space")
            hear(page, step.slip)
        if type(step.move).__name__ == "Slap":
            page.keyboard.press("Space")
            continue
        tab_to(
            page, lesson(page).locator(TAUGHT) if step.move else page.get_by_role("button", name=step.button)
        )
        page.keyboard.press("Enter")

    expect(lesson(page)).to_be_hidden()
    expect(page.get_by_role("button", name="Start", exact=True)).to_be_focused()
    expect(offer(page)).to_be_hidden()
    page.reload()
    expect(page.get_by_role("button", name="Start", exact=True)).to_be_visible()
    expect(offer(page)).to_be_hidden()


def test_a_skipped_lesson_starts_afresh_from_how_to_play_even_without_storage(url, new_device):
    first, second = GAMES["all-or-nothing"].practice_hand[:2]
    page = new_device()
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error('no') }})")
    play_now(page, url, "all-or-nothing")
    offer(page).click()
    lesson(page).locator(TAUGHT).click()
    page.get_by_role("button", name="Skip").click()
    expect(offer(page)).to_be_hidden()

    page.get_by_role("button", name="How to play").click()
    page.get_by_role("button", name="Try a practice hand").click()
    hear(page, first.say)
    lesson(page).locator(TAUGHT).click()
    hear(page, second.say)


def test_the_real_game_closes_the_lesson_and_counts_as_one(url, new_device):
    ada, ben = new_device(), new_device()
    join_table(ben, host_table(ada, url, "slice"), "Ben")
    offer(ben).click()
    hear(ben, GAMES["slice"].practice_hand[0].say)
    start(ada)
    expect(lesson(ben)).to_be_hidden()
    expect(ben.locator("slice-board")).to_have_count(1)

    play_now(ada, url, "slice")
    expect(ada.get_by_role("button", name="Start", exact=True)).to_be_visible()
    expect(offer(ada)).to_be_hidden()
    ada.get_by_role("button", name="Switch to All or Nothing").click()
    expect(offer(ada)).to_be_visible()


def test_a_games_own_page_teaches_with_no_table(url, new_device):
    page = new_device()
    page.goto(f"{url}/games/slice")
    page.get_by_role("button", name="Try a practice hand").click()
    hear(page, GAMES["slice"].practice_hand[0].say)
    page.keyboard.press("Escape")
    expect(page.locator("slice-board")).to_have_count(0)
