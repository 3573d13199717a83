"""Starts a rule when a trigger fires, and stops rules that set each other off."""

import asyncio
import contextlib
import logging
import math
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from gateway.clock.entries import Ending, Job, Rule, Run
from gateway.clock.triggers import WHAT_HAPPENED
from gateway.home import Call, Device, Value
from gateway.runtime.tasks import background, within
from gateway.tools.steps import held_lists, spelled_out, with_held

from .by_hand import ChangesByHand
from .firing import MODE, Firing
from .held_states import HeldStates
from .runner import AutomationRunner
from .watchlist import Watch

log = logging.getLogger(__name__)

MOST_AT_ONCE = 64
"""How many runs of one rule may be under way."""
MOST_RUNS = 20
WITHIN_S = 30
TRAVEL_S = 120
LOOK_EVERY_S = 10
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
    """Runs every rule whose trigger fires, and makes a job due when its wait is over."""

    def __init__(self, runner: AutomationRunner, tasks: asyncio.TaskGroup) -> None:
        self._runner = runner
        self._agenda = runner.agenda
        self._tasks = tasks
        self._causes: dict[str, tuple[Chain, float]] = {}
        self._recent: dict[str, _Recent] = {}
        self.held = HeldStates(runner.registry.stores.settings, runner.agenda.clock)
        self.firing = Firing(runner.home, runner.agenda, self.held, self._fire, self._fail)
        ChangesByHand(runner, tasks)
        runner.home.on_news.append(self.hear)

    def hear(
        self, device: Device, values: Mapping[str, Value], before: Mapping[str, Value]
    ) -> None:
        self.firing.hear(device, values, before)

    async def run(self, ready: asyncio.Event) -> None:
        """Fire the triggers that go by time, once the devices have come in."""
        woken = asyncio.Event()
        self.firing.on_timing = woken.set
        self.firing.is_ready = False
        async with background() as tasks:
            tasks.create_task(self.held.run(), name="held states")
            await ready.wait()
            self.firing.is_ready = True
            while True:
                woken.clear()
                wait_s = min(LOOK_EVERY_S, max(self.firing.tick(), 0.001))
                with contextlib.suppress(TimeoutError):
                    await within(woken.wait(), wait_s)

    def _fire(self, watch: Watch, device_id: str) -> None:
        agenda, runner, plan = self._agenda, self._runner, watch.plan
        if isinstance(plan, Job):
            if job := agenda.jobs.get(plan.id):
                runner.records.assume([agenda.due_in(job.model_copy(update={"ends_when": ()}), 0)])
        elif agenda.rests(plan):
            speech = runner.replies.wording.say("ending", "resting")
            agenda.note(runner.run_of(plan, Ending.SKIPPED).model_copy(update={"speech": speech}))
        elif skipped := runner.skipped(plan):
            # It is not stored: a motion sensor may do this all day.
            agenda.note(skipped)
        else:
            now = agenda.clock.uptime()
            chain, until = self._causes.get(device_id, (Chain(), 0))
            self._start(
                self._telling(plan, watch, device_id), chain if now < until else Chain(), now
            )

    def _telling(self, rule: Rule, watch: Watch, device_id: str) -> Rule:
        """The rule, with what has happened put into the messages that ask for that."""
        if all(step.device for step in rule.steps) or WHAT_HAPPENED not in repr(rule.steps):
            return rule
        words = self._runner.replies.describer.checks.occurred(watch.trigger, device_id)
        return rule.model_copy(update={"steps": tuple(_filled(it, words) for it in rule.steps)})

    def _fail(self, watch: Watch) -> None:
        if self._may_report(watch.plan, self._agenda.clock.uptime()):
            log.exception("The trigger of a rule (%s) failed.", watch.plan.id)  # noqa: LOG004
            self._report(self._runner.fault_of(watch.plan))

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

    def _recent_of(self, rule: Rule | Job) -> _Recent:
        if rule.id not in self._recent:
            if len(self._recent) >= len(self._agenda.rules):
                for deleted in self._recent.keys() - self._agenda.rules.keys():
                    del self._recent[deleted]
            self._recent[rule.id] = _Recent()
        return self._recent[rule.id]

    def _may_report(self, rule: Rule | Job, now: float) -> bool:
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
        changed = self._changed_by(rule)
        self._causes |= dict.fromkeys(changed, cause)
        try:
            if not rule.once or await self._strike_off(rule):
                await self._runner.carry_out(rule, self._runner.run_of(rule, Ending.STARTED))
        finally:
            recent.running -= 1
            for device_id in changed:
                device = self._runner.home.devices.get(device_id)
                is_moving = device and device.state.get("state") in _UNDER_WAY
                if self._causes.get(device_id) is cause and not is_moving:
                    del self._causes[device_id]

    async def _strike_off(self, rule: Rule) -> bool:
        """Delete a rule that runs once. Return False if another run was first."""
        async with self._runner.records.turn:
            if rule.id not in self._agenda.rules:
                return False
            await self._runner.keep([], [rule])
        return True

    def _changed_by(self, rule: Rule) -> list[str]:
        """The ids of the devices that it commands and of their groups, and the mode."""
        try:
            own = spelled_out(rule.steps, self._agenda.routines)
            steps = [inner for step in own for inner in step.steps or [step]]
            devices = [device for device, _ in self._runner.registry.changes(steps)]
            groups = [it for device in devices for it in self._runner.home.groups_of(device)]
        except Exception:
            log.exception("The steps of a rule (%s) make no sense.", rule.id)
            return []
        modes = [MODE for step in steps if step.tool == "set_house_mode"]
        return [*dict.fromkeys([*(it.id for it in devices + groups), *modes])]


def _filled(step: Call, words: str) -> Call:
    if step.tool in ("notify", "say"):
        text = str(step.arguments["text"]).replace(WHAT_HAPPENED, words)
        return replace(step, arguments={**step.arguments, "text": text})
    held = {name: [_filled(it, words) for it in its] for name, its in held_lists(step).items()}
    return with_held(step, held)
