"""Which calls can lead a plan to take a risky step, at once or through other rules."""

import contextlib
from collections import defaultdict

from gateway.clock.conditions import devices_of
from gateway.clock.entries import Automation, Job, Rule
from gateway.clock.triggers import Check, Trigger
from gateway.commands.dispatcher import RejectedError
from gateway.home import Call, Change
from gateway.store.damage import UNREADABLE

from .checks import checks_in, checks_of
from .steps import spelled_out, walk
from .tool import Runner

_MODE = "set_house_mode"
_AT_REST = {"off", "closed", "locked"}
# A device passes through these on its way to another state, or may end in them unasked.
_PASSING = {"opening", "closing", "stopped", "locking", "unlocking", "jammed", "arming", "idle"}


class RuleEffects:
    """A picture of the plans as they are now. A device in a condition counts as a trigger does."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._watching: dict[str, list[tuple[Check, list[Call]]]] = defaultdict(list)
        agenda = runner.agenda
        jobs = [job for job in agenda.jobs.values() if job.steps]
        plans: list[Automation] = [*agenda.rules.values(), *jobs]
        if any(map(_may_be_risky, plans)):
            self._follow(plans)

    def of(self, call: Call) -> list[Call]:
        """The risky steps that a call to one device, or a change of mode, can lead to."""
        watching = self._watching.get(call.device or call.tool, ())
        if not watching:
            return []
        changes = [change for _, change in self._runner.changes([call])]
        is_sure = len(changes) == 1 and not changes[0].repeats
        for check, risky in watching:
            if not (is_sure and isinstance(check, Trigger)) or _may_fire(check, changes[0]):
                return risky
        return []

    def _follow(self, plans: list[Automation]) -> None:
        """Start from the plans with a risky step, and add each that commands what those watch."""
        commanding: dict[str, list[Automation]] = defaultdict(list)
        reached: list[tuple[Automation, list[Call]]] = []
        for plan, steps in zip(plans, map(self._steps_of, plans), strict=True):
            for subject in {step.device or step.tool for step in steps}:
                commanding[subject].append(plan)
            if risky := _risky_among(steps, plan):
                reached.append((plan, risky))
        seen = {plan.id for plan, _ in reached}
        while reached:
            plan, risky = reached.pop()
            for check, subject in self._watched_by(plan):
                self._watching[subject].append((check, risky))
                earlier = [it for it in commanding[subject] if it.id not in seen]
                seen.update(it.id for it in earlier)
                reached += [(it, risky) for it in earlier]

    def _spelled_out(self, plan: Automation) -> list[Call]:
        with contextlib.suppress(RejectedError, *UNREADABLE):
            return spelled_out(plan.steps, self._runner.agenda.routines)
        return []

    def _steps_of(self, plan: Automation) -> list[Call]:
        return self._runner.unfolded(list(walk(self._spelled_out(plan))))

    def _watched_by(self, plan: Automation) -> list[tuple[Check, str]]:
        """Each check with what it looks at: the mode, its devices, and the members of groups."""
        home = self._runner.home
        watched = []
        own = checks_of(plan) if isinstance(plan, Rule | Job) else []
        for check in (*own, *checks_in(self._spelled_out(plan))):
            devices = devices_of(check, home)
            members = [it for device in devices for it in home.members_of(device)]
            subjects = [_MODE] if check.mode else [it.id for it in devices + members]
            watched += [(check, subject) for subject in subjects]
        return watched


def _risky_among(steps: list[Call], plan: Automation) -> list[Call]:
    return [step for step in steps if step.key in plan.approved or step.tool == "publish"]


def _may_be_risky(plan: Automation) -> bool:
    """A quick look, which spares the full one. A step with no device may publish."""
    return bool(plan.approved) or any(not step.device for step in plan.steps)


def _may_fire(trigger: Trigger, change: Change) -> bool:
    """False only where the change plainly sets the watched value to something else."""
    wanted = change.values.get(trigger.key)
    if not isinstance(wanted, str) or trigger.negated or _PASSING & set(trigger.to):
        return True
    if wanted in _AT_REST:
        return wanted in trigger.to
    # One active state can be reported as another: "on" as "playing", "unlocked" as "open".
    return not _AT_REST.issuperset(trigger.to) or not trigger.to
