"""Gives classes back the members and the behaviour that they had in a release.

Each function is handed its class while that class's module loads, so none imports from Hearth.
"""

import dataclasses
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


def command_check_declared(runner: Any) -> None:
    runner.is_a_command = None


def command_check_set_on_the_registry(assistant: Any) -> None:
    def set_it(self: Any) -> None:
        self.registry.is_a_command = self.router.is_a_command

    _after_init(assistant, set_it)


def command_check_of_the_registry(registry: Any) -> None:
    """A caller that brings no `is_a_command` gets the one that was set on the registry."""
    plain_run = registry.run

    @functools.wraps(plain_run)
    async def run(self: Any, calls: Any, caller: Any) -> Any:
        if caller.is_a_command is None:
            caller = dataclasses.replace(caller, is_a_command=self.is_a_command)
        return await plain_run(self, calls, caller)

    registry.run = run
    registry.is_a_command = None


def _after_init(cls: Any, step: Callable[[Any], None]) -> None:
    plain_init = cls.__init__

    @functools.wraps(plain_init)
    def init(self: Any, *arguments: Any, **keywords: Any) -> None:
        plain_init(self, *arguments, **keywords)
        step(self)

    cls.__init__ = init
