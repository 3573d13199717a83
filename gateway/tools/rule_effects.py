"""Which devices can start a rule that has a risky step, at once or through other rules."""

import contextlib
from collections import defaultdict

from gateway.clock.entries import Rule, Trigger
from gateway.commands.dispatcher import RejectedError
from gateway.home import Call, Change

from .steps import spelled_out, walk
from .tool import Runner

_AT_REST = {"off", "closed", "locked"}
# A device passes through these on its way to another state, or may end in them unasked.
_PASSING = {"opening", "closing", "stopped", "locking", "unlocking", "jammed", "arming", "idle"}


class RuleEffects:
    """A picture of the rules as they are now."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._watching: dict[str, list[tuple[Trigger, list[Call]]]] = defaultdict(list)
        rules = list(runner.agenda.rules.values())
        if any(rule.approved for rule in rules):
            self._follow(rules)

    def of(self, call: Call) -> list[Call]:
        """The risky steps that a call to one device can lead to."""
        watching = self._watching.get(call.device or "", ())
        if not watching:
            return []
        changes = [change for _, change in self._runner.changes([call])]
        is_sure = len(changes) == 1 and not changes[0].repeats
        for trigger, risky in watching:
            if not is_sure or _may_fire(trigger, changes[0]):
                return risky
        return []

    def _follow(self, rules: list[Rule]) -> None:
        """Start from the approved rules, and add each rule that commands what those watch."""
        commanding: dict[str | None, list[Rule]] = defaultdict(list)
        reached: list[tuple[Rule, list[Call]]] = []
        for rule in rules:
            steps = self._steps_of(rule)
            for device_id in {step.device for step in steps}:
                commanding[device_id].append(rule)
            if risky := [step for step in steps if step.key in rule.approved]:
                reached.append((rule, risky))
        seen = {rule.id for rule, _ in reached}
        while reached:
            rule, risky = reached.pop()
            for device_id in self._watched_by(rule):
                self._watching[device_id].append((rule.trigger, risky))
                earlier = [it for it in commanding[device_id] if it.id not in seen]
                seen.update(it.id for it in earlier)
                reached += [(it, risky) for it in earlier]

    def _steps_of(self, rule: Rule) -> list[Call]:
        with contextlib.suppress(RejectedError):
            steps = spelled_out(rule.steps, self._runner.agenda.routines)
            return self._runner.unfolded(list(walk(steps)))
        return []

    def _watched_by(self, rule: Rule) -> list[str]:
        """The trigger's devices, and the members of those that are groups."""
        home = self._runner.home
        watched = filter(None, map(home.devices.get, rule.trigger.devices))
        return [it.id for device in watched for it in (device, *home.members_of(device))]


def _may_fire(trigger: Trigger, change: Change) -> bool:
    """False only where the change plainly sets the watched value to something else."""
    wanted = change.values.get(trigger.key)
    if not isinstance(wanted, str) or _PASSING & set(trigger.to):
        return True
    if wanted in _AT_REST:
        return wanted in trigger.to
    # One active state can be reported as another: "on" as "playing", "unlocked" as "open".
    return not _AT_REST.issuperset(trigger.to) or not trigger.to
