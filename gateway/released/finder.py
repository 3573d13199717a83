"""An import hook that serves the released names of `table.py`."""

import functools
import importlib
import pkgutil
import sys
from collections.abc import Callable, Mapping, Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from operator import attrgetter
from types import ModuleType
from typing import Any

from .table import MEMBERS, MODULES, NAMES, RESTORED

_OLD_NAMES: dict[str, dict[str, str]] = {}
for _released, _names in NAMES.items():
    _OLD_NAMES.setdefault(MODULES.get(_released, _released), {}).update(_names)
_EXTENDED = {*_OLD_NAMES, *(path.partition(":")[0] for path in (*MEMBERS, *RESTORED))}


class Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MODULES:
            return ModuleSpec(name, _MovedLoader())
        spec = PathFinder.find_spec(name, path) if name in _EXTENDED else None
        if spec and spec.origin:
            spec.loader = _ExtendingLoader(name, spec.origin)
        return spec


class _MovedLoader(Loader):
    """Makes the old path another name for the very same module."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = importlib.import_module(MODULES[module.__name__])


class _ExtendingLoader(SourceFileLoader):
    """Loads a module as usual, and then adds its old names to it."""

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        if module.__name__ in _OLD_NAMES:
            vars(module)["__getattr__"] = functools.partial(_old_name, module)
        for name, renamed in _entries_of(MEMBERS, module):
            _keep_members(module, name, renamed)
        for name, function in _entries_of(RESTORED, module):
            restore = pkgutil.resolve_name(f"gateway.released.members:{function}")
            restore(getattr(module, name))


def _entries_of(table: Mapping[str, Any], module: ModuleType) -> list[tuple[str, Any]]:
    prefix = f"{module.__name__}:"
    return [(it.removeprefix(prefix), table[it]) for it in table if it.startswith(prefix)]


def _old_name(module: ModuleType, name: str) -> object:
    names = _OLD_NAMES[module.__name__]
    if name == "__all__":
        return [it for it in (*vars(module), *names) if not it.startswith("_")]
    if name not in names:
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
    now = names[name]
    return pkgutil.resolve_name(now) if ":" in now else getattr(module, now)


def _keep_members(module: ModuleType, path: str, renamed: Mapping[str, str]) -> None:
    thing = attrgetter(path)(module)
    if isinstance(thing, type):
        for old, new in renamed.items():
            setattr(thing, old, _forwarding(new))
        path += ".__init__"
    owner, _, name = path.rpartition(".")
    function = _taking_old_keywords(attrgetter(path)(module), renamed)
    setattr(attrgetter(owner)(module) if owner else module, name, function)


def _forwarding(name: str) -> property:
    return property(attrgetter(name), lambda owner, value: setattr(owner, name, value))


def _taking_old_keywords(function: Callable[..., Any], renamed: Mapping[str, str]) -> Any:
    @functools.wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        for old in keywords.keys() & renamed.keys():
            keywords[renamed[old]] = keywords.pop(old)
        return function(*arguments, **keywords)

    return call
