"""The strong bots and the coach, each imported when it is first used: NumPy is slow to load."""

from collections.abc import Sequence
from random import Random

from pizzanight.games.all_or_nothing.events import Move
from pizzanight.games.all_or_nothing.rules import Rules
from pizzanight.games.all_or_nothing.view import View
from pizzanight.games.coaching import Advice, Review
from pizzanight.games.contract import Bot
from pizzanight.games.values import Event


def search(playouts: int, rng: Random) -> Bot:
    from pizzanight.games.all_or_nothing.ai.search import Search

    return Search(playouts, rng)


def expert(rng: Random) -> Bot:
    from pizzanight.games.all_or_nothing.ai.expert import Expert

    return Expert()


def master(rng: Random) -> Bot:
    from pizzanight.games.all_or_nothing.ai.master import Master

    return Master()


def advise(view: View, legal: Sequence[Move]) -> Advice:
    from pizzanight.games.all_or_nothing.ai import hints

    return hints.advise(view, legal)


def review(rules: Rules, players: int, events: Sequence[Event]) -> Review:
    from pizzanight.games.all_or_nothing.ai import review

    return review.review(rules, players, events)
