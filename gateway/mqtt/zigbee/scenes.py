"""The scenes that are stored in a group or in a device."""

import json
from collections.abc import Iterable, Iterator

from gateway.home import Device, Kind
from gateway.mqtt.driver import Driver, recalling
from gateway.mqtt.message import section
from gateway.mqtt.values import listed, plain_number, to_text

MOST_SCENES = 255


def scenes_of(
    scenes: object, owner: str, topic: str, affects: Iterable[Device]
) -> Iterator[tuple[str, Driver]]:
    """Yield each scene's id and driver. `topic` is its owner's, where it is recalled."""
    for scene in map(section, listed(scenes)[:MOST_SCENES]):
        number = plain_number(scene.get("id"))
        if not isinstance(number, int):
            continue
        name = to_text(scene.get("name"))
        device = Device(
            kind=Kind.SCENE,
            name=f"{owner} {name or number}",
            aliases=(name,) if name else (),
            actions=("activate",),
            affects=tuple(affects),
        )
        yield str(number), _driver(device, f"{topic}/set", number)


def _driver(device: Device, topic: str, number: int) -> Driver:
    return Driver(
        device=device,
        source="Zigbee2MQTT scene",
        messages=lambda _change: [(topic, json.dumps({"scene_recall": number}))],
        claims=frozenset({recalling(topic, str(number))}),
    )
