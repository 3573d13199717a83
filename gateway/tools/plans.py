"""Tools that rest, rename and bring back what is planned."""

import datetime as dt
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field

from gateway import limits
from gateway.clock.agenda import Agenda
from gateway.clock.earlier import Earlier
from gateway.clock.entries import AnyPlan, Job, Routine, Rule
from gateway.clock.when import Break, Date, LocalTime, joined
from gateway.commands.dispatcher import RejectedError
from gateway.home import Call, Outcome, Reason, Result
from gateway.language.text import plain_words

from .jobs import approval_of, entry_with, job_called, way_back_to
from .tool import AgendaTool, Caller, Item, Runner


def _local_now(agenda: Agenda) -> dt.datetime:
    if not agenda.clock.trusted:
        raise RejectedError(Reason.NO_CLOCK)
    return agenda.clock.local().replace(tzinfo=None, microsecond=0)


def _with_breaks(plan: Job | Rule, added: Sequence[Break], agenda: Agenda) -> dict[str, Any]:
    """The update that gives the plan more breaks, and drops those that are over."""
    now = _local_now(agenda)
    if any(it.end <= max(now, it.start) for it in added):
        raise RejectedError(Reason.PAST)
    breaks = joined(it for it in (*plan.breaks, *added) if it.end > now)
    if len(breaks) > limits.BREAKS:
        raise RejectedError(Reason.TOO_MANY)
    return {"breaks": tuple(breaks)}


def _at_its_next_turn(job: Job, agenda: Agenda) -> Job:
    if job.when.every_s and job.due > agenda.clock.now():
        turns_ahead = (job.due - agenda.clock.now()) // job.when.every_s
        in_s = job.due - agenda.clock.now() - turns_ahead * job.when.every_s
        return agenda.past_its_breaks(agenda.due_in(job, in_s))
    if not (job.when.span_s or agenda.clock.trusted):
        raise RejectedError(Reason.NO_CLOCK)
    if not (due := agenda.due_next(job)):
        raise RejectedError(Reason.PAST)
    return due


class _ChangePlan(AgendaTool):
    can_be_a_step = False
    id: str

    def alters(self, runner: Runner) -> Sequence[Job | Rule]:
        return entry_with(self.id, runner.agenda)

    def update(self, plan: Job | Rule, agenda: Agenda) -> dict[str, Any]:
        """The fields that it gives the plan. Raises `RejectedError`."""
        raise NotImplementedError

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        records, agenda = runner.stores.records, runner.agenda
        async with records.turn:
            plan = agenda.rules.get(self.id) or job_called(self.id, agenda)
            update = self.update(plan, agenda)
            if plan.model_copy(update=update) == plan:
                return [Result(call, Outcome.ALREADY, subject=plan)]
            if self.commits_to(runner):
                update |= approval_of(plan.steps, runner, caller)
            changed = plan.model_copy(update=update)
            if isinstance(changed, Job) and "breaks" in update:
                changed = _at_its_next_turn(changed, agenda)
            await records.change([changed])
        reversal = way_back_to(plan, agenda)
        return [Result(call, Outcome.CONFIRMED, subject=changed, reversal=reversal)]


class Skip(_ChangePlan):
    """Leave out some days of a rule, or of an alarm, a reminder or a schedule that repeats."""

    dates: Annotated[tuple[Date, ...], Field(max_length=limits.BREAKS)] = Field(
        (), description="Without them: the day on which it is next due, or today for a rule."
    )

    def update(self, plan: Job | Rule, agenda: Agenda) -> dict[str, Any]:
        if isinstance(plan, Job) and not plan.when.repeats:
            raise RejectedError(Reason.CANNOT)
        next_due = agenda.clock.local(plan.due if isinstance(plan, Job) else None)
        return _with_breaks(plan, [Break.on(it) for it in self.dates or [next_due.date()]], agenda)


class PausePlan(_ChangePlan):
    """Rest an alarm, a reminder, a schedule or a rule: until a time, or until it is resumed."""

    until: LocalTime | None = Field(None, description="Local, such as 2027-01-09T00:00.")

    def commits_to(self, runner: Runner) -> Sequence[Call]:
        """An end to a pause that had none has the steps made again."""
        paused = [it for it in self.alters(runner) if it.paused and self.until]
        return paused[0].steps if paused else ()

    def update(self, plan: Job | Rule, agenda: Agenda) -> dict[str, Any]:
        if isinstance(plan, Job) and (plan.when.in_s or plan.secures):
            raise RejectedError(Reason.CANNOT)
        if not self.until:
            return {"paused": True}
        if isinstance(plan, Job) and not plan.when.repeats:
            raise RejectedError(Reason.CANNOT)
        rest = Break(start=_local_now(agenda), end=self.until)
        return {"paused": False} | _with_breaks(plan, [rest], agenda)


class ResumePlan(_ChangePlan):
    """End the pause of an alarm, a reminder, a schedule or a rule, and take back its skips."""

    dates: Annotated[tuple[Date, ...], Field(max_length=limits.BREAKS)] = Field(
        (), description="Take back only these days. A pause with no end is ended all the same."
    )

    def commits_to(self, runner: Runner) -> Sequence[Call]:
        return [step for plan in self.alters(runner) for step in plan.steps]

    def update(self, plan: Job | Rule, agenda: Agenda) -> dict[str, Any]:
        breaks = list(plan.breaks) if self.dates else []
        for day in map(Break.on, self.dates):
            breaks = [part for it in breaks for part in _outside(it, day)]
        if len(breaks) > limits.BREAKS:
            raise RejectedError(Reason.TOO_MANY)
        return {"paused": False, "breaks": tuple(breaks)}


def _outside(rest: Break, day: Break) -> list[Break]:
    """The parts of a break that lie before and after the day."""
    parts = ((rest.start, min(rest.end, day.start)), (max(rest.start, day.end), rest.end))
    return [Break(start=start, end=end) for start, end in parts if start < end]


class RenamePlan(_ChangePlan):
    """Name a timer, an alarm, a schedule or a rule, or give a reminder another text."""

    name: Item

    def update(self, plan: Job | Rule, agenda: Agenda) -> dict[str, Any]:
        return {"name": self.name}


class Restore(AgendaTool):
    """Bring back a cancelled plan or a forgotten routine, or take back a plan's last change."""

    can_be_a_step = False
    id: str = Field(description="The id that it had. For a routine, its phrase will do.")
    change: int | None = Field(None, description="Undo gives this, so as to spare a later change.")

    def commits_to(self, runner: Runner) -> Sequence[Call]:
        earlier = self._earlier(runner.agenda)
        return () if not earlier or isinstance(earlier.plan, Routine) else earlier.plan.steps

    def alters(self, runner: Runner) -> Sequence[AnyPlan]:
        if not (earlier := self._earlier(runner.agenda)):
            return []
        return [earlier.plan, *_now_in_place_of(earlier.plan, runner.agenda)]

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        records, agenda = runner.stores.records, runner.agenda
        judged = self._earlier(agenda)
        async with records.turn:
            earlier = self._earlier(agenda)
            if not earlier:
                raise RejectedError(Reason.NOT_FOUND)
            present = _now_in_place_of(earlier.plan, agenda)
            is_outdated = earlier is not judged or self.change not in (None, earlier.change)
            if is_outdated or earlier.deleted == bool(present):
                raise RejectedError(Reason.CHANGED_SINCE)
            if earlier.deleted and _is_full(earlier.plan, agenda):
                raise RejectedError(Reason.TOO_MANY)
            plan = _as_of_now(earlier.plan, present, agenda)
            if self.commits_to(runner):
                plan = plan.model_copy(update=approval_of(plan.steps, runner, caller))
            await records.change([plan])
        agenda.earlier.forget(plan.id)
        reversal = way_back_to(present[0], agenda) if present else (_deleting(plan),)
        return [Result(call, Outcome.CONFIRMED, subject=plan, reversal=reversal)]

    def _earlier(self, agenda: Agenda) -> Earlier | None:
        return agenda.earlier.get(self.id) or agenda.earlier.get(plain_words(self.id))


def _now_in_place_of(plan: AnyPlan, agenda: Agenda) -> list[AnyPlan]:
    if isinstance(plan, Routine):
        return [agenda.routines[plan.id]] if plan.id in agenda.routines else []
    return [*entry_with(plan.id, agenda)]


def _is_full(plan: AnyPlan, agenda: Agenda) -> bool:
    if isinstance(plan, Job):
        return len(agenda.jobs) >= limits.JOBS
    if isinstance(plan, Rule):
        return len(agenda.rules) >= limits.RULES
    return len(agenda.routines) >= limits.ROUTINES


def _as_of_now(plan: AnyPlan, present: Sequence[AnyPlan], agenda: Agenda) -> AnyPlan:
    """The plan as if it had never been touched: a countdown has run on meanwhile."""
    if not isinstance(plan, Job):
        return plan
    ran = [time for it in (plan, *present) if isinstance(it, Job) for time in it.ran]
    job = plan.model_copy(update={"ran": tuple(dict.fromkeys(ran))})
    if job.when.repeats:
        return _at_its_next_turn(job, agenda)
    left_s = agenda.left_s(job)
    if left_s is not None and left_s <= 0:
        raise RejectedError(Reason.PAST)
    return job


def _deleting(plan: AnyPlan) -> Call:
    if isinstance(plan, Routine):
        return Call("forget_routine", None, {"phrase": plan.phrase})
    return Call("cancel", None, {"id": plan.id})


TOOLS = (Skip, PausePlan, ResumePlan, RenamePlan, Restore)
