"""What Hearth remembers of a conversation."""

import secrets
from collections import OrderedDict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from gateway.clock.entries import Record
from gateway.home import Home, Outcome, Result
from gateway.home.restoring import taking_back

from .context import Context, Decline, DeclinedError, Gap, Mentioned, UnclearError
from .frames import Frame
from .plan import Plan
from .text import Words

CONVERSATIONS = 256
MEMORY_S = 180.0
REMEMBERED_TURNS = 8

_ABOUT_ITS_DEVICES = (Gap.VALUE, Gap.COLOR, Gap.MEANING)


@dataclass(frozen=True, slots=True)
class Question:
    """A sentence that waits for its missing piece."""

    frames: tuple[Frame, ...]
    unclear: UnclearError
    chosen: Mapping[Words, tuple[str, ...]] = field(default_factory=dict)
    unsure: bool = False
    said: Words = ()
    rule: str = ""
    """The text of a rule's sentence, which is read again with the answer. It has no frames."""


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
    mentioned: Mentioned = field(default_factory=Mentioned)
    last_reply: str = ""
    last_report: str = ""
    """The last reply that told of a change."""
    last_sum: str = ""
    last_list: str = ""
    last_job: Frame | None = None
    proposed: Frame | None = None
    """The clause about a job that the question before this turn offered."""
    just_planned: tuple[str, ...] = ()
    _before_turn: tuple[Frame | None, tuple[str, ...], Mentioned] | None = None
    _turn_results: tuple[Result, ...] = ()

    @property
    def awaits_pin(self) -> bool:
        return isinstance(self.waiting, Plan) and self.waiting.wants_pin

    def begin_turn(self) -> None:
        self._before_turn = (self.frame, self.devices, self.mentioned)
        self._turn_results = ()

    def remember(self, plan: Plan, results: Sequence[Result]) -> None:
        self._turn_results = (*plan.carried_over, *results)
        subjects = (
            result.subject for result in self._turn_results if result.outcome is Outcome.SCHEDULED
        )
        self.entries = plan.entries or tuple(it.id for it in subjects if isinstance(it, Record))
        self.just_planned = _stored_by(self._turn_results)
        self.last_job = plan.last_job
        self.last_sum = plan.last_sum
        self.last_list = plan.last_list
        if self._turn_results or plan.undoes:
            self.changes = () if plan.undoes else self._turn_results
        if plan.subject or plan.called:
            self._speak_of(plan)
            self.results = self._turn_results

    def drop_references(self, why: Decline) -> None:
        """Forget the plans last spoken of. A correction that failed may be tried again."""
        self.entries = ()
        if why is not Decline.UNCHANGED:
            self.just_planned = ()

    def as_context(self, context: Context, area: str | None) -> Context:
        """Return the context with what this conversation has been about."""
        return replace(
            context,
            area=area,
            recent=self.devices,
            entries=self.entries,
            mentioned=self.mentioned,
            last_reply=self.last_reply,
            last_report=self.last_report,
            last_sum=self.last_sum,
            last_list=self.last_list,
            just_planned=self.just_planned,
        )

    def _speak_of(self, plan: Plan) -> None:
        if plan.subject:
            self.frame, self.devices = plan.subject
        elif plan.called:
            self.frame, self.devices = None, plan.called
        now = tuple(dict.fromkeys(plan.spoken_of or self.devices))
        before = self.mentioned
        if now == before.in_the_sentence:
            self.mentioned = replace(before, passed_over=plan.others or before.passed_over)
        else:
            self.mentioned = Mentioned(now, before.in_the_sentence, plan.others)

    def rewind(self) -> tuple[Result, ...]:
        """Go back to before the last turn, and return what that turn did."""
        self.frame, self.devices, self.mentioned = self._before_turn or (None, (), Mentioned())
        return self._turn_results

    def undoing(self, home: Home) -> Plan:
        """The plan that takes back the last turn's changes. Raises `DeclinedError`."""
        plan = Plan(undoes=True)
        plan.take_back(taking_back(self.changes, home.devices))
        if not (plan.calls or plan.irreversible or plan.changed_since):
            raise DeclinedError(Decline.NOTHING_TO_UNDO)
        return plan

    def wait_for(self, waiting: Plan | Question, until: float) -> None:
        """Keep it for an answer. What Hearth asks about has been spoken of, too."""
        self.waiting = waiting
        self.waiting_until = until
        self.last_job = None
        self.just_planned = ()
        if isinstance(waiting, Plan) and (waiting.subject or waiting.called):
            self._speak_of(waiting)
            self.results = ()
        elif isinstance(waiting, Question) and waiting.unclear.gap in _ABOUT_ITS_DEVICES:
            self.devices = tuple(device.id for device in waiting.unclear.devices) or self.devices
            self._speak_of(Plan())

    def take_waiting(self, now: float) -> Plan | Question | None:
        """Return what still waits and forget it, so that a later "yes" finds nothing."""
        waiting = self.waiting
        self.waiting = None
        if now > self.waiting_until:
            waiting = None
        self.proposed = waiting.last_job if isinstance(waiting, Plan) else None
        return waiting


def _stored_by(results: Sequence[Result]) -> tuple[str, ...]:
    """The ids of the plans, unless the turn also changed something at once."""
    if any(it.call.device for it in results):
        return ()
    stored = (
        it.subject
        for it in results
        if it.outcome is Outcome.SCHEDULED or it.call.tool == "teach_routine"
    )
    return tuple(it.id for it in stored if isinstance(it, Record))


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
