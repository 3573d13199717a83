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
    """`name` is its meaning, and `property` its key in messages."""

    def __init__(self, raw: object) -> None:
        self.raw = section(raw)
        self.type, self.name, self.property, self.endpoint = (
            to_text(self.raw.get(key)) for key in ("type", "name", "property", "endpoint")
        )
        access = int(to_number(self.raw.get("access")) or 0) if self.property else 0
        self.published, self.settable, self.gettable = (
            bool(access & bit) for bit in (_PUBLISHED, _SETTABLE, _GETTABLE)
        )

    def feature(self, *names: str) -> "Expose":
        """The first of these that it has, or an empty one."""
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
        given = [to_number(self.raw.get(f"value_{key}")) for key in ("min", "max", "step")]
        ends = [usual if it is None else it for it, usual in zip(given, (low, high), strict=False)]
        if ends[0] >= ends[1]:
            ends = [low, high]
        return Range(ends[0], ends[1], given[2] if given[2] and given[2] >= 1e-6 else step)


@dataclass(frozen=True, slots=True)
class Part:
    device: Device
    main: Expose
    """The property that tells it from the hardware's other parts, and that it is asked for."""
    read: Callable[[Document], State]
    write: Callable[[Change], Document] = lambda _change: {}
