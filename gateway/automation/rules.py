"""Starts a rule when its device changes, and stops rules that set each other off."""

import asyncio
import logging
import math
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field

from gateway.clock.entries import Ending, Rule, Run, Trigger
from gateway.home import Device, Value
from gateway.home.alerts import is_alerting

from .runner import AutomationRunner
from .watchlist import Watchlist

log = logging.getLogger(__name__)

MOST_AT_ONCE = 64
"""How many runs of one rule may be under way."""
MOST_RUNS = 20
WITHIN_S = 30
TRAVEL_S = 120
_UNDER_WAY = ("opening", "closing")

Chain = frozenset[str]
"""The ids of the rules that led to a change."""


@dataclass(slots=True)
class _Recent:
    """What one rule has done lately. Times are seconds since boot."""

    starts: deque[float] = field(default_factory=lambda: deque(maxlen=MOST_RUNS))
    running: int = 0
    reported_at: float = -math.inf


class Rules:
    """Hears the devices' live reports, and runs every rule that they trigger."""

    def __init__(self, runner: AutomationRunner, tasks: asyncio.TaskGroup) -> None:
        self._runner = runner
        self._agenda = runner.agenda
        self._tasks = tasks
        self._watchlist = Watchlist(runner.agenda)
        self._causes: dict[str, tuple[Chain, float]] = {}
        self._recent: dict[str, _Recent] = {}
        runner.home.on_news.append(self.hear)

    def hear(
        self, device: Device, values: Mapping[str, Value], before: Mapping[str, Value]
    ) -> None:
        now = self._agenda.clock.uptime()
        chain, until = self._causes.get(device.id, (Chain(), 0))
        for rule in self._watchlist.by_device.get(device.id, ()):
            try:
                is_triggered = _is_triggered(rule.trigger, device, values, before)
                if is_triggered and not self._agenda.rests(rule):
                    self._start(rule, chain if now < until else Chain(), now)
            except Exception:
                if self._may_report(rule, now):
                    log.exception("The trigger of a rule (%s) failed.", rule.id)
                    self._report(self._runner.fault_of(rule))

    def _start(self, rule: Rule, chain: Chain, now: float) -> None:
        """Run the rule unless it is in a circle.

        The count catches one that closes outside Hearth.
        """
        recent = self._recent_of(rule)
        too_often = len(recent.starts) == MOST_RUNS and now - recent.starts[0] < WITHIN_S
        recent.starts.append(now)
        if not (rule.id in chain or too_often or recent.running >= MOST_AT_ONCE):
            recent.running += 1
            self._tasks.create_task(self._run(rule, chain | {rule.id}, recent), name="rule")
        elif self._may_report(rule, now):
            self._report(self._runner.run_of(rule, Ending.STOPPED))

    def _recent_of(self, rule: Rule) -> _Recent:
        if rule.id not in self._recent:
            if len(self._recent) >= len(self._agenda.rules):
                for deleted in self._recent.keys() - self._agenda.rules.keys():
                    del self._recent[deleted]
            self._recent[rule.id] = _Recent()
        return self._recent[rule.id]

    def _may_report(self, rule: Rule, now: float) -> bool:
        """Allow one report in `WITHIN_S` that the rule did not run, since each one is stored."""
        recent = self._recent_of(rule)
        if now - recent.reported_at < WITHIN_S:
            return False
        recent.reported_at = now
        return True

    def _report(self, run: Run) -> None:
        self._tasks.create_task(self._runner.report(run), name="rule not run")

    async def _run(self, rule: Rule, chain: Chain, recent: _Recent) -> None:
        cause = (chain, self._agenda.clock.uptime() + TRAVEL_S)
        devices = self._changed_by(rule)
        self._causes |= {device.id: cause for device in devices}
        try:
            await self._runner.carry_out(rule, self._runner.run_of(rule, Ending.STARTED))
        finally:
            recent.running -= 1
            for device in devices:
                is_moving = device.state.get("state") in _UNDER_WAY
                if self._causes.get(device.id) is cause and not is_moving:
                    del self._causes[device.id]

    def _changed_by(self, rule: Rule) -> list[Device]:
        try:
            steps = [inner for step in rule.steps for inner in step.steps or [step]]
            devices = [device for device, _ in self._runner.registry.changes(steps)]
            groups = [it for device in devices for it in self._runner.home.groups_of(device)]
            return devices + groups
        except Exception:
            log.exception("The steps of a rule (%s) make no sense.", rule.id)
            return []


def _is_triggered(
    trigger: Trigger, device: Device, values: Mapping[str, Value], before: Mapping[str, Value]
) -> bool:
    """Whether a live report starts a rule.

    A device's very first state may be long unchanged, so it counts only if it is an alert.
    """
    if trigger.key == "state" and before.get("state") is None:
        return is_alerting(device) and trigger.is_met_by(values.get("state"))
    return trigger.fires(values, before, device.events)
