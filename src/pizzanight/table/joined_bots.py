"""When a bot that plays from its author's computer loses its seat. See docs/bots.md."""

from typing import Literal

from pizzanight.table.notices import Notice
from pizzanight.table.presence import Presence
from pizzanight.table.seat import Seat
from pizzanight.table.setup import Setup
from pizzanight.table.storage import Ledger
from pizzanight.table.telling import tell

SEAT_KEPT_FOR = 120.0
"""Seconds of silence. A built-in bot stands in long before."""
LEFT_ALONE_FOR = 900.0
"""Seconds with no page open. Or a forgotten terminal would keep its table in memory for good."""

Dismissal = Literal["removed", "silent", "alone"]


class Dismissed(Notice, frozen=True):
    """Tells a joined bot why it has lost its seat. No page is ever sent one."""

    why: Dismissal


class JoinedBots:
    def __init__(self, setup: Setup, presence: Presence, ledger: Ledger) -> None:
        self._setup = setup
        self._presence = presence
        self._ledger = ledger

    def dismiss(self, seat: Seat, why: Dismissal) -> None:
        screens = [screen for screen in self._presence.screens if screen.device == seat.joined_by]
        tell(self._ledger, screens, Dismissed(why))
        self._setup.unseat(seat)

    def review(self, now: float) -> bool:
        """Dismiss those that have fallen silent, or have been left alone. True if any were."""
        before = self._setup.joined_bots()
        for seat in reversed(self._setup.everyone):
            if seat.joined_by and self._presence.silence(seat.joined_by, now) > SEAT_KEPT_FOR:
                self.dismiss(seat, "silent")
            elif seat.joined_by and now - self._presence.attended_at > LEFT_ALONE_FOR:
                self.dismiss(seat, "alone")
        return before != self._setup.joined_bots()
