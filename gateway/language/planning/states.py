"""Whether a device is in a state that people have a word for."""

from gateway.home import Device, Kind
from gateway.home.device import ROBOTS
from gateway.language.resolve.device_filter import OPENINGS, RUNNING, is_active

CONTACTS = ("door", "window", "garage_door", "opening")
OPPOSITES = {
    "off": "on",
    "closed": "open",
    "unlocked": "locked",
    "clear": "detected",
    "disarmed": "armed",
}
_BETWEEN = ("jammed", "locking", "unlocking", "arming")


def opposite_of(word: str) -> str | None:
    return OPPOSITES.get(word) or {state: other for other, state in OPPOSITES.items()}.get(word)


def is_in(device: Device, word: str) -> bool | None:
    """Whether the device is in that state; None if it is unknown, offline or has no such state."""
    state = device.state.get("state")
    if word in OPPOSITES:
        opposite = is_in(device, OPPOSITES[word])
        return None if opposite is None else not opposite and state not in _BETWEEN
    if not is_known_now(device, "state") or not has_state(device, word):
        return None
    if device.kind is Kind.SENSOR:
        return None if device.level("value") is None else device.has_low_battery
    if word == "muted":
        return None if device.level("volume") is None else device.level("volume") == 0
    return None if state is None else _is_called(device, str(state), word)


def _is_called(device: Device, state: str, word: str) -> bool:
    if device.kind is Kind.BINARY_SENSOR:
        return state == ("off" if word == "locked" else "on")
    if device.kind is Kind.ALARM_CONTROL_PANEL:
        return state not in ("disarmed", "arming")
    if word in ("on", "open") and device.kind not in ROBOTS:
        return state not in ("off", "closed")
    return is_active(device) if word == "on" else state == word


def has_state(device: Device, word: str) -> bool:
    kind = device.kind
    binary = device.kind is Kind.BINARY_SENSOR
    return {
        "on": kind in (*RUNNING, Kind.VALVE, Kind.ALARM_CONTROL_PANEL) or binary,
        "open": kind in OPENINGS or (binary and device.device_class in CONTACTS),
        "locked": kind is Kind.LOCK or (binary and device.device_class == "lock"),
        "detected": binary or device.device_class == "battery",
        "playing": kind is Kind.MEDIA_PLAYER,
        "muted": kind is Kind.MEDIA_PLAYER,
        "paused": kind in (Kind.MEDIA_PLAYER, *ROBOTS),
        "armed": kind is Kind.ALARM_CONTROL_PANEL,
        "cleaning": kind is Kind.VACUUM,
        "mowing": kind is Kind.LAWN_MOWER,
        "docked": kind in ROBOTS,
    }.get(OPPOSITES.get(word, word), False)


def is_known_now(device: Device, key: str | None) -> bool:
    """Whether the device's last report of that value counts as how it is now."""
    return device.reachable and not device.is_stale and key not in device.remembered
