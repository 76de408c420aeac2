"""Who sits at a table, and what they play. This is what is stored of a table, beside its events."""

import unicodedata
from collections.abc import Container
from functools import lru_cache
from typing import Any, Self

import msgspec

from pizzanight.errors import RulesError, unknown
from pizzanight.games import find_game
from pizzanight.games.contract import Game
from pizzanight.games.values import GameRules, Sum
from pizzanight.language import ENGLISH, Language
from pizzanight.messages import msg, msg_in, plural
from pizzanight.table.commands import Adjust, ChooseLook, RefusedError
from pizzanight.table.looks import BOT_CHEFS, BOT_NAMES, CHEFS, COLOURS, first_free
from pizzanight.table.names import CONTROLS, LONGEST_NAME, default_name, numbered_if_taken, tidy_name
from pizzanight.table.seat import Seat
from pizzanight.table.standings import Standings

LONGEST_QUEUE = 40
BOTS_FOR_PLAY_NOW = 2


class Attempt(msgspec.Struct, frozen=True):
    """A sum that has had only wrong answers so far. It belongs to one position of one match."""

    match: int
    number: int
    seat: int
    move: dict[str, int | str]
    sum: Sum
    wrong_answers: list[int]


class Setup(msgspec.Struct):
    game_id: str
    host: str | None
    """`None` once the host has left, until another player is heard from."""
    founder: str | None
    """Gets hosting back on returning, unless they left on purpose."""
    settings: dict[str, dict[str, Any]] = {}
    """Each game's rules, as this table last chose them."""
    seats: list[Seat] = []
    waiting: list[Seat] = []
    seats_made: int = 0
    matches: int = 0
    match_id: str | None = None
    """The game in play or just ended; `None` in the lobby."""
    paused: bool = False
    """By the host."""
    idle: bool = False
    """A real-time game paused itself, and waits for a player to resume it."""
    hints: bool = False
    waits: bool = False
    """For players who step away: no bot stands in."""
    even: bool = False
    """Head starts follow each player's recent reactions."""
    rung: str | None = None
    """The level that a win in this game beats on the ladder, if any."""
    attempt: Attempt | None = None
    in_class: bool = False
    """Then nobody hosts, and no player learns how another's seat is set."""
    shown_rules: dict[str, Any] = {}
    """Rules that its class sees to, and that a page shows as the game's own."""
    standings: Standings = msgspec.field(default_factory=Standings)

    @classmethod
    def opened_by(
        cls,
        device: str,
        name: str,
        game: Game,
        bots: int,
        rules: GameRules | None,
        language: Language,
        level: str | None = None,
    ) -> Self:
        settings = {game.id: rules.settings()} if rules else {}
        setup = cls(game.id, host=device, founder=device, settings=settings, hints=bots > 0)
        setup.sit(device, name, language)
        rung = next((place for place, name in enumerate(game.bots) if name == level), 0)
        for _ in range(bots):
            setup.add_bot(level, first_name=rung)
        return setup

    @property
    def everyone(self) -> list[Seat]:
        return self.seats + self.waiting

    @property
    def game(self) -> Game:
        return find_game(self.game_id)

    @property
    def rules(self) -> GameRules:
        return _checked_rules(self.game_id, msgspec.json.encode(self.settings.get(self.game_id, {})))

    def find(self, seat_id: int) -> Seat:
        for seat in self.everyone:
            if seat.id == seat_id:
                return seat
        raise RefusedError(msg("That seat is gone."), "stale")

    def seats_of(self, device: str) -> list[int]:
        return [place for place, seat in enumerate(self.seats) if seat.player == device]

    def people(self) -> list[str]:
        """The people's devices that hold a seat, in seat order."""
        return list(dict.fromkeys(seat.owner for seat in self.seats if seat.owner))

    def joined_bots(self) -> set[str]:
        """The devices of the bots that play or queue from their authors' computers."""
        return {seat.joined_by for seat in self.everyone if seat.joined_by}

    def members(self) -> set[str]:
        """The people's devices that play, queue or host."""
        return set(filter(None, (self.host, self.founder, *(seat.owner for seat in self.everyone))))

    def confidants(self) -> dict[str, list[int]]:
        """By device, the seats whose wrong answers it may have.

        Hosting passes to whoever is awake, perhaps a classmate, so it is the founder who gets them all.
        """
        seats: dict[str, list[int]] = {}
        for place, seat in enumerate(self.seats):
            if player := seat.former_owner if seat.vacated else seat.owner:
                seats.setdefault(player, []).append(place)
        return seats | ({self.founder: list(range(len(self.seats)))} if self.founder else {})

    def lab_bots(self) -> list[str]:
        """Those seated that are none of the game's levels."""
        return [seat.bot for seat in self.seats if seat.bot and seat.bot not in self.game.bots]

    def keeps_it_going(self, device: str) -> bool:
        """A player does; at a table of bots alone, so does whoever watches."""
        people = self.people()
        return device in people or not people

    def sit(self, device: str, name: str, language: Language = ENGLISH) -> None:
        """With no name, they are given one in their own language."""
        if len(self.waiting) >= LONGEST_QUEUE:
            raise RefusedError(
                plural(
                    "{n} person is waiting already. Why not host another table?",
                    "{n} people are waiting already. Why not host another table?",
                    LONGEST_QUEUE,
                )
            )
        name = checked_name(name) if tidy_name(name) else language.text(default_name(self.seats_made + 1))
        chef = first_free({seat.chef for seat in self.everyone}, CHEFS)
        self.waiting.append(self._new_seat(name, chef, owner=device))
        if self.match_id is None:
            self.seat_the_queue()

    def sit_as_bot(self, device: str, name: str) -> None:
        """A built-in bot makes way for it, as it does for a person."""
        if device in self.joined_bots():
            return
        if device in self.members():
            raise RefusedError(msg("You have a seat already."))
        self._check_room(sum(seat.player is not None for seat in self.everyone))
        staying = [seat for seat in self.everyone if not seat.vacated]
        name = numbered_if_taken(checked_name(name), [seat.name for seat in staying])
        faces = {seat.chef for seat in staying}
        face = min(reversed(BOT_CHEFS.values()), key=lambda face: face in faces)
        self.waiting.append(self._new_seat(name, face, bot=self.game.usual_bot))
        self.waiting[-1].joined_by = device
        if self.match_id is None:
            self.seat_the_queue()

    def add_bot(self, level: str | None = None, first_name: int = 0) -> None:
        """Names are tried from number `first_name`, so that each rung of a ladder has a bot of its own."""
        self._check_room(len(self.seats))
        level = level or self.game.usual_bot
        self._check_level(level)
        names, chefs = {seat.name for seat in self.seats}, {seat.chef for seat in self.everyone}
        in_turn = BOT_NAMES[first_name:] + BOT_NAMES[:first_name]
        name = min(in_turn, key=lambda name: (BOT_CHEFS[name] in chefs, name in names))
        self.seats.append(self._new_seat(name, BOT_CHEFS[name], bot=level))

    def add_tested_bot(self, name: str) -> None:
        """A bot from an experiment. This is the only way in for one that the lobby does not offer."""
        level = self.game.bot_for_a_table(name)
        self.add_bot()
        self.seats[-1].set_level(level)

    def unseat(self, seat: Seat) -> None:
        if seat in self.waiting:
            self.waiting.remove(seat)
        elif self.match_id is None:
            self.seats.remove(seat)
            self.seat_the_queue()
        else:
            seat.former_owner = seat.owner or seat.former_owner
            seat.owner, seat.bot, seat.vacated = None, seat.bot or self.game.usual_bot, True
            seat.key = seat.joined_by = None

    def leave(self, device: str) -> None:
        for seat in [seat for seat in self.waiting + self.seats if seat.player == device]:
            self.unseat(seat)
        self._pass_hosting(device, None)

    def move_seat(self, seat: Seat, device: str) -> None:
        """At its owner's wish. A device's first seat is its own user's, so hosting goes with that one."""
        giver = seat.owner
        if seat.id == min(own.id for own in self.everyone if own.owner == giver):
            self._pass_hosting(giver, device)
        seat.owner, seat.key, seat.former_owner = device, None, None

    def give_back(self, seat: Seat, device: str) -> None:
        """All the seats of a browser that is said to be lost. If it was not, it can take them back.

        It stays the founder, or a player could have a second browser of their own named as that.
        """
        lost, undoing = seat.owner, seat.former_owner == device
        self.waiting = [queued for queued in self.waiting if queued.owner != device]
        for moved in self.everyone:
            if moved.owner == lost and (moved.former_owner == device or not undoing):
                moved.owner, moved.key = device, None
                moved.former_owner = None if undoing else moved.former_owner or lost
        self.host = device if self.host == lost else self.host

    def adjust(self, change: Adjust) -> None:
        seat = self.find(change.id)
        if change.head_start_ms is not None and self.even:
            raise RefusedError(msg("Even it out is setting the head starts. Turn it off to choose your own."))
        if change.bot is not None:
            if seat.owner:
                raise RefusedError(msg("A person is sitting there."))
            if change.bot not in self.lab_bots():
                self._check_level(change.bot)
            seat.set_level(change.bot)
        if change.head_start_ms is not None:
            seat.head_start_ms = change.head_start_ms
        if change.say_count is not None:
            seat.say_count = change.say_count

    def choose_look(self, device: str, wish: ChooseLook) -> Seat | None:
        """Returns the person who has that colour already, and keeps it. The chef is granted in any case."""
        seat = self.find(wish.id)
        if seat.owner != device:
            raise RefusedError(msg("That's not your seat."))
        seat.chose_look = True
        if wish.chef is not None:
            seat.chef = wish.chef
        if wish.colour is None or wish.colour == seat.colour:
            return None
        for other in self.seats:
            if other.colour == wish.colour and other.keeps_its_colour:
                return other
        seat.colour = wish.colour
        self._part_colours()
        return None

    def change_rules(self, changes: dict[str, Any]) -> None:
        self.load_rules(msgspec.structs.asdict(self.rules) | changes)

    def load_rules(self, settings: dict[str, Any]) -> None:
        rules = self.game.rules.read(settings)
        rules.check_playable(self.game.players[0])
        self.settings[self.game_id] = rules.settings()

    def choose_game(self, game: Game) -> None:
        before, self.game_id = self.game, game.id
        for seat in self.everyone:
            if seat.bot and game is not before:
                seat.set_level(_level_like(seat.bot, before, game))

    def seat_the_queue(self, gone: Container[str | None] = ()) -> None:
        """Between games: people come before bots, and those who are here before those who have gone."""
        room = self.game.players[-1]
        everyone = [seat for seat in self.seats if not seat.vacated] + self.waiting
        bots = [seat for seat in reversed(everyone) if seat.bot]
        for bot in sorted(bots, key=lambda seat: seat.joined_by is not None):
            if len(everyone) > room:
                everyone.remove(bot)
        self.waiting = sorted(everyone, key=lambda seat: seat.owner in gone)[room:]
        self.seats = [seat for seat in everyone if seat not in self.waiting]
        self._part_colours()

    def _part_colours(self) -> None:
        """Where two seats have one colour, a bot gives way to a person, and a later seat to an earlier."""
        by_claim = sorted(self.seats, key=lambda seat: not seat.keeps_its_colour)
        for place, seat in enumerate(by_claim):
            if seat.colour in {other.colour for other in by_claim[:place]}:
                seat.colour = first_free({other.colour for other in self.seats}, COLOURS)

    def _pass_hosting(self, giver: str | None, taker: str | None) -> None:
        self.host = taker if self.host == giver else self.host
        self.founder = taker if self.founder == giver else self.founder

    def _check_room(self, taken: int) -> None:
        most = self.game.players[-1]
        if taken >= most:
            raise RefusedError(
                plural("{game} has room for {n}.", "{game} has room for {n}.", most, game=self.game.title)
            )

    def _check_level(self, level: str) -> None:
        if level not in self.game.bots:
            raise RulesError(
                unknown(
                    msg_in("a kind of thing that has a name", "{game} bot", game=self.game.title),
                    level,
                    self.game.bots,
                )
            )

    def _new_seat(self, name: str, chef: int, owner: str | None = None, bot: str | None = None) -> Seat:
        self.seats_made += 1
        colour = first_free({seat.colour for seat in (self.everyone if owner else self.seats)}, COLOURS)
        return Seat(self.seats_made, name, chef, owner, bot, colour=colour)


def _level_like(level: str, before: Game, game: Game) -> str:
    """Games name their levels differently, but each has a strongest and a weakest."""
    old, new = list(before.bots), list(game.bots)
    if level == old[-1]:
        return new[-1]
    if level in new:
        return level
    return new[0] if level == old[0] else game.usual_bot


@lru_cache(maxsize=256)
def _checked_rules(game_id: str, settings: bytes) -> GameRules:
    """Checking them is too slow to repeat for every screen."""
    return find_game(game_id).rules.read(msgspec.json.decode(settings))


def checked_name(typed: str) -> str:
    name = tidy_name(typed)
    if not 1 <= len(name) <= LONGEST_NAME:
        raise RefusedError(msg("A name has 1 to {most} characters that can be seen.", most=LONGEST_NAME))
    if any(unicodedata.category(character) in CONTROLS for character in typed.strip()):
        raise RefusedError(msg("A name can't hold line breaks or control characters."))
    return name
