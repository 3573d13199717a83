"""Gen2+ devices: the part of their configuration that Hearth keeps, and their RPC frames."""

import json
import re
import secrets
from collections.abc import Iterator
from typing import Any

from gateway.home import Change, Kind, State
from gateway.home.device import BATTERY_FRESH_S
from gateway.mqtt.driver import Driver, reporting_at
from gateway.mqtt.message import Message, Outgoing, section
from gateway.mqtt.values import item_at, listed, to_number, to_text

from .components import TYPES, Component, Status, component_of

SOURCE = "Shelly Gen2+"
CALLER = "hearth"
REPLIES = f"{CALLER}/rpc"
MOST_COMPONENTS = 100
_COMPONENT = re.compile(rf"(?:{'|'.join(TYPES)}):\d{{1,3}}")


def call(prefix: str, method: str, number: int = 1, params: object = None) -> Outgoing:
    frame = {"id": number, "src": CALLER, "method": method} | ({"params": params} if params else {})
    return f"{prefix}/rpc", json.dumps(frame)


def _number_of(key: str) -> int:
    """The number in a component's key, such as 1 in `switch:1`."""
    return int(key.partition(":")[2])


def outline(config: dict[str, Any]) -> dict[str, Any]:
    """The part of a configuration that drivers are made from, without anything private."""
    uses = section(config, "sys", "ui_data").get("consumption_types")
    components = {
        key: {
            "name": to_text(section(its).get("name")),
            "type": to_text(section(its).get("type")),
            "use": to_text(item_at(uses, _number_of(key))),
            "whites": listed(section(its).get("ct_range"))[:2],
        }
        for key, its in config.items()
        if _COMPONENT.fullmatch(key) and not _is_a_disabled_input(key, section(its))
    }
    return {
        "name": to_text(section(config, "sys", "device").get("name")),
        "components": dict(list(components.items())[:MOST_COMPONENTS]),
    }


def _is_a_disabled_input(key: str, config: Status) -> bool:
    return key.startswith("input:") and config.get("enable") is False


def abilities(components: dict[str, Any], status: Status) -> dict[str, Any]:
    """What only a device's status shows: its meters, which covers lack a position, and sleep."""
    return {
        "metered": [key for key in components if "apower" in section(status, key)],
        "uncalibrated": [
            key for key in components if section(status, key).get("pos_control") is False
        ],
        "wakes_every_s": to_number(section(status, "sys").get("wakeup_period")) or 0,
    }


def drivers_of(device_id: str, known: dict[str, Any]) -> Iterator[tuple[str, Driver]]:
    """Yield the name and the driver of each part of a device.

    `known` is an outline, with the topic's `prefix` and its `abilities`.
    """
    components = known["components"]
    hardware_name = known["name"] or device_id
    wakes_every_s = known.get("wakes_every_s", 0)
    # A wall display has the battery of its sensor, and a relay. It does not sleep.
    sleeps = wakes_every_s or ("devicepower:0" in components and "switch:0" not in components)
    for key, config in components.items():
        kind, _, number = key.partition(":")
        same_kind = [other for other in components if other.startswith(f"{kind}:")]
        usual_name = f"{hardware_name} {int(number) + 1}" if len(same_kind) > 1 else hardware_name
        name = config["name"] or usual_name
        is_calibrated = key not in known.get("uncalibrated", ())
        found = {key: component_of(kind, name, config | {"calibrated": is_calibrated})}
        if kind != "pm1" and key in known.get("metered", ()):
            found[f"{key}:power"] = component_of("pm1", name, config)
        for part, component in found.items():
            driver = _ComponentTopics(device_id, known["prefix"], key, component).driver()
            if wakes_every_s and component.device.kind is Kind.SENSOR:
                component.device.fresh_for_s = max(2 * wakes_every_s, BATTERY_FRESH_S)
            if not sleeps:
                driver.follow_availability(
                    f"{known['prefix']}/online", {"true": True, "false": False}
                )
            yield part, driver


class _ComponentTopics:
    """Reads and writes one component's part of its device's topics."""

    def __init__(self, device_id: str, prefix: str, key: str, component: Component) -> None:
        self._id = device_id
        self._prefix = prefix
        self._key = key
        self._component = component
        self._device = component.device
        self._awaited: tuple[int, State] | None = None
        self._last_event: Status = {}

    def driver(self) -> Driver:
        status_topic = f"{self._prefix}/status/{self._key}"
        return Driver(
            device=self._device,
            source=SOURCE,
            readers={
                f"{self._prefix}/events/rpc": self._read_notification,
                status_topic: lambda message: self._component.read(message.document),
                REPLIES: self._read_reply,
            },
            messages=self._messages,
            queries=(call(self._prefix, "Shelly.GetStatus", 2),),
            claims=frozenset({reporting_at(status_topic, self._device)}),
        )

    def _messages(self, change: Change) -> list[Outgoing]:
        if not self._component.write:
            return []
        method, params = self._component.write(change)
        number = 100 + secrets.randbelow(10**9)
        # A relay that is in that state already notifies nothing, so its reply has to do.
        self._awaited = (number, dict(change.values)) if method == "Switch.Set" else None
        return [call(self._prefix, method, number, {"id": _number_of(self._key)} | params)]

    def _read_reply(self, message: Message) -> State:
        frame = message.document
        if frame.get("src") != self._id:
            return {}
        if self._awaited and frame.get("id") == self._awaited[0]:
            values = self._awaited[1]
            self._awaited = None
            return values if "was_on" in section(frame, "result") else {}
        return self._component.read(section(frame, "result", self._key))

    def _read_notification(self, message: Message) -> State:
        params = section(message.document, "params")
        if self._device.kind is not Kind.EVENT:
            return self._component.read(section(params, self._key))
        for event in map(section, listed(params.get("events"))):
            # A broker may deliver it once for each subscription that matches.
            if event.get("component") == self._key and event != self._last_event:
                self._last_event = event
                if values := self._component.read(event):
                    return values
        return {}
