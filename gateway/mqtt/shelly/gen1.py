"""First-generation devices, whose announcement names only a model."""

import json
from collections.abc import Iterator
from typing import Any

from gateway.home import Change, Device, Kind, Range, State, color
from gateway.mqtt import parts
from gateway.mqtt.driver import Driver, Reader, commanded_at, reporting_at
from gateway.mqtt.message import Message, Outgoing, section
from gateway.mqtt.values import (
    at_position,
    color_of,
    in_mode,
    item_at,
    known,
    on_or_off,
    percent,
    scaled,
    to_number,
    to_text,
)

from .presses import GESTURES, Presses, SleepingPresses

SOURCE = "Shelly Gen1"
_BATTERY_SENSOR_FRESH_S = 25 * 3600
# A model with modes is listed again with each mode that differs from its first.
MODELS = {
    model: channels.split()
    for models, channels in {
        "SHSW-1, SHSW-L, SHEM, SHEM-3": "relay",
        "SHSW-PM, SHPLG-1, SHPLG2-1, SHPLG-S, SHPLG-U1, SHAIR-1": "relay power",
        "SHSW-21, SHUNI-1": "relay relay",
        "SHSW-25": "relay relay power power",
        "SHSW-44": "relay relay relay relay power power power power",
        "SHSW-21 roller, SHSW-25 roller": "roller",
        "SHDM-1, SHDM-2, SHVIN-1": "light",
        "SHBDUO-1": "duo",
        "SHCB-1, SHBLB-1": "bulb",
        "SHRGBW2": "color",
        "SHRGBW2 white": "white white white white",
        "SHHT-1": "temperature humidity battery",
        "SHWT-1": "flood temperature battery",
        "SHSM-01": "smoke temperature battery",
        "SHDW-1, SHDW-2": "door battery",
        "SHMOS-01, SHMOS-02": "motion",
        "SHTRV-01": "thermostat",
        "SHBTN-1, SHBTN-2": "button battery",
        "SHIX3-1": "button button button",
    }.items()
    for model in models.split(", ")
}
_UNITS = {"temperature": "°C", "humidity": "%", "battery": "%", "power": "W"}
_ALERTS = {"flood": "moisture", "smoke": "smoke", "door": "door"}
_WHITES = {"duo": (2700, 6500), "bulb": (3000, 6500)}


def channels_of(announcement: dict[str, Any]) -> list[str]:
    model = to_text(announcement.get("model"))
    mode = to_text(announcement.get("mode"))
    return MODELS.get(f"{model} {mode}") or MODELS.get(model, [])


def drivers_of(
    base: str, name: str, channels: list[str], unit: str = "C", sleeper: Presses | None = None
) -> Iterator[tuple[str, Driver]]:
    """Yield each channel's name and driver. `sleeper` reads a button that runs on a battery."""
    topic = f"{base}/{name}"
    on_battery = bool({"battery", "motion", "thermostat"} & set(channels))
    for at, channel in enumerate(channels):
        number = channels[:at].count(channel)
        label = f"{name} {number + 1}" if channels.count(channel) > 1 else name
        if channel == "button":
            driver = _button(topic, label, number, sleeper if sleeper and on_battery else Presses())
        else:
            driver = _driver(topic, label, channel, number)
        if channel == "temperature":
            driver.device.unit = f"°{unit}"
        # One that sleeps is "offline" nearly always.
        if not on_battery:
            driver.follow_availability(f"{topic}/online", {"true": True, "false": False})
            driver.queries = ((f"{topic}/command", "update"),)
        driver.claims |= {reporting_at(next(iter(driver.readers)), driver.device)}
        yield f"{channel}{number}", driver


def _driver(topic: str, name: str, channel: str, number: int) -> Driver:
    if channel in _UNITS:
        path = f"relay/{number}/power" if channel == "power" else f"sensor/{channel}"
        device = parts.sensor(f"{name} {channel}", channel, _UNITS[channel])
        if channel != "power":
            device.fresh_for_s = _BATTERY_SENSOR_FRESH_S
        return _driver_reading(device, f"{topic}/{path}", parts.number_reader(lambda it: it.text))
    if channel in _ALERTS:
        read = parts.word_reader(true="on", false="off", open="on", close="off")
        path = f"{topic}/sensor/{'state' if channel == 'door' else channel}"
        return _driver_reading(parts.binary_sensor(name, _ALERTS[channel]), path, read)
    match channel:
        case "motion":
            return _driver_reading(
                parts.binary_sensor(name, channel),
                f"{topic}/status",
                lambda it: known(state=on_or_off(it.document.get("motion"))),
            )
        case "relay":
            return _relay(f"{topic}/relay/{number}", name)
        case "roller":
            return _roller(f"{topic}/roller/0", name)
        case "thermostat":
            return _thermostat(topic, name)
    path = {"duo": "light", "bulb": "color"}.get(channel, channel)
    return _light(f"{topic}/{path}/{number}", name, channel)


def _driver_reading(device: Device, topic: str, read: Reader) -> Driver:
    return Driver(device=device, source=SOURCE, readers={topic: read})


def _button(topic: str, name: str, number: int, presses: Presses) -> Driver:
    device = parts.button(name, GESTURES.values())
    driver = _driver_reading(device, f"{topic}/input_event/{number}", presses.read)
    if isinstance(presses, SleepingPresses):
        driver.readers[f"{topic}/sensor/charger"] = presses.read_charger
        driver.readers[f"{topic}/info"] = presses.read_info
    return driver


def _relay(topic: str, name: str) -> Driver:
    read = parts.word_reader(on="on", off="off", overpower="off")
    driver = _driver_reading(parts.switched(Kind.SWITCH, name), topic, read)
    driver.messages = lambda change: [(f"{topic}/command", str(change.values["state"]))]
    driver.claims = frozenset({commanded_at(f"{topic}/command")})
    return driver


def _roller(topic: str, name: str) -> Driver:
    moving: str | None = None

    def read_motor(message: Message) -> State:
        """Read which way it moves. After a stop the state is unknown until the position comes."""
        nonlocal moving
        was_moving = moving is not None
        moving = {"open": "opening", "close": "closing"}.get(message.text)
        return {"state": moving} if moving or was_moving else {}

    def messages(change: Change) -> list[Outgoing]:
        if word := change.action or change.values.get("state"):
            return [(f"{topic}/command", "close" if word == "closed" else str(word))]
        return [(f"{topic}/command/pos", str(scaled(change.values["position"])))]

    return Driver(
        device=parts.cover(name),
        source=SOURCE,
        readers={
            topic: read_motor,
            f"{topic}/pos": lambda it: at_position(percent(it.text), moving),
        },
        messages=messages,
        claims=frozenset({commanded_at(f"{topic}/command")}),
    )


def _light(topic: str, name: str, channel: str) -> Driver:
    device = parts.light(name, kelvin=_WHITES.get(channel), colors=channel in ("bulb", "color"))

    def read(message: Message) -> State:
        status = message.document
        channels = [*map(status.get, ("red", "green", "blue")), status.get("white") or 0]
        colored = device.has_color and status.get("mode") == "color"
        values = known(
            state=on_or_off(status.get("ison")),
            brightness=percent(status.get("gain" if colored else "brightness")),
            kelvin=to_number(status.get("temp")) if "kelvin" in device.ranges else None,
            color=color_of(channels) if colored else None,
        )
        return in_mode(values, "rgb" if colored else None)

    def messages(change: Change) -> list[Outgoing]:
        values = change.values
        command: dict[str, object] = {"turn": values["state"]}
        if "brightness" in values:
            level = scaled(values["brightness"])
            if device.has_color:
                command["gain"] = level
            if channel != "color":
                command["brightness"] = level
        if "kelvin" in values:
            command["temp"] = values["kelvin"]
            if device.has_color:
                command["mode"] = "white"
        if "color" in values:
            red, green, blue = color.to_rgb(str(values["color"]))
            command |= {"red": red, "green": green, "blue": blue, "white": 0, "mode": "color"}
        return [(f"{topic}/set", json.dumps(command))]

    driver = _driver_reading(device, f"{topic}/status", read)
    driver.messages = messages
    driver.claims = frozenset({commanded_at(f"{topic}/set")})
    return driver


def _thermostat(topic: str, name: str) -> Driver:
    def read(message: Message) -> State:
        valve = item_at(message.document.get("thermostats"), 0)
        target = section(valve, "target_t").get("value")
        current = section(valve, "tmp").get("value")
        return known(target=to_number(target), current=to_number(current))

    device = Device(kind=Kind.CLIMATE, name=name, unit="°C", sleeps=True)
    device.ranges = {"target": Range(4, 31, 0.5)}
    device.reported = {"target", "current"}
    driver = _driver_reading(device, f"{topic}/info", read)
    command = f"{topic}/thermostat/0/command/target_t"
    driver.messages = lambda change: [(command, str(change.values["target"]))]
    driver.claims = frozenset({commanded_at(command)})
    return driver
