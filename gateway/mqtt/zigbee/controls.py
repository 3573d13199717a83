"""The exposes that hold features: lights, switches, covers, locks, thermostats and fans."""

from collections.abc import Callable
from dataclasses import replace

from gateway import limits
from gateway.home import Change, Device, Kind, Range, State, color
from gateway.home.setpoints import HIGH, LOW
from gateway.mqtt import parts
from gateway.mqtt.message import section
from gateway.mqtt.values import (
    at_position,
    color_in,
    in_mode,
    known,
    percent,
    reciprocal,
    scaled,
    to_number,
    to_text,
)

from .exposes import Document, Expose, Part

_MOVING = {"opening": "opening", "closing": "closing", "up": "opening", "down": "closing"}
_LOCK_STATES = {"locked": "locked", "unlocked": "unlocked", "not_fully_locked": "jammed"}
_SPEEDS = ("low", "medium", "high", *"123456789")


def switch(expose: Expose, name: str, kind: Kind = Kind.SWITCH) -> Part:
    state = expose if expose.type == "binary" else expose.feature("state")
    device = parts.switched(kind, name)
    if not state.published:
        device.reported.clear()
    if expose is not state and not state.property.startswith("state"):
        device.name = f"{name} {state.property.replace('_', ' ')}"
        device.minor = True
    return Part(
        device,
        state,
        lambda document: known(state=state.word_in(document)),
        lambda change: {state.property: state.words()[str(change.values["state"])]},
    )


def light(expose: Expose, name: str) -> Part:
    state, level, white = map(expose.feature, ("state", "brightness", "color_temp"))
    shade = expose.feature("color_hs", "color_xy")
    top = level.span(0, 254).high
    mireds = white.span(153, 500)
    mireds = Range(max(mireds.low, 50), max(51, min(mireds.high, 1000)))
    kelvin = (round(1e6 / mireds.high), round(1e6 / mireds.low)) if white.settable else None
    device = parts.light(name, dims=level.settable, kelvin=kelvin, colors=shade.settable)
    suffix = f"_{expose.endpoint}" if expose.endpoint else ""

    def read(document: Document) -> State:
        mode = to_text(document.get(f"color_mode{suffix}")) or None
        values = known(
            state=state.word_in(document),
            brightness=percent(document.get(level.property), 0, top),
            kelvin=reciprocal(document.get(white.property)),
            color=color_in(section(document.get(shade.property)), mode),
        )
        return in_mode(values, mode) if values.keys() & {"kelvin", "color"} else values

    def write(change: Change) -> Document:
        values = change.values
        document = {}
        if "state" in values:
            document[state.property] = state.words()[str(values["state"])]
        if "brightness" in values:
            document[level.property] = max(1, scaled(values["brightness"], 0, top))
        if "kelvin" in values:
            document[white.property] = mireds.nearest(reciprocal(values["kelvin"]) or 0)
        if "color" in values:
            document[shade.property] = _color_document(shade, str(values["color"]))
        if change.transition_s:
            document["transition"] = change.transition_s
        return document

    return Part(device, state, read, write)


def with_effects(part: Part, effects: Expose) -> Part:
    """The light with the effects of an expose of their own. Which one runs is not reported."""
    options = effects.options()
    part.device.effects = tuple(options)[: limits.LIGHT_EFFECTS]

    def write(change: Change) -> Document:
        if "effect" not in change.values:
            return part.write(change)
        return {**part.write(change), effects.property: options[str(change.values["effect"])]}

    return replace(part, write=write)


def _color_document(shade: Expose, wanted: str) -> Document:
    """The colour under its plain keys. Some exposes list `x_top`, which no converter reads."""
    if shade.name == "color_hs":
        hue, saturation = color.to_hs(wanted)
        return {"hue": hue, "saturation": saturation}
    x, y = color.to_xy(wanted)
    return {"x": x, "y": y}


def cover(expose: Expose, name: str) -> Part:
    state, position = map(expose.feature, ("state", "position"))
    device = parts.cover(name, positions=position.settable)
    span = position.span(0, 100)
    suffix = f"_{expose.endpoint}" if expose.endpoint else ""

    def read(document: Document) -> State:
        motor = document.get(f"motor_state{suffix}") or document.get(f"moving{suffix}")
        share = percent(document.get(position.property), span.low, span.high)
        word = {"OPEN": "open", "CLOSE": "closed"}.get(to_text(document.get(state.property)))
        return known(state=word) | at_position(share, _MOVING.get(to_text(motor).lower()))

    def write(change: Change) -> Document:
        word = change.action or change.values.get("state")
        if word and state.settable:
            return {state.property: "CLOSE" if word == "closed" else str(word).upper()}
        share = change.values.get("position")
        return {} if share is None else {position.property: scaled(share, span.low, span.high)}

    return Part(device, position if position.gettable or not state.property else state, read, write)


def lock(expose: Expose, name: str) -> Part:
    state, bolt = map(expose.feature, ("state", "lock_state"))
    device = Device(kind=Kind.LOCK, name=name, states=("locked", "unlocked"), reported={"state"})
    device.minor = not state.property.startswith("state")
    words = dict(zip(device.states, state.words().values(), strict=True))

    def read(document: Document) -> State:
        """The lock's state. `state` may only repeat the command, so the bolt's word comes first."""
        if document.get(bolt.property) is not None:
            return known(state=_LOCK_STATES.get(to_text(document[bolt.property])))
        return known(state={"on": "locked", "off": "unlocked"}.get(state.word_in(document) or ""))

    return Part(device, state, read, lambda it: {state.property: words[str(it.values["state"])]})


def climate(expose: Expose, name: str) -> Part:
    mode, current, cooling = map(
        expose.feature, ("system_mode", "local_temperature", "occupied_cooling_setpoint")
    )
    usual = expose.feature("occupied_heating_setpoint", "current_heating_setpoint", cooling.name)
    device = Device(
        kind=Kind.CLIMATE,
        name=name,
        unit=to_text(usual.raw.get("unit")) or "°C",
        states=tuple(mode.options()) if mode.settable else (),
        ranges={"target": usual.span(5, 35, 0.5)} if usual.settable else {},
        reported={
            key
            for key, it in (("state", mode), ("target", usual), ("current", current))
            if it.published
        },
    )

    def setpoint(word: object) -> Expose:
        return cooling if word == "cool" and cooling.settable else usual

    def read(document: Document) -> State:
        word = to_text(document.get(mode.property))
        word = word if word in mode.options() else ""
        return known(
            state=word or None,
            target=to_number(document.get(setpoint(word or device.state.get("state")).property)),
            current=to_number(document.get(current.property)),
        )

    def write(change: Change) -> Document:
        if "target" in change.values:
            return {setpoint(device.state.get("state")).property: change.values["target"]}
        return {mode.property: change.values["state"]}

    part = Part(device, usual if usual.property else mode, read, write)
    has_both = usual.settable and cooling.settable and usual.name != cooling.name
    return _with_band(part, {LOW: usual, HIGH: cooling}) if has_both else part


def _with_band(part: Part, band: dict[str, Expose]) -> Part:
    """The thermostat with its heating and its cooling setpoint, whichever mode it is in."""
    part.device.ranges |= {key: it.span(5, 35, 0.5) for key, it in band.items()}
    part.device.reported |= {key for key, it in band.items() if it.published}

    def read(document: Document) -> State:
        setpoints = {key: to_number(document.get(it.property)) for key, it in band.items()}
        return part.read(document) | known(**setpoints)

    def write(change: Change) -> Document:
        given = {
            it.property: change.values[key] for key, it in band.items() if key in change.values
        }
        return given or part.write(change)

    return replace(part, read=read, write=write)


def fan(expose: Expose, name: str) -> Part:
    state, mode, speed = map(expose.feature, ("state", "mode", "speed"))
    steps = [word for word in _SPEEDS if word in mode.options()]
    top = len(steps) or speed.span(1, 100).high
    device = parts.switched(Kind.FAN, name)
    if steps or speed.settable:
        device.ranges["speed"] = Range(0, 100, max(1, 100 / top))
        device.reported.add("speed")

    def read(document: Document) -> State:
        word = to_text(document.get(mode.property))
        level = steps.index(word) + 1 if word in steps else document.get(speed.property)
        power = state.word_in(document) or _power_in_mode(mode, word)
        return known(state=power, speed=percent(level, 0, top))

    def write(change: Change) -> Document:
        word = str(change.values["state"])
        if "speed" in change.values:
            level = max(1, scaled(change.values["speed"], 0, top))
            if steps:
                return {mode.property: steps[level - 1]}
            return {state.property: state.words()["on"], speed.property: level}
        if state.settable:
            return {state.property: state.words()[word]}
        return {mode.property: word if word in mode.options() or not steps else steps[0]}

    return Part(device, state if state.property else mode, read, write)


def _power_in_mode(mode: Expose, word: str) -> str | None:
    """Whether a fan in this mode is "on" or "off". None if it has no such mode."""
    if word not in mode.options():
        return None
    return "off" if word == "off" else "on"


CONTROLS: dict[str, Callable[[Expose, str], Part]] = {
    it.__name__: it for it in (switch, light, cover, lock, climate, fan)
}
