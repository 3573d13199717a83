"""Finds the triggers and conditions in calls and plans, and refuses those that can never hold."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from gateway.clock.entries import AnyPlan, Automation, Job, Rule
from gateway.clock.triggers import (
    ONLINE,
    Check,
    Condition,
    SingleCondition,
    Trigger,
    is_on_button,
    singly,
)
from gateway.commands.dispatcher import RejectedError
from gateway.home import Call, Device, Reason
from gateway.home.events import is_meant
from gateway.home.reports import can_report

from .steps import walk
from .tool import Runner

_TRIGGER_LISTS = ("or_when", "ends_when")


def written_checks(arguments: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    """The JSON of each trigger and condition among a built-in tool's arguments."""
    if isinstance(trigger := arguments.get("trigger"), dict):
        yield trigger
    for name in _TRIGGER_LISTS:
        yield from arguments.get(name, ())
    for condition in arguments.get("conditions", ()):
        yield from (condition, *condition.get("any_of", ()))


def checks_in(steps: Iterable[Call]) -> Iterator[Check]:
    """The triggers and conditions that the steps hold, at any depth."""
    for step in walk(steps):
        if step.tool in ("temporarily", "only_if", "schedule"):
            yield from map(Trigger.model_validate, step.arguments.get("ends_when", ()))
            conditions = step.arguments.get("conditions", ())
            yield from singly(tuple(map(Condition.model_validate, conditions)))


def checks_of(plan: AnyPlan) -> list[Check]:
    """Everything that a plan waits for or looks at."""
    own: list[Check] = []
    if isinstance(plan, Rule | Job):
        own += plan.triggers if isinstance(plan, Rule) else plan.ends_when
    if isinstance(plan, Automation):
        own += singly(plan.conditions)
    return [*own, *checks_in(plan.steps)]


def refuse_what_cannot_hold(checks: Iterable[Check], runner: Runner) -> None:
    """Raise `RejectedError` for a device that is missing or mute, or a sun with no place."""
    devices, place = runner.home.devices, runner.agenda.clock.place
    for check in checks:
        if not all(it in devices for it in check.devices):
            raise RejectedError(Reason.NOT_FOUND)
        if check.key != ONLINE and not all(_can_tell(devices[i], check) for i in check.devices):
            raise RejectedError(Reason.CANNOT)
        named = [devices[it] for it in check.devices]
        for word in check.to if named else ():
            if not any(can_report(it, check.key, word) for it in named):
                raise RejectedError(Reason.CANNOT)
        if _needs_the_sun(check) and not place.position:
            raise RejectedError(Reason.NO_PLACE)


def _can_tell(device: Device, check: Check) -> bool:
    if check.key not in device.reported:
        return False
    if isinstance(check, Trigger) and check.button and device.events:
        on_it = [it for it in device.events if is_on_button(it, check.button)]
        return any(is_meant(it, check.to, device.events) for it in on_it)
    return not check.to or any(can_report(device, check.key, word) for word in check.to)


def _needs_the_sun(check: Check) -> bool:
    if isinstance(check, SingleCondition):
        return check.needs_the_sun
    return isinstance(check, Trigger) and bool(check.when and check.when.sun)
