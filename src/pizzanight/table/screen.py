"""One open page, and how far away it is."""

from collections import deque
from collections.abc import Callable
from statistics import median
from typing import Literal

from pizzanight.language import ENGLISH, Language
from pizzanight.table.notices import Notice, Ping

ROUND_TRIPS_KEPT = 60
ALLOWANCE_MARGIN = 0.05
LARGEST_ALLOWANCE = 0.5
LATEST_ANSWER = 2.0
"""A later answer says that the page was asleep, not that the network is slow."""
DEAD_AFTER = 1.2
"""Seconds without an answer, at the rate of pings that a real-time game keeps up."""

Farewell = Literal["retry", "replaced", "deleted"]


class Screen:
    def __init__(
        self,
        device: str,
        send: Callable[[Notice], None],
        close: Callable[[Farewell], None],
        big: bool = False,
        language: Language = ENGLISH,
    ) -> None:
        self.device = device
        self.big = big
        """A TV or projector, at which nobody will sit down."""
        self.language = language
        self.send = send
        self.close = close
        self._pings = 0
        self._unanswered: dict[int, float] = {}
        self._round_trips: deque[float] = deque(maxlen=ROUND_TRIPS_KEPT)
        self._answered_at = float("-inf")

    def ping(self, now: float) -> None:
        self._unanswered = {n: sent for n, sent in self._unanswered.items() if now - sent < LATEST_ANSWER}
        self._pings += 1
        self._unanswered[self._pings] = now
        self.send(Ping(self._pings))

    def pong(self, ping: int, now: float) -> None:
        sent = self._unanswered.pop(ping, None)
        if sent is not None and now - sent < LATEST_ANSWER:
            self._round_trips.append(now - sent)
            self._answered_at = now

    def answering(self, now: float) -> bool:
        return now - self._answered_at < DEAD_AFTER

    def round_trip(self) -> float:
        return min(median(self._round_trips or [0]), LARGEST_ALLOWANCE)

    def allowance(self) -> float:
        """How much of a slap's journey may be put down to this connection."""
        return min(max(self._round_trips, default=0) + ALLOWANCE_MARGIN, LARGEST_ALLOWANCE)
