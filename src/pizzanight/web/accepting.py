"""Keeps a server listening on Windows.

There, a connection that is dropped while it is being accepted raises an error in the event loop, which
answers by closing the listening socket: python/cpython#93821. The other loop holds only 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import TypeVar

RETRY_SECONDS = 0.02

T = TypeVar("T")


async def accept_next(accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket) -> T:
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(RETRY_SECONDS)


if sys.platform == "win32":

    class _SteadyProactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> "asyncio.Future[object]":
            return asyncio.ensure_future(accept_next(super().accept, listener))

    def steady_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_SteadyProactor())
