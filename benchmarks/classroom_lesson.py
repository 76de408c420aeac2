"""A school's classes have one lesson, from joining to the report, with a kill in the middle."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from random import Random
from time import monotonic

import httpx
import psutil
from classroom_eyes import Waits, spell
from classroom_page import Page, until
from classroom_pupil import Pupil
from classroom_servers import HostedSite, OneServer
from classroom_sums import Sum
from crash_party import Door
from harness import new_token

from pizzanight.web.devices import COOKIE

LEVELS = (20, 12, 24, 16, 10)
"""Classes take them in turn."""
LONGEST_SPELL = 30
DYING_SECONDS = 0.4
LONGEST_WAIT = 60


@dataclass(frozen=True)
class Size:
    classes: int
    pupils: int
    seconds: float
    pace: float = 1.0

    @property
    def spells_a_half(self) -> int:
        return max(1, round(self.seconds / 2 / LONGEST_SPELL))


class Class:
    def __init__(self, door: Door, code: str, token: str, pupils: list[Pupil]) -> None:
        self.code, self.token, self.pupils = code, token, pupils
        self.teacher = Page(door, code, "teacher", token)
        self.screens = [self.teacher, Page(door, code, "screen", new_token()), *pupils]
        self.report = b""

    @property
    def sums(self) -> dict[str, list[Sum]]:
        return {pupil.name: pupil.sums for pupil in self.pupils}

    async def gather(self, level: int, start: Callable[[Coroutine[None, None, None]], None]) -> None:
        for screen in self.screens:
            start(screen.stay())
            await _require(lambda screen=screen: screen.view, "a page did not open")
            if isinstance(screen, Pupil):
                await screen.send("join", name=screen.name)
        await _require(lambda: all(p.view and p.view["mine"] for p in self.pupils), "a pupil could not join")
        await self.teacher.send("set-plan", plan={"level": level})

    async def set_phase(self, phase: str) -> None:
        await _require(lambda: self.teacher.view, "a teacher is out of touch")
        await self.teacher.send("set-phase", phase=phase)
        await _require(lambda: all(s.phase == phase for s in self.screens), f"a class is not {phase}")

    async def finish(self, http: httpx.AsyncClient) -> None:
        """In mid-play, so some sums are left at a wrong answer, and an answer may come too late."""
        await until(lambda: not any(pupil.owes_an_answer for pupil in self.pupils), LONGEST_WAIT)
        await self.set_phase("finished")
        async with asyncio.timeout(LONGEST_WAIT):
            await asyncio.gather(*(pupil.round_trip() for pupil in self.pupils))
        url = f"/c/{self.code}/report.csv?lesson=all&lang=en"
        self.report = (await http.get(url, headers=_cookie(self.token))).raise_for_status().content


@dataclass
class Lesson:
    """All that happened."""

    classes: list[Class] = field(default_factory=list)
    waits: Waits = field(default_factory=Waits)
    screens_cut_off: int = 0
    back_after: float = 0
    """Seconds from the kill until the last screen had its view again."""
    sockets_lost: int = 0
    """More than were cut off, if pages also gave up on a slow server."""

    @property
    def screens(self) -> list[Page]:
        return [screen for group in self.classes for screen in group.screens]


async def teach(site: OneServer | HostedSite, size: Size, seed: int) -> Lesson:
    lesson, rng, staying = Lesson(), Random(seed), []
    classes, spells = lesson.classes, size.spells_a_half

    def start(page: Coroutine[None, None, None]) -> None:
        staying.append(tasks.create_task(page))

    async def play_half() -> None:
        for _ in range(spells):
            await spell([group.screens for group in classes], size.seconds / 2 / spells, rng, lesson.waits)

    async with site.door.http() as http, asyncio.TaskGroup() as tasks:
        for number in range(1, size.classes + 1):
            classes.append(await _new_class(http, site.door, number, size, rng))
        await asyncio.gather(*(c.gather(LEVELS[n % len(LEVELS)], start) for n, c in enumerate(classes)))
        await asyncio.gather(*(group.set_phase("playing") for group in classes))
        await play_half()
        await _kill(site, lesson)
        await play_half()
        await asyncio.gather(*(group.finish(http) for group in classes))
        lesson.sockets_lost = sum(screen.sockets_lost for screen in lesson.screens)
        for task in staying:
            task.cancel()
    return lesson


async def _new_class(http: httpx.AsyncClient, door: Door, number: int, size: Size, rng: Random) -> Class:
    token = new_token()
    response = await http.post("/class", data={"name": f"Class {number}"}, headers=_cookie(token))
    if response.status_code != 303:
        raise RuntimeError(f"no class was made: status {response.status_code}")
    code = response.headers["location"].split("/")[2]
    names = [f"Pupil {number}-{place + 1}" for place in range(size.pupils)]
    return Class(door, code, token, [Pupil(door, code, n, Random(rng.random()), size.pace) for n in names])


async def _kill(site: OneServer | HostedSite, lesson: Lesson) -> None:
    """On loopback an answer is in flight for a millisecond or so, and a plain kill would seldom catch one.

    So first the server's replies are lost for a moment, which leaves answers stored but not acknowledged.
    Then it is frozen for a moment, which leaves answers sent but not stored.
    """
    server, codes = site.victim([group.code for group in lesson.classes])
    screens = [screen for group in lesson.classes if group.code in codes for screen in group.screens]
    if server.process.poll() is not None:
        raise RuntimeError(f"the server stopped by itself:\n{server.output}")
    lost_before = {screen: screen.sockets_lost for screen in screens}
    for screen in screens:
        screen.deaf = True
    await asyncio.sleep(DYING_SECONDS)
    psutil.Process(server.process.pid).suspend()
    try:
        await asyncio.sleep(DYING_SECONDS)
    finally:
        server.kill()
    killed_at = monotonic()
    await asyncio.to_thread(site.recover)
    await until(lambda: all(s.view and s.sockets_lost > n for s, n in lost_before.items()), LONGEST_WAIT)
    lesson.screens_cut_off, lesson.back_after = len(screens), monotonic() - killed_at


async def _require(done: Callable[[], object], otherwise: str) -> None:
    if not await until(done, LONGEST_WAIT):
        raise RuntimeError(f"after {LONGEST_WAIT} s, {otherwise}")


def _cookie(token: str) -> dict[str, str]:
    return {"Cookie": f"{COOKIE}={token}"}
