"""Entities with one topic each way: switches, locks, alarm panels, scenes, buttons and sensors."""

from gateway.home import Change, Kind, State
from gateway.mqtt.message import Outgoing

from .entity import MAX_TEXT, UNKNOWN, Entity
from .settings import to_number


class Worded(Entity):
    """Takes one payload for each state, which `describe` passes to `offer`."""

    def offer(self, commands: dict[str, str]) -> None:
        self.commands = commands
        self.device.states = tuple(commands) * self.takes()

    def messages(self, change: Change) -> list[Outgoing]:
        payload = self.commands[str(change.values["state"])]
        return self.command(payload, action=payload, code=None)


class Switch(Worded):
    kind = Kind.SWITCH

    def describe(self) -> None:
        self.offer(self.payloads(on="ON", off="OFF"))
        self.listen_for_words(self.payloads("state", **self.commands))


class Lock(Worded):
    kind = Kind.LOCK

    def describe(self) -> None:
        payloads = self.payloads(lock="LOCK", unlock="UNLOCK")
        self.offer({f"{verb}ed": payload for verb, payload in payloads.items()})
        states = ("locked", "locking", "unlocked", "unlocking", "jammed", "open", "opening")
        self.listen_for_words(self.payloads("state", **{state: state.upper() for state in states}))


class AlarmPanel(Worded):
    kind = Kind.ALARM_CONTROL_PANEL

    def describe(self) -> None:
        modes = ("away", "home", "night")
        arm = self.payloads("payload_arm", **{mode: f"ARM_{mode.upper()}" for mode in modes})
        commands = {f"armed_{mode}": payload for mode, payload in arm.items()}
        commands["disarmed"] = self.payloads(disarm="DISARM")["disarm"]
        states = (*commands, "armed_vacation", "arming", "disarming", "pending", "triggered")
        self.listen_for_words({state: state for state in states})
        # Hearth has no keypad, and must not become a way around the panel's code.
        if self.settings.text("code") and self.settings.flag("code_disarm_required", default=True):
            del commands["disarmed"]
        self.offer(commands)


class Scene(Entity):
    kind = Kind.SCENE
    payload = ("payload_on", "ON")

    def describe(self) -> None:
        self.device.actions = ("activate",) * self.takes()

    def messages(self, _change: Change) -> list[Outgoing]:
        return self.command(self.settings.text(*self.payload))


class Button(Scene):
    kind = Kind.BUTTON
    named_after_class = True
    payload = ("payload_press", "PRESS")


class Sensor(Entity):
    kind = Kind.SENSOR
    named_after_class = True

    def describe(self) -> None:
        if self.device.device_class == "temperature" and not self.device.unit:
            self.device.unit = f"°{self.temperature_unit}"
        self.listen("value", "state_topic", "value_template", self._parse)

    def _parse(self, text: str) -> State:
        number = to_number(text)
        if number is not None and (self.device.unit or text == f"{number:g}"):
            return {"value": int(number) if number.is_integer() else number}
        if text == UNKNOWN:
            return {"value": None}
        return {"value": text[:MAX_TEXT]} if text and not self.device.unit else {}


class BinarySensor(Entity):
    kind = Kind.BINARY_SENSOR
    named_after_class = True

    def describe(self) -> None:
        self.listen_for_words(self.payloads(on="ON", off="OFF"))
