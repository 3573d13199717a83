"""Turns one sentence of a conversation into a plan, a question or a decline."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from gateway.clock.agenda import Agenda
from gateway.home import Call, Device, Home, Kind, Outcome
from gateway.home.restoring import taking_back

from .context import Context, Decline, DeclinedError, Gap, NotFoundError, UnclearError
from .dialogue import Conversation, Question, completed
from .frames import Action, Frame, Reading, Topic
from .parse.checks import ReadingChecks
from .parse.compounds import Compounds
from .parse.patterns import Patterns
from .plan import Facts, Plan
from .planning.planner import Planner
from .planning.timers import CHOICE
from .resolve.device_filter import DeviceFilter
from .text import Sentence, Words
from .words.pack import Pack

ACT_FROM = 0.80
ASK_FROM = 0.40
"""The model's confidence from which Hearth acts, and from which it asks first."""

MOST_READINGS = 64
_FRAGMENTS = (Action.MENTION, Action.SAME, Action.INSTEAD)


@dataclass(frozen=True, slots=True)
class Situation:
    """The conversation, the room and the facts in which a sentence is said."""

    conversation: Conversation
    area: str | None
    facts: Facts


class Interpreter:
    """Turns a sentence into a plan or a question, or raises `DeclinedError`."""

    def __init__(self, home: Home, pack: Pack, agenda: Agenda) -> None:
        self.planner = planner = Planner(home, pack, agenda)
        self._home = home
        self._pack = pack
        self._agenda = agenda
        self._resolver = resolver = planner.resolver
        self._terms = resolver.terms
        self.patterns = Patterns(pack, planner.values, resolver.matcher, planner.times)
        self._compounds = Compounds(pack, self.patterns, planner.times, planner.routines)
        self._checks = ReadingChecks(resolver, planner.values, planner.times)

    def exact(self, sentence: Sentence, situation: Situation) -> Plan | Question | None:
        """Plan the sentence by the patterns. Return None if none fits it and the home."""
        for frames in islice(self._compounds.match(sentence), MOST_READINGS):
            if any(self._checks.holds_a_time(frame.target) for frame in frames):
                continue
            with contextlib.suppress(NotFoundError):
                return self._plan(frames, situation, Context(exact=True, said=sentence.words))
        return None

    def names_something(self, words: Words) -> bool:
        """Whether the words are only those of a device's name, a kind or a room."""
        _, rest = self._resolver.split_places(words)
        return set(rest) <= self._terms.nouns or self._checks.is_a_name(words)

    def undo(self, conversation: Conversation) -> Plan:
        return conversation.undoing(self._home)

    def answer(
        self, question: Question, sentence: Sentence, situation: Situation
    ) -> Plan | Question | None:
        """Go on with the sentence as the answer. Return None if it is no plain answer."""
        if question.unclear.gap is Gap.TEXT:
            # "Turn off the oven" is then what to be reminded of, and no command.
            text = Frame(Action.MENTION, texts=(sentence.quote(0, -1),))
            return self._plan_with_answer(question, text, situation)
        words = tuple(w for w in sentence.words if w not in self._pack.single_words["courtesy"])
        return self._plan_with_answer(
            question, Frame(Action.MENTION, target=words, value=words, time=words), situation
        )

    def reading(
        self, reading: Reading, sentence: Sentence, situation: Situation, question: Question | None
    ) -> Plan | Question:
        """Plan a model's reading of the sentence, which may answer the open `question`."""
        first = reading.frames[0]
        if question and len(reading.frames) == 1:
            if question.unclear.gap is Gap.ITEM and first.action in (Action.NONE, *_FRAGMENTS):
                first = Frame(Action.MENTION, texts=(sentence.quote(0, -1),))
            is_an_answer = first.action in _FRAGMENTS or (
                first.action is Action.SET and not first.target
            )
            if is_an_answer and (filled := self._plan_with_answer(question, first, situation)):
                return filled
        if reading.confidence < ASK_FROM:
            raise DeclinedError(Decline.NOT_UNDERSTOOD)
        reading = self._checks.with_whole_time(reading, sentence)
        unsure = reading.confidence < ACT_FROM or self._checks.about(reading, sentence)
        frames = self._checks.with_missed_name(reading, sentence) if unsure else reading.frames
        return self._plan(frames, situation, Context(said=sentence.words), unsure=unsure)

    def _plan(
        self,
        frames: Sequence[Frame],
        situation: Situation,
        context: Context,
        *,
        unsure: bool = False,
    ) -> Plan | Question:
        conversation = situation.conversation
        context = replace(
            context, area=situation.area, recent=conversation.devices, entries=conversation.entries
        )
        if frames[0].action is Action.CANCEL:
            return self._call_off(conversation)
        if frames[0].action is Action.UNDO and len(frames) == 1:
            return replace(self.undo(conversation), guessed=unsure, frames=tuple(frames))
        whole: list[Frame] = []
        for frame in frames:
            earlier = whole[-1] if whole else conversation.frame
            whole.append(
                self._mention_as_command(frame, context)
                or completed(frame, earlier, self._pack.phrases["pronoun"][0])
            )
        try:
            plan = self.planner.plan(whole, context, situation.facts)
        except UnclearError as unclear:
            if unclear.gap is Gap.DEVICE and not unclear.devices:
                raise NotFoundError(()) from unclear
            return Question(tuple(whole), unclear, context.chosen, unsure, context.said)
        if frames[0].action is Action.INSTEAD:
            plan.take_back(taking_back(conversation.results, self._home.devices, plan.calls))
        plan.guessed |= unsure
        return plan

    def _call_off(self, conversation: Conversation) -> Plan:
        """Plan "never mind": silence what rings, or take back what has just been scheduled."""
        if self._agenda.ringing:
            return Plan([Call("stop_ringing")])
        scheduled = [it for it in conversation.changes if it.outcome is Outcome.SCHEDULED]
        scheduled_ids = tuple(getattr(it.subject, "id", "") for it in scheduled)
        if not scheduled or conversation.entries != scheduled_ids:
            raise DeclinedError(Decline.CANCELLED)
        return self.undo(conversation)

    def _mention_as_command(self, frame: Frame, context: Context) -> Frame | None:
        """Return the clause that starts a routine or scene whose name was said alone.

        Any other name alone is declined. A frame that is no mention gives None.
        """
        if frame.action is not Action.MENTION:
            return None
        if routine := self.planner.routines.called(frame.target):
            return Frame(Action.TURN_ON, time=frame.time, texts=(routine.phrase,))
        with contextlib.suppress(DeclinedError, UnclearError):
            scenes = self._resolver.resolve(
                frame.target, DeviceFilter((Kind.SCENE,)), replace(context, exact=True, recent=())
            )
            scene = scenes.devices[0]
            if self._terms.of_name(scene.name, False) == self._terms.of_words(frame.target):
                return replace(frame, action=Action.TURN_ON, topic=Topic.NONE)
        raise DeclinedError(Decline.NOT_UNDERSTOOD)

    def _pick(self, unclear: UnclearError, words: Words, context: Context) -> list[Device]:
        """Return the devices that an answer picks.

        A room alone completes what was said: "the light", and then "in the office".
        """
        places, rest = self._resolver.split_places(words)
        if places and not rest:
            whole = unclear.phrase + words
            if found := self._resolver.pick(whole, unclear.devices, context):
                return found
        return self._resolver.pick(words, unclear.devices, context)

    def _plan_with_answer(
        self, question: Question, answer: Frame, situation: Situation
    ) -> Plan | Question | None:
        """Plan the question's sentence again with the answer. None if that does not fit."""
        unclear = question.unclear
        frames = list(question.frames)
        chosen = dict(question.chosen)
        frame = frames[unclear.clause]
        if unclear.gap is Gap.DEVICE:
            try:
                devices = self._pick(unclear, answer.target, Context(situation.area))
            except UnclearError as narrower:
                narrower.phrase = unclear.phrase
                narrower.clause = unclear.clause
                return replace(question, unclear=narrower) if answer.target else None
            if not devices:
                return None
            chosen[unclear.phrase] = tuple(device.id for device in devices)
        elif unclear.gap is Gap.ENTRY:
            if not (picked := self.planner.jobs.pick(answer.target, unclear.options)):
                return None
            chosen[CHOICE] = tuple(picked)
        elif filled := self._frame_with_answer(frame, unclear, answer):
            frames[unclear.clause] = filled
        else:
            return None
        context = Context(chosen=chosen, said=question.said)
        return self._plan(frames, situation, context, unsure=question.unsure)

    def _frame_with_answer(
        self, frame: Frame, unclear: UnclearError, answer: Frame
    ) -> Frame | None:
        if unclear.gap is Gap.MEANING:
            return None
        if unclear.gap is Gap.LIST:
            try:
                self.planner.lists.list_called(answer.target)
            except (DeclinedError, UnclearError):
                return None
            return replace(frame, target=answer.target)
        if unclear.gap in (Gap.ITEM, Gap.TEXT):
            return replace(frame, texts=answer.texts) if answer.texts else None
        if unclear.gap.is_about_time:
            return self._frame_with_time(frame, unclear, answer.time)
        amount = self.planner.values.read(answer.value)
        return replace(frame, value=answer.value) if amount.understood and amount.settable else None

    def _frame_with_time(self, frame: Frame, unclear: UnclearError, answer: Words) -> Frame | None:
        """Return the frame with the answer added to its time, or else in that time's place."""
        read = self.planner.times.read
        if not read(answer).is_a_time:
            return None
        joined = unclear.phrase + answer
        time = joined if read(joined).is_a_time else answer
        is_a_bare_span = read(time).spans.keys() == {""}
        if unclear.gap is Gap.DURATION and is_a_bare_span:
            time = self._pack.phrases["lasting"][0] + time
        value = () if frame.value == unclear.phrase else frame.value
        return replace(frame, time=time, value=value)
