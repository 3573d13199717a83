"""What a sentence is understood against, and the ways in which it can fail to be."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from gateway.errors import HearthError
from gateway.home import Device

from .text import Words


@dataclass(frozen=True, slots=True)
class Context:
    area: str | None = None
    recent: tuple[str, ...] = ()
    """The ids of the devices last spoken of."""
    chosen: Mapping[Words, tuple[str, ...]] = field(default_factory=dict)
    """The devices that the speaker picked when asked what a phrase meant."""
    exact: bool = False
    """Every word must fit as it stands."""
    said: Words = ()
    """The whole sentence."""
    entries: tuple[str, ...] = ()
    """The ids of the jobs and rules last spoken of."""


class DeclinedError(HearthError):
    """Nothing can be done. `reply` names one of the pack's declines."""

    def __init__(self, reply: str, **fields: str) -> None:
        super().__init__(reply)
        self.reply = reply
        self.fields = fields


class NotFoundError(DeclinedError):
    def __init__(self, words: Words) -> None:
        super().__init__("not_found" if words else "nothing_fits", words=" ".join(words))


class Gap(Enum):
    DEVICE = auto()
    VALUE = auto()
    COLOR = auto()
    LIST = auto()
    ITEM = auto()
    TEXT = auto()
    ENTRY = auto()
    MEANING = auto()
    TIME = auto()
    DURATION = auto()
    HOUR = auto()
    HALF = auto()
    PAST = auto()
    NO_SUCH_TIME = auto()

    @property
    def is_about_time(self) -> bool:
        return self.value >= Gap.TIME.value


class UnclearError(HearthError):
    """Something is missing that the speaker can supply."""

    def __init__(self, gap: Gap, devices: Sequence[Device] = (), phrase: Words = ()) -> None:
        super().__init__(gap.name)
        self.gap = gap
        self.devices = tuple(devices)
        self.phrase = phrase
        self.clause = 0
        self.options: dict[str, str] = {}
        """The titles of the jobs or rules to choose from, by id."""
