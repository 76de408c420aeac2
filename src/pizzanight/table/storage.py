"""What tables need of a store."""

from collections.abc import Callable, Sequence
from typing import Protocol

import msgspec

from pizzanight.errors import PizzaNightError
from pizzanight.table.setup import Setup


class StoreError(PizzaNightError):
    """The store could not be opened, read or written."""


class TakenOverError(StoreError):
    """Another server has loaded this table since we did."""


class Change(msgspec.Struct, frozen=True):
    """Something for a ledger to store."""


class SaveSetup(Change, frozen=True):
    setup: Setup


class AddLine(Change, frozen=True, gc=False):
    """A line of a match's record. Number 0 is the header."""

    match_id: str
    number: int
    line: str
    to_move: int | None = None
    """Whose turn it leaves, so that a list of tables need not replay them."""


class FinishedGame(msgspec.Struct, frozen=True):
    match_id: str
    game_id: str
    players: list[str]
    winners: list[int]
    scores: list[int] = []
    confidants: dict[str, list[int]] = {}
    """By device, the seats whose wrong answers it may have."""


class Finish(Change, frozen=True):
    game: FinishedGame
    devices: list[str]


class TableWrite(msgspec.Struct, frozen=True):
    code: str
    epoch: int
    changes: Sequence[Change]


class StoredTable(msgspec.Struct, frozen=True):
    epoch: int
    setup: Setup
    record: list[str]
    """The lines of the match that `setup` names."""


class ListedTable(msgspec.Struct, frozen=True):
    code: str
    setup: Setup
    over: bool
    to_move: int | None
    touched: float
    """The Unix time at which it was last opened or played, to within an hour."""


class Cutoffs(msgspec.Struct, frozen=True):
    """Unix times. Whatever is older is swept away."""

    tables: float
    waiting_tables: float
    """Those with a game whose turns may be days apart."""
    games: float
    classes: float = 0


class Store(Protocol):
    """Every method raises `StoreError` when the store fails."""

    shared: bool
    """Whether other servers may take tables from it too."""

    async def create(self, code: str, setup: Setup) -> bool:
        """Add a table, unless its code is taken."""

    async def check_writable(self) -> None:
        """Write as a move does, and leave nothing behind."""

    async def exists(self, code: str) -> bool: ...

    async def setup(self, code: str) -> Setup | None:
        """Look at a table without taking hold of it."""

    async def count_tables(self) -> int: ...

    async def tables_of(self, device: str) -> list[ListedTable]:
        """Where a device plays, queues or hosts, the latest first."""

    async def load(self, code: str) -> StoredTable | None:
        """Take hold of a table. This raises its epoch, so no older copy can write to it again."""

    async def epochs(self, codes: Sequence[str]) -> dict[str, int]: ...

    async def write(self, entries: Sequence[TableWrite]) -> set[str]:
        """Store entries in one transaction. Skip those with an old epoch, and return their codes."""

    async def record(self, match_id: str) -> list[str] | None:
        """The lines of a finished game. One in play would give away its cards."""

    async def finished_game(self, match_id: str) -> FinishedGame | None: ...

    async def finished_games(self, device: str) -> list[tuple[float, FinishedGame]]:
        """A device's latest games, newest first, each with the Unix time of its end."""

    async def sweep(self, cutoffs: Cutoffs) -> bool:
        """Delete some idle tables and classes, and abandoned or old games. False when none were left."""

    async def close(self) -> None: ...


class Ledger(Protocol):
    """One table's way into the store."""

    def write(self, change: Change) -> None: ...

    def then(self, action: Callable[[], object]) -> None:
        """Do this once all that was written so far is stored, in order, and never if storing fails."""
