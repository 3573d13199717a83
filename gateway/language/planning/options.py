"""Sets selects and numbers, whose names and values are the device's words and not the pack's."""

import contextlib
import re
from dataclasses import replace

from gateway.home import Call, Device, Kind
from gateway.language.context import Context, NotFoundError
from gateway.language.frames import Frame
from gateway.language.resolve.device_filter import DeviceFilter
from gateway.language.resolve.resolver import Resolver
from gateway.language.splitting import RUN
from gateway.language.text import Words, words_of
from gateway.language.words.normalize import Terms
from gateway.language.words.numbers import number_in


def own_setting(frame: Frame, resolver: Resolver, context: Context) -> dict[Device, Call]:
    """Return the calls, if the clause sets a select to an option or a number to a number."""
    home_has_any = any(resolver.devices_of(Kind.SELECT)) or any(resolver.devices_of(Kind.NUMBER))
    if not (frame.target and home_has_any):
        return {}
    terms = resolver.terms
    said = frame.value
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


def names_the_option(value: Words, option: str, terms: Terms) -> bool:
    """Whether a value with no spaces is the option: 到睡眠模式 is 睡眠, and also "sleep"."""
    if not RUN.search("".join(value)):
        return False
    features = terms.pack.features

    def bare(words: Words) -> str:
        return re.sub(
            features["around_an_option"], "", "".join(terms.pack.numbers.as_digits(words))
        )

    its_words = words_of(option)
    translations = features["option_words"].get("".join(its_words), "").split()
    names = {bare(its_words), *(bare(words_of(it)) for it in translations)}
    return bare(value) in names - {""}


def _call_that_sets(device: Device, value: Words, terms: Terms) -> Call | None:
    said = terms.of_words(value)
    if device.kind is Kind.NUMBER:
        numbers = [number for number in map(number_in, said) if number is not None]
        is_plain = len(numbers) == 1 and len(said) <= 2 and number_in(said[0]) is not None
        return Call("set_value", device.id, {"value": numbers[0]}) if is_plain else None
    bare = tuple(term for term in said if term not in terms.group("value_filler"))
    for option in device.states:
        is_spelt_so = said and terms.of_name(option, False) in (said, bare)
        if is_spelt_so or names_the_option(value, option, terms):
            return Call("select_option", device.id, {"option": option})
    return None
