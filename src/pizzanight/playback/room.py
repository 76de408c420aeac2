"""The room that a board needs in order to show a practice hand or a replay, with no table."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from pizzanight.games.contract import Game
from pizzanight.games.values import GameRules
from pizzanight.table.looks import CHEFS, COLOURS, Colour, Face, bot_chef
from pizzanight.table.notices import Room, SeatCard
from pizzanight.table.room import game_card

MATCH = 1


def playback_room(
    game: Game,
    rules: GameRules,
    names: Sequence[str],
    learner: int | None = None,
    header: Mapping[str, Any] | None = None,
) -> Room:
    """With a `learner`, that seat is the page's own, and the others are bots.

    A record's `header` may say who was a bot, and how each seat looked.
    """
    bots = _noted(header, "bots", list[str | None], len(names)) or [
        None if learner in (None, seat) else game.usual_bot for seat in range(len(names))
    ]
    looks = _noted(header, "looks", list[tuple[Face, Colour]], len(names))
    if not looks or len({colour for _, colour in looks}) < len(names):
        # The learner comes first, and so looks the same in any seat.
        order = sorted(range(len(names)), key=lambda seat: seat != learner)
        looks = [
            (bot_chef(name, seat) if bot else order.index(seat) % CHEFS, order.index(seat) % COLOURS)
            for seat, (name, bot) in enumerate(zip(names, bots, strict=True))
        ]
    seats = [
        SeatCard(
            id=seat,
            name=name,
            chef=looks[seat][0],
            colour=looks[seat][1],
            bot=bots[seat],
            mine=seat == learner,
            host=False,
            away=False,
            stand_in=False,
            head_start_ms=0,
            say_count=False,
        )
        for seat, name in enumerate(names)
    ]
    return Room(
        code="",
        phase="playing",
        match=MATCH,
        game=game_card(game),
        games={},
        rules=msgspec.structs.asdict(rules),
        changes=rules.describe(),
        seats=seats,
        waiting=[],
        watchers=0,
        hosting=False,
        paused=None,
        can_stop=False,
        hints=None,
    )


def _noted(header: Mapping[str, Any] | None, key: str, kind: type[list[Any]], seats: int) -> list[Any]:
    """A value for each seat, or none. Extra fields may hold anything, and the record still plays."""
    try:
        values = msgspec.convert((header or {}).get(key), kind)
    except msgspec.ValidationError:
        return []
    return values if len(values) == seats else []
