"""What Hearth remembers of a conversation, and how a fragment builds on it."""

import secrets
from collections import OrderedDict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from gateway.clock.entries import Record
from gateway.home import Home, Outcome, Result
from gateway.home.restoring import taking_back

from .context import Decline, DeclinedError, UnclearError
from .frames import QUESTIONS, Action, Frame, Topic
from .plan import Plan
from .text import Words

CONVERSATIONS = 256
MEMORY_S = 180.0
REMEMBERED_TURNS = 8

_LOWERING = (Action.DECREASE, Action.CLOSE)
_REPEATING = (Action.NEXT, Action.PREVIOUS)
_RAISING = (Action.INCREASE, Action.OPEN, Action.SET, Action.TURN_ON)


@dataclass(frozen=True, slots=True)
class Question:
    """A sentence that waits for its missing piece."""

    frames: tuple[Frame, ...]
    unclear: UnclearError
    chosen: Mapping[Words, tuple[str, ...]] = field(default_factory=dict)
    unsure: bool = False
    said: Words = ()


@dataclass(frozen=True, slots=True)
class Said:
    """An earlier turn, for a chat model."""

    text: str
    reply: str
    about: str


@dataclass(slots=True)
class Conversation:
    """What is remembered between the turns of one conversation. Times are monotonic seconds."""

    id: str = field(default_factory=lambda: secrets.token_hex(4))
    said: deque[Said] = field(default_factory=lambda: deque(maxlen=REMEMBERED_TURNS))
    heard_at: float = 0
    frame: Frame | None = None
    devices: tuple[str, ...] = ()
    results: tuple[Result, ...] = ()
    changes: tuple[Result, ...] = ()
    """The results of the last turn that made calls, for undo."""
    entries: tuple[str, ...] = ()
    waiting: Plan | Question | None = None
    waiting_until: float = 0
    _before_turn: tuple[Frame | None, tuple[str, ...]] = (None, ())
    _turn_results: tuple[Result, ...] = ()

    @property
    def awaits_pin(self) -> bool:
        return isinstance(self.waiting, Plan) and self.waiting.wants_pin

    def begin_turn(self) -> None:
        self._before_turn = (self.frame, self.devices)
        self._turn_results = ()

    def remember(self, plan: Plan, results: Sequence[Result]) -> None:
        self._turn_results = (*plan.carried_over, *results)
        subjects = (
            result.subject for result in self._turn_results if result.outcome is Outcome.SCHEDULED
        )
        self.entries = plan.entries or tuple(it.id for it in subjects if isinstance(it, Record))
        if self._turn_results or plan.undoes:
            self.changes = () if plan.undoes else self._turn_results
        if plan.subject:
            self.frame, self.devices = plan.subject
            self.results = self._turn_results

    def rewind(self) -> tuple[Result, ...]:
        """Go back to before the last turn, and return what that turn did."""
        self.frame, self.devices = self._before_turn
        return self._turn_results

    def undoing(self, home: Home) -> Plan:
        """The plan that takes back the last turn's changes. Raises `DeclinedError`."""
        plan = Plan(undoes=True)
        plan.take_back(taking_back(self.changes, home.devices))
        if not (plan.calls or plan.irreversible or plan.changed_since):
            raise DeclinedError(Decline.NOTHING_TO_UNDO)
        return plan

    def wait_for(self, waiting: Plan | Question, until: float) -> None:
        self.waiting = waiting
        self.waiting_until = until

    def take_waiting(self, now: float) -> Plan | Question | None:
        """Return what still waits and forget it, so that a later "yes" finds nothing."""
        waiting = self.waiting
        self.waiting = None
        return waiting if now <= self.waiting_until else None


class Conversations:
    """The most recent conversations, by id."""

    def __init__(self) -> None:
        self._by_id: OrderedDict[str, Conversation] = OrderedDict()

    def get(self, conversation_id: str | None, now: float) -> Conversation:
        if conversation_id is None:
            return Conversation()
        conversation = self._by_id.pop(conversation_id, None)
        if conversation is None or now > max(
            conversation.heard_at + MEMORY_S, conversation.waiting_until
        ):
            conversation = Conversation()
        conversation.heard_at = now
        self._by_id[conversation_id] = conversation
        if len(self._by_id) > CONVERSATIONS:
            self._by_id.popitem(last=False)
        return conversation


def completed(frame: Frame, last: Frame | None, pronoun: Words) -> Frame:
    """Return a fragment such as "and the hallway" or "a bit more" as a whole clause."""
    if frame.action not in (Action.SAME, Action.INSTEAD, Action.MORE, Action.LESS):
        return frame
    if last is None or last.action is Action.IF:
        raise DeclinedError(Decline.NO_CONTEXT)
    if last.action.startswith("list_"):
        return _with_another_item(frame, last)
    if frame.action in (Action.SAME, Action.INSTEAD):
        return _with_another_target(frame, last)
    return _more_or_less(frame, last, pronoun)


def _with_another_item(fragment: Frame, last: Frame) -> Frame:
    if fragment.action is not Action.SAME or not (fragment.texts or fragment.target):
        raise DeclinedError(Decline.NO_CONTEXT)
    return replace(last, texts=fragment.texts or (" ".join(fragment.target),))


def _with_another_target(fragment: Frame, last: Frame) -> Frame:
    target = fragment.target or tuple(" ".join(fragment.texts).lower().split())
    if not target:
        raise DeclinedError(Decline.NO_CONTEXT)
    return replace(
        last,
        target=target,
        exception=fragment.exception,
        retracted=last.target,
        time=fragment.time or last.time,
    )


def _more_or_less(fragment: Frame, last: Frame, pronoun: Words) -> Frame:
    """Return a step in the direction of the last clause for "more", and against it for "less"."""
    if fragment.action is Action.MORE and last.action in (*_REPEATING, *QUESTIONS):
        return last
    if last.action in _LOWERING:
        action = Action.DECREASE if fragment.action is Action.MORE else Action.INCREASE
    elif last.action in _RAISING:
        action = Action.INCREASE if fragment.action is Action.MORE else Action.DECREASE
    else:
        raise DeclinedError(Decline.NO_CONTEXT)
    topic = Topic.NONE if last.topic in (Topic.COLOR, Topic.LIGHT) else last.topic
    return Frame(action, topic, pronoun, value=fragment.value, time=fragment.time or last.time)
