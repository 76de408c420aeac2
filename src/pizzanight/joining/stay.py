"""A bot's whole stay at a table: taking a seat, telling its author what happens, and leaving."""

import asyncio
from collections.abc import Callable

from pizzanight.errors import PizzaNightError
from pizzanight.games import find_game
from pizzanight.games.contract import Game
from pizzanight.games.values import Ended, tell_end
from pizzanight.joining.bot_thread import BotThread
from pizzanight.joining.connection import Connection
from pizzanight.joining.links import TableLink
from pizzanight.joining.notices import Position, Refused, Result, Room
from pizzanight.joining.playing import Player
from pizzanight.lab.entrants import BotError
from pizzanight.messages import listed
from pizzanight.table.commands import SitAsBot
from pizzanight.table.joined_bots import LEFT_ALONE_FOR, Dismissed
from pizzanight.table.notices import Notice, Show


class _SentAwayError(Exception):
    """An ordinary end, and nobody's fault."""


class Stay:
    def __init__(self, link: TableLink, bot: BotThread, name: str, say: Callable[[str], None]) -> None:
        self._name = name
        self._say = say
        self._connection = Connection(link, say)
        self._player = Player(bot, self._connection.send)
        self._room: Room
        self._game: Game
        self._first_game: Game | None = None
        self._asked_on: int | None = None
        """The socket on which it asked for a seat, by the count of those before."""
        self._seated_on: int | None = None
        """The last one on which it had a seat, or a place in the queue."""
        self._queued: bool | None = None
        self._match_told = 0
        self._record_told = ""

    async def run(self) -> None:
        """Returns if the table sends the bot away. Whatever else ends it is a `PizzaNightError`."""
        tasks = [asyncio.create_task(self._connection.listen(self._hear)), asyncio.create_task(self._play())]
        try:
            await next(asyncio.as_completed(tasks))
        except _SentAwayError as end:
            self._say(str(end))
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _play(self) -> None:
        try:
            await self._player.work()
        except PizzaNightError as error:
            if self._game is self._first_game or self._game.id in self._player.has_moved_in:
                raise
            raise BotError(f"the table changed to {self._game.title}, and {error}") from None

    async def _hear(self, notice: Notice) -> None:
        match notice:
            case Room():
                await self._see_room(notice)
            case Position(seat_views=[seen]) if seen.seat is not None:
                if notice.chosen_for == seen.seat:
                    self._say(f"No move came from {self._name} in time, so the table chose for it.")
                self._player.see_position(self._game, notice)
            case Show():
                self._player.see_card(self._game, notice)
            case Result():
                self._tell_result(notice)
            case Refused("malformed"):
                raise PizzaNightError(
                    f"the Pizza Night at {self._connection.link.host} is too old to seat a bot; "
                    "ask its host to update it"
                )
            case Refused("refused" | "limit", text) if self._seated_on is None:
                raise PizzaNightError(f"table {self._connection.link.code} has no seat for the bot: {text}")
            case Dismissed("removed"):
                raise _SentAwayError(f"The host has removed {self._name} from the table.")
            case Dismissed("alone"):
                minutes = LEFT_ALONE_FOR / 60
                raise _SentAwayError(
                    f"Nobody has been here for {minutes:g} minutes, so {self._name} has left."
                )
            case Dismissed():
                raise self._lost_seat()

    async def _see_room(self, room: Room) -> None:
        self._room, self._game = room, find_game(room.game.id)
        if seat := room.own_seat:
            self._seated_on = self._connection.reopened
            self._tell_place(seat.name, queued=any(waiting.mine for waiting in room.waiting))
            self._tell_start()
        elif self._seated_on == self._connection.reopened:
            raise _SentAwayError(f"The table is full, so {self._name} has had to give up its seat.")
        elif self._seated_on is not None:
            raise self._lost_seat()
        elif self._first_game is None:
            self._first_game = self._game
            self._player.prepare(self._game, then=self._ask_for_seat)
        elif self._asked_on not in (None, self._connection.reopened):
            await self._ask_for_seat()

    async def _ask_for_seat(self) -> None:
        self._asked_on = self._connection.reopened
        await self._connection.send(SitAsBot(self._name))

    def _lost_seat(self) -> PizzaNightError:
        return PizzaNightError(f"{self._name} lost its seat while it was out of touch; join again")

    def _tell_place(self, name: str, queued: bool) -> None:
        if self._queued is None and name != self._name:
            self._say(f"The name {self._name} is taken.")
        self._name, code = name, self._connection.link.code
        if queued and self._queued is None:
            now = "A game is being played" if self._room.phase == "playing" else "A game has just ended"
            self._say(f"{now} at table {code}. {name} waits for the next one. Ctrl-C leaves.")
        elif not queued and self._queued is not False:
            self._say(f"{name} is seated at table {code}, for {self._game.title}. Ctrl-C leaves.")
        self._queued = queued

    def _tell_start(self) -> None:
        room = self._room
        if room.phase == "playing" and not self._queued and room.match != self._match_told:
            others = listed([seat.name for seat in room.seats if not seat.mine])
            what = "A new game" if self._match_told else "A game"
            self._say(f"{what} of {self._game.title} has started, against {others}.")
            self._match_told = room.match

    def _tell_result(self, result: Result) -> None:
        if self._room.match == self._match_told and result.record != self._record_told:
            self._record_told = result.record
            end = tell_end(Ended(result.winners), [seat.name for seat in self._room.seats])
            self._say(f"{end} Replay: {self._connection.origin}/records/{result.record}")
            self._say("Staying for a rematch.")
