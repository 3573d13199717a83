"""The components of a Gen2+ device: what each one's status says, and which call changes it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from gateway.home import Change, Device, Kind, Range, State, color
from gateway.mqtt import parts
from gateway.mqtt.message import section
from gateway.mqtt.values import (
    at_position,
    color_of,
    in_mode,
    item_at,
    known,
    listed,
    on_or_off,
    percent,
    plain_number,
    scaled,
    to_number,
    to_text,
)

Status = Mapping[str, Any]
Rpc = tuple[str, dict[str, object]]

_LIGHTS = {"light": "Light", "cct": "CCT", "rgb": "RGB", "rgbw": "RGBW", "rgbcct": "RGBCCT"}
_MEASURES = {
    "temperature": ("temperature", "°C", "tC"),
    "humidity": ("humidity", "%", "rh"),
    "illuminance": ("illuminance", "lx", "lux"),
    "devicepower": ("battery", "%", "percent"),
    "pm1": ("power", "W", "apower"),
    "em1": ("power", "W", "act_power"),
    "em": ("power", "W", "total_act_power"),
}
_ALERTS = {"flood": "moisture", "smoke": "smoke"}
TYPES = ("switch", "cover", "thermostat", "input", *_LIGHTS, *_MEASURES, *_ALERTS)


@dataclass(frozen=True, slots=True)
class Component:
    """A device, with how to read its status and which call changes it."""

    device: Device
    read: Callable[[Status], State]
    write: Callable[[Change], Rpc] | None = None


def component_of(kind: str, name: str, config: Status) -> Component:
    if kind in _MEASURES:
        device_class, unit, key = _MEASURES[kind]
        label = name if device_class in name.lower() else f"{name} {device_class}"
        return Component(parts.sensor(label, device_class, unit), partial(_reading, key))
    if kind in _LIGHTS:
        return _light(kind, name, config)
    if kind == "switch":
        return Component(
            parts.switched(Kind.LIGHT if config.get("use") == "light" else Kind.SWITCH, name),
            lambda status: known(state=on_or_off(status.get("output"))),
            lambda change: ("Switch.Set", {"on": change.values["state"] == "on"}),
        )
    if kind == "cover":
        return _cover(name, positions=config.get("calibrated", True))
    if kind == "thermostat":
        return _thermostat(name, "cool" if config.get("type") == "cooling" else "heat")
    return _input_or_alert(kind, name, config)


def _reading(key: str, status: Status) -> State:
    """A reading. Null says that the sensor has failed, so the last value no longer holds."""
    values = section(status.get("battery")) or status
    return {"value": plain_number(values[key])} if key in values else {}


def _input_or_alert(kind: str, name: str, config: Status) -> Component:
    label = name if kind != "input" or config.get("name") else f"{name} input"
    if config.get("type") == "analog":
        return Component(parts.sensor(label, None, "%"), partial(_reading, "percent"))
    if config.get("type") == "count":
        device = parts.sensor(label, None, None)
        return Component(device, lambda status: _reading("total", section(status.get("counts"))))
    if config.get("type") == "button":
        device = parts.button(label, ("single", "double", "triple", "hold"))
        device.minor = not config.get("name")
        return Component(device, lambda status: known(event=_press(status)))
    return Component(
        parts.binary_sensor(label, _ALERTS.get(kind)),
        lambda status: known(state=on_or_off(status.get("alarm" if kind in _ALERTS else "state"))),
    )


def _press(status: Status) -> str | None:
    event = to_text(status.get("event"))
    return event.removesuffix("_push").replace("long", "hold") if event.endswith("_push") else None


def _whites(config: Status) -> tuple[int, int]:
    low, high = (to_number(item_at(config.get("whites"), at)) for at in (0, 1))
    return (round(low), round(high)) if low and high else (2700, 6500)


def _light(kind: str, name: str, config: Status) -> Component:
    kelvin = _whites(config) if "cct" in kind else None
    device = parts.light(name, kelvin=kelvin, colors="rgb" in kind)

    def read(status: Status) -> State:
        values = known(
            state=on_or_off(status.get("output")),
            brightness=percent(status.get("brightness")),
            kelvin=to_number(status.get("ct")),
            color=color_of(listed(status.get("rgb"))),
        )
        mode = {"cct": "white", "rgb": "rgb"}.get(to_text(status.get("mode")))
        return in_mode(values, mode)

    def write(change: Change) -> Rpc:
        values = change.values
        params: dict[str, object] = {"on": values["state"] == "on"}
        if "brightness" in values:
            params["brightness"] = scaled(values["brightness"])
        if "kelvin" in values:
            params["ct"] = values["kelvin"]
        if "color" in values:
            params["rgb"] = color.to_rgb(str(values["color"]))
        if "color" in values and kind == "rgbw":
            params["white"] = 0
        if kind == "rgbcct" and params.keys() & {"ct", "rgb"}:
            params["mode"] = "cct" if "ct" in params else "rgb"
        return f"{_LIGHTS[kind]}.Set", params

    return Component(device, read, write)


def _cover(name: str, *, positions: bool) -> Component:
    device = parts.cover(name, positions=positions)
    word = ""

    def read(status: Status) -> State:
        """The cover's state. The last word is kept: a notification holds only what changed."""
        nonlocal word
        word = to_text(status.get("state")) or word
        position = percent(status.get("current_pos"))
        if word in ("opening", "closing"):
            return at_position(position, word) if status.keys() & {"state", "current_pos"} else {}
        if position is None and "state" in status:
            ended = {"open": 100, "closed": 0}.get(word)
            if word == "stopped" or (ended is not None and not positions):
                return {"state": "closed" if word == "closed" else "open"}
            return at_position(ended)
        return at_position(position)

    def write(change: Change) -> Rpc:
        verbs = {"open": "Open", "closed": "Close", "stop": "Stop"}
        if verb := verbs.get(change.action or str(change.values.get("state"))):
            return f"Cover.{verb}", {}
        return "Cover.GoToPosition", {"pos": scaled(change.values["position"])}

    return Component(device, read, write)


def _thermostat(name: str, mode: str) -> Component:
    device = Device(kind=Kind.CLIMATE, name=name, unit="°C", states=("off", mode))
    device.ranges = {"target": Range(5, 35, 0.5)}
    device.reported = {"state", "target", "current"}

    def read(status: Status) -> State:
        word = on_or_off(status.get("enable"))
        target = to_number(status.get("target_C"))
        current = to_number(status.get("current_C"))
        return known(state=mode if word == "on" else word, target=target, current=current)

    def write(change: Change) -> Rpc:
        values = change.values
        if "target" in values:
            return "Thermostat.SetConfig", {"config": {"target_C": values["target"]}}
        return "Thermostat.SetConfig", {"config": {"enable": values["state"] != "off"}}

    return Component(device, read, write)
