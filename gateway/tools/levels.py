"""Tools that set a number or a colour."""

from dataclasses import replace
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from gateway.commands.dispatcher import RejectedError
from gateway.home import Change, Device, Range, Reason, color

from .setpoints import change_by, change_to, in_its_unit
from .tool import DeviceTool

Percent = Annotated[float, Field(ge=0, le=100)]

LONGEST_TRANSITION_S = 6500
"""Zigbee counts it in 16 bits of tenths."""
_POWERED = ("brightness", "speed", "kelvin")
_DIMMEST = 5
_UNMUTED = 30
_NEUTRAL_KELVIN = 4000
_KELVIN_LENIENCE = 1000
# A colour light mixes these if its own whites do not reach them.
_EVERYDAY_WHITES = Range(2700, 6500)


def _range(device: Device, key: str) -> Range:
    if key not in device.ranges:
        raise RejectedError(Reason.CANNOT)
    return device.ranges[key]


def _reach(device: Device, key: str, level: float, *, relative: bool = False) -> Change:
    level = _range(device, key).nearest(level)
    if key not in _POWERED:
        return Change({key: level}, relative=relative)
    return Change({"state": "on", key: level} if level else {"state": "off"}, relative=relative)


def _within(device: Device, key: str, level: float) -> Change:
    if level not in _range(device, key):
        raise RejectedError(Reason.OUT_OF_RANGE)
    return _reach(device, key, level)


class _SetPercent(DeviceTool):
    key: ClassVar[str]
    percent: Percent

    def change(self, device: Device) -> Change:
        return _reach(device, self.key, self.percent)


class SetBrightness(_SetPercent):
    """Set a light's brightness. Zero turns it off."""

    key = "brightness"
    transition_s: Annotated[float, Field(ge=0, le=LONGEST_TRANSITION_S)] = Field(
        0, description="Only for a light that can fade by itself. The tool fade suits any."
    )

    def change(self, device: Device) -> Change:
        if self.transition_s and not device.has_transition:
            raise RejectedError(Reason.CANNOT)
        return replace(super().change(device), transition_s=self.transition_s)


class SetSpeed(_SetPercent):
    """Set a fan's speed. Zero turns it off."""

    key = "speed"


class SetPosition(_SetPercent):
    """Set how far a cover or a valve is open."""

    key = "position"


class SetVolume(_SetPercent):
    """Set a player's volume."""

    key = "volume"


class SetValue(DeviceTool):
    """Set a number."""

    value: float

    def change(self, device: Device) -> Change:
        return _within(device, "value", self.value)


class SetHumidity(DeviceTool):
    """Set a humidifier's target."""

    percent: Percent

    def change(self, device: Device) -> Change:
        return _within(device, "target_humidity", self.percent)


class SetTemperature(DeviceTool):
    """Set a thermostat's or a water heater's target, in its own unit unless one is given."""

    degrees: float
    unit: Literal["C", "F"] | None = None

    def change(self, device: Device) -> Change:
        return change_to(device, in_its_unit(device, self.degrees, self.unit))


class SetWhite(DeviceTool):
    """Set a light's white temperature; one just past its range gets the nearest that it has."""

    kelvin: Annotated[float, Field(ge=1000, le=12_000)]

    def change(self, device: Device) -> Change:
        if abs(_range(device, "kelvin").nearest(self.kelvin) - self.kelvin) <= _KELVIN_LENIENCE:
            return _reach(device, "kelvin", self.kelvin)
        if device.has_color and self.kelvin in _EVERYDAY_WHITES:
            return Change({"state": "on", "color": color.from_kelvin(self.kelvin)})
        raise RejectedError(Reason.OUT_OF_RANGE)


class SetColor(DeviceTool):
    """Set a light's colour, as #rrggbb."""

    color: Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]

    def change(self, device: Device) -> Change:
        shade = color.from_rgb(*color.to_rgb(self.color))
        if device.has_color:
            return Change({"state": "on", "color": shade})
        if shade == color.WHITE:
            return _reach(device, "kelvin", _NEUTRAL_KELVIN)
        raise RejectedError(Reason.CANNOT)


class Adjust(DeviceTool):
    """Raise or lower a setting, by percentage points, degrees or kelvin."""

    depends_on_state = True

    setting: Literal[
        "brightness", "speed", "position", "volume", "target", "kelvin", "value", "target_humidity"
    ]
    by: Annotated[float, Field(ge=-10_000, le=10_000)]

    def change(self, device: Device) -> Change:
        step = _range(device, self.setting).step
        level = device.level(self.setting)
        is_off = self.setting in ("brightness", "speed") and device.state.get("state") == "off"
        by = max(step, abs(self.by)) * (1 if self.by > 0 else -1)
        if self.setting == "target":
            return change_by(device, by if self.by else 0)
        if is_off and by < 0:
            return Change({"state": "off"}, relative=True)
        if is_off:
            return _reach(device, self.setting, max(level or 100, by), relative=True)
        if level is None and self.setting == "kelvin" and device.state.get("color"):
            level = _NEUTRAL_KELVIN
        if level is None:
            raise RejectedError(Reason.LEVEL_UNKNOWN)
        goal = level + by if self.by else level
        if self.setting in ("brightness", "speed"):
            # Turning something down never turns it off.
            goal = max(goal, _DIMMEST if level > _DIMMEST else 1)
        return _reach(device, self.setting, goal, relative=True)


class Mute(DeviceTool):
    """Set a player's volume to zero."""

    def change(self, device: Device) -> Change:
        return _reach(device, "volume", 0)


class Unmute(DeviceTool):
    """Give a player back the volume that it had."""

    def change(self, device: Device) -> Change:
        return _reach(device, "volume", float(device.last_active.get("volume") or _UNMUTED))


TOOLS = (
    *(SetBrightness, SetSpeed, SetPosition, SetVolume, SetTemperature, SetWhite, SetColor),
    *(SetValue, SetHumidity, Adjust, Mute, Unmute),
)
