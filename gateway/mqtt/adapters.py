"""Every way in which devices reach the bridge. `docs/python.md` says how to add one."""

from collections.abc import Callable
from functools import partial

from gateway.config import Config

from .bridge import Bridge
from .custom import custom_drivers
from .discovery import Discovery
from .shelly import Shelly
from .tasmota import Tasmota
from .wled import Wled
from .zigbee import Zigbee2Mqtt

NATIVE = {"zigbee2mqtt": Zigbee2Mqtt, "tasmota": Tasmota, "shelly": Shelly, "wled": Wled}


def attach_adapters(bridge: Bridge, config: Config) -> None:
    bridge.offer_all("custom", dict(custom_drivers(config)))
    native: dict[str, Callable[[Bridge, str], object]] = dict(NATIVE)
    native["shelly"] = partial(Shelly, temperature_unit=config.temperature_unit)
    for name, adapter in native.items():
        for base in dict.fromkeys(getattr(config.mqtt.base_topics, name)):
            adapter(bridge, base)
    Discovery(bridge, config)
