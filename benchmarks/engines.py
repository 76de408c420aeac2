"""Moves per CPU second in random two-player games: our engines beside RLCard's and OpenSpiel's.

Each of our three layers is compared with the layer of RLCard's UNO that does the same work. A move is an
action picked from the list of legal ones. Starting a game, shuffling and dealing take time but are not
counted. The engines take short turns in one process, so that noise hits all alike.

The vector environment is compared with OpenSpiel's Crazy Eights and its observation tensor. Only moves that
come with an observation count: the learner's, and not its opponent's.
"""

import argparse
import json
import sys
from collections.abc import Callable
from dataclasses import dataclass
from importlib.metadata import version
from random import Random
from statistics import median
from time import process_time

import numpy as np

from pizzanight.games import find_game

try:
    import gymnasium
    import pettingzoo  # type: ignore[import-untyped]
    import pyspiel
    import rlcard

    from pizzanight.lab.environment import ID
except ModuleNotFoundError as missing:
    sys.exit(f"{missing.name} is missing. To get the peers: uv run --group bench benchmarks/engines.py")

PLAYERS = 2
MOST_MOVES = 1_000
"""Random players of Slice burn their pizzas so often that a game may never end."""
TURN_SECONDS = 0.05
ROUNDS = 41
WARM_UP_STEPS = 200
"""Games that start together are cheap at first, as none needs a new deal."""
LABELS = {
    "rlcard": "RLCard UNO",
    "all_or_nothing": "All or Nothing",
    "slice": "Slice",
    "openspiel": "OpenSpiel Crazy Eights",
    "openspiel_steps": "OpenSpiel, counting chance steps",
    "vector": "1,024 games against random",
    "vector_all_moves": "The same, counting both players",
    "vector_classic": "1,024 games against classic",
    "vector_small": "64 games against random",
    "vector_large": "4,096 games against random",
}

Engine = Callable[[], int]
"""Plays one game, or one step of many, and says how many moves it took."""


def our_rules(game_id: str, rng: Random, views: bool = False) -> Engine:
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


def our_environment(rng: Random) -> Engine:
    """The loop of PettingZoo's manual, on the wrapped environment that a user gets."""
    env = pettingzoo.make("aec", ID, players=PLAYERS)
    env.reset(seed=rng.getrandbits(31))

    def play() -> int:
        env.reset()
        moves = 0
        for _ in env.agent_iter(MOST_MOVES):
            seen, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(rng.choice(seen["action_mask"].nonzero()[0].tolist()))
                moves += 1
        return moves

    return play


def our_vector(seed: int, size: int, opponent: str = "random", count_opponent: bool = False) -> Engine:
    env, rng = gymnasium.make_vec(ID, num_envs=size, opponent=opponent), np.random.default_rng(seed)
    seen, _ = env.reset(seed=seed)
    episodes = env.unwrapped.episodes

    def step() -> int:
        nonlocal seen
        masks, before = seen["action_mask"], episodes.moves_made
        legal = np.flatnonzero(masks == 1)
        choices = np.bincount(legal // masks.shape[1], minlength=size)
        chosen = choices.cumsum() - choices + (rng.random(size) * choices).astype(int)
        seen, *_ = env.step(legal.take(chosen, mode="clip") % masks.shape[1])
        # A game that has ended has no legal action, and spends this step starting again.
        return episodes.moves_made - before if count_opponent else int(np.count_nonzero(choices))

    for _ in range(WARM_UP_STEPS):
        step()
    return step


def uno_rules(rng: Random) -> Engine:
    game = rlcard.make("uno", config={"seed": rng.getrandbits(31)}).game

    def play() -> int:
        game.init_game()
        rules, players, moves = game.round, game.players, 0
        while not rules.is_over and moves < MOST_MOVES:
            rules.proceed_round(players, rng.choice(rules.get_legal_actions(players, rules.current_player)))
            moves += 1
        return moves

    return play


def uno_views(rng: Random) -> Engine:
    game = rlcard.make("uno", config={"seed": rng.getrandbits(31)}).game

    def play() -> int:
        (seen, _), moves = game.init_game(), 0
        while not game.round.is_over and moves < MOST_MOVES:
            seen, _ = game.step(rng.choice(seen["legal_actions"]))
            moves += 1
        return moves

    return play


def uno_environment(rng: Random) -> Engine:
    env = rlcard.make("uno", config={"seed": rng.getrandbits(31)})

    def play() -> int:
        (seen, _), moves = env.reset(), 0
        while not env.is_over() and moves < MOST_MOVES:
            seen, _ = env.step(rng.choice(list(seen["legal_actions"])))
            moves += 1
        return moves

    return play


def crazy_eights(rng: Random, count_chance: bool = False, observe: bool = False) -> Engine:
    """OpenSpiel makes a step of every card dealt or drawn. With one deck, each is equally likely."""
    game = pyspiel.load_game("crazy_eights", {"players": PLAYERS})

    def play() -> int:
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal() and moves < MOST_MOVES:
            if count_chance or not state.is_chance_node():
                if observe:
                    state.observation_tensor()
                moves += 1
            state.apply_action(rng.choice(state.legal_actions()))
        return moves

    return play


@dataclass(frozen=True)
class Layer:
    """Engines that do the same work for a move, by their keys in `LABELS`."""

    title: str
    engines: dict[str, Engine]
    yardstick: str = "rlcard"


def layers(seed: int) -> dict[str, Layer]:
    return {
        "rules": Layer(
            "Bare rules: play, proceed_round",
            {
                "rlcard": uno_rules(Random(seed)),
                "all_or_nothing": our_rules("all-or-nothing", Random(seed)),
                "slice": our_rules("slice", Random(seed)),
                "openspiel": crazy_eights(Random(seed)),
                "openspiel_steps": crazy_eights(Random(seed), count_chance=True),
            },
        ),
        "view": Layer(
            "With a view: view, UnoGame.step",
            {
                "rlcard": uno_views(Random(seed)),
                "all_or_nothing": our_rules("all-or-nothing", Random(seed), views=True),
                "slice": our_rules("slice", Random(seed), views=True),
            },
        ),
        "environment": Layer(
            "Environment: PettingZoo, env.step",
            {
                "rlcard": uno_environment(Random(seed)),
                "all_or_nothing": our_environment(Random(seed)),
                "openspiel": crazy_eights(Random(seed), observe=True),
            },
        ),
        "vector": Layer(
            "Vector environment: Gymnasium",
            {
                "openspiel": crazy_eights(Random(seed), observe=True),
                "vector": our_vector(seed, 1024),
                "vector_all_moves": our_vector(seed, 1024, count_opponent=True),
                "vector_classic": our_vector(seed, 1024, "classic"),
                "vector_small": our_vector(seed, 64),
                "vector_large": our_vector(seed, 4096),
            },
            yardstick="openspiel",
        ),
    }


def moves_a_second(engine: Engine) -> float:
    start, moves = process_time(), 0
    while (spent := process_time() - start) < TURN_SECONDS:
        moves += engine()
    return moves / spent


def measure(layer: Layer) -> dict[str, dict[str, float]]:
    rounds = [{key: moves_a_second(engine) for key, engine in layer.engines.items()} for _ in range(ROUNDS)]
    return {
        key: {
            "moves_per_cpu_second": round(median(rates[key] for rates in rounds)),
            f"vs_{layer.yardstick}": round(
                median(rates[key] / rates[layer.yardstick] for rates in rounds), 2
            ),
        }
        for key in layer.engines
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    if options.json:
        figures = {name: measure(layer) for name, layer in layers(options.seed).items()}
        peers = {name: version(name) for name in ("rlcard", "open_spiel")}
        bare = {f"{key}_vs_rlcard": figures["rules"][key]["vs_rlcard"] for key in ("all_or_nothing", "slice")}
        vector = figures["vector"]["vector"]["vs_openspiel"]
        print(json.dumps({**bare, "vector_vs_openspiel": vector, **figures, "versions": peers}))
        return
    for layer in layers(options.seed).values():
        print(f"{layer.title:36}{'moves a CPU second':>18}{'× ' + LABELS[layer.yardstick].split()[0]:>13}")
        for key, found in measure(layer).items():
            rate, ratio = found.values()
            print(f"  {LABELS[key]:34}{rate:>18,}{ratio:>13.2f}")
        print()


if __name__ == "__main__":
    main()
