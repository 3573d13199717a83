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
    """Times are monotonic seconds."""

    id: str = field(default_factory=lambda: secrets.token_hex(4))
    said: deque[Said] = field(default_factory=lambda: deque(maxlen=REMEMBERED_TURNS))
    heard_at: float = 0
    frame: Frame | None = None
    devices: tuple[str, ...] = ()
    results: tuple[Result, ...] = ()
    changes: tuple[Result, ...] = ()
    """Of the last turn that made calls, for undo."""
    entries: tuple[str, ...] = ()
    waiting: Plan | Question | None = None
    waiting_until: float = 0
    _before_turn: tuple[Frame | None, tuple[str, ...]] = (None, ())
    _turn_results: tuple[Result, ...] = ()

    @property
    def awaits_pin(self) -> bool:
        return isinstance(self.waiting, Plan) and self.waiting.wants_pin

    def begin_turn(self) -> None:
        self._before_turn, self._turn_results = (self.frame, self.devices), ()

    def remember(self, plan: Plan, results: Sequence[Result]) -> None:
        self._turn_results = (*plan.carried_over, *results)
        subjects = (
            result.subject for result in self._turn_results if result.outcome is Outcome.SCHEDULED
        )
        self.entries = plan.entries or tuple(it.id for it in subjects if isinstance(it, Record))
        if self._turn_results or plan.undoes:
            self.changes = () if plan.undoes else self._turn_results
        if plan.subject:
            (self.frame, self.devices), self.results = plan.subject, self._turn_results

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
        self.waiting, self.waiting_until = waiting, until

    def take_waiting(self, now: float) -> Plan | Question | None:
        """Whatever is said next uses up the question, so a later "yes" finds nothing."""
        waiting, self.waiting = self.waiting, None
        return waiting if now <= self.waiting_until else None


class Conversations:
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
    """A fragment such as "and the hallway" or "a bit more", as a whole clause."""
    if frame.action not in (Action.SAME, Action.INSTEAD, Action.MORE, Action.LESS):
        return frame
    if last is None or last.action is Action.IF:
        raise DeclinedError(Decline.NO_CONTEXT)
    if last.action.startswith("list_"):
        if frame.action is not Action.SAME or not (frame.texts or frame.target):
            raise DeclinedError(Decline.NO_CONTEXT)
        return replace(last, texts=frame.texts or (" ".join(frame.target),))
    if frame.action in (Action.SAME, Action.INSTEAD):
        target = frame.target or tuple(" ".join(frame.texts).lower().split())
        if not target:
            raise DeclinedError(Decline.NO_CONTEXT)
        return replace(
            last,
            target=target,
            exception=frame.exception,
            retracted=last.target,
            time=frame.time or last.time,
        )
    if frame.action is Action.MORE and last.action in (*_REPEATING, *QUESTIONS):
        return last
    if last.action not in (*_LOWERING, *_RAISING):
        raise DeclinedError(Decline.NO_CONTEXT)
    lower = (last.action in _LOWERING) == (frame.action is Action.MORE)
    topic = last.topic if last.topic not in (Topic.COLOR, Topic.LIGHT) else Topic.NONE
    action = Action.DECREASE if lower else Action.INCREASE
    return Frame(action, topic, pronoun, value=frame.value, time=frame.time or last.time)
