"""Binds each reading of a sentence to the home and the conversation, for the judge to weigh."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from gateway.clock.agenda import Agenda
from gateway.home import Call, Home, Outcome
from gateway.home.restoring import taking_back

from . import judge
from .answers import Answers
from .context import Context, Decline, DeclinedError, Gap, NotFoundError, UnclearError
from .dialogue import Conversation, Question
from .frames import ABOUT_JOBS, Action, Frame, Reading, Role, Topic
from .judge import Candidate, Decision, Source, Verdict
from .parse.checks import ReadingChecks
from .parse.compounds import Compounds
from .parse.directions import Directions
from .parse.features import FeaturePatterns
from .parse.job_patterns import JobPatterns
from .parse.list_patterns import ListPatterns
from .parse.messages import Messages
from .parse.new_levels import NewLevels
from .parse.past_patterns import PastPatterns
from .parse.patterns import Patterns
from .plan import Facts, Plan
from .planning.planner import Planner
from .planning.reckoning import with_quoted_sums
from .resolve.resolver import ANY_KIND
from .stakes import Stakes, changes_nothing, stakes_of
from .text import Sentence, Words
from .whole_clauses import WholeClauses
from .words.pack import Pack

ACT_FROM = judge.ACT_FROM[Stakes.HIGH]
ASK_FROM = 0.4
"""Released names. The thresholds in force are the judge's."""

MOST_READINGS = 64
_ANSWERS = (Action.MENTION, Action.SAME, Action.INSTEAD)
_NO_VALUE = (Gap.VALUE, Gap.COLOR)
_KEY_OF_TOPIC = {
    Topic.BRIGHTNESS: "brightness",
    Topic.COLOR: "color",
    Topic.SPEED: "speed",
    Topic.TEMPERATURE: "target",
    Topic.VOLUME: "volume",
}


@dataclass(frozen=True, slots=True)
class Situation:
    """The conversation, the room and the facts in which a sentence is said."""

    conversation: Conversation
    area: str | None
    facts: Facts
    chosen: Mapping[Words, tuple[str, ...]] = field(default_factory=dict)
    """The devices that a correction's targets stand for."""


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
        jobs = JobPatterns(pack, self.patterns, planner.times, planner.jobs.mentions)
        self._compounds = Compounds(pack, self.patterns, planner.times, planner.routines, jobs)
        self._features = FeaturePatterns(resolver, self.patterns)
        self._messages = Messages(planner, self.patterns)
        self._new_levels = NewLevels(pack, planner.values)
        self._past = PastPatterns(resolver)
        self._lists = ListPatterns(pack, self.patterns, planner.lists, planner.values)
        self._checks = ReadingChecks(resolver, planner.values, planner.times)
        self._directions = Directions(pack)
        self._repairs = self._checks.repairs
        self._whole_clauses = WholeClauses(planner, self._checks)
        self._answers = Answers(planner)

    def warm_up(self) -> None:
        """Compile what a first sentence would wait for. It reads only the pack, so a thread may."""
        self.planner.times.warm_up()
        self.planner.reckoning.warm_up()
        self._past.warm_up()

    def exact(self, sentence: Sentence, situation: Situation) -> Plan | Question | None:
        """Plan the sentence by the patterns alone. Return None if none fits it and the home."""
        candidates = self.by_patterns(sentence, situation)
        return outcome_of(judge.judge(candidates)) if candidates else None

    def reading(
        self, reading: Reading, sentence: Sentence, situation: Situation, question: Question | None
    ) -> Plan | Question:
        """Plan one reading of the sentence, which may answer the open `question`."""
        return outcome_of(judge.judge([self.by_a_model(reading, sentence, situation, question)]))

    def by_patterns(self, sentence: Sentence, situation: Situation) -> list[Candidate]:
        """Bind the patterns that fit, up to the first that binds fully. Unknown names drop out."""
        candidates: list[Candidate] = []
        context = Context(exact=True, said=sentence.words)
        if follow_up := self._following_a_job(situation, context):
            return [follow_up]
        for frames in self._exact_readings(sentence, situation):
            is_a_routine = frames[0].action is Action.TURN_ON and bool(frames[0].texts)
            source = Source.TAUGHT if is_a_routine else Source.PATTERN
            candidate = self._bound(Reading(frames), source, situation, context)
            if not isinstance(candidate.outcome, NotFoundError):
                candidates.append(candidate)
            if candidate.binds_fully:
                return candidates
        if frame := self.planner.reckoning.exact(sentence, situation.conversation.last_sum):
            candidates.append(self._bound(Reading((frame,)), Source.PATTERN, situation, context))
        return candidates

    def by_a_model(
        self, reading: Reading, sentence: Sentence, situation: Situation, question: Question | None
    ) -> Candidate:
        """Bind a model's reading, and account for its words."""
        if question and (answered := self._as_an_answer(reading, sentence, situation, question)):
            return Candidate(replace(reading, confidence=1), Source.MODEL, answered)
        reading = self._checks.with_whole_time(with_quoted_sums(reading, sentence), sentence)
        frames = (self._directions.put_right(self._pack.completed(it)) for it in reading.frames)
        reading = replace(reading, frames=tuple(frames))
        reading = self._checks.with_whole_value(reading, sentence)
        reading = self._messages.with_whole_text(reading, sentence)
        reading = self._lists.with_whole_goods(reading, sentence)
        candidate = self._accounted_for(reading, sentence, situation)
        if candidate.binds_fully:
            return candidate
        return self._repaired(candidate, sentence, situation) or candidate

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
        if question.unclear.gap in (Gap.TEXT, Gap.MESSAGE):
            # "Turn off the oven" is then what to be reminded of, and no command.
            text = Frame(Action.MENTION, texts=(sentence.quote(0, -1),))
            return self._plan_with_answer(question, text, situation)
        idle = self._pack.single_words["courtesy"] | self._pack.single_words["hesitation"]
        words = tuple(word for word in sentence.words if word not in idle)
        return self._plan_with_answer(
            question, Frame(Action.MENTION, target=words, value=words, time=words), situation
        )

    def _following_a_job(self, situation: Situation, context: Context) -> Candidate | None:
        """Bind "no, the chicken" or "and the rice" to the last turn, if that was about a job."""
        conversation = situation.conversation
        follow_ups = self.planner.jobs.follow_ups
        if conversation.proposed:
            follow_up = follow_ups.of_a_proposal(context.said, conversation.proposed)
        elif conversation.last_job:
            known = conversation.as_context(context, situation.area)
            follow_up = follow_ups.of(context.said, conversation.last_job, known)
        else:
            return None
        if not follow_up:
            return None
        candidate = self._bound(Reading((follow_up.frame,)), Source.PATTERN, situation, context)
        if follow_up.takes_back and isinstance(candidate.outcome, Plan):
            candidate.outcome.take_back(taking_back(conversation.changes, self._home.devices))
        return None if isinstance(candidate.outcome, NotFoundError) else candidate

    def _accounted_for(
        self, reading: Reading, sentence: Sentence, situation: Situation
    ) -> Candidate:
        leftovers = self._checks.leftovers(reading, sentence)
        candidate = self._bound(reading, Source.MODEL, situation, Context(said=sentence.words))
        lacks_a_verb = self._checks.accounting.lacks_a_verb(reading.frames)
        return replace(candidate, leftovers=leftovers, lacks_a_verb=lacks_a_verb)

    def _repaired(
        self, candidate: Candidate, sentence: Sentence, situation: Situation
    ) -> Candidate | None:
        """Return the reading with a target or a value that fits the home better, if any."""

        def bound(frames: tuple[Frame, ...]) -> Candidate:
            return self._accounted_for(replace(reading, frames=frames), sentence, situation)

        reading = candidate.reading
        outcome = candidate.outcome
        follows_a_turn = situation.conversation.frame is not None
        if follows_a_turn and (name := self._repairs.as_a_name(reading.frames, sentence)):
            # The words are all a name, however unsure the model was of what they ask.
            return self._accounted_for(Reading(name), sentence, situation)
        if scene := self._repairs.as_a_scene(reading.frames):
            return replace(bound(scene), lacks_a_verb=True)
        lacks_a_value = isinstance(outcome, Question) and outcome.unclear.gap in _NO_VALUE
        fuller = self._repairs.with_names(reading.frames, sentence, candidate.leftovers)
        if lacks_a_value:
            fuller = self._repairs.with_a_value(fuller, sentence)
        if fuller != reading.frames and (better := self._if_better(bound(fuller), candidate)):
            return better
        if lacks_a_value or isinstance(outcome, NotFoundError):
            role = Role.VALUE if lacks_a_value else Role.TARGET
            for frames, dropped in self._repairs.with_less(reading.frames, sentence, role):
                if (better := bound(frames)).binds_fully:
                    return replace(better, leftovers=dropped)
        return None

    def _if_better(self, fuller: Candidate, candidate: Candidate) -> Candidate | None:
        """Return the reading with more names, if it fits or the other had no target at all."""
        frames = candidate.reading.frames
        if not fuller.binds_fully:
            # Else the speaker's room would be offered, though something else was named.
            had_no_target = not any(frame.target for frame in frames)
            return fuller if had_no_target and isinstance(fuller.outcome, Plan) else None
        if fuller.meaning == candidate.meaning:
            return fuller
        apart = self._repairs.apart_from_the_target(frames, candidate.leftovers)
        return replace(fuller, leftovers=apart)

    def _exact_readings(
        self, sentence: Sentence, situation: Situation
    ) -> Iterator[tuple[Frame, ...]]:
        if not self.planner.routines.called(sentence.words):
            if message := self._messages.match(sentence):
                yield (message,)
            elif clauses := self._lists.match(sentence, situation.facts, situation.conversation):
                yield clauses
            elif level := self._new_levels.match(sentence, situation.conversation):
                yield (level,)
        for frames in islice(self._compounds.match(sentence), MOST_READINGS):
            commands = [frame for frame in frames if frame.action not in ABOUT_JOBS]
            if not any(self._checks.holds_a_time(frame.target) for frame in commands):
                yield frames
        if question := self._past.match(sentence):
            yield (question,)
        for frame in islice(self._features.match(sentence, situation.area), MOST_READINGS):
            yield (frame,)
        if self._resolver.matcher.names_a_scene_or_button(sentence.words):
            yield (Frame(Action.TURN_ON, target=sentence.words),)

    def _bound(
        self, reading: Reading, source: Source, situation: Situation, context: Context
    ) -> Candidate:
        try:
            outcome = self._plan(reading.frames, situation, context)
        except DeclinedError as declined:
            return Candidate(reading, source, declined)
        if isinstance(outcome, Question):
            return Candidate(reading, source, outcome, Stakes.USUAL)
        stakes = stakes_of(outcome.calls, self._home, self._terms)
        is_so_already = changes_nothing(outcome.calls, self._home)
        return Candidate(reading, source, outcome, stakes, is_so_already=is_so_already)

    def _as_an_answer(
        self, reading: Reading, sentence: Sentence, situation: Situation, question: Question
    ) -> Plan | Question | None:
        first, *more = map(self._pack.completed, reading.frames)
        wants_a_name = question.unclear.gap in (Gap.ITEM, Gap.LIST_NAME)
        if wants_a_name and first.action in (Action.NONE, *_ANSWERS):
            first = Frame(Action.MENTION, texts=(sentence.quote(0, -1),))
        is_a_value = first.action is Action.SET and not first.target
        is_an_answer = (
            first.action in _ANSWERS or is_a_value or self._says_it_for_all(first, question)
        )
        if more or not is_an_answer:
            return None
        return self._plan_with_answer(question, first, situation)

    def _says_it_for_all(self, frame: Frame, question: Question) -> bool:
        """Whether it answers "which one?" with the same verb: "turn them both on"."""
        if question.unclear.gap is not Gap.DEVICE or frame.value or frame.time or frame.exception:
            return False
        is_the_same = [it.action for it in question.frames] == [frame.action]
        says_all = not self._pack.single_words["all"].isdisjoint(frame.target)
        return is_the_same and says_all and self._terms.phrase(frame.target).pronoun

    def _plan_with_answer(
        self, question: Question, answer: Frame, situation: Situation
    ) -> Plan | Question | None:
        """Plan the question's sentence again with the answer. None if that does not fit."""
        unclear = question.unclear
        try:
            filled = self._answers.filled(question, answer, situation.area)
        except UnclearError as narrower:
            narrower.phrase = unclear.phrase
            narrower.clause = unclear.clause
            return replace(question, unclear=narrower) if answer.target else None
        if filled is None:
            return None
        context = Context(chosen=filled.chosen, said=filled.said)
        outcome = self._plan(filled.frames, situation, context)
        if isinstance(outcome, Plan) and unclear.gap is Gap.DEVICE:
            outcome.others = tuple(
                it.id for it in unclear.devices if it.id not in outcome.spoken_of
            )
        return doubted(outcome, unsure=question.unsure)

    def _plan(
        self, frames: Sequence[Frame], situation: Situation, context: Context
    ) -> Plan | Question:
        conversation = situation.conversation
        context = conversation.as_context(context, situation.area)
        context = replace(context, chosen={**situation.chosen, **context.chosen})
        frames = [self.planner.jobs.mentions.redirected(frame, context) for frame in frames]
        frames = self.planner.jobs.mentions.without_what_is_kept(frames)
        if frames[0].action is Action.CANCEL:
            if len(frames) == 1:
                return self._call_off(conversation)
            frames = frames[1:]
        if frames[0].action is Action.UNDO and len(frames) == 1:
            return self._undo(frames[0], conversation, context)
        if frames[0].action is Action.INSTEAD and any(
            it in self._agenda.rules for it in context.just_planned
        ):
            # The last clause is from before the rule, and would be carried out now.
            raise DeclinedError(Decline.UNCHANGED)
        whole: list[Frame] = []
        doubts = []
        try:
            for frame in frames:
                clause, doubt = self._whole_clauses.of(frame, whole, conversation, context)
                whole.append(clause)
                doubts.append(doubt)
            plan = self.planner.plan(whole, context, situation.facts)
        except UnclearError as unclear:
            if unclear.gap is Gap.DEVICE and not unclear.devices:
                raise NotFoundError(()) from unclear
            return Question(tuple(whole or frames), unclear, context.chosen, said=context.said)
        for doubt in filter(None, doubts):
            plan.doubt(doubt)
        if frames[0].action is Action.INSTEAD:
            plan.take_back(taking_back(conversation.results, self._home.devices, plan.calls))
        if frames[0].action in (Action.SAME, Action.MENTION):
            plan.spoken_of = context.mentioned.in_the_sentence + plan.spoken_of
        return plan

    def _undo(self, frame: Frame, conversation: Conversation, context: Context) -> Plan:
        """Plan to take back the last turn, or only what it did to the devices that are named."""
        changes = conversation.changes
        if key := _KEY_OF_TOPIC.get(frame.topic):
            changes = tuple(it for it in changes if it.change and key in it.change.values)
        phrase = self._terms.phrase(frame.target)
        if phrase.terms and not phrase.pronoun and changes:
            changed = {result.call.device for result in changes}
            among = replace(ANY_KIND, able=lambda it: it.id in changed, asks=True)
            with contextlib.suppress(UnclearError):
                named = {
                    it.id for it in self._resolver.resolve(frame.target, among, context).devices
                }
                changes = tuple(it for it in changes if it.call.device in named)
        return replace(self.undo(replace(conversation, changes=changes)), frames=(frame,))

    def _call_off(self, conversation: Conversation) -> Plan:
        """Plan "never mind": silence what rings, or take back what has just been scheduled."""
        if self._agenda.ringing:
            return Plan([Call("stop_ringing")])
        scheduled = [it for it in conversation.changes if it.outcome is Outcome.SCHEDULED]
        scheduled_ids = tuple(getattr(it.subject, "id", "") for it in scheduled)
        if not scheduled or conversation.entries != scheduled_ids:
            raise DeclinedError(Decline.CANCELLED)
        return self.undo(conversation)


def outcome_of(verdict: Verdict) -> Plan | Question:
    """Return the winner's plan or question, as the judge left it. Raises `DeclinedError`."""
    outcome = verdict.winner.outcome
    if isinstance(outcome, DeclinedError):
        raise outcome
    if verdict.decision is Decision.DECLINE:
        raise DeclinedError(Decline.NOT_UNDERSTOOD)
    return doubted(outcome, unsure=verdict.decision is Decision.ASK)


def doubted(understood: Plan | Question, *, unsure: bool) -> Plan | Question:
    """Return it so that it waits for a yes if it is `unsure`."""
    if isinstance(understood, Question):
        return replace(understood, unsure=understood.unsure or unsure)
    understood.guessed |= unsure
    return understood
