"""What a yes covers: the steps that were read out, for as long as they stay the same.

An approval is two things. Its keys name the risky calls, each by tool and device. Its `read_out`
is a copy of the steps, with the routines as they were then. A key counts only while everything
that the steps do to its device is as in that copy: arguments, order, times and repeats.
"""

import contextlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from gateway.clock.entries import Automation
from gateway.commands.dispatcher import RejectedError
from gateway.home import Call

from .risks import RiskCheck
from .rule_effects import RuleEffects
from .steps import call_spelled_out, held_lists, with_held
from .tool import AgendaTool, Runner

Path = tuple[tuple[str, str, Mapping[str, Any]], ...]
"""The calls that hold a step, outermost first: tool, holding argument and the other arguments."""


def read_out_of(calls: Sequence[Call], runner: Runner) -> tuple[Call, ...]:
    """A copy of the calls that no later change to a routine or a job can reach."""
    copy: list[Call] = []
    for call in calls:
        with contextlib.suppress(RejectedError):
            copy += call_spelled_out(call, runner.agenda.routines)
            # Such a call names its steps only by their job's id.
            if not held_lists(call) and isinstance(tool := runner.tool_of(call), AgendaTool):
                copy += read_out_of(tool.commits_to(runner), runner)
    return tuple(copy)


def unchanged(
    risky: Sequence[Call], calls: Sequence[Call], read_out: Sequence[Call], runner: Runner
) -> list[Call]:
    """Those risky calls to whose device the calls still do exactly what was read out."""
    before = _by_subject(read_out, runner)
    now = _by_subject(read_out_of(calls, runner), runner)
    return [it for it in risky if before[_subject(it)] == now[_subject(it)]]


def risky_steps(
    automation: Automation, runner: Runner, rule_effects: RuleEffects | None = None
) -> list[Call]:
    restricted = automation.author.restricted
    check = RiskCheck(runner, automation.steps, restricted=restricted, rule_effects=rule_effects)
    return check.risky(automation.steps, later=True)


def approved_keys(automation: Automation, runner: Runner) -> frozenset[str]:
    """The keys of a job's or a rule's approval that still hold."""
    if not automation.approved:
        return automation.approved
    return _keys_that_hold(automation, risky_steps(automation, runner), runner)


def unapproved_steps(
    automation: Automation, runner: Runner, rule_effects: RuleEffects
) -> list[Call]:
    """The steps of a job or a rule that the guard would refuse."""
    risky = risky_steps(automation, runner, rule_effects)
    keys = _keys_that_hold(automation, risky, runner)
    return [step for step in risky if step.key not in keys]


def _keys_that_hold(automation: Automation, risky: list[Call], runner: Runner) -> frozenset[str]:
    if not automation.approved or automation.read_out is None:
        return automation.approved
    kept = unchanged(risky, automation.steps, automation.read_out, runner)
    return automation.approved & {step.key for step in kept}


def guarded_part(calls: Sequence[Call], risky: Sequence[Call], runner: Runner) -> list[Call]:
    """Spelled-out calls, cut down to the steps for the devices of the risky ones."""
    subjects = set(map(_subject, risky))
    kept = []
    for call in runner.unfolded(calls):
        lists = {name: guarded_part(its, risky, runner) for name, its in held_lists(call).items()}
        if lists.get("steps"):
            kept.append(with_held(call, lists))
        elif lists.get("back") or (not lists and _subject(call) in subjects):
            kept.append(call)
    return kept


def _subject(call: Call) -> str:
    return call.device or call.tool


def _by_subject(calls: Sequence[Call], runner: Runner) -> dict[str, list[tuple[Path, Call]]]:
    steps = defaultdict(list)
    for path, step in _with_paths(calls, (), runner):
        steps[_subject(step)].append((path, step))
    return steps


def _with_paths(calls: Sequence[Call], path: Path, runner: Runner) -> Iterator[tuple[Path, Call]]:
    for call in runner.unfolded(calls):
        lists = held_lists(call)
        if not lists:
            yield path, call
        own = {name: value for name, value in call.arguments.items() if name not in lists}
        for name, steps in lists.items():
            yield from _with_paths(steps, (*path, (call.tool, name, own)), runner)
