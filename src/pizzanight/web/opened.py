"""A table or a class in memory. Whatever goes wrong in it closes it alone, and its pages load it afresh."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Generic, Protocol, TypeVar

from pizzanight.classroom.attendance import ClassScreen
from pizzanight.classroom.class_table import Shared
from pizzanight.classroom.classroom import Classroom
from pizzanight.classroom.commands import ClassCommand
from pizzanight.classroom.storage import StoredClass
from pizzanight.messages import msg
from pizzanight.store.journal import Journal, JournalLedger
from pizzanight.table.clock import Clock, Timer
from pizzanight.table.commands import Command, RefusedError
from pizzanight.table.match import Match
from pizzanight.table.notices import Refused
from pizzanight.table.screen import Farewell, Screen
from pizzanight.table.setup import Setup
from pizzanight.table.storage import StoredTable, StoreError, TakenOverError
from pizzanight.table.table import Table
from pizzanight.table.thinking import T

log = logging.getLogger(__name__)

UNLOAD_AFTER = 10.0
"""Seconds without a screen. Longer than a reload, or a step out of Wi-Fi range."""

S = TypeVar("S", bound=Screen, contravariant=True)
C = TypeVar("C", contravariant=True)


@dataclass(frozen=True)
class Services:
    """What a server lends to all that it holds."""

    clock: Clock
    rng: Random
    journal: Journal
    thinker: Executor
    forget: Callable[[str], None]


class Core(Protocol[S, C]):
    """What `Table` and `Classroom` have in common."""

    def connect(self, screen: S) -> None: ...

    def disconnect(self, screen: S) -> None: ...

    def handle(self, screen: S, command: C) -> None: ...

    def close(self, farewell: Farewell) -> None: ...


class Opened(ABC, Generic[S, C]):
    """It is its core's clock too, so that timers are guarded as commands are."""

    _core: Core[S, C]

    def __init__(self, services: Services, code: str, epoch: int) -> None:
        self.code, self.epoch = code, epoch
        self._services = services
        self._unload: Timer | None = None
        self._ledger = JournalLedger(services.journal, code, epoch, self.fail)

    @property
    @abstractmethod
    def screens(self) -> Sequence[Screen]: ...

    @abstractmethod
    def expects(self, device: str) -> bool: ...

    def is_teacher(self, device: str) -> bool:
        return False

    def time(self) -> float:
        return self._services.clock.time()

    def call_later(self, delay: float, callback: Callable[[], object], /) -> Timer:
        return self._services.clock.call_later(delay, partial(self._guarded, callback))

    def connect(self, screen: S) -> None:
        if self._ledger.closed:  # Between its being found and now, which a stall can make long enough.
            screen.close("retry")
            return
        try:
            self._core.connect(screen)
        except RefusedError:
            raise
        except Exception as error:
            self.fail(error)
            screen.close("retry")
        self._unload_if_empty()

    def disconnect(self, screen: S) -> None:
        self._guarded(partial(self._core.disconnect, screen))
        self._unload_if_empty()

    def handle(self, screen: S, command: C) -> None:
        if screen in self.screens:
            self._guarded(partial(self._core.handle, screen, command))

    def close(self, farewell: Farewell = "retry") -> None:
        if not self._ledger.closed:
            self._ledger.closed = True
            self._services.forget(self.code)
            self._core.close(farewell)
            log.info("Table closed", extra={"table": self.code})

    def fail(self, error: Exception) -> None:
        about = {"table": self.code}
        if isinstance(error, TakenOverError):
            log.info("Table taken over by another server", extra=about)
        elif isinstance(error, StoreError):
            log.error("A table could not be saved: %s", error, extra=about)
            why = msg("The last move could not be saved: {cause}.", cause=error.message)
            for screen in self.screens:
                screen.send(Refused("not-saved", why))
        else:
            log.error("A table failed, and will be reloaded", exc_info=error, extra=about)
        self.close()

    def _think(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        def deliver(thought: asyncio.Future[T]) -> None:
            if not thought.cancelled():
                self._guarded(lambda: then(thought.result()))

        asyncio.get_running_loop().run_in_executor(self._services.thinker, work).add_done_callback(deliver)

    def _unload_if_empty(self) -> None:
        if self._unload:
            self._unload.cancel()
        empty = not self.screens and not self._ledger.closed
        self._unload = self.call_later(UNLOAD_AFTER, self._close_at_rest) if empty else None

    def _close_at_rest(self) -> None:
        if self._busy():
            self._unload_if_empty()
        else:
            self.close()

    def _busy(self) -> bool:
        """Closing drops whatever is not stored yet."""
        return self._ledger.unsettled

    def _guarded(self, action: Callable[[], object]) -> None:
        if not self._ledger.closed:
            try:
                action()
            except Exception as error:
                self.fail(error)


class OpenTable(Opened[Screen, Command]):
    def __init__(self, services: Services, code: str, stored: StoredTable, match: Match | None) -> None:
        super().__init__(services, code, stored.epoch)
        self._core = self.table = Table(
            code, stored.setup, match, self._ledger, self, services.rng, self._think
        )
        self._unload_if_empty()

    @property
    def screens(self) -> Sequence[Screen]:
        return self.table.presence.screens

    def expects(self, device: str) -> bool:
        return self.table.presence.belongs(device)

    def _busy(self) -> bool:
        """In a slow game the bots play on to the next person's turn, so that the list of tables shows it."""
        return super()._busy() or bool(self.table.dealer and self.table.dealer.plays_by_itself())


class OpenClass(Opened[ClassScreen, ClassCommand]):
    def __init__(
        self,
        services: Services,
        code: str,
        stored: StoredClass,
        games: Mapping[int, tuple[Setup, Match | None]],
    ) -> None:
        super().__init__(services, code, stored.epoch)
        shared = Shared(code, stored.roll, stored.scores, self._ledger, self, services.rng, self._think)
        self._core = self.classroom = Classroom(shared, games, time.time(), partial(self.close, "deleted"))
        self._unload_if_empty()

    @property
    def screens(self) -> Sequence[Screen]:
        return self.classroom.attendance.screens

    def expects(self, device: str) -> bool:
        return self.classroom.attendance.belongs(device)

    def is_teacher(self, device: str) -> bool:
        return device in self.classroom.roll.teachers
