"""One sentence in one conversation: from its reading to a plan, a question or a decline."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

from gateway.home import Device, Home, Kind

from .context import Context, DeclinedError, Gap, NotFoundError, UnclearError
from .dialogue import Conversation, Question, completed
from .doubts import Doubts
from .frames import Action, Frame, Reading, Topic
from .needs import Need
from .orders import taking_back
from .pack import Pack
from .patterns import Patterns
from .plan import Facts, Plan
from .planner import Planner
from .text import Sentence, Words

ACT_FROM = 0.80
ASK_FROM = 0.40
"""The model's confidence from which Hearth acts, and from which it asks first."""

_FRAGMENTS = (Action.MENTION, Action.SAME, Action.INSTEAD)


@dataclass(frozen=True, slots=True)
class Situation:
    conversation: Conversation
    area: str | None
    facts: Facts


class Interpreter:
    """Each way in returns a plan or a question, or raises `DeclinedError`."""

    def __init__(self, home: Home, pack: Pack) -> None:
        self.planner = Planner(home, pack)
        self.patterns = Patterns(pack, self.planner.values, self.planner.resolver.matcher)
        self._pack = pack
        self._doubts = Doubts(self.planner.resolver, self.planner.values)

    def exact(self, sentence: Sentence, situation: Situation) -> Plan | Question | None:
        """None if no pattern fits the sentence and the home."""
        for frame in self.patterns.match(sentence):
            if self._pack.speaks_of_later(frame.target) and not self._doubts.is_a_name(
                frame.target
            ):
                continue
            with contextlib.suppress(NotFoundError):
                return self._plan((frame,), situation, Context(exact=True))
        return None

    def answer(
        self, question: Question, sentence: Sentence, situation: Situation
    ) -> Plan | Question | None:
        """None if the sentence is no plain answer to the question."""
        words = tuple(w for w in sentence.words if w not in self._pack.single_words["courtesy"])
        return self._fill(question, Frame(Action.MENTION, target=words, value=words), situation)

    def reading(
        self, reading: Reading, sentence: Sentence, situation: Situation, question: Question | None
    ) -> Plan | Question:
        first = reading.frames[0]
        if question and len(reading.frames) == 1:
            if question.unclear.gap is Gap.ITEM and first.action in (Action.NONE, *_FRAGMENTS):
                first = Frame(Action.MENTION, texts=(sentence.quote(0, -1),))
            answers = first.action in _FRAGMENTS or (
                first.action is Action.SET and not first.target
            )
            if answers and (filled := self._fill(question, first, situation)):
                return filled
        if reading.confidence < ASK_FROM:
            raise DeclinedError("not_understood")
        unsure = reading.confidence < ACT_FROM or self._doubts.about(reading, sentence)
        if self._doubts.hides_a_time(reading, sentence):
            raise DeclinedError("later")
        frames = self._doubts.with_missed_name(reading, sentence) if unsure else reading.frames
        return self._plan(frames, situation, Context(), unsure=unsure)

    def _plan(
        self,
        frames: Sequence[Frame],
        situation: Situation,
        context: Context,
        *,
        unsure: bool = False,
    ) -> Plan | Question:
        conversation = situation.conversation
        context = replace(context, area=situation.area, recent=conversation.devices)
        if frames[0].action is Action.CANCEL:
            raise DeclinedError("cancelled")
        whole: list[Frame] = []
        for frame in frames:
            earlier = whole[-1] if whole else conversation.frame
            whole.append(
                self._mentioned(frame, context)
                or completed(frame, earlier, self._pack.phrases["pronoun"][0])
            )
        try:
            plan = self.planner.plan(whole, context, situation.facts)
        except UnclearError as unclear:
            if unclear.gap is Gap.DEVICE and not unclear.devices:
                raise NotFoundError(()) from unclear
            return Question(tuple(whole), unclear, context.chosen, unsure)
        if frames[0].action is Action.INSTEAD:
            undoing, plan.irreversible = taking_back(conversation.results, plan.calls)
            plan.calls += undoing
        plan.guessed |= unsure
        return plan

    def _mentioned(self, frame: Frame, context: Context) -> Frame | None:
        """A scene's name alone calls it up; any other name alone asks for nothing."""
        if frame.action is not Action.MENTION:
            return None
        with contextlib.suppress(DeclinedError, UnclearError):
            resolver = self.planner.resolver
            scenes = resolver.resolve(
                frame.target, Need((Kind.SCENE,)), replace(context, exact=True, recent=())
            )
            if resolver.terms.of_name(scenes.devices[0].name, False) == resolver.terms.of_words(
                frame.target
            ):
                return replace(frame, action=Action.TURN_ON, topic=Topic.NONE)
        raise DeclinedError("not_understood")

    def _pick(self, unclear: UnclearError, words: Words, context: Context) -> list[Device]:
        """A room alone completes what was said: "the light", and then "in the office"."""
        resolver = self.planner.resolver
        places, rest = resolver.matcher.split(resolver.terms.of_words(words))
        whole = unclear.phrase + words if places and not rest else ()
        found = resolver.pick(whole, unclear.devices, context) if whole else []
        return found or resolver.pick(words, unclear.devices, context)

    def _fill(
        self, question: Question, answer: Frame, situation: Situation
    ) -> Plan | Question | None:
        unclear, frames, chosen = question.unclear, list(question.frames), dict(question.chosen)
        frame = frames[unclear.clause]
        if unclear.gap is Gap.DEVICE:
            try:
                devices = self._pick(unclear, answer.target, Context(situation.area))
            except UnclearError as narrower:
                narrower.phrase, narrower.clause = unclear.phrase, unclear.clause
                return replace(question, unclear=narrower) if answer.target else None
            if not devices:
                return None
            chosen[unclear.phrase] = tuple(device.id for device in devices)
        elif unclear.gap is Gap.LIST:
            try:
                self.planner.lists.list_called(answer.target)
            except (DeclinedError, UnclearError):
                return None
            frame = replace(frame, target=answer.target)
        elif unclear.gap is Gap.ITEM:
            if not answer.texts:
                return None
            frame = replace(frame, texts=answer.texts)
        else:
            amount = self.planner.values.read(answer.value)
            if not (amount.understood and amount.settable):
                return None
            frame = replace(frame, value=answer.value)
        frames[unclear.clause] = frame
        return self._plan(frames, situation, Context(chosen=chosen), unsure=question.unsure)
