"""One Tasmota device's announcement: its topics, its words and its options."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from gateway.home import Change, Device, State
from gateway.home.device import BATTERY_FRESH_S
from gateway.mqtt.driver import Driver, commanded_at
from gateway.mqtt.message import Message, section
from gateway.mqtt.values import item_at, to_number, to_text

Report = Mapping[str, Any]
Command = tuple[str, object]


def _texts(value: object, usual: tuple[str, ...]) -> list[str]:
    """The list's texts, with the usual one wherever one is missing or empty."""
    return [to_text(item_at(value, at)) or word for at, word in enumerate(usual)]


def report_in(message: Message) -> Report:
    """The values in a message. They come bare, under a command's name, or wrapped in a status."""
    document = message.document or {message.topic.rpartition("/")[2]: message.text}
    return document | section(document, "StatusSTS") | section(document, "StatusSNS")


class Board:
    """Reads one device's announcement, and makes drivers that use its topics."""

    def __init__(self, config: Mapping[str, Any]) -> None:
        self.config = config
        self.name = to_text(config.get("dn")) or to_text(config.get("t"))
        words = _texts(config.get("state"), ("OFF", "ON", "TOGGLE", "HOLD"))
        self.off, self.on, self.toggle, self.hold = words
        full = to_text(config.get("ft")) or "%prefix%/%topic%/"
        full = full.replace("%topic%", to_text(config.get("t")))
        full = full.replace("%hostname%", to_text(config.get("hn")))
        full = full.replace("%id%", to_text(config.get("mac"))[-6:])
        self.command, self.status, self.telemetry = (
            full.replace("%prefix%", prefix).rstrip("/")
            for prefix in _texts(config.get("tp"), ("cmnd", "stat", "tele"))
        )

    def number(self, key: str, at: int | None = None) -> int:
        value = self.config.get(key)
        if at is not None:
            value = item_at(value, at)
        return int(to_number(value) or 0)

    def option(self, number: int) -> bool:
        return bool(to_number(section(self.config.get("so")).get(str(number))))

    def name_of(self, slot: int, count: int) -> str:
        """The name of one output. Tasmota's default names say nothing, so they are not used."""
        own = to_text(item_at(self.config.get("fn"), slot))
        if own and own.rstrip("0123456789") != "Tasmota":
            return own
        return self.name if count == 1 else f"{self.name} {slot + 1}"

    def power_in(self, report: Report, number: int) -> str | None:
        said = report.get(f"POWER{number}", report.get("POWER") if number == 1 else None)
        words = {"ON": "on", "1": "on", "OFF": "off", "0": "off", self.on: "on", self.off: "off"}
        return words.get(to_text(said))

    def driver(
        self,
        device: Device,
        read: Callable[[Report], State],
        write: Callable[[Change], list[Command]] = lambda _change: [],
        claimed: Iterable[str] = (),
        query: Command = ("STATE", ""),
    ) -> Driver:
        """Make a driver on this board's topics. `claimed` are the commands of this device alone."""
        # With one prefix for both, Hearth hears its own commands.
        device.assumed = self.command == self.status
        topics = (f"{self.status}/+", f"{self.telemetry}/STATE", f"{self.telemetry}/SENSOR")
        driver = Driver(
            device=device,
            source="Tasmota",
            readers=dict.fromkeys(topics, lambda message: read(report_in(message))),
            messages=lambda change: [(f"{self.command}/{k}", str(v)) for k, v in write(change)],
            queries=((f"{self.command}/{query[0]}", str(query[1])),),
            claims=frozenset(commanded_at(f"{self.command}/{name}") for name in claimed),
        )
        # One that is in deep sleep is "offline" nearly always, and its readings still count.
        if self.number("dslp") and not device.takes_commands:
            device.sleeps = True
            device.fresh_for_s = BATTERY_FRESH_S
            return driver
        online = to_text(self.config.get("onln")) or "Online"
        offline = to_text(self.config.get("ofln")) or "Offline"
        words = {online: True, offline: False}
        driver.follow_availability(f"{self.telemetry}/LWT", words)
        return driver
