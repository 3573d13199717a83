"""Runs each job when it is due, at most once."""

import asyncio
import contextlib
import logging
import math

from gateway.clock.entries import Ending, Job, JobKind, Record, Run, StoredRing
from gateway.runtime.tasks import background, within

from .ringing import end_ringing, resume_ringing
from .runner import AutomationRunner
from .safety import SafetySteps

log = logging.getLogger(__name__)

LATE_S = 60
LOOK_EVERY_S = 10
JUMP_S = 2
KEPT_TIMES = 14


class Scheduler:
    """Starts jobs. It watches only the soonest, so their number costs nothing while none is due."""

    def __init__(self, runner: AutomationRunner) -> None:
        self._runner = runner
        self._agenda = runner.agenda
        self._clock = runner.agenda.clock
        self._safety = SafetySteps(runner)
        self._woken = asyncio.Event()
        self._booted_at: float | None = None
        self._seen_revision = -1
        self._soonest_uptime = 0.0
        self._agenda.on_change.append(self._woken.set)

    async def run(self, ready: asyncio.Event) -> None:
        await self.recover()
        async with background() as tasks:
            while True:
                self._woken.clear()
                wait_s = await self.tick(tasks, commands=ready.is_set())
                with contextlib.suppress(TimeoutError):
                    await within(self._woken.wait(), wait_s)

    async def recover(self) -> None:
        """Ring on what rang, and report the commands that a crash cut off, never to repeat them."""
        await resume_ringing(self._runner)
        speech = self._runner.replies.wording.say("ending", Ending.INTERRUPTED)
        for run in [it for it in self._agenda.runs.values() if it.ending is Ending.STARTED]:
            await self._runner.report(
                run.model_copy(update={"ending": Ending.INTERRUPTED, "speech": speech})
            )

    async def tick(self, tasks: asyncio.TaskGroup, *, commands: bool = True) -> float:
        """Start what is due, and return the seconds until the next look."""
        agenda, clock = self._agenda, self._clock
        await self._follow_the_clock()
        await end_ringing(self._runner)
        if self._seen_revision != agenda.revision or self._soonest_uptime <= clock.uptime():
            await self._start_what_is_due(tasks, commands=commands)
            self._find_the_soonest()
        wait_s = self._soonest_uptime - clock.uptime()
        return min(LOOK_EVERY_S, max(wait_s, 0.001 if commands else 0.1))

    async def _start_what_is_due(self, tasks: asyncio.TaskGroup, *, commands: bool) -> None:
        for job_id in [job.id for job in self._agenda.soonest_first() if self._is_due(job)]:
            async with self._runner.records.turn:
                job = self._agenda.jobs.get(job_id)
                if job and self._is_due(job) and (commands or not job.steps):
                    await self._start_or_drop(job, tasks)

    def _find_the_soonest(self) -> None:
        lefts = map(self._agenda.left_s, self._agenda.jobs.values())
        soonest_s = min((left for left in lefts if left is not None), default=math.inf)
        self._soonest_uptime = self._clock.uptime() + soonest_s
        self._seen_revision = self._agenda.revision

    def _is_due(self, job: Job) -> bool:
        left_s = self._agenda.left_s(job)
        return left_s is not None and left_s <= 0

    async def _start_or_drop(self, job: Job, tasks: asyncio.TaskGroup) -> None:
        """A job that cannot even be started is reported and removed, and costs no other."""
        late_s = -(self._agenda.left_s(job) or 0)
        try:
            if job.secures:
                await self._safety.start(job, tasks, late_s=late_s if late_s > LATE_S else None)
            else:
                await self._start(job, late_s, tasks)
        except Exception:
            log.exception("A job (%s) could not be started.", job.id)
            await self._runner.keep([], [job])
            await self._fail(self._runner.run_of(job, Ending.STARTED), "fault")

    async def _start(self, job: Job, late_s: float, tasks: asyncio.TaskGroup) -> None:
        """Start the job, having struck it off on the disk before anything is sent."""
        runner = self._runner
        ending = Ending.MISSED if late_s > LATE_S else Ending.STARTED if job.steps else Ending.DONE
        skipped = runner.skipped(job) if ending is Ending.STARTED else None
        run = skipped or runner.run_of(job, ending)
        ending = run.ending
        following = self._following(job, late_s)
        rings = []
        if ending is Ending.DONE and job.kind is not JobKind.COMMAND:
            speech = runner.replies.describer.ringing(job)
            rings.append(StoredRing(id=job.id, job=job, speech=speech, run=run))
        put: list[Record] = [*following, *rings] if job.fades else [run, *following, *rings]
        stored = await runner.keep(put, [] if following else [job])
        if ending is not Ending.STARTED:
            runner.announce(run)
            for ring in rings:
                self._agenda.ring(job, ring.speech)
        elif stored:
            tasks.create_task(runner.carry_out(job, run), name="job")
        else:
            await self._fail(run, "not_stored")

    async def _fail(self, run: Run, why: str) -> None:
        speech = self._runner.replies.wording.say("ending", why)
        await self._runner.report(
            run.model_copy(update={"ending": Ending.FAILED, "speech": speech})
        )

    def _following(self, job: Job, late_s: float) -> list[Job]:
        if every_s := job.when.every_s:
            in_turn = self._agenda.due_in(job, every_s - late_s % every_s)
            return [self._agenda.past_its_breaks(in_turn)]
        if late_s <= LATE_S:
            job = job.model_copy(update={"ran": (*job.ran, job.due)[-KEPT_TIMES:]})
        after = max(job.due, self._clock.now() - LATE_S)
        following = job.when.repeats and self._agenda.due_next(job, after)
        return [following] if following else []

    async def _follow_the_clock(self) -> None:
        """Move the jobs' times: at the start, when the time becomes known, and after a jump."""
        agenda, clock = self._agenda, self._clock
        clock.look_again()
        booted_at = clock.now() - clock.uptime()
        if not clock.trusted or abs(booted_at - (self._booted_at or 0)) < JUMP_S:
            return
        self._booted_at = booted_at
        async with self._runner.records.turn:
            jobs = list(agenda.jobs.values())
            moved = await asyncio.to_thread(self._all_moved, jobs)
            if moved:
                await self._runner.keep(moved)
            agenda.changed()

    def _all_moved(self, jobs: list[Job]) -> list[Job]:
        moved = []
        for job in jobs:
            try:
                moved.append(self._moved(job))
            except (ValueError, OverflowError, OSError):
                log.warning("A job (%s) has a time that there is not.", job.id)
        return list(filter(None, moved))

    def _moved(self, job: Job) -> Job | None:
        """The job at its right time, if that differs.

        A clock that was ahead leaves it too far off, and a corrected zone at another hour.
        """
        left_s = self._agenda.left_s(job)
        if left_s is None:
            return None
        if job.when.span_s:
            moved: Job | None = self._agenda.due_in(job, left_s)
        elif job.when.date:
            due = job.when.time_on(job.when.date, self._clock.place)
            moved = job.model_copy(update={"due": due}) if due else None
        else:
            moved = self._agenda.due_next(job) if job.when.repeats and left_s > 0 else None
        same_count = moved and self._agenda.counts_seconds(moved) == self._agenda.counts_seconds(
            job
        )
        return None if moved and same_count and abs(moved.due - job.due) < JUMP_S else moved
