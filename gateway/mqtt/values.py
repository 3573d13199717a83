"""Values as devices send them. Firmware is sloppy, so an odd one counts as absent."""

import math
from collections.abc import Mapping
from typing import Any

from gateway.home import State, Value, color

MAX_TEXT = 255
MAX_TOPIC = 1024


def to_number(value: object) -> float | None:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return None
    try:
        number = float(value)
    except (ValueError, OverflowError):
        return None
    return number if math.isfinite(number) else None


def plain_number(value: object) -> float | None:
    number = to_number(value)
    return int(number) if number is not None and number.is_integer() else number


def to_text(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return ""
    return str(value).encode(errors="replace").decode().strip()[:MAX_TEXT]


def listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def percent(value: object, low: float = 0, high: float = 100) -> float | None:
    """Where the value lies between the two, or None if it lies outside."""
    number = to_number(value)
    if number is None or low == high:
        return None
    share = (number - low) / (high - low) * 100
    return min(100, round(share) or int(share > 0)) if -0.5 <= share <= 101 else None


def scaled(share: Value, low: float = 0, high: float = 100) -> int:
    return round(low + float(share or 0) * (high - low) / 100)


def reciprocal(value: object) -> int | None:
    """Kelvin from mireds, and mireds from kelvin."""
    number = to_number(value)
    return round(1e6 / number) if number and 1 <= number <= 1e5 else None


def on_or_off(value: object) -> str | None:
    return ("on" if value else "off") if isinstance(value, bool) else None


def known(**values: Value) -> State:
    return {key: value for key, value in values.items() if value is not None}


def color_of(channels: list[object]) -> str | None:
    """From hue and saturation, or from red, green and blue."""
    numbers = [number for number in map(to_number, channels) if number is not None]
    if len(numbers) != len(channels) or not all(0 <= number <= 360 for number in numbers):
        return None
    match numbers:
        case [hue, saturation] if saturation <= 100:
            return color.from_hs(hue, saturation)
        case [red, green, blue, *_]:
            return color.from_rgb(red, green, blue)
    return None


def color_in(shade: Mapping[str, Any], mode: object) -> str | None:
    """From a JSON light's `color`. The spelling of its mode counts, since the others may be old."""
    x, y = to_number(shade.get("x")), to_number(shade.get("y"))
    by_xy = color.from_xy(x, y) if x and y and 0 < x < 1 and 0 < y < 1 else None
    spellings = (("r", "g", "b"), ("h", "s"), ("hue", "saturation"))
    others = next(filter(None, (color_of([*map(shade.get, it)]) for it in spellings)), None)
    return (by_xy or others) if mode == "xy" else (others or by_xy)


def in_mode(values: State, mode: object) -> State:
    """Lights also repeat the value of the mode that they are not in."""
    if mode in ("color_temp", "white") or (mode is None and "color" not in values):
        return values | {"color": color.WHITE} if mode or "kelvin" in values else values
    if mode in ("rgb", "rgbw", "rgbww", "xy", "hs") or "kelvin" not in values:
        return values | {"kelvin": None}
    return values


def at_position(position: float | None, moving: str | None = None) -> State:
    """A cover's state. The position outranks any word but one that says that it moves."""
    resting = None if position is None else "open" if position else "closed"
    return known(position=position, state=moving or resting)


def is_topic(topic: str, *, wildcards: bool = False) -> bool:
    """A broker drops the whole connection over one malformed topic."""
    *inner, last = topic.split("/")
    if wildcards:
        inner, last = [level for level in inner if level != "+"], last * (last not in ("+", "#"))
    plain = not {"+", "#"} & set("".join(inner) + last)
    return plain and 0 < len(topic) <= MAX_TOPIC and topic.count("/") < 100 and topic.isprintable()
