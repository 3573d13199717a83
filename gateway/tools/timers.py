"""Tools for what rings: timers, alarms and reminders."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from gateway.clock.agenda import Agenda, Ring
from gateway.clock.entries import Job, JobKind, Rule
from gateway.clock.when import LONGEST_S, Seconds, When
from gateway.commands.dispatcher import RejectedError
from gateway.home import Call, Outcome, Reason, Result

from .jobs import book, entry_with, job_called
from .tool import AgendaTool, Caller, Item, Runner

SNOOZE_S = 540


class _Set(AgendaTool):
    room: Item | None = Field(None, description="The room to ring in, if not the caller's.")

    def job(self) -> Job:
        raise NotImplementedError

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        area = self._area_in(runner) if self.room else caller.area
        # A job rings at the microphone that set it, unless it is for another room.
        entrance = caller.entrance if area == caller.area else ""
        job = self.job().model_copy(
            update={"area": area, "entrance": entrance, "author": caller.author}
        )
        return [await book(call, job, runner)]

    def _area_in(self, runner: Runner) -> str:
        for area in runner.home.areas:
            if area.name.casefold() == str(self.room).casefold():
                return area.name
        raise RejectedError(Reason.NO_SUCH_ROOM)


class SetTimer(_Set):
    """Start a timer, which rings in the caller's room."""

    seconds: Seconds
    name: Item | None = None

    def job(self) -> Job:
        return Job(kind=JobKind.TIMER, when=When(in_s=self.seconds), name=self.name or "")


class SetAlarm(_Set):
    """Set an alarm clock, which rings in the caller's room."""

    when: When
    name: Item | None = None

    def job(self) -> Job:
        return Job(kind=JobKind.ALARM, when=self.when, name=self.name or "")


class Remind(_Set):
    """Have a text spoken later in the caller's room."""

    text: Item
    when: When

    def job(self) -> Job:
        return Job(kind=JobKind.REMINDER, when=self.when, name=self.text)


class _ChangeTimer(AgendaTool):
    id: str

    def alters(self, runner: Runner) -> Sequence[Job | Rule]:
        return entry_with(self.id, runner.agenda)

    def changed(self, job: Job, left_s: float, agenda: Agenda) -> Job:
        raise NotImplementedError

    def reversal(self) -> Call:
        raise NotImplementedError

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        records, agenda = runner.stores.records, runner.agenda
        async with records.turn:
            job = job_called(self.id, agenda)
            left_s = job.paused_s or agenda.left_s(job)
            if job.kind is not JobKind.TIMER or left_s is None:
                raise RejectedError(Reason.NO_CLOCK if left_s is None else Reason.CANNOT)
            if (changed := self.changed(job, max(1, left_s), agenda)) == job:
                return [Result(call, Outcome.ALREADY, subject=job)]
            await records.change([changed])
        return [Result(call, Outcome.CONFIRMED, subject=changed, reversal=(self.reversal(),))]


class ExtendTimer(_ChangeTimer):
    """Add seconds to a timer, or take some away."""

    seconds: Annotated[float, Field(ge=-LONGEST_S, le=LONGEST_S)]

    def changed(self, job: Job, left_s: float, agenda: Agenda) -> Job:
        if not 0 < (left_s := left_s + self.seconds) <= LONGEST_S:
            raise RejectedError(Reason.OUT_OF_RANGE)
        paused = job.model_copy(update={"paused_s": left_s})
        return paused if job.paused_s else agenda.due_in(job, left_s)

    def reversal(self) -> Call:
        return Call("extend_timer", None, {"id": self.id, "seconds": -self.seconds})


class PauseTimer(_ChangeTimer):
    """Pause a timer."""

    def changed(self, job: Job, left_s: float, agenda: Agenda) -> Job:
        return job.model_copy(update={"paused_s": left_s})

    def reversal(self) -> Call:
        return Call("resume_timer", None, {"id": self.id})


class ResumeTimer(_ChangeTimer):
    """Let a paused timer run on."""

    def changed(self, job: Job, left_s: float, agenda: Agenda) -> Job:
        return agenda.due_in(job, left_s) if job.paused_s else job

    def reversal(self) -> Call:
        return Call("pause_timer", None, {"id": self.id})


class RestartTimer(AgendaTool):
    """Start a timer anew, at its full length or at another."""

    id: str
    seconds: Seconds | None = None

    def alters(self, runner: Runner) -> Sequence[Job | Rule]:
        return entry_with(self.id, runner.agenda)

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        job = job_called(self.id, runner.agenda)
        if job.kind is not JobKind.TIMER:
            raise RejectedError(Reason.CANNOT)
        when = When(in_s=self.seconds or job.when.in_s)
        return [await book(call, job.model_copy(update={"when": when}), runner)]


class _Answer(AgendaTool):
    id: str | None = Field(None, description="Without it: what rings in the caller's room, or all.")

    def rings(self, agenda: Agenda, caller: Caller) -> list[Ring]:
        rings = [ring for ring in agenda.ringing.values() if self.id in (None, ring.job.id)]
        if not rings:
            raise RejectedError(Reason.NOT_RINGING)
        return [ring for ring in rings if ring.job.area == caller.area] or rings


class StopRinging(_Answer):
    """Silence a timer, an alarm or a reminder. One that repeats will ring again in its turn.

    Without an id, an alert that is being announced goes first, and is acknowledged.
    """

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        if self.id is None and runner.home.alerts.sounding:
            return await runner.run([Call("acknowledge")], caller)
        for ring in self.rings(runner.agenda, caller):
            runner.agenda.silence(ring.job.id)
        return [Result(call, Outcome.CONFIRMED)]


class Snooze(_Answer):
    """Silence what rings, and have it ring again."""

    seconds: Seconds = SNOOZE_S

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        results = []
        for ring in self.rings(runner.agenda, caller):
            same = ring.job.model_dump(include={"kind", "name", "area", "entrance", "author"})
            results.append(await book(call, Job(when=When(in_s=self.seconds), **same), runner))
            runner.agenda.silence(ring.job.id)
        return results


TOOLS = (
    SetTimer,
    SetAlarm,
    Remind,
    ExtendTimer,
    PauseTimer,
    ResumeTimer,
    RestartTimer,
    StopRinging,
    Snooze,
)
