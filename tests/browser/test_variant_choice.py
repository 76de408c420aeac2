from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.layout import layout_faults
from tests.support.live import live_server
from tests.support.pages import host_table, join_table, pick


def variant(page, title):
    return page.get_by_role("group", name="Ways to play").get_by_role("radio", name=title, exact=True)


def test_a_variant_is_one_tap_and_guests_see_it(new_device, tmp_path):
    with live_server(tmp_path) as url:
        host, guest, fetched = new_device(), new_device(), set()
        host.on("request", lambda request: fetched.add(request.url.partition("/static/variants/")[2]))
        join_table(guest, host_table(host, url, "all-or-nothing"), "Bo")
        expect(variant(guest, "Standard")).to_be_checked()
        assert fetched == {""}

        variant(host, "First sums").check()
        expect(variant(guest, "First sums")).to_be_checked()
        expect(variant(guest, "Standard")).to_be_disabled()
        expect(guest.locator("#house-changes")).to_contain_text("A pizza has 10 slices.")
        expect(host.locator(".variant:has(:checked) img:visible")).to_have_js_property("naturalHeight", 150)
        expect(host.locator("#start")).to_be_in_viewport(ratio=1)
        assert "small-slices.svg" not in fetched
        assert (layout_faults(host, conditions=["phone", "projector"]), violations(guest)) == ([], [])

        pick(host, "Hands", "Simple")
        expect(host.locator(".variant :checked")).to_have_count(0)
        variant(host, "Standard").check()
        expect(guest.locator("#house-changes")).to_be_empty()

        host.get_by_role("button", name="Switch to Slice").click()
        variant(host, "Small slices").check()
        expect(guest.locator("#house-changes")).to_contain_text("The deck has no hot sauce.")
        expect(variant(guest, "Small slices")).to_be_checked()
        host.close()
        guest.close()
