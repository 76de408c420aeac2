"""Hints that a ten-year-old can follow, and the moments of a game that are worth talking about."""

from collections.abc import Sequence
from random import Random

from pizzanight.games.all_or_nothing import bots
from pizzanight.games.all_or_nothing.bots import count_after, threats
from pizzanight.games.all_or_nothing.cards import ADDS, COLOUR, HOUSE, spoken
from pizzanight.games.all_or_nothing.events import Move, Pass, Play, Special, Swap
from pizzanight.games.all_or_nothing.rules import Rules
from pizzanight.games.all_or_nothing.state import AllOrNothing
from pizzanight.games.all_or_nothing.view import View
from pizzanight.games.coaching import Advice, Moment, Review
from pizzanight.games.values import Event, counted

MOMENTS_A_TOPIC = 3


def advise(view: View, legal: Sequence[Move]) -> Advice:
    move = bots.expert(Random(0)).choose(view, legal)
    assert isinstance(move, Move)
    return Advice(move, explain(view, legal, move))


def explain(view: View, legal: Sequence[Move], move: Move) -> str:
    assert view.seat is not None
    prize, goal = view.prizes[view.seat], view.rules.points
    if isinstance(move, Pass):
        return f"Nothing fits at {view.count} and the deck is empty, so you pass."
    if isinstance(move, Swap):
        return f"Nothing fits at {view.count}, so swap your {spoken(move.card)} for a new card."
    count = count_after(view.count, move)
    if count == view.target:
        wins = " and wins the game" if goal and view.scores[view.seat] + prize >= goal else ""
        return f"Finish the pizza with your {spoken(move.card)}: it scores {counted(prize, 'point')}{wins}."
    if not isinstance(move, Special):
        plan = (
            f"go to {count} with your {spoken(move.card)}, where {_danger(view, move, view.target - count)}"
        )
    elif move.card == HOUSE:
        plan = f"play On the house to double your points, and {_danger(view, move, view.target - count)}"
    else:
        target = 2 * view.rules.slices
        plan = f"play Double order to need {target} slices, and {_danger(view, move, target - count)}"
    if any(count_after(view.count, other) == view.target for other in legal):
        return f"Finishing now scores {prize}, so wait: {plan}."
    return f"{plan[0].upper()}{plan[1:]}."


def _danger(view: View, move: Play, gap: int) -> str:
    others = threats(view)
    finishers = sum(copies for card, copies in others.items() if ADDS.get(card) == gap)
    if view.rules.hands == "open":
        words = f"{finishers or 'none'} of the others' cards would finish it"
    elif finishers:
        only = "only " if 6 * finishers <= others.total() else ""
        words = f"{only}{finishers} of the {others.total()} cards you can't see would finish it"
    else:
        words = "nobody else can finish it with one card"
    holds_one = any(
        ADDS.get(card) == gap and view.hand.count(card) > (card == move.card) for card in view.hand
    )
    return words + (", and you still hold one that would" if holds_one else "")


def moments(rules: Rules, names: Sequence[str], events: Sequence[Event]) -> list[Moment]:
    """Where someone held back (`waiting`), and where a red card took a pizza away (`red`): the biggest."""
    game = AllOrNothing(rules, len(names))
    found: dict[str, list[tuple[int, Moment]]] = {"waiting": [], "red": []}
    for step, event in enumerate(events, 1):
        if isinstance(event, Play) and count_after(game.count, event) != game.target:
            who, after = event.seat, (event.seat + 1) % len(names)
            prizes, gap = game.view(None).prizes, game.target - game.count
            could_finish = [
                game.centre and any(ADDS.get(card) == gap for card in hand) for hand in game.hands
            ]
            if could_finish[who]:
                text = f"{names[who]} could have finished for {counted(prizes[who], 'point')}, and waited."
                found["waiting"].append((prizes[who], Moment("waiting", step, f"Round {game.round}: {text}")))
            if COLOUR[event.card] == "red" and could_finish[after]:
                text = (
                    f"{names[who]} played {spoken(event.card)} just when {names[after]} could have finished."
                )
                found["red"].append((prizes[after], Moment("red", step, f"Round {game.round}: {text}")))
        game.play(event)
    biggest = (sorted(ranked, key=lambda pair: -pair[0])[:MOMENTS_A_TOPIC] for ranked in found.values())
    return sorted((moment for ranked in biggest for _, moment in ranked), key=lambda moment: moment.step)


def review(rules: Rules, players: int, events: Sequence[Event]) -> Review:
    from pizzanight.games.all_or_nothing.expert import review  # NumPy is slow to import.

    return review.review(rules, players, events)
