"""A question about the past, bound to its devices, that waits for the history to be read."""

from dataclasses import dataclass
from enum import StrEnum, auto

from gateway.home import Device
from gateway.home.past import Span


class Asks(StrEnum):
    """What is asked. The members from `READING` on are about a measurement."""

    WHEN = auto()
    FIRST = auto()
    WHETHER = auto()
    WAS = auto()
    COUNT = auto()
    HOW_LONG = auto()
    LASTED = auto()
    WHY = auto()
    WHY_NOT = auto()
    READING = auto()
    LOWEST = auto()
    HIGHEST = auto()
    ENERGY = auto()

    @property
    def is_about_readings(self) -> bool:
        return self in (Asks.READING, Asks.LOWEST, Asks.HIGHEST, Asks.ENERGY)


class Absence(StrEnum):
    """The last time that nobody was home, or all the time since that began."""

    WHILE_AWAY = auto()
    SINCE_LEAVING = auto()


@dataclass(frozen=True, slots=True)
class Period:
    """A time in the past, and the speaker's words for it."""

    span: Span
    words: str
    is_a_moment: bool = False
    absence: Absence | None = None
    """If set, only the history can tell the span."""


@dataclass(frozen=True, slots=True)
class Subject:
    """One value of one device, what to call it, and the state that is asked about, if any."""

    device: Device
    key: str
    name: str
    state: str | None = None


@dataclass(frozen=True, slots=True)
class Inquiry:
    asks: Asks
    subjects: tuple[Subject, ...]
    period: Period | None = None
    limit: float | None = None
    """The level that a lowest or a highest reading is compared with."""
    adds_up: bool = False
    """Whether the subjects stand in for a meter of the whole house."""
    is_yes_or_no: bool = True
    away: tuple[Device, ...] = ()
    """The sensors that follow people, if the period is an absence."""
