"""What happened, in words."""

from collections.abc import Sequence

from pizzanight.games.slice import events
from pizzanight.games.slice.cards import spoken
from pizzanight.games.slice.state import Slice
from pizzanight.games.values import Effect, Ended, by_name, counted, tell_end


def tell(effect: Effect, names: Sequence[str]) -> str:
    match effect:
        case events.Flipped(seat, card):
            return f"{names[seat]} flips {spoken(card)}."
        case events.Slapped(seat, card):
            return f"{names[seat]} slaps {spoken(card)}!"
        case events.Placed(seat, _, card):
            return f"{names[seat]} places {spoken(card)} and picks up the card beneath."
        case events.Discarded(seat, card):
            return f"{names[seat]} discards {spoken(card)}."
        case events.Sauced(seat, target, _, wants):
            return f"{names[seat]} puts hot sauce on {names[target]}'s {wants}."
        case events.Scraped(seat, _, card):
            return f"{names[seat]} uses {spoken(card)} to wipe off the hot sauce."
        case events.Burned(seat, card, lost):
            cost = f" and loses {counted(len(lost), 'slice')}" if lost else ""
            return f"Burned! {names[seat]} didn't need {card}{cost}."
        case events.Restarted(seat, fresh):
            return f"{names[seat]} {'takes a new order' if fresh else 'keeps their order'}."
        case events.Finished(seat, pizzas):
            return f"{names[seat]} finishes pizza number {pizzas}!"
        case events.Dealt(drawer):
            return f"Orders are in. {names[drawer]} draws first."
        case events.Recycled(drawer):
            return f"The pile is turned over to make the deck. {names[drawer]} draws."
        case events.Redealt():
            return "Nothing in the deck fits anyone, so the face-down cards are dealt again."
    assert isinstance(effect, Ended)
    return tell_end(effect, names)


def tell_move(move: events.Decision, names: Sequence[str]) -> str:
    match move:
        case events.Place(seat, slot):
            return f"place it on {names[seat]}'s slot {slot}"
        case events.Sauce(_, target, slot):
            return f"put the hot sauce on {names[target]}'s slot {slot}"
        case events.Keep(seat):
            return f"keep {names[seat]}'s order"
        case events.Fresh(seat):
            return f"take a new order for {names[seat]}"


def tell_standing(game: Slice, names: Sequence[str]) -> str:
    return f"Pizzas: {by_name(names, game.finished)}."
