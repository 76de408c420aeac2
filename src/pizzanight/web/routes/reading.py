"""Reads the small files that visitors bring, one at a time and off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from starlette.requests import Request

from pizzanight.web.limits import address_of
from pizzanight.web.site import site_of

BYTES_A_COMMAND = 10_000
"""A long file uses up more of its sender's rate limit."""

T = TypeVar("T")

# One file is too quick to be worth a process, but a burst of long ones on the event loop would hold it up.
_READER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="reader")


async def read_in_turn(request: Request, size: int, read: Callable[[], T]) -> T:
    for _ in range(1 + size // BYTES_A_COMMAND):
        site_of(request).limiter.allow_command(address_of(request))
    return await asyncio.get_running_loop().run_in_executor(_READER, read)
