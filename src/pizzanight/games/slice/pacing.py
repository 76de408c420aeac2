"""How fast Slice goes at a table, and which choices are worth asking about."""

from collections.abc import Sequence

from pizzanight.games.beats import Automatic, Beat, Chance, Choice, Race
from pizzanight.games.slice import events
from pizzanight.games.slice.events import Place, Sauce, Slap
from pizzanight.games.slice.state import Slice
from pizzanight.games.values import Effect, Event

SECONDS_TO_CHOOSE = 5.0
SECONDS_TO_SETTLE = 1.5
"""Before play goes on after a pause."""

SECONDS_TO_SHOW: dict[type[Effect], float] = {
    events.Flipped: 0,
    events.Discarded: 0.5,
    events.Slapped: 0.85,
    events.Placed: 0.85,
    events.Scraped: 1.1,
    events.Sauced: 1.5,
    events.Burned: 1.6,
    events.Restarted: 1.4,
    events.Finished: 2.0,
    events.Recycled: 1.2,
    events.Redealt: 2.0,
    events.Dealt: 3.0,
}
"""The quickest way from a slap to a discard leaves late hands 1.35 s to land: see docs/slice.md."""


def pace(game: Slice, shown: Sequence[Effect]) -> Beat:
    wait = sum(SECONDS_TO_SHOW[type(effect)] for effect in shown) if shown else SECONDS_TO_SETTLE
    if not game.legal:
        return Chance(wait if game.pizzas else 0)
    if game.live:
        slaps = {slap.seat: slap for slap in game.legal if isinstance(slap, Slap)}
        wanted_by = [seat for seat in slaps if game.pizzas[seat].has_use_for(game.live)]
        return Race(wait, game.rules.flip_seconds, slaps, game.legal[0], wanted_by)
    if len({_what_matters(game, move) for move in game.legal}) == 1:
        return Automatic(wait, game.legal[0])
    return Choice(wait, game.drawer, SECONDS_TO_CHOOSE)


def _what_matters(game: Slice, move: Event) -> object:
    """Two slots that want the same topping, with the same sauce, are one choice."""
    if isinstance(move, Place | Sauce):
        owner = move.target if isinstance(move, Sauce) else move.seat
        return owner, game.pizzas[owner].order[move.slot], game.pizzas[owner].sauced[move.slot]
    return move
