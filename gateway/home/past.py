"""What the history holds: changes with their causes, and readings summed up over time."""

from dataclasses import dataclass
from enum import StrEnum, auto

from .device import Value

BUCKET_S = 900
AVAILABLE = "available"
"""The key of a change between `online` and `offline`."""
RUNNING = "running"
"""The key of a change between `on` and `off` in what a power meter measures."""


class By(StrEnum):
    """Who or what made a change."""

    VOICE = auto()
    HTTP = auto()
    LINK = auto()
    MQTT = auto()
    MCP = auto()
    RULE = auto()
    SCHEDULE = auto()
    OUTSIDE = auto()
    """No command of Hearth's: a hand, another program, or the device itself."""
    UNSEEN = auto()
    """It happened while Hearth was not listening, at some time before it was recorded."""


@dataclass(frozen=True, slots=True)
class Cause:
    """`name` is a link's name or a plan in words, and `area` the room in which someone spoke."""

    by: By
    name: str | None = None
    area: str | None = None


@dataclass(frozen=True, slots=True)
class PastChange:
    """One value of one device changed. `before` is None for the first that was seen."""

    device: str
    key: str
    value: Value
    before: Value
    at: float
    cause: Cause
    number: int = 0
    """Its place in the stored history."""


@dataclass(slots=True)
class Bucket:
    """A reading from `start` on. It was known for `seconds`, and `total` is its integral."""

    start: int
    low: float
    high: float
    last: float
    total: float = 0
    seconds: float = 0

    @property
    def mean(self) -> float:
        mean = self.total / self.seconds if self.seconds else self.last
        return min(self.high, max(self.low, mean))

    def hold(self, value: float, seconds: float) -> None:
        self.add(Bucket(self.start, value, value, value, value * seconds, seconds))

    def add(self, later: "Bucket") -> None:
        self.low = min(self.low, later.low)
        self.high = max(self.high, later.high)
        self.last = later.last
        self.total += later.total
        self.seconds += later.seconds


@dataclass(frozen=True, slots=True)
class Span:
    """The time between two Unix times."""

    start: float
    end: float

    def overlap_s(self, other: "Span") -> float:
        return max(0, min(self.end, other.end) - max(self.start, other.start))
