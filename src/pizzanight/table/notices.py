"""What a table tells a page. On connecting it gets `table`, then `position` and `result` if there are any."""

from collections.abc import Sequence
from typing import Any, Literal

import msgspec

from pizzanight.games.contract import Option
from pizzanight.games.values import Effect, Event
from pizzanight.messages import Message
from pizzanight.table.commands import CheerPicture

Phase = Literal["lobby", "playing", "over"]
PauseReason = Literal["host", "idle", "learning", "waiting"]
PressResult = Literal["slap", "late", "false-start", "not-yours"]


class Notice(msgspec.Struct, frozen=True, tag_field="type", tag=str.lower, gc=False):
    pass


class SeatCard(msgspec.Struct, frozen=True):
    id: int
    name: str
    chef: int
    """Which face: see `looks.py`."""
    colour: int
    bot: str | None
    mine: bool
    host: bool
    away: bool
    stand_in: bool
    """Away so long that a bot plays for them."""
    head_start_ms: int
    say_count: bool
    shares_with: Sequence[int] = ()
    """The ids of the other seats on the same device."""
    was_mine: bool = False
    """It was given to another browser, and this one can take it back."""
    sums_to: int | None = None
    """For one's own seat: sums with a larger number in them are not asked."""
    chose_look: bool = False
    joined: bool = False
    """A bot that runs on its author's computer, and so has no level."""


class Standing(msgspec.Struct, frozen=True):
    id: int
    """Of the seat that they have, or last had."""
    name: str
    chef: int
    colour: int
    wins: int


class GameCard(msgspec.Struct, frozen=True):
    id: str
    title: str
    fewest: int
    most: int
    real_time: bool
    bots: dict[str, str]
    """Name and label, weakest first."""
    options: Sequence[Option]


class Room(Notice, frozen=True, tag="table"):
    """Everything about the table but the cards. Sent whole on every change."""

    code: str
    phase: Phase
    match: int
    game: GameCard
    games: dict[str, str]
    rules: dict[str, Any]
    changes: list[Message]
    """How the rules differ from the standard game's, in words."""
    seats: list[SeatCard]
    waiting: list[SeatCard]
    watchers: int
    hosting: bool
    paused: PauseReason | None
    can_stop: bool
    hints: bool | None
    """Whether they are allowed; `None` if the game has none to give."""
    waits: bool = False
    even: bool = False
    """Head starts follow each player's recent reactions."""
    awaited: Sequence[int] = ()
    """The ids of the seats that a pause is for."""
    arriving: int = 0
    """Guests who have just come, and have not sat down yet."""
    claims: Sequence[int] = ()
    """The ids of seats that someone has asked for, if this device is the one to answer."""
    claimed: int | None = None
    """The id of the seat that this device has asked for."""
    in_class: bool = False
    standings: Sequence[Standing] = ()
    """Most wins first. Empty until a game has been finished."""
    games_finished: int = 0
    lab_bots: dict[str, str] = {}
    """Name and label of any seated bot that is not among `game.bots`."""


class Cheered(Notice, frozen=True):
    id: int
    picture: CheerPicture
    rest_ms: int
    """How long the sender's device must wait before its next."""


class SeatKey(Notice, frozen=True, tag="seat-key"):
    key: str


class Tried(msgspec.Struct, frozen=True):
    move: dict[str, int | str]
    wrong_answers: list[int]


class SeatView(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    seat: int | None
    view: Any
    legal: Sequence[Event]
    """Empty unless the table is waiting for this seat to choose. Slaps are presses, not moves."""
    tried: Tried | None = None
    """The sum that this seat has begun, and must see through."""


class Position(Notice, frozen=True):
    """The game after `number` events. With no `effects` it is a catch-up, to be drawn at once."""

    match: int
    number: int
    seat_views: list[SeatView]
    """One for each seat on this device, or the watchers' one."""
    effects: Sequence[Effect]
    told: Sequence[str]
    """Each effect in words."""
    limit_ms: int | None
    """How long until the table chooses for the seat to move."""
    card_gone: bool = False
    """The live card was shown before a pause, a restart or this page's arrival. No `Show` will follow."""
    chosen_for: int | None = None
    """The person whose move the table made. The first of `told` begins by saying so."""


class Hint(Notice, frozen=True):
    match: int
    number: int
    move: Event
    why: str


class Show(Notice, frozen=True):
    """Paint the live card now, and not before. It dies after `ms`."""

    card: int
    ms: int
    seats: list[int]
    """Who may slap it."""


class Pressed(Notice, frozen=True):
    seat: int
    result: PressResult


class Finisher(msgspec.Struct, frozen=True):
    seat: int
    ms: int
    head_start_ms: int


class Photo(Notice, frozen=True):
    """A contested slap, winner first. Sent again if another hand lands just after."""

    card: int
    hands: list[Finisher]
    margin_ms: int


class Reactions(msgspec.Struct, frozen=True):
    seat: int
    best_ms: int
    median_ms: int


class Missed(msgspec.Struct, frozen=True):
    before: int
    after: int
    answers: list[int]


class SumsReport(msgspec.Struct, frozen=True):
    seat: int
    missed: list[Missed]


class Result(Notice, frozen=True):
    winners: list[int]
    reactions: list[Reactions]
    sums: list[SumsReport]
    """Only of the seats whose answers this device may have."""
    record: str
    """The id under which the record can be downloaded."""
    rung: str | None
    """The weakest bot faced, if from first to last one person played only bots, with no head start."""


class Refused(Notice, frozen=True):
    reason: str
    """`stale` needs no showing: the position has moved on."""
    text: Message


class TurnedAway(Notice, frozen=True, tag="turned-away", omit_defaults=True):
    """The last notice: the page should stay away until its user asks to try again."""

    text: Message
    no_table: bool = False


class Ping(Notice, frozen=True):
    ping: int
