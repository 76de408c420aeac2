"""Gives each entrant its own imports, so that two files called `plan.py` are never taken for each other."""

import importlib
import sys
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType


class OwnImports:
    """Inside a `with` block, `sys.path` and `sys.modules` hold one entrant's folders and modules.

    Every way to import goes through those two, and so do `pickle` and `dataclasses`. What is installed
    stays shared. Only one block may be open at a time.
    """

    def __init__(self, main: ModuleType, folders: Sequence[str]) -> None:
        importlib.invalidate_caches()
        installed = [entry for entry in sys.path if not is_current_folder(entry)]
        self._path = [*installed, *folders]  # Last, so that its files hide nothing of ours.
        self._is_own = {Path(entry).absolute(): False for entry in installed}
        self._is_own |= {Path(folder): True for folder in folders}
        self._modules = {main.__name__: main}
        self._names_outside: set[str] = set()

    def __enter__(self) -> None:
        if len(sys.modules) != len(self._names_outside):
            self._names_outside = set(sys.modules)
        self._path_outside, sys.path = sys.path, self._path
        self._hidden = {name: sys.modules[name] for name in self._modules if name in sys.modules}
        sys.modules.update(self._modules)
        self._count = len(sys.modules)

    def __exit__(self, *_: object) -> None:
        self._path, sys.path = sys.path, self._path_outside
        own = [*self._modules, *(self._newly_imported() if len(sys.modules) != self._count else ())]
        self._modules = {name: sys.modules.pop(name) for name in own if name in sys.modules}
        sys.modules.update(self._hidden)

    def _newly_imported(self) -> list[str]:
        """A package's modules go wherever the package does."""
        new = set(sys.modules) - self._names_outside - self._modules.keys()
        own = {name for name in new if "." not in name and self._owns(sys.modules.get(name))}
        own |= self._modules.keys()
        return [name for name in new if name.partition(".")[0] in own]

    def _owns(self, module: ModuleType | None) -> bool:
        """The nearest folder decides, since a virtual environment may lie inside the entrant's."""
        fields = getattr(module, "__dict__", {})
        place = fields.get("__file__") or next(iter(fields.get("__path__", ())), None)
        if not place:
            return False
        return next((self._is_own[up] for up in Path(place).absolute().parents if up in self._is_own), True)


def is_current_folder(entry: str) -> bool:
    """`python -m` puts it first on the path, where one entrant's files would hide another's."""
    return Path(entry).absolute() == Path.cwd()
