"""What a page may ask of its table. `id` is a seat's lasting id; `seat` is its place in the game."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from pizzanight.errors import PizzaNightError
from pizzanight.messages import Message
from pizzanight.table.looks import Chef, Colour

LONGEST_HEAD_START_MS = 2000
MOST_WRONG_ANSWERS = 20
LONGEST_SUM_MS = 600_000

Answers = Annotated[list[Annotated[int, Meta(ge=0, le=999)]], Meta(max_length=MOST_WRONG_ANSWERS)]
SumTime = Annotated[int, Meta(ge=0, le=LONGEST_SUM_MS)]
"""From seeing a sum to giving the first answer, by the page's clock."""
CheerPicture = Literal["well-played", "wow", "yum", "oops", "good-luck", "thanks"]
Settings = dict[str, bool | int | float | str | list[str] | dict[str, int] | None]


class RefusedError(PizzaNightError):
    """A command that the table will not carry out. The message is for the player."""

    def __init__(self, text: Message, reason: Literal["refused", "stale"] = "refused") -> None:
        super().__init__(text)
        self.text, self.reason = text, reason


class BaseCommand(msgspec.Struct, frozen=True, tag_field="type", forbid_unknown_fields=True, gc=False):
    """No field takes any JSON, so the types also bound how deep a message can nest."""


class Sit(BaseCommand, frozen=True, tag="sit"):
    """Take a seat, or a place in the queue for the next game. A device may do so several times."""

    name: str


class SitAsBot(BaseCommand, frozen=True, tag="sit-as-bot"):
    """`pizzanight join` takes a seat, or a place in the queue. A resend counts once."""

    name: str


class Rename(BaseCommand, frozen=True, tag="rename"):
    id: int
    name: str


class ChooseLook(BaseCommand, frozen=True, tag="choose-look"):
    """For one's own seat, at any time. What is left out stays as it is."""

    id: int
    chef: Chef | None = None
    colour: Colour | None = None


class Cheer(BaseCommand, frozen=True, tag="cheer"):
    """Show everyone a drawing, from one's own seat."""

    id: int
    picture: CheerPicture


class ClearStandings(BaseCommand, frozen=True, tag="clear-standings"):
    """A table may last for longer than an evening."""


class Unseat(BaseCommand, frozen=True, tag="unseat"):
    """Give up one's own seat; the host may remove anyone. In mid-game a bot takes over."""

    id: int


class Leave(BaseCommand, frozen=True, tag="leave"):
    """Give up all of this device's seats, and hosting too."""


class Claim(BaseCommand, frozen=True, tag="claim"):
    """Ask the host for the seat of someone who is away: "That's me, in another browser"."""

    id: int


class AnswerClaim(BaseCommand, frozen=True, tag="answer-claim"):
    id: int
    granted: bool


class MakeSeatKey(BaseCommand, frozen=True, tag="make-seat-key"):
    """For a link that moves one's own seat to another device. It cancels that seat's last one."""

    id: int


class UseSeatKey(BaseCommand, frozen=True, tag="use-seat-key"):
    key: Annotated[str, Meta(max_length=100)]


class Adjust(BaseCommand, frozen=True, tag="adjust"):
    """The host changes a seat. A player may switch `say_count` on for their own."""

    id: int
    bot: str | None = None
    head_start_ms: Annotated[int, Meta(ge=0, le=LONGEST_HEAD_START_MS)] | None = None
    say_count: bool | None = None


class AddBot(BaseCommand, frozen=True, tag="add-bot"):
    bot: str | None = None


class SetRules(BaseCommand, frozen=True, tag="set-rules"):
    changes: Settings


class LoadRules(BaseCommand, frozen=True, tag="load-rules"):
    """House rules in place of all the table's rules. With nothing in them, the standard game."""

    settings: Settings


class OpenLobby(BaseCommand, frozen=True, tag="open-lobby"):
    """Back to the lobby with the same people, for this game or another. Abandons a game in play."""

    game: str | None = None


class Start(BaseCommand, frozen=True, tag="start"):
    """From the lobby, or as a rematch."""


class Pause(BaseCommand, frozen=True, tag="pause"):
    """For the host, except that any player may wake a table that paused itself."""

    paused: bool


class Learn(BaseCommand, frozen=True, tag="learn"):
    """A player opens or closes a practice hand or the rules in mid-game. The game waits meanwhile."""

    learning: bool


class EndGame(BaseCommand, frozen=True, tag="stop"):
    """End a game that has no end of its own."""


class Move(BaseCommand, frozen=True, tag="move"):
    """One of the legal moves. It names the position that it answers, so a resend counts once."""

    match: int
    number: int
    move: dict[str, int | str]
    wrong_answers: Answers | None = None
    """What a seat that says the count tried first; `None` if it was asked no sum."""
    sum_ms: SumTime | None = None


class Miss(BaseCommand, frozen=True, tag="miss"):
    """A wrong answer to the sum in a move, with those that came before it. The move is not played."""

    match: int
    number: int
    move: dict[str, int | str]
    wrong_answers: Answers
    sum_ms: SumTime | None = None


class WaitForPlayers(BaseCommand, frozen=True, tag="wait-for-players"):
    """Whether the table waits for those who step away, in place of having a bot stand in."""

    waits: bool


class EvenItOut(BaseCommand, frozen=True, tag="even-it-out"):
    even: bool


class AllowHints(BaseCommand, frozen=True, tag="allow-hints"):
    allowed: bool


class AskHint(BaseCommand, frozen=True, tag="hint"):
    match: int
    number: int


class Press(BaseCommand, frozen=True, tag="press"):
    """Every fresh press on the pile. `card` and `ms` (since its paint) are null if none is live."""

    seat: int
    card: int | None = None
    ms: float | None = None


class Pong(BaseCommand, frozen=True, tag="pong"):
    """Sent after the next painted frame, so a hidden page sends none."""

    ping: int


Command = (
    (Sit | SitAsBot | Rename | Unseat | Leave | Adjust | AddBot | SetRules | LoadRules)
    | (ChooseLook | Cheer | ClearStandings)
    | (Claim | AnswerClaim | MakeSeatKey | UseSeatKey)
    | (OpenLobby | Start | Pause | Learn | EndGame | AllowHints | WaitForPlayers | EvenItOut)
    | (Move | Miss | AskHint | Press | Pong)
)
