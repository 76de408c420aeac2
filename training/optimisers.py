"""Steps down the cross-entropy between a network's chances and their targets."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

from pizzanight.games.all_or_nothing.ai.batch import Array
from pizzanight.games.all_or_nothing.ai.network import Network, chance

NEVER_DENORMAL = 1e-20
"""Added to running means, since denormal numbers are very slow."""


@dataclass
class Examples:
    inputs: Array
    targets: Array
    offsets: Array
    """Added to the network's log-odds."""


def save(network: Network, file: Path) -> None:
    np.savez(file, **{layer: weights.astype(np.float16) for layer, weights in vars(network).items()})


def untrained(sizes: Sequence[int], rng: np.random.Generator) -> Network:
    """`sizes` are those of the input and of each layer."""
    first, second, last = (
        (rng.standard_normal((into, out)) * (1 / into) ** 0.5).astype(np.float32)
        for into, out in pairwise(sizes)
    )
    biases = [np.zeros(size, np.float32) for size in sizes[1:]]
    return Network(first, biases[0], second, biases[1], last[:, 0] if sizes[-1] == 1 else last, biases[2])


def slopes(net: Network, inputs: Array, targets: Array, offsets: Array | float = 0) -> dict[str, Array]:
    first = np.maximum(inputs @ net.first + net.first_bias, 0)
    second = np.maximum(first @ net.second + net.second_bias, 0)
    error = (chance(second @ net.last + net.last_bias + offsets) - targets) / len(targets)
    at_second = (error[:, None] * net.last if error.ndim == 1 else error @ net.last.T) * (second > 0)
    at_first = (at_second @ net.second.T) * (first > 0)
    return {
        "first": inputs.T @ at_first,
        "first_bias": at_first.sum(axis=0),
        "second": first.T @ at_second,
        "second_bias": at_second.sum(axis=0),
        "last": second.T @ error,
        "last_bias": np.atleast_1d(error.sum(axis=0)),
    }


class Adam:
    def __init__(self, network: Network) -> None:
        self.network = network
        self.steps = 0
        self.moments = {name: (np.zeros_like(w), np.zeros_like(w)) for name, w in vars(network).items()}

    def learn(self, inputs: Array, targets: Array, rate: float, offsets: Array | float = 0) -> None:
        self.steps += 1
        for name, slope in slopes(self.network, inputs, targets, offsets).items():
            self._step(name, slope, rate)

    def _step(self, name: str, slope: Array, rate: float) -> None:
        mean, square = self.moments[name]
        mean += 0.1 * (slope - mean) + NEVER_DENORMAL
        square += 0.001 * (slope * slope - square) + NEVER_DENORMAL
        rate *= (1 - 0.999**self.steps) ** 0.5
        getattr(self.network, name)[...] -= rate * mean / (np.sqrt(square) + 1e-7)


class Soap(Adam):
    """Adam, along the axes in which a layer's slopes vary (Vyas and others, 2024, arXiv:2409.11321)."""

    NEW_AXES_EVERY = 40
    BATCH = 2048

    def __init__(self, network: Network) -> None:
        super().__init__(network)
        shapes = {"first": network.first.shape, "second": network.second.shape}
        self.spreads = {name: [np.zeros((n, n), np.float32) for n in shape] for name, shape in shapes.items()}
        self.axes: dict[str, list[Array]] = {}

    def study(self, parts: Sequence[Examples], rate: float, rng: np.random.Generator) -> None:
        """Learn from each example once, in a random order."""
        inputs, targets, offsets = map(np.concatenate, zip(*(vars(p).values() for p in parts), strict=True))
        for batch in np.array_split(rng.permutation(len(targets)), len(targets) // self.BATCH):
            self.learn(inputs[batch], targets[batch], rate, offsets[batch])

    def _step(self, name: str, slope: Array, rate: float) -> None:
        if name not in self.spreads:
            return super()._step(name, slope, rate)
        mean, square = self.moments[name]
        for spread, side in zip(self.spreads[name], (slope, slope.T), strict=True):
            spread += 0.02 * (side @ side.T - spread) + NEVER_DENORMAL
        if self.steps % self.NEW_AXES_EVERY == 1:
            self.axes[name] = [np.linalg.eigh(spread)[1] for spread in self.spreads[name]]
        into, out = self.axes[name]
        mean += 0.1 * (slope - mean) + NEVER_DENORMAL
        square += 0.02 * ((into.T @ slope @ out) ** 2 - square) + NEVER_DENORMAL
        step = np.clip((into.T @ mean @ out) / (np.sqrt(square) + 1e-9), -1, 1)
        getattr(self.network, name)[...] -= rate * (into @ step @ out.T)
        return None
