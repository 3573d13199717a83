"""One entry of the device list, and the drivers of its parts."""

import json
from collections.abc import Iterator
from functools import partial

from gateway.home import Change, Kind, State
from gateway.mqtt.driver import Driver, commanded_at, part_of
from gateway.mqtt.message import Message, Outgoing, section
from gateway.mqtt.values import is_online, listed, to_text

from .attributes import Attributes
from .controls import CONTROLS, with_effects
from .exposes import Document, Expose, Part
from .properties import part_for
from .scenes import scenes_of

SOURCE = "Zigbee2MQTT"
MOST_PARTS = 400


class Node:
    """One Zigbee device, with a driver for each of its parts.

    `output` is Zigbee2MQTT's setting of that name, or None while that is unknown.
    """

    def __init__(self, base: str, entry: Document, output: str | None = "json") -> None:
        self._output = output
        self._reports_json = False
        self.name = to_text(entry.get("friendly_name"))
        self.address = to_text(entry.get("ieee_address"))
        self.topic = f"{base}/{self.name}"
        self._base = base
        self.online = self.bridge_online = True
        self.drivers: dict[str, Driver] = {}
        self._controls: dict[str, Driver] = {}
        self._endpoints = {
            number: to_text(section(about).get("name"))
            for number, about in section(entry.get("endpoints")).items()
        }
        definition = section(entry.get("definition"))
        exposes = [Expose(raw) for raw in listed(definition.get("exposes"))]
        options = [Expose(raw).name for raw in listed(definition.get("options"))]
        self._has_transition = "transition" in options
        on_battery = entry.get("type") == "EndDevice" or any(it.name == "battery" for it in exposes)
        for expose, part in self._parts(exposes[:MOST_PARTS]):
            part.device.sleeps = on_battery and part.device.kind is not Kind.LOCK
            driver = self._driver(expose, part)
            self.drivers.setdefault(f"{part.device.kind}.{part.main.property}", driver)
            if expose.type in CONTROLS and not part.device.minor:
                self._controls.setdefault(expose.endpoint, driver)
        self._name_the_main_device()
        self._add_scenes(section(entry.get("endpoints")))

    def _name_the_main_device(self) -> None:
        """Have the readings and the settings follow one device. Each control stands for itself."""
        controls = list(self._controls.values())

        def rank(part: str) -> tuple[bool, ...]:
            driver = self.drivers[part]
            return driver not in controls, driver.device.name != self.name, driver.device.minor

        main = min(self.drivers, key=rank, default=None)
        for part, driver in self.drivers.items():
            driver.device.hardware_name = self.name
            is_a_control = driver in controls or (driver.device.states and not driver.device.minor)
            if part != main and not is_a_control:
                driver.device.part_of = f"zigbee:{self.address}:{main}"

    def control_at(self, endpoint: str) -> Driver | None:
        """The driver that a group means by this endpoint."""
        if len(self._controls) == 1:
            return next(iter(self._controls.values()))
        names = (self._endpoints.get(endpoint) or endpoint, f"l{endpoint}")
        return next(filter(None, map(self._controls.get, names)), None)

    def _add_scenes(self, endpoints: Document) -> None:
        affects = [driver.device for driver in self._controls.values()]
        for number, about in endpoints.items():
            topic = f"{self.topic}/{number}" if len(self._controls) > 1 else self.topic
            scenes = scenes_of(section(about).get("scenes"), self.name, topic, affects)
            for scene_id, driver in scenes:
                driver.claims |= {part_of(f"zigbee2mqtt_{self.address}")}
                self._follow_availability(driver)
                self.drivers[f"scene.{number}.{scene_id}"] = driver

    def _parts(self, exposes: list[Expose]) -> Iterator[tuple[Expose, Part]]:
        for expose in exposes:
            if expose.type in CONTROLS:
                same_type = [other for other in exposes if other.type == expose.type]
                suffix = expose.endpoint if len(same_type) > 1 else ""
                name = f"{self.name} {suffix}".strip()
                part: Part | None = CONTROLS[expose.type](expose, name)
            else:
                part = part_for(expose, self.name)
            if part and expose.type == "light" and (effects := _effects_of(expose, exposes)):
                part = with_effects(part, effects)
            if part and "brightness" in part.device.ranges:
                part.device.has_transition = self._has_transition
            if part and part.main.property:
                yield expose, part

    def _driver(self, expose: Expose, part: Part) -> Driver:
        def messages(change: Change) -> list[Outgoing]:
            document = part.write(change)
            return [(f"{self.topic}/set", json.dumps(document))] if document else []

        def read(message: Message) -> State:
            self._reports_json |= bool(message.document) and not message.retained
            return part.read(message.document)

        is_main = expose.type in CONTROLS and not part.device.minor
        claims = {part_of(f"zigbee2mqtt_{self.address}")}
        if is_main:
            set_topic = "/".join(filter(None, (self.topic, expose.endpoint, "set")))
            claims.add(commanded_at(set_topic))
        queries = []
        if is_main and part.main.gettable and not part.device.sleeps:
            queries.append((f"{self.topic}/get", json.dumps({part.main.property: ""})))
        driver = Driver(
            device=part.device,
            source=SOURCE,
            readers={self.topic: read},
            messages=messages,
            queries=tuple(queries),
            claims=frozenset(claims),
            zigbee_base=self._base,
        )
        self._follow_availability(driver)
        # Commands must be confirmed even before the setting is known.
        if self._output == "attribute" or (self._output is None and is_main):
            attributes = Attributes(expose)
            for level in attributes.paths:
                read_one = partial(self._read_attribute, part, attributes, level)
                driver.readers[f"{self.topic}/{level}"] = read_one
        return driver

    def _read_attribute(
        self, part: Part, attributes: Attributes, level: str, message: Message
    ) -> State:
        if self._output is None and self._reports_json:
            return {}
        return part.read(attributes.with_value(level, message))

    def _follow_availability(self, driver: Driver) -> None:
        driver.readers[f"{self.topic}/availability"] = partial(self._read_availability, driver)

    def _read_availability(self, driver: Driver, message: Message) -> State:
        # An empty message says that availability has been turned off.
        online = is_online(message) if message.text else True
        if online is not None:
            self.online = online
        driver.device.available = self.online and self.bridge_online
        return {}


def _effects_of(light: Expose, exposes: list[Expose]) -> Expose | None:
    """The expose that lists the light's effects. One with no endpoint is for a single light."""
    is_alone = sum(it.type == "light" for it in exposes) == 1
    for expose in exposes:
        is_its_own = expose.endpoint == light.endpoint or (is_alone and not expose.endpoint)
        if expose.name == "effect" and expose.settable and is_its_own:
            return expose
    return None
