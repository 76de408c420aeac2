"""Teachers press "Eyes on me", and each screen's wait for it is timed."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf
from random import Random
from time import monotonic

from classroom_page import Page, until

NEVER = 10.0
"""Seconds, after which a screen that is still waiting is infinitely late."""
OWN_PRESSES = 3
# As shares of a spell.
OWN_SLOT = 0.23
HOLD = 0.05

Screens = Sequence[Page]
"""All of one class's, the teacher's first."""


@dataclass
class Waits:
    """In milliseconds, one for each screen at each press."""

    apart: list[float] = field(default_factory=list)
    together: list[float] = field(default_factory=list)


async def spell(classes: Sequence[Screens], seconds: float, rng: Random, waits: Waits) -> None:
    """Each teacher presses a few times at random moments, then all do at once, and then play runs freely."""
    began, slot, hold = monotonic(), OWN_SLOT * seconds, HOLD * seconds

    async def at_own_moments(screens: Screens, moments: list[float]) -> None:
        for moment in moments:
            await asyncio.sleep(moment - monotonic())
            waits.apart.extend(await _press(screens, hold, monotonic()))

    moments = [[began + n * slot + rng.uniform(0, slot - hold) for n in range(OWN_PRESSES)] for _ in classes]
    await asyncio.gather(*map(at_own_moments, classes, moments))
    await asyncio.sleep(began + OWN_PRESSES * slot - monotonic())
    instant = monotonic()
    for found in await asyncio.gather(*(_press(screens, hold, instant) for screens in classes)):
        waits.together.extend(found)
    await asyncio.sleep(max(began + seconds - monotonic(), 2 * hold))


async def _press(screens: Screens, hold: float, pressed_at: float) -> list[float]:
    """The pause lasts until every screen has it, so that a late view is never taken for the next press's."""
    teacher, earlier = screens[0], {screen: len(screen.hushed_at) for screen in screens}
    await teacher.send("eyes-on-me", on=True)
    await asyncio.sleep(hold)
    await until(lambda: all(screen.hushed_at[n:] for screen, n in earlier.items()), NEVER - hold)
    waits = [1000 * (min(screen.hushed_at[n:], default=inf) - pressed_at) for screen, n in earlier.items()]
    await until(lambda: teacher.view, NEVER)
    await teacher.send("eyes-on-me", on=False)
    await until(lambda: all(screen.view and not screen.hushed for screen in screens), NEVER)
    return waits
