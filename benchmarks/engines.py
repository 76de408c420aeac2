"""Moves per CPU second in random two-player games: our engines beside RLCard's and OpenSpiel's.

A move is an action picked from the list of legal ones. Starting a game, shuffling and dealing take
time but are not counted. The engines take short turns in one process, so that noise hits all alike.
"""

import argparse
import json
import sys
from collections.abc import Callable
from importlib.metadata import version
from random import Random
from statistics import median
from time import process_time

from pizzanight.games import find_game

try:
    import pyspiel
    import rlcard
except ModuleNotFoundError as missing:
    sys.exit(f"{missing.name} is missing. To get the peers: uv run --group bench benchmarks/engines.py")

PLAYERS = 2
MOST_MOVES = 1_000
"""Random players of Slice burn their pizzas so often that a game may never end."""
TURN_SECONDS = 0.1
ROUNDS = 21

Engine = Callable[[], int]
"""Plays one game, and says how many moves it took."""


def ours(game_id: str, rng: Random, views: bool = False) -> Engine:
    game = find_game(game_id)

    def play() -> int:
        state, moves = game.start(PLAYERS), 0
        while not state.over and moves < MOST_MOVES:
            if state.legal:
                if views:
                    state.view(moves % PLAYERS)
                state.play(rng.choice(state.legal))
                moves += 1
            else:
                state.play(state.chance(rng))
        return moves

    return play


def uno(rng: Random) -> Engine:
    env = rlcard.make("uno", config={"seed": rng.getrandbits(31)})

    def play() -> int:
        (seen, _), moves = env.reset(), 0
        while not env.is_over() and moves < MOST_MOVES:
            seen, _ = env.step(rng.choice(list(seen["legal_actions"])))
            moves += 1
        return moves

    return play


def crazy_eights(rng: Random, count_chance: bool = False) -> Engine:
    """OpenSpiel makes a step of every card dealt or drawn. With one deck, each is equally likely."""
    game = pyspiel.load_game("crazy_eights", {"players": PLAYERS})

    def play() -> int:
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal() and moves < MOST_MOVES:
            moves += count_chance or not state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))
        return moves

    return play


def engines(seed: int) -> dict[str, tuple[str, Engine]]:
    return {
        "rlcard": ("RLCard UNO", uno(Random(seed))),
        "all_or_nothing": ("All or Nothing", ours("all-or-nothing", Random(seed))),
        "slice": ("Slice", ours("slice", Random(seed))),
        "all_or_nothing_views": ("All or Nothing, with views", ours("all-or-nothing", Random(seed), True)),
        "slice_views": ("Slice, with views", ours("slice", Random(seed), True)),
        "openspiel": ("OpenSpiel Crazy Eights", crazy_eights(Random(seed))),
        "openspiel_steps": ("OpenSpiel, counting chance steps", crazy_eights(Random(seed), True)),
    }


def moves_a_second(engine: Engine) -> float:
    start, moves = process_time(), 0
    while (spent := process_time() - start) < TURN_SECONDS:
        moves += engine()
    return moves / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    field = engines(options.seed)
    rounds = [{key: moves_a_second(engine) for key, (_, engine) in field.items()} for _ in range(ROUNDS)]
    rates = {key: round(median(each[key] for each in rounds)) for key in field}
    ratios = {key: round(median(each[key] / each["rlcard"] for each in rounds), 2) for key in field}

    if options.json:
        figures = {f"{key}_vs_rlcard": ratio for key, ratio in ratios.items() if key != "rlcard"}
        peers = {name: version(name) for name in ("rlcard", "open_spiel")}
        print(json.dumps({**figures, "moves_per_cpu_second": rates, "versions": peers}))
        return
    print(f"{'':34}{'moves a CPU second':>18}{'× RLCard':>10}")
    for key, (label, _) in field.items():
        print(f"{label:34}{rates[key]:>18,}{ratios[key]:>10.1f}")


if __name__ == "__main__":
    main()
