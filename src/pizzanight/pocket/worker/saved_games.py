"""Brings back a file of saved games. Each is played through the rules, and none replaces one that is here."""

from collections import deque
from collections.abc import Mapping
from hashlib import sha256
from typing import Annotated, Any

import msgspec

from pizzanight import records, textfiles
from pizzanight.errors import PizzaNightError
from pizzanight.games.contract import Game
from pizzanight.messages import msg
from pizzanight.pocket.worker.stored import DEVICE, GameSummary, TableSummary
from pizzanight.records import SAVED_GAMES_FORMAT, SAVED_GAMES_VERSION
from pizzanight.table.clock import SimulatedClock
from pizzanight.table.looks import COLOURS, FACES
from pizzanight.table.match import Match
from pizzanight.table.names import name_to_show
from pizzanight.table.setup import Setup

LATEST_TIME = 1e11
MALFORMED = (AttributeError, LookupError, OverflowError, TypeError, ValueError)
"""A table trusts the notes that it wrote beside each event, so any of these may come of a changed one."""


class SavedGame(msgspec.Struct, frozen=True):
    id: Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9_-]{1,40}\Z")]
    time: Annotated[float, msgspec.Meta(ge=0, le=LATEST_TIME)]
    """The Unix time of its end, or of its last move."""
    record: list[str]
    setup: Setup | None = None
    """The table of a game in play."""


class GameToAdd(msgspec.Struct, frozen=True):
    id: str
    time: float
    record: list[str]
    finished: GameSummary | None = None
    setup: Setup | None = None
    summary: TableSummary | None = None


def games_to_add(saved: bytes, records_here: Mapping[str, list[str]]) -> list[GameToAdd]:
    """Those that are new, or further on than they are here. One that is damaged refuses the whole file."""
    known, additions = dict(records_here), []
    for number, fields in enumerate(_games_in(saved), 1):
        try:
            game = msgspec.convert(fields, SavedGame)
            if match_id := _id_to_add_under(game, known):
                additions.append(_checked(game, match_id))
                known[match_id] = game.record
        except (PizzaNightError, msgspec.ValidationError, *MALFORMED) as error:
            cause = error.message if isinstance(error, PizzaNightError) else str(error)[:100]
            raise PizzaNightError(
                msg("game {number} is damaged ({cause})", number=number, cause=cause)
            ) from None
    return additions


def is_saved_games(saved: bytes) -> bool:
    start = saved[:160].replace(b"\0", b"")  # In any of Unicode's encodings.
    return f'"{SAVED_GAMES_FORMAT}"'.encode() in start


def _games_in(saved: bytes) -> list[Any]:
    text = textfiles.decode(saved)
    try:
        file = msgspec.json.decode(text, type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError):
        file = {}
    if file.get("format") != SAVED_GAMES_FORMAT:
        if is_saved_games(saved):
            raise PizzaNightError(msg("the file is cut short or damaged"))
        if f'"{records.FORMAT}"' in text[:2000]:
            raise PizzaNightError(
                msg("it is the record of one game: open it with Replay a record, on the home page")
            )
        raise PizzaNightError(msg("it is not a file of saved games"))
    version, games = file.get("version"), file.get("games")
    if isinstance(version, int) and version > SAVED_GAMES_VERSION:
        raise PizzaNightError(msg("it was saved by a newer Pizza Night"))
    if version not in range(1, SAVED_GAMES_VERSION + 1) or not isinstance(games, list):
        raise PizzaNightError(msg("the file is cut short or damaged"))
    return games


def _id_to_add_under(game: SavedGame, known: Mapping[str, list[str]]) -> str | None:
    """A game that went one way here and another way elsewhere is kept both ways."""
    other_way = sha256("\n".join([game.id, *game.record]).encode()).hexdigest()[:16]
    for match_id in (game.id, other_way):
        here = known.get(match_id, [])
        if here and here[: len(game.record)] == game.record:
            return None
        if game.record[: len(here)] == here:
            return match_id
    return None


def _checked(game: SavedGame, match_id: str) -> GameToAdd:
    if any("\n" in line or "\r" in line for line in game.record):
        raise ValueError("a line of its record is broken in two")
    replay, setup = records.Replay(game.record), game.setup
    if setup is None:
        deque(replay, maxlen=0)
        state = replay.state
    else:  # As its table will play it, which reads the notes beside the events too.
        *_, match = Match.resuming(match_id, game.record, SimulatedClock())
        state = match.state
    if state.over:
        names = [name_to_show(name, number) for number, name in enumerate(replay.players, 1)]
        finished = GameSummary(replay.game.id, names, state.winners, replay.game.scores(state))
        return GameToAdd(match_id, game.time, game.record, finished)
    if setup is None or not _fits(setup, replay.game, len(replay.players)):
        raise ValueError("its table does not fit its record")
    setup.match_id = match_id
    return GameToAdd(match_id, game.time, game.record, None, setup, TableSummary.of(setup, over=False))


def _fits(setup: Setup, game: Game, players: int) -> bool:
    return (
        setup.game is game
        and isinstance(setup.rules, game.rules)
        and len(setup.seats) == players
        and setup.members() == {DEVICE}
        and all(seat.chef in range(FACES) and seat.colour in range(COLOURS) for seat in setup.seats)
        and setup.rung in (None, *game.bots)
        and all(seat.bot in (None, *game.bots) for seat in setup.seats)
    )
