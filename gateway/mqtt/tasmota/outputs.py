"""A Tasmota device's relays, lights, shutters and fan."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from gateway.home import Change, Device, Kind, Range, State, Value, color
from gateway.mqtt import parts
from gateway.mqtt.driver import Driver
from gateway.mqtt.message import section
from gateway.mqtt.values import (
    at_position,
    color_of,
    in_mode,
    known,
    percent,
    reciprocal,
    scaled,
    to_number,
    to_text,
)

from .board import Board, Command, Report

RELAY, LIGHT, SHUTTER = 1, 2, 3
SLOTS = 32
FAN_SPEEDS = 3
# The numbers of Tasmota's SetOption commands.
DIMMING_LEAVES_OFF = 20
RELAYS_ARE_LIGHTS = 30
SEPARATE_CHANNELS = 68
NARROW_WHITE = 82
_SCHEMES = ("Solid", "Wake up", "Cycle up", "Cycle down", "Random")
SENSOR_QUERY = ("STATUS", 10)


@dataclass(frozen=True, slots=True)
class Lamp:
    """What one light of a board can do."""

    dimmer: str = ""
    """The command that dims it, and the key of the reply."""
    whites: bool = False
    colors: bool = False


def outputs_of(board: Board) -> Iterator[tuple[str, Driver]]:
    slots = [board.number("rl", at) for at in range(SLOTS)]
    lamps = _lamps(board, [at for at, kind in enumerate(slots) if kind == LIGHT])
    count = slots.count(RELAY) + slots.count(LIGHT) + slots.count(SHUTTER) // 2
    for at, kind in enumerate(slots):
        name = board.name_of(at, count)
        shutters_so_far = slots[: at + 1].count(SHUTTER)
        if kind == SHUTTER and shutters_so_far % 2:
            number = shutters_so_far // 2 + 1
            yield f"shutter{number}", _shutter(board, name, number)
        elif kind in (RELAY, LIGHT):
            is_light = kind == LIGHT or board.option(RELAYS_ARE_LIGHTS)
            lamp = lamps.get(at, Lamp()) if is_light else None
            yield f"power{at + 1}", _output(board, name, at + 1, lamp)
    if board.number("if"):
        yield "fan", _fan(board)


def _lamps(board: Board, slots: list[int]) -> dict[int, Lamp]:
    """What each dimmable light can do, by slot. The dimmable channels are the last lights."""
    channels = board.number("lt_st")
    if board.number("if") or channels < 1:
        return {}
    if board.option(SEPARATE_CHANNELS):
        return {at: Lamp(f"Channel{at + 1}") for at in slots[-channels:]}
    whites = channels in (2, 5)
    colors = channels >= 3
    if channels >= 4 and len(slots) > 1 and not board.number("lk"):
        return {slots[-2]: Lamp("Dimmer1", colors=True), slots[-1]: Lamp("Dimmer2", whites)}
    return {at: Lamp("Dimmer", whites, colors) for at in slots[-1:]}


def _output(board: Board, name: str, number: int, lamp: Lamp | None) -> Driver:
    mireds = Range(200, 380) if board.option(NARROW_WHITE) else Range(153, 500)
    device = parts.switched(Kind.SWITCH, name)
    if lamp:
        kelvin = (round(1e6 / mireds.high), round(1e6 / mireds.low)) if lamp.whites else None
        device = parts.light(name, dims=bool(lamp.dimmer), kelvin=kelvin, colors=lamp.colors)
    if lamp and lamp.colors:
        device.effects = _SCHEMES
        device.reported.add("effect")

    def read(report: Report) -> State:
        return known(state=board.power_in(report, number)) | (
            _light_values(report, lamp) if lamp else {}
        )

    def write(change: Change) -> list[Command]:
        values = change.values
        commands = _settings(values, device, lamp, mireds) if lamp else []
        if not commands or board.option(DIMMING_LEAVES_OFF) or "effect" in values:
            commands.append((f"POWER{number}", board.on if values["state"] == "on" else board.off))
        return commands

    return board.driver(device, read, write, _spellings("POWER", number))


def _settings(
    values: Mapping[str, Value], device: Device, lamp: Lamp, mireds: Range
) -> list[Command]:
    """The commands for a light's values other than its power."""
    commands: list[Command] = []
    if "brightness" in values:
        commands.append((lamp.dimmer, scaled(values["brightness"])))
    if "kelvin" in values:
        commands.append(("CT", mireds.nearest(reciprocal(values["kelvin"]) or 0)))
    if "color" in values:
        # The channels' own level is taken for the brightness.
        level = (device.level("brightness") or 100) / 100
        channels = (round(it * level) for it in color.to_rgb(str(values["color"])))
        commands.append(("Color", f"#{bytes(channels).hex().upper()}"))
    if "effect" in values:
        commands.append(("Scheme", _SCHEMES.index(str(values["effect"]))))
    return commands


def _spellings(command: str, number: int) -> list[str]:
    """The names of a numbered command. The first output also takes it without a number."""
    if number == 1:
        return [f"{command}1", command]
    return [f"{command}{number}"]


def _light_values(report: Report, lamp: Lamp) -> State:
    values = known(
        brightness=percent(report.get(lamp.dimmer)),
        kelvin=reciprocal(report.get("CT")) if lamp.whites else None,
    )
    if not lamp.colors:
        return values
    if isinstance(scheme := report.get("Scheme"), int):
        values["effect"] = dict(enumerate(_SCHEMES)).get(scheme)
    text = to_text(report.get("Color")).removeprefix("#")
    is_hex = re.fullmatch("(?:[0-9A-Fa-f]{2}){3,5}", text)
    channels = [to_number(it) for it in (bytes.fromhex(text) if is_hex else text.split(","))]
    if len(channels) < 3 or None in channels:
        hue_and_saturation = to_text(report.get("HSBColor")).split(",")[:2]
        return values | known(color=None if "kelvin" in values else color_of([*hue_and_saturation]))
    if any(channels[:3]):
        return in_mode(values | known(color=color_of([*channels[:3]])), "rgb")
    return in_mode(values, "white") if any(channels) else values


def _shutter(board: Board, name: str, number: int) -> Driver:
    ends = (100, 0) if board.number("sho", number - 1) & 1 else (0, 100)

    def read(report: Report) -> State:
        """The shutter's state. Inversion turns the position around, and not the direction."""
        shutter = section(report.get(f"Shutter{number}"))
        moving = {"1": "opening", "-1": "closing"}.get(to_text(shutter.get("Direction")))
        return at_position(percent(shutter.get("Position"), *ends), moving)

    def write(change: Change) -> list[Command]:
        verbs = {"open": "Open", "closed": "Close", "stop": "Stop"}
        if verb := verbs.get(change.action or str(change.values.get("state"))):
            return [(f"Shutter{verb}{number}", "")]
        return [(f"ShutterPosition{number}", scaled(change.values["position"], *ends))]

    claimed = _spellings("ShutterPosition", number)
    return board.driver(parts.cover(name), read, write, claimed, SENSOR_QUERY)


def _fan(board: Board) -> Driver:
    device = parts.switched(Kind.FAN, board.name)
    device.ranges["speed"] = Range(0, 100, 100 / FAN_SPEEDS)
    device.reported.add("speed")

    def read(report: Report) -> State:
        speed = percent(report.get("FanSpeed"), 0, FAN_SPEEDS)
        if speed is None:
            return {}
        return known(state="on" if speed else "off", speed=speed or None)

    def write(change: Change) -> list[Command]:
        if change.values["state"] != "on":
            return [("FanSpeed", 0)]
        speed = change.values.get("speed", device.last_active.get("speed", 100 / FAN_SPEEDS))
        return [("FanSpeed", scaled(speed, 0, FAN_SPEEDS))]

    return board.driver(device, read, write, ("FanSpeed",))
