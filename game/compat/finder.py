"""Answers imports from the table in `moved`."""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType

from game.compat.moved import MOVED


def _todays(module: str) -> str:
    """What a package holds has moved with it."""
    package, _, child = module.rpartition(".")
    return MOVED.get(module) or (f"{_todays(package)}.{child}" if package else module)


def _lost_names() -> dict[str, dict[str, str]]:
    """For each of today's modules, the names that it was released with and holds no more."""
    lost: dict[str, dict[str, str]] = {}
    for old, new in MOVED.items():
        module, _, name = old.partition(":")
        if name:
            lost.setdefault(_todays(module), {})[name] = new
    return lost


_LOST = _lost_names()


def _lost_name(module: ModuleType, name: str) -> object:
    lost = _LOST[module.__name__]
    if name in lost:
        return resolve_name(lost[name])
    if name == "__all__":  # which is what `import *` asks for
        return [*(own for own in vars(module) if not own.startswith("_")), *lost]
    raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")


class _Alias(Loader):
    def exec_module(self, module: ModuleType) -> None:
        """An import returns whatever it finds here afterwards: the very same module."""
        sys.modules[module.__name__] = import_module(_todays(module.__name__))


class _WithLostNames(SourceFileLoader):
    """They are added here and not in the source, so that mypy refuses them to our own code."""

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = partial(_lost_name, module)


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if _todays(name) != name:
            return ModuleSpec(name, _Alias())
        if name in _LOST and (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _WithLostNames(name, spec.origin)
            return spec
        return None


def install() -> None:
    """It must come first, or the children of a moved package would be loaded a second time."""
    sys.meta_path.insert(0, _Finder())
