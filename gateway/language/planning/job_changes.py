"""Plans the clauses that lengthen, shorten, restart, move or name a job."""

from dataclasses import replace

from gateway.clock.agenda import Agenda
from gateway.clock.entries import Job, JobKind
from gateway.clock.when import WEEKDAYS, When
from gateway.home import Call
from gateway.language.context import Context, Decline, DeclinedError, Gap, UnclearError
from gateway.language.frames import Action
from gateway.language.plan import Doubt, Plan
from gateway.language.text import Words
from gateway.language.words.dates import dates_of
from gateway.language.words.moment import Moment
from gateway.language.words.pack import Pack
from gateway.language.words.times import TimeReader

from .entry_finder import EntryFinder
from .job_clause import JobClause
from .job_times import as_argument, length_in, moved_to, shifted
from .new_jobs import call_that_sets

_BY_AN_AMOUNT = (Action.TIMER_EXTEND, Action.TIMER_SHORTEN)


class JobChanges:
    """Changes what is said of a job, and keeps the rest: its repeat, its name and its room."""

    def __init__(self, finder: EntryFinder, times: TimeReader, pack: Pack, agenda: Agenda) -> None:
        self._finder = finder
        self._times = times
        self._pack = pack
        self._agenda = agenda

    def change(self, plan: Plan, clause: JobClause, context: Context) -> None:
        entries = self._finder.candidates(clause.said, clause.kind, context)
        for entry in self._finder.chosen(plan, clause.said, entries, context):
            if clause.action is Action.SCHEDULE_NAME and clause.new_name:
                arguments = {"id": entry.id, "name": clause.new_name}
                plan.calls.append(Call("rename_plan", None, arguments))
            elif not isinstance(entry, Job) or clause.action is Action.SCHEDULE_NAME:
                raise DeclinedError(Decline.NOT_UNDERSTOOD)
            elif entry.kind is JobKind.TIMER:
                plan.calls.append(self._for_a_timer(plan, entry, clause))
            else:
                plan.calls += self._moving(plan, entry, clause, context)

    def moving(self, plan: Plan, job: Job, time: Words, context: Context) -> list[Call]:
        """Return the calls that give a job that is known another time."""
        moment = self._times.read(time)
        when = moved_to(job, moment, time, self._agenda.clock)
        return self._moving_to(plan, job, when, (moment, Moment()), context)

    def length_in(self, clause: JobClause) -> float:
        if not (seconds := length_in(clause.time, self._times, self._pack)):
            raise UnclearError(Gap.DURATION)
        return seconds

    def _for_a_timer(self, plan: Plan, timer: Job, clause: JobClause) -> Call:
        if clause.action is Action.TIMER_RESTART and not clause.time:
            return Call("restart_timer", None, {"id": timer.id})
        seconds = self.length_in(clause)
        direction = _direction_of(clause)
        labelled = {Action.TIMER_EXTEND: 1, Action.TIMER_SHORTEN: -1}.get(clause.action, 0)
        if labelled and not direction and "correcting" in clause.cues:
            labelled = 0  # "No, four minutes" adds nothing.
        if direction != labelled:
            plan.doubt(Doubt.ACTION)
        if sign := direction or labelled:
            return Call("extend_timer", None, {"id": timer.id, "seconds": sign * seconds})
        return Call("restart_timer", None, {"id": timer.id, "seconds": seconds})

    def _moving(self, plan: Plan, job: Job, clause: JobClause, context: Context) -> list[Call]:
        moment = self._times.read(clause.time)
        if "adding" in clause.cues and moment.days and not moment.has_an_hour:
            return self._with_more_days(job, clause, moment, context)
        when = self._new_time(job, clause, moment)
        on_one_day = self._finder.details_for(job, clause.said).moment
        if not moment.has_a_day and (calls := self._for_weekdays(job, when, on_one_day, context)):
            return calls
        return self._moving_to(plan, job, when, (moment, on_one_day), context)

    def _with_more_days(
        self, job: Job, clause: JobClause, moment: Moment, context: Context
    ) -> list[Call]:
        """Return the calls for "on Sundays too". "On Sunday too" is for the next one only."""
        clock = self._agenda.clock
        if job.when.span_s or job.when.repeat:
            raise UnclearError(Gap.TIME)
        if job.when.days and (moment.repeats or "adding_for_good" in clause.cues):
            days = [
                it for at, it in enumerate(WEEKDAYS) if at in moment.days or it in job.when.days
            ]
            when = job.when.model_copy(update={"days": tuple(days)})
            return [Call("reschedule", None, {"id": job.id, "when": as_argument(when)})]
        each = [moment] if moment.repeats else [replace(moment, days={it}) for it in moment.days]
        return [_like(job, moved_to(job, it, clause.time, clock), context) for it in each]

    def _for_weekdays(self, job: Job, when: When, moment: Moment, context: Context) -> list[Call]:
        """Return the calls that give some days of a weekly repeat a time of their own."""
        others = tuple(it for it in job.when.days if WEEKDAYS.index(it) not in moment.days)
        if not (moment.repeats and moment.days and others and when.days):
            return []
        # A shift past midnight has moved the days along.
        pairs = zip(job.when.days, when.days, strict=True)
        moved = when.model_copy(update={"days": tuple(to for it, to in pairs if it not in others)})
        stays = as_argument(job.when.model_copy(update={"days": others}))
        return [Call("reschedule", None, {"id": job.id, "when": stays}), _like(job, moved, context)]

    def _moving_to(
        self, plan: Plan, job: Job, when: When, moments: tuple[Moment, Moment], context: Context
    ) -> list[Call]:
        """Return the calls. `moments` has the time that is asked for, and that which describes."""
        moment, on_one_day = moments
        if moment.has_a_day:
            on_one_day = moment
        is_for_one_day = on_one_day.has_a_day and not on_one_day.repeats
        if not (is_for_one_day and job.when.repeats and not job.when.every_s) or (
            moment.has_a_day and when.repeats
        ):
            if job.when.repeats and not when.repeats:
                plan.doubt(Doubt.SCOPE)
            return [Call("reschedule", None, {"id": job.id, "when": as_argument(when)})]
        return self._for_one_day(plan, job, when, on_one_day, context)

    def _new_time(self, job: Job, clause: JobClause, moment: Moment) -> When:
        clock = self._agenda.clock
        seconds = length_in(clause.time, self._times, self._pack)
        is_an_amount = clause.action in _BY_AN_AMOUNT or not moment.clock
        if not (seconds and is_an_amount):
            return moved_to(job, moment, clause.time, clock)
        if "from_now" in clause.cues and "in" in moment.spans:
            return When(in_s=seconds)
        if "earlier" in clause.cues or clause.action is Action.TIMER_SHORTEN:
            return shifted(job, -seconds, clock)
        if clause.cues & {"later", "adding_for_good"} or clause.action is Action.TIMER_EXTEND:
            return shifted(job, seconds, clock)
        if "in" in moment.spans or job.when.in_s:
            return When(in_s=seconds)
        raise UnclearError(Gap.HOUR)

    def _for_one_day(
        self, plan: Plan, job: Job, when: When, moment: Moment, context: Context
    ) -> list[Call]:
        """Return the calls that leave out one turn of a repeat, and set it for another time."""
        clock = self._agenda.clock
        own_days = self._finder.days_of(job, moment)
        days = own_days or dates_of(moment, clock.local().date())
        if not own_days:
            plan.doubt(Doubt.TIME)
        skipped = own_days or [clock.local(job.due).date()]
        calls = [Call("skip", None, {"id": job.id, "dates": [str(day) for day in skipped]})]
        for day in days:
            once = When(at=when.at, sun=when.sun, offset_s=when.offset_s, date=day)
            if not once.next_after(clock.now(), clock.place):
                raise UnclearError(Gap.PAST)
            calls.append(_like(job, once, context))
        return calls


def _like(job: Job, when: When, context: Context) -> Call:
    """Return the call that sets the same job for another time."""
    if job.steps:
        return Call.holding("schedule", job.steps, when=as_argument(when))
    return call_that_sets(job.kind, when, job.name, job.area if job.area != context.area else None)


def _direction_of(clause: JobClause) -> int:
    """Return 1 if the words ask for more time, -1 if for less, and 0 if they do not tell."""
    cues = clause.cues
    is_shorter = "shorter" in cues or {"taking", "away"} <= cues
    is_longer = "longer" in cues
    if is_shorter == is_longer:
        return 0
    if clause.action not in _BY_AN_AMOUNT and "goal" in cues:
        return 0
    return -1 if is_shorter else 1
