"""Are games that the replay rates at 70% won about 70% of the time?

Real games are played through the rules and charted, and each seat's rating at every move is set beside how
the game ended. The moves of one game share its ending, so the margins count games and not moves.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import json
from random import Random

import numpy as np

from pizzanight.games import find_game
from pizzanight.games.all_or_nothing.ai.batch import Array
from pizzanight.games.all_or_nothing.ai.chances import chart
from pizzanight.games.all_or_nothing.rules import Rules

GAME = find_game("all-or-nothing")
BANDS = 5


def one_game(bot: str, players: int, rules: Rules, rng: Random) -> Array:
    """By band: the ratings in it, their sum, and the sum of the wins that followed them."""
    state, bots = GAME.start(players, rules), [GAME.level(bot).make(rng) for _ in range(players)]
    events, in_play = [], []
    while not state.over:
        seat = state.to_move()
        events.append(state.chance(rng) if seat is None else bots[seat].choose(state.view(seat), state.legal))
        state.play(events[-1])
        in_play.append(state.to_move() is not None)
    rated = np.array(chart(rules, players, events))[in_play]
    won = np.broadcast_to(np.isin(range(players), state.winners) / len(state.winners), rated.shape)
    bands = np.minimum(rated * BANDS, BANDS - 1).astype(int).ravel()
    return np.array([np.bincount(bands, part.ravel(), BANDS) for part in (np.ones_like(rated), rated, won)])


def calibrate(bot: str, players: int, hands: str, games: int) -> list[dict[str, float]]:
    rng, rules = Random(0), Rules.read({"hands": hands})
    counts, rated, won = np.stack([one_game(bot, players, rules, rng) for _ in range(games)], axis=1)
    total = np.maximum(counts.sum(axis=0), 1)
    surprises = won - rated - counts * (won - rated).sum(axis=0) / total
    margins = 1.96 * np.sqrt((surprises**2).sum(axis=0)) / total
    return [
        {
            "rated": round(rated[:, band].sum() / total[band], 3),
            "won": round(won[:, band].sum() / total[band], 3),
            "margin": round(margins[band], 3),
            "seats": int(total[band]),
        }
        for band in range(BANDS)
        if counts[:, band].any()
    ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="classic", help="plays every seat")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--hands", choices=("hidden", "open"), default="hidden")
    parser.add_argument("--games", type=int, default=2000)
    print(*map(json.dumps, calibrate(**vars(parser.parse_args()))), sep="\n")
