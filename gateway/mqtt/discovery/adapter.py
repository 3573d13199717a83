"""Follows the discovery topics, and offers a driver for each entity."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from gateway.config import Config
from gateway.home import Kind
from gateway.mqtt.bridge import Bridge
from gateway.mqtt.driver import Driver
from gateway.mqtt.message import Message, section
from gateway.mqtt.templates import MAX_SOURCE, keys_looked_up

from .appliances import Fan, Humidifier, MediaPlayer
from .entity import Entity
from .hardware import Hardware
from .heating import Climate, WaterHeater
from .lights import SCHEMAS, TopicLight
from .mowers import LawnMower
from .openings import Cover, Valve
from .retained import RetainedInParts
from .security import AlarmPanel, Lock
from .sensors import BinarySensor, Event, Sensor, Tracker, Trigger
from .settings import Settings
from .simple import Button, Number, Scene, Select, Siren, Switch, Text
from .vacuums import Vacuum

_CLASSES: tuple[type[Entity], ...] = (
    *(TopicLight, Switch, Fan, Cover, Valve, Lock, Climate, Vacuum, MediaPlayer, Humidifier),
    *(AlarmPanel, Scene, Button, Number, Select, Siren, Sensor, BinarySensor, Event),
    *(WaterHeater, LawnMower, Text),
)
ENTITIES = {str(entity.kind): entity for entity in _CLASSES}
ENTITIES |= {"device_automation": Trigger, "device_tracker": Tracker}
MAX_CONFIG = 256 * 1024
MAX_TEMPLATES = 32 * 1024
SOURCE = "discovery"
OWN_ORIGIN = "Hearth"
_INHERITED = (
    "availability",
    "payload_available",
    "payload_not_available",
    "state_topic",
    "command_topic",
    "~",
)


class Discovery:
    """Finds the devices that announce themselves under the discovery prefix."""

    def __init__(self, bridge: Bridge, config: Config) -> None:
        self._bridge = bridge
        self._connection = bridge.connection
        self._memory = bridge.memory
        self._prefix = config.mqtt.discovery_prefix
        self._temperature_unit = config.temperature_unit
        self._seen: dict[str, int] = {}
        self._described: dict[str, Hardware] = {}
        self._incomplete: dict[str, dict[str, str]] = defaultdict(dict)
        """By hardware id, the announcements that wait for a name or a room from another one."""
        self._retained = RetainedInParts(bridge.connection, self._prefix, ("device", *ENTITIES))
        bridge.jobs.append(self._retained.run)
        bridge.memory.replay(SOURCE, lambda topic, text: self._take(Message(topic, text)))
        for pattern in (f"{self._prefix}/+/+/config", f"{self._prefix}/+/+/+/config"):
            self._connection.subscribe(pattern, self._announced)
        # Some devices announce themselves only on hearing this. "offline" is never sent there,
        # since a real Home Assistant may share the broker.
        self._connection.on_connect.append(
            lambda: bridge.ask([(f"{self._prefix}/status", "online")])
        )

    def _announced(self, message: Message) -> None:
        if message.retained:
            self._retained.note(message.topic)
        is_new = self._seen.get(message.topic) != hash(message.text)
        if is_new:
            self._take(message)
        if message.retained or message.topic not in self._seen:
            self._memory.keep(SOURCE, message.topic, None)
        elif is_new:
            # A live message does not show whether the broker retains it. A repeat does.
            self._memory.keep(SOURCE, message.topic, message.text)
            self._connection.repeat(message.topic)

    def _take(self, message: Message) -> None:
        topic = message.topic
        bridge = self._bridge
        component = topic.removeprefix(f"{self._prefix}/").partition("/")[0]
        if len(message.text) > MAX_CONFIG:
            bridge.skip(topic, f"over the limit of {MAX_CONFIG} characters")
        elif message.text.strip() and not isinstance(message.json, dict):
            bridge.skip(topic, "not a JSON object")
        else:
            bridge.skipped.pop(topic, None)
            drivers = dict(self._drivers(component, message))
            self._seen.pop(topic, None)
            if bridge.offer_all(topic, drivers) and drivers:
                self._seen[topic] = hash(message.text)
                self._describe(Hardware.of(Settings(message.json)), message)

    def _drivers(self, component: str, message: Message) -> Iterator[tuple[str, Driver]]:
        root = Settings(message.json)
        ours = any(origin.text("name") == OWN_ORIGIN for origin in root.sections("origin"))
        if not root.values or "migrate_discovery" in root or ours:
            return
        parts = _components(root) if component == "device" else [("", component, root.values)]
        allowance = _TemplateAllowance()
        for part, platform, config in parts:
            what = f"{message.topic} {part}".strip()
            settings = Settings(config)
            if platform not in ENTITIES:
                why = f"Hearth has no use for a {platform[:40]!r} entity"
                self._bridge.skip(what, why, quietly=True)
            elif not allowance.take(settings.templates()):
                why = f"its message is over the limit of {MAX_TEMPLATES} characters of templates"
                self._bridge.skip(what, why)
            else:
                hardware = self._hardware_of(settings)
                yield part, driver_of(platform, config, self._temperature_unit, hardware)

    def _hardware_of(self, settings: Settings) -> Hardware:
        hardware = Hardware.of(settings)
        for its_id in hardware.ids & self._described.keys():
            hardware = hardware.completed_by(self._described[its_id])
        return hardware

    def _describe(self, hardware: Hardware, message: Message) -> None:
        for its_id in hardware.ids:
            before = self._described.get(its_id, Hardware())
            self._described[its_id] = after = hardware.completed_by(before)
            if (after.name, after.area) != (before.name, before.area):
                for topic, text in self._incomplete.pop(its_id, {}).items():
                    if self._seen.get(topic) == hash(text):
                        self._take(Message(topic, text))
            if not hardware.name:
                self._incomplete[its_id][message.topic] = message.text


class _TemplateAllowance:
    """Limits the templates of one discovery message, since compiling them holds the event loop."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._left = MAX_TEMPLATES

    def take(self, sources: set[str]) -> bool:
        """Count one entity's templates, and say whether there was room for them."""
        new = sources - self._taken
        size = sum(len(it) for it in new if len(it) <= MAX_SOURCE and not keys_looked_up(it))
        if size > self._left:
            return False
        self._taken |= new
        self._left -= size
        return True


def _components(root: Settings) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """The device form's entities. One that holds nothing but its platform has been removed."""
    shared = {key: value for key, value in root.values.items() if key.startswith(_INHERITED)}
    children = root.values.get("child_devices")
    if isinstance(children, dict):
        children = list(children.values())
    owners = [("", root)]
    for index, child in enumerate(Settings({"children": children}).sections("children")):
        owners.append((f"{index}/", child))
    for prefix, owner in owners:
        device = owner.values.get("device") or owner.values
        for part, config in section(owner.values, "components").items():
            own = Settings(config)
            if own.values.keys() - {"platform"}:
                yield prefix + part, own.text("platform"), shared | own.values | {"device": device}


def driver_of(
    component: str, config: object, temperature_unit: str, hardware: Hardware | None = None
) -> Driver:
    settings = Settings(config)
    entity = ENTITIES[component]
    if component == Kind.LIGHT:
        entity = SCHEMAS.get(settings.text("schema").lower(), entity)
    return entity(settings, hardware or Hardware.of(settings), temperature_unit).driver()
