"""What every discovered entity shares: its name, its availability, and its topics."""

import contextlib
import logging
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, ClassVar

from gateway.home import Change, Device, Kind, State, Value
from gateway.mqtt.message import Message, Outgoing
from gateway.mqtt.templates import Template, TemplateError, compile_template

from .settings import Settings, to_number

log = logging.getLogger(__name__)

Parser = Callable[[str], State]
MAX_TEXT = 255
UNKNOWN = "None"


def percent(value: object, low: float = 0, high: float = 100) -> float | None:
    """Where the value lies between the two, or None if it lies outside."""
    number = to_number(value)
    if number is None or low == high:
        return None
    share = (number - low) / (high - low) * 100
    return (round(share) or int(share > 0)) if -1 <= share <= 101 else None


def scaled(share: Value, low: float = 0, high: float = 100) -> int:
    return round(low + float(share or 0) * (high - low) / 100)


def known(**values: Value) -> State:
    return {key: value for key, value in values.items() if value is not None}


class Entity:
    """A subclass says in `describe` what the device takes and tells, and writes its `messages`."""

    kind: ClassVar[Kind]
    named_after_class: ClassVar[bool] = False

    def __init__(self, settings: Settings, about: Settings, temperature_unit: str) -> None:
        self.settings = settings
        self.temperature_unit = temperature_unit
        self.device = Device(
            kind=self.kind,
            key=settings.text("unique_id") and f"{self.kind}:{settings.text('unique_id')}",
            name=self._name(about.text("name").strip())[:MAX_TEXT],
            area=about.text("suggested_area").strip()[:MAX_TEXT] or None,
            device_class=settings.text("device_class") or None,
            unit=settings.text("unit_of_measurement")[:MAX_TEXT] or None,
            minor=settings.text("entity_category") in ("config", "diagnostic")
            or not settings.flag("enabled_by_default", default=True),
        )
        self._parsers: dict[str, list[tuple[Template | None, Parser]]] = defaultdict(list)
        self._online: list[bool] = []
        self._follow_availability()
        self.describe()

    def describe(self) -> None:
        raise NotImplementedError

    def messages(self, change: Change) -> list[Outgoing]:
        raise NotImplementedError

    def refine(self, values: State) -> State:
        """Reconcile the values of one message."""
        return values

    def readers(self) -> Mapping[str, Callable[[Message], State]]:
        return {topic: partial(self._read, parsers) for topic, parsers in self._parsers.items()}

    def listen(self, keys: str, topic_key: str, template_key: str, parse: Parser) -> bool:
        """Have a topic report the state keys in `keys`, and say whether the device has it."""
        listening = self._listen(self.settings, topic_key, template_key, parse)
        if listening:
            self.device.reported.update(keys.split())
        return listening

    def listen_for_words(
        self, words: Mapping[str, str], topic_key: str = "state_topic", template_key: str = ""
    ) -> None:
        """`words` maps each state to its payload."""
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
        topic, source = (
            self.settings.topic(f"{prefix}_topic"),
            self.settings.text(f"{prefix}_template"),
        )
        if topic is None:
            return []
        return [
            (topic, compile_template(source)({"value": value, **more}) if source else str(value))
        ]

    def _name(self, device_name: str) -> str:
        own = self.settings.text("name").strip()
        if "name" not in self.settings and self.named_after_class:
            own = self.settings.text("device_class").replace("_", " ").capitalize()
        if own.casefold().startswith(device_name.casefold()):
            return own or self.kind.replace("_", " ").capitalize()
        return f"{device_name} {own}".strip()

    def _listen(self, settings: Settings, topic_key: str, template_key: str, parse: Parser) -> bool:
        topic, source = settings.topic(topic_key, wildcards=True), settings.text(template_key)
        if topic is None:
            return False
        try:
            self._parsers[topic].append((compile_template(source) if source else None, parse))
        except TemplateError as error:
            log.warning("Ignored %s of %r: %s.", template_key, self.device.name, error)
            return False
        return True

    def _read(self, parsers: list[tuple[Template | None, Parser]], message: Message) -> State:
        values: State = {}
        variables = {"value": message.text}
        if any(template for template, _ in parsers) and message.json is not None:
            variables["value_json"] = message.json
        for template, parse in parsers:
            with contextlib.suppress(TemplateError):
                values |= parse(template(variables) if template else message.text.strip())
        return self.refine(values) if values else values

    def _follow_availability(self) -> None:
        sources = [(s, "topic", "value_template") for s in self.settings.sections("availability")]
        own = (self.settings, "availability_topic", "availability_template")
        for source, topic_key, template_key in sources or [own]:
            parse = partial(self._note_availability, len(self._online), source)
            if self._listen(source, topic_key, template_key, parse):
                self._online.append(False)
        self.device.available = not self._online

    def _note_availability(self, index: int, source: Settings, text: str) -> State:
        online, offline = (
            source.text(key, self.settings.text(key, default))
            for key, default in (
                ("payload_available", "online"),
                ("payload_not_available", "offline"),
            )
        )
        if text in (online, offline):
            self._online[index] = text == online
            modes = {"all": all(self._online), "any": any(self._online)}
            self.device.available = modes.get(
                self.settings.text("availability_mode"), text == online
            )
        return {}
