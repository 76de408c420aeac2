"""The load generator, which is the same for both servers: tables of four players, and a stopwatch."""

import asyncio
import gc
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from itertools import cycle
from random import Random
from time import perf_counter, process_time

import psutil
from harness import Message, loopback_http, percentile
from load_servers import SEATS, Seat, Server, Update

Figures = dict[str, float]

LAST_CARDS = 16
"""Players keep a round going until the deck is this low, as our server pauses between rounds."""
OPENING_AT_ONCE = 4
TURN_SECONDS = 0.5
WALK = 1.0
"""Seconds between moves while tables wait for each other, so that early ones don't slow the seating."""


def choose(update: Update) -> Message:
    view = update.view
    aim = view.target if view.deck <= LAST_CARDS else view.target // 3

    def miss(move: Message) -> int:
        sign = {"add": 1, "remove": -1}.get(move["type"])
        return abs(view.count + (sign * int(move["card"][-1]) if sign else 0) - aim)

    return min(update.legal, key=miss)


def resident_mb(server: Server) -> float:
    return float(psutil.Process(server.pid).memory_info().rss) / 1e6


class Table:
    """A move counts once all four seats have been told of it."""

    def __init__(self, crowd: "Crowd", seats: Sequence[Seat], phase: float) -> None:
        self.crowd = crowd
        self.seats = seats
        self.over = asyncio.Event()
        self._phase = phase
        self._asked = -1
        self._sent_at: dict[int, float] = {}
        self._told: dict[int, int] = {}

    async def listen(self, seat: Seat) -> None:
        while update := await seat.hear():
            self._count(update)
            if update.legal and update.number > self._asked:
                self._asked = update.number
                if self.crowd.interval:
                    self.crowd.tasks.create_task(self._move_on_the_beat(seat, update))
                else:
                    await self._move(seat, update)
        self.over.set()

    def _count(self, update: Update) -> None:
        if update.number in self._sent_at:
            self.crowd.update_bytes += update.size
            told = self._told[update.number] = self._told.get(update.number, 0) + 1
            if told == SEATS:
                del self._told[update.number]
                self.crowd.waits.append(perf_counter() - self._sent_at.pop(update.number))

    async def _move_on_the_beat(self, seat: Seat, update: Update) -> None:
        interval = self.crowd.interval
        if interval:
            # Timers may fire a moment early, which must not give two moves on one beat.
            early = interval / 10
            await asyncio.sleep(early + (self._phase * interval - perf_counter() - early) % interval)
        await self._move(seat, update)

    async def _move(self, seat: Seat, update: Update) -> None:
        await self.crowd.has_the_floor.wait()
        if self.crowd.playing:
            self._sent_at[update.number + 1] = perf_counter()
            await seat.move(update.number, choose(update))


class Crowd:
    def __init__(self, server: Server, tasks: asyncio.TaskGroup, interval: float) -> None:
        self.server = server
        self.tasks = tasks
        self.interval = interval
        """Seconds between a table's moves; 0 is flat out."""
        self.playing = True
        self.has_the_floor = asyncio.Event()
        self.has_the_floor.set()
        self.tables: list[Table] = []
        self.waits: list[float] = []
        self.update_bytes = 0

    async def measure(self, seconds: float) -> Figures:
        process = psutil.Process(self.server.pid)
        self.waits, self.update_bytes = [], 0
        began, cpu_before, own_before = perf_counter(), sum(process.cpu_times()[:2]), process_time()
        gc.disable()  # A pause in this process would pass for the server's.
        await asyncio.sleep(seconds)
        gc.enable()
        elapsed, cpu = perf_counter() - began, sum(process.cpu_times()[:2]) - cpu_before
        moves = len(self.waits)
        if not (moves and cpu):
            raise RuntimeError("too little was played to measure: use more tables or more seconds")
        return {
            "tables": len(self.tables),
            "moves": moves,
            "moves_per_second": moves / elapsed,
            "moves_per_cpu_second": moves / cpu,
            "cpu_ms_per_move": 1000 * cpu / moves,
            "server_cpu_share": cpu / elapsed,
            "generator_cpu_share": (process_time() - own_before) / elapsed,
            "median_ms": 1000 * percentile(self.waits, 0.5),
            "p99_ms": 1000 * percentile(self.waits, 0.99),
            "bytes_per_update": self.update_bytes / (moves * SEATS),
            "memory_mb": resident_mb(self.server),
        }


async def take_turns(crowds: Sequence[Crowd]) -> None:
    """Until cancelled. A shared machine's speed drifts by the second, and so each gets the same of it."""
    try:
        for playing in cycle(crowds):
            for crowd in crowds:
                crowd.has_the_floor.clear()
            playing.has_the_floor.set()
            await asyncio.sleep(TURN_SECONDS)
    finally:
        for crowd in crowds:
            crowd.has_the_floor.set()


@asynccontextmanager
async def crowd_at(server: Server, tables: int, rules: Message, interval: float) -> AsyncIterator[Crowd]:
    """Yields once every table is in play. A refusal or a lost socket ends the run."""
    rng, listeners, door = Random(0), [], asyncio.Semaphore(OPENING_AT_ONCE)
    async with asyncio.TaskGroup() as tasks, loopback_http(server.port) as http:
        crowd = Crowd(server, tasks, interval or WALK)

        async def open_table() -> None:
            async with door, asyncio.timeout(60):
                table = Table(crowd, await server.open_table(http, rules), rng.random())
            crowd.tables.append(table)
            listeners.extend(tasks.create_task(table.listen(seat)) for seat in table.seats)

        await asyncio.gather(*(tasks.create_task(open_table()) for _ in range(tables)))
        crowd.interval = interval
        yield crowd
        crowd.playing = False
        for listener in listeners:
            listener.cancel()
    await asyncio.gather(*(seat.socket.close() for table in crowd.tables for seat in table.seats))
