"""The changes that set a thermostat's target, or its low and high setpoints."""

from collections.abc import Mapping

from gateway.commands.dispatcher import RejectedError
from gateway.home import Change, Device, Reason
from gateway.home.setpoints import BAND, HIGH, LOW, setpoints_in_force


def in_its_unit(device: Device, degrees: float, unit: str | None) -> float:
    if not unit or device.unit == f"°{unit}":
        return degrees
    return degrees * 1.8 + 32 if unit == "C" else (degrees - 32) / 1.8


def change_of_setpoints(device: Device, wanted: Mapping[str, float]) -> Change:
    """The change to these setpoints. None may leave its range, or pass the other of a band."""
    if not wanted.keys() <= device.ranges.keys():
        raise RejectedError(Reason.CANNOT)
    if not all(degrees in device.ranges[key] for key, degrees in wanted.items()):
        raise RejectedError(Reason.OUT_OF_RANGE)
    values = {key: device.ranges[key].nearest(degrees) for key, degrees in wanted.items()}
    low, high = (values.get(key, device.level(key)) for key in BAND)
    if values.keys() & set(BAND) and low is not None and high is not None and low > high:
        raise RejectedError(Reason.SETPOINTS_CROSS)
    return Change(values)


def change_to(device: Device, degrees: float) -> Change:
    """The change to one temperature. A band keeps its width, with that in its middle."""
    keys = setpoints_in_force(device, device.state)
    if keys != BAND:
        return change_of_setpoints(device, {keys[0]: degrees})
    low, high = _levels(device, BAND)
    new_low = device.ranges[LOW].nearest(degrees - (high - low) / 2)
    if degrees not in device.ranges[LOW]:
        raise RejectedError(Reason.OUT_OF_RANGE)
    new_high = device.ranges[HIGH].nearest(new_low + high - low)
    return change_of_setpoints(device, {LOW: new_low, HIGH: new_high})


def change_by(device: Device, degrees: float) -> Change:
    """The change that moves the setpoints in force up or down, as far as their range goes."""
    keys = setpoints_in_force(device, device.state)
    levels = zip(keys, _levels(device, keys), strict=True)
    wanted = {key: device.ranges[key].nearest(level + degrees) for key, level in levels}
    return Change(change_of_setpoints(device, wanted).values, relative=True)


def _levels(device: Device, keys: tuple[str, ...]) -> list[float]:
    levels = [level for level in map(device.level, keys) if level is not None]
    if len(levels) < len(keys):
        raise RejectedError(Reason.LEVEL_UNKNOWN)
    return levels
