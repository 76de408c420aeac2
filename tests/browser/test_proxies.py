"""Behind a real nginx that is set up as people first set one up."""

from contextlib import ExitStack
from urllib.parse import urlsplit

import httpx
import pytest
from playwright.sync_api import expect

from pizzanight.web.origins import NO_SOCKETS, WRONG_HOST
from tests.support.live import live_server
from tests.support.nginx import nginx_server
from tests.support.pages import host_table
from tests.support.sockets import new_table, new_token

HOST = "proxy_set_header Host $http_host;"
UPGRADE = "proxy_set_header Upgrade $http_upgrade;"


@pytest.fixture
def behind(tmp_path):
    with ExitStack() as running:

        def behind(changes):
            """The server's own URL, and the proxy's."""
            url = running.enter_context(live_server(tmp_path))
            return url, running.enter_context(nginx_server([urlsplit(url).port], changes)).url

        yield behind


@pytest.mark.parametrize("header", ["Host $host", "X-Forwarded-Host $http_host"])
def test_a_proxy_that_drops_the_port_or_forwards_the_host_just_works(new_device, behind, header):
    _, proxy = behind({HOST: f"proxy_set_header {header};"})
    page = new_device(ignore_https_errors=True)
    table = host_table(page, proxy, "slice", from_home_page=True)
    expect(page.locator("#seats bdi")).to_have_text(["Ada"])
    expect(page.get_by_label("Link to this table")).to_have_value(table)
    page.close()


@pytest.mark.parametrize(
    ("left_out", "cause"), [(UPGRADE, NO_SOCKETS), (HOST, WRONG_HOST)], ids=["sockets", "host"]
)
def test_a_proxy_that_cannot_work_is_named_on_the_page_and_in_the_log(
    new_device, behind, console_errors, caplog, left_out, cause
):
    url, proxy = behind({left_out: ""})
    page = new_device(ignore_https_errors=True)
    page.goto(f"{proxy}/t/{new_table(url, 'slice', new_token())}")
    expect(page.get_by_role("dialog")).to_contain_text(cause)
    assert caplog.messages.count(f"A page cannot reach its table. {cause}") == 1
    page.close()
    console_errors[:] = [error for error in console_errors if "WebSocket connection" not in error]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "pizza.example", "Origin": "http://evil.example:8080"},
        {"Host": "pizza.example:8012", "Origin": "http://pizza.example:8080"},
        {"Host": "pizza.example", "Origin": "https://pizza.example:8080", "Sec-Fetch-Site": "same-site"},
        {"Host": "pizza.example", "Origin": "https://pizza.example:8080", "X-Forwarded-Port": "443"},
    ],
)
def test_another_site_is_still_refused_and_told_what_a_proxy_would_need(url, headers):
    refused = httpx.post(f"{url}/tables", data={"game": "slice"}, headers=headers)
    assert (refused.status_code, "Host header" in refused.text) == (403, True)
