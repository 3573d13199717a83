"""Plans the clauses that cancel, skip, pause or bring back jobs and rules."""

import datetime as dt
from dataclasses import replace

from gateway.clock.agenda import Agenda
from gateway.clock.entries import Automation, Job, JobKind
from gateway.clock.when import DAY_S, WEEKDAYS
from gateway.home import Call
from gateway.language.context import (
    Context,
    Decline,
    DeclinedError,
    Gap,
    NotFoundError,
    UnclearError,
)
from gateway.language.plan import Doubt, Plan
from gateway.language.text import Words
from gateway.language.words.dates import dates_of
from gateway.language.words.moment import Moment
from gateway.language.words.times import TimeReader, settled

from .entry_finder import EntryFinder, is_a
from .job_clause import JobClause
from .job_times import as_argument


def _call(tool: str, entry: Automation, **arguments: object) -> Call:
    return Call(tool, None, {"id": entry.id, **arguments})


def _skipping(entry: Automation, dates: list[dt.date]) -> Call:
    return _call("skip", entry, dates=[str(date) for date in dates])


class JobEndings:
    """Never deletes what repeats for the sake of one day, and reads back what is costly."""

    def __init__(self, finder: EntryFinder, times: TimeReader, agenda: Agenda) -> None:
        self._finder = finder
        self._times = times
        self._agenda = agenda

    def cancel(self, plan: Plan, clause: JobClause, context: Context) -> None:
        said, finder = clause.said, self._finder
        entries = finder.candidates(said, clause.kind, context)
        if clause.exception:
            spared = finder.matching(clause.exception, finder.of_kind(clause.kind), context)
            if not spared:
                raise DeclinedError(Decline.NONE_SUCH)
            entries = [it for it in entries if it not in spared]
        entries = finder.chosen(plan, said, entries, context)
        calls = [self._cancelling(plan, it, clause, context) for it in entries]
        says_all = "every" in said.marks and said.kind not in (None, "anything")
        are_timers = all(is_a(it, JobKind.TIMER) for it in entries)
        is_unheard_of = not context.chosen and entries[0].id not in context.entries
        is_vague = said.only_points and clause.kind == "anything" and is_unheard_of
        if is_vague or (len(entries) > 1 and not (says_all or are_timers)):
            plan.doubt(Doubt.SCOPE)
        elif len(entries) > 1 and finder.words.is_all_with_a_yes(said):
            plan.doubt(Doubt.DELETING)
        plan.calls += calls

    def _cancelling(
        self, plan: Plan, entry: Automation, clause: JobClause, context: Context
    ) -> Call:
        moment = self._finder.details_for(entry, clause.said).moment
        if not (isinstance(entry, Job) and entry.when.repeats):
            return _call("cancel", entry)
        if moment.has_a_day and (call := self._for_some_days(entry, moment, clause)):
            return call
        was_just_named = entry.id in context.entries and "pointing" in clause.said.marks
        # Whoever answers "which one?" has heard the repeat read out.
        if not (moment.repeats or "for_good" in clause.cues or was_just_named or context.chosen):
            plan.doubt(Doubt.SCOPE)
        return _call("cancel", entry)

    def _for_some_days(self, job: Job, moment: Moment, clause: JobClause) -> Call | None:
        """Return the call that takes only the moment's days from a repeat, unless that is all."""
        others = tuple(it for it in job.when.days if WEEKDAYS.index(it) not in moment.days)
        if moment.repeats:
            when = job.when.model_copy(update={"days": others})
            return (
                _call("reschedule", job, when=as_argument(when)) if others and moment.days else None
            )
        if job.when.days and not others and "deleting" in clause.cues:
            return None
        return _skipping(job, self._finder.days_of(job, moment))

    def rest(self, plan: Plan, clause: JobClause, context: Context) -> None:
        """Add the calls that skip some days, or pause until a time or for good."""
        entries = self._finder.candidates(clause.said, clause.kind, context)
        moment = self._times.read(clause.time)
        if clause.time and not moment.is_a_time:
            raise UnclearError(Gap.TIME)
        end = self._end_of(moment, clause.time)
        if clause.time and not end:
            entries = [it for it in entries if self._days_off(it, moment)]
        entries = self._finder.chosen(plan, clause.said, entries, context)
        calls = [self._resting(it, clause, moment, end) for it in entries]
        if not any(calls):
            raise DeclinedError(Decline.NONE_SUCH)
        plan.calls += filter(None, calls)

    def _resting(
        self, entry: Automation, clause: JobClause, moment: Moment, end: dt.datetime | None
    ) -> Call | None:
        if is_a(entry, JobKind.TIMER):
            return _call("pause_timer", entry)
        if not clause.time:
            moment = self._finder.details_for(entry, clause.said).moment
        is_for_some_days = bool(clause.time) or (moment.has_a_day and not moment.repeats)
        is_a_pause = "pausing" in clause.cues and "once" not in clause.cues
        if not is_for_some_days and (is_a_pause or not isinstance(entry, Job)):
            return _call("pause_plan", entry)
        if isinstance(entry, Job) and not entry.when.repeats:
            comes_after = end and self._agenda.clock.local(entry.due).replace(tzinfo=None) >= end
            return None if comes_after else _call("cancel", entry)
        if end:
            return _call("pause_plan", entry, until=end.isoformat(timespec="seconds"))
        return (
            _skipping(entry, self._days_off(entry, moment))
            if is_for_some_days
            else _call("skip", entry)
        )

    def _days_off(self, entry: Automation, moment: Moment) -> list[dt.date]:
        clock = self._agenda.clock
        # Days that are said as a repeat, "Monday to Friday", are the coming ones.
        moment = replace(moment, terms={k: v for k, v in moment.terms.items() if k != "repeat"})
        if not isinstance(entry, Job):
            return dates_of(moment, clock.local().date())
        if not self._finder.comes_at_the_hour(entry, moment):
            return []
        if not moment.has_a_day:
            return [clock.local(entry.due).date()]
        return self._finder.days_of(entry, moment)

    def _end_of(self, moment: Moment, words: Words) -> dt.datetime | None:
        """Return the local time at which "until Monday" or "for a week" is over."""
        clock = self._agenda.clock
        now = clock.local().replace(tzinfo=None)
        if seconds := moment.seconds:
            return now + dt.timedelta(seconds=seconds)
        if not moment.until:
            return None
        if moment.has_an_hour:
            due = settled(moment, words, clock).next_after(clock.now(), clock.place)
            return clock.local(due).replace(tzinfo=None)
        dates = dates_of(replace(moment, terms=moment.terms | {"next": "1"}), now.date())
        if not dates:
            raise UnclearError(Gap.TIME)
        if "including" in moment.terms:
            return dt.datetime.combine(dates[-1], dt.time()) + dt.timedelta(seconds=DAY_S)
        return dt.datetime.combine(dates[0], dt.time())

    def resume(self, plan: Plan, clause: JobClause, context: Context) -> None:
        """Add the calls that end a pause. With nothing paused, one that was cancelled is meant."""
        finder = self._finder
        entries = finder.matching(clause.said, finder.of_kind(clause.kind), context)
        resting = [it for it in entries if it.paused or it.breaks or getattr(it, "paused_s", None)]
        if not resting and "restoring" in clause.cues and self.restore(plan, clause, context):
            return
        if not resting and context.exact and clause.kind == JobKind.ALARM:
            # "Turn the alarm back on" may be about the burglar alarm.
            raise NotFoundError(())
        entries = resting or finder.candidates(clause.said, clause.kind, context)
        for entry in finder.chosen(plan, clause.said, entries, context):
            plan.calls.append(self._resuming(plan, entry, clause))

    def _resuming(self, plan: Plan, entry: Automation, clause: JobClause) -> Call:
        """Return the call that ends a rest: only for the days that are said, if any are."""
        if is_a(entry, JobKind.TIMER):
            return _call("resume_timer", entry)
        moment = self._finder.details_for(entry, clause.said).moment
        if not isinstance(entry, Job) or not moment.has_a_day or moment.repeats:
            return _call("resume_plan", entry)
        if entry.paused:
            plan.doubt(Doubt.SCOPE)
        dates = [str(day) for day in self._finder.days_of(entry, moment)]
        return _call("resume_plan", entry, dates=dates)

    def restore(self, plan: Plan, clause: JobClause, context: Context) -> bool:
        """Add the call that brings back the last such entry that was cancelled, if there is one."""
        finder = self._finder
        deleted = finder.deleted(clause.kind)
        found = finder.nearest(clause.said, finder.matching(clause.said, deleted, context), context)
        if not found:
            return False
        (entry,) = finder.chosen(plan, clause.said, found[:1], context)
        plan.calls.append(_call("restore", entry))
        return True
