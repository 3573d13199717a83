"""Zigbee2MQTT's `output: attribute`, in which each value of a report has a topic of its own."""

from typing import Any

from gateway.mqtt.message import Message
from gateway.mqtt.values import listed

from .exposes import Document, Expose

# Values that a part reads, and that its expose does not list.
_UNLISTED = {"light": ("color_mode",), "cover": ("motor_state", "moving")}
_COLOR_KEYS = ("x", "y", "hue", "saturation")


class Attributes:
    """Puts one part's values together again, into the document that they were made from."""

    def __init__(self, expose: Expose) -> None:
        self.paths: dict[str, tuple[str, str | None]] = {}
        """By a topic's last level, the property and the key inside it."""
        self._document: dict[str, Any] = {}
        suffix = f"_{expose.endpoint}" if expose.endpoint else ""
        features = [Expose(it) for it in listed(expose.raw.get("features"))]
        for feature in filter(lambda it: it.published, features or [expose]):
            name = feature.property
            if feature.name in ("color_xy", "color_hs"):
                self.paths |= {f"{name}-{key}": (name, key) for key in _COLOR_KEYS}
            else:
                self.paths[name] = (name, None)
        for name in _UNLISTED.get(expose.type, ()):
            self.paths[name + suffix] = (name + suffix, None)

    def with_value(self, level: str, message: Message) -> Document:
        """The document so far, with the message's value in it. An empty message is null."""
        name, key = self.paths[level]
        value = message.json if isinstance(message.json, int | float) else message.text or None
        if key is None:
            self._document[name] = value
        else:
            self._document.setdefault(name, {})[key] = value
        return self._document
