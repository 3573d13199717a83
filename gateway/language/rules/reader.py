"""Decides whether a sentence makes a rule or the like, and plans it if it does."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pydantic import ValidationError

from gateway.clock.agenda import Agenda
from gateway.home import Call
from gateway.language.context import Context, Decline, DeclinedError
from gateway.language.dialogue import Question
from gateway.language.frames import DEVICE_ACTIONS
from gateway.language.plan import Doubt, Plan
from gateway.language.planning.planner import Planner
from gateway.language.text import Sentence, words_of

from .assembly import Assembler, Outline
from .branches import Branch, branches_of
from .clauses import ClauseReader
from .drafting import Drafter, conditions_in, triggers_in
from .editing import Addition, Additions, with_more
from .listing import Listing
from .live import LiveTargets
from .modes import ModeCommands, ModeNames
from .parts import Head, Lead, Split, Step, Time, UnkeptError, Wait
from .remarks import Remarks
from .rewording import Rewording
from .rule_names import with_the_word_rule
from .sensor_questions import SensorQuestions
from .splitting import Splitter
from .statement import Scope
from .statements import Statements
from .steps import ReadCommand, StepPlanner
from .unled import with_a_lead
from .vocabulary import Line, Vocabulary
from .whole_sentences import WholeSentences
from .windows import with_a_start_and_an_end

MOST_WORDS = 90
_AT_ONCE = ("temporarily", "say", "run_routine", "set_timer")
_SAY_NO_MORE = (
    Decline.NO_TRIGGER,
    Decline.NOT_UNDERSTOOD,
    Decline.ASKS_NOTHING,
    Decline.CONDITION,
    Decline.NOTHING_FITS,
    Decline.NO_CONTEXT,
    Decline.NO_MODEL,
)


@dataclass(frozen=True, slots=True)
class LeftOver:
    """A sentence that is left to the ordinary readers, with what their result must answer for."""

    unread: Line | None = None
    """A clause such as "when the cat is out", which no step may be taken without."""
    is_binding: bool = False
    new_mode: Plan | None = None
    """What it comes to if it names no device, but a mode that is not known yet."""
    has_a_verb: bool = False
    """Whether it has a command's verb, which talk that is not meant for Hearth lacks."""
    plain: Sentence | None = None
    """It in plainer words: a schedule without its reason, or a rule's name as that of a rule."""


class RuleReader:
    """Reads the sentences with a trigger, a condition for later, a wait, a fade or a mode."""

    def __init__(self, planner: Planner, agenda: Agenda) -> None:
        self._planner = planner
        self._agenda = agenda
        self._words = words = Vocabulary(planner.resolver.pack)
        names = ModeNames(words, agenda)
        self._modes = ModeCommands(words, names, planner)
        self._statements = Statements(words, planner, names)
        self._live = LiveTargets(words, self._statements.watched)
        self._steps = StepPlanner(words, planner, self._modes, self._live)
        self._additions = Additions(words, planner, agenda)
        self._rewording = Rewording(words)
        self._remarks = Remarks(words, planner.resolver)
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

    def warming_up(self) -> Iterator[None]:
        """Do a small part of the work that the first sentence would do, at each step."""
        return self._words.compiling()

    def reviewed(self, plan: Plan, left: LeftOver) -> Plan:
        """An ordinary plan, with live targets. Raises `UnkeptError` if it drops a clause."""
        if left.unread and any(call.tool == "add_rule" for call in plan.calls):
            plan.doubt(Doubt.SCOPE)
        elif left.unread and left.is_binding and any(map(_acts_at_once, plan.calls)):
            raise UnkeptError(left.unread)
        elif any(self._words.match("names_a_trigger", words_of(it)) for it in plan.missing):
            raise DeclinedError(Decline.NO_TRIGGER)
        elif any(self._words.match("a_mode_of_the_house", it.target) for it in plan.frames) and (
            len({call.device for call in plan.calls}) > 1
        ):
            raise DeclinedError(Decline.NOT_UNDERSTOOD)
        plan.calls = self._live.of_stored_plans(plan.calls, plan.frames)
        return plan

    def instead_of(self, declined: DeclinedError, left: LeftOver) -> Plan:
        """What a sentence comes to that the ordinary readers decline. Raises `DeclinedError`."""
        if left.new_mode and declined.reply in (*_SAY_NO_MORE, Decline.NOT_FOUND):
            return left.new_mode
        is_about_it = (left.is_binding and left.has_a_verb) or declined.reply is Decline.NO_TRIGGER
        if left.unread and is_about_it and declined.reply in _SAY_NO_MORE:
            raise UnkeptError(left.unread)
        raise declined

    def check_a_question(self, question: Question, left: LeftOver) -> None:
        """Raises `UnkeptError` where an answer would carry out a step without its clause."""
        is_a_command = any(frame.action in DEVICE_ACTIONS for frame in question.frames)
        if left.unread and left.is_binding and is_a_command:
            raise UnkeptError(left.unread)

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
        if len(heads) != 1 or split.asks_for_a_rule or self._is_for_a_person(split):
            return
        (head,) = heads
        if head.lead in (Lead.UNTIL, Lead.ONLY_IF) or any(part.after_or for part in split.parts):
            return
        if _is_only_a_time(head) and self._planner.times.read(head.line.words).is_a_time:
            split.parts[split.parts.index(head)] = Time(head.line, head.line.words)
            split.has_a_lone_sun = True

    async def _read(self, line: Line, context: Context, read: ReadCommand) -> Plan | LeftOver:
        split = self._split(line, context)
        if opens_with_talk := self._remarks.opens(split):
            del split.parts[0]
        is_only_told = self._reword_a_told_step(split)
        if has_a_reason := self._is_for_this_outing(split):
            split.parts.pop()
        branches = branches_of(split)
        if not (split.steps and (has_a_reason or self._is_more_than_a_command(split, branches))):
            new_mode = self._modes.plan(line.words, may_be_new=True)
            is_bare = not split.steps and bool(split.heads)
            unread = line if is_bare else split.unread
            has_a_verb = any(self._words.opening("verb", it.line.words) for it in split.steps)
            return LeftOver(unread, split.is_unread_binding, new_mode, has_a_verb)
        if split.unread:
            raise UnkeptError(split.unread)
        drafter = self._drafter(context, read)
        drafts = [await drafter.draft(branch) for branch in branches]
        plan = drafter.plan
        plan.calls = Assembler(self._planner, split, self._agenda.clock).calls(drafts)
        if opens_with_talk or is_only_told:
            plan.doubt(Doubt.SCOPE)
        return self.reviewed(plan, LeftOver())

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

    def _is_more_than_a_command(self, split: Split, branches: list[Branch]) -> bool:
        """Whether it has a part that the ordinary readers cannot keep."""
        heads, parts = split.heads, split.parts
        if self._has_a_special_step(split) or split.has_a_lone_sun or self._is_a_sequence(split):
            return True
        waits = any(isinstance(it, Wait) for it in parts)
        if split.phrase:
            return bool(heads) or waits or self._has_a_message(split)
        if branches[0].triggers:
            return len(heads) > 1 or not (
                _is_only_a_time(heads[0]) and self._is_for_a_person(split)
            )
        is_timed = waits or any(isinstance(it, Time) for it in parts)
        if is_timed and self._has_an_unread_condition(split):
            return True
        return any(self._needs_a_plan(head, split, is_timed=is_timed) for head in heads)

    def _is_for_this_outing(self, split: Split) -> bool:
        """Whether a command ends in "while I'm away", which gives its reason and is no rule."""
        if split.asks_for_a_rule or len(split.parts) != 2 or len(split.steps) != 1:
            return False
        return bool(self._words.match("this_outing", split.parts[-1].line.words))

    def _is_a_sequence(self, split: Split) -> bool:
        """Whether a wait stands between steps. "In ten minutes" is an ordinary command's time."""
        waits = [it for it in split.parts[1:] if isinstance(it, Wait)]
        led = [
            it for it in waits if it.is_joined and not self._words.match("in_a_span", it.line.words)
        ]
        return len(split.steps) > 1 and (bool(led) or any(it.is_explicit for it in waits))

    def _has_a_special_step(self, split: Split) -> bool:
        return any(self._steps.is_special(it.line) for it in split.steps)

    def _has_a_message(self, split: Split) -> bool:
        return any(self._steps.is_a_message(it.line) for it in split.steps)

    def _is_for_a_person(self, split: Split) -> bool:
        """Whether it may be a question about the sun, or a reminder or an alarm by it."""
        words = [(word,) for step in split.steps for word in step.line.words]
        return self._has_a_message(split) or any(
            self._words.is_a("for_a_person", it) for it in words
        )

    def _has_an_unread_condition(self, split: Split) -> bool:
        words = split.unread.words if split.unread and split.is_unread_a_clause else ()
        return any(self._words.opening(lead, words) for lead in (Lead.IF, Lead.UNLESS, Lead.WHILE))

    def _is_a_reminders_hour(self, head: Head, split: Split) -> bool:
        """Whether it is the end of "remind me at nine, and at five in the afternoon"."""
        return self._is_for_a_person(split) and bool(self._words.match("day_part", head.line.words))

    def _needs_a_plan(self, head: Head, split: Split, *, is_timed: bool) -> bool:
        """An ordinary command can check a device now, and last until a time."""
        if head.lead is Lead.UNTIL:
            return not _is_only_a_time(head) or any(isinstance(it, Time) for it in split.parts)
        if head.lead is Lead.NONE and self._is_a_reminders_hour(head, split):
            return False
        if is_timed or head.lead is Lead.NONE:
            return is_timed
        is_a_question = self._has_a_message(split)
        return not is_a_question and any(it.statement.is_ambient for it in head.clauses)

    async def _add(self, addition: Addition, context: Context, read: ReadCommand) -> Plan:
        split = self._split(Line.of(Sentence.of(addition.more), self._words.pack), context)
        if split.unread:
            raise UnkeptError(split.unread)
        drafter = self._drafter(replace(context, recent=()), read)
        draft = await drafter.draft(Branch(split.parts))
        outline = Outline()
        if split.steps:
            # As in a routine, a condition beside a new step is that step's own.
            alone = replace(split, phrase=addition.more)
            outline.steps = Assembler(self._planner, alone, self._agenda.clock).outline(draft).steps
        elif addition.is_a_trigger and len(split.heads) == len(split.parts) == 1:
            (head,) = split.heads
            outline.triggers, conditions = triggers_in(head, draft.said[head])
            if conditions or head.delay_s:
                raise UnkeptError(head.line)
        elif split.heads and len(split.heads) == len(split.parts) and not addition.is_a_trigger:
            outline.conditions = [it for pair in draft.said.items() for it in conditions_in(*pair)]
        else:
            raise DeclinedError(Decline.NOT_UNDERSTOOD)
        drafter.plan.calls = [with_more(addition.plan, outline)]
        if addition.is_a_guess:
            drafter.plan.doubt(Doubt.SCOPE)
        return self.reviewed(drafter.plan, LeftOver())


def _is_only_a_time(head: Head) -> bool:
    triggers = [clause.statement.trigger for clause in head.clauses]
    return all(trigger and trigger.when for trigger in triggers)


def _acts_at_once(call: Call) -> bool:
    return bool(call.device) or call.tool in _AT_ONCE
