"""Routes that show what is planned, and that set the clock. Tools change the plans."""

from datetime import datetime
from typing import Annotated

from aiohttp import web
from pydantic import BaseModel, Field

from gateway.clock.entries import Job, JobKind, Routine, Rule, Run, Trigger
from gateway.clock.when import When
from gateway.home import Call
from gateway.language.reply.wording import sentence_case
from gateway.store.links import Role
from gateway.web.backend import Backend
from gateway.web.endpoint import Endpoint, parsed
from gateway.web.errors import ApiError

YEAR_2025 = 1_735_689_600
YEAR_2200 = 7_258_118_400


class ClockStatus(BaseModel):
    now: datetime
    zone: str
    trusted: bool
    settable: bool = Field(description="False once the machine itself knows the time.")


class Step(BaseModel):
    """One call of a job, a routine or a rule, with its title."""

    title: str
    call: Call


class Entry(BaseModel):
    """What the rows of jobs, routines and rules share."""

    id: str
    title: str
    steps: list[Step]


class JobRow(Entry):
    kind: JobKind
    name: str
    area: str | None
    when: When
    due: datetime
    left_s: float | None = Field(description="Null while it is held until the time is known.")
    paused: bool


class RoutineRow(Entry):
    phrase: str


class RuleRow(Entry):
    trigger: Trigger


class Ringing(BaseModel):
    """A timer, an alarm or a reminder that rings now."""

    id: str
    area: str | None
    speech: str


class Plans(BaseModel):
    """Everything on the agenda."""

    clock: ClockStatus
    ringing: list[Ringing]
    jobs: list[JobRow] = Field(description="Soonest first.")
    routines: list[RoutineRow]
    rules: list[RuleRow]
    runs: list[Run] = Field(description="Oldest first.")


class Now(BaseModel):
    """The present time, as a person's device knows it."""

    now: Annotated[float, Field(gt=YEAR_2025, lt=YEAR_2200, description="Unix time.")]


def clock_of(backend: Backend) -> ClockStatus:
    clock = backend.agenda.clock
    zone = str(clock.place.zone)
    return ClockStatus(
        now=clock.local(), zone=zone, trusted=clock.trusted, settable=not clock.machine_knows
    )


def plans_of(backend: Backend) -> Plans:
    agenda = backend.agenda
    replies = backend.assistant.replies
    describer = replies.describer

    def row(entry: Job | Routine | Rule) -> dict[str, object]:
        steps = [
            Step(title=sentence_case(describer.stored_steps([it])), call=it) for it in entry.steps
        ]
        return dict(entry) | {"title": sentence_case(describer.title(entry)), "steps": steps}

    def timing(job: Job) -> dict[str, object]:
        left_s = job.paused_s or agenda.left_s(job)
        return {"due": agenda.clock.local(job.due), "left_s": left_s, "paused": bool(job.paused_s)}

    return Plans(
        clock=clock_of(backend),
        ringing=[
            Ringing(id=i, area=it.job.area, speech=it.speech) for i, it in agenda.ringing.items()
        ],
        jobs=[JobRow.model_validate(row(it) | timing(it)) for it in agenda.soonest_first()],
        routines=[RoutineRow.model_validate(row(it)) for it in agenda.routines.values()],
        rules=[RuleRow.model_validate(row(it)) for it in agenda.rules.values()],
        runs=list(agenda.runs.values()),
    )


async def agenda(backend: Backend, _request: web.Request) -> Plans:
    """Timers, alarms, reminders, scheduled commands, routines, rules, and how the latest ended."""
    return plans_of(backend)


async def set_clock(backend: Backend, request: web.Request) -> ClockStatus:
    """Tell Hearth the time. That holds until the machine restarts, or learns the time itself."""
    clock = backend.agenda.clock
    given = await parsed(request, Now)
    if clock.machine_knows:
        raise ApiError(409, "clock_is_set", "Hearth goes by the machine's clock; set that instead")
    booted_at = given.now - clock.uptime()
    await backend.settings.change({"clock": {"boot": clock.boot, "booted_at": booted_at}})
    clock.booted_at = booted_at
    backend.agenda.changed()
    return clock_of(backend)


ENDPOINTS = (
    Endpoint("GET", "/api/agenda", agenda, Plans),
    Endpoint("POST", "/api/clock", set_clock, ClockStatus, Now, role=Role.OWNER),
)
