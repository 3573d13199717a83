"""What a sentence asks for, before any word is bound to a device.

Patterns and the model both produce frames. The model's adapter stores the names of these
enumerations' members, so a member may be added but never renamed.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import groupby

from .text import Sentence, Words


class Action(StrEnum):
    """What a clause asks for."""

    NONE = auto()

    TURN_ON = auto()
    TURN_OFF = auto()
    TOGGLE = auto()
    OPEN = auto()
    CLOSE = auto()
    STOP = auto()
    LOCK = auto()
    UNLOCK = auto()
    ARM = auto()
    DISARM = auto()
    SET = auto()
    INCREASE = auto()
    DECREASE = auto()
    PLAY = auto()
    PAUSE = auto()
    NEXT = auto()
    PREVIOUS = auto()
    MUTE = auto()
    UNMUTE = auto()
    DOCK = auto()

    ASK = auto()
    ASK_WHICH = auto()
    ASK_COUNT = auto()
    TIME = auto()
    DATE = auto()
    HELP = auto()

    LIST_ADD = auto()
    LIST_HINT = auto()  # "we're out of milk"
    LIST_REMOVE = auto()
    LIST_READ = auto()
    LIST_CLEAR = auto()

    IF = auto()
    MENTION = auto()  # "the desk lamp"
    SAME = auto()  # "and the hallway"
    INSTEAD = auto()  # "no, I meant the hallway"
    MORE = auto()
    LESS = auto()
    CANCEL = auto()

    WHEN = auto()
    TIMER_SET = auto()
    TIMER_EXTEND = auto()
    TIMER_PAUSE = auto()
    TIMER_RESUME = auto()
    TIMER_CANCEL = auto()
    TIMER_ASK = auto()
    ALARM_SET = auto()
    ALARM_CANCEL = auto()
    ALARM_ASK = auto()
    SNOOZE = auto()
    REMIND = auto()
    SCHEDULE_ASK = auto()
    SCHEDULE_CANCEL = auto()
    ROUTINE_TEACH = auto()
    ROUTINE_SAVE = auto()
    ROUTINE_LIST = auto()
    ROUTINE_FORGET = auto()
    SAY = auto()
    UNDO = auto()
    STOP_LISTENING = auto()


_ACTIONS = list(Action)
DEVICE_ACTIONS = frozenset(_ACTIONS[1 : _ACTIONS.index(Action.ASK)])
QUESTIONS = (Action.ASK, Action.ASK_WHICH, Action.ASK_COUNT)
ABOUT_JOBS = frozenset(
    _ACTIONS[_ACTIONS.index(Action.TIMER_SET) : _ACTIONS.index(Action.ROUTINE_TEACH)]
)
HEADINGS = (Action.WHEN, Action.ROUTINE_TEACH)
"""Clauses that say when the others are to be carried out."""


class Topic(StrEnum):
    """What the wording is about, where the target does not say: "dim", "start brewing"."""

    NONE = auto()
    LIGHT = auto()
    BRIGHTNESS = auto()
    COLOR = auto()
    WHITE = auto()
    SPEED = auto()
    TEMPERATURE = auto()
    MODE = auto()
    VOLUME = auto()
    POSITION = auto()
    HUMIDITY = auto()
    BATTERY = auto()
    POWER = auto()
    TRACK = auto()
    COFFEE = auto()
    KETTLE = auto()
    VACUUM = auto()
    WATER = auto()


class Role(StrEnum):
    """What a word is for."""

    NONE = auto()
    TARGET = auto()  # names, kinds, places, "all", "here", "it"
    EXCEPTION = auto()
    RETRACTED = auto()  # a target that the speaker took back
    VALUE = auto()
    TIME = auto()
    TEXT = auto()  # a list item, a reminder, the name of a timer or routine


@dataclass(frozen=True, slots=True)
class Frame:
    """One clause. Every span holds only words that were said."""

    action: Action
    topic: Topic = Topic.NONE
    target: Words = ()
    exception: Words = ()
    retracted: Words = ()
    value: Words = ()
    time: Words = ()
    texts: tuple[str, ...] = ()

    def __str__(self) -> str:
        spans = {
            role: getattr(self, role) for role in ("target", "exception", "value", "time", "texts")
        }
        said = ", ".join(f"{role}: {' '.join(words)}" for role, words in spans.items() if words)
        heading = self.action if self.topic is Topic.NONE else f"{self.action} {self.topic}"
        return f"{heading}({said})"

    @classmethod
    def of(
        cls, action: Action, topic: Topic, sentence: Sentence, roles: Sequence[Role], start: int = 0
    ) -> "Frame":
        """Build a frame from the `roles` of the sentence's words from `start` on."""
        spans: dict[Role, Words] = dict.fromkeys(Role, ())
        texts = []
        for role, run in groupby(roles):
            end = start + len(list(run))
            spans[role] += sentence.words[start:end]
            if role is Role.TEXT:
                texts.append(sentence.quote(start, end - 1))
            start = end
        named = (Role.TARGET, Role.EXCEPTION, Role.RETRACTED, Role.VALUE, Role.TIME)
        return cls(action, topic, texts=tuple(texts), **{r.value: spans[r] for r in named})


@dataclass(frozen=True, slots=True)
class Reading:
    """A whole sentence, and how sure its reader is, from 0 to 1."""

    frames: tuple[Frame, ...]
    confidence: float = 1.0
