"""Whether our server stays flat: with more tables, over a long game, and as tables come and go."""

import asyncio

from load_crowd import Figures, crowd_at, resident_mb
from load_servers import our_server

from pizzanight.web.opened import UNLOAD_AFTER

ENDLESS = {"points": None}
MOVE_EVERY = 2.0


async def at_size(tables: int, seconds: float) -> Figures:
    with our_server() as server:
        # One table loads the code and caches that all of them share.
        async with crowd_at(server, 1, ENDLESS, 0):
            await asyncio.sleep(1)
        empty = resident_mb(server)
        async with crowd_at(server, tables, ENDLESS, MOVE_EVERY) as crowd:
            await asyncio.sleep(MOVE_EVERY)
            figures = await crowd.measure(seconds)
    return figures | {"kb_per_table": 1000 * (figures["memory_mb"] - empty) / tables}


async def long_game(tables: int, seconds: float, hurried_seconds: float) -> dict[str, Figures]:
    """The same tables are measured twice, and play as fast as the game allows in between."""
    with our_server() as server:
        async with crowd_at(server, tables, ENDLESS, MOVE_EVERY) as crowd:
            await asyncio.sleep(MOVE_EVERY)
            early = await crowd.measure(seconds)
            crowd.interval = 0
            hurried = await crowd.measure(hurried_seconds)
            crowd.interval = MOVE_EVERY
            await asyncio.sleep(MOVE_EVERY)
            late = await crowd.measure(seconds)
    moves_in = (early["moves"] + hurried["moves"]) / tables
    return {"early": early | {"moves_into_game": 0}, "late": late | {"moves_into_game": moves_in}}


async def waves(tables: int, count: int) -> dict[str, Figures]:
    """Python reuses freed memory rather than returning it, so a leak shows as growth from wave to wave."""
    figures = {}
    with our_server() as server:
        for wave in range(1, count + 1):
            async with crowd_at(server, tables, {"rounds": 1}, 0) as crowd, asyncio.timeout(120):
                for table in crowd.tables:
                    await table.over.wait()
                full = resident_mb(server)
            await asyncio.sleep(UNLOAD_AFTER + 1)
            figures[f"wave {wave}"] = {"memory_mb": full, "memory_after_mb": resident_mb(server)}
    return figures
