"""Queues the replay page's work, which is all done outside the server's process."""

from collections.abc import Callable
from typing import Literal

from starlette.requests import Request

from pizzanight.errors import PizzaNightError
from pizzanight.web.jobs.bench import Bench, BenchError

Part = Literal["steps", "moments", "review"]

WORKER = "pizzanight.web.jobs.replay_worker"
KILLED_AFTER_SECONDS = 55
MOST_WAITING = 40
ANSWERS_KEPT = 64
GZIP_MARK = b"\x1f\x8b"


class Projector:
    def __init__(self) -> None:
        # A review takes seconds, so it has a bench of its own and nobody's steps wait behind it.
        self._quick = Bench(WORKER, "replay", "Try again when the server is less busy.")
        self._slow = Bench(WORKER, "review", "The game may be too long for the coach.")
        self._waiting = {self._quick: 0, self._slow: 0}
        self._kept: dict[tuple[Part, str | None], bytes] = {}

    async def run(
        self, request: Request, part: Part, saved: bytes, match_id: str | None, ration: Callable[[], None]
    ) -> bytes:
        """Gzipped JSON. A whole table asks about its game at once, so a stored game's answers are kept."""
        key, bench = (part, match_id), self._slow if part == "review" else self._quick
        if key in self._kept:
            return self._kept[key]
        if self._waiting[bench] >= MOST_WAITING:
            raise BenchError("Many games are being replayed just now. Try again in half a minute.")

        async def in_turn() -> bytes:
            async with bench.turn:
                if key in self._kept:
                    return self._kept[key]
                ration()
                printed = await bench.run(saved, KILLED_AFTER_SECONDS, part)
                if not printed.startswith(GZIP_MARK):
                    raise PizzaNightError(printed.decode())
                if match_id:
                    self._kept[key] = printed
                    if len(self._kept) > ANSWERS_KEPT:
                        del self._kept[next(iter(self._kept))]
                return printed

        self._waiting[bench] += 1
        try:
            return await bench.while_wanted(request, in_turn())
        finally:
            self._waiting[bench] -= 1

    def clear(self) -> None:
        self._quick.clear()
        self._slow.clear()
