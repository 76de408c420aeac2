"""A game's page, from its forms to a table that plays the downloaded design."""

from zipfile import ZipFile

from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.layout import layout_faults
from tests.support.live import live_server
from tests.support.pages import host_table


def download(page, button):
    with page.expect_download() as started:
        page.get_by_role("button", name=button).click()
    return started.value


def test_print_then_download_a_design_and_bring_it_to_a_table(new_device, tmp_path):
    rules, saved = tmp_path / "friday.toml", tmp_path / "friday.md"
    rules.write_text('name = "Friday"\npizzas = 2\nfresh_start = true')
    with live_server(tmp_path / "server") as url:
        page = new_device()
        page.goto(f"{url}/games/slice")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        page.get_by_label("Paper").select_option("letter")
        page.get_by_label("Save ink").check()
        pdf = download(page, "Get the PDF")
        assert pdf.suggested_filename == "slice-letter.pdf"
        assert pdf.path().read_bytes().startswith(b"%PDF")

        page.get_by_label("House rules").set_input_files(rules)
        design = download(page, "Download it as a design (.md)")
        assert design.suggested_filename == "slice.md"
        # With notes added, and in the bulkiest form that Windows saves.
        text = design.path().read_text(encoding="utf-8") + "We played it again. " * 40
        saved.write_text(text, encoding="utf-16", newline="\r\n")

        host_table(page, url, "slice")
        page.locator("#open-house-sheet").click()
        page.locator("#house-file").set_input_files(saved)
        expect(page.locator("#house-changes")).to_contain_text("House rules: Friday")
        expect(page.locator("#house-changes")).to_contain_text("The first to finish 2 pizzas wins.")
        page.close()  # Before the server, or it would try to reconnect.


def test_the_zips_are_folded_away_and_follow_the_one_rules_file(new_device, url, tmp_path):
    rules = tmp_path / "small.toml"
    rules.write_text('toppings = ["basil", "olive"]\nslots = 4')
    page = new_device()
    page.goto(f"{url}/games/slice")
    expect(page.get_by_role("button", name="For a print shop")).to_be_hidden()
    page.get_by_text("More ways to get the cards").press("Enter")
    expect(page.locator("#print").get_by_text("not for sale")).to_be_visible()
    assert violations(page) + layout_faults(page) == []
    page.locator("input[type=file]").set_input_files(rules)
    page.get_by_label("Sets").fill("")  # It is only for the PDF.
    sheets = download(page, "For Tabletop Simulator")
    assert sheets.suggested_filename == "slice-tabletop.zip"
    assert "Number: 44" in ZipFile(sheets.path()).read("README.txt").decode()
