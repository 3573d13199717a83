"""Thermostats that heat up to a low setpoint and cool down to a high one."""

from collections.abc import Mapping

from .device import Device, Value

TARGET = "target"
LOW = "target_low"
HIGH = "target_high"
BAND = (LOW, HIGH)


def setpoints_in_force(device: Device, state: Mapping[str, Value]) -> tuple[str, ...]:
    """The keys that "its temperature" stands for in this state: one setpoint, or the band."""
    mode = state.get("state")
    if LOW not in device.ranges:
        return (TARGET,)
    if not device.only_a_band:
        return BAND if mode == "heat_cool" else (TARGET,)
    return {"heat": (LOW,), "cool": (HIGH,)}.get(str(mode), BAND)
