"""Tools for what only some devices have: a band of setpoints, light effects and a line of text."""

from typing import Literal, Self

from pydantic import Field, model_validator

from gateway import limits
from gateway.commands.dispatcher import RejectedError
from gateway.home import Change, Device, Reason
from gateway.home.setpoints import HIGH, LOW

from .setpoints import change_of_setpoints, in_its_unit
from .tool import DeviceTool

# Zigbee's own effects flash a light or end an effect, and leave it on or off as it was.
_LEAVE_THE_POWER = ("blink", "breathe", "okay", "channel_change", "finish_effect", "stop_")


class SetTemperatureRange(DeviceTool):
    """Set a thermostat's low setpoint, to which it heats, or its high one, to which it cools."""

    low: float | None = None
    high: float | None = None
    unit: Literal["C", "F"] | None = None

    @model_validator(mode="after")
    def _has_a_setpoint(self) -> Self:
        if self.low is None and self.high is None:
            raise ValueError("give low, high or both")
        return self

    def change(self, device: Device) -> Change:
        given = {key: it for key, it in ((LOW, self.low), (HIGH, self.high)) if it is not None}
        wanted = {key: in_its_unit(device, degrees, self.unit) for key, degrees in given.items()}
        return change_of_setpoints(device, wanted)


class SetEffect(DeviceTool):
    """Start one of the `effects` that a light lists."""

    effect: str

    def change(self, device: Device) -> Change:
        alike = [it for it in device.effects if it.casefold() == self.effect.casefold()]
        if not alike:
            raise RejectedError(Reason.CANNOT)
        effect = self.effect if self.effect in alike else alike[0]
        if effect.startswith(_LEAVE_THE_POWER) and "effect" not in device.reported:
            return Change({"effect": effect})
        return Change({"state": "on", "effect": effect})


class SetText(DeviceTool):
    """Set a text, such as the message on a display."""

    text: str = Field(max_length=limits.DEVICE_TEXT)

    def change(self, device: Device) -> Change:
        if device.text_format is None:
            raise RejectedError(Reason.CANNOT)
        if not device.text_format.allows(self.text):
            raise RejectedError(Reason.OUT_OF_RANGE)
        return Change({"text": self.text})


TOOLS = (SetTemperatureRange, SetEffect, SetText)
