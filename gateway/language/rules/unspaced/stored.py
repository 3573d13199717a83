"""Reads what is said of a stored plan by its device alone: 扫地机几点扫, 周五扫地机别扫了."""

from gateway.clock.agenda import Agenda
from gateway.clock.entries import Automation, Job
from gateway.home import Call, Device
from gateway.language.context import Context, DeclinedError, UnclearError
from gateway.language.plan import Doubt, Plan
from gateway.language.planning.entry_devices import commanded_by, involves, named_in
from gateway.language.planning.entry_finder import MOST_READ
from gateway.language.planning.planner import Planner
from gateway.language.resolve.resolver import ANY_KIND
from gateway.language.text import words_of

from .patterns import Hit, UnspacedPatterns


class StoredPlans:
    """Gives a plan only where a job or a rule fits, since these words have other uses too."""

    def __init__(self, patterns: UnspacedPatterns, planner: Planner, agenda: Agenda) -> None:
        self._patterns = patterns
        self._planner = planner
        self._finder = planner.jobs.finder
        self._agenda = agenda

    def plan(self, text: str, context: Context) -> Plan | None:
        readers = {
            "what_runs_it": self._telling,
            "skips_a_run": self._skipping,
            "drops_a_rule": self._dropping,
        }
        for pattern, read in readers.items():
            if (hit := self._patterns.whole(pattern, text)) and (plan := read(hit, context)):
                return plan
        return self.moving(text, context)

    def moving(self, text: str, context: Context) -> Plan | None:
        """Plan 阳台灯改成五点开. With no name, the verb must be that of the job just made."""
        if not (hit := self._patterns.whole("moves_a_run", text)):
            return None
        has_a_verb = bool(hit["starting"] or hit["ending"])
        if hit["name"]:
            entries = self._commanding(hit["name"], context)
        else:
            entries = self._just_made(context) if has_a_verb else []
        jobs = [
            it
            for it in entries
            if isinstance(it, Job)
            and (not has_a_verb or self._ends_something(it) == bool(hit["ending"]))
        ]
        if not jobs:
            return None
        plan = Plan()
        job, *others = [it for it in jobs if it.id in context.just_planned] or jobs
        time = words_of(hit["day"] + hit["time"])
        plan.calls = self._planner.jobs.changes.moving(plan, job, time, context)
        if others or len(commanded_by(job.steps)) > 1:
            plan.doubt(Doubt.SCOPE)
        return plan

    def _just_made(self, context: Context) -> list[Automation]:
        entries = self._finder.of_kind("anything")
        return [it for it in entries if it.steps and it.id in context.just_planned]

    def _telling(self, hit: Hit, context: Context) -> Plan | None:
        wording, describer = self._planner.wording, self._planner.describer
        if not (entries := self._commanding(hit["name"], context)):
            return None
        told = [wording.sentence(describer.standing(it)) for it in entries[:MOST_READ]]
        if len(entries) > MOST_READ:
            told.append(wording.say("agenda", "more", count=len(entries) - MOST_READ))
        return Plan(answers=told, entries=tuple(it.id for it in entries[:MOST_READ]))

    def _skipping(self, hit: Hit, context: Context) -> Plan | None:
        moment = self._planner.times.read(words_of(hit["day"]))
        if not (moment.understood and moment.has_a_day) or moment.repeats:
            return None
        plan = Plan(heeds_a_negation=True)
        name = hit["name"] or (hit["sweeps"] and self._patterns.plain("vacuum"))
        for job in self._commanding(name, context) if name else self._just_made(context):
            if not (isinstance(job, Job) and self._ends_something(job) == bool(hit["ending"])):
                continue
            days = self._finder.days_of(job, moment)
            if days and self._finder.comes_at_the_hour(job, moment):
                dates = {"dates": [str(it) for it in days]} if job.when.repeats else {}
                plan.calls.append(
                    Call("skip" if dates else "cancel", None, {"id": job.id, **dates})
                )
                plan.entries += (job.id,)
                if len(commanded_by(job.steps)) > 1:
                    # Its other devices would be left out too.
                    plan.doubt(Doubt.SCOPE)
        if not (name or hit["starting"] or hit["ending"]):
            # 今天不看了 may be about something else.
            plan.doubt(Doubt.SCOPE)
        return plan if plan.calls else None

    def _dropping(self, hit: Hit, context: Context) -> Plan | None:
        """Offer to delete the plan that 以后开电视不用再调灯了 describes."""
        others = named_in(hit["head"], self._planner.resolver.home)
        fitting = [
            it
            for it in self._commanding(hit["name"], context)
            if all(involves(it, device) for device in others) and self._is_dropped(it, hit)
        ]
        fitting = [it for it in fitting if it.id in context.just_planned] or fitting
        if len(fitting) != 1:
            return None
        plan = Plan([Call("cancel", None, {"id": fitting[0].id})], heeds_a_negation=True)
        plan.doubt(Doubt.SCOPE)
        return plan

    def _is_dropped(self, entry: Automation, hit: Hit) -> bool:
        """Words with an occasion are about a rule. Others go by their verb."""
        if hit["head"]:
            return not isinstance(entry, Job)
        return self._ends_something(entry) == bool(hit["ending"])

    def _commanding(self, name: str, context: Context) -> list[Automation]:
        ids = {it.id for it in self._called(name, context)}
        return [it for it in self._finder.of_kind("anything") if ids & commanded_by(it.steps)]

    def _called(self, name: str, context: Context) -> list[Device]:
        exact = Context(context.area, exact=True)
        try:
            return self._planner.resolver.resolve(words_of(name), ANY_KIND, exact).devices
        except UnclearError as unclear:
            return list(unclear.devices)
        except DeclinedError:
            return []

    def _ends_something(self, entry: Automation) -> bool:
        return entry.steps[0].tool in ("turn_off", "close", "stop", "lock", "dock")
