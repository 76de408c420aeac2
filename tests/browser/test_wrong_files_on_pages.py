"""The wrong file gets a sentence beside its form, and the rest of the form stays as it was."""

import pytest
from playwright.sync_api import expect

from tests.support.layout import layout_faults
from tests.support.pages import button, host_table
from tests.support.tours import set_house_rules

SIZES = ("phone", "projector")


@pytest.fixture
def video(tmp_path):
    with (tmp_path / "holiday.mp4").open("wb") as file:
        file.truncate(50_000_000)
    return tmp_path / "holiday.mp4"


def test_each_page_says_what_is_wrong(url, new_device, console_errors, video):
    page = new_device()

    def says(place, words):
        expect(page.locator(place)).to_contain_text(words)
        expect(page.locator(place)).to_be_in_viewport()
        assert layout_faults(page, conditions=SIZES) == []

    page.goto(f"{url}/games/slice")
    page.get_by_label("Save ink").check()
    chooser = page.locator("#print").get_by_label("House rules")
    chooser.set_input_files(video)
    says("#print-problem", "the limit is 200 kB")
    chooser.set_input_files({"name": "menu.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-1.7"})
    expect(page.locator("#print-problem")).to_be_empty()
    button(page, "Get the PDF").click()
    says("#print-problem", "'menu.pdf' is not a text file: it looks like a PDF.")
    expect(page.get_by_label("Save ink")).to_be_checked()

    page.goto(f"{url}/lab")
    page.get_by_label("Points to win").fill("25")
    page.get_by_text("Or use a rules file").click()
    page.get_by_label("Choose a file").set_input_files(video)
    says("#lab-file-problem", "the limit is 200 kB")
    page.get_by_label("Or paste it").fill("rounds = 1.000")
    button(page, "Run the experiment").click()
    says("#lab-file-problem", "is 1 or 1,000 meant?")
    expect(page.get_by_label("Points to win")).to_have_value("25")

    host_table(page, url, "slice")
    set_house_rules(page, "Pace = Relaxd")
    says("#house-problem", "did you mean 'Relaxed'?")

    page.goto(url)
    page.locator("#record-file").set_input_files(video)
    page.wait_for_url("**/replay*")
    says("#problem", "We can't replay holiday.mp4: it is too large")

    assert ["400" in error for error in console_errors] == [True, True]  # The two forms that were refused.
    console_errors.clear()
