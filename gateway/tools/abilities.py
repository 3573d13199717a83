"""Checks the change that someone's own tool returns against what the device takes."""

from gateway.commands.dispatcher import RejectedError
from gateway.home import Change, Device, Reason, Value


def check_change(device: Device, change: Change) -> None:
    """Raise `RejectedError` if the device lacks a state, a setting, an action or a room of it."""
    if change.action is not None and change.action not in device.actions:
        raise RejectedError(Reason.CANNOT)
    if not set(change.segments) <= set(device.rooms.values()):
        raise RejectedError(Reason.NO_SUCH_ROOM)
    for key, value in change.values.items():
        if not _takes(device, key, value, change):
            raise RejectedError(Reason.CANNOT)
        if key in device.ranges and not _is_in_range(device, key, value):
            raise RejectedError(Reason.OUT_OF_RANGE)


def _takes(device: Device, key: str, value: Value, change: Change) -> bool:
    if key == "state":
        return value in device.states
    if key == "color":
        return device.has_color
    if key == "effect":
        return value in device.effects
    if key == "text":
        return bool(device.text_format and device.text_format.allows(str(value)))
    # A cover that only opens and closes may still report where it has got to.
    is_awaited = key == "position" and key in device.reported and "state" in change.values
    return key in device.ranges or is_awaited


def _is_in_range(device: Device, key: str, value: Value) -> bool:
    return isinstance(value, int | float) and value in device.ranges[key]
