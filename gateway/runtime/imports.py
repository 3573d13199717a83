"""Imports a library without the modules that it needs only for work that Hearth never asks for."""

import importlib
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any


def import_without(library: str, *unused: str) -> None:
    """Imports `library`, and leaves each `unused` module until the library calls into it.

    The library may only call what it takes from them: a class is of no use as a base, and
    `import *` gets nothing. Call this before any other thread starts.
    `importlib.util.LazyLoader` would not do, since `from module import name` loads the module.
    """
    postponed = [name for name in unused if name not in sys.modules]
    sys.modules.update({name: _Postponed(name) for name in postponed})
    try:
        importlib.import_module(library)
    finally:
        for name in postponed:
            del sys.modules[name]


class _Postponed(ModuleType):
    """Stands for a module, and imports it when one of its functions is called."""

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name.startswith("__"):
            raise AttributeError(name)

        def call(*arguments: Any, **keywords: Any) -> Any:
            function = getattr(importlib.import_module(self.__name__), name)
            return function(*arguments, **keywords)

        return call
