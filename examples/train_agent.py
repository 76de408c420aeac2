"""Trains a network to beat `classic` at All or Nothing, from wins and losses alone, and saves it as a bot.

The method is one-step actor-critic, in a thousand games at once. The network and the bot are in `agent.py`.
Run it with `uv run --extra rl examples/train_agent.py`.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The matrices are too small to gain from more.

import argparse
from pathlib import Path

import agent
import gymnasium
import numpy as np
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from pizzanight.lab.environment import ID

GAMES = 1024
HIDDEN = 128
RATE = 3e-3
CURIOSITY = 0.01
"""The weight of the entropy bonus, which keeps the learner trying other moves."""


def policy(preferences, masks):
    """Each action's chance. A game that has ended has no legal action, and any will do."""
    preferences = preferences + np.float32(1e4) * (masks - 1)
    odds = np.exp(preferences - preferences.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def output_gradients(chances, actions, surprises, curiosity):
    """Favour an action that turned out better than expected, and next time expect more."""
    logs = np.log(chances + 1e-9)
    for_actions = -surprises[:, None] * chances
    for_actions[np.arange(GAMES), actions] += surprises
    for_actions -= curiosity * chances * (logs - (chances * logs).sum(axis=1, keepdims=True))
    return np.concatenate([for_actions, surprises[:, None]], axis=1, dtype=np.float32)


def weight_gradients(weights, flags, hidden, for_outputs):
    for_hidden = (for_outputs @ weights["last"].T) * (hidden > 0)
    return {"first": flags.T @ for_hidden, "bias": for_hidden.sum(axis=0), "last": hidden.T @ for_outputs}


def train(steps, seed):
    rng = np.random.default_rng(seed)
    env = gymnasium.make_vec(ID, num_envs=GAMES, opponent="classic")
    env = RecordEpisodeStatistics(env, buffer_length=5000)
    seen, _ = env.reset(seed=seed)
    flags = agent.inputs(seen["observation"])
    weights = {
        "first": rng.standard_normal((flags.shape[1], HIDDEN), np.float32) / 6,
        "bias": np.zeros(HIDDEN, np.float32),
        "last": np.zeros((HIDDEN, agent.ACTIONS + 1), np.float32),
    }
    means, squares = dict.fromkeys(weights, 0), dict.fromkeys(weights, 0)
    for step in range(1, steps + 1):
        masks, to_go = seen["action_mask"], 1 - step / steps
        hidden, preferences, expected = agent.run(weights, flags)
        chances = policy(preferences, masks)
        so_far = chances.cumsum(axis=1)
        actions = (so_far > rng.random((GAMES, 1)) * so_far[:, -1:]).argmax(axis=1)

        seen, rewards, terminated, _, _ = env.step(actions)
        next_flags = agent.inputs(seen["observation"])
        _, _, expected_next = agent.run(weights, next_flags)
        surprises = np.where(terminated, rewards, expected_next) - expected

        for_outputs = output_gradients(chances, actions, surprises, CURIOSITY * to_go)
        for_outputs[~masks.any(axis=1)] = 0
        for name, gradient in weight_gradients(weights, flags, hidden, for_outputs).items():
            # Adam, slowing to a stop.
            means[name] = 0.9 * means[name] + 0.1 * gradient
            squares[name] = 0.99 * squares[name] + 0.01 * gradient**2
            weights[name] += RATE * to_go * means[name] / (np.sqrt(squares[name]) + 1e-6)
        flags = next_flags
        if step % 1000 == 0:
            wins = np.mean(np.array(env.return_queue) > 0)
            print(f"Step {step:,} of {steps:,}: it won {wins:.0%} of its latest games.", flush=True)
    return weights


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=Path("trained_agent.py"))
    parser.add_argument("--steps", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    bot, weights = asked.output, asked.output.with_name(f"{asked.output.stem}.npz")
    source = Path(agent.__file__).read_bytes()
    if bot.suffix != ".py" or not bot.parent.is_dir():
        parser.error(f"--output must name a .py file in a folder that exists, not {bot}")
    trained_before = bot.is_file() and bot.read_bytes() == source
    if (bot.exists() or weights.exists()) and not trained_before:
        parser.error(f"{bot} or {weights} is in the way: remove it, or choose another --output")

    np.savez(weights, version=agent.VERSION, **train(asked.steps, asked.seed))
    bot.write_bytes(source)
    print(f"Saved. Try it: pizzanight simulate all-or-nothing --bots {bot}:Agent,classic")


if __name__ == "__main__":
    main()
