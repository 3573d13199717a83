"""A request to a tool, and what came of it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, field
from enum import StrEnum, auto
from typing import Any

from .device import Change, Value


@dataclass(frozen=True, slots=True)
class Call:
    """A request to run one tool, perhaps on one device."""

    tool: str
    device: str | None = None
    arguments: Mapping[str, Any] = field(default_factory=dict)

    @property
    def key(self) -> str:
        """The tool and the device, which are what a "yes" approves."""
        return f"{self.tool} {self.device}"

    @property
    def is_outside(self) -> bool:
        """Whether the tool is another server's. Those are called SERVER.TOOL."""
        return "." in self.tool

    @property
    def title(self) -> str:
        return self.tool.replace("_", " ").replace(".", " ")

    @property
    def steps(self) -> list["Call"]:
        """The calls that it holds for later."""
        return [] if self.is_outside else [Call(**step) for step in self.arguments.get("steps", ())]

    @classmethod
    def holding(cls, tool: str, steps: Iterable["Call"], **arguments: Any) -> "Call":
        return cls(tool, None, {**arguments, "steps": [asdict(step) for step in steps]})


def with_their_steps(calls: Iterable[Call]) -> Iterator[Call]:
    """Yield each call, followed by its steps at any depth."""
    for call in calls:
        yield call
        yield from with_their_steps(call.steps)


class Outcome(StrEnum):
    """How a call ended."""

    CONFIRMED = auto()
    ALREADY = auto()
    SENT = auto()
    DUPLICATE = auto()
    SCHEDULED = auto()
    TIMEOUT = auto()
    UNAVAILABLE = auto()
    REJECTED = auto()

    @property
    def succeeded(self) -> bool:
        return self not in (Outcome.TIMEOUT, Outcome.UNAVAILABLE, Outcome.REJECTED)


class Reason(StrEnum):
    """Why a call ended as it did."""

    MOVING = auto()
    NO_BROKER = auto()
    OFFLINE = auto()
    BUSY = auto()
    JAMMED = auto()
    ASLEEP = auto()
    CANNOT = auto()
    OUT_OF_RANGE = auto()
    SETPOINTS_CROSS = auto()
    LEVEL_UNKNOWN = auto()
    NOT_APPROVED = auto()
    NOT_FOUND = auto()
    NO_SUCH_LIST = auto()
    NO_SUCH_ROOM = auto()
    LIST_FULL = auto()
    NO_ANSWER = auto()
    NOT_STORED = auto()
    TOO_MANY = auto()
    NO_CLOCK = auto()
    NO_PLACE = auto()
    PAST = auto()
    TAKEN = auto()
    CALLS_ITSELF = auto()
    NO_STEP = auto()
    NO_SPEAKER = auto()
    NOT_RINGING = auto()
    NOTHING_TO_RESTORE = auto()
    NO_SERVER = auto()
    NO_TOOL = auto()
    TOOL_FAILED = auto()
    NOT_YOURS = auto()
    CHANGED_SINCE = auto()
    OWNER_ONLY = auto()
    CONDITION = auto()
    """Not needed, since a condition does not hold."""
    BY_HAND = auto()
    """Not needed, since a person has set the device."""
    ENDED = auto()
    """Not started, since what would end it holds already."""
    UNDELIVERED = auto()
    """The connection ended before the broker had acknowledged the command."""
    UNHEARD = auto()
    """The broker took the command, and was lost before the device had reported."""
    SILENT = auto()
    """Not sent, since the device ignored the commands before it."""
    STOPPED = auto()
    """Not sent, since a stop overtook it."""
    INTERRUPTED = auto()
    """Sent, and followed by a stop before the device had reported."""


@dataclass(frozen=True, slots=True)
class Finding:
    """The answer of a tool that only reads: in words, and as a value for programs."""

    speech: str
    value: str | None = None


@dataclass(frozen=True, slots=True)
class Result:
    """A call and its outcome, with the device's values before and after."""

    call: Call
    outcome: Outcome
    reason: Reason | None = None
    change: Change | None = None
    before: Mapping[str, Value] = field(default_factory=dict)
    after: Mapping[str, Value] = field(default_factory=dict)
    subject: object = None
    """What a tool for Hearth itself has made or changed, such as a timer."""
    reversal: tuple[Call, ...] = ()
    """The calls that undo the work of such a tool."""
