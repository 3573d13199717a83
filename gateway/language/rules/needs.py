"""Tells whether a split sentence needs the reader of rules, or is an ordinary command."""

from .branches import Branch
from .parts import Head, Lead, Split, Time, Wait
from .steps import StepPlanner
from .vocabulary import Vocabulary


class Needs:
    """Looks in a sentence's parts for what the ordinary readers cannot keep."""

    def __init__(self, vocabulary: Vocabulary, steps: StepPlanner) -> None:
        self._words = vocabulary
        self._steps = steps

    def is_more_than_a_command(self, split: Split, branches: list[Branch]) -> bool:
        """Whether it has a part that the ordinary readers cannot keep."""
        heads, parts = split.heads, split.parts
        if self._has_a_special_step(split) or split.has_a_lone_sun or self._is_a_sequence(split):
            return True
        waits = any(isinstance(it, Wait) for it in parts)
        if split.phrase:
            return bool(heads) or waits or self._has_a_message(split)
        if branches[0].triggers:
            return len(heads) > 1 or not (heads[0].is_only_a_time and self.is_for_a_person(split))
        is_timed = waits or any(isinstance(it, Time) for it in parts)
        if is_timed and self._has_an_unread_condition(split):
            return True
        return any(self._needs_a_plan(head, split, is_timed=is_timed) for head in heads)

    def is_for_this_outing(self, split: Split) -> bool:
        """Whether a command ends in "while I'm away", which gives its reason and is no rule."""
        if split.asks_for_a_rule or len(split.parts) != 2 or len(split.steps) != 1:
            return False
        return bool(self._words.match("this_outing", split.parts[-1].line.words))

    def is_for_a_person(self, split: Split) -> bool:
        """Whether it may be a question about the sun, or a reminder or an alarm by it."""
        words = [(word,) for step in split.steps for word in step.line.words]
        return self._has_a_message(split) or any(
            self._words.is_a("for_a_person", it) for it in words
        )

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

    def _has_an_unread_condition(self, split: Split) -> bool:
        words = split.unread.words if split.unread and split.is_unread_a_clause else ()
        return any(self._words.opening(lead, words) for lead in (Lead.IF, Lead.UNLESS, Lead.WHILE))

    def _is_a_reminders_hour(self, head: Head, split: Split) -> bool:
        """Whether it is the end of "remind me at nine, and at five in the afternoon"."""
        return self.is_for_a_person(split) and bool(self._words.match("day_part", head.line.words))

    def _needs_a_plan(self, head: Head, split: Split, *, is_timed: bool) -> bool:
        """An ordinary command can check a device now, and last until a time."""
        if head.lead is Lead.UNTIL:
            return not head.is_only_a_time or any(isinstance(it, Time) for it in split.parts)
        if head.lead is Lead.NONE and self._is_a_reminders_hour(head, split):
            return False
        if is_timed or head.lead is Lead.NONE:
            return is_timed
        is_a_question = self._has_a_message(split)
        return not is_a_question and any(it.statement.is_ambient for it in head.clauses)
