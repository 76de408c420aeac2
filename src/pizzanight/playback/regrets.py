"""A costly move in words, with every other move played out, so that a page can offer it again."""

from collections.abc import Sequence

import msgspec

from pizzanight.games.coaching import Mistake
from pizzanight.games.contract import Game, State
from pizzanight.games.values import Event
from pizzanight.messages import Message, msg, paragraph
from pizzanight.playback.room import MATCH
from pizzanight.records import tell_effects
from pizzanight.table.notices import Position, SeatView

ABOUT_THE_SAME = 2
"""In percent: two costs, or a cost and a fall on the chart, that are this close count as equal."""


class TriedMove(msgspec.Struct, frozen=True):
    """A legal move, and what comes of trying it."""

    move: Event
    position: Position
    cost: float
    verdict: Message


class Regret(msgspec.Struct, frozen=True):
    step: int
    seat: int
    against_chart: Message
    """Why the chart does not fall by just what the move cost."""
    position: Position
    """Before the move, as that seat saw it."""
    moves: list[TriedMove]
    played: int
    """Its place in `moves`."""
    better: int
    """The place of the coach's move."""
    advice: Message
    """The coach's reason for it. No other move is argued for."""


def percentage(share: float) -> int:
    """The whole percentage that the page shows. Words are chosen by it, so they never belie the figures.

    >>> percentage(0.005), percentage(0.074), percentage(0.085)
    (1, 7, 9)
    """
    return (round(share * 1000) + 5) // 10


def regret(game: Game, before: State, names: Sequence[str], mistake: Mistake, excuse: Message) -> Regret:
    step, seat = mistake.step, mistake.seat
    legal = [alternative.move for alternative in mistake.alternatives]
    moves = []
    for alternative in mistake.alternatives:
        after = before.copy()
        effects = after.play(alternative.move)
        told = tell_effects(game, effects, names, None)
        position = Position(MATCH, step, [SeatView(seat, after.view(seat), [])], effects, told, None)
        cost, words = percentage(alternative.cost) / 100, verdict(mistake, alternative.move, alternative.cost)
        moves.append(TriedMove(alternative.move, position, cost, words))
    position = Position(MATCH, step - 1, [SeatView(seat, before.view(seat), legal)], [], [], None)
    played, better = legal.index(mistake.played), legal.index(mistake.better.move)
    return Regret(step, seat, excuse, position, moves, played, better, mistake.better.why)


def verdict(mistake: Mistake, move: Event, cost: float) -> Message:
    if move == mistake.better.move:
        return msg("Yes! That's the coach's move.")
    if move == mistake.played:
        return msg("That's the same move as in the game.")
    if percentage(cost) <= ABOUT_THE_SAME:
        return msg("Yes! That's about as good as the coach's move.")
    if abs(percentage(cost) - percentage(mistake.cost)) <= ABOUT_THE_SAME:
        return msg("That costs about as much as the move in the game.")
    if cost < mistake.cost:
        return msg("Better than in the game! The coach has an even better move.")
    return msg("That costs more than the move in the game.")


def against_chart(mistake: Mistake, name: str, before: float, after: float) -> Message:
    """Follows a sentence that gives the chart's two figures."""
    cost, fall = percentage(mistake.cost), percentage(before) - percentage(after)
    if fall > 0 and abs(fall - cost) <= ABOUT_THE_SAME:
        return msg("So the chart and the coach agree.")
    if not mistake.luck:
        return msg("The chart and the coach each make a guess, and here they differ.")
    sees_more = msg("The chart also sees cards that {name} couldn't.", name=name)
    if fall < 0:
        return paragraph(sees_more, msg("It looks like they were lucky ones!"))
    if percentage(before) < cost:
        return paragraph(sees_more, msg("With those cards, there was little left to lose."))
    if fall < cost:
        return paragraph(sees_more, msg("With those cards, the move mattered less."))
    return paragraph(sees_more, msg("With those cards, the move hurt more."))
