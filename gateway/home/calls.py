"""A request to a tool, and what came of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any

from .device import Change, Value


@dataclass(frozen=True, slots=True)
class Call:
    tool: str
    device: str | None = None
    arguments: Mapping[str, Any] = field(default_factory=dict)


class Outcome(StrEnum):
    CONFIRMED = auto()
    ALREADY = auto()
    SENT = auto()
    DUPLICATE = auto()
    TIMEOUT = auto()
    UNAVAILABLE = auto()
    REJECTED = auto()

    @property
    def succeeded(self) -> bool:
        return self not in (Outcome.TIMEOUT, Outcome.UNAVAILABLE, Outcome.REJECTED)


class Reason(StrEnum):
    """More about an outcome."""

    MOVING = auto()
    NO_BROKER = auto()
    OFFLINE = auto()
    BUSY = auto()
    JAMMED = auto()
    ASLEEP = auto()
    CANNOT = auto()
    OUT_OF_RANGE = auto()
    LEVEL_UNKNOWN = auto()
    NOT_APPROVED = auto()
    NOT_FOUND = auto()
    NO_SUCH_LIST = auto()
    LIST_FULL = auto()
    NOT_STORED = auto()


@dataclass(frozen=True, slots=True)
class Result:
    call: Call
    outcome: Outcome
    reason: Reason | None = None
    change: Change | None = None
    before: Mapping[str, Value] = field(default_factory=dict)
    after: Mapping[str, Value] = field(default_factory=dict)
