"""The states that are news in themselves: an alarm, an opening or motion."""

from .device import Device, Kind

_ALARMS = ("smoke", "gas", "carbon_monoxide", "heat", "moisture", "safety", "tamper")
_OPENINGS = ("door", "garage", "garage_door", "gate", "window", "opening")
_MOTION = ("motion", "moving", "occupancy", "presence", "vibration")


def is_alerting(device: Device) -> bool:
    """Whether the device now reports an alarm, an opening or motion."""
    state = device.state.get("state")
    device_class = (device.device_class or "").lower().replace(" ", "_")
    match device.kind:
        case Kind.BINARY_SENSOR:
            return state == "on" and device_class in (*_ALARMS, *_OPENINGS, *_MOTION)
        case Kind.COVER:
            return state in ("open", "opening") and device_class in _OPENINGS
        case Kind.ALARM_CONTROL_PANEL:
            return state == "triggered"
    return False
