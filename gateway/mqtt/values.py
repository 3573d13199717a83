"""Values as devices send them. Firmware is sloppy, so an odd one counts as absent."""

import math
from collections.abc import Mapping
from typing import Any

from gateway.home import State, Value, color
from gateway.text import encodable

from .message import Message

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
    return encodable(str(value)).strip()[:MAX_TEXT]


def listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def percent(value: object, low: float = 0, high: float = 100) -> float | None:
    """The value as a percentage of the way from `low` to `high`, or None if it lies outside."""
    number = to_number(value)
    if number is None or low == high:
        return None
    share = (number - low) / (high - low) * 100
    if not -0.5 <= share <= 101:
        return None
    if 0 < share < 1:
        return 1  # Rounded to 0, the lowest level would read as off.
    return min(100, round(share))


def scaled(share: Value, low: float = 0, high: float = 100) -> int:
    return round(low + float(share or 0) * (high - low) / 100)


def reciprocal(value: object) -> int | None:
    """Kelvin from mireds, and mireds from kelvin."""
    number = to_number(value)
    return round(1e6 / number) if number and 1 <= number <= 1e5 else None


def on_or_off(value: object) -> str | None:
    if not isinstance(value, bool):
        return None
    return "on" if value else "off"


def is_online(message: Message) -> bool | None:
    """Whether Zigbee2MQTT says online, bare (version 1) or in JSON (2). None if it is unclear."""
    word = to_text(message.document.get("state", message.text))
    return {"online": True, "offline": False}.get(word.lower())


def item_at(value: object, index: int) -> Any:
    """The list's item at the index. None if there is no such item, or if it is no list."""
    items = listed(value)
    return items[index] if index < len(items) else None


def known(**values: Value) -> State:
    return {key: value for key, value in values.items() if value is not None}


def color_of(channels: list[object]) -> str | None:
    """The colour for a hue and a saturation, or for red, green, blue and any white channels."""
    numbers = [number for number in map(to_number, channels) if number is not None]
    if len(numbers) != len(channels) or not all(0 <= number <= 360 for number in numbers):
        return None
    match numbers:
        case [hue, saturation] if saturation <= 100:
            return color.from_hs(hue, saturation)
        case [red, green, blue, *whites]:
            white = max(whites, default=0)
            return color.from_rgb(red + white, green + white, blue + white)
    return None


def color_in(shade: Mapping[str, Any], mode: object) -> str | None:
    """The colour in a JSON light's `color`. The keys of its mode come first: others may be old."""
    x, y = to_number(shade.get("x")), to_number(shade.get("y"))
    by_xy = color.from_xy(x, y) if x and y and 0 < x < 1 and 0 < y < 1 else None
    whites = [shade.get(key) or 0 for key in "cw"] if mode in (None, "rgbw", "rgbww") else []
    by_channels = (
        color_of([shade.get("r"), shade.get("g"), shade.get("b"), *whites])
        or color_of([shade.get("h"), shade.get("s")])
        or color_of([shade.get("hue"), shade.get("saturation")])
    )
    if mode == "xy":
        return by_xy or by_channels
    return by_channels or by_xy


def in_mode(values: State, mode: object) -> State:
    """The values with the colour or white that the light is not showing reset.

    Lights also repeat the value of the mode that they are not in.
    """
    if mode in ("color_temp", "white"):
        return values | {"color": color.WHITE}
    if mode is None and "color" not in values:
        return values | {"color": color.WHITE} if "kelvin" in values else values
    if mode in ("rgb", "rgbw", "rgbww", "xy", "hs") or "kelvin" not in values:
        return values | {"kelvin": None}
    return values


def at_position(position: float | None, moving: str | None = None) -> State:
    """A cover's state. The position outranks any word but one that says that it moves."""
    if position is None:
        return known(state=moving or None)
    resting = "open" if position else "closed"
    return known(position=position, state=moving or resting)


def is_topic(topic: str, *, wildcards: bool = False) -> bool:
    """Whether the topic is well formed. A broker drops the whole connection over a bad one."""
    *inner, last = topic.split("/")
    if wildcards:
        inner = [level for level in inner if level != "+"]
        if last in ("+", "#"):
            last = ""
    plain = not {"+", "#"} & set("".join(inner) + last)
    return plain and 0 < len(topic) <= MAX_TOPIC and topic.count("/") < 100 and topic.isprintable()
