"""How much it would matter if a plan were wrong."""

from collections.abc import Sequence
from enum import StrEnum, auto

from gateway.home import Call, Device, Home, Kind
from gateway.home.calls import with_their_steps

from .words.normalize import Terms

FEW = 4
MANY = 10
_EASILY_TAKEN_BACK = (Kind.LIGHT, Kind.FAN, Kind.MEDIA_PLAYER)
_HEATS_OR_SOUNDS = (Kind.SIREN, Kind.VALVE, Kind.VACUUM, Kind.LAWN_MOWER, Kind.WATER_HEATER)
_DELETING = (
    "cancel",
    "forget_routine",
    "list_clear",
    "list_remove",
    "list_delete",
    "mute_microphones",
)
_HARMLESS = (
    "stop_ringing",
    "snooze",
    "set_timer",
    "pause_timer",
    "resume_timer",
    "list_add",
    "list_tick",
    "list_untick",
    "set_voice_volume",
)
_ENDING = ("turn_off", "close", "stop", "pause", "dock")
_STATE_AFTER = {
    "turn_on": "on",
    "turn_off": "off",
    "close": "closed",
    "dock": "docked",
    "play": "playing",
    "pause": "paused",
}


class Stakes(StrEnum):
    NONE = auto()
    LOW = auto()
    USUAL = auto()
    HIGH = auto()


def stakes_of(calls: Sequence[Call], home: Home, terms: Terms) -> Stakes:
    """Many devices, heat, noise and deleting are high stakes. A few lights are low ones."""
    steps = list(with_their_steps(calls))
    devices = {step.device for step in steps if step.device}
    if len(devices) >= MANY:
        return Stakes.HIGH
    each = [_of_one(step, home.devices.get(step.device or ""), terms) for step in steps]
    if len(devices) > FEW or len(steps) > len(calls):
        each.append(Stakes.USUAL)
    return max(each, key=list(Stakes).index, default=Stakes.NONE)


def changes_nothing(calls: Sequence[Call], home: Home) -> bool:
    """Whether the calls only ask for states that their devices are in."""

    def is_so_already(call: Call) -> bool:
        device = home.devices.get(call.device or "")
        state = device.state.get("state") if device else None
        return state is not None and state == _STATE_AFTER.get(call.tool)

    return bool(calls) and all(map(is_so_already, calls))


def _of_one(call: Call, device: Device | None, terms: Terms) -> Stakes:
    if call.tool in _DELETING:
        return Stakes.HIGH
    if device is None:
        return Stakes.LOW if call.tool in _HARMLESS else Stakes.USUAL
    name = set(terms.of_name(device.name, False))
    if call.tool in _ENDING:
        is_dear = device.kind is Kind.SWITCH and bool(name & terms.group("essential"))
    else:
        heats = device.kind is Kind.SWITCH and bool(name & terms.group("gets_hot"))
        starts_to_sound = call.tool == "play" and device.state.get("state") in ("off", "idle")
        is_dear = heats or starts_to_sound or device.kind in _HEATS_OR_SOUNDS
    if is_dear:
        return Stakes.HIGH
    return Stakes.LOW if device.kind in _EASILY_TAKEN_BACK else Stakes.USUAL
