"""Counts the work of templates, so that none can hold the event loop or fill the memory.

The unit is a character that a step reads or writes.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from jinja2 import Undefined

from gateway.errors import HearthError

MAX_INPUT = 65_536
MAX_RESULT = 16_384
OWN_WORK = 2000
"""What a template may always do. It is ample for a usual one, which therefore never goes short."""
SHARED_WORK = 200_000
"""What all the templates that read one message may do beyond that, together."""
STEP_WORK = 10
_ITEM_SIZE = 4


class TemplateError(HearthError):
    """A template is not allowed, or has no result for this message."""


class TemplateLimitError(TemplateError):
    """A template was stopped at a limit."""


@dataclass(slots=True)
class SharedWork:
    """What is left of one message's `SHARED_WORK`."""

    left: int = SHARED_WORK


class Work:
    """The work of one run of one template."""

    def __init__(self, shared: SharedWork) -> None:
        self._own_left = OWN_WORK
        self._shared = shared

    def read(self, value: object) -> None:
        self._count(value, MAX_INPUT, "reads")

    def write(self, value: object) -> None:
        self._count(value, MAX_RESULT, "makes")

    def _count(self, value: object, limit: int, verb: str) -> None:
        left = self._own_left + self._shared.left
        size, effort = _measured(value, min(limit, left))
        if size > limit:
            self.spend(effort)
            raise TemplateLimitError(f"it {verb} a value over the limit of {limit} characters")
        self.spend(size + STEP_WORK)

    def spend(self, amount: int) -> None:
        from_own = min(amount, self._own_left)
        from_shared = amount - from_own
        self._own_left -= from_own
        if from_shared > self._shared.left:
            self._shared.left = 0
            raise TemplateLimitError(
                f"the templates of one message are over their limit of {SHARED_WORK} characters"
            )
        self._shared.left -= from_shared


def _measured(value: object, limit: int) -> tuple[int, int]:
    """About how long the value is as text, and the work that it took to find out.

    Measuring ends once it is past the limit.
    """
    size = 0
    effort = 0
    waiting = [value]
    while waiting and size <= limit:
        part = waiting.pop()
        effort += _ITEM_SIZE
        if isinstance(part, str):
            size += len(part)
        elif isinstance(part, int):
            size += part.bit_length() // 3
        elif isinstance(part, Collection) and not isinstance(part, Undefined):
            size += len(part) * _ITEM_SIZE
            if size <= limit:
                effort += len(part)
                waiting += part.items() if isinstance(part, Mapping) else part
        else:
            size += _ITEM_SIZE
    return size, effort
