"""One expose of a Zigbee2MQTT definition, and the part of a device that it becomes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from gateway.home import Change, Device, Range, State
from gateway.mqtt.message import section
from gateway.mqtt.values import listed, to_number, to_text

Document = Mapping[str, Any]
_PUBLISHED, _SETTABLE, _GETTABLE = 1, 2, 4


class Expose:
    """One thing that a device reports or takes. `name` is its meaning, `property` its key."""

    def __init__(self, raw: object) -> None:
        self.raw = section(raw)
        self.type = to_text(self.raw.get("type"))
        self.name = to_text(self.raw.get("name"))
        self.property = to_text(self.raw.get("property"))
        self.endpoint = to_text(self.raw.get("endpoint"))
        access = int(to_number(self.raw.get("access")) or 0) if self.property else 0
        self.published = bool(access & _PUBLISHED)
        self.settable = bool(access & _SETTABLE)
        self.gettable = bool(access & _GETTABLE)

    def feature(self, *names: str) -> "Expose":
        """The first of the named features that it has, or an empty one."""
        features = {it.name: it for it in map(Expose, listed(self.raw.get("features")))}
        return next((features[name] for name in names if name in features), Expose(None))

    def options(self) -> dict[str, Any]:
        return {to_text(value): value for value in listed(self.raw.get("values")) if to_text(value)}

    def words(self) -> dict[str, Any]:
        return {"on": self.raw.get("value_on", "ON"), "off": self.raw.get("value_off", "OFF")}

    def word_in(self, document: Document) -> str | None:
        said = str(document.get(self.property))
        return next((word for word, value in self.words().items() if str(value) == said), None)

    def span(self, low: float, high: float, step: float = 1) -> Range:
        """Its own range. The arguments stand in for what is missing or makes no sense."""
        own_step = self._number("value_step", step)
        if own_step >= 1e-6:
            step = own_step
        own_low = self._number("value_min", low)
        own_high = self._number("value_max", high)
        if own_low > own_high or own_low == own_high == 0:
            return Range(low, high, step)
        return Range(own_low, own_high, step)

    def _number(self, key: str, default: float) -> float:
        number = to_number(self.raw.get(key))
        return default if number is None else number


@dataclass(frozen=True, slots=True)
class Part:
    """A device made from an expose, with how to read and write its messages."""

    device: Device
    main: Expose
    """The property that tells it from the hardware's other parts, and that it is asked for."""
    read: Callable[[Document], State]
    write: Callable[[Change], Document] = lambda _change: {}
