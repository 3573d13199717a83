"""A Tasmota device's relays, lights, shutters and fan."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from gateway.home import Change, Kind, Range, State, color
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
SLOTS, FAN_SPEEDS = 32, 3
DIMMING_LEAVES_OFF, RELAYS_ARE_LIGHTS, SEPARATE_CHANNELS, NARROW_WHITE = 20, 30, 68, 82
SENSOR_QUERY = ("STATUS", 10)


@dataclass(frozen=True, slots=True)
class Lamp:
    dimmer: str = ""
    """The command that dims it, and the key of the reply."""
    whites: bool = False
    colors: bool = False


def outputs_of(board: Board) -> Iterator[tuple[str, Driver]]:
    slots = [board.number("rl", at) for at in range(SLOTS)]
    lamps = _lamps(board, [at for at, kind in enumerate(slots) if kind == LIGHT])
    count = sum(kind in (RELAY, LIGHT) for kind in slots) + slots.count(SHUTTER) // 2
    for at, kind in enumerate(slots):
        name, shutters_so_far = board.name_of(at, count), slots[: at + 1].count(SHUTTER)
        if kind == SHUTTER and shutters_so_far % 2:
            number = shutters_so_far // 2 + 1
            yield f"shutter{number}", _shutter(board, name, number)
        elif kind in (RELAY, LIGHT):
            lamp = (
                lamps.get(at, Lamp()) if kind == LIGHT or board.option(RELAYS_ARE_LIGHTS) else None
            )
            yield f"power{at + 1}", _output(board, name, at + 1, lamp)
    if board.number("if"):
        yield "fan", _fan(board)


def _lamps(board: Board, slots: list[int]) -> dict[int, Lamp]:
    """The dimmable channels are the last lights."""
    channels = board.number("lt_st")
    if board.number("if") or channels < 1:
        return {}
    if board.option(SEPARATE_CHANNELS):
        return {at: Lamp(f"Channel{at + 1}") for at in slots[-channels:]}
    whites, colors = channels in (2, 5), channels >= 3
    if channels >= 4 and len(slots) > 1 and not board.number("lk"):
        return {slots[-2]: Lamp("Dimmer1", colors=True), slots[-1]: Lamp("Dimmer2", whites)}
    return {at: Lamp("Dimmer", whites, colors) for at in slots[-1:]}


def _output(board: Board, name: str, number: int, lamp: Lamp | None) -> Driver:
    mireds = Range(200, 380) if board.option(NARROW_WHITE) else Range(153, 500)
    device = parts.switched(Kind.SWITCH, name)
    if lamp:
        kelvin = (round(1e6 / mireds.high), round(1e6 / mireds.low)) if lamp.whites else None
        device = parts.light(name, dims=bool(lamp.dimmer), kelvin=kelvin, colors=lamp.colors)

    def read(report: Report) -> State:
        return known(state=board.power_in(report, number)) | (_glow(report, lamp) if lamp else {})

    def write(change: Change) -> list[Command]:
        values = change.values
        commands: list[Command] = []
        if "brightness" in values and lamp:
            commands.append((lamp.dimmer, scaled(values["brightness"])))
        if "kelvin" in values:
            commands.append(("CT", mireds.nearest(reciprocal(values["kelvin"]) or 0)))
        if "color" in values:
            # The channels' own level is taken for the brightness.
            level = (device.level("brightness") or 100) / 100
            channels = (round(it * level) for it in color.to_rgb(str(values["color"])))
            commands.append(("Color", f"#{bytes(channels).hex().upper()}"))
        if not commands or board.option(DIMMING_LEAVES_OFF):
            commands.append((f"POWER{number}", board.on if values["state"] == "on" else board.off))
        return commands

    return board.driver(device, read, write, (f"POWER{number}", *["POWER"] * (number == 1)))


def _glow(report: Report, lamp: Lamp) -> State:
    values = known(
        brightness=percent(report.get(lamp.dimmer)),
        kelvin=reciprocal(report.get("CT")) if lamp.whites else None,
    )
    if not lamp.colors:
        return values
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
        """Inversion turns the position around, and not the direction."""
        shutter = section(report.get(f"Shutter{number}"))
        moving = {"1": "opening", "-1": "closing"}.get(to_text(shutter.get("Direction")))
        return at_position(percent(shutter.get("Position"), *ends), moving)

    def write(change: Change) -> list[Command]:
        verbs = {"open": "Open", "closed": "Close", "stop": "Stop"}
        if verb := verbs.get(change.action or str(change.values.get("state"))):
            return [(f"Shutter{verb}{number}", "")]
        return [(f"ShutterPosition{number}", scaled(change.values["position"], *ends))]

    claimed = (f"ShutterPosition{number}", *["ShutterPosition"] * (number == 1))
    return board.driver(parts.cover(name), read, write, claimed, SENSOR_QUERY)


def _fan(board: Board) -> Driver:
    device = parts.switched(Kind.FAN, board.name)
    device.ranges["speed"] = Range(0, 100, 100 / FAN_SPEEDS)
    device.reported.add("speed")

    def read(report: Report) -> State:
        speed = percent(report.get("FanSpeed"), 0, FAN_SPEEDS)
        return {} if speed is None else known(state="on" if speed else "off", speed=speed or None)

    def write(change: Change) -> list[Command]:
        speed = change.values.get("speed", device.last_active.get("speed", 100 / FAN_SPEEDS))
        return [("FanSpeed", scaled(speed, 0, FAN_SPEEDS) * (change.values["state"] == "on"))]

    return board.driver(device, read, write, ("FanSpeed",))
