"""Who is here. A device counts as present while any of its pages is heard from."""

from pizzanight.messages import plural
from pizzanight.table.commands import RefusedError
from pizzanight.table.screen import Screen
from pizzanight.table.setup import Setup

AWAY_AFTER = 7.0
STAND_IN_AFTER = 20.0
RELOADING_FOR = 2.0
NEW_HOST_AFTER = 30.0
ARRIVING_FOR = 120.0
"""A guest who has not sat down by then has come to watch."""
MOST_WATCHERS = 100
MOST_SCREENS_A_DEVICE = 4


class Presence:
    def __init__(self, setup: Setup, now: float) -> None:
        self.screens: list[Screen] = []
        self.away: set[str] = set()
        self.stood_in: set[str] = set()
        self.arriving: set[str] = set()
        self.watchers = 0
        self.attended_at = now
        """When a page was last open here. A joined bot is no page."""
        self._setup = setup
        self._opened_at = now
        self._heard_at: dict[str, float] = {}
        self._arrived_at: dict[str, float] = {}
        self._left_at: dict[str, float] = {}

    def admit(self, screen: Screen, now: float) -> None:
        """A returning phone gets in at once, even while its old socket looks open."""
        own = [other for other in self.screens if other.device == screen.device]
        if len(own) >= MOST_SCREENS_A_DEVICE:
            self.screens.remove(own[0])
            own[0].close("replaced")
        elif not own and not self.belongs(screen.device) and self.watchers >= MOST_WATCHERS:
            raise RefusedError(
                plural(
                    "This table has {n} watcher already.",
                    "This table has {n} watchers already.",
                    MOST_WATCHERS,
                )
            )
        self.screens.append(screen)
        self.hear(screen.device, now)
        self._left_at.pop(screen.device, None)
        if not (own or screen.big):
            self._arrived_at[screen.device] = now

    def see_out(self, screen: Screen, now: float) -> None:
        self.screens.remove(screen)
        if all(other.device != screen.device for other in self.screens):
            self._arrived_at.pop(screen.device, None)
            if self.belongs(screen.device):
                self._left_at[screen.device] = now
            else:
                self._heard_at.pop(screen.device, None)

    def hear(self, device: str, now: float) -> None:
        self._heard_at[device] = now

    def silence(self, device: str, now: float) -> float:
        return now - self._heard_at.get(device, self._opened_at)

    def here(self, device: str, now: float) -> bool:
        return device in self._heard_at and self.silence(device, now) <= AWAY_AFTER

    def with_a_page_open(self) -> set[str]:
        return {screen.device for screen in self.screens} - self._setup.joined_bots()

    def gone(self, now: float) -> set[str]:
        """Those who should make way for a guest in the queue. A table that waits keeps their seats."""
        closed = {device for device, left in self._left_at.items() if now - left > RELOADING_FOR}
        return set() if self._setup.waits else self.away | closed

    def review(self, now: float) -> bool:
        """Bring the public fields up to date, and say whether they changed."""
        before, bots = (self.away, self.stood_in, self.arriving, self.watchers), self._setup.joined_bots()
        members = self._setup.members() | bots
        self.away = {device for device in members if self.silence(device, now) > AWAY_AFTER}
        long_away = {device for device in self.away if self.silence(device, now) > STAND_IN_AFTER}
        self.stood_in = long_away & bots if self._setup.waits else long_away
        self._arrived_at = {
            device: arrived
            for device, arrived in self._arrived_at.items()
            if device not in members and now - arrived < ARRIVING_FOR
        }
        self.arriving = {device for device in self._arrived_at if self.here(device, now)}
        pages = self.with_a_page_open()
        self.watchers = len(pages.difference(self._setup.people()))
        self.attended_at = now if pages else self.attended_at
        return before != (self.away, self.stood_in, self.arriving, self.watchers)

    def rightful_host(self, playing: bool, now: float) -> str | None:
        setup = self._setup
        if setup.in_class:
            return None
        if setup.founder and self.here(setup.founder, now):
            return setup.founder
        # In a slow game the host is mostly away, and stays the host.
        if setup.host and ((playing and setup.waits) or self.silence(setup.host, now) <= NEW_HOST_AFTER):
            return setup.host
        # A game that its players will come back to must not fall to whoever joins its queue.
        heirs = setup.seats if playing and setup.people() else setup.everyone
        return next((seat.owner for seat in heirs if seat.owner and self.here(seat.owner, now)), setup.host)

    def belongs(self, device: str) -> bool:
        return device in self._setup.members() or device in self._setup.joined_bots()
