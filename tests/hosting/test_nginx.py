"""deploy/nginx.conf, in front of a real server and in front of servers that only take notes."""

import asyncio
import threading
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from tests.support.nginx import nginx_server
from tests.support.process import server_process


def visitor(nginx, address="127.0.0.1"):
    transport = httpx.HTTPTransport(verify=nginx.tls, local_address=address)
    return httpx.Client(base_url=nginx.url, transport=transport, trust_env=False, timeout=30)


def new_table(http, **headers):
    return http.post("/tables", data={"game": "slice"}, headers=headers)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    flags = ("--trusted-proxy", "127.0.0.1", "--limit", "tables-per-address=1")
    with server_process(tmp_path_factory.mktemp("games"), *flags) as server:
        yield server


@pytest.fixture(scope="module")
def nginx(server):
    with nginx_server([server.port]) as nginx:
        yield nginx


def test_a_file_that_is_too_large_gets_a_sentence(nginx):
    with visitor(nginx) as http:
        for path in ("/replay/steps", "/t/BCDFG/read-rules"):
            answer = http.post(path, content=bytes(2**20 + 1))
            assert (answer.status_code, answer.headers["content-type"]) == (413, "text/plain")
            assert "check that it is the right file" in answer.text


def test_a_study_reaches_the_server_though_larger_than_other_uploads(nginx):
    with visitor(nginx) as http:
        assert "The Lab is switched off" in http.post("/lab/people", content=bytes(2**21)).text


def test_links_cookies_and_sockets_are_https(nginx):
    with visitor(nginx) as http:
        made = new_table(http, Origin=nginx.url)
        path = made.headers["location"]
        assert "Secure" in made.headers["set-cookie"]
        assert f"{nginx.url}{path}" in http.get(path).text
        assert http.get("/static/theme.css").status_code == 200

    url = f"wss://127.0.0.1:{nginx.port}{path}/socket"
    cookie = {"Cookie": made.headers["set-cookie"].partition(";")[0]}

    # Not the threaded client: it uses one TLS socket from two threads at once, which OpenSSL does not allow.
    async def first_notice(origin):
        async with connect(url, ssl=nginx.tls, origin=origin, additional_headers=cookie, proxy=None) as ws:
            return await asyncio.wait_for(ws.recv(), 10)

    assert '"type":"table"' in asyncio.run(first_notice(nginx.url))
    with pytest.raises(InvalidStatus, match="403"):
        asyncio.run(first_notice("https://127.0.0.1:1"))

    plain = httpx.get(f"http://127.0.0.1:{nginx.plain_port}{path}", trust_env=False)
    assert plain.headers["location"] == f"https://127.0.0.1{path}"


def test_each_visitor_counts_under_their_own_address_whatever_they_claim(nginx):
    with visitor(nginx, "127.0.0.2") as first, visitor(nginx, "127.0.0.3") as second:
        assert new_table(first, **{"X-Forwarded-For": "127.0.0.3"}).status_code == 303
        assert new_table(first, **{"X-Forwarded-For": "127.0.0.4"}).status_code == 429
        assert new_table(second).status_code == 303


def test_metrics_are_not_public(nginx, server):
    assert "pizzanight_tables" in httpx.get(f"{server.url}/metrics", trust_env=False).text
    with visitor(nginx) as http:
        for path in ("/metrics", "/metrics/", "/metrics?a", "/%6Detrics", "/knock"):
            assert http.get(path).status_code == 404, path
        assert http.get("/healthz").status_code == 200


class NoteTaker(BaseHTTPRequestHandler):
    """Answers with its port, and hangs up on a POST."""

    def do_HEAD(self):
        self.send_response(200)
        self.send_header("Served-By", str(self.server.server_port))
        self.end_headers()

    def do_GET(self):
        self.server.requests.append(self)
        self.do_HEAD()

    def do_POST(self):
        self.server.requests.append(self)

    def log_message(self, *_):
        pass


@contextmanager
def note_takers(answering, frozen=0):
    """Yields a visitor and the requests that were taken. A frozen server listens, and does no more."""
    requests = []
    with ExitStack() as running:
        servers = [
            running.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), NoteTaker))
            for _ in range(answering + frozen)
        ]
        for server in servers[:answering]:
            server.requests = requests
            threading.Thread(target=server.serve_forever, args=(0.02,)).start()
            running.callback(server.shutdown)
        nginx = running.enter_context(nginx_server([server.server_port for server in servers]))
        yield running.enter_context(visitor(nginx)), requests


@pytest.mark.parametrize("place", ["t", "c"])
def test_all_of_a_table_or_a_class_goes_to_one_server(place):
    with note_takers(3) as (http, _):
        servers = [
            {
                http.get(f"/{place}/{start}{number}{rest}").headers["served-by"]
                for start, rest in (("B", ""), ("B", "?a"), ("B", "/socket"), ("%42", "/rules.toml"))
            }
            for number in range(30)
        ]
        assert all(len(used) == 1 for used in servers)
        assert len(set.union(*servers)) > 1
        assert len({http.get("/").headers["served-by"] for _ in range(30)}) > 1


def test_forwarded_headers_are_replaced():
    with note_takers(1) as (http, requests):
        http.get("/", headers={"X-Forwarded-For": "127.0.0.9", "X-Forwarded-Proto": "http"})
        assert requests[0].headers.get_all("X-Forwarded-For") == ["127.0.0.1"]
        assert requests[0].headers.get_all("X-Forwarded-Proto") == ["https"]


def test_a_post_is_never_sent_twice():
    with note_takers(3) as (http, requests):
        assert new_table(http).status_code == 503
        assert len(requests) == 1


def test_even_slow_routes_get_past_a_frozen_server():
    with note_takers(1, frozen=1) as (http, _):
        assert {http.get("/games/slice/print.pdf").status_code for _ in range(30)} == {200}


def test_with_no_server_the_visitor_is_told_so():
    with note_takers(0, frozen=2) as (http, _):
        response = http.get("/")
        assert (response.status_code, response.headers["content-type"]) == (503, "text/plain")
        assert "try again" in response.text
