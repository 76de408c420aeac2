"""Seeded games of All or Nothing between bots."""

from collections import deque
from random import Random

from pizzanight.games import GAMES

GAME = GAMES["all-or-nothing"]
HOUSE_RULES = [
    {"hand_size": 2, "slices": 7, "scoring": "pizza", "points": 4},
    {"hand_size": 8, "slices": 24, "hands": "open", "rounds": 3},
    {"deck": {"green1": 0, "green8": 3, "black9": 3, "black2": 3, "red8": 2, "house": 3, "double": 2}},
]


def positions(names, settings, seed, events=None):
    """Yields the game before each move, and at its end."""
    rng, state = Random(seed), GAME.start(len(names), GAME.rules.read(settings))
    bots = [GAME.level(name).make(rng) for name in names]
    while not state.over:
        if state.legal:
            yield state
        event = (
            bots[state.turn].choose(state.view(state.turn), state.legal) if state.legal else state.chance(rng)
        )
        state.play(event)
        if events is not None:
            events.append(event)
    yield state


def wins(names, settings, games):
    return sum(deque(positions(names, settings, seed))[-1].winners == [0] for seed in range(games))
