"""A TCP proxy on loopback that plays the part of one phone's bad Wi-Fi."""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Self, cast


@dataclass(frozen=True)
class Weather:
    """Times are in seconds. Jitter and spikes apply to each packet, each way."""

    round_trip: float
    jitter: float = 0.010
    spike_share: float = 0.0
    spike: tuple[float, float] = (0.100, 0.300)

    def delay(self, rng: Random) -> float:
        spike = rng.uniform(*self.spike) if rng.random() < self.spike_share else 0
        return max(0, self.round_trip / 2 + rng.uniform(-self.jitter, self.jitter)) + spike


class _OneWay(asyncio.Protocol):
    """Reads one socket and writes to its peer, late but in order, as TCP would."""

    def __init__(self, link: "SlowLink", watch: Callable[[bytes], None] | None = None) -> None:
        self.link = link
        self.watch = watch
        self.peer: asyncio.Transport | None = None
        self.held: deque[tuple[float, bytes]] = deque()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        loop, delay = asyncio.get_running_loop(), self.link.weather.delay(self.link.rng)
        self.held.append((loop.time() + delay, data))
        if len(self.held) == 1:
            loop.call_later(delay, self._release)

    def connection_lost(self, exc: Exception | None) -> None:
        self.data_received(b"")

    def _release(self) -> None:
        loop = asyncio.get_running_loop()
        if self.peer is None:
            loop.call_later(0.001, self._release)
            return
        _, data = self.held.popleft()
        if not data:
            self.peer.close()
        elif not self.peer.is_closing():
            self.peer.write(data)
            if self.watch:
                self.watch(data)
        if self.held:
            loop.call_at(self.held[0][0], self._release)


class SlowLink:
    def __init__(self, server_port: int, weather: Weather, rng: Random) -> None:
        self.weather = weather
        self.rng = rng
        self.on_arrival: Callable[[bytes], None] | None = None
        """Called with what the page sent, as it reaches the server."""
        self._server_port = server_port
        self._joins: list[asyncio.Task[None]] = []

    async def __aenter__(self) -> Self:
        self._listener = await asyncio.get_running_loop().create_server(self._accept, "127.0.0.1", 0)
        self.port: int = self._listener.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *error: object) -> None:
        self._listener.close()

    def _accept(self) -> _OneWay:
        up = _OneWay(self, self.on_arrival)
        self._joins.append(asyncio.ensure_future(self._join(up)))
        return up

    async def _join(self, up: _OneWay) -> None:
        loop = asyncio.get_running_loop()
        to_server, down = await loop.create_connection(lambda: _OneWay(self), "127.0.0.1", self._server_port)
        up.peer, down.peer = to_server, up.transport
