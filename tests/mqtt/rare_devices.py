"""Announcements of the rarer kinds, and a device that repeats each command as its report."""

import json

from gateway.mqtt.message import Message
from gateway.tools.registry import TOOLS
from tests.world import until

RADIATOR = {"mode_cmd_t": "~/mode/set", "mode_stat_t": "~/mode", "curr_temp_t": "~/now"}
TARGET = {"temp_cmd_t": "~/target/set", "temp_stat_t": "~/target"}
BAND = {"temp_lo_cmd_t": "~/low/set", "temp_lo_stat_t": "~/low"}
BAND |= {"temp_hi_cmd_t": "~/high/set", "temp_hi_stat_t": "~/high"}
PLAIN = {"cmd_t": "~/state/set", "stat_t": "~/state"}
MOWER = {f"{it}_cmd_t": "~/activity/set" for it in ("strt_mw", "pause", "dock")}
ANNOUNCED = {
    "climate.loft_unit": (
        {"name": "Loft Unit", "modes": ["off", "heat", "cool", "heat_cool"], **RADIATOR, **BAND},
        {"mode": "heat_cool", "low": "18", "high": "24", "now": "20"},
    ),
    "water_heater.aquastor": (
        {"name": "Aquastor", "modes": ["off", "eco", "heat_pump"], **RADIATOR, **TARGET},
        {"mode": "off", "target": "50", "now": "47"},
    ),
    "lawn_mower.grazer": (
        {"name": "Grazer", "act_stat_t": "~/activity", **MOWER},
        {"activity": "docked"},
    ),
    "text.ticker_message": ({"name": "Ticker Message", "max": 30, **PLAIN}, {"state": "Hello"}),
    "text.gate_opener": ({"name": "Gate Opener", **PLAIN}, {}),
    "light.neon": (
        {"name": "Neon", "fx_cmd_t": "~/fx/set", "fx_stat_t": "~/fx", **PLAIN}
        | {"fx_list": ["None", "Candle", "colorloop"]},
        {"state": "ON", "fx": "None"},
    ),
    "device_tracker.ines_phone": ({"name": "Ines Phone", "stat_t": "~/state"}, {"state": "home"}),
}
_AFTER = {"start_mowing": "mowing", "pause": "paused", "dock": "returning"}


async def install(world):
    """Announce them all. Returns the list to which each command is added, as "topic payload"."""
    sent = []

    def obey(message):
        topic = message.topic.removesuffix("/set")
        sent.append(f"{topic.removeprefix('rare/')} {message.text}")
        world.publish(topic, _AFTER.get(message.text, message.text))

    world.home.connection.subscribe("rare/+/+/set", obey)
    for device_id, (config, state) in ANNOUNCED.items():
        kind, name = device_id.split(".")
        for level, payload in state.items():
            world.publish(f"rare/{name}/{level}", payload, retain=True)
        world.publish(f"homeassistant/{kind}/{name}/config", {"~": f"rare/{name}", **config})
    devices = world.backend.home.devices
    await until(lambda: getattr(devices.get("binary_sensor.ines_phone"), "state", None))
    await world.sync()
    return sent


def sent_by(driver, tool, **arguments):
    """What the tool has the driver publish, with JSON payloads parsed."""
    messages = driver.messages(TOOLS[tool](**arguments).change(driver.device))
    return [(topic, Message(topic, text).document or text) for topic, text in messages]


def heard_by(driver, topic, payload, pattern=None):
    """What the driver reads from a message. The device keeps it."""
    text = payload if isinstance(payload, str) else json.dumps(payload)
    values = driver.readers[pattern or topic](Message(topic, text))
    driver.device.state |= values
    return values
