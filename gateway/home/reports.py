"""Which words a device can report, so that no rule waits for one that never comes."""

from .device import HEATERS, Device, Kind
from .events import can_send

_OPENING = ("open", "opening", "closed", "closing")
_ON_OFF = ("on", "off")
_ARMED = tuple(f"armed_{it}" for it in ("away", "home", "night", "vacation", "custom_bypass"))
_WORDS: dict[Kind, tuple[str, ...]] = {
    **dict.fromkeys((Kind.LIGHT, Kind.SWITCH, Kind.FAN, Kind.SIREN), _ON_OFF),
    **dict.fromkeys((Kind.HUMIDIFIER, Kind.BINARY_SENSOR), _ON_OFF),
    **dict.fromkeys((Kind.COVER, Kind.VALVE), _OPENING),
    Kind.LOCK: ("locked", "locking", "unlocked", "unlocking", "jammed", "open", "opening"),
    Kind.VACUUM: ("cleaning", "docked", "paused", "idle", "returning", "error"),
    Kind.LAWN_MOWER: ("mowing", "docked", "paused", "idle", "returning", "error"),
    **dict.fromkeys(HEATERS, ("off",)),
    Kind.MEDIA_PLAYER: ("on", "off", "idle", "playing", "paused"),
    Kind.ALARM_CONTROL_PANEL: (*_ARMED, "disarmed", "arming", "disarming", "pending", "triggered"),
}


def states_of(device: Device) -> tuple[str, ...]:
    """The words that it is known to have for its state."""
    return tuple(dict.fromkeys((*device.states, *_WORDS.get(device.kind, ()))))


def can_report(device: Device, key: str, word: str) -> bool:
    """Whether the device may ever report this word under the key. Free text may be anything."""
    if key == "event":
        return can_send(device.events, word)
    if key != "state":
        return True
    if device.kind in HEATERS and not device.states:
        return True  # One that takes no mode may report any.
    words = states_of(device)
    return not words or word in words
