"""Entities that report and take no commands."""

from gateway.home import Kind, State
from gateway.home.events import MOST_EVENTS
from gateway.mqtt.message import Message
from gateway.mqtt.templates import Lenient
from gateway.mqtt.values import MAX_TEXT, known, to_number, to_text

from .entity import UNKNOWN, Entity

HOME = "home"
AWAY = "not_home"
_COUNTING = ("motion", "occupancy", "presence")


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
        words = self.payloads(on="ON", off="OFF")
        # ratgdo announces its safety beam as a motion sensor, but a parked car is no visitor.
        if words["on"] == "obstructed" and self.device.device_class == "motion":
            self.device.device_class = "problem"
        self.listen_for_words(words)
        if words == {"on": "1", "off": "0"} and self.device.device_class in _COUNTING:
            self.listen("state", "state_topic", "value_template", _parse_count)


def _parse_count(text: str) -> State:
    """Frigate counts the people in view, and two are as present as one."""
    return {"state": "on"} if (to_number(text) or 0) > 1 else {}


class Tracker(Entity):
    """A device tracker, as a presence sensor that is on at home. `zone` is where it is."""

    kind = Kind.BINARY_SENSOR

    def describe(self) -> None:
        self.device.device_class = "presence"
        self.device.is_tracker = True
        self._places = self.payloads(home=HOME, not_home=AWAY, reset=UNKNOWN)
        if not self.listen("state zone", "state_topic", "value_template", self._parse_place):
            self.listen(
                "state zone", "json_attributes_topic", "json_attributes_template", _parse_zones
            )

    def for_templates(self, document: object) -> object:
        """A Bluetooth gateway says "away" by leaving out the signal's strength."""
        return Lenient(document) if isinstance(document, dict) else document

    def _only_sees_the_home(self) -> bool:
        """Whether the places that it names are rooms, as with ESPresense, and not far zones."""
        is_espresense = (self.settings.topic("state_topic") or "").startswith("espresense/")
        return is_espresense or self.settings.text("source_type", "gps") != "gps"

    def _parse_place(self, text: str) -> State:
        if text == self._places["reset"]:
            return {"state": None, "zone": None}
        if text == self._places["home"]:
            return _in_zone(HOME)
        if text == self._places["not_home"]:
            return _in_zone(AWAY)
        # A document is no zone's name, and says nothing of being away.
        if not text or text.startswith("{"):
            return {}
        if text.lower() in ("unknown", "unavailable"):
            return {"state": None, "zone": None}
        is_in_a_room = self._only_sees_the_home() and text.lower() not in (AWAY, "away")
        return _in_zone(text) | ({"state": "on"} if is_in_a_room else {})


def _parse_zones(text: str) -> State:
    listed = Message("", text).document.get("in_zones")
    if not isinstance(listed, list):
        return {}
    zones = [to_text(zone).removeprefix("zone.") for zone in listed]
    is_home = HOME in map(str.lower, zones)
    return _in_zone(HOME if is_home else next(filter(None, zones), AWAY))


def _in_zone(zone: str) -> State:
    return {"state": "on" if zone.lower() == HOME else "off", "zone": zone[:MAX_TEXT]}


class Event(Entity):
    """A source of events, such as a doorbell."""

    kind = Kind.EVENT
    named_after_class = True

    def describe(self) -> None:
        self.device.events = tuple(map(to_text, self.settings.texts("event_types")[:MOST_EVENTS]))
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
        self.device.events = (event,)
        wanted = self.settings.text("payload")
        self.listen(
            "event",
            "topic",
            "value_template",
            lambda text: {"event": event} if wanted in (text, "") else {},
        )
