"""Players who keep both games going, whatever is done to the server behind a port."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from time import monotonic

from crash_audit import Testimony, faults, plain
from harness import Client, Message, loopback_http, new_table, new_token, seat_and_start
from websockets.exceptions import ConnectionClosed, WebSocketException

SHORT_SLICE = {"pizzas": 1, "slots": 4, "flip_seconds": 1, "copies": 2, "combos": 40, "sauces": 0}
SHORT_GAMES: list[tuple[str, int, Message]] = [
    ("all-or-nothing", 4, {"rounds": 1, "points": None}),
    ("slice", 2, SHORT_SLICE | {"toppings": ["olive", "basil"]}),
    ("all-or-nothing", 2, {"rounds": 2, "points": None}),
    ("slice", 2, SHORT_SLICE | {"toppings": ["olive", "basil"], "fresh_start": True}),
]
"""Game, players and rules; tables take them in turn."""

# As in static/table/connection.js.
BACKOFF = (0.1, 0.3, 0.6, 1.2, 2.0)
SILENCE = 4.5
FINAL = 4000

SECONDS_TO_FINISH = 120


@dataclass
class Evening:
    """All that happened."""

    games: dict[tuple[str, int], Testimony] = field(default_factory=dict)
    """By table and match."""
    resume_seconds: list[float] = field(default_factory=list)
    """From a player's losing the socket to having the position again."""
    unanswered: int = 0
    """Moves that had no answer when their socket was lost."""
    resent: int = 0
    """Those of them that had not been stored."""
    closing: bool = False

    def faults(self) -> list[str]:
        return [
            f"{seen.game} at {table}, game {match}: {fault}"
            for (table, match), seen in self.games.items()
            for fault in (faults(seen, seen.record) if seen.record else ["it left no finished record"])
        ]


class Player:
    """Reconnects and resends as the page does. Seat 0 hosts, and calls for rematches until closing time."""

    def __init__(self, evening: Evening, port: int, code: str, game: str, seat: int, token: str, rng: Random):
        self._evening, self._port, self._code, self._game = evening, port, code, game
        self._seat, self._token, self._rng = seat, token, rng
        self._match = 0
        self._unanswered: Message | None = None
        self._thinking: asyncio.Task[None] | None = None
        self._lost_at: float | None = None
        self._failures = 0
        self.done = asyncio.Event()

    async def play(self, client: Client | None) -> None:
        while True:
            try:
                self._client = client = client or await Client.open(self._port, self._code, self._token)
                while True:
                    async with asyncio.timeout(SILENCE):
                        notice = await client.receive()
                    await self._hear(notice)
            except (OSError, WebSocketException) as error:
                if isinstance(error, ConnectionClosed) and error.rcvd and error.rcvd.code == FINAL:
                    raise RuntimeError(f"turned away from {self._code}: {error.rcvd.reason}") from None
            finally:
                self._stop_thinking()
                if client:
                    client.socket.transport.abort()
            client = None
            if self._lost_at is None:
                self._lost_at = monotonic()
                self._evening.unanswered += self._unanswered is not None
            await asyncio.sleep(BACKOFF[min(self._failures, len(BACKOFF) - 1)])
            self._failures += 1

    @property
    def _testimony(self) -> Testimony:
        return self._evening.games.setdefault((self._code, self._match), Testimony(self._code, self._game))

    async def _hear(self, notice: Message) -> None:
        match notice["type"]:
            case "ping":
                self._failures = 0
                await self._client.send("pong", ping=notice["ping"])
            case "position":
                await self._see(notice)
            case "show" if self._seat in notice["seats"]:
                self._think(self._slap(notice["card"]))
            case "refused":
                self._unanswered = None
            case "result":
                self._testimony.record_id = notice["record"]
                if self._evening.closing:
                    self.done.set()
                elif self._seat == 0:
                    await self._client.send("start")

    async def _see(self, position: Message) -> None:
        self._match = position["match"]
        self._testimony.see(position)
        self._stop_thinking()
        returning = self._lost_at is not None
        if self._lost_at is not None:
            self._evening.resume_seconds.append(monotonic() - self._lost_at)
            self._lost_at = None
        here = {"match": position["match"], "number": position["number"]}
        if self._unanswered and here.items() <= self._unanswered.items():
            if returning:
                self._evening.resent += 1
                await self._client.send("move", **self._unanswered)
            return
        self._unanswered = None
        if legal := position["sights"][0]["legal"]:
            self._think(self._move(here | {"move": self._rng.choice(legal)}))

    def _think(self, act: Coroutine[None, None, None]) -> None:
        self._stop_thinking()
        self._thinking = asyncio.create_task(act)

    def _stop_thinking(self) -> None:
        if self._thinking:
            self._thinking.cancel()

    async def _move(self, move: Message) -> None:
        await asyncio.sleep(self._rng.uniform(0, 0.03))
        self._unanswered = move
        self._testimony.sent.add((move["number"], plain(move["move"])))
        with suppress(ConnectionClosed):
            await self._client.send("move", **move)

    async def _slap(self, card: int) -> None:
        reaction = self._rng.uniform(0.17, 0.3)
        await asyncio.sleep(reaction)
        with suppress(ConnectionClosed):
            await self._client.send("press", seat=self._seat, card=card, ms=1000 * reaction)


async def play_through(
    port: int, disturb: Callable[[], Awaitable[None]], times: int, seed: int, tables: int, longest_calm: float
) -> Evening:
    """Awaits `disturb` at random moments, `times` in all; then ends every game and fetches its record."""
    evening, rng, hosts, playing = Evening(), Random(seed), [], []
    async with loopback_http(port) as http, asyncio.TaskGroup() as tasks:
        for table in range(tables):
            game, seats, rules = SHORT_GAMES[table % len(SHORT_GAMES)]
            tokens = [new_token() for _ in range(seats)]
            async with asyncio.timeout(60):
                code = await new_table(http, game, tokens[0])
                clients = [await Client.open(port, code, token) for token in tokens]
                await seat_and_start(clients, rules)
            evening.games[code, 1] = Testimony(code, game)
            players = [Player(evening, port, code, game, *s, Random(rng.random())) for s in enumerate(tokens)]
            playing += [tasks.create_task(p.play(c)) for p, c in zip(players, clients, strict=True)]
            hosts.append(players[0])
        for _ in range(times):
            await asyncio.sleep(rng.uniform(0.1, longest_calm))
            await disturb()
        evening.closing = True
        with suppress(TimeoutError):  # A game that is stuck has no record, which is a fault.
            async with asyncio.timeout(SECONDS_TO_FINISH):
                for host in hosts:
                    await host.done.wait()
        for task in playing:
            task.cancel()
    async with loopback_http(port) as http:
        for seen in evening.games.values():
            if seen.record_id and (response := await http.get(f"/records/{seen.record_id}.jsonl")).is_success:
                seen.record = response.text.splitlines()
    return evening
