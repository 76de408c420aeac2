"""What lies between a browser and the server, on loopback: Wi-Fi that can drop, or a tunnel."""

import asyncio
import re
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

REQUEST_LINE = re.compile(rb"\A((?:GET|POST) \S+ HTTP/1\.1\r\n)")


class Relay:
    def __init__(self, server_port, tls):
        self.port = None
        self.sockets_hung = 0
        self._server_port, self._tls = server_port, tls
        self._silent = False
        self._era = 0

    def go_silent(self):
        """Nothing is closed. Connections made before `come_back` just never carry another byte."""
        self._silent = True
        self._era += 1

    def come_back(self):
        self._silent = False

    async def serve(self, browser_says, browser_hears):
        era = None if self._silent else self._era
        server_says, server_hears = await asyncio.open_connection("127.0.0.1", self._server_port)
        try:
            with suppress(asyncio.CancelledError):
                await asyncio.gather(
                    self._carry(browser_says, server_hears, era), self._carry(server_says, browser_hears, era)
                )
        finally:
            for end in (server_hears, browser_hears):
                end.transport.abort()

    async def _carry(self, source, sink, era):
        with suppress(OSError):
            while chunk := await source.read(65536):
                if era == self._era:
                    sink.write(self._forwarded(chunk))
                elif b"Upgrade: websocket" in chunk:
                    self.sockets_hung += 1
        if era == self._era:
            sink.close()

    def _forwarded(self, chunk):
        """Like cloudflared, a tunnel ends TLS, passes on the public Host, and says what it did."""
        said = rb"\1X-Forwarded-Proto: https\r\nX-Forwarded-For: 203.0.113.9\r\n"
        return REQUEST_LINE.sub(said, chunk) if self._tls else chunk


@contextmanager
def relay_to(url, tls=None):
    relay, ready = Relay(urlsplit(url).port, tls), threading.Event()
    done = threading.Event()

    async def run():
        server = await asyncio.start_server(relay.serve, "127.0.0.1", 0, ssl=tls)
        relay.port = server.sockets[0].getsockname()[1]
        ready.set()
        await asyncio.to_thread(done.wait)
        server.close()

    thread = threading.Thread(target=asyncio.run, args=(run(),), daemon=True)
    thread.start()
    assert ready.wait(10)
    try:
        yield relay
    finally:
        done.set()
        thread.join(10)
