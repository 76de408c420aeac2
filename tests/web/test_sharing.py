"""Sharing: who may start it, what a tunnel's visitors get, and what is said when it fails."""

import os

import httpx
import pytest

from pizzanight.web.devices import new_token
from pizzanight.web.invitations import qr_svg
from pizzanight.web.limits import Limits
from pizzanight.web.sharing import tunnel
from pizzanight.web.site import Addresses
from tests.support.cloudflared import HOST, LINK, StandIn
from tests.support.live import live_server, wait_until
from tests.support.sockets import Player, new_table

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in is a POSIX script")

AT_HOME = "http://192.168.1.7:8012"


@pytest.fixture
def cloudflared(tmp_path):
    stand_in = StandIn(tmp_path / "programs")
    stand_in.install()
    return stand_in


@pytest.fixture
def url(tmp_path, cloudflared):
    addresses, limits = Addresses(home_network=(AT_HOME,)), Limits(wrong_codes_per_address=2)
    with live_server(tmp_path, addresses=addresses, limits=limits, cloudflared=cloudflared) as url:
        yield url


def press(url, method="POST"):
    return httpx.request(method, f"{url}/sharing", headers={"Origin": url}).json()


def reaches(url, state):
    with httpx.Client() as client:
        return wait_until(
            lambda: (status := client.get(f"{url}/sharing").json())["state"] == state and status
        )


def share(url):
    press(url)
    return reaches(url, "on")


def far_guest(cloudflared, address="203.0.113.9"):
    headers = {"Host": HOST, "CF-Connecting-IP": address, "X-Forwarded-Proto": "https"}
    return httpx.Client(base_url=cloudflared.target, headers=headers)


def test_the_link_and_its_code_follow_the_tunnel(url, cloudflared):
    code = new_table(url, "slice", new_token())
    press(url)
    assert share(url)["link"] == LINK
    assert len(cloudflared.runs) == 1
    assert httpx.get(f"{url}/t/{code}/qr.svg").content == qr_svg(f"{LINK}/t/{code}")
    assert press(url, "DELETE")["state"] == "off"
    assert not cloudflared.running()
    assert httpx.get(f"{url}/t/{code}/qr.svg").content == qr_svg(f"{AT_HOME}/t/{code}")


def test_only_our_page_at_the_servers_own_computer_starts_or_stops_it(url, cloudflared):
    share(url)
    rebound = url.replace("127.0.0.1", "pizza.example")
    visitors = {
        "through the tunnel, whatever it says": (cloudflared.target, {"Origin": cloudflared.target}, None),
        "another computer": (url, {"Origin": url}, "127.0.0.2"),
        "through a proxy": (url, {"Origin": url, "X-Forwarded-For": "127.0.0.1"}, None),
        "another site's page": (url, {"Origin": "https://pizza.example"}, None),
        "no page at all": (url, {}, None),
        "a name pointed here": (url, {"Origin": rebound, "Host": rebound.removeprefix("http://")}, None),
    }
    if os.uname().sysname != "Linux":
        del visitors["another computer"]  # Only Linux has a second loopback address ready.
    for who, (base, headers, source) in visitors.items():
        with httpx.Client(transport=httpx.HTTPTransport(local_address=source), headers=headers) as visitor:
            for method in ("DELETE", "POST"):
                assert visitor.request(method, f"{base}/sharing").status_code == 403, who
    assert cloudflared.running()
    assert len(cloudflared.runs) == 1


def test_guests_far_away_get_no_lab_no_metrics_and_nothing_of_the_home_network(url, cloudflared):
    code = new_table(url, "slice", new_token())
    share(url)
    with far_guest(cloudflared) as guest, httpx.Client(base_url=cloudflared.target) as without_headers:
        for visitor in (guest, without_headers):
            assert [visitor.get(path).status_code for path in ("/lab", "/metrics")] == [404, 404]
            assert visitor.post("/lab").status_code == 404
            assert 'href="/lab' not in visitor.get("/").text
            table = visitor.get(f"/t/{code}").text
            assert f"{LINK}/t/{code}" in table
            assert "192.168" not in table
            assert "Stop sharing" not in table
    assert [httpx.get(url + path).status_code for path in ("/lab", "/metrics")] == [200, 200]


def test_guests_far_away_have_secure_cookies_sockets_and_limits_of_their_own(url, cloudflared):
    code = new_table(url, "slice", new_token())
    share(url)
    with far_guest(cloudflared) as guesser, far_guest(cloudflared, "203.0.113.10") as guest:
        assert [guesser.get("/t/BBBBB").status_code for _ in range(3)] == [404, 404, 429]
        assert "Secure" in guest.get(f"/t/{code}").headers["set-cookie"]
    assert "Secure" not in httpx.get(f"{url}/t/{code}").headers["set-cookie"]
    with Player(cloudflared.target, code) as player:
        player.expect("table")


def test_stopping_reaches_a_program_behind_a_wrapper(url, cloudflared):
    cloudflared.install(wrapped=True)
    share(url)
    press(url, "DELETE")
    wait_until(lambda: not cloudflared.running())


def test_it_can_be_installed_while_the_server_runs(url, cloudflared):
    cloudflared.program.unlink()
    assert press(url)["state"] == "not-installed"
    cloudflared.install()
    assert share(url)["link"] == LINK


@pytest.mark.parametrize(
    ("behaviour", "problem", "complaint"),
    [
        ("offline", tunnel.FAILED, "failed to request"),
        ("hangs", tunnel.NO_ANSWER, ""),
        ("blocked", tunnel.NO_ANSWER, "Failed to dial"),
    ],
    ids=["offline", "hangs", "blocked"],
)
def test_a_failure_is_explained_and_leaves_nothing_running(
    url, cloudflared, monkeypatch, behaviour, problem, complaint
):
    if problem == tunnel.NO_ANSWER:
        monkeypatch.setattr(tunnel, "PATIENCE_SECONDS", 2)
    cloudflared.install(behaviour)
    press(url)
    status = reaches(url, "failed")
    assert (status["link"], status["problem"]) == (None, problem)
    assert complaint in (status["complaint"] or "")
    assert not cloudflared.running()


def test_a_program_that_cannot_run_is_a_failure_too(url, cloudflared):
    cloudflared.program.write_bytes(b"\0 for another kind of computer")
    press(url)
    assert "Exec format error" in reaches(url, "failed")["complaint"]


def test_a_seat_moved_at_home_does_not_depend_on_the_tunnel(url):
    code = new_table(url, "slice", new_token())
    press(url)
    reaches(url, "on")
    made = httpx.post(f"{url}/t/{code}/seat-link", content="key").json()
    assert (made["link"], made["reach"]) == (f"{AT_HOME}/t/{code}#seat=key", "home-network")
