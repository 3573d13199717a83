"""Decides whether a sentence makes a rule or the like, and plans it if it does."""

from collections.abc import Iterator
from dataclasses import replace

from pydantic import ValidationError

from gateway.clock.agenda import Agenda
from gateway.clock.entries import Job, Routine
from gateway.home import Call
from gateway.language.context import Context, Decline, DeclinedError, UnclearError
from gateway.language.plan import Doubt, Plan
from gateway.language.planning.planner import Planner
from gateway.language.text import Sentence, words_of

from .assembly import Assembler
from .branches import Branch, branches_of
from .clauses import ClauseReader
from .drafting import Drafter
from .editing import Addition, Additions
from .left_over import LeftOver
from .listing import Listing
from .live import LiveTargets
from .modes import ModeCommands, ModeNames
from .needs import Needs
from .parts import Lead, Split, Step, Time, UnkeptError
from .remarks import Remarks
from .revising import Revising
from .rewording import Rewording
from .rule_names import with_the_word_rule
from .sensor_questions import SensorQuestions
from .splitting import Splitter
from .statement import Scope
from .statements import Statements
from .steps import ReadCommand, StepPlanner, devices_in
from .unled import with_a_lead
from .unspaced import branches as head_first
from .unspaced.ahead import ahead_of_a_time
from .unspaced.commands import as_a_command
from .unspaced.corrections import Correction, Corrections
from .unspaced.routines import about_routines
from .unspaced.sentences import UnspacedSentences
from .unspaced.stored import StoredPlans
from .vocabulary import Line, vocabulary_of
from .whole_sentences import WholeSentences
from .windows import with_a_start_and_an_end

MOST_WORDS = 90
MOST_UNSPACED_CHARACTERS = 200


class RuleReader:
    """Reads the sentences with a trigger, a condition for later, a wait, a fade or a mode."""

    def __init__(self, planner: Planner, agenda: Agenda) -> None:
        self._planner = planner
        self._agenda = agenda
        self._words = words = vocabulary_of(planner.resolver.pack)
        names = ModeNames(words, agenda)
        self._modes = ModeCommands(words, names, planner)
        self._statements = Statements(words, planner, names)
        self._live = LiveTargets(words, self._statements.watched)
        self._steps = StepPlanner(words, planner, self._modes, self._live)
        self._needs = Needs(words, self._steps)
        self._additions = Additions(words, planner, agenda)
        self._revising = Revising(planner, agenda)
        self._corrections = Corrections(words.unspaced, planner, agenda)
        self._stored = StoredPlans(words.unspaced, planner, agenda)
        self._rewording = Rewording(words)
        self._remarks = Remarks(words, planner.resolver)
        self._unspaced = UnspacedSentences(
            words, planner, agenda, self._statements, self._steps, self._remarks
        )
        self._whole = WholeSentences(
            words,
            self._remarks,
            self._modes,
            self._additions,
            Listing(words, planner, agenda, self._statements),
            SensorQuestions(words, planner, self._statements),
        )

    async def read(
        self, sentence: Sentence, context: Context, read: ReadCommand
    ) -> Plan | LeftOver:
        """Raises `DeclinedError`, or `UnclearError` if the speaker must say more."""
        if self._planner.routines.called(sentence.words):
            return LeftOver()
        is_unspaced = self._words.unspaced.can_read(sentence.text)
        if is_unspaced and (found := await self._read_unspaced(sentence, context, read)):
            return found
        rules, resolver = self._agenda.rules.values(), self._planner.resolver
        named = with_the_word_rule(sentence, rules, self._words, resolver)
        if not self._words.has_a_cue(named.words):
            return LeftOver()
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

    async def _read_unspaced(
        self, sentence: Sentence, context: Context, read: ReadCommand
    ) -> Plan | LeftOver | None:
        """None if the sentence has nothing for this reader."""
        is_long = len(sentence.words) > MOST_WORDS or len(sentence.text) > MOST_UNSPACED_CHARACTERS
        if not is_long:
            self._unspaced.refuse_what_is_overheard(sentence)
            if context.just_planned and (
                found := await self._about_the_last_plan(sentence, context, read)
            ):
                return found
        is_a_story = not is_long and self._unspaced.is_a_story(sentence)
        if not self._unspaced.has_a_cue(sentence.text):
            return LeftOver(only_tells=True) if is_a_story else None
        if is_long:
            raise DeclinedError(Decline.TOO_LONG)
        found = await self._read_unspaced_with_a_cue(sentence, context, read)
        return replace(found, only_tells=is_a_story) if isinstance(found, LeftOver) else found

    async def _read_unspaced_with_a_cue(
        self, sentence: Sentence, context: Context, read: ReadCommand
    ) -> Plan | LeftOver:
        text = self._unspaced.plainly(sentence)
        line = Line.of(Sentence.of(text), self._words.pack)
        if not line.words:
            return LeftOver()
        plan = about_routines(text, self._words.unspaced, self._planner.routines, context)
        if plan := plan or self._whole.plan(line, context) or self._stored.plan(text, context):
            return plan
        if asked := self._unspaced.asked(line):
            return asked
        patterns, times, clock = self._words.unspaced, self._planner.times, self._agenda.clock
        if command := as_a_command(text, patterns, self._planner.resolver):
            return LeftOver(plain=Sentence.of(command))
        if plan := await ahead_of_a_time(text, patterns, times, clock, context, read):
            return plan
        try:
            if addition := self._additions.of(line, context):
                return await self._add(addition, context, read)
            split = self._unspaced.split(text, context)
            if left := self._unspaced.left_over(split, line):
                return replace(left, new_mode=self._modes.plan(line.words, may_be_new=True))
            return await self._planned(split, head_first.branches_of(split), context, read)
        except ValidationError:
            raise DeclinedError(Decline.TOO_LONG) from None

    def warming_up(self) -> Iterator[None]:
        """Do a small part of the work that the first sentence would do, at each step."""
        return self._words.compiling()

    def reviewed(self, plan: Plan) -> Plan:
        """The plan with live targets. Raises `DeclinedError` if it mistakes a trigger or a mode."""
        match = self._words.match
        if any(match("names_a_trigger", words_of(it)) for it in plan.missing):
            raise DeclinedError(Decline.NO_TRIGGER)
        is_for_many = len({call.device for call in plan.calls}) > 1
        if is_for_many and any(match("a_mode_of_the_house", it.target) for it in plan.frames):
            raise DeclinedError(Decline.NOT_UNDERSTOOD)
        plan.calls = self._live.of_stored_plans(plan.calls, plan.frames)
        return plan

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
        return await self._planned(split, branches, context, read)

    async def _planned(
        self, split: Split, branches: list[Branch], context: Context, read: ReadCommand
    ) -> Plan:
        drafter = self._drafter(context, read)
        drafts = [await drafter.draft(branch) for branch in branches]
        plan = drafter.plan
        plan.calls = Assembler(self._planner, split, self._agenda.clock).calls(drafts)
        if split.is_doubtful:
            plan.doubt(Doubt.SCOPE)
        return self.reviewed(plan)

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

    def _drafter(self, context: Context, read: ReadCommand) -> Drafter:
        return Drafter(self._planner, self._steps, self._statements, context, read)

    async def _add(self, addition: Addition, context: Context, read: ReadCommand) -> Plan:
        if self._words.unspaced.can_read(addition.more):
            split = self._unspaced.split(addition.more, context)
        else:
            split = self._split(Line.of(Sentence.of(addition.more), self._words.pack), context)
        drafter = self._drafter(replace(context, recent=()), read)
        return self.reviewed(await self._revising.added_to(addition, split, drafter))

    async def _about_the_last_plan(
        self, sentence: Sentence, context: Context, read: ReadCommand
    ) -> Plan | LeftOver | None:
        """Take back or correct what the last turn stored. None if the sentence does neither."""
        text = self._unspaced.plainly(sentence)
        if plan := self._corrections.taking_back(text, context):
            return plan
        if plan := await self._corrections.now_instead(text, context, read):
            return plan
        if not (correction := self._corrections.of(text, context)):
            return None
        try:
            return await self._corrected(correction, context, read)
        except (UnclearError, ValidationError):
            raise DeclinedError(Decline.UNCHANGED) from None

    async def _corrected(
        self, correction: Correction, context: Context, read: ReadCommand
    ) -> Plan | LeftOver:
        stored, revising = correction.plan, self._revising
        split = self._unspaced.split(correction.meant, context)
        has_a_verb = self._words.unspaced.within("has_a_verb", correction.meant)
        if isinstance(stored, Job) and not has_a_verb:
            # The ordinary readers give a schedule another time, device or level.
            return LeftOver(corrects_a_plan=True)
        if plan := revising.with_another_value(correction):
            return plan
        if not (has_a_verb or split.heads):
            return revising.with_another_device(correction, context)
        if not (split.steps and self._unspaced.has_an_occasion(split)):
            its_own = tuple(it.id for it in devices_in(stored.steps, self._planner))
            drafter = self._drafter(replace(context, recent=its_own), read)
            return self.reviewed(await revising.with_another_part(stored, split, drafter))
        if split.unread or isinstance(stored, Routine):
            raise DeclinedError(Decline.UNCHANGED)
        plan = await self._planned(split, head_first.branches_of(split), context, read)
        if not all(call.tool in ("add_rule", "schedule") for call in plan.calls):
            raise DeclinedError(Decline.UNCHANGED)
        plan.calls[:0] = [Call("cancel", None, {"id": it}) for it in context.just_planned]
        return plan
