"""Asks Shelly devices to announce themselves, and remembers them, since nothing is retained."""

import json
from functools import partial
from typing import Any

from gateway import limits
from gateway.mqtt.bridge import Bridge
from gateway.mqtt.driver import Driver
from gateway.mqtt.message import Message, section
from gateway.mqtt.values import is_topic, to_text

from . import gen1, gen2
from .presses import SleepingPresses

PRESSES = "shelly presses"
_ANY_PREFIX = ("+", "+/+", "+/+/+")


class Shelly:
    """Finds the Shelly devices of every generation."""

    def __init__(self, bridge: Bridge, base: str, temperature_unit: str = "C") -> None:
        self._temperature_unit = temperature_unit
        self._macs: dict[str, str] = {}
        """Each first-generation device's MAC address, by its id."""
        self._bridge = bridge
        self._memory = bridge.memory
        self._base = base
        self._source = f"shelly {base}"
        self._known: dict[str, dict[str, Any]] = {}
        self._prefixes: dict[str, str] = {}
        """Where each Gen2+ device has been asked for its configuration."""
        bridge.memory.replay(self._source, lambda name, text: self._offer(name, json.loads(text)))
        connection = bridge.connection
        prefixes = list(_ANY_PREFIX)
        if base.count("/") > 2:  # Deeper than the wildcards reach.
            prefixes.append(base)
        for prefix in prefixes:
            connection.subscribe(f"{prefix}/announce", self._announced)
            connection.subscribe(f"{prefix}/events/rpc", self._notified)
        connection.subscribe(f"{base}/+/info", self._unit_told)
        connection.subscribe(f"{base}/+/sensor/unit", self._unit_told)
        connection.subscribe(gen2.REPLIES, self._replied)
        connection.on_connect.append(lambda: bridge.ask([(f"{base}/command", "announce")]))

    def _announced(self, message: Message) -> None:
        about = message.document
        prefix = message.topic.removesuffix("/announce")
        name = to_text(about.get("id"))
        mac = to_text(about.get("mac")).upper()
        if not (name and mac and is_topic(name)):
            return
        if "gen" in about:
            self._ask(name, self._prefixes.get(name, name) if prefix == self._base else prefix)
        elif prefix in (self._base, f"{self._base}/{name}"):
            if channels := gen1.channels_of(about):
                self._offer(mac, self._known.get(mac, {}) | {"id": name, "channels": channels})
            else:
                self._bridge.skip(
                    name, f"Hearth does not know the model {to_text(about.get('model'))}"
                )

    def _unit_told(self, message: Message) -> None:
        """Note a first-generation sensor's unit. Its readings are bare numbers in that unit."""
        mac = self._macs.get(message.topic.removeprefix(f"{self._base}/").partition("/")[0], "")
        unit = section(message.document, "tmp").get("units", message.text)
        if unit in ("C", "F") and "temperature" in self._known.get(mac, {}).get("channels", ()):
            self._offer(mac, self._known[mac] | {"unit": unit})

    def _notified(self, message: Message) -> None:
        """Ask a device that notifies for its configuration, if it is new or was reconfigured.

        A device with MQTT control turned off never announces itself, but it does notify.
        """
        frame = message.document
        prefix = message.topic.removesuffix("/events/rpc")
        name = to_text(frame.get("src"))
        is_notification = to_text(frame.get("method")).startswith("Notify")
        reconfigured = "cfg_rev" in section(frame, "params", "sys")
        if name and is_notification and (self._prefixes.get(name) != prefix or reconfigured):
            self._ask(name, prefix)

    def _ask(self, name: str, prefix: str) -> None:
        if name in self._prefixes or len(self._prefixes) < limits.DEVICES:
            self._prefixes[name] = prefix
            self._bridge.ask([gen2.call(prefix, "Shelly.GetConfig")])

    def _replied(self, message: Message) -> None:
        frame = message.document
        result = section(frame, "result")
        name = to_text(frame.get("src"))
        known = self._known.get(name, {})
        if error := section(frame, "error"):
            why = f"it refused a call with code {to_text(error.get('code'))} (401 means a password)"
            why += f": {to_text(error.get('message'))}"
            self._bridge.skip(name, why)
        elif name and "device" in section(result, "sys"):
            prefix = to_text(section(result, "mqtt").get("topic_prefix"))
            prefix = prefix or self._prefixes.get(name, name)
            self._offer(name, known | gen2.outline(result) | {"prefix": prefix})
        elif "components" in known and "sys" in result:
            self._offer(name, known | gen2.abilities(known["components"], result))

    def _offer(self, hardware: str, known: dict[str, Any]) -> None:
        if self._known.get(hardware) == known:
            return
        if "channels" in known:
            drivers = self._first_generation(hardware, known)
        else:
            drivers = dict(gen2.drivers_of(hardware, known))
        if self._bridge.offer_all(f"shelly:{hardware}", drivers) and drivers:
            self._known[hardware] = known
            if "channels" in known:
                self._macs[known["id"]] = hardware
            self._memory.keep(self._source, hardware, json.dumps(known))

    def _first_generation(self, mac: str, known: dict[str, Any]) -> dict[str, Driver]:
        kept = self._memory.announcements(PRESSES).get(mac, "")
        sleeper = SleepingPresses(kept, partial(self._memory.keep, PRESSES, mac))
        unit = known.get("unit", self._temperature_unit)
        return dict(gen1.drivers_of(self._base, known["id"], known["channels"], unit, sleeper))
