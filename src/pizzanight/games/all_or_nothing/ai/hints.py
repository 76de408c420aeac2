"""Hints that an eight-year-old can follow."""

from collections.abc import Sequence

from pizzanight.games.all_or_nothing.ai.master import Master
from pizzanight.games.all_or_nothing.bots import count_after, threats, winning_moves
from pizzanight.games.all_or_nothing.cards import ADDS, DOUBLE, HOUSE, spoken
from pizzanight.games.all_or_nothing.events import Move, Pass, Play, Swap
from pizzanight.games.all_or_nothing.view import View
from pizzanight.games.coaching import Advice
from pizzanight.messages import Message, msg, paragraph, plural


def advise(view: View, legal: Sequence[Move]) -> Advice:
    move = Master().choose(view, legal)
    return Advice(move, explain(view, legal, move))


def explain(view: View, legal: Sequence[Move], move: Move) -> Message:
    assert view.seat is not None
    if isinstance(move, Pass):
        return msg("Nothing fits at {count} and the deck is empty, so you pass.", count=view.count)
    if isinstance(move, Swap):
        return msg(
            "Nothing fits at {count}, so swap your {card} for a new card.",
            count=view.count,
            card=spoken(move.card),
        )
    count, prize = count_after(view.count, move), view.prizes[view.seat]
    wins = msg("That wins the game!") if move in winning_moves(view, legal) else None
    if count == view.target:
        return paragraph(
            msg("Finish the pizza with your {card}.", card=spoken(move.card)),
            plural("It scores {n} point.", "It scores {n} points.", prize),
            wins or _tip_declined(view, legal),
        )
    could_finish = any(count_after(view.count, other) == view.target for other in legal)
    target = 2 * view.rules.slices if move.card == DOUBLE else view.target
    if wins:
        return paragraph(_wait(prize, view.rules.tip), _plan(move, count, target), wins)
    return paragraph(
        _wait(prize, view.rules.tip) if could_finish else None,
        _plan(move, count, target),
        _danger(view, gap=target - count),
        _own_finisher(view, move, gap=target - count),
    )


def _tip_declined(view: View, legal: Sequence[Move]) -> Message | None:
    if view.rules.tip and any(count_after(view.count, move) != view.target for move in legal):
        return msg("Waiting would earn a tip of {tip}, but you might lose the pizza.", tip=view.rules.tip)
    return None


def _wait(prize: int, tip: int) -> Message:
    if tip:
        return plural(
            "Finishing now scores {n} point, and waiting earns a tip of {tip}.",
            "Finishing now scores {n} points, and waiting earns a tip of {tip}.",
            prize,
            tip=tip,
        )
    return plural(
        "Finishing now scores {n} point, so wait.", "Finishing now scores {n} points, so wait.", prize
    )


def _plan(move: Play, count: int, target: int) -> Message:
    if move.card == HOUSE:
        return msg("Play On the house to double your points.")
    if move.card == DOUBLE:
        return plural(
            "Play Double order, so the pizza needs {n} slice.",
            "Play Double order, so the pizza needs {n} slices.",
            target,
        )
    return msg("Go to {count} with your {card}.", count=count, card=spoken(move.card))


def _danger(view: View, gap: int) -> Message:
    others = threats(view)
    finishers = sum(copies for card, copies in others.items() if ADDS.get(card) == gap)
    if not finishers:
        return msg("Nobody else can finish the pizza with one card.")
    if view.rules.hands == "open":
        return plural(
            "The others hold {n} card that would finish the pizza.",
            "The others hold {n} cards that would finish the pizza.",
            finishers,
        )
    unseen = plural("{n} card", "{n} cards", others.total())
    if 6 * finishers <= others.total():
        return plural(
            "Only {n} of the {cards} you can't see would finish the pizza.",
            "Only {n} of the {cards} you can't see would finish the pizza.",
            finishers,
            cards=unseen,
        )
    return plural(
        "{n} of the {cards} you can't see would finish the pizza.",
        "{n} of the {cards} you can't see would finish the pizza.",
        finishers,
        cards=unseen,
    )


def _own_finisher(view: View, move: Play, gap: int) -> Message | None:
    kept = view.hand[:]
    kept.remove(move.card)
    for card in kept:
        if ADDS.get(card) == gap:
            return msg("Your {card} could finish it.", card=spoken(card))
    return None
