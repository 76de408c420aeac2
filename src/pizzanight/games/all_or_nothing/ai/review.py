"""A finished game looked at again: everyone's chances, and the moves that cost most."""

from collections.abc import Sequence
from typing import cast

from pizzanight.games.all_or_nothing.ai.chances import chart
from pizzanight.games.all_or_nothing.ai.expert import chances_after
from pizzanight.games.all_or_nothing.ai.hints import advise
from pizzanight.games.all_or_nothing.events import Move
from pizzanight.games.all_or_nothing.rules import Rules
from pizzanight.games.all_or_nothing.state import AllOrNothing
from pizzanight.games.all_or_nothing.view import View
from pizzanight.games.coaching import Mistake, Review
from pizzanight.games.values import Event

SMALLEST_MISTAKE = 0.005


def review(rules: Rules, players: int, events: Sequence[Event]) -> Review:
    game = AllOrNothing(rules, players)
    mistakes: list[Mistake] = []
    for step, event in enumerate(events, 1):
        if isinstance(event, Move) and len(game.legal) > 1:
            mistakes += _judge(step, game.view(event.seat), cast(Sequence[Move], game.legal), event)
        game.play(event)
    return Review(chart(rules, players, events), sorted(mistakes, key=lambda mistake: -mistake.cost))


def _judge(step: int, view: View, legal: Sequence[Move], played: Move) -> list[Mistake]:
    chances, better = chances_after(view, legal), advise(view, legal)
    cost = chances[legal.index(better.move)] - chances[legal.index(played)]
    return [Mistake(step, played.seat, played, better, round(cost, 3))] if cost >= SMALLEST_MISTAKE else []
