"""Tools that shape a plan's steps: a wait, a condition, a fade, and a step for many devices."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field, JsonValue

from gateway import limits
from gateway.clock.conditions import unmet
from gateway.clock.entries import Job, JobKind
from gateway.clock.triggers import Conditions
from gateway.clock.when import DAY_S, Seconds, When
from gateway.commands.dispatcher import RejectedError
from gateway.home import Call, Device, Outcome, Reason, Result, State
from gateway.home.selection import Selection

from .jobs import book, origin_of, shutting_again
from .levels import LONGEST_TRANSITION_S, Percent
from .tool import AgendaTool, Caller, Runner, Steps, Tool

FADE_STEP = 3
"""In percentage points, if the fade is slow enough for a step a second at the most."""
_FADING = {"set_brightness": "brightness", "set_volume": "volume", "set_speed": "speed"}


class ForAll(Tool):
    """Make one call to every device that fits when it runs, but never to a guarded one."""

    of: Selection
    tool: Annotated[str, Field(max_length=limits.ID_CHARACTERS)]
    arguments: dict[str, JsonValue] = {}


class Wait(AgendaTool):
    """Make calls after a wait. As a step with no steps of its own, it takes those that follow."""

    seconds: Seconds
    steps: Steps

    def commits_to(self, runner: Runner) -> Sequence[Call]:
        return self.steps

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        """A rule that runs again starts its wait over, unless that is to shut something."""
        if refusals := runner.refusals(self.steps):
            return refusals
        secures = shutting_again(self.steps, runner, caller)
        job = Job(
            kind=JobKind.COMMAND,
            when=When(in_s=self.seconds),
            secures=secures,
            guarded=bool(secures),
            source=caller.source,
            **origin_of(self.steps, runner, caller),
        )
        same = (job.source, job.when, job.steps)
        earlier = [
            it
            for it in runner.agenda.jobs.values()
            if it.source and not it.secures and (it.source, it.when, it.steps) == same
        ]
        return [await book(call, job, runner, earlier)]


class OnlyIf(AgendaTool):
    """Make calls if the conditions hold at that moment."""

    conditions: Annotated[Conditions, Field(min_length=1)]
    steps: Steps

    def commits_to(self, runner: Runner) -> Sequence[Call]:
        return self.steps

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        if condition := unmet(self.conditions, runner.home, runner.agenda):
            return [Result(call, Outcome.ALREADY, Reason.CONDITION, subject=condition)]
        return await runner.run(self.steps, caller)


class Fade(AgendaTool):
    """Reach the levels of set_brightness, set_volume or set_speed calls little by little."""

    steps: Steps
    seconds: Annotated[Seconds, Field(le=DAY_S)]
    start: Percent | None = Field(None, description="Without it: from where each device is.")

    def commits_to(self, runner: Runner) -> Sequence[Call]:
        return self.steps

    def refuse_if_impossible(self, runner: Runner) -> None:
        if any(step.tool not in _FADING for step in runner.unfolded(self.steps)):
            raise RejectedError(Reason.CANNOT)

    async def run(self, call: Call, runner: Runner, caller: Caller) -> list[Result]:
        if refusals := runner.refusals([call]):
            return refusals
        moves = [self._move(it, runner) for it in runner.unfolded(self.steps)]
        results = await runner.run([now for now, _, _ in moves], caller)
        told = []
        for (now, rest, wait_s), result in zip(moves, results, strict=False):
            if result.outcome.succeeded and rest:
                booked = await book(call, _next_move(result, rest, wait_s, runner, caller), runner)
                told.append(replace(booked, reversal=booked.reversal[:1]))
            elif result.outcome is Outcome.CONFIRMED and "transition_s" in now.arguments:
                # A light reports its goal at once, long before it is there.
                told.append(replace(result, call=now, outcome=Outcome.SENT))
            else:
                told.append(replace(result, call=now))
        return told

    def _move(self, step: Call, runner: Runner) -> tuple[Call, Call | None, float]:
        """The call to make now, the one that goes on from there, and the seconds between them."""
        goal = float(step.arguments["percent"])
        device = runner.home.devices[step.device or ""]
        level = _level_of(device, _FADING[step.tool], goal) if self.start is None else self.start
        if level == goal:
            return step, None, 0
        if self._is_left_to(device, step):
            return replace(step, arguments={"percent": goal, "transition_s": self.seconds}), None, 0
        count = max(2, min(math.ceil(abs(goal - level) / FADE_STEP), int(self.seconds) + 1))
        wait_s = self.seconds / (count - 1)
        reached = max(1, round(level + (goal - level) / count, 1))
        arguments: dict[str, Any] = {"seconds": max(1, self.seconds - wait_s), "start": reached}
        rest = step if count == 2 else Call.holding("fade", [step], **arguments)
        return replace(step, arguments={"percent": reached}), rest, wait_s

    def _is_left_to(self, device: Device, step: Call) -> bool:
        """Whether the light's own transition will do. That starts from where the light is."""
        can_fade = device.has_transition and step.tool == "set_brightness"
        return can_fade and self.start is None and self.seconds <= LONGEST_TRANSITION_S


def _level_of(device: Device, key: str, goal: float) -> float:
    """Where a fade begins. With no level known, that is the end farthest from its goal."""
    if device.state.get("state") == "off" and key != "volume":
        return 0
    level = device.level(key)
    if level is None:
        return 100 if goal < 50 else 0
    return level


def _next_move(result: Result, rest: Call, wait_s: float, runner: Runner, caller: Caller) -> Job:
    """The job that goes on with a fade. Its id is the device's own, so a new fade ends the old."""
    device_id = result.call.device or ""
    left: State = dict(result.change.values) if result.change else {}
    return Job(
        id=f"fade-{device_id}",
        kind=JobKind.COMMAND,
        when=When(in_s=max(1, wait_s)),
        only_if={device_id: left},
        fades=True,
        source=caller.source,
        **origin_of([rest], runner, caller),
    )


TOOLS = (ForAll, Wait, OnlyIf, Fade)
