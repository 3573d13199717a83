"""What an adapter hands to the bridge for each device that it finds."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum

from gateway.home import Change, Device, Kind, State

from .message import Message, Outgoing

Reader = Callable[[Message], State]
_SWITCHED = (Kind.LIGHT, Kind.SWITCH, Kind.FAN, Kind.SIREN, Kind.HUMIDIFIER)


class Rank(IntEnum):
    """The order of preference among announcements of one device. The lowest is used."""

    CUSTOM = 0
    NATIVE = 1
    DISCOVERY = 2


def _takes_nothing(_change: Change) -> list[Outgoing]:
    return []


@dataclass(eq=False, kw_only=True)
class Driver:
    """A device, with how to read its messages and how to command it."""

    device: Device
    source: str
    readers: dict[str, Reader] = field(default_factory=dict)
    """For each topic pattern, what a message there says about the device."""
    messages: Callable[[Change], list[Outgoing]] = _takes_nothing
    """What to publish to bring a change about."""
    queries: tuple[Outgoing, ...] = ()
    """What to publish to have it report its state."""
    rank: Rank = Rank.NATIVE
    marks: frozenset[str] = frozenset()
    claims: frozenset[str] = frozenset()
    """The marks that it looks for. A driver with one of them in `marks` is the same device."""
    off_after_s: float = 0
    """Seconds until it counts as off again, for a sensor that only ever says "on"."""
    zigbee_base: str | None = None
    """The base topic of the Zigbee2MQTT that reports for it, and replays its cached state."""
    notes: list[str] = field(default_factory=list)
    """What of its announcement could not be used."""

    def follow_availability(self, topic: str, words: Mapping[str, bool]) -> None:
        def read(message: Message) -> State:
            self.device.available = words.get(message.text.strip(), self.device.available)
            return {}

        self.readers[topic] = read


def commanded_at(topic: str) -> str:
    return f"command {topic.lower()}"


def recalling(topic: str, scene_id: str) -> str:
    return f"scene {topic} {scene_id}"


def reporting_at(topic: str, device: Device) -> str:
    """The mark of a device whose topic reports one channel alone, such as a relay and its power."""
    family = "switched" if device.kind in _SWITCHED else device.kind
    is_reading = device.kind in (Kind.SENSOR, Kind.BINARY_SENSOR)
    return f"state {topic} {family} {device.device_class if is_reading else ''}"


def reading_at(topic: str, *keys: str) -> str:
    return f"key {topic} {keys}"


def part_of(hardware: str) -> str:
    return f"hardware {hardware}"
