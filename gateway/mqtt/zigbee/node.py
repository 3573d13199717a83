"""One entry of the device list, and the drivers of its parts."""

import json
from collections.abc import Iterator
from functools import partial

from gateway.home import Change, Kind, State
from gateway.mqtt.driver import Driver, commanded_at, part_of
from gateway.mqtt.message import Message, Outgoing, section
from gateway.mqtt.values import is_online, listed, to_text

from .controls import CONTROLS
from .exposes import Document, Expose, Part
from .properties import part_for

SOURCE = "Zigbee2MQTT"
MOST_PARTS = 200


class Node:
    """One Zigbee device, with a driver for each of its parts."""

    def __init__(self, base: str, entry: Document) -> None:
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
        exposes = [Expose(raw) for raw in listed(section(entry.get("definition")).get("exposes"))]
        on_battery = entry.get("type") == "EndDevice" or any(it.name == "battery" for it in exposes)
        for expose, part in self._parts(exposes[:MOST_PARTS]):
            part.device.sleeps = on_battery and part.device.kind is not Kind.LOCK
            driver = self._driver(expose, part)
            self.drivers.setdefault(f"{part.device.kind}.{part.main.property}", driver)
            if expose.type in CONTROLS and not part.device.minor:
                self._controls.setdefault(expose.endpoint, driver)
        self._name_the_main_device()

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

    def _parts(self, exposes: list[Expose]) -> Iterator[tuple[Expose, Part]]:
        for expose in exposes:
            if expose.type in CONTROLS:
                same_type = [other for other in exposes if other.type == expose.type]
                suffix = expose.endpoint if len(same_type) > 1 else ""
                name = f"{self.name} {suffix}".strip()
                part: Part | None = CONTROLS[expose.type](expose, name)
            else:
                part = part_for(expose, self.name)
            if part and part.main.property:
                yield expose, part

    def _driver(self, expose: Expose, part: Part) -> Driver:
        def messages(change: Change) -> list[Outgoing]:
            document = part.write(change)
            return [(f"{self.topic}/set", json.dumps(document))] if document else []

        def read(message: Message) -> State:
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
        driver.readers[f"{self.topic}/availability"] = partial(self._read_availability, driver)
        return driver

    def _read_availability(self, driver: Driver, message: Message) -> State:
        # An empty message says that availability has been turned off.
        online = is_online(message) if message.text else True
        if online is not None:
            self.online = online
        driver.device.available = self.online and self.bridge_online
        return {}
