"""A device as its owner wants it: renamed, moved, inverted, or standing in for what it powers."""

from collections.abc import Mapping
from copy import copy

from .device import Device, Kind, Preferences, Value

_KINDS = {"switch": Kind.SWITCH, "light": Kind.LIGHT, "fan": Kind.FAN, "garage_door": Kind.COVER}
_DOOR_WORDS: dict[Value, Value] = {"on": "open", "off": "closed"}
_PLUG_WORDS = {door: plug for plug, door in _DOOR_WORDS.items()}


_OPPOSITES: dict[Value, Value] = {
    "open": "closed",
    "closed": "open",
    "opening": "closing",
    "closing": "opening",
}


def can_stand_in(announced: Device) -> bool:
    """Whether it is a plain relay, which firmware may also announce as a light or a fan."""
    has_settings = announced.ranges or announced.has_color or announced.effects
    return announced.kind in (Kind.SWITCH, Kind.LIGHT, Kind.FAN) and not has_settings


def apply(device: Device, preferences: Preferences) -> None:
    announced = device.announced = device.announced or copy(device)
    state = as_the_device_says(device, device.state)
    last_active = as_the_device_says(device, device.last_active)
    device.preferences = preferences
    device.name = preferences.name or announced.name
    device.area = announced.area if preferences.area is None else preferences.area or None
    device.aliases = announced.aliases + preferences.aliases
    role = preferences.acts_as if can_stand_in(announced) else None
    device.kind = _KINDS[role] if role else announced.kind
    if _is_a_door(device):
        device.device_class = "garage"
        device.states = tuple(str(_DOOR_WORDS[word]) for word in announced.states)
    else:
        device.device_class = None if role else announced.device_class
        device.states = announced.states
    device.state = as_shown(device, state)
    device.last_active = as_shown(device, last_active)


def as_shown(device: Device, values: Mapping[str, Value]) -> dict[str, Value]:
    return (
        _reworded(values, _DOOR_WORDS)
        if _is_a_door(device)
        else _inverted_if_wanted(device, values)
    )


def as_the_device_says(device: Device, values: Mapping[str, Value]) -> dict[str, Value]:
    return (
        _reworded(values, _PLUG_WORDS)
        if _is_a_door(device)
        else _inverted_if_wanted(device, values)
    )


def as_commanded(device: Device, values: Mapping[str, Value]) -> dict[str, Value]:
    """The values to send to the device. An inverted cover gets only its position, if it can.

    Some covers invert only their position, and others their words too. A position suits both.
    """
    own = as_the_device_says(device, values)
    by_position = device.preferences.inverted and "position" in own and "position" in device.ranges
    return {"position": own["position"]} if by_position else own


def _inverted_if_wanted(device: Device, values: Mapping[str, Value]) -> dict[str, Value]:
    if not (device.preferences.inverted and device.kind in (Kind.COVER, Kind.VALVE)):
        return dict(values)
    turned = _reworded(values, _OPPOSITES)
    if isinstance(position := values.get("position"), int | float):
        turned["position"] = 100 - position
        if turned.get("state") in ("open", "closed"):
            turned["state"] = "open" if position < 100 else "closed"
    return turned


def _is_a_door(device: Device) -> bool:
    return (
        device.kind is Kind.COVER
        and device.preferences.acts_as == "garage_door"
        and (device.announced is not None and can_stand_in(device.announced))
    )


def _reworded(values: Mapping[str, Value], words: Mapping[Value, Value]) -> dict[str, Value]:
    return {key: words.get(value, value) for key, value in values.items()}
