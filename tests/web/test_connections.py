"""What a visitor can hold of the server by sending too little, or by leaving."""

import asyncio
import select
import socket
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

import httpx
import pytest

from pizzanight.web import connections
from pizzanight.web.accepting import accept_next
from pizzanight.web.limits import Limits
from tests.support.live import live_server, wait_until
from tests.support.process import server_process
from tests.support.sockets import Player, new_table, new_token

FORM, MULTIPART = "application/x-www-form-urlencoded", "multipart/form-data; boundary=x"


def upload(path="/replay/steps", size=1_000_000, kind=FORM, more=""):
    headers = f"Host: x\r\n{more}Content-Type: {kind}\r\nContent-Length: {size}"
    return f"POST {path} HTTP/1.1\r\n{headers}\r\n\r\n".encode()


def visit(url, said=b""):
    visitor = socket.create_connection(("127.0.0.1", urlsplit(url).port), timeout=20)
    visitor.sendall(said)
    return visitor


def until_closed(visitor):
    heard = b""
    with suppress(ConnectionResetError), visitor:
        while more := visitor.recv(65536):
            heard += more
    return heard


def has_news(visitor):
    return bool(select.select([visitor], [], [], 0)[0])


@pytest.fixture
def impatient(monkeypatch):
    for deadline in ("HEADERS_SECONDS", "BODY_SECONDS", "READING_SECONDS"):
        monkeypatch.setattr(connections, deadline, 1)


def test_every_way_of_not_finishing_a_request_has_a_deadline_but_a_socket_has_none(url, impatient):
    token = new_token()
    with Player(url, new_table(url, "slice", token), token) as ada:
        unfinished = {
            "silence": visit(url),
            "half the headers": visit(url, b"GET / HTTP/1.1\r\nHost:"),
            "half a second request": visit(url, b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\nGET /"),
            "half a body": visit(url, upload() + b"x" * 1000),
            "a body that nobody wants": visit(url, upload("/nowhere") + b"x"),
        }
        statuses = {how: until_closed(visitor)[9:12] for how, visitor in unfinished.items()}
        assert list(statuses.values()) == [b"", b"", b"200", b"408", b"404"]
        ada.send("add-bot")
        ada.expect("table", lambda room: len(room["seats"]) == 2)


def test_a_trickle_does_not_put_the_deadline_off(url, impatient):
    with visit(url, b"GET / HTTP/1.1\r\nHost: x") as visitor:

        def dropped():
            with suppress(OSError):
                visitor.sendall(b"x")
            return has_news(visitor)

        wait_until(dropped)
        assert until_closed(visitor) == b""


def test_a_visitor_who_asks_and_never_reads_is_dropped(url, impatient):
    visitor = socket.socket()
    visitor.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    visitor.connect(("127.0.0.1", urlsplit(url).port))
    with visitor:
        visitor.sendall(b"GET /fredoka-one.ttf HTTP/1.1\r\nHost: x\r\n\r\n" * 400)

        def dropped():
            try:
                visitor.send(b"\r\n")
            except OSError:
                return True

        assert wait_until(dropped)


@pytest.mark.parametrize(("proxies", "dropped"), [((), 5), (["127.0.0.1"], 0)])
def test_an_address_may_leave_only_so_many_hanging_and_still_gets_in(tmp_path, proxies, dropped):
    with (
        live_server(tmp_path, limits=Limits(connections_per_address=10), proxies=proxies) as url,
        ExitStack() as held,
    ):
        silent = [held.enter_context(visit(url)) for _ in range(14)]
        assert httpx.get(url).status_code == 200
        assert [has_news(visitor) for visitor in silent] == [True] * dropped + [False] * (14 - dropped)


def test_uploads_hold_only_so_much_for_an_address_and_in_all(tmp_path):
    limits = Limits(upload_mib_per_address=2, upload_mib=3)
    with live_server(tmp_path, limits=limits, proxies=["127.0.0.1"]) as url, ExitStack() as held:

        def begin(address):
            """The server asks for the body only if it has room for it."""
            more = f"X-Forwarded-For: 203.0.113.{address}\r\nExpect: 100-continue\r\n"
            return held.enter_context(visit(url, upload(more=more))).recv(4096)[9:12]

        assert [begin(address) for address in (1, 1, 1, 2, 3)] == [b"100", b"100", b"429", b"100", b"429"]
        held.close()
        wait_until(lambda: begin(1) == b"100")


def test_an_upload_in_chunks_is_stopped_at_the_limit_with_a_sentence(url):
    answer = httpx.post(f"{url}/replay/steps", content=(b"x" * 100_000 for _ in range(12)))
    assert (answer.status_code, "the limit is 1 MB" in answer.text) == (413, True)


def test_visitors_who_leave_at_any_point_write_nothing_to_the_log(tmp_path):
    with server_process(tmp_path) as server:
        before, code = server.output, new_table(server.url, "slice", new_token())
        paths = [
            "/tables",
            "/lab",
            "/replay/steps",
            "/games/slice/print.pdf",
            "/games/slice/design.md",
            f"/t/{code}/seat-link",
        ]
        for path in paths:
            for kind in (FORM, MULTIPART):
                with visit(server.url, upload(path, 5000, kind, "Expect: 100-continue\r\n")) as visitor:
                    assert visitor.recv(100)[9:12] == b"100"
                    visitor.sendall(b"--x\r\n")
        handshake = (
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: "
            + "A" * 22
        )
        for _ in range(20):
            visit(
                server.url,
                f"GET /t/{code}/socket?screen HTTP/1.1\r\nHost: x\r\n{handshake}==\r\n\r\n".encode(),
            ).close()
        server.stop()
        assert server.output == before


def test_a_connection_that_is_dropped_during_accept_does_not_end_the_listening():
    outcomes = [OSError(22, "The specified network name is no longer available"), "the next visitor"]

    async def accept(listener):
        if isinstance(outcome := outcomes.pop(0), OSError):
            raise outcome
        return outcome

    with socket.socket() as listener:
        assert asyncio.run(accept_next(accept, listener)) == "the next visitor"
    outcomes.append(OSError(9, "Closed"))
    with pytest.raises(OSError, match="Closed"):
        asyncio.run(accept_next(accept, listener))
