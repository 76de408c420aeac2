"""A bot whose moves come from a small network. `train_agent.py` saves a copy, with its weights beside it."""

from functools import cache
from pathlib import Path

import numpy as np

from pizzanight.lab.encoding import move_for, observe

VERSION = 1
"""Of the weights' file. Raise it with any change to `inputs` or `run`."""
SEEN, ACTIONS = 48, 29
"""With two players and the standard kinds of card. Further seats come last, and are ignored."""


def inputs(observations):
    """A network learns far sooner from flags, such as "3 slices are missing", than from raw numbers."""
    count, target, deck = observations[:, :3].T[:, :, None]
    centre, own, rival = observations[:, 4:16], observations[:, 16:32], observations[:, 32:SEEN]
    hand, cards = own[:, 4:], centre.sum(axis=1, keepdims=True)
    parts = [target - count == np.arange(25), count == np.arange(8), target > 12, deck == 0]
    parts += [hand > 0, hand > 1, centre / 4, cards / 10, own[:, 2:3], rival[:, 2:3]]
    for score in own[:, :1], rival[:, :1]:
        parts += [score / 20, score + cards >= 39]
    return np.concatenate(parts, axis=1, dtype=np.float32)


def run(weights, flags):
    """The hidden layer, a preference for each action, and the reward to expect."""
    hidden = np.maximum(flags @ weights["first"] + weights["bias"], 0)
    outputs = hidden @ weights["last"]
    return hidden, outputs[:, :-1], outputs[:, -1]


@cache
def saved_weights():
    with np.load(Path(__file__).with_suffix(".npz")) as saved:
        if saved["version"] != VERSION:
            raise ValueError(f"the weights are of version {saved['version']}, and this bot reads {VERSION}")
        return dict(saved)


class Agent:
    def __init__(self, rng):
        self.rng, self.weights = rng, saved_weights()

    def choose(self, view, legal):
        seen = observe(view, legal)
        if len(seen["action_mask"]) != ACTIONS or len(seen["observation"]) < SEEN:
            return self.rng.choice(legal)  # House rules have changed the kinds of card.
        _, preferences, _ = run(self.weights, inputs(seen["observation"][None]))
        return move_for(view, np.where(seen["action_mask"], preferences[0], -np.inf).argmax())
