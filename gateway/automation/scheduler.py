"""Runs each job when it is due, at most once."""

import asyncio
import contextlib
import logging
from collections.abc import Sequence

from gateway.clock.entries import Automation, Ending, Job, JobKind, Record, Run
from gateway.home.restoring import is_as_left
from gateway.language.reply.replies import Replies
from gateway.runtime.tasks import background, within
from gateway.store.database import StoreError
from gateway.tools.registry import Registry
from gateway.tools.tool import Caller

log = logging.getLogger(__name__)

LATE_S = 60
LOOK_EVERY_S = 10
JUMP_S = 2
KEPT_TIMES = 14


class AutomationRunner:
    """Makes the calls of a job or a rule, and records what came of them."""

    def __init__(self, registry: Registry, replies: Replies) -> None:
        self.registry, self.replies = registry, replies
        self.records, self.agenda = registry.stores.records, registry.stores.agenda

    def run_of(self, automation: Automation, ending: Ending) -> Run:
        speech = self.replies.wording.say("ending", ending)
        title, now = self.replies.describer.title(automation), self.agenda.clock.now()
        return Run(source=automation.id, title=title, at=now, ending=ending, speech=speech)

    async def carry_out(self, automation: Automation, run: Run) -> None:
        devices, only_if = self.registry.home.devices, getattr(automation, "only_if", {})
        changed = [
            devices[i]
            for i, it in only_if.items()
            if i in devices and not is_as_left(devices[i], it)
        ]
        steps = [step for step in automation.steps if devices.get(step.device or "") not in changed]
        results = await self.registry.run(
            steps, Caller(automation.area, automation.entrance, automation.approved)
        )
        speech = " ".join([*self.replies.outcomes(results), *self.replies.left_alone(changed)])
        ending = Ending.DONE if all(it.outcome.succeeded for it in results) else Ending.FAILED
        await self.report(run.model_copy(update={"ending": ending, "speech": speech}))

    async def report(self, run: Run) -> None:
        await self.keep([run])
        self.announce(run)

    def announce(self, run: Run) -> None:
        self.agenda.tell("run", **run.model_dump(mode="json"))
        if run.ending is not Ending.DONE:
            log.warning("A job or rule (%s) ended as %s.", run.source, run.ending)

    async def keep(self, put: Sequence[Record], remove: Sequence[Record] = ()) -> bool:
        """Whether it reached the disk. In memory it holds either way."""
        try:
            await self.records.change(put, remove)
        except StoreError as error:
            log.warning("Could not store a job's progress: %s", error)
            self.records.assume(put, remove)
            return False
        return True


class Scheduler:
    """Only the soonest job is watched, so the number of jobs costs nothing while none is due."""

    def __init__(self, runner: AutomationRunner) -> None:
        self._runner, self._agenda, self._clock = runner, runner.agenda, runner.agenda.clock
        self._woken = asyncio.Event()
        self._booted_at: float | None = None
        self._soonest: tuple[int, float] = (-1, 0)
        self._agenda.on_change.append(self._woken.set)

    async def run(self, ready: asyncio.Event) -> None:
        await self.recover()
        async with background() as tasks:
            while True:
                wait_s = await self.tick(tasks, commands=ready.is_set())
                self._woken.clear()
                with contextlib.suppress(TimeoutError):
                    await within(self._woken.wait(), wait_s)

    async def recover(self) -> None:
        """What was under way at a crash is never taken up again."""
        speech = self._runner.replies.wording.say("ending", Ending.INTERRUPTED)
        for run in [it for it in self._agenda.runs.values() if it.ending is Ending.STARTED]:
            await self._runner.report(
                run.model_copy(update={"ending": Ending.INTERRUPTED, "speech": speech})
            )

    async def tick(self, tasks: asyncio.TaskGroup, *, commands: bool = True) -> float:
        """Start what is due, and return the seconds until the next look."""
        agenda, clock = self._agenda, self._clock
        await self._follow_the_clock()
        for ring in [it for it in agenda.ringing.values() if it.until_uptime <= clock.uptime()]:
            agenda.silence(ring.job.id)
        if self._soonest[0] != agenda.revision or self._soonest[1] <= clock.uptime():
            for job_id in [job.id for job in agenda.soonest_first() if self._is_due(job)]:
                async with self._runner.records.turn:
                    job = agenda.jobs.get(job_id)
                    if job and self._is_due(job) and (commands or not job.steps):
                        await self._start(job, tasks)
            lefts = (left for left in map(agenda.left_s, agenda.jobs.values()) if left is not None)
            self._soonest = (agenda.revision, clock.uptime() + min(lefts, default=float("inf")))
        wait_s = self._soonest[1] - clock.uptime()
        return min(LOOK_EVERY_S, max(wait_s, 0.001 if commands else 0.1))

    def _is_due(self, job: Job) -> bool:
        left_s = self._agenda.left_s(job)
        return left_s is not None and left_s <= 0

    async def _start(self, job: Job, tasks: asyncio.TaskGroup) -> None:
        """The job is struck off on the disk before anything is sent."""
        runner, late_s = self._runner, -(self._agenda.left_s(job) or 0)
        ending = Ending.MISSED if late_s > LATE_S else Ending.STARTED if job.steps else Ending.DONE
        run, following = runner.run_of(job, ending), self._following(job, late_s)
        stored = await runner.keep([run, *following], [] if following else [job])
        if ending is not Ending.STARTED:
            runner.announce(run)
            if ending is Ending.DONE and job.kind is not JobKind.COMMAND:
                self._agenda.ring(job, runner.replies.describer.ringing(job))
        elif stored:
            tasks.create_task(runner.carry_out(job, run), name="job")
        else:
            speech = runner.replies.wording.say("ending", "not_stored")
            await runner.report(run.model_copy(update={"ending": Ending.FAILED, "speech": speech}))

    def _following(self, job: Job, late_s: float) -> list[Job]:
        if every_s := job.when.every_s:
            return [self._agenda.due_in(job, every_s - late_s % every_s)]
        if late_s <= LATE_S:
            job = job.model_copy(update={"ran": (*job.ran, job.due)[-KEPT_TIMES:]})
        after = max(job.due, self._clock.now() - LATE_S)
        following = job.when.repeats and self._agenda.due_next(job, after)
        return [following] if following else []

    async def _follow_the_clock(self) -> None:
        """At the start, when the time becomes known, and after a jump."""
        agenda, clock = self._agenda, self._clock
        clock.look_again()
        booted_at = clock.now() - clock.uptime()
        if not clock.trusted or abs(booted_at - (self._booted_at or 0)) < JUMP_S:
            return
        self._booted_at = booted_at
        async with self._runner.records.turn:
            jobs = list(agenda.jobs.values())
            moved = await asyncio.to_thread(lambda: list(filter(None, map(self._moved, jobs))))
            if moved:
                await self._runner.keep(moved)
            agenda.changed()

    def _moved(self, job: Job) -> Job | None:
        """A clock that was ahead has left a recurrence too far off; one in the past is reported."""
        left_s = self._agenda.left_s(job)
        if left_s is None:
            return None
        if job.when.span_s:
            moved: Job | None = self._agenda.due_in(job, left_s)
        else:
            moved = self._agenda.due_next(job) if job.when.repeats and left_s > 0 else None
        same_count = moved and self._agenda.counts_seconds(moved) == self._agenda.counts_seconds(
            job
        )
        return None if moved and same_count and abs(moved.due - job.due) < JUMP_S else moved
