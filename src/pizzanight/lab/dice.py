"""Seeded chance for a bot that calls `random.choice`.

Seeding the real `random` is not enough: Dask's own threads draw from it at any moment.
So a bot's file imports a twin of that module, whose generator nothing else uses.
"""

import builtins
import random
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

_GENERATOR = random.Random()
_TWIN = ModuleType("random")
vars(_TWIN).update(vars(random))
vars(_TWIN).update({name: getattr(_GENERATOR, name) for name in random.__all__ if hasattr(_GENERATOR, name)})


def _import(name: str, *arguments: Any, **options: Any) -> ModuleType:
    return _TWIN if name == "random" else __import__(name, *arguments, **options)


class _NumPySeeder(SourceFileLoader):
    """Seeds `numpy.random` as it loads, since the call that first imports it may also draw from it."""

    latest_seed = 0

    @classmethod
    def find_spec(cls, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == "numpy.random" else None
        if spec and spec.origin:
            spec.loader = cls(name, spec.origin)
        return spec

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        module.seed(self.latest_seed)


def lend_to(module: ModuleType) -> None:
    """Call it before the module's code runs."""
    vars(module)["__builtins__"] = vars(builtins) | {"__import__": _import}
    if _NumPySeeder not in sys.meta_path:
        sys.meta_path.insert(0, _NumPySeeder)


def seed_all(seed: int) -> None:
    """The shared generators too, for whatever else the bot imports."""
    _GENERATOR.seed(seed)
    random.seed(seed)
    _NumPySeeder.latest_seed = seed
    if seed_numpy := getattr(sys.modules.get("numpy.random"), "seed", None):  # It may be half imported.
        seed_numpy(seed)
