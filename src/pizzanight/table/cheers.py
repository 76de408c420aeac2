"""The drawings that players send each other. They are passed on, and never stored."""

from math import ceil

from pizzanight.messages import msg
from pizzanight.table.commands import Cheer, RefusedError
from pizzanight.table.notices import Cheered
from pizzanight.table.setup import Setup

MOST_IN_A_ROW = 3
SECONDS_TO_FORGET = 10.0


class Cheers:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._recent: list[tuple[str, float]] = []
        """Each with its device, so that more seats give no more cheers."""

    def allow(self, device: str, command: Cheer, now: float) -> Cheered:
        if self._setup.in_class:
            raise RefusedError(msg("Reactions are off in a class."))
        if self._setup.find(command.id).owner != device:
            raise RefusedError(msg("That's not your seat."))
        self._recent = [(by, at) for by, at in self._recent if now - at < SECONDS_TO_FORGET]
        own = [at for by, at in self._recent if by == device]
        if len(own) >= MOST_IN_A_ROW:
            # Any other refusal would have the page redraw its board, and lose a live card.
            raise RefusedError(msg("That's a lot of reactions. Wait a moment."), "stale")
        self._recent.append((device, now))
        rest = own[0] + SECONDS_TO_FORGET - now if len(own) + 1 == MOST_IN_A_ROW else 0
        return Cheered(command.id, command.picture, ceil(rest * 1000))
