"""A device's values as a case writes them: 40, "40", "40%", "<50", "ON" or true."""

import operator
import re
import unicodedata

from gateway.home import Device, Value

_NUMBER = r"([-+]?(?:\d+\.?\d*|\.\d+)) *(?:%|°? ?[cf]|°|k)?"
_BOUND = rf"([<>]=?) *{_NUMBER}"
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_NUMBER_KEYS = (
    *("brightness", "speed", "position", "volume", "humidity", "target_humidity"),
    *("kelvin", "target", "current"),
)


def read_values(written: object, *, bounds: bool) -> object:
    """One device's values, each in its usual form. Raises `ValueError`."""
    if isinstance(written, str | bool):
        written = {"state": written}
    if not isinstance(written, dict):
        return written
    keys = (str(key).strip().lower() for key in written)
    return {key: _read(key, it, bounds) for key, it in zip(keys, written.values(), strict=True)}


def _read(key: str, value: object, bounds: bool) -> object:
    if isinstance(value, bool):
        if key != "state":
            raise ValueError(f"{key} cannot be true or false")
        return "on" if value else "off"
    if not isinstance(value, str):
        return value
    if key == "color":
        if not re.fullmatch("#?[0-9a-f]{6}", _plain(value)):
            raise ValueError("color should be six hex digits, such as #ff0000")
        return "#" + _plain(value).removeprefix("#")
    return _read_number(key, value, bounds) if key in _NUMBER_KEYS else value.strip()


def _read_number(key: str, text: str, bounds: bool) -> Value:
    if (number := _number(text)) is not None:
        return number
    if bounds and re.fullmatch(_BOUND, _plain(text)):
        return text.strip()
    wanted = (
        'a number such as 21.5, or a bound such as "<50"' if bounds else "a number such as 21.5"
    )
    raise ValueError(f"{key} should be {wanted}, not {text!r}")


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().casefold().replace("\u2212", "-")


def _number(value: Value) -> float | None:
    if not isinstance(value, str):
        return value
    found = re.fullmatch(_NUMBER, _plain(value))
    return float(found[1]) if found else None


def as_held_by(device: Device, key: str, value: Value) -> Value:
    """The value as this device would hold it. Only it can tell whether "40" is a word."""
    present = device.state.get(key)
    if value is None or key in (*_NUMBER_KEYS, "color"):
        return value
    text = value if isinstance(value, str) else f"{value:g}"
    words = (*device.states, present) if key == "state" else (present,)
    for word in words:
        if isinstance(word, str) and _plain(word) == _plain(text):
            return word
    if key == "value":
        return value if _number(value) is None else _number(value)
    return text.lower() if key in ("state", "action") else value


def meets(device: Device, key: str, wanted: Value) -> bool:
    if wanted is None:
        return device.state.get(key) is None
    if bound := re.fullmatch(_BOUND, _plain(str(wanted))):
        level = device.level(key)
        return level is not None and _COMPARISONS[bound[1]](level, float(bound[2]))
    return device.holds(key, as_held_by(device, key, wanted))


def keys_of(device: Device) -> set[str]:
    """The keys of the values that a case may name for it."""
    keys = {"state", "action", *device.reported, *device.ranges, *device.state}
    return keys | {"color", "kelvin"} if device.has_color else keys
