"""What a sentence comes to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from gateway.home import Call, Result

from .frames import Frame


@dataclass(slots=True)
class Plan:
    calls: list[Call] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    """Targets that the home lacks, beside others that it has."""
    guessed: bool = False
    """It rests on a guess, so it wants a yes."""
    subject: tuple[Frame, tuple[str, ...]] | None = None
    """The last clause and its devices, for what is said next."""
    frames: tuple[Frame, ...] = ()
    risky: bool = False
    wants_pin: bool = False
    carried_over: list[Result] = field(default_factory=list)
    """What an earlier part of the same sentence has done already."""
    irreversible: list[Result] = field(default_factory=list)
    """What should be taken back, and cannot be."""


@dataclass(frozen=True, slots=True)
class Facts:
    """What a plan may need from outside the home's devices."""

    now: datetime
    lists: Mapping[str, Sequence[str]] = field(default_factory=dict)
