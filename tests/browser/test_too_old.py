"""A browser that is too old is told so, and the manual names the same versions."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from pizzanight.web.rendering import OLDEST_BROWSERS
from tests.support.pages import host_table

VERSIONS = [f"{name} {version}" for name, version in OLDEST_BROWSERS.items()]


def notice(page):
    return page.get_by_text("This browser is too old")


@pytest.mark.parametrize("unknown", ["&", ":has("], ids=["nesting", "has"])
def test_every_page_tells_an_old_browser_without_any_script(url, new_device, unknown):
    def as_it_reads_styles(route):
        route.fulfill(content_type="text/css", body=route.fetch().text().replace(unknown, f"?{unknown}"))

    table = host_table(new_device(), url, "slice")
    page = new_device(java_script_enabled=False)
    page.route("**/*.css", as_it_reads_styles)
    for address in (url, table, f"{table}/screen", f"{url}/games/slice", f"{url}/replay"):
        page.goto(address)
        expect(notice(page)).to_be_in_viewport(ratio=1)
        notice(page).click(trial=True)  # Nothing lies over it.
    for version in VERSIONS:
        expect(page.locator(".too-old")).to_contain_text(version)


def test_a_good_browser_hides_the_notice_before_any_script_runs(url, new_device):
    page = new_device(java_script_enabled=False)
    page.goto(url)
    expect(notice(page)).to_have_count(1)
    expect(notice(page)).to_be_hidden()


def test_the_manual_names_the_same_versions():
    manual = (Path(__file__).parents[2] / "docs/playing.md").read_text("utf-8")
    assert [version for version in VERSIONS if version not in manual] == []
