"""What a device is guarded as, and why."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Guard(StrEnum):
    """Which of a device's changes want a yes."""

    WAY_IN = auto()
    SIREN = auto()
    ORDINARY = auto()


class Source(StrEnum):
    """What it is about a device that speaks for a guard."""

    KIND = auto()
    CLASS = auto()
    TREATED_AS = auto()
    ANNOUNCED_NAME = auto()
    NAME = auto()
    ALIAS = auto()
    OPTION = auto()
    GROUP = auto()


class Certainty(StrEnum):
    """The owner is asked about what is not sure. What is only possible is not guarded."""

    POSSIBLE = auto()
    LIKELY = auto()
    SURE = auto()


@dataclass(frozen=True, slots=True)
class Proposal:
    """A reason to guard a device, such as its alias "front gate"."""

    guard: Guard
    source: Source
    text: str
    certainty: Certainty = Certainty.SURE

    @property
    def holds(self) -> bool:
        """Whether it guards the device without the owner's word."""
        return self.certainty is not Certainty.POSSIBLE

    @property
    def strength(self) -> tuple[bool, bool, bool]:
        return self.holds, self.guard is Guard.WAY_IN, self.certainty is Certainty.SURE


def strongest(proposals: list[Proposal]) -> Proposal | None:
    """The proposal that guards the most; the first among equals."""
    return max(proposals, key=lambda it: it.strength, default=None)


def guard_by(proposal: Proposal | None) -> Guard:
    return proposal.guard if proposal and proposal.holds else Guard.ORDINARY
