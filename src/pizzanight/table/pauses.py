"""Every reason for a game in play to stand still."""

from pizzanight.table.notices import PauseReason
from pizzanight.table.presence import Presence
from pizzanight.table.screen import Screen
from pizzanight.table.setup import Setup


class Pauses:
    def __init__(self, setup: Setup, presence: Presence) -> None:
        self.reason: PauseReason | None = None
        self.awaited: set[str] = set()
        """The devices that the pause is for."""
        self._setup = setup
        self._presence = presence
        self._learning: set[Screen] = set()

    def learn(self, screen: Screen, learning: bool) -> None:
        if learning:
            self._learning.add(screen)
        else:
            self._learning.discard(screen)

    def lift(self, by_host: bool) -> None:
        """Ends the pause that is showing. A learner or an absentee behind it is still waited for."""
        self._setup.idle = False
        if by_host:
            self._setup.paused = False
            if self.reason == "learning":
                self._learning.clear()

    def clear(self) -> None:
        self._setup.idle = self._setup.paused = False
        self._learning.clear()

    def review(self, playing: bool, now: float) -> bool:
        """Bring `reason` and `awaited` up to date, and say whether they changed."""
        before = self.reason, self.awaited
        self.reason, self.awaited = self._find_reason(now) if playing else (None, set())
        return before != (self.reason, self.awaited)

    def _find_reason(self, now: float) -> tuple[PauseReason | None, set[str]]:
        setup, people = self._setup, set(self._setup.people())
        here = {device for device in people if self._presence.here(device, now)}
        if setup.paused:
            return "host", set()
        if setup.idle:
            return "idle", set()
        if learners := here & {screen.device for screen in self._learning}:
            return "learning", learners
        if not people:
            attended = bool(self._presence.with_a_page_open())
        elif setup.waits and not setup.game.real_time:
            attended = True  # It stops by itself at a person's turn, and the bots' turns lead there.
        elif setup.waits and here != people:
            return "waiting", people - here
        else:
            attended = bool(here)
        return None if attended else "idle", set()
