"""WLED. It has no discovery, so a light is known by its status, and named by its XML state."""

import html
import json
import re

from gateway import limits
from gateway.home import Change, State, color

from . import parts
from .bridge import Bridge
from .driver import Driver, commanded_at
from .message import Message, Outgoing
from .values import MAX_TEXT, known, percent, scaled

SOURCE = "WLED"
_ONLINE = {"online": True, "offline": False}
# WLED sends no list of its effects over MQTT, but they keep their numbers.
_EFFECTS = {
    "Solid": 0,
    "Blink": 1,
    "Breathe": 2,
    "Wipe": 3,
    "Colorloop": 8,
    "Rainbow": 9,
    "Fade": 12,
    "Twinkle": 17,
    "Sparkle": 20,
    "Chase": 28,
    "Aurora": 38,
    "Fireworks": 42,
    "Rain": 43,
    "Fire": 66,
    "Meteor": 76,
    "Glitter": 87,
    "Candle": 88,
    "Pacifica": 101,
    "Sunrise": 104,
}


class Wled:
    """Finds the WLED lights under one base topic."""

    def __init__(self, bridge: Bridge, base: str) -> None:
        self._bridge = bridge
        self._memory = bridge.memory
        self._remembered = bridge.memory.announcements(SOURCE)
        self._names: dict[str, str] = {}
        bridge.connection.subscribe(f"{base}/+/status", self._on_status)
        bridge.connection.subscribe(f"{base}/+/v", self._on_state)

    def _on_status(self, message: Message) -> None:
        topic = message.topic.removesuffix("/status")
        if not message.text and topic in self._names:
            del self._names[topic]
            self._bridge.withdraw(f"wled:{topic}")
            self._memory.keep(SOURCE, topic, None)
        elif message.text in _ONLINE and topic not in self._names:
            self._offer(
                topic, _without_live(self._remembered.get(topic, "")), online=_ONLINE[message.text]
            )

    def _on_state(self, message: Message) -> None:
        topic = message.topic.removesuffix("/v")
        found = re.search(rf"<ds>([^<]{{1,{MAX_TEXT}}})</ds>", message.text)
        name = _without_live(html.unescape(found[1])) if found else SOURCE
        if name != SOURCE and name != self._names.get(topic):
            earlier = self._bridge.offers.get(f"wled:{topic}")
            self._offer(topic, name, online=not earlier or earlier.device.available)
            self._memory.keep(SOURCE, topic, self._names.get(topic))

    def _offer(self, topic: str, name: str, *, online: bool) -> None:
        name = name or f"{SOURCE} {topic.rpartition('/')[2]}"
        driver = _driver(topic, name)
        driver.device.available = online
        if len(self._names) < limits.DEVICES and self._bridge.offer(f"wled:{topic}", driver):
            self._names[topic] = name


def _without_live(name: str) -> str:
    """The name without what WLED adds to it while another program drives the LEDs."""
    return name.removesuffix(" (live)").strip()


def _driver(topic: str, name: str) -> Driver:
    device = parts.light(name, colors=True)
    device.effects = tuple(_EFFECTS)
    device.reported.add("effect")

    def messages(change: Change) -> list[Outgoing]:
        """What to publish. The base topic gets only ON and OFF, since any "t" there toggles."""
        values = change.values
        if "brightness" in values:
            level = max(1, scaled(values["brightness"], 0, 255))
            return [(f"{topic}/api", json.dumps({"on": True, "bri": level}))]
        if "effect" in values:
            segment = {"fx": _EFFECTS[str(values["effect"])]}
            return [(f"{topic}/api", json.dumps({"on": True, "seg": segment}))]
        power = [(topic, str(values["state"]).upper())]
        if "color" in values:
            set_color = [(f"{topic}/col", str(values["color"]).upper())]
            return set_color if device.surely_holds("state", "on") else set_color + power
        return power

    driver = Driver(
        device=device,
        source=SOURCE,
        readers={
            f"{topic}/g": _read_brightness,
            f"{topic}/c": _read_color,
            f"{topic}/v": _read_effect,
        },
        messages=messages,
        claims=frozenset(map(commanded_at, (topic, f"{topic}/api"))),
    )
    driver.follow_availability(f"{topic}/status", _ONLINE)
    return driver


def _read_brightness(message: Message) -> State:
    level = percent(message.text, 0, 255)
    if level is None:
        return {}
    return known(state="on" if level else "off", brightness=level or None)


def _read_effect(message: Message) -> State:
    found = re.search(r"<fx>(\d{1,3})</fx>", message.text)
    if not found:
        return {}
    return {"effect": next((it for it, fx in _EFFECTS.items() if fx == int(found[1])), None)}


def _read_color(message: Message) -> State:
    """Read `#RRGGBB`. A white channel may stand in front, without its leading zero."""
    found = re.fullmatch("#[0-9A-Fa-f]{0,2}([0-9A-Fa-f]{6})", message.text.strip())
    return {"color": color.from_rgb(*color.to_rgb(found[1]))} if found else {}
