"""A discovery message, read with the tolerance that sloppy firmware needs."""

from typing import Any

from gateway.mqtt.values import is_topic, to_number
from gateway.text import encodable

from .abbreviations import expand


class Settings:
    """Reads a discovery message's values by their full keys. A wrong type counts as absent."""

    def __init__(self, raw: object, base_topic: str | None = None) -> None:
        given = raw if isinstance(raw, dict) else {}
        self.values: dict[str, Any] = {expand(key): value for key, value in given.items()}
        self._base = self.text("~") or base_topic

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def text(self, key: str, default: str = "") -> str:
        value = self.values.get(key)
        if not isinstance(value, str | int | float):
            return default
        return encodable(str(value))

    def number(self, key: str, default: float) -> float:
        number = to_number(self.values.get(key))
        return default if number is None else number

    def positive(self, key: str, default: float) -> float:
        number = self.number(key, default)
        return number if 1e-3 <= number <= 1e9 else default

    def flag(self, key: str, *, default: bool = False) -> bool:
        return self.text(key, str(default)).lower() in ("true", "1", "yes", "on")

    def texts(self, key: str, default: tuple[str, ...] = ()) -> tuple[str, ...]:
        value = self.values.get(key)
        if isinstance(value, list):
            return tuple(str(item) for item in value)
        return (self.text(key),) if self.text(key) else default

    def sections(self, key: str) -> list["Settings"]:
        value = self.values.get(key)
        listed = value if isinstance(value, list) else [value]
        return [Settings(item, self._base) for item in listed if isinstance(item, dict)]

    def templates(self) -> set[str]:
        """The sources of all its templates."""
        owners = (self, *self.sections("availability"))
        return {it.text(key) for it in owners for key in it.values if key.endswith("template")}

    def topic(self, key: str, *, wildcards: bool = False) -> str | None:
        topic = self.text(key)
        if self._base and topic.startswith("~"):
            topic = self._base + topic[1:]
        elif self._base and topic.endswith("~"):
            topic = topic[:-1] + self._base
        return topic if is_topic(topic, wildcards=wildcards) else None
