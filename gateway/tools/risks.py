"""Finds the calls that want a yes: by what they do now, by what they plan, or through a rule."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from gateway.clock.entries import Job
from gateway.commands.dispatcher import RejectedError
from gateway.commands.guard import is_risky
from gateway.home import Call, Change

from .outside import OutsideTool
from .rule_effects import RuleEffects
from .steps import call_spelled_out, held_by, routine_key, walk
from .tool import AgendaTool, DeviceTool, Runner, Tool

_WIDE_OPEN = Change({"state": "open", "position": 100})


class RiskCheck:
    """Judges calls that are made together. `restricted` is that of their author."""

    def __init__(
        self,
        runner: Runner,
        calls: Sequence[Call],
        *,
        restricted: bool,
        rule_effects: RuleEffects | None = None,
    ) -> None:
        self._runner = runner
        self._shared_rule_effects = rule_effects
        self._routines = runner.agenda.routines
        self._calls = calls
        keys = (routine_key(it, self._routines) for it in walk(calls))
        routines = filter(None, (self._routines.get(key or "") for key in keys))
        # Whoever could not make a call must not have it made by writing it into a routine.
        self.restricted = restricted or any(it.author.restricted for it in routines)

    def risky(self, calls: Sequence[Call], *, later: bool = False) -> list[Call]:
        """The single calls among these that want a yes. `later`, the home may be in any state."""
        found: list[Call] = []
        for call in calls:
            # What is past a limit, or is not valid, will not be run.
            with contextlib.suppress(RejectedError):
                steps = call_spelled_out(call, self._routines)
                for single in self._runner.unfolded(list(self._either_way(steps, later=later))):
                    found += self._risky_in(single, later=later)
        return found

    def unapproved(self, call: Call, tool: Tool, approved: frozenset[str]) -> bool:
        """Whether a single call lacks a yes for what the dispatcher's own guard cannot see."""
        wanting = self.risky(held_by(call), later=True) if self._is_a_promise(tool) else []
        if self._is_risky_indirectly(call, tool):
            wanting.append(call)
        return any(it.key not in approved for it in wanting)

    def set_off_by(self, call: Call) -> list[Call]:
        """The risky steps of the rules that the call could start, if its author is restricted."""
        may_start_one = call.device or call.tool == "set_house_mode"
        return self._rule_effects.of(call) if self.restricted and may_start_one else []

    @cached_property
    def _rule_effects(self) -> RuleEffects:
        return self._shared_rule_effects or RuleEffects(self._runner)

    def _risky_in(self, call: Call, *, later: bool) -> list[Call]:
        found: list[Call] = []
        with contextlib.suppress(RejectedError):
            tool = self._runner.tool_of(call)
            if self._is_risky_indirectly(call, tool) or self._is_risky(call, tool, later=later):
                found.append(call)
            if isinstance(tool, AgendaTool):
                found += self.risky(tool.commits_to(self._runner), later=True)
        return found

    def _is_a_promise(self, tool: Tool) -> bool:
        """Whether its steps will be made without another question, as a routine's are not."""
        return isinstance(tool, AgendaTool) and bool(tool.commits_to(self._runner))

    def _is_risky_indirectly(self, call: Call, tool: Tool) -> bool:
        """Whether it may act on another server, stop a re-lock, or have a rule open a door."""
        if isinstance(tool, OutsideTool):
            return not tool.read_only
        if call.tool == "publish":
            return self.restricted
        if isinstance(tool, AgendaTool) and call.tool != "set_house_mode":
            altered = tool.alters(self._runner)
            return any(isinstance(it, Job) and self._leaves_open(it) for it in altered)
        return bool(self.set_off_by(call))

    def _is_risky(self, call: Call, tool: Tool, *, later: bool) -> bool:
        device = self._runner.home.devices.get(call.device or "")
        if not (device and isinstance(tool, DeviceTool)):
            return False
        if later and tool.depends_on_state:
            return is_risky(device, _WIDE_OPEN) or is_risky(device, Change({"state": "on"}))
        return is_risky(device, tool.change(device))

    def _leaves_open(self, job: Job) -> bool:
        """Whether changing the job would. An undo does not: it also takes the job's steps now."""
        secured_now = not self.restricted and all(step in self._calls for step in job.secures)
        return job.guarded and not secured_now

    def _either_way(self, steps: Sequence[Call], *, later: bool) -> Iterator[Call]:
        """The steps, with a group's toggle for later as both of the calls that it can become."""
        for step in steps:
            device = self._runner.home.devices.get(step.device or "")
            if later and step.tool == "toggle" and device and device.members:
                yield from (replace(step, tool=tool) for tool in ("turn_on", "turn_off"))
            yield step
