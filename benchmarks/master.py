"""How strong is `master`, what does a move cost it, and when does it wait?

Many games are played at once in the NumPy mirror of the rules, with the seats taken in turn. Tests hold the
mirror to the rules, and the bots' moves in it to those that they make at a table. `--cpu` plays real games.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import json
import time
from collections import defaultdict
from random import Random

import numpy as np

from pizzanight.games import find_game
from pizzanight.games.all_or_nothing.ai import judgement
from pizzanight.games.all_or_nothing.ai.batch import ADDS, HOUSE, Array, Options
from pizzanight.games.all_or_nothing.ai.batch_bots import expert_moves, master_moves, play_and_watch
from pizzanight.games.all_or_nothing.ai.batch_games import Games
from pizzanight.games.all_or_nothing.ai.clues import CLUES
from pizzanight.games.all_or_nothing.rules import Rules

GAME = find_game("all-or-nothing")
RIVALS = ("expert", "classic", "finisher")
"""The last is `master`, made to finish whenever it can."""
AT_ONCE = 500

Waits = defaultdict[str, list[bool]]


def rival_moves(rival: str, games: Games, options: Options, clues: Array, rng: np.random.Generator) -> Array:
    if rival == "classic":
        return games.classic(options, rng)
    if rival == "expert":
        return expert_moves(games, options)
    return judgement.pick(games, options, judgement.rate(games, options, clues) + games.finishes(options))


def note_waits(waits: Waits, games: Games, options: Options, moves: Array) -> None:
    """Each choice between finishing and waiting, by what a player could see of it."""
    finishes, wins = games.finishes(options), games.winning_moves(options).any(axis=1)
    others = options.legal & ~finishes
    for row in np.flatnonzero(finishes.any(axis=1) & others.any(axis=1) & ~wins):
        gaps = games.target[row] - options.counts[row, others[row]]
        if games.open_hands[row]:
            safe = ~np.isin(gaps, ADDS[np.delete(games.hands[row], games.turn[row], axis=0)])
        else:
            safe = gaps > ADDS[games.left[row] > 0].max()
        seat, cards = games.turn[row], games.centre[row] + 1
        short = games.goal[row] - games.scores[row, seat] - games.worth(games.centre + 1)[row, seat]
        facts = {
            "in all": True,
            "under 10 cards": cards < 10,
            "20 cards or more": cards >= 20,
            "coupon held or played": games.coupons[row, seat] or HOUSE in games.hands[row, seat],
            "rival's coupon played": np.delete(games.coupons[row], seat).any(),
            "1 or 2 points short of winning": short <= 2,
            "rival within 10 points of winning": np.delete(games.goal[row] - games.scores[row], seat).min()
            <= 10,
            "no safe move": not safe.any(),
        }
        for fact in filter(facts.get, facts):
            waits[fact].append(not finishes[row, moves[row]])


def play(
    hands: str, rival: str, players: int, size: int, waits: Waits, rng: np.random.Generator
) -> list[float]:
    """Returns the master's share of each win."""
    games, seats = Games.fresh(Rules.read({"hands": hands}), players, size, rng), np.arange(size) % players
    clues, shares = np.zeros((size, players, CLUES), np.float32), []
    while len(games):
        options, moves = games.options(), np.zeros(len(games), np.intp)
        if (rows := np.flatnonzero(games.turn == seats)).size:
            seen = games.pick(rows), options.pick(rows)
            moves[rows] = master_moves(*seen, clues[rows])
            note_waits(waits, *seen, moves[rows])
        if (rows := np.flatnonzero(games.turn != seats)).size:
            moves[rows] = rival_moves(rival, games.pick(rows), options.pick(rows), clues[rows], rng)
        over = play_and_watch(games, options, moves, clues, rng)
        shares += games.shares(over)[np.arange(len(over)), seats[over]].tolist()
        going_on = np.delete(np.arange(len(games)), over)
        games, seats, clues = games.pick(going_on), seats[going_on], clues[going_on]
    return shares


def strength(hands: str, rival: str, players: int, games: int, seed: int) -> dict[str, object]:
    rng, waits = np.random.default_rng(seed), Waits(list)
    sizes = [len(part) for part in np.array_split(range(games), -(-games // AT_ONCE))]
    shares = np.concatenate([play(hands, rival, players, size, waits, rng) for size in sizes])
    return {
        "hands": hands,
        "against": rival,
        "wins": round(shares.mean(), 4),
        "margin": round(1.96 * shares.std() / games**0.5, 4),
        "waits": {kind: f"{sum(waited)} of {len(waited)}" for kind, waited in sorted(waits.items())},
    }


def cpu(hands: str, games: int, seed: int) -> dict[str, object]:
    """Milliseconds of CPU a move, for the two bots in the same games."""
    rng, spent = Random(seed), {"master": [], "expert": []}
    for _ in range(games):
        state, bots = (
            GAME.start(2, Rules.read({"hands": hands})),
            [GAME.level(name).make(rng) for name in spent],
        )
        while not state.over:
            if (seat := state.to_move()) is None:
                state.play(state.chance(rng))
                continue
            began = time.process_time()
            move = bots[seat].choose(state.view(seat), state.legal)
            list(spent.values())[seat].append(1000 * (time.process_time() - began))
            state.play(move)
    master, expert = map(np.mean, spent.values())
    figures = {"mean_ms": master, "longest_ms": max(spent["master"]), "times_the_expert": master / expert}
    return {"hands": hands} | {name: round(figure, 1) for name, figure in figures.items()}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", choices=("hidden", "open"), action="append")
    parser.add_argument("--against", choices=RIVALS, action="append")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, help="2,000, or 30 with --cpu")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--cpu", action="store_true")
    asked = parser.parse_args()
    for hands in asked.hands or ("hidden", "open"):
        if asked.cpu:
            print(json.dumps(cpu(hands, asked.games or 30, asked.seed)), flush=True)
            continue
        for rival in asked.against or RIVALS:
            print(
                json.dumps(strength(hands, rival, asked.players, asked.games or 2000, asked.seed)), flush=True
            )
