"""Decides whether a sentence with no spaces makes or changes a rule, and plans it if it does."""

import contextlib
from dataclasses import replace
from itertools import islice

from pydantic import ValidationError

from gateway.clock.agenda import Agenda
from gateway.clock.entries import Job, Routine
from gateway.home import Call
from gateway.language.context import Context, Decline, DeclinedError, UnclearError
from gateway.language.plan import Doubt, Plan
from gateway.language.planning.planner import Planner
from gateway.language.rules.building import PlanBuilder
from gateway.language.rules.left_over import LeftOver
from gateway.language.rules.parts import MOST_WORDS, UnkeptError
from gateway.language.rules.steps import ReadCommand, devices_in
from gateway.language.rules.vocabulary import Line, vocabulary_of
from gateway.language.rules.whole_sentences import WholeSentences
from gateway.language.text import Sentence

from .ahead import ahead_of_a_time
from .branches import branches_of
from .commands import as_a_command
from .corrections import Correction, Corrections
from .gists import Gists
from .guesses import plainer_rules
from .routines import about_routines
from .sentences import UnspacedSentences
from .stored import StoredPlans

MOST_CHARACTERS = 200
MOST_GUESSES = 4


class UnspacedReader:
    """Reads a rule word for word, and else by the gist of its clauses, which wants a yes."""

    def __init__(
        self,
        planner: Planner,
        agenda: Agenda,
        sentences: UnspacedSentences,
        builder: PlanBuilder,
        whole: WholeSentences,
    ) -> None:
        self._planner = planner
        self._clock = agenda.clock
        self._sentences = sentences
        self._builder = builder
        self._whole = whole
        self._patterns = patterns = vocabulary_of(planner.resolver.pack).unspaced
        self._corrections = Corrections(patterns, planner, agenda)
        self._stored = StoredPlans(patterns, planner, agenda)
        self._gists = Gists(patterns, planner.resolver)

    async def read(
        self, sentence: Sentence, context: Context, read: ReadCommand
    ) -> Plan | LeftOver | None:
        """None if the sentence has nothing for this reader."""
        is_long = len(sentence.words) > MOST_WORDS or len(sentence.text) > MOST_CHARACTERS
        if not is_long:
            self._sentences.refuse_what_is_overheard(sentence)
            if context.just_planned and (
                found := await self._about_the_last_plan(sentence, context, read)
            ):
                return found
        is_a_story = not is_long and self._sentences.is_a_story(sentence)
        if not self._sentences.has_a_cue(sentence.text):
            return LeftOver(only_tells=True) if is_a_story else None
        if is_long:
            raise DeclinedError(Decline.TOO_LONG)
        try:
            found = await self._with_a_cue(sentence, context, read)
        except ValidationError:
            raise DeclinedError(Decline.TOO_LONG) from None
        return replace(found, only_tells=is_a_story) if isinstance(found, LeftOver) else found

    async def _with_a_cue(
        self, sentence: Sentence, context: Context, read: ReadCommand
    ) -> Plan | LeftOver:
        planner, patterns = self._planner, self._patterns
        text = self._sentences.plainly(sentence)
        line = self._line(text)
        if not line.words:
            return LeftOver()
        plan = about_routines(text, patterns, planner.routines, context)
        if plan := plan or self._whole.plan(line, context) or self._stored.plan(text, context):
            return plan
        if plan := self._for_a_rule_pointed_at(text, context):
            return plan
        if command := as_a_command(text, patterns, planner.resolver):
            return LeftOver(plain=Sentence.of(command))
        if asked := self._sentences.asked(line):
            return asked
        if plan := await ahead_of_a_time(text, patterns, planner.times, self._clock, context, read):
            return plan
        if addition := self._whole.additions.of(line, context):
            split = self._sentences.split(addition.more, context)
            return await self._builder.added(addition, split, context, read)
        if self._sentences.is_a_story(sentence):
            return await self._word_for_word(line, context, read)
        return await self._word_for_word_or_guessed(line, context, read)

    def _for_a_rule_pointed_at(self, text: str, context: Context) -> Plan | None:
        """Plan 床头灯那条先停一停 if one rule fits. 那条 may as well be a reminder or an item."""
        plain = self._patterns.reworded("pointing", text)
        if plain == text:
            return None
        return self._whole.additions.managing(self._line(plain), context)

    def _line(self, text: str) -> Line:
        return Line.of(Sentence.of(text), self._planner.resolver.pack)

    async def _word_for_word(
        self, line: Line, context: Context, read: ReadCommand
    ) -> Plan | LeftOver:
        split = self._sentences.split(line.text, context)
        if left := self._sentences.left_over(split, line):
            return replace(left, new_mode=self._whole.modes.plan(line.words, may_be_new=True))
        return await self._builder.planned(split, branches_of(split), context, read)

    async def _word_for_word_or_guessed(
        self, line: Line, context: Context, read: ReadCommand
    ) -> Plan | LeftOver:
        try:
            found = await self._word_for_word(line, context, read)
        except UnkeptError:
            if guess := await self._guessed(line.text, context, read):
                return guess
            raise
        if isinstance(found, LeftOver) and (
            found.unread or self._patterns.within("surely_a_rule", line.text)
        ):
            return await self._guessed(line.text, context, read) or found
        return found

    async def _guessed(self, text: str, context: Context, read: ReadCommand) -> Plan | None:
        """The first plainer wording that makes only rules."""
        wordings = plainer_rules(text, self._patterns, self._gists, self._planner.resolver.home)
        for wording in islice(wordings, MOST_GUESSES):
            with contextlib.suppress(DeclinedError, UnclearError):
                plan = await self._word_for_word(self._line(wording), context, read)
                if isinstance(plan, Plan) and {it.tool for it in plan.calls} == {"add_rule"}:
                    plan.doubt(Doubt.GIST)
                    return plan
        return None

    async def _about_the_last_plan(
        self, sentence: Sentence, context: Context, read: ReadCommand
    ) -> Plan | LeftOver | None:
        """Take back or correct what the last turn stored. None if the sentence does neither."""
        text = self._sentences.plainly(sentence)
        if plan := self._corrections.taking_back(text, context) or self._stored.moving(
            text, context
        ):
            return plan
        if plan := await self._corrections.now_instead(text, context, read):
            return plan
        if not (correction := self._corrections.of(text, context)):
            return None
        try:
            found = await self._corrected(correction, context, read)
        except (UnclearError, ValidationError):
            raise DeclinedError(Decline.UNCHANGED) from None
        if correction.is_a_guess and isinstance(found, Plan):
            found.doubt(Doubt.SCOPE)
        return found

    async def _corrected(
        self, correction: Correction, context: Context, read: ReadCommand
    ) -> Plan | LeftOver:
        stored, revising = correction.plan, self._builder.revising
        split = self._sentences.split(correction.meant, context)
        has_a_verb = self._patterns.within("has_a_verb", correction.meant)
        if isinstance(stored, Job) and not has_a_verb:
            # The ordinary readers give a schedule another time, device or level.
            return LeftOver(corrects_a_plan=True)
        if plan := revising.with_another_value(correction):
            return plan
        if not (has_a_verb or split.heads):
            return revising.with_another_device(correction, context)
        if not (split.steps and self._sentences.has_an_occasion(split)):
            its_own = tuple(it.id for it in devices_in(stored.steps, self._planner))
            drafter = self._builder.drafter(replace(context, recent=its_own), read)
            return self._builder.reviewed(await revising.with_another_part(stored, split, drafter))
        if split.unread or isinstance(stored, Routine):
            raise DeclinedError(Decline.UNCHANGED)
        plan = await self._builder.planned(split, branches_of(split), context, read)
        if not all(call.tool in ("add_rule", "schedule") for call in plan.calls):
            raise DeclinedError(Decline.UNCHANGED)
        plan.calls[:0] = [Call("cancel", None, {"id": it}) for it in context.just_planned]
        return plan
