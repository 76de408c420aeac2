from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.live import live_server
from tests.support.pages import host_table, join_table


def choose(page, content):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a rules file").click()
    chooser.value.set_files({"name": "ours.toml", "mimeType": "text/plain", "buffer": content})


def test_the_host_brings_house_rules_and_everyone_reads_them(new_device, tmp_path):
    with live_server(tmp_path) as url:
        host, guest = new_device(), new_device()
        join_table(guest, host_table(host, url, "all-or-nothing"), "Bo")
        host.get_by_role("button", name="House rules").click()
        problem = host.get_by_role("dialog").get_by_role("alert")
        choose(host, b"#" * 200_001)
        expect(problem).to_contain_text("the limit is 200 kB")
        host.get_by_label("Or write them here").fill("slises = 9")
        host.get_by_role("button", name="Use these rules").click()
        expect(problem).to_contain_text("did you mean 'slices'?")
        expect(host.get_by_label("Or write them here")).to_have_value("slises = 9")
        assert violations(host) == []

        choose(host, 'name = "<i>Zoë</i>"\r\nslices = 9\r\n'.ljust(99_000, "#").encode("utf-16"))
        expect(guest.locator("#house-changes")).to_have_text("House rules: <i>Zoë</i>A pizza has 9 slices.")
        expect(guest.get_by_role("button", name="House rules")).to_be_hidden()
        host.get_by_role("button", name="House rules").click()
        choose(host, b"# To buy\n\n## Flour\n")
        expect(problem).to_have_text("'ours.toml' holds no house rules, so nothing was changed.")
        host.keyboard.press("Escape")
        with guest.expect_download() as download:
            guest.get_by_role("link", name="Download").click()
        assert "slices = 9" in download.value.path().read_text("utf-8")
        guest.get_by_role("button", name="How to play").click()
        expect(guest.get_by_role("dialog").get_by_text("A pizza has 9 slices.")).to_be_visible()

        host.get_by_role("button", name="Back to standard").click()
        expect(guest.locator("#house-changes")).to_be_empty()
        host.close()
        guest.close()
