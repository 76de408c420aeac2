"""What happened, in words."""

from collections.abc import Sequence

from pizzanight.games.all_or_nothing.cards import COLOUR, DOUBLE, HOUSE, spoken
from pizzanight.games.all_or_nothing.events import (
    Add,
    Carried,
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
    Tipped,
    Turned,
)
from pizzanight.games.all_or_nothing.state import AllOrNothing
from pizzanight.games.values import Ended, by_name, tell_end
from pizzanight.messages import Message, msg, plural


def written_sum(before: int, after: int) -> str:
    """
    >>> written_sum(3, 5), written_sum(9, 4)
    ('3 + 2 = 5', '9 − 5 = 4')
    """
    return f"{before} {'+' if after > before else '−'} {abs(after - before)} = {after}"


def tell(
    effect: Played | Dealt | Turned | Swapped | Passed | Tipped | Served | Carried | Ended,
    names: Sequence[str],
) -> Message:
    match effect:
        case Played():
            return _tell_play(effect, names[effect.seat])
        case Dealt(number):
            return msg("Round {round}.", round=number)
        case Turned(card, count):
            return msg(
                "Nobody can open, so the deck turns up {card}: {sum}.",
                card=spoken(card),
                sum=written_sum(0, count),
            )
        case Swapped(seat, swapped):
            if swapped:
                return msg("{name} can't play, and swaps {card}.", name=names[seat], card=spoken(swapped))
            return msg("{name} can't play, and swaps a card.", name=names[seat])
        case Passed(seat):
            return msg("{name} can't play, and passes.", name=names[seat])
        case Tipped(seat, points):
            return plural(
                "{name} passes up the finish, for a tip of {n} point.",
                "{name} passes up the finish, for a tip of {n} points.",
                points,
                name=names[seat],
            )
        case Served():
            return _tell_score(effect, names)
        case Carried(cards):
            return plural(
                "{n} card counts towards the next pizza.", "{n} cards count towards the next pizza.", cards
            )
        case Ended():
            return tell_end(effect, names)


def _tell_play(played: Played, name: str) -> Message:
    if played.card == HOUSE:
        return msg("{name} plays On the house: double points if they finish this pizza.", name=name)
    if played.card == DOUBLE:
        return plural(
            "{name} plays Double order: now it takes {n} slice.",
            "{name} plays Double order: now it takes {n} slices.",
            played.target,
            name=name,
        )
    return msg(
        "{name} plays {card}: {sum}.",
        name=name,
        card=spoken(played.card),
        sum=written_sum(played.before, played.after),
    )


def _tell_score(served: Served, names: Sequence[str]) -> Message:
    if served.seat is None:
        if served.tips:
            return msg("No card can be played any more. Nobody gets this pizza.")
        return msg("No card can be played any more. Nobody scores this round.")
    cards = served.carried + served.cards
    blanks = {"name": names[served.seat], "points": plural("{n} point", "{n} points", served.points)}
    if served.doubled:
        return plural(
            "{name} finishes the pizza with {n} card, doubled by On the house: {points}.",
            "{name} finishes the pizza with {n} cards, doubled by On the house: {points}.",
            cards,
            **blanks,
        )
    return plural(
        "{name} finishes the pizza with {n} card: {points}.",
        "{name} finishes the pizza with {n} cards: {points}.",
        cards,
        **blanks,
    )


def tell_move(move: Move, names: Sequence[str]) -> str:
    if isinstance(move, Pass):
        return f"pass for {names[move.seat]}"
    if isinstance(move, Remove) and COLOUR[move.card] == "black":
        return f"play {spoken(move.card)} as a minus for {names[move.seat]}"
    verb = {Add: "add", Remove: "play", Special: "play", Swap: "swap"}[type(move)]
    return f"{verb} {spoken(move.card)} for {names[move.seat]}"


def tell_standing(game: AllOrNothing, names: Sequence[str]) -> str:
    return f"Points: {by_name(names, game.scores)}."
