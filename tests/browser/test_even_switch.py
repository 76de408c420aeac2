"""The host's switch for Even it out."""

from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.layout import layout_faults
from tests.support.pages import add_bot, button, host_table, start


def test_even_it_out_is_offered_for_slice_alone_in_the_lobby_and_the_menu(url, new_device):
    page = new_device(reduced_motion="reduce")
    switch = page.get_by_role("switch", name="Even it out")
    host_table(page, url, "all-or-nothing")
    expect(page.get_by_role("switch", name="Allow hints")).to_be_visible()
    expect(switch).to_have_count(0)

    host_table(page, url, "slice")
    add_bot(page)
    switch.check()
    expect(page.locator("#seats .tag")).to_have_text(["Even it out"])
    assert violations(page) == []
    assert layout_faults(page) == []

    start(page)
    expect(page.get_by_role("img", name="Even it out")).to_have_text("Even it out", use_inner_text=True)
    button(page, "Menu").click()
    expect(page.locator("#menu").get_by_role("switch", name="Even it out")).to_be_checked()
