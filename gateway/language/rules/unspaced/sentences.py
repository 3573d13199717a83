"""Tells what a sentence with no spaces has for the reader of rules."""

from gateway.clock.agenda import Agenda
from gateway.language.context import Context, Decline, DeclinedError
from gateway.language.planning.planner import Planner
from gateway.language.rules.left_over import LeftOver
from gateway.language.rules.parts import Head, Lead, Split, Step, Time, UnkeptError, Wait
from gateway.language.rules.remarks import Remarks
from gateway.language.rules.statement import Scope
from gateway.language.rules.statements import Statements
from gateway.language.rules.steps import StepPlanner
from gateway.language.rules.vocabulary import Line, Vocabulary
from gateway.language.text import Sentence, as_written

from .branches import with_times_of_the_sun
from .clauses import UnspacedClauses
from .heads import Heads
from .overheard import is_overheard
from .reasons import without_reasons
from .splitting import UnspacedSplitter, with_quotes_masked

_NO_OCCASION = (Lead.NONE, Lead.UNTIL)


class UnspacedSentences:
    """Splits a sentence, and says whether the ordinary readers could keep all of it."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        planner: Planner,
        agenda: Agenda,
        statements: Statements,
        steps: StepPlanner,
        remarks: Remarks,
    ) -> None:
        self._words = vocabulary
        self._patterns = vocabulary.unspaced
        self._planner = planner
        self._agenda = agenda
        self._statements = statements
        self._steps = steps
        self._remarks = remarks

    def has_a_cue(self, text: str) -> bool:
        """Whether the text can hold a rule at all. It spares most sentences the full reading."""
        has_plans = self._agenda.rules or self._agenda.routines or self._agenda.jobs
        cues = ("cue", "cue_for_a_stored_plan") if has_plans else ("cue",)
        return any(self._patterns.within(it, text) for it in cues)

    def plainly(self, sentence: Sentence) -> str:
        """The sentence's own text, without its spaces and its courtesies."""
        start = sentence.spans[0][0]
        # The first word's opening quote, unless this is the rest of a longer sentence.
        text = (
            sentence.text[start:] if any(map(str.isalnum, sentence.text[:start])) else sentence.text
        )
        text = self._patterns.reworded("sentence", as_written(text.split()))
        return self._patterns.reworded("colloquial", text)

    def refuse_what_is_overheard(self, sentence: Sentence) -> None:
        """Raises `DeclinedError` at a wish for later, and at words to another person."""
        text, people = as_written(sentence.text.split()), self._planner.jobs.people
        if is_overheard(text, self._patterns, people):
            raise DeclinedError(Decline.ASKS_NOTHING)

    def is_a_story(self, sentence: Sentence) -> bool:
        """Whether it tells of what has been, and asks for no change."""
        return bool(self._patterns.at("story", sentence.text))

    def has_an_occasion(self, split: Split) -> bool:
        """Whether it says for itself when its steps are to be taken."""
        is_put_off = isinstance(split.parts[0], Time | Wait) or any(
            isinstance(it, Time) for it in split.parts
        )
        return is_put_off or any(it.lead not in _NO_OCCASION for it in split.heads)

    def asked(self, line: Line) -> LeftOver | None:
        """A question or a story makes no rule. With a head in it, it must do nothing at all."""
        text = with_quotes_masked(line.text)
        before_a_text = self._patterns.within("opens_a_message", text)
        text = text[: before_a_text.start] if before_a_text else text
        if not self._patterns.within("asks", text):
            return None
        has_a_head = self._patterns.within("surely_a_head", text)
        return LeftOver(line, is_binding=True) if has_a_head else LeftOver()

    def split(self, text: str, context: Context) -> Split:
        bare = without_reasons(text, self._patterns, self._planner.resolver.home)
        may_be_orders = bool(self._patterns.whole("may_be_two_orders", bare.text))
        split = Split(
            is_doubtful=bare.is_doubtful or may_be_orders, asks_for_a_rule=bare.is_a_habit
        )
        text = self._patterns.reworded("order", bare.text)
        clauses = self._clauses(text, Scope(context))
        heads = Heads(clauses, self._patterns, split, self._planner, self._agenda)
        UnspacedSplitter(split, clauses, heads, self._words, self._remarks).fill()
        self._note_what_a_message_waits_for(split)
        if not self._is_for_a_person(split):
            with_times_of_the_sun(split)
        split.asks_for_a_rule |= self._is_for_every_time(split)
        return split

    def _clauses(self, text: str, scope: Scope) -> UnspacedClauses:
        return UnspacedClauses(text, scope, self._words, self._statements, self._planner)

    def left_over(self, split: Split, line: Line) -> LeftOver | None:
        """What the ordinary readers must answer for, if the sentence is theirs.

        Raises `UnkeptError` if it is not, and a part of it cannot be kept.
        """
        has_a_verb = bool(self._patterns.within("has_a_verb", line.text))
        if not (split.steps and self._is_more_than_a_command(split)):
            is_bare = not split.steps and any(it.lead is not Lead.NONE for it in split.heads)
            # "An hour at most" is never a request for an hour of it.
            is_a_ceiling = self._patterns.whole("only_a_ceiling", line.text)
            unread = line if is_bare or is_a_ceiling else split.unread
            forbids_all = bool(split.unread) and not split.is_unread_beside_an_hour
            if self._patterns.within("for_a_person", line.text) and self._has_a_time(line):
                # The clause may be part of what a reminder is to say.
                forbids_all = bool(unread and self._patterns.at("an_if", unread.said))
            return LeftOver(unread, bool(unread), has_a_verb=has_a_verb, forbids_all=forbids_all)
        if split.unread:
            raise UnkeptError(split.unread)
        is_stored = split.phrase or any(isinstance(it, Time) for it in split.parts)
        if split.heads and not is_stored and all(it.lead in _NO_OCCASION for it in split.heads):
            # "In the evening, start night mode" names a time, and is no check of the hour now.
            for head in (it for it in split.heads if it.lead is Lead.NONE):
                split.parts[split.parts.index(head)] = Time(head.line, head.line.words)
        return None

    def _is_more_than_a_command(self, split: Split) -> bool:
        heads = [it for it in split.heads if it.lead is not Lead.NONE]
        if split.phrase or not all(map(_is_about_the_time, heads)):
            return True
        if self._is_for_a_person(split):
            return False
        lines = [it.line for it in split.steps]
        is_sent = any(self._patterns.whole("to_a_phone", it.said) for it in lines)
        if heads or split.has_a_lone_sun or is_sent or any(map(self._steps.is_special, lines)):
            return True
        waits = [it for it in split.parts if isinstance(it, Wait)]
        is_a_sequence = len(lines) > 1 and any(it is not split.parts[0] for it in waits)
        return any(it.is_explicit for it in waits) or (is_a_sequence and self._has_a_then(split))

    def _has_a_then(self, split: Split) -> bool:
        return any(
            isinstance(it, Wait) and self._patterns.at("passing", it.line.said)
            for it in split.parts
        )

    def _has_a_time(self, line: Line) -> bool:
        return self._words.pack.speaks_of_later(line.words)

    def _is_for_a_person(self, split: Split) -> bool:
        """Whether it may be a reminder, a timer or an alarm."""
        return any(self._patterns.within("for_a_person", it.line.said) for it in split.steps)

    def _is_for_every_time(self, split: Split) -> bool:
        """Whether an "if" is no check for now: it has its hours, or only warns."""
        only_tells = all(self._steps.is_a_message(it.line) for it in split.steps)
        first = split.parts[0] if split.parts else None
        return only_tells or (isinstance(first, Head) and first.lead is Lead.NONE)

    def _note_what_a_message_waits_for(self, split: Split) -> None:
        """In "the cat is back, tell me", what stands before the bare message is no step."""
        if split.heads or split.phrase or split.unread or len(split.parts) != 2:
            return
        first, last = split.parts
        found = self._words.match("notify", last.line.words)
        if isinstance(first, Step) and found and not found["text"]:
            is_a_deed = self._patterns.whole("first_deed", first.line.said)
            if not (is_a_deed or self._patterns.within("for_a_person", first.line.said)):
                split.unread = first.line


def _is_about_the_time(head: Head) -> bool:
    """Whether it has only what the time of a reminder or an alarm can have too."""
    conditions = [it.statement.condition for it in head.clauses if not it.words]
    names_days = len(conditions) == len(head.clauses) and all(it and it.days for it in conditions)
    return head.is_only_a_time or names_days
