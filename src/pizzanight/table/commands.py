"""What a page may ask of its table. `id` is a seat's lasting id; `seat` is its place in the game."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from pizzanight.errors import PizzaNightError

LONGEST_HEAD_START_MS = 2000


class RefusedError(PizzaNightError):
    """A command that the table will not carry out. The message is for the player."""

    def __init__(self, text: str, reason: Literal["refused", "stale"] = "refused") -> None:
        super().__init__(text)
        self.reason = reason


class _Command(msgspec.Struct, frozen=True, tag_field="type", forbid_unknown_fields=True, gc=False):
    """No field takes any JSON, so the types also bound how deep a message can nest."""


class Sit(_Command, frozen=True, tag="sit"):
    """Take a seat, or a place in the queue for the next game. A device may do so several times."""

    name: str


class Rename(_Command, frozen=True, tag="rename"):
    id: int
    name: str


class Unseat(_Command, frozen=True, tag="unseat"):
    """Give up one's own seat; the host may remove anyone. In mid-game a bot takes over."""

    id: int


class Leave(_Command, frozen=True, tag="leave"):
    """Give up all of this device's seats, and hosting too."""


class Adjust(_Command, frozen=True, tag="adjust"):
    """The host changes a seat. A player may switch `say_count` on for their own."""

    id: int
    bot: str | None = None
    head_start_ms: Annotated[int, Meta(ge=0, le=LONGEST_HEAD_START_MS)] | None = None
    say_count: bool | None = None


class AddBot(_Command, frozen=True, tag="add-bot"):
    bot: str | None = None


class SetRules(_Command, frozen=True, tag="set-rules"):
    changes: dict[str, bool | int | float | str | list[str] | dict[str, int] | None]


class LoadRules(_Command, frozen=True, tag="load-rules"):
    """House rules in place of all the table's rules. With nothing in them, the standard game."""

    saved: bytes
    """The file as it was saved, in base64."""
    file: Annotated[str, Meta(max_length=80)] | None = None


class OpenLobby(_Command, frozen=True, tag="open-lobby"):
    """Back to the lobby with the same people, for this game or another. Abandons a game in play."""

    game: str | None = None


class Start(_Command, frozen=True, tag="start"):
    """From the lobby, or as a rematch."""


class Pause(_Command, frozen=True, tag="pause"):
    """For the host, except that any player may wake a table that paused itself."""

    paused: bool


class Stop(_Command, frozen=True, tag="stop"):
    """End a game that has no end of its own."""


class Move(_Command, frozen=True, tag="move"):
    """One of the legal moves. It names the position that it answers, so a resend counts once."""

    match: int
    number: int
    move: dict[str, int | str]
    wrong_answers: Annotated[list[Annotated[int, Meta(ge=0, le=999)]], Meta(max_length=20)] = []
    """What a seat that says the count tried first."""


class AllowHints(_Command, frozen=True, tag="allow-hints"):
    allowed: bool


class AskHint(_Command, frozen=True, tag="hint"):
    match: int
    number: int


class Press(_Command, frozen=True, tag="press"):
    """Every fresh press on the pile. `card` and `ms` (since its paint) are null if none is live."""

    seat: int
    card: int | None = None
    ms: float | None = None


class Pong(_Command, frozen=True, tag="pong"):
    """Sent after the next painted frame, so a hidden page sends none."""

    ping: int


Command = (
    (Sit | Rename | Unseat | Leave | Adjust | AddBot | SetRules | LoadRules)
    | (OpenLobby | Start | Pause | Stop | AllowHints)
    | (Move | AskHint | Press | Pong)
)
