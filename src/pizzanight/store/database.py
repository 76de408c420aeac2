"""The little that our SQL needs of a database."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeVar

import msgspec

T = TypeVar("T")


class Rows(Protocol):
    @property
    def rowcount(self) -> int: ...

    def fetchone(self) -> Any: ...

    def fetchall(self) -> list[Any]: ...


class Database(Protocol):
    def execute(self, sql: str, parameters: tuple[Any, ...] = (), /) -> Rows: ...

    def executemany(self, sql: str, rows: list[Any], /) -> object: ...


class Transactions(ABC):
    @abstractmethod
    async def transact(self, work: Callable[[Database], T], writing: bool = True) -> T:
        """Run `work` in one transaction, or raise `StoreError`."""

    async def _select(self, sql: str, *parameters: object) -> list[Any]:
        return await self.transact(lambda db: db.execute(sql, parameters).fetchall(), writing=False)


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def marks(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))
