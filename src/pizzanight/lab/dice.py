"""Seeded chance for a bot that calls `random.choice`.

Seeding the real `random` is not enough: Dask's own threads draw from it at any moment.
So a bot's file imports a twin of that module, whose generator nothing else uses.
"""

import builtins
import random
import sys
from types import ModuleType
from typing import Any

_GENERATOR = random.Random()
_TWIN = ModuleType("random")
vars(_TWIN).update(vars(random))
vars(_TWIN).update({name: getattr(_GENERATOR, name) for name in random.__all__ if hasattr(_GENERATOR, name)})


def _import(name: str, *arguments: Any, **options: Any) -> ModuleType:
    return _TWIN if name == "random" else __import__(name, *arguments, **options)


def lend_to(module: ModuleType) -> None:
    """Call it before the module's code runs."""
    vars(module)["__builtins__"] = vars(builtins) | {"__import__": _import}


def seed_all(seed: int) -> None:
    """The shared generators too, for whatever else the bot imports."""
    _GENERATOR.seed(seed)
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)
