"""Follows the discovery topics, and keeps one entity for each."""

import logging

from gateway.home import Kind
from gateway.mqtt.bridge import Bridge
from gateway.mqtt.message import Message

from .appliances import Climate, Fan, MediaPlayer, Vacuum
from .entity import Entity
from .lights import SCHEMAS, TopicLight
from .openings import Cover, Valve
from .settings import Settings
from .simple import AlarmPanel, BinarySensor, Button, Lock, Scene, Sensor, Switch

log = logging.getLogger(__name__)

_CLASSES: tuple[type[Entity], ...] = (
    *(TopicLight, Switch, Fan, Cover, Valve, Lock, Climate, Vacuum, MediaPlayer),
    *(AlarmPanel, Scene, Button, Sensor, BinarySensor),
)
ENTITIES: dict[str, type[Entity]] = {entity.kind: entity for entity in _CLASSES}
MAX_CONFIG = 256 * 1024


class Discovery:
    def __init__(self, bridge: Bridge, prefix: str, temperature_unit: str) -> None:
        self._bridge = bridge
        self._prefix = prefix
        self._temperature_unit = temperature_unit
        self._seen: dict[str, int] = {}
        for pattern in (f"{prefix}/+/+/config", f"{prefix}/+/+/+/config"):
            bridge.connection.subscribe(pattern, self._announced)

    def _announced(self, message: Message) -> None:
        topic = message.topic
        component = topic.removeprefix(f"{self._prefix}/").partition("/")[0]
        if component not in ENTITIES or self._seen.get(topic) == hash(message.text):
            return
        if not message.text.strip():
            self._seen.pop(topic, None)
            self._bridge.detach(topic)
        elif len(message.text) > MAX_CONFIG:
            log.warning("Skipped %r: over the limit of %d characters.", topic, MAX_CONFIG)
        elif not isinstance(message.json, dict):
            log.warning("Skipped %r: not a JSON object.", topic)
        elif self._bridge.attach(topic, entity_of(component, message.json, self._temperature_unit)):
            self._seen[topic] = hash(message.text)


def entity_of(component: str, config: object, temperature_unit: str) -> Entity:
    settings, entity = Settings(config), ENTITIES[component]
    if component == Kind.LIGHT:
        entity = SCHEMAS.get(settings.text("schema").lower(), entity)
    about = next(iter(settings.sections("device")), Settings({}))
    return entity(settings, about, temperature_unit)
