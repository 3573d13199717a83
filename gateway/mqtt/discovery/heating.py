"""Thermostats and water heaters."""

from typing import ClassVar

from gateway.home import Change, Kind, Range
from gateway.home.setpoints import BAND, HIGH, LOW, TARGET
from gateway.mqtt.message import Outgoing
from gateway.mqtt.values import to_number

from .entity import Entity

_SETPOINTS = {TARGET: "temperature", LOW: "temperature_low", HIGH: "temperature_high"}
_READINGS = {"current": "current_temperature", "humidity": "current_humidity"}


class Climate(Entity):
    """A thermostat, with modes and a target temperature or a low and a high one."""

    kind = Kind.CLIMATE
    usual_modes: ClassVar[tuple[str, ...]] = ("auto", "off", "cool", "heat", "dry", "fan_only")
    usual_ranges: ClassVar = {"°C": Range(7, 35, 0.5), "°F": Range(45, 95, 1)}

    def describe(self) -> None:
        device = self.device
        unit = self.settings.text("temperature_unit", self.temperature_unit).upper()
        device.unit = "°F" if unit.endswith("F") else "°C"
        device.sleeps = True
        self._describe_modes()
        self._describe_setpoints(self.usual_ranges[device.unit])
        states = {key: f"{name}_state" for key, name in _SETPOINTS.items()}
        for key, name in (states | _READINGS).items():
            own = f"{name}_template"
            template_key = own if own in self.settings else "value_template"
            self.listen_for_number(key, f"{name}_topic", template_key, to_number)

    def messages(self, change: Change) -> list[Outgoing]:
        if "state" in change.values:
            return self._enter(str(change.values["state"]))
        keys = [key for key in _SETPOINTS if key in change.values]
        # The low setpoint must not pass the high one on the way.
        if float(change.values.get(LOW) or 0) > (self.device.level(LOW) or 0):
            keys.reverse()
        return [
            message
            for key in keys
            for message in self.command(change.values[key], f"{_SETPOINTS[key]}_command")
        ]

    def _describe_modes(self) -> None:
        device = self.device
        modes = self.settings.texts("modes", self.usual_modes)
        if self.takes("mode_command_topic"):
            device.states = modes
        # EMS-ESP reports "off" without offering it.
        words = {mode: mode for mode in (*modes, "off")}
        self.listen_for_words(words, "mode_state_topic", "mode_state_template")
        self._power = self.payloads(on="ON", off="OFF") if self.takes("power_command_topic") else {}
        device.states = tuple(dict.fromkeys((*device.states, *self._power)))
        # Without a mode for "off", its reports say nothing of whether it has power.
        if self._power and "off" not in modes:
            device.assumed = True

    def _describe_setpoints(self, usual: Range) -> None:
        low = self.settings.number("min_temp", usual.low)
        high = self.settings.number("max_temp", usual.high)
        if low >= high:
            low, high = usual.low, usual.high
        span = Range(low, high, self.settings.positive("temp_step", usual.step))
        taken = {key for key, name in _SETPOINTS.items() if self.takes(f"{name}_command_topic")}
        if taken.issuperset(BAND):
            self.device.ranges = dict.fromkeys(_SETPOINTS, span)
            self.device.only_a_band = TARGET not in taken
        elif TARGET in taken:
            self.device.ranges[TARGET] = span

    def _enter(self, state: str) -> list[Outgoing]:
        if state in self._power:
            return self.command(self._power[state], "power_command")
        mode = self.command(state, "mode_command")
        if self._power and not self.device.surely_holds("state", "on"):
            return self.command(self._power["on"], "power_command") + mode
        return mode


class WaterHeater(Climate):
    """A water heater, with modes of operation and a target temperature."""

    kind = Kind.WATER_HEATER
    usual_modes = ("eco", "electric", "gas", "heat_pump", "high_demand", "performance", "off")
    usual_ranges: ClassVar = {"°C": Range(43.3, 60, 1), "°F": Range(110, 140, 1)}
