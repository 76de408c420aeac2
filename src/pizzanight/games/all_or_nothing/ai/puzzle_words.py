"""What a puzzle says: its task, its hints and its verdict."""

from collections.abc import Sequence

from pizzanight.games.all_or_nothing.ai.solver import Block, Goal
from pizzanight.games.all_or_nothing.bots import count_after
from pizzanight.games.all_or_nothing.cards import DOUBLE, HOUSE, spoken
from pizzanight.games.all_or_nothing.events import Play
from pizzanight.games.all_or_nothing.state import AllOrNothing
from pizzanight.games.puzzles import Hints
from pizzanight.messages import Message, msg, plural


def prize(game: AllOrNothing, seat: int) -> int:
    return game.view(seat).prizes[seat]


def can_finish_now(game: AllOrNothing) -> bool:
    return any(isinstance(move, Play) and count_after(game.count, move) == game.target for move in game.legal)


def task(game: AllOrNothing, seat: int, goal: Goal, turns: int) -> Message:
    if isinstance(goal, Block):
        return msg("Don't let anyone finish before your next turn.")
    if goal.points > prize(game, seat):
        return plural(
            "Score at least {points} in {n} turn.",
            "Score at least {points} in {n} turns.",
            turns,
            points=plural("{n} point", "{n} points", goal.points),
        )
    if turns == 1:
        return msg("Finish the pizza: make exactly {target}.", target=game.target)
    return plural("Finish the pizza in {n} turn.", "Finish the pizza in {n} turns.", turns)


def hints(game: AllOrNothing, goal: Goal, move: Play) -> Hints:
    card, count = spoken(move.card), count_after(game.count, move)
    if move.card == HOUSE and isinstance(goal, Block):
        idea, why = msg("Can you take your turn without changing the count?"), msg("Play {card}.", card=card)
    elif move.card == HOUSE:
        idea, why = msg("Could this pizza be worth twice as much?"), msg("Play {card}.", card=card)
    elif move.card == DOUBLE:
        idea, why = msg("What if the pizza were bigger?"), msg("Play {card}.", card=card)
    elif count == game.target:
        idea = msg("How many more slices take {count} to {target}?", count=game.count, target=game.target)
        why = msg("Finish the pizza with your {card}.", card=card)
    else:
        idea, why = _plan(game, goal), msg("Go to {count} with your {card}.", count=count, card=card)
    if move.card in (HOUSE, DOUBLE):
        return Hints(idea, msg("Look at your {card} card.", card=card), why, move)
    return Hints(idea, msg("Look at your {card}.", card=card), why, move)


def _plan(game: AllOrNothing, goal: Goal) -> Message:
    if isinstance(goal, Block):
        if game.players == 2:
            return msg("Look at the other hand. Which counts could it finish from?")
        return msg("Careful: one player can set the pizza up for the next.")
    if can_finish_now(game):
        return msg("Wait! Each card adds a point. Can you get the pizza back?")
    return msg("Everyone has to play. Leave only moves that help you.")


def praise(game: AllOrNothing) -> Message:
    if game.turn is not None:
        return msg("Nobody could finish the pizza.")
    return plural(
        "The pizza is yours, for {n} point.", "The pizza is yours, for {n} points.", game.sheet[-1].points
    )


def what_went_wrong(game: AllOrNothing, seat: int, turns: int, names: Sequence[str]) -> Message:
    if game.turn is None:
        served = game.sheet[-1]
        if served.seat is None:
            return msg("Nobody scored this round.")
        if served.seat == seat:
            return _too_few(served.points)
        return msg(
            "That lets {name} finish with {card}.", name=names[served.seat], card=spoken(game.centre[-1])
        )
    if turns == 0:
        return msg("That makes {count}, and the pizza needs {target}.", count=game.count, target=game.target)
    if can_finish_now(game):
        return _too_few(prize(game, seat))
    return msg("Now none of your cards takes {count} to {target}.", count=game.count, target=game.target)


def _too_few(points: int) -> Message:
    return plural(
        "That way scores only {n} point. You can get more.",
        "That way scores only {n} points. You can get more.",
        points,
    )
