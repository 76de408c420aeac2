"""The way back: the tables at which this browser plays, queues or hosts."""

import time
from dataclasses import dataclass
from typing import Literal, get_args

from starlette.requests import Request

from pizzanight.games.contract import Game
from pizzanight.table.seat import Seat
from pizzanight.table.storage import ListedTable
from pizzanight.web import devices
from pizzanight.web.registry import DAY
from pizzanight.web.site import site_of

Standing = Literal["your-turn", "playing", "lobby", "over"]
"""In the order in which they are listed."""


@dataclass(frozen=True)
class TableLine:
    code: str
    game: Game
    standing: Standing
    company: list[Seat]
    """The others who sit there."""
    to_move: Seat | None
    fresh: bool
    """Worth a place on the home page: in play, or a lobby that was used within a day."""


async def open_tables(request: Request) -> list[TableLine]:
    if (device := devices.sent_device(request)) is None:
        return []
    lines = [_line(table, device) for table in await site_of(request).registry.store.tables_of(device)]
    return sorted(lines, key=lambda line: get_args(Standing).index(line.standing))


def _line(table: ListedTable, device: str) -> TableLine:
    setup, to_move = table.setup, None
    standing: Standing = "lobby" if setup.match_id is None else "over" if table.over else "playing"
    if standing == "playing" and table.to_move is not None and not (setup.game.real_time or setup.paused):
        to_move = setup.seats[table.to_move]
        standing = "your-turn" if to_move.owner == device else standing
    fresh = time.time() - table.touched < DAY if standing == "lobby" else standing != "over"
    company = [seat for seat in setup.seats if seat.owner != device]
    return TableLine(table.code, setup.game, standing, company, to_move, fresh)
