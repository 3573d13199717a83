"""The calls that put a device back as it was."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from .calls import Call, Outcome, Result
from .device import Device, Kind, State, Value

Values = Mapping[str, Value]

_SETTERS = {
    "kelvin": ("set_white", "kelvin"),
    "color": ("set_color", "color"),
    "brightness": ("set_brightness", "percent"),
    "speed": ("set_speed", "percent"),
    "volume": ("set_volume", "percent"),
    "position": ("set_position", "percent"),
    "target": ("set_temperature", "degrees"),
    "target_humidity": ("set_humidity", "percent"),
    "value": ("set_value", "value"),
}
_ENTERED_BY = {
    state: tool
    for tool, states in {
        "turn_on": "on",
        "turn_off": "off",
        "open": "open",
        "close": "closed",
        "lock": "locked",
        "unlock": "unlocked",
        "disarm": "disarmed",
        "play": "playing cleaning",
        "pause": "paused",
        "stop": "idle",
        "dock": "docked returning",
    }.items()
    for state in states.split()
}
_SHADES = {"color", "kelvin"}
_UNDER_WAY = ("opening", "closing", "arming", "locking", "unlocking")


@dataclass(slots=True)
class Reversal:
    calls: list[Call] = field(default_factory=list)
    irreversible: list[Result] = field(default_factory=list)
    changed_since: list[Device] = field(default_factory=list)


def plain(value: Value) -> Value:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def setting(device: str | None, key: str, value: Value, **more: Value) -> Call:
    tool, argument = _SETTERS[key]
    return Call(tool, device, {argument: plain(value), **more})


def restoring(device: Device, before: Values, now: Values) -> list[Call]:
    """`now` holds the values that have changed, or may have."""
    keys = {key for key, value in now.items() if value is not None and before.get(key) != value}
    if keys & _SHADES:
        keys = keys - _SHADES | {"kelvin" if before.get("kelvin") else "color"}
    able = {*device.ranges, *(("color",) if device.has_color else ())}
    calls = [
        setting(device.id, key, before[key])
        for key in _SETTERS
        if key in keys & able and before.get(key) is not None
    ]
    state = before.get("state")
    powers = bool(calls) and device.kind in (Kind.LIGHT, Kind.FAN)
    implied = (powers and state == "on") or (calls and device.kind in (Kind.COVER, Kind.VALVE))
    if state is not None and ("state" in keys or powers) and not implied:
        calls += _entering(device, str(state))
    return calls


def as_it_is(device: Device) -> list[Call]:
    """The calls that bring the device to its present state from any other."""
    state = device.state
    if state.get("state") == "off":
        return _entering(device, "off")
    return restoring(device, state, dict.fromkeys(state, "anything else"))


def is_as_left(device: Device, values: Values) -> bool:
    """Whether nobody is known to have changed these values."""
    known = {key: value for key, value in values.items() if device.state.get(key) is not None}
    moving = device.state.get("state") in _UNDER_WAY
    return moving or device.assumed or all(device.holds(*pair) for pair in known.items())


def taking_back(
    results: Sequence[Result], devices: Mapping[str, Device], new: Sequence[Call] = ()
) -> Reversal:
    """A device that one of the `new` calls is about to change is left to that call."""
    reversal, busy = Reversal(), {call.device for call in new}
    merged: dict[str, tuple[Result, State]] = {}
    for result in results:
        device_id = result.call.device
        if result.outcome not in (Outcome.CONFIRMED, Outcome.SENT, Outcome.SCHEDULED):
            continue
        if device_id in devices and device_id and result.change and result.change.values:
            first, wanted = merged.get(device_id, (result, {}))
            merged[device_id] = (
                replace(first, after=result.after),
                wanted | dict(result.change.values),
            )
        elif result.reversal:
            reversal.calls += result.reversal
        else:
            reversal.irreversible.append(result)
    for device_id, (result, wanted) in merged.items():
        if device_id not in busy:
            _take_back(reversal, devices[device_id], result, wanted)
    return reversal


def _take_back(reversal: Reversal, device: Device, result: Result, wanted: State) -> None:
    before, after = result.before, result.after
    # A light that is off may keep its settings or not; a colour and a white displace each other.
    settings = (
        ()
        if wanted.get("state") == "off"
        else _SETTERS.keys() - (_SHADES if _SHADES & wanted.keys() else set())
    )
    untouched = {
        key: before[key] for key in settings if before.get(key) and before[key] == after.get(key)
    }
    if not is_as_left(device, untouched | wanted):
        reversal.changed_since.append(device)
    elif calls := restoring(device, before, wanted):
        reversal.calls += calls
    else:
        reversal.irreversible.append(result)


def _entering(device: Device, state: str) -> list[Call]:
    if device.kind is Kind.SELECT:
        return [Call("select_option", device.id, {"option": state})]
    if device.kind is Kind.CLIMATE:
        return [Call("set_mode", device.id, {"mode": state})]
    if state.startswith("armed_"):
        return [Call("arm", device.id, {"mode": state.removeprefix("armed_")})]
    return [Call(_ENTERED_BY[state], device.id)] if state in _ENTERED_BY else []
