"""Routes that show what is planned, and that set the clock. Tools change the plans."""

from datetime import datetime
from typing import Annotated

from aiohttp import web
from pydantic import BaseModel, Field

from gateway.clock.entries import (
    BUILT_IN_MODES,
    HOME_MODE,
    AnyPlan,
    Job,
    JobKind,
    Routine,
    Rule,
    Run,
    Trigger,
)
from gateway.clock.triggers import Condition
from gateway.clock.when import Break, When
from gateway.home import Call
from gateway.home.past import By
from gateway.language.reply.wording import sentence_case
from gateway.runtime.tasks import in_slices
from gateway.store.damage import UNREADABLE
from gateway.store.links import Role
from gateway.tools.steps import walk
from gateway.translatable import tr
from gateway.watch.causes import way_in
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
    broken: str | None = Field(None, description="Why it cannot run in full. Null if it can.")
    link: str | None = Field(None, description="The id of the link that it belongs to, if any.")
    by: str = Field("", description="Who made it or last changed it, in words.")
    bare_title: str = Field("", description="A resting plan's title, without saying so.")


class JobRow(Entry):
    kind: JobKind
    name: str
    area: str | None
    when: When
    due: datetime
    left_s: float | None = Field(description="Null while it rests, or the time is not known.")
    paused: bool
    breaks: list[Break] = Field([], description="The local times in which it is left out.")
    conditions: list[Condition] = []
    ends_when: list[Trigger] = Field([], description="What makes it due before its time.")
    source: str = Field("", description="The id of the plan whose run it goes on with, if any.")
    follows_on: bool = Field(
        False, description="Whether it is the rest of something under way, such as a way back."
    )
    entrance: str = Field("", description="Where it was made or last edited.")


class RoutineRow(Entry):
    phrase: str


class RuleRow(Entry):
    trigger: Trigger
    or_when: list[Trigger] = []
    conditions: list[Condition] = []
    once: bool = False
    area: str | None = None
    entrance: str = Field("", description="Where it was made or last edited.")
    name: str = ""
    paused: bool = False
    breaks: list[Break] = Field([], description="The local times in which it does not run.")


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
    mode: str = Field(HOME_MODE, description="The mode that the house is in.")
    modes: list[str] = Field([], description="Those that it can be put into.")


class Now(BaseModel):
    """The present time, as a person's device knows it."""

    now: Annotated[float, Field(gt=YEAR_2025, lt=YEAR_2200, description="Unix time.")]


def clock_of(backend: Backend) -> ClockStatus:
    clock = backend.agenda.clock
    zone = str(clock.place.zone)
    return ClockStatus(
        now=clock.local(), zone=zone, trusted=clock.trusted, settable=not clock.machine_knows
    )


class PlanRows:
    """Puts the agenda into rows. A plan's words are kept until it, a name or the date changes."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._agenda = backend.agenda
        self._describer = backend.assistant.replies.describer
        self._kept: dict[tuple[str, str], tuple[AnyPlan, Entry]] = {}
        self._kept_for: object = None

    async def fresh(self) -> Plans:
        """As `now`, but other work goes on while many plans are being put into words."""
        self._forget_if_outdated()
        async for plan in in_slices(self._agenda.plans):
            self._row(plan)
        return self._plans()

    def now(self) -> Plans:
        self._forget_if_outdated()
        return self._plans()

    def _forget_if_outdated(self) -> None:
        kept_for = (self._backend.home.revision, self._agenda.clock.local().date())
        if kept_for != self._kept_for:
            self._kept, self._kept_for = {}, kept_for

    def _plans(self) -> Plans:
        agenda = self._agenda
        self._kept = {it.key: self._kept[it.key] for it in agenda.plans if it.key in self._kept}
        rings = agenda.ringing.items()
        rows = {
            "clock": clock_of(self._backend),
            "ringing": [Ringing(id=i, area=it.job.area, speech=it.speech) for i, it in rings],
            "jobs": [
                self._marked(job, left_s=job.paused_s or agenda.left_s(job))
                for job in agenda.soonest_first()
            ],
            "routines": [self._marked(it) for it in agenda.routines.values()],
            "rules": [self._marked(it) for it in agenda.rules.values()],
            "runs": list(agenda.runs.values()),
            "mode": agenda.mode,
            "modes": [*BUILT_IN_MODES, *agenda.stored_modes.own],
        }
        return Plans.model_validate(rows)

    def _marked(self, plan: AnyPlan, **more: object) -> Entry:
        """The row, with what changes while its words stay the same."""
        update = {"broken": self._agenda.broken.get(plan.key), **more}
        return self._row(plan).model_copy(update=update)

    def _row(self, plan: AnyPlan) -> Entry:
        if (kept := self._kept.get(plan.key)) and kept[0] is plan:
            return kept[1]
        row = self._in_words(plan)
        if _has_lasting_words(plan):
            self._kept[plan.key] = (plan, row)
        return row

    def _in_words(self, plan: AnyPlan) -> Entry:
        describer = self._describer
        fields = dict(plan) | {
            "title": sentence_case(describer.title(plan)),
            "bare_title": self._bare_title(plan),
            "steps": [
                Step(title=sentence_case(describer.stored_steps([it])), call=it)
                for it in plan.steps
            ],
            "link": plan.author.link or None,
            "by": self._author_of(plan),
        }
        if isinstance(plan, Job):
            due = self._agenda.clock.local(plan.due)
            timing = {"due": due, "left_s": None, "paused": bool(plan.paused_s or plan.paused)}
            follows_on = any((plan.source, plan.only_if, plan.secures, plan.ends_when, plan.fades))
            return JobRow.model_validate(fields | timing | {"follows_on": follows_on})
        return (RuleRow if isinstance(plan, Rule) else RoutineRow).model_validate(fields)

    def _bare_title(self, plan: AnyPlan) -> str:
        if isinstance(plan, Routine) or not plan.paused:
            return ""
        running = plan.model_copy(update={"paused": False, "breaks": ()})
        return sentence_case(self._describer.title(running))

    def _author_of(self, plan: AnyPlan) -> str:
        say = self._backend.assistant.replies.wording.say
        if plan.author.link:
            name = self._backend.links.name_of(plan.author.link)
            return say("author", "link" if name else "link gone", name=name)
        if not plan.entrance:
            return say("author", "unknown")
        by, area = way_in(plan.entrance), None if isinstance(plan, Routine) else plan.area
        return say("author", "voice in" if by is By.VOICE and area else by, area=area)


def _has_lasting_words(plan: AnyPlan) -> bool:
    """Those for another plan, or for a time from now, can change by themselves."""
    try:
        return not any(step.arguments.keys() & {"id", "when"} for step in walk(plan.steps))
    except UNREADABLE:
        return False


PLAN_ROWS = web.AppKey("plan rows", PlanRows)


def plans_of(backend: Backend) -> Plans:
    return PlanRows(backend).now()


async def agenda(backend: Backend, request: web.Request | None = None) -> Plans:
    """Timers, alarms, reminders, scheduled commands, routines, rules, and how the latest ended."""
    if backend.broken_plans:
        await backend.broken_plans.refresh()
    rows = PlanRows(backend) if request is None else request.app[PLAN_ROWS]
    return await rows.fresh()


async def set_clock(backend: Backend, request: web.Request) -> ClockStatus:
    """Tell Hearth the time. That holds until the machine restarts, or learns the time itself."""
    clock = backend.agenda.clock
    given = await parsed(request, Now)
    if clock.machine_knows:
        raise ApiError(
            409, "clock_is_set", tr("Hearth goes by the machine's clock; set that instead")
        )
    booted_at = given.now - clock.uptime()
    await backend.settings.change({"clock": {"boot": clock.boot, "booted_at": booted_at}})
    clock.booted_at = booted_at
    backend.agenda.changed()
    return clock_of(backend)


ENDPOINTS = (
    Endpoint("GET", "/api/agenda", agenda, Plans),
    Endpoint("POST", "/api/clock", set_clock, ClockStatus, Now, role=Role.OWNER),
)
