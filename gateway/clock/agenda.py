"""Everything that is planned, as it stands on the disk, and what rings now."""

import datetime as dt
import math
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from gateway import limits

from .clock import Clock
from .earlier import EarlierPlans
from .entries import AnyPlan, Automation, Job, Modes, Routine, Rule, Run
from .when import When

RING_S = 300


@dataclass(frozen=True, slots=True)
class Ring:
    """A job that is ringing, what it says, and when it stops."""

    job: Job
    speech: str
    until_uptime: float


class Agenda:
    """Holds the jobs, routines, rules and runs, and works out when jobs are due."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.jobs: dict[str, Job] = {}
        self.routines: dict[str, Routine] = {}
        self.rules: dict[str, Rule] = {}
        self.runs: dict[str, Run] = {}
        self.modes: dict[str, Modes] = {}
        self._latest_runs: dict[str, deque[Run]] = {}
        self.ringing: dict[str, Ring] = {}
        self.broken: dict[tuple[str, str], str] = {}
        """Why a plan cannot run, by its `key`."""
        self.earlier = EarlierPlans()
        self.revision = 0
        self.on_change: list[Callable[[], None]] = []
        self.on_event: list[Callable[[str, Mapping[str, object]], None]] = []

    @property
    def plans(self) -> list[AnyPlan]:
        return [*self.jobs.values(), *self.routines.values(), *self.rules.values()]

    @property
    def stored_modes(self) -> Modes:
        return next(iter(self.modes.values()), None) or Modes()

    @property
    def mode(self) -> str:
        """The mode that the house is in."""
        return self.stored_modes.now

    def note(self, run: Run) -> None:
        """Keep a run among its plan's latest, in memory alone."""
        if run.source not in self._latest_runs:
            if len(self._latest_runs) >= limits.RULES + limits.JOBS:
                for gone in self._latest_runs.keys() - self.rules.keys() - self.jobs.keys():
                    del self._latest_runs[gone]
            self._latest_runs[run.source] = deque(maxlen=limits.RUNS_OF_A_PLAN)
        self._latest_runs[run.source].append(run)

    def runs_of(self, plan_id: str) -> list[Run]:
        """A plan's latest runs, oldest first, with the times that it was skipped and why."""
        stored = [run for run in self.runs.values() if run.source == plan_id]
        by_id = {run.id: run for run in (*stored, *self._latest_runs.get(plan_id, ()))}
        return sorted(by_id.values(), key=lambda run: run.at)[-limits.RUNS_OF_A_PLAN :]

    def changed(self) -> None:
        self.revision += 1
        for listener in self.on_change:
            listener()

    def tell(self, event: str, **details: object) -> None:
        for listener in self.on_event:
            listener(event, details)

    def counts_seconds(self, job: Job) -> bool:
        return job.due_uptime is not None and job.due_uptime[0] == self.clock.boot

    def left_s(self, job: Job) -> float | None:
        """The seconds until the job is due. None if paused, or held until the time is known."""
        if job.paused_s is not None or job.paused:
            return None
        if job.due_uptime and self.counts_seconds(job):
            return job.due_uptime[1] - self.clock.uptime()
        if self.clock.trusted:
            return job.due - self.clock.now()
        # A door is locked again early, rather than left open until the time is known.
        return 0 if job.secures and job.only_if else None

    def soonest_first(self) -> list[Job]:
        return sorted(self.jobs.values(), key=lambda job: self.left_s(job) or float("inf"))

    def due_in(self, job: Job, seconds: float) -> Job:
        due = self.clock.now() + seconds
        uptime = (self.clock.boot, self.clock.uptime() + seconds)
        return job.model_copy(update={"due": due, "due_uptime": uptime, "paused_s": None})

    def due_next(self, job: Job, after: float | None = None) -> Job | None:
        """The job at its next time at which it has not run and has no break, if there is one."""
        when: When = job.when
        if when.span_s:
            return self.past_its_breaks(self.due_in(job, when.span_s))
        due = when.next_after(self.clock.now() if after is None else after, self.clock.place)
        while due and ((end := self.end_of_break(job, due)) or due in job.ran):
            due = when.next_after(max(due, end - 1) if end else due, self.clock.place)
        update = {"due": due, "due_uptime": None, "paused_s": None}
        return job.model_copy(update=update) if due else None

    def past_its_breaks(self, job: Job) -> Job:
        """A job that comes every so many seconds, at its first turn outside a break."""
        while (every_s := job.when.every_s) and (end := self.end_of_break(job, job.due)):
            turns = math.ceil((end - job.due) / every_s)
            job = self.due_in(job, job.due + turns * every_s - self.clock.now())
        return job

    def end_of_break(self, plan: Automation, moment: float) -> float | None:
        """When the break ends that the plan has at that Unix time, if it has one."""
        zone = self.clock.place.zone
        for it in plan.breaks:
            end = it.end.replace(tzinfo=zone).timestamp()
            if it.start.replace(tzinfo=zone).timestamp() <= moment < end:
                return end
        return None

    def rests(self, plan: Automation) -> bool:
        return plan.paused or self.end_of_break(plan, self.clock.now()) is not None

    def turn_on(self, job: Job, day: dt.date) -> dt.datetime | None:
        """The local time on that day at which the job is still to come, breaks aside."""
        clock = self.clock
        due: float | None = job.due
        start = dt.datetime.combine(day, dt.time(), clock.place.zone).timestamp()
        if job.when.every_s:
            due = max(job.due, start)
        elif job.when.repeats:
            due = job.when.next_after(max(start - 1, clock.now()), clock.place)
        return clock.local(due) if due and clock.local(due).date() == day else None

    def ring(self, job: Job, speech: str) -> None:
        self.ringing[job.id] = Ring(job, speech, self.clock.uptime() + RING_S)
        self.tell("ringing", id=job.id, kind=job.kind, name=job.name, area=job.area, speech=speech)
        self.changed()

    def silence(self, job_id: str) -> None:
        if self.ringing.pop(job_id, None):
            self.tell("ringing_ended", id=job_id)
            self.changed()
