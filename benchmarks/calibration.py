"""Are games that the replay rates at 70% won about 70% of the time?

Real games are played through the rules. Every position has the same small chance of being drawn (one
from each game would favour short games, which leaders win), and each seat's rating there is set beside
how the game ended.
"""

import argparse
import json
from random import Random

import numpy as np
from msgspec.structs import replace

from pizzanight.games import find_game
from pizzanight.games.all_or_nothing.ai.chances import win_chances
from pizzanight.games.all_or_nothing.view import View

GAME = find_game("all-or-nothing")
RATED_AT_ONCE = 100
DRAWN = 1 / 80


def drawn_positions(bot: str, players: int, rng: Random) -> list[tuple[View, list[float]]]:
    state, player, views = GAME.start(players), GAME.level(bot).make(rng), []
    while not state.over:
        if (seat := state.to_move()) is None:
            state.play(state.chance(rng))
            continue
        if rng.random() < DRAWN:
            views.append(replace(state.view(None), hands=state.position()["hands"]))
        state.play(player.choose(state.view(seat), state.legal))
    shares = [(seat in state.winners) / len(state.winners) for seat in range(players)]
    return [(view, shares) for view in views]


def calibrate(bot: str, players: int, games: int) -> list[dict[str, float]]:
    rng = Random(0)
    drawn = [position for _ in range(games) for position in drawn_positions(bot, players, rng)]
    views, ends = zip(*drawn, strict=True)
    rated = np.concatenate(
        [win_chances(views[i : i + RATED_AT_ONCE]) for i in range(0, len(views), RATED_AT_ONCE)]
    )
    rated, won = rated.ravel(), np.ravel(ends)
    bands = [np.minimum(rated * 5, 4).astype(int) == band for band in range(5)]
    return [
        {
            "rated": round(rated[band].mean(), 3),
            "won": round(won[band].mean(), 3),
            "margin": round(1.96 * won[band].std() / band.sum() ** 0.5, 3),
            "seats": int(band.sum()),
        }
        for band in bands
        if band.any()
    ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="classic", help="plays every seat")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=2000)
    print(*map(json.dumps, calibrate(**vars(parser.parse_args()))), sep="\n")
