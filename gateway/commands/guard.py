"""Which changes let someone into the home."""

import re

from gateway.home import Change, Device, Kind

_WAYS_IN = ("garage", "gate", "door")
_NAMED_AS_A_WAY_IN = re.compile(r"\b(gates?|doors?|garage opener|unlock|unlatch|disarm)\b", re.I)
_NAMED_AS_SOMETHING_ELSE = re.compile(r"\b(lights?|lamps?|blinds?|curtains?|shades?|bell)\b", re.I)


def is_way_in(device: Device) -> bool:
    """Whether it lets people in, by class or by name. A gate's relay is a plain switch."""
    if device.kind in (Kind.LOCK, Kind.ALARM_CONTROL_PANEL):
        return True
    if device.kind is Kind.COVER and device.device_class:
        return device.device_class in _WAYS_IN
    name = device.name.replace("_", " ")
    if device.kind is Kind.COVER:
        name = re.sub("garage", "gate", name, flags=re.I)
    return (
        device.kind in (Kind.COVER, Kind.SWITCH, Kind.BUTTON)
        and bool(_NAMED_AS_A_WAY_IN.search(name))
        and not _NAMED_AS_SOMETHING_ELSE.search(name)
    )


def is_risky(device: Device, change: Change) -> bool:
    """Whether the change wants a yes.

    This judges the effect, whichever tool or sentence led to it.
    """
    if device.preferences.risky:
        return True
    if not is_way_in(device):
        return False
    state = change.values.get("state")
    if device.kind is Kind.COVER:
        return state == "open" or bool(change.values.get("position"))
    return device.kind in (Kind.SWITCH, Kind.BUTTON) or state in ("unlocked", "disarmed")
