"""Slow work, such as an expert's move, is handed off so that no table waits for it."""

from collections.abc import Callable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Thinker(Protocol):
    def __call__(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """`work` may run on another thread, so it gets only copies. `then` runs at the table."""


def think_at_once(work: Callable[[], T], then: Callable[[T], object]) -> None:
    then(work())
