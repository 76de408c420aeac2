"""What every game brings. The table, the records and the lab know a game by this alone."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from random import Random
from typing import Any, Protocol, Self

import msgspec

from pizzanight.errors import MalformedEventError, RulesError, unknown
from pizzanight.games.beats import Beat
from pizzanight.games.coaching import Coach
from pizzanight.games.leaflet import Leaflet
from pizzanight.games.measures import Study
from pizzanight.games.practice_hands import PracticeHand
from pizzanight.games.print_deck import PrintDeck
from pizzanight.games.puzzles import Puzzles
from pizzanight.games.teaching import Teaching
from pizzanight.games.values import Effect, Event, GameRules, Sum
from pizzanight.language import Language
from pizzanight.messages import Message, msg, msg_in, paragraph, plural


class State(Protocol):
    """A game in progress, secrets included. Only `play` changes it."""

    over: bool
    winners: list[int]
    legal: Sequence[Event]
    """Every move that can be made now. Empty while chance is due, and at the end."""

    def play(self, event: Event) -> list[Effect]:
        """Apply an event and say what everyone saw, or raise `IllegalMoveError` and change nothing."""

    def chance(self, rng: Random) -> Event:
        """Make the shuffle or deal that is due."""

    def to_move(self) -> int | None:
        """The seat that has a decision to itself, if one has."""

    def ending(self) -> Event | None:
        """The event with which the host may end a game that has no end of its own."""

    def view(self, seat: int | None) -> Any:
        """What a seat may know; with `None`, what a watcher may."""

    def revealed(self) -> Any:
        """A watcher's view with every player's cards shown. For replays: a live table never calls it."""

    def position(self) -> dict[str, Any]:
        """The figures that `replay --json` prints."""

    def copy(self) -> Self:
        """The same position, to play on without changing this one."""


class Bot(Protocol):
    def choose(self, view: Any, legal: Sequence[Any]) -> Event: ...


class Racer(Bot, Protocol):
    """A bot for a real-time game."""

    def react(self, view: Any) -> float | None:
        """Seconds until it slaps the live card, or `None` to let it go."""


@dataclass(frozen=True)
class Level:
    """A bot as the lobby offers it."""

    label: str
    """A `Message`, but for a bot that can sit at no table."""
    make: Callable[[Random], Bot]
    thinks: bool = False
    """Slow enough that a server must not wait for it."""
    about: str = ""
    """How it plays, in a sentence for the lab, which is only in English."""


@dataclass(frozen=True)
class Dial:
    """A bot for the lab, which takes a number after its name, as in `patient:12`."""

    make: Callable[[int, Random], Bot]
    usual: int
    settings: range
    thinks: bool = False
    """Too slow for the Lab page."""
    about: str = ""
    """As a level's, with `{}` where the number goes."""
    setting_label: str = "Its number"
    label: Callable[[int], Message] | None = None
    """Given its number. With one, it can sit at a table that the Lab opens, so it must be quick."""


class Pick(msgspec.Struct, frozen=True):
    label: str
    """A `Message`, unless it is only a number."""
    help: Message
    rules: dict[str, Any]
    usually: Message = paragraph()
    """What is true of it in the standard game, and so is not said under house rules."""


class Option(msgspec.Struct, frozen=True):
    """A question in the lobby, with the rules that each answer sets."""

    label: Message
    picks: tuple[Pick, ...]


@dataclass(frozen=True)
class Game:
    id: str
    title: Message
    blurb: Message
    credit: Message
    players: range
    real_time: bool
    rules: type[GameRules]
    events: Any
    """The union of its event types."""
    state: Callable[[Any, int], State]
    pace: Callable[[Any, Sequence[Effect]], Beat]
    """What the table does next, given the state and what has just been shown."""
    tell: Callable[[Any, Sequence[str]], Message]
    """An effect in words, given the players' names."""
    tell_move: Callable[[Any, Sequence[str]], str]
    """A seat's decision as the words that follow "would", given the players' names. For the command line."""
    tell_standing: Callable[[Any, Sequence[str]], str]
    """How everyone is doing, given the state and the players' names. For the command line."""
    bots: Mapping[str, Level]
    """Weakest first."""
    usual_bot: str
    """Fills empty seats, and chooses for a player who is away or out of time."""
    options: tuple[Option, ...]
    faces: Sequence[str]
    face: Callable[[str, Language], str]
    """One of `faces` as SVG markup, with its words in a language."""
    practice_hand: PracticeHand = ()
    """A guided first hand."""
    study: Study | None = None
    """Its own measures for the lab, beyond those that any game has."""
    lab_bots: Mapping[str, Dial] = field(default_factory=dict)
    print_deck: Callable[[Any, Language], PrintDeck] | None = None
    """Its cards and sheets for the printer, given the rules. Printing also needs the leaflet."""
    leaflet: Callable[[Any], Leaflet] | None = None
    """The game in words, given its rules, for print and for its design file."""
    coach: Coach | None = None
    scores: Callable[[Any], list[int]] = lambda state: []
    """Each seat's score, given the state, for the list of finished games."""
    sum_in: Callable[[Any], Sum | None] = lambda effect: None
    """The sum in a move's first effect, for players who say the count."""
    teaching: Teaching | None = None
    """With this, a class can play it."""
    puzzles: Puzzles | None = None

    @cached_property
    def _standard_rules(self) -> GameRules:
        """Making rules checks them, which takes as long as several moves."""
        return self.rules()

    def start(self, players: int, rules: GameRules | None = None) -> State:
        """A new game, before its first shuffle."""
        if players not in self.players:
            raise RulesError(
                plural(
                    "{game} is for {fewest} to {n} player, not {players}",
                    "{game} is for {fewest} to {n} players, not {players}",
                    self.players[-1],
                    game=self.title,
                    fewest=self.players[0],
                    players=players,
                )
            )
        rules = rules or self._standard_rules
        rules.check_players(players)
        return self.state(rules, players)

    def read_event(self, fields: object) -> Event:
        """Turn decoded JSON into an event, ignoring fields that the rules have no use for."""
        try:
            event: Event = msgspec.convert(fields, self.events)
        except msgspec.ValidationError as error:
            fault = str(error).replace("$.", "")
            raise MalformedEventError(
                msg("not an event of {game}: {fault}", game=self.title, fault=fault)
            ) from None
        return event

    def level(self, name: str) -> Level:
        if name in self.bots:
            return self.bots[name]
        kind, number = self._dialled(name)
        dial = self.lab_bots[kind]
        label = dial.label(number) if dial.label else name
        return Level(label, partial(dial.make, number), about=dial.about.format(number))

    def bot_for_a_table(self, name: str) -> str:
        """The one spelling of a level, or of a lab bot that may sit with people."""
        if name in self.bots:
            return name
        kind, number = self._dialled(name)
        if self.lab_bots[kind].label is None:
            raise RulesError(f"the bot {kind} thinks for too long to sit at a table")
        return f"{kind}:{number}"

    def _dialled(self, name: str) -> tuple[str, int]:
        kind, colon, setting = name.partition(":")
        if kind not in self.lab_bots:
            raise RulesError(
                unknown(
                    msg_in("a kind of thing that has a name", "{game} bot", game=self.title),
                    name,
                    [*self.bots, *self.lab_bots],
                )
            )
        dial = self.lab_bots[kind]
        if colon and not (setting.isdecimal() and len(setting) < 10 and int(setting) in dial.settings):
            first, last = dial.settings[0], dial.settings[-1]
            raise RulesError(
                f"the bot {kind} takes a number from {first} to {last}, as in {kind}:{dial.usual}"
            )
        return kind, int(setting) if colon else dial.usual
