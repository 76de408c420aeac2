"""The pages that have a class open, and which pupils' devices have been heard from."""

from collections.abc import Callable
from typing import Literal

from pizzanight.classroom.roll import MOST_PUPILS, Roll
from pizzanight.language import ENGLISH, Language
from pizzanight.messages import msg
from pizzanight.table.commands import RefusedError
from pizzanight.table.notices import Notice
from pizzanight.table.presence import AWAY_AFTER, MOST_SCREENS_A_DEVICE, STAND_IN_AFTER
from pizzanight.table.screen import Farewell, Screen

MOST_STRANGERS = 2 * MOST_PUPILS
"""Pages of devices that the class does not know: pupils who have yet to join, and projectors."""

Role = Literal["pupil", "teacher", "screen"]


class ClassScreen(Screen):
    def __init__(
        self,
        role: Role,
        device: str,
        send: Callable[[Notice], None],
        close: Callable[[Farewell], None],
        language: Language = ENGLISH,
    ) -> None:
        super().__init__(device, send, close, language=language)
        self.role = role
        """Which page it is. That gives it no rights: those belong to its device."""
        self.last_view: Notice | None = None


class Attendance:
    def __init__(self, roll: Roll, now: float) -> None:
        self.screens: list[ClassScreen] = []
        self._roll = roll
        self._heard_at = {pupil.device: now for pupil in roll.joined}
        """After a restart, everyone has time to come back before they count as gone."""

    def admit(self, screen: ClassScreen, now: float) -> None:
        own = [other for other in self.screens if (other.device, other.role) == (screen.device, screen.role)]
        known = self._known()
        if len(own) >= MOST_SCREENS_A_DEVICE:
            self.screens.remove(own[0])
            own[0].close("replaced")
        elif (
            screen.device not in known and sum(s.device not in known for s in self.screens) >= MOST_STRANGERS
        ):
            raise RefusedError(msg("Too many pages have this class open. Close some, and try again."))
        self.screens.append(screen)
        self.hear(screen, now)

    def see_out(self, screen: ClassScreen) -> None:
        self.screens.remove(screen)
        if not self.belongs(screen.device):
            self._heard_at.pop(screen.device, None)

    def hear(self, screen: ClassScreen, now: float) -> None:
        if screen.role == "pupil":
            self._heard_at[screen.device] = now

    def answering(self, now: float) -> set[str | None]:
        return {device for device, heard in self._heard_at.items() if now - heard <= AWAY_AFTER}

    def connected(self) -> set[str | None]:
        return {screen.device for screen in self.screens if screen.role == "pupil"}

    def here(self, now: float) -> set[str | None]:
        """Those who are dealt in. A screen that has slept for a moment keeps its place."""
        return {device for device, heard in self._heard_at.items() if now - heard <= STAND_IN_AFTER}

    def belongs(self, device: str) -> bool:
        return device in self._known()

    def _known(self) -> set[str | None]:
        return {*self._roll.teachers, *(pupil.device for pupil in self._roll.pupils)}
