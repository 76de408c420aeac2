"""The puzzles with no server and no signal."""

from playwright.sync_api import expect

from pizzanight.playback.puzzles import puzzle_ids
from tests.browser.test_puzzles_page import laid_out, press, solve


def test_a_puzzle_is_solved_offline_at_its_own_address_by_one_python(
    new_device, warm_phone, url, console_errors
):
    puzzle_id, page = puzzle_ids(5)[0], new_device(reduced_motion="reduce")
    failed = []
    page.tab.on("requestfailed", lambda request: failed.append(request.url))
    warm_phone.set_offline(True)
    try:
        page.goto(f"{url}/puzzles#{puzzle_id}")
        solve(page, puzzle_id)
        expect(page.tab).to_have_url(f"{url}#/puzzles#{puzzle_id}")
        press(page, "Next puzzle")
        expect(page.locator("#open-levels")).to_have_text("Level 2")
        page.tab.go_back()
        laid_out(page, puzzle_id)
        expect(page.tab).to_have_url(f"{url}#/puzzles#{puzzle_id}")
        assert len(page.tab.workers) == 1  # NumPy would have had a second.
    finally:
        warm_phone.set_offline(False)
    assert all(address.endswith("/build.json") for address in failed)  # The look for a new build.
    console_errors[:] = [error for error in console_errors if "net::ERR_" not in error]
