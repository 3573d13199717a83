"""One Tasmota device's announcement: its topics, its words and its options."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from gateway.home import Change, Device, State
from gateway.mqtt.driver import Driver, commanded_at
from gateway.mqtt.message import Message, section
from gateway.mqtt.values import listed, to_number, to_text

Report = Mapping[str, Any]
Command = tuple[str, object]


def _texts(value: object, usual: tuple[str, ...]) -> list[str]:
    given = [to_text(item) for item in listed(value)]
    return [(given[at : at + 1] or [""])[0] or word for at, word in enumerate(usual)]


def report_in(message: Message) -> Report:
    """Replies come bare, under a command's name, or wrapped in a status."""
    document = message.document or {message.topic.rpartition("/")[2]: message.text}
    return document | section(document, "StatusSTS") | section(document, "StatusSNS")


class Board:
    def __init__(self, config: Mapping[str, Any]) -> None:
        self.config = config
        self.name = to_text(config.get("dn")) or to_text(config.get("t"))
        self.off, self.on = _texts(config.get("state"), ("OFF", "ON"))
        full = to_text(config.get("ft")) or "%prefix%/%topic%/"
        parts = {key: to_text(config.get(key)) for key in ("t", "hn", "mac")}
        for mark, part in (
            ("topic", parts["t"]),
            ("hostname", parts["hn"]),
            ("id", parts["mac"][-6:]),
        ):
            full = full.replace(f"%{mark}%", part)
        self.command, self.status, self.telemetry = (
            full.replace("%prefix%", prefix).rstrip("/")
            for prefix in _texts(config.get("tp"), ("cmnd", "stat", "tele"))
        )

    def number(self, key: str, at: int | None = None) -> int:
        value = self.config.get(key)
        return int(to_number(value if at is None else [*listed(value)[at:], 0][0]) or 0)

    def option(self, number: int) -> bool:
        return bool(to_number(section(self.config.get("so")).get(str(number))))

    def name_of(self, slot: int, count: int) -> str:
        """Tasmota's own default names say nothing."""
        own = to_text([*listed(self.config.get("fn"))[slot:], None][0])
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
        """`claimed` are the commands that are this device's alone."""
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
        online, offline = (to_text(self.config.get(key)) for key in ("onln", "ofln"))
        words = {online or "Online": True, offline or "Offline": False}
        driver.follow_availability(f"{self.telemetry}/LWT", words)
        return driver
