"""All or Nothing for everyone: one device passed round, Say the count, screen readers and the TV."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_all_or_nothing import PLAYABLE, cards_in, play
from tests.support.axe import violations
from tests.support.live import live_server, wait_until
from tests.support.pages import (
    add_bot,
    add_player_here,
    end_game,
    host_table,
    open_big_screen,
    pick,
    scrolls,
    set_say_count,
    start,
)

QUESTION = re.compile(r"(\d+) ([+−]) (\d+) = ")
NUMBER_CARD = '.held:not([data-card="house"], [data-card="double"]) [aria-disabled="false"]'


@pytest.fixture
def url(tmp_path):
    with live_server(tmp_path, speed=3) as url:
        yield url


@pytest.fixture
def share(url, new_device):
    """Starts a game for Ada and Bo on one phone."""

    def share(hands, counting=(), bots=0):
        page = new_device(reduced_motion="reduce")
        host_table(page, url, "all-or-nothing")
        add_player_here(page, "Bo")
        for _ in range(bots):
            add_bot(page)
        for name in counting:
            set_say_count(page, name)
        pick(page, "Hands", hands)
        pick(page, "Play until", "We're full")
        start(page)
        expect(page.locator(".told")).not_to_be_empty()
        return page

    return share


def lift(page, name=r"\w+"):
    return page.get_by_role("button", name=re.compile(f"I'm {name} ?, show my cards"))


def faces_in_hands(page):
    return set(cards_in(page.locator("all-or-nothing-board [data-card]"))) - {"back"}


def ask(page):
    """Picks a number card. Returns the count before it, and the right answer."""
    page.locator(NUMBER_CARD).first.click()
    before, sign, change = QUESTION.search(page.locator(".question").text_content()).groups()
    return int(before), int(before) + int(change) * (1 if sign == "+" else -1)


def answer(page, number):
    page.keyboard.type(f"{number}\n")


def test_a_cover_hides_each_hand_while_the_phone_is_passed(share):
    page = share("Simple", bots=1)
    expect(page.locator(".hand-cover p")).to_have_text(re.compile("Pass to (Ada|Bo)"))
    first = page.locator(".hand-cover p bdi").inner_text()
    second = "Bo" if first == "Ada" else "Ada"
    assert faces_in_hands(page) == set()

    lift(page, first).click()
    expect(page.locator(".held")).to_have_count(4)
    play(page, page.locator(PLAYABLE).first)
    expect(page.locator(".hand-cover p")).to_have_text(f"Pass to {second}")
    assert faces_in_hands(page) == set()
    assert not scrolls(page)

    expect(lift(page, second)).to_be_focused()
    expect(lift(page, second)).to_be_enabled()
    page.keyboard.press("Enter")
    expect(page.locator(".own-hand button:focus")).to_have_count(1)
    expect(page.locator("#announcements")).to_contain_text(f"{second}: Your turn!")
    hand, last_sum = cards_in(page.locator(".held")), page.locator(".sum").text_content()

    page.reload()
    expect(page.locator(".told")).to_contain_text("played")
    expect(page.locator(".told")).to_contain_text(last_sum)
    assert faces_in_hands(page) == set()
    lift(page, second).click()
    assert cards_in(page.locator(".held")) == hand


def test_a_double_tap_does_not_lift_the_next_cover(share):
    page = share("Simple")
    lift(page).click()
    page.locator(PLAYABLE).first.evaluate(
        """way => new Promise((done) => {
          const cover = document.querySelector(".hand-cover");
          const tap = () => done(cover.querySelector("button").click());
          new MutationObserver((_, eye) => (eye.disconnect(), tap())).observe(cover, { attributes: true });
          way.click();
        })"""
    )
    expect(lift(page)).to_be_enabled()
    assert faces_in_hands(page) == set()


def test_say_the_count_counts_out_a_wrong_answer_and_lists_it_at_the_end(share):
    page = share("Challenge", counting=["Ada", "Bo"])
    page.locator(NUMBER_CARD).first.hover()
    expect(page.locator(".hand-cover")).to_be_hidden()
    expect(page.locator('.coming, .going, .prize, .way[aria-label*="="]')).to_have_count(0)
    first = page.locator(".me bdi").inner_text()

    ask(page)
    page.keyboard.press("Escape")
    expect(page.locator(".own-hand button:focus")).to_have_count(1)
    before, after = ask(page)
    expect(page.locator(".coming, .going, .tally")).to_have_count(0)
    for wrong in (after + 1, 40):
        answer(page, wrong)
        expect(page.locator(".wrong-answer")).to_have_text(f"Not {wrong}")
    expect(page.locator(".place .tally")).to_have_text([str(n + 1) for n in range(after)])
    expect(page.locator("#announcements")).to_contain_text(f"Start at {before} and count on")
    assert page.locator(".count").text_content() == str(before)
    assert not scrolls(page)
    for key in page.locator(".keys button").all():
        expect(key).to_be_in_viewport(ratio=1)
        assert min(key.evaluate("key => [key.offsetWidth, key.offsetHeight]")) >= 44

    for key in ("9", "Rub out", *str(after), "Check"):
        page.get_by_role("button", name=key, exact=True).click()
    expect(page.locator(".count")).to_have_text(str(after))
    expect(page.locator(".tally")).to_have_count(0)
    _, next_count = ask(page)
    answer(page, next_count)
    expect(page.locator(".count")).to_have_text(str(next_count))

    end_game(page)
    reports = page.locator(".closing .sums")
    expect(reports.filter(has_text=f"{first}'s").locator("li")).to_have_text(
        [f"{before} + {after - before} = {after} tried {after + 1}, 40"]
    )
    expect(reports.filter(has_not_text=f"{first}'s")).to_contain_text("Every one right")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_any_state(share, scheme):
    page = share("Simple", counting=["Ada", "Bo"])
    page.emulate_media(color_scheme=scheme)
    expect(lift(page)).to_be_enabled()
    found = {"cover": violations(page)}
    lift(page).click()
    found["turn"] = violations(page)
    _, after = ask(page)
    answer(page, after + 1)
    found["keypad"] = violations(page)
    answer(page, after)
    page.get_by_role("button", name="Score sheet").click()
    found["score sheet"] = violations(page)
    page.keyboard.press("Escape")
    end_game(page)
    expect(page.locator(".closing .sums")).to_have_count(1)  # The other was asked no sum.
    found["closing"] = violations(page)
    assert found == {state: [] for state in found}


def test_the_big_screen_reads_from_a_sofa(share, new_device):
    page = share("Challenge", bots=2)
    tv = new_device({"width": 1920, "height": 1080}, reduced_motion="reduce")
    open_big_screen(tv, page.url)
    wait_until(lambda: tv.locator(".player").count() == 4)
    for words in tv.locator(".player-name, .points, .told, .prompt, .worth").all():
        expect(words).to_be_in_viewport(ratio=1)
        assert words.evaluate("words => parseFloat(getComputedStyle(words).fontSize)") >= 28
    assert violations(tv) == []
