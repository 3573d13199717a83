"""Starts a rule when its device changes, and stops rules that set each other off."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Mapping

from gateway.clock.entries import Ending, Rule
from gateway.home import Device, Value

from .runner import AutomationRunner

MOST_AT_ONCE = 64
MOST_RUNS, WITHIN_S = 20, 30
TRAVEL_S = 120
_UNDER_WAY = ("opening", "closing")

Chain = frozenset[str]
"""The ids of the rules that led to a change."""


class Rules:
    def __init__(self, runner: AutomationRunner, tasks: asyncio.TaskGroup) -> None:
        self._runner, self._agenda, self._tasks = runner, runner.agenda, tasks
        self._by_device: dict[str, list[Rule]] = {}
        self._revision = -1
        self._causes: dict[str, tuple[Chain, float]] = {}
        self._starts: dict[str, deque[float]] = {}
        self._reported: dict[str, float] = {}
        self._running = 0
        runner.home.on_news.append(self.hear)

    def hear(
        self, device: Device, values: Mapping[str, Value], before: Mapping[str, Value]
    ) -> None:
        rules, now = self._watching(device), self._agenda.clock.uptime()
        chain, until = self._causes.get(device.id, (Chain(), 0))
        for rule in rules:
            if rule.trigger.fires(values, before):
                self._start(rule, chain if now < until else Chain(), now)

    def _watching(self, device: Device) -> list[Rule]:
        if self._revision != self._agenda.revision:
            self._revision, self._by_device = self._agenda.revision, defaultdict(list)
            for rule in self._agenda.rules.values():
                for device_id in rule.trigger.devices:
                    self._by_device[device_id].append(rule)
            for gone in self._starts.keys() - self._agenda.rules.keys():
                del self._starts[gone]
                self._reported.pop(gone, None)
        return self._by_device.get(device.id, [])

    def _start(self, rule: Rule, chain: Chain, now: float) -> None:
        """Run the rule unless it is in a circle.

        The count catches one that closes outside Hearth.
        """
        starts = self._starts.setdefault(rule.id, deque(maxlen=MOST_RUNS))
        too_often = len(starts) == MOST_RUNS and now - starts[0] < WITHIN_S
        starts.append(now)
        if not (rule.id in chain or too_often or self._running >= MOST_AT_ONCE):
            self._running += 1
            self._tasks.create_task(self._run(rule, chain | {rule.id}), name="rule")
        elif now - self._reported.get(rule.id, -WITHIN_S) >= WITHIN_S:
            self._reported[rule.id] = now
            stopped = self._runner.run_of(rule, Ending.STOPPED)
            self._tasks.create_task(self._runner.report(stopped), name="rule stopped")

    async def _run(self, rule: Rule, chain: Chain) -> None:
        registry, cause = self._runner.registry, (chain, self._agenda.clock.uptime() + TRAVEL_S)
        steps = [inner for step in rule.steps for inner in step.steps or [step]]
        devices = [device for device, _ in registry.changes(steps)]
        self._causes |= {device.id: cause for device in devices}
        try:
            await self._runner.carry_out(rule, self._runner.run_of(rule, Ending.STARTED))
        finally:
            self._running -= 1
            for device in devices:
                if (
                    self._causes.get(device.id) is cause
                    and device.state.get("state") not in _UNDER_WAY
                ):
                    del self._causes[device.id]
