"""Tools that have calls made later, and that move or cancel any job."""

from collections.abc import Sequence
from typing import Any

from gateway import limits
from gateway.clock.agenda import Agenda
from gateway.clock.entries import AnyPlan, Job, JobKind, Rule
from gateway.clock.triggers import Conditions, singly
from gateway.clock.when import When
from gateway.commands.dispatcher import RejectedError
from gateway.home import Call, Outcome, Reason, Result

from .approvals import read_out_of
from .checks import refuse_what_cannot_hold
from .risks import RiskCheck
from .safety import is_safe
from .tool import AgendaTool, Caller, Item, Runner, Steps


def origin_of(steps: Sequence[Call], runner: Runner, caller: Caller) -> dict[str, Any]:
    """The fields that a job and a rule share."""
    place = {"area": caller.area, "entrance": caller.entrance}
    return {"steps": steps, **place, **approval_of(steps, runner, caller)}


def approval_of(steps: Sequence[Call], runner: Runner, caller: Caller) -> dict[str, Any]:
    check = RiskCheck(runner, steps, restricted=caller.author.restricted)
    approved = caller.approved & {call.key for call in check.risky(steps, later=True)}
    read_out = read_out_of(steps, runner) if approved else ()
    return {"approved": approved, "read_out": read_out, "author": caller.author}


def entry_with(entry_id: str, agenda: Agenda) -> list[Job | Rule]:
    """The job or the rule of that id, if there is one."""
    entry = agenda.jobs.get(entry_id) or agenda.rules.get(entry_id)
    return [entry] if entry else []


def job_called(job_id: str, agenda: Agenda) -> Job:
    if job_id not in agenda.jobs:
        raise RejectedError(Reason.NOT_FOUND)
    return agenda.jobs[job_id]


def way_back_to(plan: AnyPlan, agenda: Agenda, *, deleted: bool = False) -> tuple[Call, ...]:
    """Keep the plan as it was, and return the call that brings it back."""
    earlier = agenda.earlier.keep(plan, deleted=deleted)
    return (Call("restore", None, {"id": plan.id, "change": earlier.change}),)


def _with_its_date(job: Job, agenda: Agenda) -> Job:
    """A one-off job that names its day, so that it keeps its hour if the zone is corrected."""
    if job.when.at is None or job.when.date or job.when.repeats:
        return job
    when = job.when.model_copy(update={"date": agenda.clock.local(job.due).date()})
    return job.model_copy(update={"when": when})


async def book(
    call: Call,
    job: Job,
    runner: Runner,
    replacing: Sequence[Job] = (),
    *,
    keeps_its_time: bool = False,
) -> Result:
    """Store the job. With `keeps_its_time`, the countdown of the one that it replaces runs on."""
    records, agenda = runner.stores.records, runner.agenda
    if job.when.sun and not agenda.clock.place.position:
        raise RejectedError(Reason.NO_PLACE)
    if not (job.when.span_s or agenda.clock.trusted):
        raise RejectedError(Reason.NO_CLOCK)
    async with records.turn:
        if len(agenda.jobs) >= limits.JOBS and job.id not in agenda.jobs:
            raise RejectedError(Reason.TOO_MANY)
        if not (booked := agenda.due_next(job)):
            raise RejectedError(Reason.PAST)
        booked = _with_its_date(booked, agenda)
        before = agenda.jobs.get(job.id)
        if before and keeps_its_time:
            booked = booked.model_copy(update={"due": before.due, "due_uptime": before.due_uptime})
        await records.change([booked], replacing)
    reversal: tuple[Call, ...] = (Call("cancel", None, {"id": job.id}),)
    if before:
        reversal = way_back_to(before, agenda)
    return Result(call, Outcome.SCHEDULED, subject=booked, reversal=reversal)


def shutting_again(steps: Sequence[Call], runner: Runner, caller: Caller) -> tuple[Call, ...]:
    """The steps that shut what the same yes has opened: "unlock it, and lock it at ten"."""
    return tuple(
        step
        for step in (runner.unfolded(steps) if caller.approved else ())
        if any(key.endswith(f" {step.device}") for key in caller.approved - {step.key})
        and any(is_safe(change) for _, change in runner.changes([step]))
    )


class Schedule(AgendaTool):
    """Make calls later, once or again and again. An id replaces that schedule."""

    steps: Steps
    when: When
    conditions: Conditions = ()
    name: Item | None = None
    id: str | None = None

    def commits_to(self, runner: Runner) -> Sequence[Call]:
        return self.steps

    def alters(self, runner: Runner) -> Sequence[Job | Rule]:
        return entry_with(self.id or "", runner.agenda)

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        earlier = job_called(self.id, runner.agenda) if self.id else None
        if earlier and earlier.kind is not JobKind.COMMAND:
            raise RejectedError(Reason.CANNOT)
        refuse_what_cannot_hold(singly(self.conditions), runner)
        if refusals := runner.refusals(self.steps):
            return refusals
        is_a_promise = not (self.when.repeats or self.conditions)
        secures = shutting_again(self.steps, runner, caller) if is_a_promise else ()
        job = Job(
            kind=JobKind.COMMAND,
            when=self.when,
            conditions=self.conditions,
            name=self.name or (earlier.name if earlier else ""),
            secures=secures,
            guarded=bool(secures),
            source=caller.source,
            **origin_of(self.steps, runner, caller),
        )
        if earlier:
            kept = {"id": earlier.id, "ran": earlier.ran, "paused": earlier.paused}
            breaks = earlier.breaks if self.when.repeats else ()
            job = job.model_copy(update=kept | {"breaks": breaks})
        counts_on = bool(earlier and self.when.span_s and earlier.when == self.when)
        return [await book(call, job, runner, keeps_its_time=counts_on)]


class Reschedule(AgendaTool):
    """Give a timer, an alarm, a reminder or a scheduled command another time or name."""

    can_be_a_step = False
    id: str
    when: When
    name: Item | None = None

    def commits_to(self, runner: Runner) -> Sequence[Call]:
        job = runner.agenda.jobs.get(self.id)
        return job.steps if job else ()

    def alters(self, runner: Runner) -> Sequence[Job | Rule]:
        return entry_with(self.id, runner.agenda)

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        job = job_called(self.id, runner.agenda)
        if job.kind is JobKind.TIMER and not self.when.in_s:
            raise RejectedError(Reason.CANNOT)
        update = {"when": self.when, "name": self.name or job.name, "paused": False}
        update |= approval_of(job.steps, runner, caller)
        if self.when.repeats:
            update |= {"secures": (), "guarded": False}
        else:
            update["breaks"] = ()
        return [await book(call, job.model_copy(update=update), runner)]


class RunPlan(AgendaTool):
    """Make the calls of a rule or a schedule once, now, whatever its triggers and conditions."""

    can_be_a_step = False
    id: str

    def commits_to(self, runner: Runner) -> Sequence[Call]:
        return [step for plan in entry_with(self.id, runner.agenda) for step in plan.steps]

    def alters(self, runner: Runner) -> Sequence[Job | Rule]:
        return entry_with(self.id, runner.agenda)

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        if not (steps := self.commits_to(runner)):
            raise RejectedError(Reason.NOT_FOUND)
        return await runner.run(steps, caller)


class Cancel(AgendaTool):
    """Cancel a timer, an alarm, a reminder, a scheduled command or a rule. See restore."""

    id: str

    def alters(self, runner: Runner) -> Sequence[Job | Rule]:
        return entry_with(self.id, runner.agenda)

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        records, agenda = runner.stores.records, runner.agenda
        async with records.turn:
            entry = agenda.rules.get(self.id) or job_called(self.id, agenda)
            await records.change(remove=[entry])
        agenda.silence(self.id)
        reversal = way_back_to(entry, agenda, deleted=True)
        return [Result(call, Outcome.CONFIRMED, subject=entry, reversal=reversal)]


TOOLS = (Schedule, Reschedule, RunPlan, Cancel)
