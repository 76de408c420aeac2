"""Learns All or Nothing from wins and losses alone, then plays full games against a random player.

The learner is a table: for each number of slices still missing, the average reward that followed each
action. Run it with `uv run --extra rl examples/train_agent.py`.
"""

import numpy as np
import pettingzoo

from pizzanight.lab.environment import ID

TRAINING_ROUNDS = 1_500
TEST_GAMES = 200
EXPLORATION = 0.2

rng = np.random.default_rng(0)


def slices_missing(seen):
    count, target = seen["observation"][:2]
    return int(target - count)


def play(env, seed, values, exploration):
    """One game against a random player. Returns the learner's choices and its reward."""
    env.reset(seed=seed)
    learner, choices, result = env.possible_agents[seed % 2], [], 0
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        if agent == learner:
            result += reward
        if terminated or truncated:
            env.step(None)
            continue
        legal = np.flatnonzero(seen["action_mask"])
        action = legal[rng.integers(len(legal))]
        if agent == learner:
            missing = slices_missing(seen)
            if rng.random() >= exploration:
                action = legal[values[missing, legal].argmax()]
            choices.append((missing, action))
        env.step(action)
    return choices, result


def train():
    # Games of one round put the reward close to the moves that earned it.
    env = pettingzoo.make("aec", ID, rules={"rounds": 1})
    most_missing = int(env.observation_space("player_0")["observation"].high[1])
    values = np.zeros((most_missing + 1, env.action_space("player_0").n))
    visits = np.zeros_like(values)
    for seed in range(TRAINING_ROUNDS):
        choices, reward = play(env, seed, values, EXPLORATION)
        for choice in choices:
            visits[choice] += 1
            values[choice] += (reward - values[choice]) / visits[choice]
    return values


def wilson_interval(wins, games, z=1.96):
    middle = (wins + z**2 / 2) / (games + z**2)
    margin = z * np.sqrt(wins * (games - wins) / games + z**2 / 4) / (games + z**2)
    return middle - margin, middle + margin


def main():
    values = train()
    env = pettingzoo.make("aec", ID)
    unseen_deals = range(TRAINING_ROUNDS, TRAINING_ROUNDS + TEST_GAMES)
    wins = sum(play(env, seed, values, exploration=0)[1] > 0 for seed in unseen_deals)
    low, high = wilson_interval(wins, TEST_GAMES)
    print(f"Won {wins} of {TEST_GAMES} games against random: {wins / TEST_GAMES:.1%}")
    print(f"95% interval: {low:.1%} to {high:.1%}")


if __name__ == "__main__":
    main()
