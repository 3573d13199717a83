"""Runs a promised way back to safety, and keeps trying: the one command that may be sent late."""

import asyncio
import time
from dataclasses import dataclass, field

from gateway.clock.entries import Author, Ending, Job, Run
from gateway.home import Call, Outcome, Reason, Result, Value
from gateway.tools.safety import is_still_open

from .runner import AutomationRunner

RETRY_SOON_S, SOON_FOR_S, RETRY_SELDOM_S = 2, 600, 60
GIVE_UP_S = 86_400
# A motor or a bolt that stays silent may be blocked, and is not driven again and again.
MOST_SENDS = 3
UNDER_WAY_S = 600
# A stop that comes this soon after a closing is meant for it.
TRAVEL_S = 120
_NOT_SENT = (
    Reason.NO_BROKER,
    Reason.UNDELIVERED,
    Reason.OFFLINE,
    Reason.BUSY,
    Reason.SILENT,
    Reason.NOT_FOUND,
    # Another's closing of a valve overtakes as a stop does, and may fail in its turn.
    Reason.STOPPED,
)
_CUT_SHORT = (Reason.UNDELIVERED, Reason.STOPPED, Reason.INTERRUPTED)


@dataclass(frozen=True, slots=True)
class _Unconfirmed:
    """A step that may have reached its device: when it was tried, and where that was after it."""

    began_at: float
    ended_at: float
    position: Value


@dataclass(slots=True)
class _Tries:
    run: Run
    due_uptime: float
    is_late: bool
    sends: int = 0
    has_failed: bool = False
    unconfirmed: dict[str | None, _Unconfirmed] = field(default_factory=dict)
    """The latest such step, by its device's id."""


class SafetySteps:
    """Such a job stays on the disk until it has succeeded, so a restart takes it up again."""

    def __init__(self, runner: AutomationRunner) -> None:
        self._runner = runner
        self._records = runner.records
        self._agenda = runner.agenda
        self._wording = runner.replies.wording
        self._tries: dict[str, _Tries] = {}

    async def start(self, job: Job, tasks: asyncio.TaskGroup, *, late_s: float | None) -> None:
        """Try a job that is due. `late_s` is None if it is on time. Needs the records' turn."""
        self._tries = {i: it for i, it in self._tries.items() if i in self._agenda.jobs}
        if job.id not in self._tries:
            run = self._runner.run_of(job, Ending.STARTED)
            due_uptime = self._agenda.clock.uptime() - (late_s or 0)
            self._tries[job.id] = _Tries(run, due_uptime, is_late=late_s is not None)
        bare = only_safety(job)
        if job.steps != bare.steps:
            # Its other steps are ordinary ones: at most once, and never late.
            is_struck_off = await self._runner.keep([bare])
            job = job if is_struck_off and late_s is None else bare
        waiting = self._agenda.due_in(bare, UNDER_WAY_S)
        self._records.assume([waiting])
        tasks.create_task(self._try(job, waiting, self._tries[job.id]), name="way back to safety")

    async def _try(self, job: Job, waiting: Job, tries: _Tries) -> None:
        run, results, stopped = await self._make_calls(job, tries)
        failed = [it for it in results if not it.outcome.succeeded]
        if any(it.outcome is Outcome.TIMEOUT for it in failed):
            tries.sends += 1
        again = [it.call for it in failed if self._is_worth_repeating(it, tries)]
        await self._settle(waiting, again, tries)
        if stopped:
            deeds = self._runner.replies.describer.of(stopped)
            run = run.model_copy(update={"ending": Ending.FAILED})
            note = self._wording.say("safety", "stopped", deeds=deeds)
            await self._tell_the_owner(job, run, note)
        if failed or not stopped:
            await self._report(job, run, failed, again, tries)
        tries.has_failed = True

    async def _report(
        self, job: Job, run: Run, failed: list[Result], again: list[Call], tries: _Tries
    ) -> None:
        """Tell the owner of the first failure and of the end, but not of each try in between."""
        if not (failed or tries.has_failed or tries.is_late):
            await self._runner.report(run)
        elif not (again and tries.has_failed):
            await self._tell_the_owner(job, run, self._note(failed, again, tries))

    async def _make_calls(self, job: Job, tries: _Tries) -> tuple[Run, list[Result], list[Call]]:
        """The run, the results of the safety steps that nobody has stopped, and the others."""
        stopped = [step for step in job.secures if self._was_stopped(step, tries)]
        steps = tuple(step for step in job.steps if step not in stopped)
        began_at = time.monotonic()
        run, all_results = await self._runner.make_calls(
            job.model_copy(update={"steps": steps}), tries.run
        )
        results = []
        for result in [it for it in all_results if it.call in job.secures]:
            if result.outcome is Outcome.TIMEOUT or result.reason in _CUT_SHORT:
                position = result.after.get("position")
                unconfirmed = _Unconfirmed(began_at, time.monotonic(), position)
                tries.unconfirmed[result.call.device] = unconfirmed
                if self._was_stopped(result.call, tries):
                    stopped.append(result.call)
                    continue
            results.append(result)
        return run, results, stopped

    def _was_stopped(self, step: Call, tries: _Tries) -> bool:
        """Whether someone has stopped the step's last try, and the device is still open.

        A stop at the device's own button shows only as a new position short of the goal.
        """
        last = tries.unconfirmed.get(step.device)
        if last is None:
            return False
        for device, back in self._runner.registry.changes([step]):
            stopped_at = device.stopped_at or 0
            was_told = last.began_at <= stopped_at <= last.ended_at + TRAVEL_S
            has_moved = last.position is not None and not device.holds("position", last.position)
            if (was_told or has_moved) and is_still_open(device, back):
                return True
        return False

    def _is_worth_repeating(self, result: Result, tries: _Tries) -> bool:
        if result.outcome is Outcome.TIMEOUT:
            return tries.sends < MOST_SENDS
        return result.reason in _NOT_SENT and self._late_s(tries) < GIVE_UP_S

    async def _settle(self, waiting: Job, again: list[Call], tries: _Tries) -> None:
        """End the job or book its next try, unless it was cancelled or moved meanwhile."""
        async with self._records.turn:
            job = self._agenda.jobs.get(waiting.id)
            if job is None or job.when != waiting.when:
                return
            if not again:
                await self._runner.keep([], [job])
                return
            rest = only_safety(job.model_copy(update={"secures": tuple(again)}))
            if rest.steps != job.steps:
                await self._runner.keep([self._agenda.due_in(rest, 0)])
            wait_s = RETRY_SOON_S if self._late_s(tries) < SOON_FOR_S else RETRY_SELDOM_S
            self._records.assume([self._agenda.due_in(rest, wait_s)])

    def _note(self, failed: list[Result], again: list[Call], tries: _Tries) -> str:
        describe = self._runner.replies.describer.of
        if again:
            return self._wording.say("safety", "trying", deeds=describe(again))
        if failed:
            return self._wording.say(
                "safety", "given_up", deeds=describe([it.call for it in failed])
            )
        return self._wording.say("safety", "late", span=self._wording.duration(self._late_s(tries)))

    async def _tell_the_owner(self, job: Job, run: Run, note: str) -> None:
        """By voice too, since the broker may be what is missing."""
        text = self._wording.paragraph([run.speech, note]).strip()
        await self._runner.report(run.model_copy(update={"speech": text}))
        self._agenda.tell("notify", text=text)
        speak = self._runner.registry.speak
        if speak and not speak(text, job.area):
            speak(text, None)

    def _late_s(self, tries: _Tries) -> float:
        return self._agenda.clock.uptime() - tries.due_uptime


def only_safety(job: Job) -> Job:
    """The job with its safety steps alone, which no link's end may stop."""
    author = Author(restricted=job.author.restricted)
    return job.model_copy(update={"steps": job.secures, "read_out": job.secures, "author": author})
