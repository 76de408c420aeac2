"""A finished game looked at again: everyone's chances, and the moves that cost most."""

from collections.abc import Sequence
from typing import cast

from pizzanight.games.all_or_nothing.ai.chances import chart
from pizzanight.games.all_or_nothing.ai.hints import explain
from pizzanight.games.all_or_nothing.ai.master import Master
from pizzanight.games.all_or_nothing.bots import count_after
from pizzanight.games.all_or_nothing.events import Move
from pizzanight.games.all_or_nothing.rules import Rules
from pizzanight.games.all_or_nothing.state import AllOrNothing
from pizzanight.games.all_or_nothing.view import View
from pizzanight.games.coaching import Advice, Alternative, Mistake, Review
from pizzanight.games.values import Event

SMALLEST_MISTAKE = 0.005
STEPS_JUDGED = 1000
"""The last so many: each takes several milliseconds."""


def review(rules: Rules, players: int, events: Sequence[Event]) -> Review:
    game = AllOrNothing(rules, players)
    mistakes: list[Mistake] = []
    for step, event in enumerate(events, 1):
        if isinstance(event, Move) and len(game.legal) > 1 and step > len(events) - STEPS_JUDGED:
            view, legal = game.view(event.seat), cast(Sequence[Move], game.legal)
            mistakes += _judge(step, view, legal, event)
        game.play(event)
    mistakes.sort(key=lambda mistake: -mistake.cost)
    return Review(chart(rules, players, events), mistakes)


def _judge(step: int, view: View, legal: Sequence[Move], played: Move) -> list[Mistake]:
    best, chances = Master().weigh(view, legal)  # A new one, as for a hint, so that the two agree.
    better = Advice(best, explain(view, legal, best))
    costs = [round(max(chances[legal.index(better.move)] - chance, 0), 3) for chance in chances]
    if (lost := costs[legal.index(played)]) < SMALLEST_MISTAKE:
        return []
    alternatives = [Alternative(move, cost) for move, cost in zip(legal, costs, strict=True)]
    deal_follows = count_after(view.count, played) == view.target
    luck = None in view.hands or view.deck > 0 or deal_follows
    return [Mistake(step, played.seat, played, better, lost, alternatives, luck)]
