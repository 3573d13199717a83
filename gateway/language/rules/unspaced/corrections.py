"""Reads what takes back or corrects the plan that the last turn made."""

from dataclasses import dataclass, replace

from gateway.clock.agenda import Agenda
from gateway.clock.entries import Job, Routine, Rule
from gateway.home import Call
from gateway.language.context import Context
from gateway.language.plan import Plan
from gateway.language.planning.entry_devices import commanded_by, involves, named_in
from gateway.language.planning.planner import Planner
from gateway.language.rules.steps import ReadCommand
from gateway.language.text import Sentence, words_of

from .patterns import UnspacedPatterns


@dataclass(frozen=True, slots=True)
class Correction:
    """A plan with steps, and the words for what it was meant to have."""

    plan: Rule | Job | Routine
    meant: str
    denied: str = ""
    is_a_guess: bool = False
    """Whether it opens with a remark, which may be about something else."""


class Corrections:
    """Looks at a sentence only right after a plan was made."""

    def __init__(self, patterns: UnspacedPatterns, planner: Planner, agenda: Agenda) -> None:
        self._patterns = patterns
        self._finder = planner.jobs.finder
        self._home = planner.resolver.home
        self._agenda = agenda

    def taking_back(self, text: str, context: Context) -> Plan | None:
        """Plan 算了，不用开了. A name in it must be that of the plan's device."""
        plans = [it for it in self._just_made(context) if not isinstance(it, Routine)]
        if not plans or self._agenda.ringing:
            return None
        has_steps = any(it.steps for it in plans)
        hit = self._patterns.whole("drops_a_step" if has_steps else "drops_a_ring", text)
        if not (hit := hit or self._patterns.whole("drops_the_plan", text)):
            return None
        if self._is_for_one_day(text, hit["name"]):
            return None
        if hit["name"]:
            said = self._finder.words.read(words_of(hit["name"]))
            named = self._finder.matching(said, plans, replace(context, recent=()))
            plans = [it for it in plans if it in named]
        calls = [Call("cancel", None, {"id": it.id}) for it in plans]
        return Plan(calls, heeds_a_negation=True) if calls else None

    def _is_for_one_day(self, text: str, name: str) -> bool:
        """Whether the text names a day. The 2号 of a device's name is none."""
        is_a_name = any(name in it.name for it in self._home.devices.values())
        return bool(self._patterns.within("one_day", text.replace(name, "") if is_a_name else text))

    async def now_instead(self, text: str, context: Context, read: ReadCommand) -> Plan | None:
        """Plan 不对，现在就开: the command, and the end of the schedule for the same devices."""
        jobs = [it for it in self._just_made(context) if isinstance(it, Job) and it.steps]
        if not (jobs and (hit := self._patterns.whole("now_instead", text))):
            return None
        ids = commanded_by([step for job in jobs for step in job.steps])
        command = self._patterns.reworded("step", hit["before"] + hit["command"])
        plan = await read(Sentence.of(command), replace(context, recent=tuple(ids)))
        if not (isinstance(plan, Plan) and commanded_by(plan.calls) == ids):
            return None
        plan.calls[:0] = [Call("cancel", None, {"id": it.id}) for it in jobs]
        return plan

    def of(self, text: str, context: Context) -> Correction | None:
        """Read 说错了，是… and 不是…，是…."""
        plans = [it for it in self._just_made(context) if it.steps]
        hit = plans and self._patterns.whole("corrects", text)
        if not hit or self._patterns.within("wants_it_now", hit["meant"]):
            return None
        if not all(involves(plans[-1], it) for it in named_in(hit["remark"], self._home)):
            return None
        return Correction(plans[-1], hit["meant"], hit["denied"], is_a_guess=bool(hit["remark"]))

    def _just_made(self, context: Context) -> list[Rule | Job | Routine]:
        agenda = self._agenda
        found = (
            agenda.rules.get(it) or agenda.jobs.get(it) or agenda.routines.get(it)
            for it in context.just_planned
        )
        return [it for it in found if it]
