"""Who is here. A device counts as present while any of its pages is heard from."""

from pizzanight.table.commands import RefusedError
from pizzanight.table.screen import Screen
from pizzanight.table.setup import Setup

AWAY_AFTER = 7.0
STAND_IN_AFTER = 20.0
NEW_HOST_AFTER = 30.0
MOST_WATCHERS = 100
MOST_SCREENS_A_DEVICE = 4


class Presence:
    def __init__(self, setup: Setup, now: float) -> None:
        self.screens: list[Screen] = []
        self.away: set[str] = set()
        self.stood_in: set[str] = set()
        self._setup = setup
        self._opened_at = now
        self._heard_at: dict[str, float] = {}

    def admit(self, screen: Screen) -> None:
        """A returning phone gets in at once, even while its old socket looks open."""
        own = [other for other in self.screens if other.device == screen.device]
        if len(own) >= MOST_SCREENS_A_DEVICE:
            self.screens.remove(own[0])
            own[0].close("replaced")
        elif not own and not self.belongs(screen.device) and self.watchers() >= MOST_WATCHERS:
            raise RefusedError(f"This table has {MOST_WATCHERS} watchers already.")
        self.screens.append(screen)

    def see_out(self, screen: Screen) -> None:
        self.screens.remove(screen)
        if not self.belongs(screen.device) and all(s.device != screen.device for s in self.screens):
            self._heard_at.pop(screen.device, None)

    def hear(self, device: str, now: float) -> None:
        self._heard_at[device] = now

    def silence(self, device: str, now: float) -> float:
        return now - self._heard_at.get(device, self._opened_at)

    def here(self, device: str, now: float) -> bool:
        return device in self._heard_at and self.silence(device, now) <= AWAY_AFTER

    def watchers(self) -> int:
        return len({screen.device for screen in self.screens} - set(self._setup.people()))

    def review(self, now: float) -> bool:
        """Bring `away` and `stood_in` up to date, and say whether they changed."""
        before = self.away, self.stood_in
        owners = {seat.owner for seat in self._setup.seats + self._setup.waiting if seat.owner}
        self.away = {device for device in owners if self.silence(device, now) > AWAY_AFTER}
        self.stood_in = {device for device in self.away if self.silence(device, now) > STAND_IN_AFTER}
        return before != (self.away, self.stood_in)

    def rightful_host(self, now: float) -> str | None:
        setup = self._setup
        if setup.founder and self.here(setup.founder, now):
            return setup.founder
        if setup.host and self.silence(setup.host, now) <= NEW_HOST_AFTER:
            return setup.host
        heirs = [seat.owner for seat in setup.seats + setup.waiting if seat.owner]
        return next((device for device in heirs if self.here(device, now)), setup.host)

    def belongs(self, device: str) -> bool:
        setup = self._setup
        return device in (setup.host, setup.founder, *(seat.owner for seat in setup.seats + setup.waiting))
