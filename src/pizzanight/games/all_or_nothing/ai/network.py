"""Three layers that turn numbers about a position into log-odds."""

from dataclasses import dataclass
from importlib.resources import files
from typing import Self

import numpy as np

from pizzanight.games.all_or_nothing.ai.batch import Array
from pizzanight.games.all_or_nothing.ai.features import Features


@dataclass
class Network:
    first: Array
    """The rows for a position's numbers, then those for a move's."""
    first_bias: Array
    second: Array
    second_bias: Array
    last: Array
    last_bias: Array

    @classmethod
    def load(cls, name: str) -> Self:
        with files(__package__).joinpath("weights", f"{name}.npz").open("rb") as file:
            return cls(**{layer: weights.astype(np.float32) for layer, weights in np.load(file).items()})

    def run(self, inputs: Array) -> Array:
        return self._later_layers(inputs @ self.first + self.first_bias)

    def rate(self, seen: Features) -> Array:
        """For each move, the log-odds of going on to win the game."""
        # A position's part of the first layer is worked out once for all of its moves.
        split = seen.positions.shape[1]
        hidden = seen.moves @ self.first[split:]
        hidden += (seen.positions @ self.first[:split] + self.first_bias).take(seen.game, axis=0)
        return self._later_layers(hidden)

    def _later_layers(self, hidden: Array) -> Array:
        hidden = np.maximum(hidden, 0, out=hidden) @ self.second
        hidden += self.second_bias
        odds: Array = np.maximum(hidden, 0, out=hidden) @ self.last + self.last_bias
        return odds


def chance(log_odds: Array) -> Array:
    chances: Array = 0.5 + 0.5 * np.tanh(log_odds / 2)
    return chances
