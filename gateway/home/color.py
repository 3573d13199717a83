"""Colours as `#rrggbb`, always at full brightness."""

import colorsys
from collections.abc import Sequence

WHITE = "#ffffff"
_RGB_TO_XYZ = (
    (0.664511, 0.154324, 0.162028),
    (0.283881, 0.668433, 0.047685),
    (0.000088, 0.07231, 0.986039),
)
_XYZ_TO_RGB = (
    (1.656492, -0.354851, -0.255038),
    (-0.707196, 1.655397, 0.036152),
    (0.051713, -0.121364, 1.01153),
)


def from_rgb(red: float, green: float, blue: float) -> str:
    channels = [max(0.0, channel) for channel in (red, green, blue)]
    top = max(channels)
    return "#" + bytes(round(255 * c / top) if top else 255 for c in channels).hex()


def from_kelvin(kelvin: float) -> str:
    """The colour of a glowing body, on a straight line between those of 2,700 and 6,500 kelvin."""
    share = (1e6 / 2700 - 1e6 / kelvin) / (1e6 / 2700 - 1e6 / 6500)
    return from_rgb(255, 167 + share * (254 - 167), 87 + share * (250 - 87))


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


def to_xy(color: str) -> tuple[float, float]:
    """The colour's CIE chromaticity, in the wide gamut that Zigbee lights use."""
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in _fractions(color)
    ]
    x, y, z = _matrix_product(_RGB_TO_XYZ, linear)
    return round(x / (x + y + z), 4), round(y / (x + y + z), 4)


def from_xy(x: float, y: float) -> str:
    linear = [max(0, c) for c in _matrix_product(_XYZ_TO_RGB, (x, y, 1 - x - y))]
    linear = [c / (max(linear) or 1) for c in linear]
    return from_rgb(
        *(12.92 * c if c <= 0.0031308 else 1.055 * c ** (1 / 2.4) - 0.055 for c in linear)
    )


def _fractions(color: str) -> list[float]:
    return [channel / 255 for channel in to_rgb(color)]


def _matrix_product(matrix: Sequence[Sequence[float]], vector: Sequence[float]) -> list[float]:
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]
