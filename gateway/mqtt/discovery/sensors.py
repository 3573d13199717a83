"""Entities that report and take no commands."""

from gateway.home import Kind, State
from gateway.mqtt.message import Message
from gateway.mqtt.values import MAX_TEXT, known, to_number, to_text

from .entity import UNKNOWN, Entity


class Sensor(Entity):
    """A sensor that reports a number or text."""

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
    """A sensor that reports on or off."""

    kind = Kind.BINARY_SENSOR
    named_after_class = True

    def describe(self) -> None:
        self.listen_for_words(self.payloads(on="ON", off="OFF"))


class Event(Entity):
    """A source of events, such as a doorbell."""

    kind = Kind.EVENT
    named_after_class = True

    def describe(self) -> None:
        self.listen("event", "state_topic", "value_template", self._parse)

    def _parse(self, text: str) -> State:
        return known(event=to_text(Message("", text).document.get("event_type")) or None)


class Trigger(Entity):
    """A device trigger: one way to press one button."""

    kind = Kind.EVENT

    def describe(self) -> None:
        part = to_text(self.settings.text("subtype"))
        event = to_text(self.settings.text("type"))
        # Zigbee2MQTT's type is always "action", and its subtype says which.
        if event == "action":
            event = part
            part = ""
        self.device.name = f"{self.hardware.name} {part.replace('_', ' ')}".strip() or "Button"
        self.device.minor = True
        wanted = self.settings.text("payload")
        self.listen(
            "event",
            "topic",
            "value_template",
            lambda text: {"event": event} if wanted in (text, "") else {},
        )
