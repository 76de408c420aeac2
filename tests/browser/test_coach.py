"""Hints at the table, and replays of both games."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pizzanight.games.all_or_nothing.events import Remove
from pizzanight.playback.replays import RecordPlayer
from pizzanight.records import Replay
from pizzanight.web.jobs import runner
from tests.support.axe import violations
from tests.support.layout import layout_faults
from tests.support.live import live_server, wait_calmly
from tests.support.pages import (
    add_bot,
    add_player_here,
    host_table,
    scrolls,
    set_say_count,
    start,
)
from tests.support.records import random_record

SLICE = Path(__file__).parents[1] / "records/playthroughs/one-pizza.jsonl"
PLAYABLE = '.own-hand button[aria-disabled="false"]'
WORKER_MS = 60_000
DROP = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "game.jsonl"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.fixture
def url(tmp_path, monkeypatch):
    monkeypatch.setattr(runner, "NICENESS", 0)  # Or it would wait for every other test on the machine.
    with live_server(tmp_path, speed=4) as url:
        yield url


def test_a_hint_marks_a_card_but_not_under_a_cover_or_for_one_who_says_the_count(url, new_device):
    page = new_device(reduced_motion="reduce")
    host_table(page, url, "all-or-nothing")
    add_player_here(page, "Bo")
    set_say_count(page, "Bo")
    page.get_by_role("switch", name="Allow hints").check()
    start(page)
    hint, lift = page.get_by_role("button", name="Hint"), page.get_by_role("button", name="show my cards")

    def uncover():
        expect(lift).to_be_visible()
        expect(hint).to_be_hidden()
        lift.click()
        expect(page.locator(PLAYABLE).first).to_be_visible()

    expect(lift).to_contain_text("Ada")
    uncover()
    hint.click()
    expect(page.locator(f"{PLAYABLE}.hinted")).to_be_focused(timeout=WORKER_MS)
    expect(page.locator(".why")).to_be_in_viewport(ratio=1)
    expect(page.locator("#announcements")).to_contain_text(page.locator(".why").inner_text())
    assert (scrolls(page), violations(page)) == (False, [])

    page.get_by_role("button", name="Menu").click()
    switch = page.locator("#menu").get_by_role("switch", name="Allow hints")
    switch.uncheck()
    expect(page.locator(".hinted")).to_have_count(0)
    switch.check()
    page.keyboard.press("Escape")
    page.locator(".hinted").click()
    expect(lift).to_contain_text("Bo")
    uncover()
    expect(page.locator(".hint-button")).to_be_hidden()


def test_a_talking_point_opens_the_reviewed_replay_and_the_table_stays(url, new_device):
    table = new_device(reduced_motion="reduce")
    host_table(table, url, "all-or-nothing")
    add_bot(table)
    table.get_by_role("button", name="House rules").click()
    table.locator("#house-sheet textarea").fill("rounds = 4")
    table.locator("#house-sheet .primary").click()
    start(table)
    board, closing = table.locator("all-or-nothing-board"), table.locator(".closing")
    while wait_calmly(lambda: closing.is_visible() or table.locator(PLAYABLE).count()) is not True:
        position = board.get_attribute("data-position")
        # Holding back whenever possible gives the coach something to talk about.
        patient = table.locator(f"{PLAYABLE}:not(:has(.prize))")
        (patient if patient.count() else table.locator(PLAYABLE)).first.click()
        expect(board).not_to_have_attribute("data-position", position)

    moment = table.locator(".table-talk a").first
    expect(moment).to_be_visible(timeout=WORKER_MS)
    assert violations(table) == []
    step = moment.get_attribute("href").split("=")[-1]
    with table.expect_popup() as opening:
        moment.click()
    page = opening.value
    board = page.locator("all-or-nothing-board")
    expect(board).to_have_attribute("data-position", step, timeout=WORKER_MS)
    expect(page.locator("#moments [aria-current]").first).to_have_text(moment.inner_text())
    expect(page.locator(".small-hand.open")).to_have_count(2)
    expect(table.get_by_role("button", name="Rematch")).to_be_visible()

    expect(page.locator(".plot polyline")).to_have_count(2, timeout=WORKER_MS)
    page.locator(".plot").click(position={"x": 5, "y": 40})
    expect(page.locator("#words")).to_contain_text("Round 1.")
    assert violations(page) == []


def test_a_costly_move_opens_before_it_is_made_and_can_be_tried_again(url, new_device):
    saved = "\n".join(random_record("all-or-nothing", ["Ada", "Bo"], rounds=2)).encode()
    review = RecordPlayer(saved).review()
    regret = review.regrets[0]
    before, after = (f"{review.chances[at][regret.seat]:.0%}" for at in (regret.step - 2, regret.step - 1))
    page = new_device(reduced_motion="reduce")
    page.goto(f"{url}/replay")
    page.locator("#record-file").set_input_files(
        {"name": "a.jsonl", "mimeType": "text/plain", "buffer": saved}
    )
    listed = page.locator("#regrets .stop").first
    cost = f"it cost {regret.moves[regret.played].cost:.0%}."
    expect(listed).to_contain_text(cost, timeout=WORKER_MS)
    figures = f"stays at {before}" if before == after else f"goes from {before} to {after}"
    expect(listed).to_contain_text(f"{figures}. {regret.against_chart}")
    listed.click()
    replayed, offer = page.locator("#screen > *"), page.get_by_role("button", name="Try it again")
    expect(replayed).to_have_attribute("data-position", str(regret.step - 1))
    expect(offer).to_be_focused()
    offer.click()

    retry = page.locator("#retry")
    expect(retry.locator(".small-hand")).to_have_count(1)
    expect(retry.locator(".small-hand.open")).to_have_count(0)
    assert (layout_faults(page), violations(page)) == ([], [])

    def play(tried, words):
        move = tried.move
        card = retry.locator(f'.held[data-card="{move.card}"]').first
        card.locator("button").nth(int(move.card.startswith("black") and isinstance(move, Remove))).click()
        expect(retry.locator(".told")).to_have_text(" ".join(tried.position.told))
        expect(retry.locator("#retry-moves [aria-current] p")).to_have_text(words)
        expect(retry.locator(".prompt")).to_be_empty()
        verdict, count = (retry.locator(part).bounding_box() for part in ("#retry-verdict", ".slate"))
        assert verdict["y"] + verdict["height"] <= count["y"]
        expect(retry.locator(".own-hand .held").first).to_be_in_viewport(ratio=1)

    played = regret.moves[regret.played]
    play(played, " ".join(played.position.told))
    expect(retry.get_by_role("region", name="That's the same move as in the game.")).to_be_focused()
    assert (layout_faults(page), violations(page)) == ([], [])
    retry.get_by_role("button", name="Try another move").click()
    play(regret.moves[regret.better], regret.advice)
    expect(retry.get_by_role("heading", name="Yes! That's the coach's move.")).to_be_visible()
    page.go_back()
    expect(retry).to_be_hidden()
    expect(replayed).to_have_attribute("data-position", str(regret.step - 1))
    place = page.evaluate("navigation.currentEntry.index")
    offer.press("Enter")
    retry.get_by_role("button", name="Back to the replay").press("Enter")
    page.wait_for_function("(place) => navigation.currentEntry.index === place", arg=place)
    expect(offer).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(listed).to_contain_text(page.locator("#words").inner_text())
    expect(offer).to_be_hidden()


def test_a_dropped_slice_record_shows_its_face_down_cards(url, new_device, console_errors):
    page, text = new_device(reduced_motion="reduce"), SLICE.read_text("utf-8")
    page.goto(url)
    page.evaluate(DROP, "\n".join([*text.splitlines()[:2], "{}"]))
    expect(page.get_by_role("alert")).to_contain_text("game.jsonl: line 3: not an event", timeout=WORKER_MS)
    assert "400" in console_errors.pop()
    with page.expect_file_chooser() as choosing:
        page.get_by_role("button", name="Choose a record").click()
    choosing.value.set_files({"name": "game.txt", "mimeType": "text/plain", "buffer": text.encode("utf-16")})
    expect(page.locator("#words")).to_contain_text("Orders are in.", timeout=WORKER_MS)

    replay = Replay(text.splitlines()[:3])
    list(replay)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".live")).to_have_attribute("data-card", replay.state.live)
    shown = page.locator(".face-down").evaluate_all("(cards) => cards.map((card) => card.dataset.card)")
    assert shown == [card for pizza in replay.state.pizzas for card in pizza.cards]
    expect(page.locator("#review")).to_be_hidden()
    assert (scrolls(page), violations(page)) == (False, [])

    expect(page).to_have_url(re.compile("#step=2$"))
    page.reload()
    expect(page.locator("#words")).to_contain_text("flips", timeout=WORKER_MS)
    page.get_by_role("slider").fill(str(len(text.splitlines()) - 3))
    page.get_by_role("button", name="Play").click()
    expect(page.locator("#words")).to_contain_text("finishes pizza number 1", timeout=WORKER_MS)
    expect(page.get_by_role("button", name="Play")).to_be_visible()
