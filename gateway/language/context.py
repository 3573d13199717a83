"""What a sentence is understood against, and the ways in which it can fail to be."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto

from gateway.errors import HearthError
from gateway.home import Device

from .text import Words


@dataclass(frozen=True, slots=True)
class Mentioned:
    """The ids of the devices that a reference can mean, beside those of the last clause."""

    in_the_sentence: tuple[str, ...] = ()
    before_that: tuple[str, ...] = ()
    passed_over: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Context:
    """What is known beside the words: the speaker's room, and what was said before."""

    area: str | None = None
    recent: tuple[str, ...] = ()
    """The ids of the devices last spoken of."""
    chosen: Mapping[Words, tuple[str, ...]] = field(default_factory=dict)
    """The devices that the speaker picked when asked what a phrase meant."""
    exact: bool = False
    """Whether every word must fit as it stands."""
    said: Words = ()
    """The whole sentence."""
    entries: tuple[str, ...] = ()
    """The ids of the jobs and rules last spoken of."""
    mentioned: Mentioned = Mentioned()
    last_reply: str = ""
    last_report: str = ""
    """The last reply that told of a change."""
    last_sum: str = ""
    """The result of the turn before, for "that times two"."""
    last_list: str = ""
    """The list of the turn before."""
    just_planned: tuple[str, ...] = ()
    """The ids of the plans that the turn before stored, if that was all it did."""


class Decline(StrEnum):
    """Why nothing is done. Each value is the key of a reply in the pack."""

    NOT_UNDERSTOOD = auto()
    ASKS_NOTHING = auto()
    REFUSED = auto()
    REFUSED_FOR_A_RULE = auto()
    WRONG_PIN = auto()
    PIN_PAUSED = auto()
    NOT_HEARD = auto()
    NOT_FOUND = auto()
    NOTHING_FITS = auto()
    NOTHING_LEFT = auto()
    NOTHING_PLAYING = auto()
    LATER = auto()
    ONLY_NOW = auto()
    NOT_MEASURED = auto()
    NOT_AHEAD = auto()
    WHICH_PAST = auto()
    TOO_MANY_PASTS = auto()
    NO_HISTORY = auto()
    OWNERS_HISTORY = auto()
    NOBODY_FOLLOWED = auto()
    NO_TRIGGER = auto()
    UNKEPT_CLAUSE = auto()
    UNKEPT_STEP = auto()
    SEVERAL_RULES = auto()
    UNCHANGED = auto()
    NO_SUCH_ROUTINE = auto()
    NO_ROOM = auto()
    WHEREABOUTS = auto()
    NOTHING_TO_UNDO = auto()
    CONDITION = auto()
    CONDITION_NO_BROKER = auto()
    NO_LISTS = auto()
    NOT_A_SUM = auto()
    NO_ANSWER = auto()
    NO_CONTEXT = auto()
    NOTHING_PENDING = auto()
    CANCELLED = auto()
    NEGATED = auto()
    TOO_LONG = auto()
    NO_MODEL = auto()
    NO_CHAT_MODEL = auto()
    MODEL_SLOW = auto()
    MODEL_LOST = auto()
    FROM_DATA = auto()
    NONE_SUCH = auto()
    NONE_HERE = auto()
    ONE_ROOM = auto()
    NOT_THERE = auto()
    CANNOT_DO_THAT = auto()
    NEEDS_INTERNET = auto()
    NO_SUCH_SKILL = auto()
    NO_TIMER = "no timer"
    NO_ALARM = "no alarm"
    NO_REMINDER = "no reminder"
    NO_RULE = "no rule"
    NO_ANYTHING = "no anything"


class DeclinedError(HearthError):
    """Raised when nothing can be done. `reply` says why."""

    def __init__(self, reply: Decline, **fields: str) -> None:
        super().__init__(reply)
        self.reply = reply
        self.fields = fields


class NoAnswerError(DeclinedError):
    """Raised when a question has no answer, with the reply that says why."""

    def __init__(self, speech: str) -> None:
        super().__init__(Decline.NO_ANSWER, speech=speech)
        self.speech = speech


class NotFoundError(DeclinedError):
    """Raised when the home has nothing that the words name."""

    def __init__(self, words: Words) -> None:
        super().__init__(
            Decline.NOT_FOUND if words else Decline.NOTHING_FITS, words=" ".join(words)
        )
        self.words = words

    def explained(self, reply: Decline, **fields: str) -> "NotFoundError":
        """Return the same error with a reply that says more."""
        self.reply = reply
        self.fields |= fields
        return self


class Gap(Enum):
    """What a sentence leaves unclear. The members from `TIME` on are about a time."""

    DEVICE = auto()
    VALUE = auto()
    COLOR = auto()
    LIST = auto()
    ITEM = auto()
    LIST_NAME = auto()
    MESSAGE = auto()
    TEXT = auto()
    ENTRY = auto()
    MEANING = auto()
    WORDING = auto()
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
    """Raised when something is missing that the speaker can supply."""

    def __init__(self, gap: Gap, devices: Sequence[Device] = (), phrase: Words = ()) -> None:
        super().__init__(gap.name)
        self.gap = gap
        self.devices = tuple(devices)
        self.phrase = phrase
        self.clause = 0
        self.options: dict[str, str] = {}
        """The titles of the jobs, rules, lists or items to choose from, by id."""
