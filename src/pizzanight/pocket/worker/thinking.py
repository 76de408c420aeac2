"""Slow work travels to a second worker, which alone loads NumPy, so that the table never waits for it.

These pickles pass only between a page's own two workers, and are never stored.
"""

import pickle
from collections.abc import Callable
from functools import lru_cache
from io import BytesIO
from random import Random, SystemRandom
from secrets import token_hex
from typing import Any
from weakref import WeakKeyDictionary
from zipfile import ZipFile

from pizzanight.games.contract import Bot
from pizzanight.table.thinking import SeatBot

MOST_BOTS_KEPT = 32

_names: WeakKeyDictionary[SeatBot, str] = WeakKeyDictionary()


class _Packer(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        """A bot travels by name, so that it lives in the other worker for the whole match."""
        if isinstance(value, SeatBot):
            return _bot_named, (_names.setdefault(value, token_hex(8)), pickle.dumps(value.make))
        return NotImplemented


@lru_cache(MOST_BOTS_KEPT)
def _bot_named(name: str, pickled_maker: bytes) -> SeatBot:
    make: Callable[[Random], Bot] = pickle.loads(pickled_maker)
    return SeatBot(make, SystemRandom())


def add_weights(core: str, weights: Any) -> None:
    """The networks travel apart from the core, as a first move needs none. `weights` is a Uint8Array."""
    with ZipFile(core, "a") as whole, ZipFile(BytesIO(weights.to_bytes())) as late:
        for name in late.namelist():
            whole.writestr(name, late.read(name))


def pack(work: Callable[[], object]) -> str:
    packed = BytesIO()
    _Packer(packed).dump(work)
    return packed.getvalue().hex()


def think(packed: str) -> str:
    return pickle.dumps(pickle.loads(bytes.fromhex(packed))()).hex()


def unpack(thought: str) -> Any:
    return pickle.loads(bytes.fromhex(thought))
