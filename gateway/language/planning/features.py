"""Plans a clause that sets a light's effect, a water heater's mode, a text or two setpoints."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import groupby

from gateway.home import Call, Device, Kind
from gateway.home.restoring import plain
from gateway.home.setpoints import HIGH, LOW
from gateway.language.context import Context, DeclinedError
from gateway.language.frames import Frame, Role
from gateway.language.resolve.device_filter import DeviceFilter
from gateway.language.resolve.resolver import Resolver
from gateway.language.text import Words
from gateway.language.words.normalize import Terms
from gateway.language.words.numbers import number_in

from .options import is_named, names_the_option

CallFor = Callable[[Device], Call | None]

_SETPOINTS = {"band": ("low", "high"), LOW: ("low",), HIGH: ("high",)}

_CHOOSING = {
    Kind.LIGHT: ("set_effect", "effect"),
    Kind.WATER_HEATER: ("set_mode", "mode"),
    Kind.SELECT: ("select_option", "option"),
}


def feature_calls(frame: Frame, resolver: Resolver, context: Context) -> dict[Device, Call]:
    """Return the calls, if the clause sets such a feature of devices that have it."""
    terms = resolver.terms
    call_for: CallFor
    if frame.feature in _SETPOINTS:
        need = DeviceFilter((Kind.CLIMATE,), (Kind.CLIMATE,))
        call_for = partial(_setpoints_call, _setpoints_in(frame, terms))
    elif frame.feature == "text":
        need = DeviceFilter((Kind.TEXT,), needs_target=True)
        call_for = partial(_text_call, frame, terms)
    elif frame.feature == "no_effect":
        need = DeviceFilter((Kind.LIGHT,), (Kind.LIGHT,))
        call_for = partial(_ending_call, terms.pack.features["no_effect"])
    else:
        kinds = (Kind.SELECT,) if frame.feature == "choice" else (Kind.LIGHT, Kind.WATER_HEATER)
        need = DeviceFilter(kinds, (Kind.LIGHT,))
        call_for = partial(_option_call, frame.value, terms)
    if not any(call_for(it) for kind in need.kinds for it in resolver.devices_of(kind)):
        return {}
    need = replace(need, able=lambda device: bool(call_for(device)))
    try:
        devices = resolver.resolve(frame.target, need, replace(context, exact=True)).devices
    except DeclinedError:
        return {}
    return {device: call for device in devices if (call := call_for(device))}


def _setpoints_in(frame: Frame, terms: Terms) -> dict[str, object]:
    """Return the tool's arguments, or none unless each value is a plain number."""
    arguments: dict[str, object] = {}
    spans = [
        terms.of_words(tuple(word for word, _ in span))
        for role, span in groupby(frame.labelled, key=lambda pair: pair[1])
        if role is Role.VALUE
    ]
    for name, said in zip(_SETPOINTS[frame.feature], spans, strict=False):
        if len(said) != 1 or (number := number_in(said[0])) is None:
            return {}
        arguments[name] = plain(number)
    units = terms.pack.features["units"]
    unit = next(filter(None, map(units.get, frame.unlabelled)), None)
    return arguments | ({"unit": unit} if unit else {})


def _setpoints_call(arguments: dict[str, object], device: Device) -> Call | None:
    if not (arguments and LOW in device.ranges):
        return None
    return Call("set_temperature_range", device.id, arguments)


def _text_call(frame: Frame, terms: Terms, device: Device) -> Call | None:
    if not (device.text_format and is_named(device, set(terms.of_words(frame.target)), terms)):
        return None
    return Call("set_text", device.id, {"text": frame.texts[0]})


def _ending_call(endings: list[str], device: Device) -> Call | None:
    own = {effect.casefold(): effect for effect in device.effects}
    ending = next(filter(None, map(own.get, endings)), None)
    if ending and device.surely_holds("state", "off"):
        return Call("turn_off", device.id)  # Ending its effect would turn it on.
    return Call("set_effect", device.id, {"effect": ending}) if ending else None


def _option_call(value: Words, terms: Terms, device: Device) -> Call | None:
    if device.kind not in _CHOOSING:
        return None
    said = _squeezed(terms.of_words(value))
    tool, argument = _CHOOSING[device.kind]
    for option in device.effects if device.kind is Kind.LIGHT else device.states:
        is_spelt_so = said and _squeezed(terms.of_name(option, False)) == said
        if option not in ("on", "off") and (is_spelt_so or names_the_option(value, option, terms)):
            return Call(tool, device.id, {argument: option})
    return None


def _squeezed(terms: Words) -> str:
    """The terms as one word, since "color loop" is `colorloop`."""
    return "".join(terms)
