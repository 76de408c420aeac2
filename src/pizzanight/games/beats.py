"""How a game tells the table what comes next. `wait` is the seconds that the last move needs on screen."""

from collections.abc import Mapping, Sequence

import msgspec

from pizzanight.games.values import Event


class Chance(msgspec.Struct, frozen=True):
    """The table shuffles or deals."""

    wait: float


class Automatic(msgspec.Struct, frozen=True):
    """The table makes a move that nobody needs to think about."""

    wait: float
    event: Event


class Choice(msgspec.Struct, frozen=True):
    """One seat decides. A bot does so after `wait`; a person at once, and within `limit` more seconds."""

    wait: float
    seat: int
    limit: float | None = None


class Race(msgspec.Struct, frozen=True):
    """A card goes live for `seconds`. The quickest seat's slap is played, or else `otherwise`."""

    wait: float
    seconds: float
    slaps: Mapping[int, Event]
    otherwise: Event
    wanted_by: Sequence[int]
    """The seats that would be right to slap it."""


Beat = Chance | Automatic | Choice | Race
