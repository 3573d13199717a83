"""Runs a promised way back to safety, and keeps trying: the one command that may be sent late."""

import asyncio
from dataclasses import dataclass

from gateway.clock.entries import Author, Ending, Job, Run
from gateway.home import Call, Outcome, Reason, Result

from .runner import AutomationRunner

RETRY_SOON_S, SOON_FOR_S, RETRY_SELDOM_S = 2, 600, 60
GIVE_UP_S = 86_400
# A motor or a bolt that stays silent may be blocked, and is not driven again and again.
MOST_SENDS = 3
UNDER_WAY_S = 600
_NOT_SENT = (Reason.NO_BROKER, Reason.OFFLINE, Reason.BUSY, Reason.NOT_FOUND)


@dataclass(slots=True)
class _Tries:
    run: Run
    due_uptime: float
    is_late: bool
    sends: int = 0
    has_failed: bool = False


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
        run, results = await self._runner.make_calls(job, tries.run)
        failed = [it for it in results if it.call in job.secures and not it.outcome.succeeded]
        if any(it.outcome is Outcome.TIMEOUT for it in failed):
            tries.sends += 1
        again = [it.call for it in failed if self._is_worth_repeating(it, tries)]
        await self._settle(waiting, again, tries)
        if not (failed or tries.has_failed or tries.is_late):
            await self._runner.report(run)
        elif not (again and tries.has_failed):
            await self._tell_the_owner(job, run, self._note(failed, again, tries))
        tries.has_failed = True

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
        text = f"{run.speech} {note}"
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
