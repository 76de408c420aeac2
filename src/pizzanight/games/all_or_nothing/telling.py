"""What happened, in words."""

from collections.abc import Sequence

from pizzanight.games.all_or_nothing.cards import COLOUR, DOUBLE, HOUSE, spoken
from pizzanight.games.all_or_nothing.events import (
    Add,
    Dealt,
    Move,
    Pass,
    Passed,
    Played,
    Remove,
    Served,
    Special,
    Swap,
    Swapped,
    Turned,
)
from pizzanight.games.all_or_nothing.state import AllOrNothing
from pizzanight.games.values import Ended, by_name, counted, tell_end


def sum_of(before: int, after: int) -> str:
    """
    >>> sum_of(3, 5), sum_of(9, 4)
    ('3 + 2 = 5', '9 − 5 = 4')
    """
    return f"{before} {'+' if after > before else '−'} {abs(after - before)} = {after}"


def tell(effect: Played | Dealt | Turned | Swapped | Passed | Served | Ended, names: Sequence[str]) -> str:
    match effect:
        case Played(seat, card, before, after, target):
            if card == HOUSE:
                return f"{names[seat]} plays On the house: double points if they finish this pizza."
            if card == DOUBLE:
                return f"{names[seat]} plays Double order: now it takes {target} slices."
            return f"{names[seat]} plays {spoken(card)}: {sum_of(before, after)}."
        case Dealt(number):
            return f"Round {number}."
        case Turned(card, count):
            return f"Nobody can open, so the deck turns up {spoken(card)}: {sum_of(0, count)}."
        case Swapped(seat, swapped):
            return f"{names[seat]} can't play, and swaps {spoken(swapped) if swapped else 'a card'}."
        case Passed(seat):
            return f"{names[seat]} can't play, and passes."
        case Served(_, finisher, cards, points, doubled):
            if finisher is None:
                return "No card can be played any more. Nobody scores this round."
            bonus = ", doubled by On the house" if doubled else ""
            score = counted(points, "point")
            return f"{names[finisher]} finishes the pizza with {counted(cards, 'card')}{bonus}: {score}."
        case Ended():
            return tell_end(effect, names)


def tell_move(move: Move, names: Sequence[str]) -> str:
    if isinstance(move, Pass):
        return f"pass for {names[move.seat]}"
    if isinstance(move, Remove) and COLOUR[move.card] == "black":
        return f"play {spoken(move.card)} as a minus for {names[move.seat]}"
    verb = {Add: "add", Remove: "play", Special: "play", Swap: "swap"}[type(move)]
    return f"{verb} {spoken(move.card)} for {names[move.seat]}"


def tell_standing(game: AllOrNothing, names: Sequence[str]) -> str:
    return f"Points: {by_name(names, game.scores)}."
