"""Colours as `#rrggbb`, always at full brightness."""

import colorsys

WHITE = "#ffffff"


def from_rgb(red: float, green: float, blue: float) -> str:
    channels = [max(0.0, channel) for channel in (red, green, blue)]
    top = max(channels)
    return "#" + bytes(round(255 * c / top) if top else 255 for c in channels).hex()


def to_rgb(color: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(color.removeprefix("#"))
    return red, green, blue


def from_hs(hue: float, saturation: float) -> str:
    return from_rgb(*colorsys.hsv_to_rgb(hue / 360, saturation / 100, 1))


def to_hs(color: str) -> tuple[float, float]:
    hue, saturation, _ = colorsys.rgb_to_hsv(*to_rgb(color))
    return round(hue * 360, 1), round(saturation * 100, 1)


def color_distance(one: str, other: str) -> int:
    return max(abs(a - b) for a, b in zip(to_rgb(one), to_rgb(other), strict=True))
