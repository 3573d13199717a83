"""Tells whether a condition, or the test of a trigger, holds now."""

import datetime as dt
from collections.abc import Iterable, Mapping

from gateway.home import Device, Home, Value

from .agenda import Agenda
from .clock import Clock
from .triggers import ONLINE, Check, Condition, SingleCondition
from .when import WEEKDAYS, Sun, When

# The sun's centre is this many degrees under the horizon as its last edge sets.
_SUNSET_ELEVATION = -0.833
_SENSE_MOTION = ("motion", "occupancy")


def devices_of(check: Check, home: Home) -> list[Device]:
    """The devices that the check is about, as far as they are there."""
    named = [home.devices[it] for it in check.devices if it in home.devices]
    return list(dict.fromkeys(named + (check.of.watched_in(home) if check.of else [])))


def value_of(device: Device, key: str) -> Value:
    """The device's last value. None while it is offline, or the broker is."""
    if key == ONLINE and not device.cut_off:
        return "online" if device.available else "offline"
    return device.state.get(key) if device.reachable else None


def devices_pass(
    check: Check, home: Home, *, every: bool, instead: Mapping[str, Value] | None = None
) -> bool:
    """Whether one, or `every` one, of the devices passes. `instead` has other values, by id."""
    values = []
    for device in devices_of(check, home):
        value = (instead or {}).get(device.id, value_of(device, check.key))
        # One dead motion sensor must not keep a room from ever being quiet.
        if value is not None or device.device_class not in _SENSE_MOTION:
            values.append(value)
    if not every:
        return any(map(check.is_met_by, values))
    are_all_there = all(it in home.devices for it in check.devices)
    return are_all_there and bool(values) and all(map(check.is_met_by, values))


def unmet(conditions: Iterable[Condition], home: Home, agenda: Agenda) -> Condition | None:
    """The first condition that does not hold. What cannot be known does not hold."""
    for condition in conditions:
        if not any(_holds(it, home, agenda) for it in condition.any_of or (condition,)):
            return condition
    return None


def _holds(condition: SingleCondition, home: Home, agenda: Agenda) -> bool:
    clock = agenda.clock
    if condition.is_about_devices:
        return devices_pass(condition, home, every=condition.match == "all")
    if condition.mode:
        return (agenda.mode == condition.mode) != condition.negated
    if not clock.trusted or (condition.needs_the_sun and not clock.place.position):
        return False
    if condition.dark is not None:
        return (_is_dark(clock) == condition.dark) != condition.negated
    is_a_day = not condition.days or WEEKDAYS[clock.local().weekday()] in condition.days
    is_in_the_hours = _is_in_the_hours(condition, clock)
    return is_in_the_hours is not None and (is_a_day and is_in_the_hours) != condition.negated


def _is_dark(clock: Clock) -> bool:
    import astral.sun

    observer = astral.Observer(*clock.place.position or (0, 0))
    elevation = astral.sun.elevation(observer, clock.local(), with_refraction=False)
    return elevation < _SUNSET_ELEVATION


def _is_in_the_hours(condition: SingleCondition, clock: Clock) -> bool | None:
    """Hours that end before they begin go over midnight. None on a day with no such sun."""
    start = _time_today(condition.after, dt.time.min, clock)
    end = _time_today(condition.before, dt.time.max, clock)
    if start is None or end is None:
        return None
    now = clock.local().time()
    if start <= end:
        return start <= now < end
    # "From sunset to nine" is no time at all on a day when the sun sets at ten.
    in_one_half = (start.hour < 12) == (end.hour < 12)
    if condition.needs_the_sun and in_one_half:
        return False
    return now >= start or now < end


def _time_today(edge: dt.time | Sun | None, default: dt.time, clock: Clock) -> dt.time | None:
    if not isinstance(edge, str):
        return default if edge is None else edge
    moment = When(sun=edge).time_on(clock.local().date(), clock.place)
    return clock.local(moment).time() if moment else None
