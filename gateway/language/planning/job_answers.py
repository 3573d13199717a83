"""Answers questions about timers, alarms, reminders, schedules and rules."""

from dataclasses import replace

from gateway.clock.agenda import Agenda
from gateway.clock.entries import Automation, Ending, Job, JobKind
from gateway.clock.when import DAY_S
from gateway.language.context import Context
from gateway.language.frames import Action
from gateway.language.plan import Plan
from gateway.language.reply.descriptions import Describer
from gateway.language.reply.wording import Wording
from gateway.language.words.times import TimeReader

from .entry_finder import MOST_READ, EntryFinder, is_a
from .job_clause import JobClause


class JobAnswers:
    """Tells how the entries stand that a question is about."""

    def __init__(
        self,
        finder: EntryFinder,
        wording: Wording,
        times: TimeReader,
        describer: Describer,
        agenda: Agenda,
    ) -> None:
        self._finder = finder
        self._wording = wording
        self._times = times
        self._describer = describer
        self._agenda = agenda

    def add(self, plan: Plan, clause: JobClause, context: Context) -> None:
        say = self._wording.say
        entries = self._asked_about(clause, context)
        if areas := self._rooms_of_others(clause, entries, context):
            plan.answers.append(say("agenda", "none_of_mine", areas=self._wording.join(areas)))
            return
        asks_whether = "whether" in clause.cues and clause.cues.isdisjoint(("what", "when"))
        if asks_whether and (others := self._at_other_times(clause, entries, context)):
            plan.answers.append(say("agenda", "not_then"))
            entries = others
        lines = [self._line(it, entries, clause, context) for it in entries[:MOST_READ]]
        if len(entries) > MOST_READ:
            lines.append(say("agenda", "more", count=len(entries) - MOST_READ))
        none = "none_such" if self._finder.of_kind(clause.kind) else f"no {clause.kind}"
        plan.answers += lines or [say("agenda", none)]
        plan.entries += tuple(it.id for it in entries[:MOST_READ])
        recent = self._agenda.clock.now() - DAY_S / 2
        missed = [
            it for it in self._agenda.runs.values() if it.ending is Ending.MISSED and it.at > recent
        ]
        if missed and clause.action is Action.SCHEDULE_ASK:
            plan.answers.append(say("agenda", "missed", title=missed[-1].title))

    def _asked_about(self, clause: JobClause, context: Context) -> list[Automation]:
        said = clause.said
        entries = self._finder.of_kind(clause.kind)
        is_of_a_room = clause.kind in (JobKind.ALARM, JobKind.REMINDER)
        is_of_a_room &= "every" not in said.marks
        if is_of_a_room and "mine" in said.marks and clause.kind == JobKind.ALARM:
            entries = self._finder.nearest(said, entries, context)
        entries = self._finder.likely(said, entries, context)
        if is_of_a_room:
            entries = self._finder.nearest(said, entries, context)
        return self._picked(clause, entries, context)

    def _rooms_of_others(
        self, clause: JobClause, entries: list[Automation], context: Context
    ) -> list[str]:
        """Return the rooms with alarms, if "my alarm" is asked about in a bedroom with none."""
        said = clause.said
        is_about_mine = clause.kind == JobKind.ALARM and "mine" in said.marks
        if not (is_about_mine and self._finder.are_of_other_sleepers(said, entries, context)):
            return []
        return sorted({str(it.area) for it in entries})

    def _picked(
        self, clause: JobClause, entries: list[Automation], context: Context
    ) -> list[Automation]:
        marks = clause.said.marks
        if "other" in marks:
            entries = [it for it in entries if it.id not in context.entries]
        elif "pointing" in marks:
            entries = [it for it in entries if it.id in context.entries] or entries
        if "latest" in clause.cues:
            return entries[-1:]
        return entries[:1] if "soonest" in marks or "first" in clause.cues else entries

    def _at_other_times(
        self, clause: JobClause, found: list[Automation], context: Context
    ) -> list[Automation]:
        """Return the entries that are meant, if none of them comes at the time that is asked."""
        rest = clause.said.rest
        moment = self._finder.words.details(rest).moment
        if moment.is_empty:
            return []
        if found:
            is_one_day = moment.has_a_day and not moment.repeats
            are_left_out = is_one_day and all(
                isinstance(it, Job)
                and set(self._finder.days_of(it, moment)) <= set(self._finder.days_left_out(it))
                for it in found
            )
            return found if are_left_out or all(it.paused for it in found) else []
        timeless = tuple(word for word in rest if not self._times.may_hold(word))
        return self._asked_about(replace(clause, said=replace(clause.said, rest=timeless)), context)

    def _line(
        self, entry: Automation, among: list[Automation], clause: JobClause, context: Context
    ) -> str:
        """Return how an entry stands. One of several timers is told briefly."""
        if len(among) > 1 and isinstance(entry, Job) and is_a(entry, JobKind.TIMER):
            words = self._describer.briefly(entry)
        else:
            words = self._describer.standing(entry)
        asks_when = "when" in clause.cues or {"what", "the_time"} <= clause.cues
        if asks_when and (end := self._end_of(entry)):
            words = self._wording.say("entry", "ending", what=words, when=self._describer.at(end))
        if self._finder.is_elsewhere(entry, context):
            words = self._finder.in_its_room(entry, words)
        return self._wording.sentence(words)

    def _end_of(self, entry: Automation) -> float | None:
        """Return the Unix time at which a countdown ends, if it runs and the time is known."""
        if not (isinstance(entry, Job) and entry.when.in_s) or entry.paused_s:
            return None
        left_s = self._agenda.left_s(entry)
        clock = self._agenda.clock
        return clock.now() + left_s if left_s and clock.trusted else None
