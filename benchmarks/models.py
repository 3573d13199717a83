"""Checks Hearth against a Zigbee2MQTT device list and against recorded messages.

The list's own exposes are the judge: nothing here is shared with the adapter.
"""

import argparse
import asyncio
import contextlib
import gzip
import json
import logging
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gateway.app import bridge_of, home_of
from gateway.commands.dispatcher import RejectedError
from gateway.config import Config
from gateway.demo.broker import free_port, private_broker
from gateway.home import Home
from gateway.mqtt.bridge import Bridge
from gateway.mqtt.connection import Connection
from gateway.mqtt.driver import Driver
from gateway.mqtt.zigbee.node import Node
from gateway.runtime.tasks import background
from gateway.store.database import IN_MEMORY, Database
from gateway.tools.registry import TOOLS
from gateway.tools.tool import DeviceTool

Json = dict[str, Any]
# For each kind, its main commands, and the feature that calls for each.
COMMANDS: dict[str, list[tuple[str, str, Json]]] = {
    "light": [
        ("state", "turn_on", {}),
        ("state", "turn_off", {}),
        ("brightness", "set_brightness", {"percent": 1}),
        ("brightness", "set_brightness", {"percent": 100}),
        ("color_temp", "set_white", {"kelvin": 3300}),
        ("color_", "set_color", {"color": "#0000ff"}),
    ],
    "switch": [("state", "turn_on", {}), ("state", "turn_off", {})],
    "cover": [("state", it, {}) for it in ("open", "close", "stop")]
    + [("position", "set_position", {"percent": 40})],
    "lock": [("state", "lock", {}), ("state", "unlock", {})],
    "climate": [("_setpoint", "set_temperature", {"degrees": 21})],
    "fan": [
        ("state", "turn_on", {}),
        ("state", "turn_off", {}),
        ("mode", "set_speed", {"percent": 100}),
    ],
}
_CAN_BE_SET = 0b10
_NEEDS = {
    "color_": ("color_xy", "color_hs"),
    "_setpoint": ("occupied_heating_setpoint", "current_heating_setpoint"),
}


def _allows(feature: Json, value: Any) -> bool:
    match feature["type"]:
        case "binary":
            return value in (feature["value_on"], feature["value_off"])
        case "enum":
            return value in feature["values"]
        case "numeric":
            return bool(feature.get("value_min", value) <= value <= feature.get("value_max", value))
    # An expose adds its endpoint to a colour's inner properties too, as in `x_rgb`, but
    # Zigbee2MQTT strips it from the outer key alone, and `Color.fromConverterArg` reads only `x`.
    key = "name" if feature["name"] in _NEEDS["color_"] else "property"
    return set(value) == {inner[key] for inner in feature["features"]}


def _fitted(arguments: Json, feature: Json) -> Json:
    """A setpoint that is fixed, as a hot water tank's may be, is asked for its only value."""
    lowest = feature.get("value_min")
    if "degrees" in arguments and lowest is not None and lowest == feature.get("value_max"):
        return {"degrees": lowest}
    return arguments


def _faults(entry: Json, exposes: list[Json]) -> Iterator[str]:
    drivers = list(Node("z", entry).drivers.values())
    for kind in dict.fromkeys(expose["type"] for expose in exposes):
        own = [expose for expose in exposes if expose["type"] == kind]
        listed = [
            it for it in drivers if it.device.kind == kind and _is_for(it.device.name, entry, own)
        ]
        if len(listed) != len(own):
            yield f"{len(listed)} of {len(own)} {kind} exposes are listed"
        for expose, driver in zip(own, listed, strict=False):
            yield from _command_faults(driver, expose, f"z/{entry['friendly_name']}/set")


def _command_faults(driver: Driver, expose: Json, wanted_topic: str) -> Iterator[str]:
    """The main commands that are refused, or that send what the expose does not allow."""
    features = [it for it in expose["features"] if it["access"] & _CAN_BE_SET]
    for need, name, arguments in COMMANDS[expose["type"]]:
        feature = next((it for it in features if it["name"] in _NEEDS.get(need, [need])), None)
        tool = feature and TOOLS[name](**_fitted(arguments, feature))
        if not isinstance(tool, DeviceTool):
            continue
        try:
            ((topic, payload),) = driver.messages(tool.change(driver.device))
        except (RejectedError, ValueError):
            yield f"{name} is refused"
            continue
        if not _allows_payload(features, payload) or topic != wanted_topic:
            yield f"{name} sends {payload}"


def _allows_payload(features: list[Json], payload: str) -> bool:
    return all(
        any(it["property"] == key and _allows(it, value) for it in features)
        for key, value in json.loads(payload).items()
    )


def _is_for(name: str, entry: Json, exposes: list[Json]) -> bool:
    """Whether a device comes from one of the exposes, and is no switch made of a plain setting."""
    ends = {it.get("endpoint", "") for it in exposes} | {
        it["features"][0]["property"].replace("_", " ") for it in exposes
    }
    return name.removeprefix(entry["friendly_name"]).strip() in {"", *ends}


def check_models(entries: list[Json]) -> None:
    total = right = 0
    for entry in entries:
        exposes = [
            expose
            for expose in (entry.get("definition") or {}).get("exposes", ())
            if expose["type"] in COMMANDS
            and any(it["access"] & _CAN_BE_SET for it in expose["features"])
        ]
        if exposes:
            faults = list(_faults(entry, exposes))
            total += 1
            if faults:
                print(f"  {entry['friendly_name']}: {'; '.join(dict.fromkeys(faults))}")
            else:
                right += 1
    print(f"models: {right} of {total} right ({right / total:.1%})")


def _messages(folder: Path) -> Iterator[tuple[str, str]]:
    for path in sorted(folder.glob("*.jsonl*")):
        content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        yield from ((it["topic"], it["payload"]) for it in map(json.loads, content.splitlines()))


async def load_together(messages: list[tuple[str, str]], scratch: Path) -> Bridge:
    config = Config.model_validate({"mqtt": {"port": free_port()}})
    connection = Connection(config.mqtt, "loader")
    with contextlib.closing(Database(IN_MEMORY)) as database:
        bridge = await bridge_of(config, home_of(config), connection, database)
        async with private_broker(scratch, config.mqtt.effective_port), background() as tasks:
            for job in (connection.run, *bridge.jobs):
                tasks.create_task(job())
            await asyncio.sleep(1)
            for topic, payload in messages:
                connection.publish(topic, payload)
                await asyncio.sleep(0.001)
                if len(payload) > 1e6:
                    await _wait_until_unchanged(bridge.home)
            await asyncio.sleep(1)
    return bridge


async def _wait_until_unchanged(home: Home) -> None:
    revision = -1
    while revision != home.revision:
        revision = home.revision
        await asyncio.sleep(2)


def doubles(bridge: Bridge) -> list[str]:
    """Devices from two sources that share a topic to report on, and a kind or a command."""
    sources: dict[tuple[str, ...], set[str]] = {}
    for driver in filter(bridge.is_active, bridge.offers.values()):
        device = driver.device
        family = "switched" if "on" in device.states else f"{device.kind} {device.device_class}"
        for topic in driver.readers:
            if not topic.endswith(("availability", "online", "bridge/state", "LWT", "rpc", "info")):
                sources.setdefault((topic, family), set()).add(driver.source)
    return [" ".join(key) for key, found in sources.items() if len(found) > 1]


class _Errors(logging.Handler):
    count = 0

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno >= logging.ERROR:
            self.count += 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folder", type=Path, help="with zigbee2mqtt-devices.json.gz and *.jsonl files"
    )
    folder = parser.parse_args().folder
    errors = _Errors()
    logging.getLogger().addHandler(errors)
    listing = gzip.decompress((folder / "zigbee2mqtt-devices.json.gz").read_bytes()).decode()
    check_models(json.loads(listing))
    messages = [("zigbee2mqtt/bridge/devices", listing), *_messages(folder)]
    for order, sequence in (("list first", messages), ("list last", messages[1:] + messages[:1])):
        with tempfile.TemporaryDirectory() as scratch:
            bridge = asyncio.run(load_together(sequence, Path(scratch)))
        used = Counter(it.source for it in bridge.offers.values() if bridge.is_active(it))
        print(f"{order}: {dict(used)}; {errors.count} errors; twice: {doubles(bridge) or 'none'}")


if __name__ == "__main__":
    main()
