"""A tournament's report, opened as a file."""

from pathlib import Path

from playwright.sync_api import expect

from pizzanight.records import Replay
from tests.support.process import run

CARELESS = Path(__file__).parents[2] / "examples" / "careless.py"


def test_a_pairings_game_is_stepped_through_and_downloaded(new_device, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    (tmp_path / "<b>&.py").write_text("class Bot(")
    bots = ("expert", "easy", CARELESS, "<b>&.py")
    done = run("tournament", "slice", *bots, "--games", 2, "--jobs", 1, "--report", "cup.html", cwd=tmp_path)
    assert "1 expert" in done.stdout
    page = new_device()
    page.goto((tmp_path / "cup.html").as_uri())
    expect(page.locator("section", has_text="Did not play").locator("h4")).to_have_text("<b>&")
    expect(page.locator(".standings")).to_contain_text("careless.py:")
    expect(page.locator(".cross tbody tr")).to_have_count(3)

    page.locator('.cross button[value="0 2"]').click()
    expect(page.locator("#board")).to_contain_text("easy")
    page.get_by_role("button", name="Next").click()
    expect(page.locator("#count")).to_contain_text("2 of")
    page.get_by_label("Step").press("End")
    expect(page.locator("#told")).to_contain_text("expert wins!")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    record = Replay(download.value.path().read_text().split("\n"))
    assert record.header["bots"] == record.players
    steps = len(list(record))
    expect(page.locator("#count")).to_have_text(f"{steps} of {steps}")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    for width in (320, 360, 375):
        page.set_viewport_size({"width": width, "height": 667})
        assert page.locator(".standings").evaluate("table => table.scrollWidth <= table.clientWidth"), width
