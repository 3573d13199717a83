"""What every discovered entity shares: its name, its availability, and its topics."""

import contextlib
import logging
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, ClassVar

from gateway.home import Change, Device, Kind, State, Value
from gateway.mqtt.driver import Driver, Rank, commanded_at, part_of, reading_at, reporting_at
from gateway.mqtt.message import Message, Outgoing
from gateway.mqtt.replays import BRIDGE_STATE
from gateway.mqtt.template_work import TemplateLimitError
from gateway.mqtt.templates import SHARED, Template, TemplateError, compile_template, keys_looked_up
from gateway.mqtt.values import MAX_TEXT, is_topic, known

from .hardware import Hardware
from .settings import Settings

log = logging.getLogger(__name__)

Parser = Callable[[str], State]
UNKNOWN = "None"
_COMMAND_TOPICS = ("command_topic", "set_position_topic", "temperature_command_topic")
_COMMAND_TEMPLATE = re.compile(r"\w*(command|command_on|command_off|set_position)_template")
_STATE_TOPICS = ("state_topic", "position_topic", "temperature_state_topic", "topic")


class Entity:
    """Makes a driver from one entity's discovery message.

    A subclass says in `describe` what the device takes and reports, and writes its `messages`.
    """

    kind: ClassVar[Kind]
    named_after_class: ClassVar[bool] = False

    def __init__(self, settings: Settings, hardware: Hardware, temperature_unit: str) -> None:
        self.settings = settings
        self.hardware = hardware
        self.temperature_unit = temperature_unit
        unique_id = settings.text("unique_id")
        state_topic = self._first_topic(_STATE_TOPICS)
        is_auxiliary = settings.text("entity_category") in ("config", "diagnostic")
        has_one_topic = state_topic is not None and state_topic == settings.topic("command_topic")
        self.device = Device(
            kind=self.kind,
            # Older ESPHome gives every node's "Light" the same unique id.
            key=unique_id and f"{self.kind}:{min(hardware.ids, default='')}:{unique_id}",
            name=self._name(hardware.name)[:MAX_TEXT],
            area=hardware.area or None,
            device_class=settings.text("device_class") or None,
            unit=settings.text("unit_of_measurement")[:MAX_TEXT] or None,
            minor=is_auxiliary or not settings.flag("enabled_by_default", default=True),
            assumed=settings.flag("optimistic") or has_one_topic,
            fresh_for_s=settings.positive("expire_after", 0) or None,
        )
        self._parsers: dict[str, list[tuple[Template | None, Parser]]] = defaultdict(list)
        self._online: list[bool] = []
        self.notes: list[str] = []
        self._follow_availability()
        self.describe()
        self._check_command_templates()

    def driver(self) -> Driver:
        signatures = frozenset(self._signatures())
        return Driver(
            device=self.device,
            source="Home Assistant discovery",
            readers={topic: partial(self._read, its) for topic, its in self._parsers.items()},
            messages=self.messages,
            rank=Rank.DISCOVERY,
            marks=signatures.union(self._marks()),
            claims=signatures,
            off_after_s=self.settings.positive("off_delay", 0),
            zigbee_base=self._zigbee_base(),
            notes=self.notes,
        )

    def describe(self) -> None:
        raise NotImplementedError

    def messages(self, change: Change) -> list[Outgoing]:
        raise NotImplementedError

    def marks_at(self, command_topic: str) -> Iterator[str]:
        """What a native adapter may know it by, going by one of its command topics."""
        yield commanded_at(command_topic)

    def for_templates(self, document: object) -> object:
        """The message's JSON as its templates get it."""
        return document

    def refine(self, values: State) -> State:
        """Reconcile the values of one message."""
        return values

    def listen(self, keys: str, topic_key: str, template_key: str, parse: Parser) -> bool:
        """Have a topic report the state keys in `keys`, and say whether the device has it."""
        listening = self._listen(self.settings, topic_key, template_key, parse)
        if listening:
            self.device.reported.update(keys.split())
        return listening

    def listen_for_words(
        self, words: Mapping[str, str], topic_key: str = "state_topic", template_key: str = ""
    ) -> None:
        """Have a topic report the state. `words` maps each state to its payload."""
        states: dict[str, Value] = {UNKNOWN: None}
        states |= {payload: state for state, payload in words.items()}
        template_key = template_key if template_key in self.settings else "value_template"
        self.listen(
            "state",
            topic_key,
            template_key,
            lambda text: {"state": states[text]} if text in states else {},
        )

    def listen_for_number(
        self, key: str, topic_key: str, template_key: str, parse: Callable[[str], float | None]
    ) -> bool:
        return self.listen(key, topic_key, template_key, lambda text: known(**{key: parse(text)}))

    def payloads(self, prefix: str = "payload", **defaults: str) -> dict[str, str]:
        return {word: self.settings.text(f"{prefix}_{word}", it) for word, it in defaults.items()}

    def takes(self, topic_key: str = "command_topic") -> bool:
        return self.settings.topic(topic_key) is not None

    def command(self, value: object, prefix: str = "command", **more: Any) -> list[Outgoing]:
        """The message for `PREFIX_topic`, through `PREFIX_template` if there is one."""
        topic = self.settings.topic(f"{prefix}_topic")
        if topic is None:
            return []
        if source := self.settings.text(f"{prefix}_template"):
            return [(topic, compile_template(source)({"value": value, **more}))]
        return [(topic, str(value))]

    def _check_command_templates(self) -> None:
        for key in filter(_COMMAND_TEMPLATE.fullmatch, self.settings.values):
            try:
                compile_template(self.settings.text(key))
            except TemplateError as error:
                self.notes.append(f"{key[:MAX_TEXT]} cannot be used: {error}")

    def _first_topic(self, keys: tuple[str, ...]) -> str | None:
        for key in keys:
            if topic := self.settings.topic(key, wildcards=True):
                return topic
        return None

    def _zigbee_base(self) -> str | None:
        """Zigbee2MQTT's entities name the state of its bridge among their availability topics."""
        if any(its_id.startswith("zigbee2mqtt_") for its_id in self.hardware.ids):
            for topic in self._parsers:
                if topic.endswith(BRIDGE_STATE) and is_topic(topic):
                    return topic.removesuffix(BRIDGE_STATE)
        return None

    def _marks(self) -> Iterator[str]:
        """What a native adapter may know it by."""
        yield from map(part_of, self.hardware.ids)
        for key in _COMMAND_TOPICS:
            if command_topic := self.settings.topic(key):
                yield from self.marks_at(command_topic)
        if topic := self._first_topic(_STATE_TOPICS):
            yield reporting_at(topic, self.device)
            yield reading_at(topic, *keys_looked_up(self.settings.text("value_template")))

    def _signatures(self) -> Iterator[str]:
        """What another entity shares with it only if both are the same device."""
        device = self.device
        topic = self._first_topic(_STATE_TOPICS)
        if device.states or device.actions:
            if device.states:
                change = Change({"state": device.states[0]})
            else:
                change = Change(action=device.actions[0])
            with contextlib.suppress(TemplateError, KeyError):
                if messages := self.messages(change):
                    yield f"{messages} {topic}"
                    yield from (f"{messages} {its_id}" for its_id in self.hardware.ids)
        elif topic and device.key:
            yield f"{device.key} {topic} {self.settings.text('value_template')}"

    def _name(self, device_name: str) -> str:
        own = self.settings.text("name").strip()
        if "name" not in self.settings and self.named_after_class:
            own = self.settings.text("device_class").replace("_", " ").capitalize()
        if own.casefold().startswith(device_name.casefold()):
            return own or self.kind.replace("_", " ").capitalize()
        return f"{device_name} {own}".strip()

    def _listen(self, settings: Settings, topic_key: str, template_key: str, parse: Parser) -> bool:
        topic = settings.topic(topic_key, wildcards=True)
        source = settings.text(template_key)
        if topic is None:
            return False
        try:
            self._parsers[topic].append((compile_template(source) if source else None, parse))
        except TemplateError as error:
            self.notes.append(f"{template_key} is ignored: {error}")
            return False
        return True

    def _read(self, parsers: list[tuple[Template | None, Parser]], message: Message) -> State:
        values: State = {}
        variables: dict[str, object] = {"value": message.text, SHARED: message.template_work}
        if any(template for template, _ in parsers) and message.json is not None:
            variables["value_json"] = self.for_templates(message.json)
        for template, parse in parsers:
            try:
                values |= parse(template(variables) if template else message.text.strip())
            except TemplateLimitError as error:
                self._note_limit(error)
            except TemplateError:
                continue  # The message is about something else.
        return self.refine(values) if values else values

    def _note_limit(self, error: TemplateLimitError) -> None:
        note = f"a template was stopped: {error}"
        if note not in self.notes:
            log.warning("Skipped a report of %r, since %s.", self.device.name, note)
            self.notes.append(note)

    def _follow_availability(self) -> None:
        sources = [(s, "topic", "value_template") for s in self.settings.sections("availability")]
        own = (self.settings, "availability_topic", "availability_template")
        for source, topic_key, template_key in sources or [own]:
            parse = partial(self._note_availability, len(self._online), source)
            if self._listen(source, topic_key, template_key, parse):
                self._online.append(False)
                # Zigbee2MQTT says "online" bare or in JSON, whichever the template expects.
                self._listen(source, topic_key, "", parse)
        self.device.available = not self._online

    def _note_availability(self, index: int, source: Settings, text: str) -> State:
        def payload(key: str, default: str) -> str:
            return source.text(key, self.settings.text(key, default)).lower()

        online = payload("payload_available", "online")
        offline = payload("payload_not_available", "offline")
        said = Message("", text).document.get("state", text) if text.startswith("{") else text
        word = str(said).lower()
        if word not in (online, offline):
            return {}
        self._online[index] = word == online
        match self.settings.text("availability_mode"):
            case "all":
                self.device.available = all(self._online)
            case "any":
                self.device.available = any(self._online)
            case _:
                self.device.available = self._online[index]
        return {}
