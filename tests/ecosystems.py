"""Announcements as each ecosystem writes them, and a device's side of a command."""

import asyncio

from .world import until


def feature(name, type_="numeric", access=7, **more):
    return {"name": name, "property": name, "type": type_, "access": access, **more}


POWER = feature("state", "binary", value_on="ON", value_off="OFF")
BULB = {
    "type": "light",
    "features": [
        POWER,
        feature("brightness", value_min=0, value_max=254),
        feature("color_temp", value_min=150, value_max=450),
        feature("color_xy", "composite") | {"property": "color"},
    ],
}
PLUG = {"type": "switch", "features": [POWER]}
BLIND = {
    "type": "cover",
    "features": [
        feature("state", "enum", 3, values=["OPEN", "CLOSE", "STOP"]),
        feature("position"),
    ],
}
BOLT = {
    "type": "lock",
    "features": [
        feature("state", "binary", value_on="LOCK", value_off="UNLOCK"),
        feature("lock_state", "enum", 1),
    ],
}
RADIATOR = {
    "type": "climate",
    "features": [feature("current_heating_setpoint", access=3, value_min=5, value_max=30)],
}
CONTACT = feature("contact", "binary", 1, value_on=False, value_off=True)
BATTERY = feature("battery", access=1, unit="%", category="diagnostic")
ACTION = feature("action", "enum", 1, values=["single", "double"])


def zigbee(name, *exposes, address=None):
    definition = {"exposes": list(exposes)}
    return {"friendly_name": name, "ieee_address": address or f"0x{name}", "definition": definition}


def tasmota(name, relays, **more):
    topics = {"t": "board", "ft": "%prefix%/%topic%/", "tp": ["cmnd", "stat", "tele"]}
    return {"dn": name, "mac": "AABBCC000001", "rl": relays, **topics, **more}


async def announce(world, topic, payload, device_id, retain=True):
    world.publish(topic, payload, retain=retain)
    await until(lambda: device_id in world.backend.home.devices)
    await world.sync()


async def pair(world, device_id, *entries):
    await announce(world, "zigbee2mqtt/bridge/devices", list(entries), device_id)


async def report(world, topic, payload):
    world.publish(topic, payload)
    await world.sync()


async def exchange(world, asking, pattern, *replies, pause_s=0):
    """Ask, and once a command has come on the pattern, send the replies. Gives both sides."""
    heard = []
    world.home.connection.subscribe(pattern, heard.append)
    await world.sync()
    task = asyncio.create_task(world.ask(asking) if isinstance(asking, str) else asking)
    await until(lambda: heard or task.done())
    await asyncio.sleep(pause_s)
    for topic, payload in replies:
        await report(world, topic, payload(heard[0]) if callable(payload) else payload)
    answer = await task
    await world.sync()
    world.home.connection.unsubscribe(pattern, heard.append)
    return answer, [(it.topic, it.document or it.text) for it in heard]


def outcomes(answer):
    return [call["outcome"] for call in answer["calls"]]
