"""Sets selects and numbers, whose names and values are the device's words and not the pack's."""

import contextlib
from dataclasses import replace

from gateway.home import Call, Device, Kind
from gateway.language.context import Context, NotFoundError
from gateway.language.frames import Frame
from gateway.language.resolve.device_filter import DeviceFilter
from gateway.language.resolve.resolver import Resolver
from gateway.language.text import Words
from gateway.language.words.normalize import Terms
from gateway.language.words.numbers import number_in


def own_setting(frame: Frame, resolver: Resolver, context: Context) -> dict[Device, Call]:
    """Return the calls, if the clause sets a select to an option or a number to a number."""
    home_has_any = any(resolver.devices_of(Kind.SELECT)) or any(resolver.devices_of(Kind.NUMBER))
    if not (frame.target and home_has_any):
        return {}
    terms = resolver.terms
    said = terms.of_words(frame.value)
    need = DeviceFilter(
        (Kind.SELECT, Kind.NUMBER), able=lambda device: bool(_call_that_sets(device, said, terms))
    )
    # "Mode" in "set the washer mode to eco" is taken for the topic, and not for a name.
    for target in ((*frame.target, frame.topic), frame.target):
        with contextlib.suppress(NotFoundError):
            devices = resolver.resolve(target, need, replace(context, exact=True)).devices
            named = set(terms.of_words(target))
            return {
                device: call
                for device in devices
                if (call := _call_that_sets(device, said, terms))
                and (device.kind is Kind.SELECT or is_named(device, named, terms))
            }
    return {}


def is_named(device: Device, named: set[str], terms: Terms) -> bool:
    """Whether the last word of one of its names was said: "the fan" is not "Fan Timer"."""
    names = (terms.of_name(name, False) for name in (device.name, *device.aliases))
    return any(name and name[-1] in named for name in names)


def _call_that_sets(device: Device, said: Words, terms: Terms) -> Call | None:
    if device.kind is Kind.NUMBER:
        numbers = [number for number in map(number_in, said) if number is not None]
        is_plain = len(numbers) == 1 and len(said) <= 2 and number_in(said[0]) is not None
        return Call("set_value", device.id, {"value": numbers[0]}) if is_plain else None
    bare = tuple(term for term in said if term not in terms.group("value_filler"))
    for option in device.states:
        if said and terms.of_name(option, False) in (said, bare):
            return Call("select_option", device.id, {"option": option})
    return None
