"""The calls that put a device back as it was."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from .calls import Call, Outcome, Result
from .device import HEATERS, Change, Device, Kind, State, Value
from .setpoints import HIGH, LOW

Values = Mapping[str, Value]

_SETTERS = {
    "kelvin": ("set_white", "kelvin"),
    "color": ("set_color", "color"),
    "brightness": ("set_brightness", "percent"),
    "speed": ("set_speed", "percent"),
    "volume": ("set_volume", "percent"),
    "position": ("set_position", "percent"),
    "target": ("set_temperature", "degrees"),
    "target_low": ("set_temperature_range", "low"),
    "target_high": ("set_temperature_range", "high"),
    "effect": ("set_effect", "effect"),
    "text": ("set_text", "text"),
    "target_humidity": ("set_humidity", "percent"),
    "value": ("set_value", "value"),
}
_TOOL_FOR_STATE = {
    state: tool
    for tool, states in {
        "turn_on": "on",
        "turn_off": "off",
        "open": "open",
        "close": "closed",
        "lock": "locked",
        "unlock": "unlocked",
        "disarm": "disarmed",
        "play": "playing cleaning mowing",
        "pause": "paused",
        "stop": "idle",
        "dock": "docked returning",
    }.items()
    for state in states.split()
}
_COLOR_KEYS = {"color", "kelvin"}
_MOVING_STATES = ("opening", "closing", "arming", "locking", "unlocking")


@dataclass(slots=True)
class Reversal:
    """The calls that undo a turn, and what cannot or should not be undone."""

    calls: list[Call] = field(default_factory=list)
    irreversible: list[Result] = field(default_factory=list)
    changed_since: list[Device] = field(default_factory=list)


def plain(value: Value) -> Value:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def setting(device: str | None, key: str, value: Value, **more: Value) -> Call:
    tool, argument = _SETTERS[key]
    return Call(tool, device, {argument: plain(value), **more})


def restoring(device: Device, before: Values, now: Values) -> list[Call]:
    """The calls that bring back `before`. `now` holds the values that have changed, or may have."""
    changed = {key for key, value in now.items() if value is not None and before.get(key) != value}
    calls = _calls_for_settings(device, before, changed)
    state = before.get("state")
    if state is None:
        return calls
    if calls and device.kind in (Kind.LIGHT, Kind.FAN):
        needs_state = state != "on"  # A setting turns it on.
    elif calls and device.kind in (Kind.COVER, Kind.VALVE):
        needs_state = False  # The position decides the state.
    else:
        needs_state = "state" in changed
    if needs_state:
        calls += _calls_for_state(device, str(state))
    return calls


def _calls_for_settings(device: Device, before: Values, changed: set[str]) -> list[Call]:
    """The calls that bring back the changed settings, such as brightness or position."""
    if changed & _COLOR_KEYS:
        shown_before = "kelvin" if before.get("kelvin") else "color"
        changed = (changed - _COLOR_KEYS) | {shown_before}
    settable = set(device.ranges)
    if device.has_color:
        settable.add("color")
    if before.get("effect") in device.effects:
        settable.add("effect")
    if device.text_format:
        settable.add("text")
    keys = [key for key in _SETTERS if key in changed & settable and before.get(key) is not None]
    calls = [setting(device.id, key, before[key]) for key in keys]
    if LOW in keys and HIGH in keys:
        # One after the other, the two setpoints might cross.
        calls[keys.index(LOW)] = setting(device.id, LOW, before[LOW], high=plain(before[HIGH]))
        del calls[keys.index(HIGH)]
    return calls


def as_it_is(device: Device) -> list[Call]:
    """The calls that bring the device to its present state from any other."""
    state = device.state
    if state.get("state") == "off":
        return _calls_for_state(device, "off")
    return restoring(device, state, dict.fromkeys(state, "anything else"))


def calls_for(device: Device, change: Change) -> list[Call]:
    """The built-in calls that come to the same as the change."""
    if change.action:
        return [Call("activate", device.id)] if device.kind in (Kind.BUTTON, Kind.SCENE) else []
    return restoring(device, change.values, dict.fromkeys(change.values, "anything else"))


def is_as_left(device: Device, values: Values) -> bool:
    """Whether nobody is known to have changed these values."""
    known = {key: value for key, value in values.items() if device.state.get(key) is not None}
    moving = device.state.get("state") in _MOVING_STATES
    return moving or device.assumed or all(device.holds(*pair) for pair in known.items())


def taking_back(
    results: Sequence[Result], devices: Mapping[str, Device], new: Sequence[Call] = ()
) -> Reversal:
    """Work out how to undo the results.

    A device that one of the `new` calls is about to change is left to that call.
    """
    reversal = Reversal()
    busy = {call.device for call in new}
    merged: dict[str, tuple[Result, State]] = {}
    for result in results:
        device_id = result.call.device
        if result.outcome not in (Outcome.CONFIRMED, Outcome.SENT, Outcome.SCHEDULED):
            continue
        if device_id in devices and device_id and result.change and result.change.values:
            first, wanted = merged.get(device_id, (result, {}))
            if result.change.segments:
                first = replace(first, change=result.change)
            merged[device_id] = (
                replace(first, after=result.after),
                wanted | dict(result.change.values),
            )
        elif result.reversal:
            reversal.calls += result.reversal
        else:
            reversal.irreversible.append(result)
    # A new list goes only after what was put on it.
    reversal.calls.sort(key=lambda call: call.tool == "list_delete")
    for device_id, (result, wanted) in merged.items():
        if device_id not in busy:
            _add_undo(reversal, devices[device_id], result, wanted)
    return reversal


def _add_undo(reversal: Reversal, device: Device, result: Result, wanted: State) -> None:
    before = result.before
    after = result.after
    # A light that is off may keep its settings or not; a colour and a white displace each other.
    settings = set(_SETTERS)
    if wanted.get("state") == "off":
        settings.clear()
    elif _COLOR_KEYS & wanted.keys():
        settings -= _COLOR_KEYS
    untouched = {
        key: before[key] for key in settings if before.get(key) and before[key] == after.get(key)
    }
    if not is_as_left(device, untouched | wanted):
        reversal.changed_since.append(device)
    elif result.change and result.change.segments and "returning" in device.states:
        reversal.calls.append(Call("dock", device.id))
    elif calls := restoring(device, before, wanted):
        reversal.calls += calls
    else:
        reversal.irreversible.append(result)


def _calls_for_state(device: Device, state: str) -> list[Call]:
    if device.kind is Kind.SELECT:
        return [Call("select_option", device.id, {"option": state})]
    if device.kind in HEATERS:
        return [Call("set_mode", device.id, {"mode": state})]
    if state.startswith("armed_"):
        return [Call("arm", device.id, {"mode": state.removeprefix("armed_")})]
    return [Call(_TOOL_FOR_STATE[state], device.id)] if state in _TOOL_FOR_STATE else []
