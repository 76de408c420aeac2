"""Whole games of random moves, as records."""

from random import Random

from pizzanight.games import GAMES
from pizzanight.records import event_line, header_line


def random_record(game_id, names, seed=1, **settings):
    game, rng = GAMES[game_id], Random(seed)
    rules = game.rules.read(settings)
    state, lines = game.start(len(names), rules), [header_line(game, names, rules)]
    while not state.over:
        event = rng.choice(state.legal) if state.legal else state.chance(rng)
        state.play(event)
        lines.append(event_line(event))
    return lines
