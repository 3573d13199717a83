"""What a sentence asks for, before any word is bound to a device.

Patterns and the model both produce frames. The model's adapter stores the names of these
enumerations' members, so a member may be added but never renamed.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any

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
    RESTART = auto()  # "turn it off and on again"
    KEEP = auto()  # "leave the fan running"
    ONLY = auto()  # "I only want the wall lights on"

    ASK = auto()
    ASK_WHICH = auto()
    ASK_COUNT = auto()
    TIME = auto()
    DATE = auto()
    HELP = auto()
    ASK_PAST = auto()
    ASK_HOW_LONG = auto()
    ASK_WHY = auto()
    ASK_OKAY = auto()
    DAYS_UNTIL = auto()
    SUN = auto()
    CALCULATE = auto()
    RANDOM = auto()

    GREET = auto()
    FAREWELL = auto()
    THANKS = auto()
    SMALL_TALK = auto()
    REPEAT = auto()
    RECAP = auto()  # "what was that you did?"
    EMERGENCY = auto()
    ONLINE = auto()  # needs the internet
    CANNOT = auto()  # channels, apps, phone calls

    LIST_ADD = auto()
    LIST_HINT = auto()  # "we're out of milk"
    LIST_REMOVE = auto()
    LIST_READ = auto()
    LIST_CLEAR = auto()
    LIST_TICK = auto()
    LIST_UNTICK = auto()
    LIST_CREATE = auto()
    LIST_RENAME = auto()
    LIST_DELETE = auto()

    IF = auto()
    UNTIL = auto()
    WAIT = auto()
    MENTION = auto()  # "the desk lamp"
    SAME = auto()  # "and the hallway"
    INSTEAD = auto()  # "no, I meant the hallway"
    MORE = auto()
    LESS = auto()
    AGAIN = auto()
    CANCEL = auto()

    WHEN = auto()
    TIMER_SET = auto()
    TIMER_EXTEND = auto()
    TIMER_SHORTEN = auto()
    TIMER_CHANGE = auto()
    TIMER_RESTART = auto()
    TIMER_PAUSE = auto()
    TIMER_RESUME = auto()
    TIMER_CANCEL = auto()
    TIMER_ASK = auto()
    ALARM_SET = auto()
    ALARM_CHANGE = auto()
    ALARM_SKIP = auto()
    ALARM_CANCEL = auto()
    ALARM_ASK = auto()
    SNOOZE = auto()
    REMIND = auto()
    SCHEDULE_ASK = auto()
    SCHEDULE_CANCEL = auto()
    SCHEDULE_CHANGE = auto()
    SCHEDULE_PAUSE = auto()
    SCHEDULE_RESUME = auto()
    SCHEDULE_NAME = auto()
    ANOTHER = auto()  # "and one for the peas"
    ROUTINE_TEACH = auto()
    ROUTINE_EXTEND = auto()
    ROUTINE_SAVE = auto()
    ROUTINE_LIST = auto()
    ROUTINE_FORGET = auto()
    SAY = auto()
    NOTIFY = auto()
    UNDO = auto()
    STOP_LISTENING = auto()


_ACTIONS = list(Action)
DEVICE_ACTIONS = frozenset(_ACTIONS[1 : _ACTIONS.index(Action.ASK)])
QUESTIONS = (Action.ASK, Action.ASK_WHICH, Action.ASK_COUNT)
ABOUT_JOBS = frozenset(
    _ACTIONS[_ACTIONS.index(Action.TIMER_SET) : _ACTIONS.index(Action.ROUTINE_TEACH)]
)
ABOUT_THE_PAST = (Action.ASK_PAST, Action.ASK_HOW_LONG, Action.ASK_WHY)
MANNERS = frozenset(_ACTIONS[_ACTIONS.index(Action.GREET) : _ACTIONS.index(Action.LIST_ADD)])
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
    MOW = auto()
    CHARGE = auto()
    VOICE = auto()  # Hearth's own
    SETPOINT = auto()
    PRESENCE = auto()


class Role(StrEnum):
    """What a word is for."""

    NONE = auto()
    TARGET = auto()  # names, kinds, places, "all", "here", "it"
    EXCEPTION = auto()
    RETRACTED = auto()  # a target that the speaker took back
    VALUE = auto()
    TIME = auto()
    TEXT = auto()  # a list item, a reminder, the name of a timer or routine
    NEXT_TEXT = auto()  # the first word of a text that follows another with no word between
    ASIDE = auto()  # a reason, a remark or a false start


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
    texts_are_items: bool = field(default=False, compare=False)
    """Whether its reader has told the items apart, so that an "and" within a text belongs to it."""
    feature: str = ""
    """Which of the pack's sentences about a device's own features it was read by, if any."""
    start: int = field(default=0, compare=False)
    """The position of its first word in the sentence."""
    labelled: tuple[tuple[str, Role], ...] = field(default=(), compare=False)
    """Each word of the clause with its role. Empty for a frame that was not read from words."""

    @property
    def unlabelled(self) -> Words:
        """The words without a role: the verb, courtesy, and whatever the reader passed over."""
        return tuple(word for word, role in self.labelled if role is Role.NONE)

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
        labelled = tuple(zip(sentence.words[start:], roles, strict=False))
        named = (Role.TARGET, Role.EXCEPTION, Role.RETRACTED, Role.VALUE, Role.TIME)
        spans: dict[str, Any] = {
            role.value: tuple(word for word, its_role in labelled if its_role is role)
            for role in named
        }
        texts = tuple(sentence.quote(first, last) for first, last in _text_spans(roles, start))
        return cls(action, topic, texts=texts, start=start, labelled=labelled, **spans)


def _text_spans(roles: Sequence[Role], start: int) -> list[tuple[int, int]]:
    """Return the positions of each text's first and last word."""
    spans: list[tuple[int, int]] = []
    for at, role in enumerate(roles, start):
        goes_on = role is Role.TEXT and spans and spans[-1][1] == at - 1
        if goes_on:
            spans[-1] = (spans[-1][0], at)
        elif role in (Role.TEXT, Role.NEXT_TEXT):
            spans.append((at, at))
    return spans


@dataclass(frozen=True, slots=True)
class Reading:
    """A whole sentence, and how sure its reader is, from 0 to 1."""

    frames: tuple[Frame, ...]
    confidence: float = 1.0
