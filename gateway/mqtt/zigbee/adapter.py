"""Follows one Zigbee2MQTT's lists of devices and groups."""

import asyncio
import json
import re
import time
from collections.abc import Iterator
from typing import Any

from gateway.home import Device, Kind
from gateway.mqtt.bridge import Bridge
from gateway.mqtt.driver import Driver, commanded_at
from gateway.mqtt.message import Message, section
from gateway.mqtt.values import is_online, is_topic, listed, to_text

from .node import SOURCE, Node
from .scenes import scenes_of

SLICE_S = 0.004
PAUSE_S = 0.001
_SEPARATOR = re.compile(r"\s*([\[,\]])\s*(\]?)")


def entries_of(text: str) -> Iterator[dict[str, Any]]:
    """A JSON list's objects one by one, since parsing a large list whole would stall everything.

    Raises `ValueError` where the text stops being such a list.
    """
    decoder = json.JSONDecoder()
    at = 0
    while found := _SEPARATOR.match(text, at):
        opens_list = found[1] == "["
        is_first = at == 0
        if opens_list != is_first:
            break
        if "]" in found.groups():
            return
        entry, at = decoder.raw_decode(text, found.end())
        yield section(entry)
    raise ValueError("not a list")


class Zigbee2Mqtt:
    """Finds the devices and groups under one base topic."""

    def __init__(self, bridge: Bridge, base: str) -> None:
        self._bridge = bridge
        self._home = bridge.home
        self._base = base
        self._nodes: dict[str, tuple[int, Node]] = {}
        self._online = True
        self._list: str | None = None
        self._output: str | None = None
        self._groups: list[Any] = []
        self._scenes: list[Driver] = []
        self._changed = asyncio.Event()
        bridge.connection.subscribe(f"{base}/bridge/state", self._on_bridge_state)
        bridge.connection.subscribe(f"{base}/bridge/info", self._on_bridge_info)
        bridge.connection.subscribe(f"{base}/bridge/devices", self._devices_listed)
        bridge.connection.subscribe(f"{base}/bridge/groups", self._groups_listed)
        bridge.jobs.append(self._follow)
        bridge.expect_replays(base)

    def _on_bridge_state(self, message: Message) -> None:
        online = is_online(message)
        if online is None or online == self._online:
            return
        self._online = online
        for _, node in self._nodes.values():
            self._set_availability(node)
            for driver in filter(self._bridge.is_active, node.drivers.values()):
                self._home.changed(driver.device)
                self._bridge.ask(driver.queries if online else ())
        for driver in self._scenes:
            driver.device.available = online
            if self._bridge.is_active(driver):
                self._home.changed(driver.device)

    def _on_bridge_info(self, message: Message) -> None:
        output = to_text(section(message.document, "config", "advanced").get("output"))
        if output and output != self._output:
            self._output = output
            if self._nodes:
                # Subscribing again has the broker repeat the list, which is too large to keep.
                topic = f"{self._base}/bridge/devices"
                self._bridge.connection.unsubscribe(topic, self._devices_listed)
                self._bridge.connection.subscribe(topic, self._devices_listed)

    def _set_availability(self, node: Node) -> None:
        node.bridge_online = self._online
        for driver in node.drivers.values():
            driver.device.available = self._online and node.online

    def _devices_listed(self, message: Message) -> None:
        self._list = message.text or "[]"
        self._changed.set()

    def _groups_listed(self, message: Message) -> None:
        if isinstance(message.json, list) or not message.text:
            self._groups = listed(message.json)
            self._changed.set()

    async def _follow(self) -> None:
        while await self._changed.wait():
            self._changed.clear()
            until = time.monotonic() + SLICE_S
            for _ in self._update_in_steps():
                if time.monotonic() > until:
                    # A real pause lets a request take all of its steps, and not just one.
                    await asyncio.sleep(PAUSE_S)
                    until = time.monotonic() + SLICE_S

    def _update_in_steps(self) -> Iterator[None]:
        text = self._list
        self._list = None
        try:
            if text is not None:
                present = set()
                for entry in entries_of(text):
                    present.add(self._take(entry))
                    yield
                for address in self._nodes.keys() - present:
                    self._bridge.offer_all(f"zigbee:{address}", {})
                    del self._nodes[address]
                    yield
        except (ValueError, RecursionError):
            self._bridge.skip(f"{self._base}/bridge/devices", "not a JSON list of devices")
        groups = {to_text(section(it).get("id")): self._group(section(it)) for it in self._groups}
        self._bridge.offer_all(f"zigbee-group:{self._base}", {k: v for k, v in groups.items() if v})
        scenes = dict(self._scenes_of_groups())
        self._scenes = list(scenes.values())
        self._bridge.offer_all(f"zigbee-scene:{self._base}", scenes)

    def _scenes_of_groups(self) -> Iterator[tuple[str, Driver]]:
        for group in map(section, self._groups):
            name = to_text(group.get("friendly_name"))
            members = [it.device for it in self._members_of(group) if it]
            topic = f"{self._base}/{name}"
            for scene_id, driver in scenes_of(group.get("scenes"), name, topic, members):
                driver.device.available = self._online
                yield f"{to_text(group.get('id'))}.{scene_id}", driver

    def _members_of(self, group: dict[str, Any]) -> Iterator[Driver | None]:
        """Yield each member's driver, or None for one that is unknown."""
        for member in map(section, listed(group.get("members"))):
            known = self._nodes.get(to_text(member.get("ieee_address")))
            yield known[1].control_at(to_text(member.get("endpoint"))) if known else None

    def _take(self, entry: dict[str, Any]) -> str | None:
        """Offer the entry's drivers if they have changed. Return its address if it is a device."""
        name = to_text(entry.get("friendly_name"))
        address = to_text(entry.get("ieee_address"))
        exposes = section(entry, "definition").get("exposes")
        if entry.get("type") == "Coordinator" or not address:
            return None
        if why := _unusable(entry, f"{self._base}/{name}"):
            self._bridge.skip(name or address, why, quietly=True)
            return None
        self._bridge.skipped.pop(name, None)
        scenes = [section(it).get("scenes") for it in section(entry.get("endpoints")).values()]
        fingerprint = hash((name, str(exposes), str(scenes), self._output))
        earlier = self._nodes.get(address)
        if not earlier or earlier[0] != fingerprint:
            node = Node(self._base, entry, self._output)
            self._set_availability(node)
            self._bridge.offer_all(f"zigbee:{address}", node.drivers)
            self._nodes[address] = (fingerprint, node)
        return address

    def _group(self, entry: dict[str, Any]) -> Driver | None:
        name = to_text(entry.get("friendly_name"))
        members = []
        for driver in self._members_of(entry):
            if not driver:
                why = "one of this group's members is unknown, and would be left out"
                self._bridge.skip(name, why, quietly=True)
                return None
            members.append(driver.device)
        if not (name and members):
            return None
        own = [member.announced or member for member in members]
        first = next((it for it in own if it.kind is Kind.LIGHT), own[0])
        device = Device(
            kind=first.kind,
            name=name,
            members=tuple(dict.fromkeys(member.key for member in members)),
            unit=first.unit,
            states=first.states,
            actions=first.actions,
            ranges={key: span for it in own for key, span in it.ranges.items()},
            has_color=any(it.has_color for it in own),
            effects=tuple(it for it in first.effects if all(it in m.effects for m in own)),
            reported=set(first.reported),
        )
        claims = frozenset({commanded_at(f"{self._base}/{name}/set")})
        return Driver(device=device, source=f"{SOURCE} group", claims=claims)


def _unusable(entry: dict[str, Any], topic: str) -> str | None:
    if entry.get("disabled"):
        return "it is disabled in Zigbee2MQTT"
    if not section(entry, "definition").get("exposes"):
        return "Zigbee2MQTT has no definition for it, or has not finished its interview"
    return None if is_topic(topic) and not topic.endswith("/") else "its name is no valid topic"
