"""What a worker and a bot's process say to each other. Each message follows its length."""

from typing import BinaryIO, NamedTuple

import msgspec

from pizzanight.games.values import GameRules
from pizzanight.lab.tournament.terms import Competitor

# A request's first byte. After it come a pickled `Load`, the bot's seed, or what its method is given.
LOAD, MAKE, CHOOSE, REACT, FORGET = b"L", b"M", b"C", b"R", b"F"
_LENGTH_BYTES = 4


class Load(NamedTuple):
    """It holds nothing from which a deal could be worked out."""

    game: str
    rules: GameRules
    players: int
    competitor: Competitor
    stack_file: str | None
    """Where to write what the bot was doing, if the process is aborted."""


class Reply(msgspec.Struct, array_like=True, tag=0, gc=False):
    answer: int | float | None = None
    """At its start, the process's id. To `CHOOSE`, the place of a move in `legal`; to `REACT`, a reaction.

    To `LOAD` and `MAKE`, 1 if the bot has processes running; to `FORGET`, 1 if it has those or threads.
    """
    fault: str | None = None
    cpu_seconds: float = 0
    began: float = 0
    ended: float = 0
    """By `perf_counter`, which is one clock for all processes."""


class Opened(msgspec.Struct, array_like=True, tag=1):
    """A file that the bot depends on."""

    path: bytes


def send(pipe: BinaryIO, message: bytes) -> None:
    pipe.write(len(message).to_bytes(_LENGTH_BYTES) + message)
    pipe.flush()


def receive(pipe: BinaryIO) -> bytes:
    """Empty once the other end has gone."""
    return pipe.read(int.from_bytes(pipe.read(_LENGTH_BYTES)))
