"""Gives classes back the members and the behaviour that they had in a release.

Each function is handed its class while that class's module loads, so none imports from Hearth.
"""

import functools
from collections.abc import Callable
from typing import Any


def corrections_on_the_agenda(agenda: Any) -> None:
    agenda.corrections = functools.cached_property(lambda _self: {})
    agenda.corrections.__set_name__(agenda, "corrections")


def corrections_shared_with_the_agenda(records: Any) -> None:
    _after_init(records, lambda self: setattr(self.agenda, "corrections", self.corrections))


def corrections_from_the_agenda(recognizer: Any) -> None:
    def take(self: Any) -> None:
        self._corrections = self._corrections or self._agenda.corrections

    _after_init(recognizer, take)


def _after_init(cls: Any, step: Callable[[Any], None]) -> None:
    plain_init = cls.__init__

    @functools.wraps(plain_init)
    def init(self: Any, *arguments: Any, **keywords: Any) -> None:
        plain_init(self, *arguments, **keywords)
        step(self)

    cls.__init__ = init
