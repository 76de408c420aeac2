"""A real server on loopback, in a thread, with a seeded deck and a clock that may run fast."""

import asyncio
import socket
import threading
import time
from contextlib import ExitStack, contextmanager
from random import Random

from pizzanight.store.sqlite import SqliteStore
from pizzanight.web.app import create_app
from pizzanight.web.server import make_server
from pizzanight.web.sharing.tunnel import Tunnel
from pizzanight.web.site import Addresses


def wait_until(condition, seconds=20, pause=0.01):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(pause)
    return result


def wait_calmly(condition, seconds=20):
    """For what a page goes on showing. A look into a browser costs as much CPU as the usual pause lasts."""
    return wait_until(condition, seconds, pause=0.06)


class HurriedClock:
    """The table's time, `speed` times as fast. Its patience with absent players shrinks with it."""

    def __init__(self, speed):
        self.speed = speed

    def time(self):
        return time.monotonic() * self.speed

    def call_later(self, delay, callback):
        return asyncio.get_running_loop().call_later(delay / self.speed, callback)


@contextmanager
def live_server(
    folder, *, speed=1, seed=1, port=0, addresses=None, limits=None, proxies=(), cloudflared=None
):
    """Yields the server's URL. It can share if it is given a `cloudflared` stand-in."""
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as held:
        listeners, tunnel = [held.enter_context(socket.create_server(("127.0.0.1", port)))], None
        if cloudflared:
            listeners.append(held.enter_context(socket.create_server(("127.0.0.1", 0))))
            tunnel = Tunnel(listeners[1].getsockname(), program=str(cloudflared.program))
        clock, rng = HurriedClock(speed), Random(seed)
        app = create_app(SqliteStore(folder), addresses or Addresses(), clock, rng, limits, tunnel=tunnel)
        server = make_server(app, proxies)
        url = f"http://127.0.0.1:{listeners[0].getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=(listeners,), daemon=True)
        thread.start()
        try:
            wait_until(lambda: server.started)
            yield url
        finally:
            server.should_exit = True
            thread.join(10)
