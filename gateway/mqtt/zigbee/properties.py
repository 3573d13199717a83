"""The exposes that stand alone: readings, button presses and plain settings."""

from gateway.home import Change, Device, Kind, State
from gateway.mqtt import parts
from gateway.mqtt.values import known, plain_number, to_number, to_text

from .controls import switch
from .exposes import Document, Expose, Part

_MEASURES = {
    **{it: it for it in ("temperature", "humidity", "pressure", "illuminance", "battery", "pm25")},
    **{it: it for it in ("power", "energy", "voltage", "current")},
    "co2": "carbon_dioxide",
    "soil_moisture": "moisture",
}
_ALERTS = {
    **{it: it for it in ("occupancy", "presence", "smoke", "gas", "carbon_monoxide")},
    **{it: it for it in ("vibration", "tamper")},
    "contact": "door",
    "water_leak": "moisture",
    "battery_low": "battery",
}


def part_for(expose: Expose, hardware_name: str) -> Part | None:
    """The part that an expose becomes, or None if Hearth has no use for it.

    Firmware settings and diagnostics are left to Zigbee2MQTT's own page. Effects belong to a light.
    """
    wanted = expose.name in ("battery", "battery_low", "action") or not expose.raw.get("category")
    if not wanted or expose.name == "linkquality" or expose.name.startswith(("effect", "gradient")):
        return None
    name = f"{hardware_name} {expose.property.replace('_', ' ')}"
    if expose.settable:
        return _setting(expose, name, hardware_name)
    return _reading(expose, name, hardware_name) if expose.published else None


def _reading(expose: Expose, name: str, hardware_name: str) -> Part | None:
    key = expose.property
    if expose.name == "action":
        return _remote(expose, hardware_name)
    if expose.type == "binary":
        device = parts.binary_sensor(name, _ALERTS.get(expose.name))
        if expose.name == "contact":
            device.name = f"{hardware_name} {expose.endpoint}".strip()
            device.device_class = "window" if "window" in name.lower() else "door"
        return Part(device, expose, lambda it: known(state=expose.word_in(it)))
    if expose.type not in ("numeric", "enum") or expose.name.startswith("action_"):
        return None
    device = parts.sensor(name, _MEASURES.get(expose.name), to_text(expose.raw.get("unit")) or None)
    device.minor |= device.device_class is None
    if expose.type == "enum":
        return Part(device, expose, lambda it: known(value=to_text(it.get(key)) or None))
    return Part(device, expose, lambda it: known(value=plain_number(it.get(key))))


def _remote(expose: Expose, name: str) -> Part:
    last_event = ""
    last_duration = 0.0

    def read(document: Document) -> State:
        """The event. A Hue remote repeats a hold with a growing duration, which is one hold."""
        nonlocal last_event, last_duration
        event = to_text(document.get(expose.property))
        if not event:
            return {}
        duration = to_number(document.get("action_duration")) or 0
        goes_on = event == last_event and event.endswith("hold") and duration > last_duration
        last_event, last_duration = event, duration
        return {} if goes_on else {"event": event}

    return Part(parts.button(name, expose.options()), expose, read)


def _setting(expose: Expose, name: str, hardware_name: str) -> Part | None:
    if expose.name == "warning" and "stop" in expose.feature("mode").options():
        return _siren(expose, hardware_name)
    if expose.type == "binary":
        kind = Kind.SIREN if expose.name == "alarm" else Kind.SWITCH
        is_main = expose.name in ("state", "alarm")
        part = switch(
            expose, f"{hardware_name} {expose.endpoint}".strip() if is_main else name, kind
        )
        part.device.minor = not is_main
        return part
    if expose.type == "numeric":
        return _number(expose, name)
    return _select(expose, name) if expose.options() else None


def _number(expose: Expose, name: str) -> Part:
    device = Device(
        kind=Kind.NUMBER,
        name=name,
        minor=True,
        states=tuple(expose.options()),
        unit=to_text(expose.raw.get("unit")) or None,
        ranges={"value": expose.span(0, 65_535)},
        reported={"value"} if expose.published else set(),
    )
    return Part(
        device,
        expose,
        lambda it: known(value=plain_number(it.get(expose.property))),
        lambda change: {expose.property: change.values["value"]},
    )


def _select(expose: Expose, name: str) -> Part:
    options = expose.options()
    device = Device(kind=Kind.SELECT, name=name, minor=True, states=tuple(options))
    if expose.published:
        device.reported = {"state"}

    def read(document: Document) -> State:
        word = to_text(document.get(expose.property))
        return {"state": word} if word in options else {}

    def write(change: Change) -> Document:
        return {expose.property: options[str(change.values["state"])]}

    return Part(device, expose, read, write)


def _siren(expose: Expose, name: str) -> Part:
    modes = expose.feature("mode").options()
    words = {"on": next((mode for mode in modes if mode != "stop"), "stop"), "off": "stop"}
    return Part(
        Device(kind=Kind.SIREN, name=name, states=parts.ON_OFF),
        expose,
        lambda _document: {},
        lambda change: {expose.property: {"mode": words[str(change.values["state"])]}},
    )
