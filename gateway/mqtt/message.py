"""An incoming MQTT message."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any


@dataclass(frozen=True)
class Message:
    topic: str
    text: str
    retained: bool = False

    @cached_property
    def json(self) -> Any:
        """The parsed payload, or None if it is not JSON."""
        try:
            return json.loads(self.text)
        except (ValueError, RecursionError):
            return None


Outgoing = tuple[str, str]
"""A topic and a payload."""
