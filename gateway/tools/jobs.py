"""Tools that have calls made later, and that move or cancel any job."""

from collections.abc import Sequence
from typing import Any

from gateway import limits
from gateway.clock.agenda import Agenda
from gateway.clock.entries import Job, JobKind
from gateway.clock.when import Seconds, When
from gateway.commands.dispatcher import RejectedError
from gateway.home import Call, Outcome, Reason, Result, State
from gateway.home.restoring import is_as_left, restoring

from .tool import AgendaTool, Caller, Item, Runner, Steps

_OPPOSITES = {"on": "off", "off": "on", "open": "closed", "unlocked": "locked", "playing": "paused"}


def origin_of(steps: Sequence[Call], runner: Runner, caller: Caller) -> dict[str, Any]:
    """The fields that a job and a rule share."""
    approved = caller.approved & {call.key for call in runner.risky(steps)}
    return {"steps": steps, "approved": approved, "area": caller.area, "entrance": caller.entrance}


def job_called(job_id: str, agenda: Agenda) -> Job:
    if job_id not in agenda.jobs:
        raise RejectedError(Reason.NOT_FOUND)
    return agenda.jobs[job_id]


async def book(call: Call, job: Job, runner: Runner, replacing: Sequence[Job] = ()) -> Result:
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
        await records.change([booked], replacing)
    reversal = () if job.id == call.arguments.get("id") else (Call("cancel", None, {"id": job.id}),)
    return Result(call, Outcome.SCHEDULED, subject=booked, reversal=reversal)


class Schedule(AgendaTool):
    """Make calls later, once or again and again."""

    steps: Steps
    when: When

    def commits_to(self, runner: Runner) -> Sequence[Call]:
        return self.steps

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        job = Job(kind=JobKind.COMMAND, when=self.when, **origin_of(self.steps, runner, caller))
        return runner.refusals(self.steps) or [await book(call, job, runner)]


class Temporarily(AgendaTool):
    """Make calls now, and after some seconds put back what nobody has changed meanwhile."""

    steps: Steps
    seconds: Seconds
    back: Steps | None = None

    def commits_to(self, runner: Runner) -> Sequence[Call]:
        return [*self.steps, *self._way_back(runner)[0]]

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        """Store the way back and then act, so that a crash cannot leave the sprinkler running."""
        if refusals := runner.refusals([*self.steps, *(self.back or ())]):
            return refusals
        back, wanted, earlier = self._way_back(runner)
        if not back:
            raise RejectedError(Reason.NOTHING_TO_RESTORE)
        when, origin = When(in_s=self.seconds), origin_of(back, runner, caller)
        job = Job(kind=JobKind.COMMAND, when=when, only_if=wanted, **origin)
        booked = await book(call, job, runner, earlier)
        results = await runner.run(self.steps, caller)
        if earlier or any(it.outcome.succeeded or it.outcome is Outcome.TIMEOUT for it in results):
            return [*results, booked]
        await runner.run(booked.reversal, caller)
        return results

    def _way_back(self, runner: Runner) -> tuple[list[Call], dict[str, State], list[Job]]:
        """The calls that go back, the values that they undo, and the jobs that they replace.

        Asked for again while it lasts, it goes back to how things were before the first time.
        """
        wanted: dict[str, State] = {}
        for device, change in runner.changes(self.steps):
            wanted.setdefault(device.id, {}).update(change.values)
        devices = runner.home.devices
        earlier = [
            job
            for job in runner.agenda.jobs.values()
            if job.only_if
            and job.only_if.keys() <= wanted.keys()
            and all(is_as_left(devices[i], values) for i, values in job.only_if.items())
        ]
        back: list[Call] = []
        for device_id, values in wanted.items():
            device = devices[device_id]
            known = device.state.get("state") and not (device.assumed or device.is_stale)
            guess = {} if known else {"state": _OPPOSITES.get(str(values.get("state")))}
            back += restoring(device, {**device.state, **guess}, values)
        back += [step for job in earlier for step in job.steps if step not in back]
        return list(self.back or back), wanted, earlier


class Reschedule(AgendaTool):
    """Give a timer, an alarm, a reminder or a scheduled command another time or name."""

    can_be_a_step = False
    id: str
    when: When
    name: Item | None = None

    def commits_to(self, runner: Runner) -> Sequence[Call]:
        job = runner.agenda.jobs.get(self.id)
        return job.steps if job else ()

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        job = job_called(self.id, runner.agenda)
        if job.kind is JobKind.TIMER and not self.when.in_s:
            raise RejectedError(Reason.CANNOT)
        approved = origin_of(job.steps, runner, caller)["approved"]
        update = {"when": self.when, "name": self.name or job.name, "approved": approved}
        return [await book(call, job.model_copy(update=update), runner)]


class Cancel(AgendaTool):
    """Cancel a timer, an alarm, a reminder, a scheduled command or a rule."""

    id: str

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        records, agenda = runner.stores.records, runner.agenda
        async with records.turn:
            entry = agenda.rules.get(self.id) or job_called(self.id, agenda)
            await records.change(remove=[entry])
        agenda.silence(self.id)
        return [Result(call, Outcome.CONFIRMED, subject=entry)]


TOOLS = (Schedule, Temporarily, Reschedule, Cancel)
