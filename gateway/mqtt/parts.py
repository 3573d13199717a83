"""The devices that native adapters have in common."""

from collections.abc import Callable, Iterable

from gateway.home import Device, Kind, Range, State
from gateway.home.events import MOST_EVENTS

from .driver import Reader
from .message import Message
from .values import known, plain_number

ON_OFF = ("on", "off")


def switched(kind: Kind, name: str) -> Device:
    return Device(kind=kind, name=name, states=ON_OFF, reported={"state"})


def light(
    name: str, *, dims: bool = True, kelvin: tuple[int, int] | None = None, colors: bool = False
) -> Device:
    device = switched(Kind.LIGHT, name)
    if dims:
        device.ranges["brightness"] = Range()
    if kelvin:
        device.ranges["kelvin"] = Range(*sorted(kelvin))
    device.reported.update(device.ranges)
    device.has_color = colors
    if colors:
        device.reported.add("color")
    return device


def cover(name: str, *, positions: bool = True) -> Device:
    return Device(
        kind=Kind.COVER,
        name=name,
        states=("open", "closed"),
        actions=("stop",),
        ranges={"position": Range()} if positions else {},
        reported={"state", "position"} if positions else {"state"},
    )


def sensor(name: str, device_class: str | None, unit: str | None) -> Device:
    minor = device_class in ("battery", "voltage", "current")
    return Device(
        kind=Kind.SENSOR,
        name=name,
        device_class=device_class,
        unit=unit,
        minor=minor,
        reported={"value"},
    )


def binary_sensor(name: str, device_class: str | None) -> Device:
    minor = device_class in (None, "battery", "tamper")
    return Device(
        kind=Kind.BINARY_SENSOR,
        name=name,
        device_class=device_class,
        minor=minor,
        reported={"state"},
    )


def button(name: str, events: Iterable[str] = ()) -> Device:
    """A physical button, which reports each press as an event."""
    device = Device(kind=Kind.EVENT, name=name, device_class="button", reported={"event"})
    device.events = tuple(events)[:MOST_EVENTS]
    return device


def number_reader(find: Callable[[Message], object]) -> Reader:
    return lambda message: known(value=plain_number(find(message)))


def word_reader(**states: str) -> Reader:
    """A reader of one-word payloads. Each keyword is a payload, and its value is the state."""

    def read(message: Message) -> State:
        return known(state=states.get(message.text.strip().lower()))

    return read
