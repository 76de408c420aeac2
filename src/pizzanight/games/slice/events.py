"""What is done (events, as in a record) and what the table sees of it (effects)."""

from pizzanight.games.slice.cards import Order
from pizzanight.games.values import Effect, Event


class Deal(Event, frozen=True):
    deck: tuple[str, ...]
    orders: tuple[Order, ...]
    drawer: int


class Shuffle(Event, frozen=True):
    """A redeal of the deck and every face-down slice."""

    deck: tuple[str, ...]


class Flip(Event, frozen=True):
    pass


class Turnover(Event, frozen=True):
    pass


class Slap(Event, frozen=True):
    seat: int


class Place(Event, frozen=True):
    seat: int
    slot: int


class Sauce(Event, frozen=True):
    seat: int
    target: int
    slot: int


class Keep(Event, frozen=True):
    seat: int


class Fresh(Event, frozen=True):
    seat: int


Decision = Place | Sauce | Keep | Fresh
AnyEvent = Deal | Shuffle | Flip | Turnover | Slap | Decision


class Dealt(Effect, frozen=True):
    drawer: int


class Redealt(Effect, frozen=True):
    pass


class Flipped(Effect, frozen=True):
    """The drawer turned up a live card."""

    seat: int
    card: str


class Discarded(Effect, frozen=True):
    """A card left a player's hand for the pile, live."""

    seat: int
    card: str


class Recycled(Effect, frozen=True):
    """The pile was turned over to make the deck."""

    drawer: int


class Slapped(Effect, frozen=True):
    seat: int
    card: str


class Placed(Effect, frozen=True):
    """A card filled a slot, and the face-down card from there was picked up in secret."""

    seat: int
    slot: int
    card: str


class Sauced(Effect, frozen=True):
    seat: int
    target: int
    slot: int
    wants: str


class Scraped(Effect, frozen=True):
    """A fitting card took the hot sauce off a slot, and went to the pile with it."""

    seat: int
    slot: int
    card: str


class Burned(Effect, frozen=True):
    seat: int
    card: str
    lost: list[int]
    """The slots whose slices are lost."""


class Restarted(Effect, frozen=True):
    """A burned player chose: a new order if `fresh`, else the same one."""

    seat: int
    fresh: bool


class Finished(Effect, frozen=True):
    seat: int
    pizzas: int
