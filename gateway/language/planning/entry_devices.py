"""Tells which devices a job or a rule has to do with."""

from collections.abc import Sequence

from gateway.clock.entries import Automation, Routine, Rule
from gateway.home import Call, Device, Home
from gateway.home.calls import with_their_steps


def commanded_by(steps: Sequence[Call]) -> set[str]:
    return {it.device for it in with_their_steps(steps) if it.device}


def watches(entry: Automation | Routine, devices: Sequence[Device]) -> bool:
    """Whether it is a rule that one of the devices starts."""
    return any(
        device.id in trigger.devices or (trigger.of and trigger.of.includes(device))
        for trigger in (entry.triggers if isinstance(entry, Rule) else ())
        for device in devices
    )


def involves(entry: Automation | Routine, device: Device) -> bool:
    return device.id in commanded_by(entry.steps) or watches(entry, [device])


def named_in(text: str, home: Home) -> list[Device]:
    """Return the devices whose whole names stand in a text with no spaces, not within another's."""
    found = [it for it in home.devices.values() if it.name and it.name in text]
    names = {it.name for it in found}
    return [it for it in found if not any(it.name in other for other in names - {it.name})]
