"""Decides whether a sentence makes a rule or the like, and plans it if it does."""

from collections.abc import Iterator
from dataclasses import replace

from pydantic import ValidationError

from gateway.clock.agenda import Agenda
from gateway.language.context import Context, Decline, DeclinedError
from gateway.language.plan import Doubt, Plan
from gateway.language.planning.planner import Planner
from gateway.language.text import Sentence

from .branches import branches_of
from .building import PlanBuilder
from .clauses import ClauseReader
from .editing import Addition, Additions
from .left_over import LeftOver
from .listing import Listing
from .live import LiveTargets
from .modes import ModeCommands, ModeNames
from .needs import Needs
from .parts import MOST_WORDS, Lead, Split, Step, Time, UnkeptError
from .remarks import Remarks
from .rewording import Rewording
from .rule_names import with_its_object, with_the_word_rule
from .sensor_questions import SensorQuestions
from .splitting import Splitter
from .statement import Scope
from .statements import Statements
from .steps import ReadCommand, StepPlanner
from .unled import with_a_lead
from .unspaced.reader import UnspacedReader
from .unspaced.sentences import UnspacedSentences
from .vocabulary import Line, vocabulary_of
from .whole_sentences import WholeSentences
from .windows import with_a_start_and_an_end


class RuleReader:
    """Reads the sentences with a trigger, a condition for later, a wait, a fade or a mode."""

    def __init__(self, planner: Planner, agenda: Agenda) -> None:
        self._planner = planner
        self._agenda = agenda
        self._words = words = vocabulary_of(planner.resolver.pack)
        names = ModeNames(words, agenda)
        self._modes = ModeCommands(words, names, planner)
        self._statements = Statements(words, planner, names)
        live = LiveTargets(words, self._statements.watched)
        self._steps = steps = StepPlanner(words, planner, self._modes, live)
        self._needs = Needs(words, steps)
        self._additions = Additions(words, planner, agenda)
        self._rewording = Rewording(words)
        self._remarks = Remarks(words, planner.resolver)
        self._builder = PlanBuilder(words, planner, agenda, self._statements, steps)
        self._whole = WholeSentences(
            words,
            self._remarks,
            self._modes,
            self._additions,
            Listing(words, planner, agenda, self._statements),
            SensorQuestions(words, planner, self._statements),
        )
        self._sentences = UnspacedSentences(
            words, planner, agenda, self._statements, steps, self._remarks
        )
        self._unspaced = UnspacedReader(
            planner, agenda, self._sentences, self._builder, self._whole
        )

    async def read(
        self, sentence: Sentence, context: Context, read: ReadCommand
    ) -> Plan | LeftOver:
        """Raises `DeclinedError`, or `UnclearError` if the speaker must say more."""
        if self._planner.routines.called(sentence.words):
            return LeftOver()
        is_unspaced = self._words.unspaced.can_read(sentence.text)
        if is_unspaced and (found := await self._unspaced.read(sentence, context, read)):
            return found
        rules, resolver = self._agenda.rules.values(), self._planner.resolver
        named = with_the_word_rule(
            with_its_object(sentence, self._words), rules, self._words, resolver
        )
        if not self._words.has_a_cue(named.words):
            return LeftOver(plain=None if named is sentence else named)
        found = await self._read_with_a_cue(Line.of(named, self._words.pack), context, read)
        if isinstance(found, LeftOver) and named is not sentence:
            return replace(found, plain=found.plain or named)
        return found

    async def _read_with_a_cue(
        self, said: Line, context: Context, read: ReadCommand
    ) -> Plan | LeftOver:
        line = self._plainly(said) if len(said) <= MOST_WORDS else said
        if plan := self._whole.plan(line, context):
            return plan
        is_we_are = self._words.match_text("we_are", line.said)
        if self._words.opening("question", line.words) and not is_we_are:
            return LeftOver()
        if len(line) > MOST_WORDS:
            raise DeclinedError(Decline.TOO_LONG)
        try:
            if addition := self._additions.of(line, context):
                return await self._add(addition, context, read)
            found = await self._read(line, context, read)
            if isinstance(found, LeftOver):
                found = await self._without_a_lead(line, context, read) or found
        except ValidationError:
            raise DeclinedError(Decline.TOO_LONG) from None
        is_a_schedule = line.words != said.words and self._words.match("repeats", line.words)
        if is_a_schedule and isinstance(found, LeftOver):
            return replace(found, plain=Sentence.of(line.said))
        return found

    def warming_up(self) -> Iterator[None]:
        """Do a small part of the work that the first sentence would do, at each step."""
        return self._words.compiling()

    def reviewed(self, plan: Plan) -> Plan:
        """The plan with live targets. Raises `DeclinedError` if it mistakes a trigger or a mode."""
        return self._builder.reviewed(plan)

    def _plainly(self, line: Line) -> Line:
        line = self._without_courtesy(self._remarks.removed_from(line))
        line = self._rewording.of_a_sentence(line)
        return with_a_start_and_an_end(line, self._words, self._statements.circumstances)

    def _without_courtesy(self, line: Line) -> Line:
        while len(line) > (size := self._words.opening("courtesy", line.words)) > 0:
            if self._words.opening("only_if", line.words):
                break
            line = line.part(size)
        return line

    def _split(self, line: Line, context: Context) -> Split:
        planner, clock = self._planner, self._agenda.clock
        reader = ClauseReader(
            line, Scope(context), self._words, self._statements, planner.times, clock
        )
        split = Splitter(reader, self._words).split()
        is_standing = any(self._words.match("standing_order", it.line.words) for it in split.steps)
        split.parts = [
            replace(it, line=self._rewording.of_a_step(it.line)) if isinstance(it, Step) else it
            for it in split.parts
        ]
        split.asks_for_a_rule |= is_standing or self._is_for_every_time(split, line)
        return self._with_whole_times(split)

    def _is_for_every_time(self, split: Split, line: Line) -> bool:
        """Whether an "if" is no check for now. Nobody wants a warning of how things are now."""
        steps = [it.line for it in split.steps]
        is_a_question = any(self._words.match("asks_whether", it.words) for it in steps)
        only_tells = bool(steps) and all(map(self._steps.is_a_message, steps))
        says_always = any(self._words.opening("always", line.words[at:]) for at in range(len(line)))
        return says_always or (only_tells and not is_a_question)

    def _with_whole_times(self, split: Split) -> Split:
        """Join "on weekdays" to "at seven", where a step stands between them."""
        self._take_a_lone_sun_as_a_time(split)
        times = [it for it in split.parts if isinstance(it, Time)]
        if len(times) != 1 or any(it.lead in (Lead.WHEN, Lead.NEXT_TIME) for it in split.heads):
            return split
        time = times[0]
        for head in [it for it in split.heads if it.lead is Lead.NONE]:
            words = time.words + head.line.words
            if self._planner.times.read(words).is_a_time:
                split.parts[split.parts.index(time)] = time = replace(time, words=words)
                split.parts.remove(head)
        return split

    def _take_a_lone_sun_as_a_time(self, split: Split) -> None:
        """With nothing else to check, "when it gets dark" is this evening's dusk."""
        heads = split.heads
        if len(heads) != 1 or split.asks_for_a_rule or self._needs.is_for_a_person(split):
            return
        (head,) = heads
        if head.lead in (Lead.UNTIL, Lead.ONLY_IF) or any(part.after_or for part in split.parts):
            return
        if head.is_only_a_time and self._planner.times.read(head.line.words).is_a_time:
            split.parts[split.parts.index(head)] = Time(head.line, head.line.words)
            split.has_a_lone_sun = True

    async def _read(self, line: Line, context: Context, read: ReadCommand) -> Plan | LeftOver:
        split = self._split(line, context)
        if opens_with_talk := self._remarks.opens(split):
            del split.parts[0]
        is_only_told = self._reword_a_told_step(split)
        if has_a_reason := self._needs.is_for_this_outing(split):
            split.parts.pop()
        branches = branches_of(split)
        if not (
            split.steps and (has_a_reason or self._needs.is_more_than_a_command(split, branches))
        ):
            new_mode = self._modes.plan(line.words, may_be_new=True)
            is_bare = not split.steps and bool(split.heads)
            unread = line if is_bare else split.unread
            has_a_verb = any(self._words.opening("verb", it.line.words) for it in split.steps)
            return LeftOver(unread, split.is_unread_binding, new_mode, has_a_verb)
        if split.unread:
            raise UnkeptError(split.unread)
        split.is_doubtful = opens_with_talk or is_only_told
        return await self._builder.planned(split, branches, context, read)

    async def _without_a_lead(self, line: Line, context: Context, read: ReadCommand) -> Plan | None:
        """Such a trigger may be mere talk, so its rule wants a yes."""
        led = with_a_lead(line, self._words, self._statements, context)
        found = None if led is line else await self._read(led, context, read)
        if not isinstance(found, Plan):
            return None
        found.doubt(Doubt.SCOPE)
        return found

    def _reword_a_told_step(self, split: Split) -> bool:
        """Word "the door gets locked" as a command. Return whether it may be a mere report.

        Beside another step, such words may as well be a condition.
        """
        if len(split.steps) != 1:
            return False
        (step,) = split.steps
        command = self._rewording.of_a_told_step(step.line)
        split.parts[split.parts.index(step)] = replace(step, line=command)
        return command is not step.line and not split.asks_for_a_rule

    async def _add(self, addition: Addition, context: Context, read: ReadCommand) -> Plan:
        if self._words.unspaced.can_read(addition.more):
            split = self._sentences.split(addition.more, context)
        else:
            split = self._split(Line.of(Sentence.of(addition.more), self._words.pack), context)
        return await self._builder.added(addition, split, context, read)
