"""What is done (events, as in a record) and what the table sees of it (effects)."""

from pizzanight.games.values import Effect, Event, Sum


class Shuffle(Event, frozen=True):
    deck: tuple[str, ...]


class Add(Event, frozen=True):
    seat: int
    card: str


class Remove(Event, frozen=True):
    seat: int
    card: str


class Special(Event, frozen=True):
    seat: int
    card: str


class Swap(Event, frozen=True):
    seat: int
    card: str


class Pass(Event, frozen=True):
    seat: int


class Stop(Event, frozen=True):
    """The host calls "We're full"."""


Play = Add | Remove | Special
Move = Play | Swap | Pass
AnyEvent = Shuffle | Move | Stop


class Dealt(Effect, frozen=True):
    round: int
    drawn: list[int]
    """How many cards each seat took."""


class Turned(Effect, frozen=True):
    """Nobody could open, so `card` was turned from the deck, after the `skipped` ones."""

    card: str
    count: int
    skipped: list[str]


class Played(Effect, frozen=True):
    seat: int
    card: str
    before: int
    after: int
    target: int
    drew: bool


class Swapped(Effect, frozen=True):
    seat: int
    card: str | None
    """Known only when hands are open."""


class Passed(Effect, frozen=True):
    seat: int


class Tipped(Effect, frozen=True):
    """`seat` could have finished the pizza, and played another card."""

    seat: int
    points: int


class Carried(Effect, frozen=True):
    """After a void round: so many cards, in all, will count towards the next pizza."""

    cards: int


class Served(Effect, frozen=True):
    """A round is over. `seat` completed the pizza, or is `None` if the round is void."""

    round: int
    seat: int | None
    cards: int
    points: int
    doubled: bool
    carried: int = 0
    """Cards that came into this round from void ones. `cards` leaves them out."""
    tips: tuple[int, ...] = ()
    """By seat: the points tipped in this round. Empty if there were none."""


def sum_in(effect: Effect) -> Sum | None:
    if isinstance(effect, Played) and effect.before != effect.after:
        return Sum(effect.before, effect.after)
    return None
