"""All of one server's tables and classes. Each is in memory only while it has screens."""

import asyncio
import gc
import logging
import time
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from random import Random, SystemRandom
from typing import Protocol

from pizzanight.classroom.roll import Roll
from pizzanight.classroom.storage import CLASSES_KEPT_DAYS, ClassStore
from pizzanight.games.contract import Game
from pizzanight.games.values import GameRules
from pizzanight.language import ENGLISH, Language
from pizzanight.store.journal import Journal
from pizzanight.table.clock import Clock
from pizzanight.table.codes import new_code
from pizzanight.table.match import Match
from pizzanight.table.setup import Setup
from pizzanight.table.storage import Cutoffs, Store, StoreError, TakenOverError
from pizzanight.web.opened import OpenClass, OpenTable, Services

log = logging.getLogger(__name__)

IDLE_TABLES_KEPT_DAYS = 7
WAITING_TABLES_KEPT_DAYS = 90
FINISHED_GAMES_KEPT_DAYS = 365
DAY = 24 * 3600
SWEEP_EVERY = 3600
CHECK_EPOCHS_EVERY = 1.0
FEWEST_WORTH_COLLECTING = 50
EVENTS_AT_ONCE = 100
"""A millisecond or two of replaying."""


class SiteStore(Store, ClassStore, Protocol):
    pass


class TableRegistry:
    def __init__(self, store: SiteStore, clock: Clock, rng: Random | None = None) -> None:
        self.store = store
        self.clock = clock
        self.journal = Journal(store)
        self.thinker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="thinker")
        self.tables: dict[str, OpenTable | OpenClass] = {}
        self._services = Services(clock, rng or SystemRandom(), self.journal, self.thinker, self._forget)
        self._closed_since_collecting = 0
        self._loading: dict[str, asyncio.Task[OpenTable | OpenClass | None]] = {}
        self._loaders = asyncio.Lock()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        storing = asyncio.create_task(self.journal.run())
        chores = [asyncio.create_task(self._keep_sweeping())]
        if self.store.shared:
            chores.append(asyncio.create_task(self._keep_checking_epochs()))
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            self.journal.close()
            await storing
            for table in list(self.tables.values()):
                table.close()
            self.thinker.shutdown(wait=False, cancel_futures=True)

    async def create(
        self,
        game: Game,
        device: str,
        name: str,
        bots: int,
        rules: GameRules | None = None,
        language: Language = ENGLISH,
        level: str | None = None,
    ) -> str:
        return await self.add(Setup.opened_by(device, name, game, bots, rules, language, level))

    async def add(self, setup: Setup) -> str:
        """Store a new table, and give its code."""
        while not await self.store.create(code := new_code(), setup):
            pass
        return code

    async def create_class(self, name: str, teacher: str) -> str:
        while not await self.store.create_class(code := new_code(), Roll(name, [teacher], time.time())):
            pass
        return code

    async def is_class(self, code: str) -> bool:
        if code in self.tables:
            return isinstance(self.tables[code], OpenClass)
        return await self.store.roll(code) is not None

    async def exists(self, code: str) -> bool:
        return code in self.tables or await self.store.exists(code)

    def _forget(self, code: str) -> None:
        """Closed tables and their sockets hold reference cycles, which Python is slow to look for.

        Looking takes time in proportion to the open tables, so it waits until as many have closed.
        """
        del self.tables[code]
        self._closed_since_collecting += 1
        if self._closed_since_collecting >= max(len(self.tables), FEWEST_WORTH_COLLECTING):
            self._closed_since_collecting = 0
            self.clock.call_later(0.5, gc.collect)

    def expects(self, code: str, device: str) -> bool:
        return code in self.tables and self.tables[code].expects(device)

    async def find(self, code: str) -> OpenTable | OpenClass | None:
        if self.store.shared and code in self.tables:
            await self._check_epochs([self.tables[code]])  # Or a page could be shown an old position.
        if code in self.tables:
            return self.tables[code]
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def _check_epochs(self, tables: list[OpenTable | OpenClass]) -> None:
        """The database alone decides who holds a table. Those that we have lost are closed."""
        epochs = await self.store.epochs([table.code for table in tables])
        for table in tables:
            if epochs.get(table.code) != table.epoch:
                table.fail(TakenOverError())

    async def _keep_checking_epochs(self) -> None:
        while True:
            await asyncio.sleep(CHECK_EPOCHS_EVERY)
            with suppress(StoreError):  # No table can store a move meanwhile, so none can do harm.
                if self.tables:
                    await self._check_epochs(list(self.tables.values()))

    async def _keep_sweeping(self) -> None:
        while True:
            kept = (
                IDLE_TABLES_KEPT_DAYS,
                WAITING_TABLES_KEPT_DAYS,
                FINISHED_GAMES_KEPT_DAYS,
                CLASSES_KEPT_DAYS,
            )
            cutoffs = Cutoffs(*(time.time() - days * DAY for days in kept))
            try:
                while await self.store.sweep(cutoffs):
                    await asyncio.sleep(0.1)
            except StoreError as error:
                log.warning("Old tables could not be cleared away: %s", error)
            await asyncio.sleep(SWEEP_EVERY)

    async def _load(self, code: str) -> OpenTable | OpenClass | None:
        try:
            await self._give_way()
            if table := await self.store.load(code):
                match = await self._replay(table.setup, table.record)
                self.tables[code] = OpenTable(self._services, code, table, match)
            elif stored := await self.store.load_class(code):
                games = {n: (game[0], await self._replay(*game)) for n, game in stored.tables.items()}
                self.tables[code] = OpenClass(self._services, code, stored, games)
            else:
                return None
            log.info("Table loaded", extra={"table": code})
            return self.tables[code]
        finally:
            del self._loading[code]

    async def _replay(self, setup: Setup, record: list[str]) -> Match | None:
        match = None
        if setup.match_id:
            for match in Match.resuming(setup.match_id, record, self.clock):
                if match.number % EVENTS_AT_ONCE == EVENTS_AT_ONCE - 1:
                    await self._give_way()
        return match

    async def _give_way(self) -> None:
        """However many tables are loading, one at a time gets a slice, and live tables run between slices."""
        async with self._loaders:
            await asyncio.sleep(0)
