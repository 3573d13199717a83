"""An incoming MQTT message."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from gateway.text import encodable_json

from .template_work import SharedWork


@dataclass(frozen=True)
class Message:
    """A topic and its payload as text."""

    topic: str
    text: str
    retained: bool = False

    @cached_property
    def json(self) -> Any:
        """The parsed payload, or None if it is not JSON."""
        try:
            return json.loads(encodable_json(self.text))
        except (ValueError, RecursionError):
            return None

    @cached_property
    def template_work(self) -> SharedWork:
        """The work that templates may still do on it, whichever devices they belong to."""
        return SharedWork()

    @property
    def document(self) -> dict[str, Any]:
        """The payload if it is a JSON object, and an empty one if not."""
        return section(self.json)


class Seen(NamedTuple):
    """The last message on a topic, with its Unix time."""

    at: float
    topic: str
    text: str


def section(value: object, *keys: str) -> dict[str, Any]:
    """The object found by following the keys. Anything else counts as an empty one."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value if isinstance(value, dict) else {}


Outgoing = tuple[str, str]
"""A topic and a payload."""
