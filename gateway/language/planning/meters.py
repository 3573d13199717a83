"""Answers from measurements: what runs, what the house draws, and which reading is highest."""

import contextlib
from dataclasses import replace

from gateway.home import Device, Kind
from gateway.language.context import Context, Decline, DeclinedError, UnclearError
from gateway.language.frames import Action, Frame, Topic
from gateway.language.reply.wording import Wording
from gateway.language.resolve.device_filter import DeviceFilter
from gateway.language.resolve.resolver import Resolver
from gateway.language.text import Words
from gateway.language.words.scripts import name_without
from gateway.language.words.values import Amount

from .overview import Answer, places_in
from .states import is_known_now

RUNNING_FROM_W = 10
_WATTS = {"kW": 1000}
_SENSOR_CLASS = {
    Topic.TEMPERATURE: "temperature",
    Topic.HUMIDITY: "humidity",
    Topic.BATTERY: "battery",
    Topic.POWER: "power",
}
_OWN_KEY = {
    Topic.TEMPERATURE: "current",
    Topic.HUMIDITY: "humidity",
    Topic.BRIGHTNESS: "brightness",
    Topic.VOLUME: "volume",
    Topic.SPEED: "speed",
}


class Meters:
    """Answers the questions that compare or interpret readings."""

    def __init__(self, resolver: Resolver, wording: Wording) -> None:
        self._resolver = resolver
        self._terms = resolver.terms
        self._wording = wording

    def running(self, frame: Frame, amount: Amount, context: Context) -> Answer | None:
        """Say by its power whether an appliance runs. None if nothing measures it."""
        meter = self.meter_of(frame.target, context)
        watts = watts_of(meter) if meter else None
        if meter is None or watts is None:
            return None
        runs = watts >= RUNNING_FROM_W
        is_as_asked = runs == ((amount.state == "on") != amount.negated)
        appliance = self.appliance_of(meter)
        name = self._wording.names([appliance]) if appliance else self.measured_by(meter)
        reading = self._wording.phrase(meter, "value", meter.state)
        rest = self._wording.say("answer", "runs" if runs else "idle", name=name, reading=reading)
        said = self._wording.say("answer", "yes" if is_as_asked else "no", rest=rest)
        return said, [appliance or meter]

    def for_the_house(self, frame: Frame) -> tuple[list[Device], bool]:
        """Return the meters of the whole house, if the question names nothing else.

        A house that has none gets its appliances' meters, and True: they are to be added up.
        """
        places, name = self._resolver.split_places(frame.target)
        own = set(name) - self._terms.group("house") - self._terms.group("power_words")
        if places or own or frame.action is not Action.ASK:
            return [], False
        meters = self._resolver.devices_that(lambda it: it.device_class == "power")
        if whole := [meter for meter in meters if self._is_named(meter, "whole_house_meter")]:
            return whole, False
        parts = [meter for meter in meters if self._is_compared(meter, Topic.POWER)]
        return parts, len(parts) > 1

    def total(self, meters: list[Device]) -> str | None:
        """Say what the meters draw together. None if none of them is known now."""
        known = {meter: watts for meter in meters if (watts := watts_of(meter)) is not None}
        if not known:
            return None
        most = max(known, key=known.__getitem__)
        return self._wording.say(
            "answer",
            "draws_in_all",
            watts=round(sum(known.values())),
            name=self.measured_by(most),
            reading=self._wording.phrase(most, "value", most.state),
        )

    def extreme(self, frame: Frame, amount: Amount, context: Context) -> Answer:
        """Say which has the highest or the lowest reading."""
        topic = Topic(amount.measure) if amount.measure else frame.topic
        readings = self._readings(topic, frame.target, context)
        if not readings:
            raise DeclinedError(Decline.NOTHING_FITS)
        pick = max if amount.extreme == "most" else min
        device = pick(readings, key=lambda it: (readings[it], it.name))
        key = "value" if device.kind is Kind.SENSOR else _OWN_KEY[topic]
        reading = self._wording.phrase(device, key, device.state)
        if key == "value":
            reading = self._wording.say("state", "reading", value=reading)
        is_about_rooms = topic in (Topic.TEMPERATURE, Topic.HUMIDITY) and device.area
        name = device.area if is_about_rooms else self._wording.names([device])
        return self._wording.say("answer", "extreme", name=name, reading=reading), [device]

    def _readings(self, topic: Topic, target: Words, context: Context) -> dict[Device, float]:
        devices = self._resolver.devices_that(lambda it: self._is_compared(it, topic))
        if places := places_in(target, self._resolver):
            need = DeviceFilter(tuple(Kind), tuple(Kind), set(devices).__contains__, asks=True)
            devices = self._resolver.resolve(places, need, context).devices
        elif topic in (Topic.TEMPERATURE, Topic.HUMIDITY):
            devices = list(filter(self._measures_a_room, devices))
        levels = {device: _reading(device, topic) for device in devices}
        return {device: level for device, level in levels.items() if level is not None}

    def _is_compared(self, device: Device, topic: Topic) -> bool:
        if device.kind is not Kind.SENSOR:
            return _OWN_KEY.get(topic) in device.reported
        is_a_total = self._is_named(device, "whole_house_meter") or self._is_named(device, "solar")
        is_left_out = topic is Topic.POWER and is_a_total
        return device.device_class == _SENSOR_CLASS.get(topic, "") and not is_left_out

    def _measures_a_room(self, device: Device) -> bool:
        index = self._resolver.matcher.unified_index
        is_outdoors = index.is_outdoors(index.entries[device.id])
        return not (device.minor or is_outdoors or self._is_named(device, "no_room_climate"))

    def meter_of(self, target: Words, context: Context) -> Device | None:
        phrase = self._terms.phrase(target)
        if phrase.pronoun or not target:
            entries = self._resolver.matcher.literal_index.entries
            names = [entries[it].device.name for it in context.recent if it in entries]
            target = self._terms.of_name(names[0], False) if len(names) == 1 else ()
        chores = self._terms.pack.words["chores"]
        need = DeviceFilter((Kind.SENSOR,), able=lambda it: it.device_class == "power", asks=True)
        as_a_chore = tuple(chores.get(" ".join(phrase.terms), "").split())
        for words in filter(None, (as_a_chore, target)):
            with contextlib.suppress(DeclinedError, UnclearError):
                bound = self._resolver.resolve(words, need, replace(context, exact=True))
                if len(bound.devices) == 1:
                    return bound.devices[0]
        return None

    def appliance_of(self, meter: Device) -> Device | None:
        index = self._resolver.matcher.literal_index
        terms = self._terms.of_name(self.measured_by(meter), False)
        entries = index.matching(terms[0], loosely=False)
        fitting = (it.device for it in entries if frozenset(terms) in it.names)
        return next((device for device in fitting if device.kind is Kind.SWITCH), None)

    def measured_by(self, meter: Device) -> str:
        """Return the meter's name without the words for what it measures."""
        noise = self._terms.pack.single_words["power_words"]
        return name_without(meter.name, lambda it: it.lower() in noise) or meter.name

    def _is_named(self, device: Device, group: str) -> bool:
        return not self._terms.group(group).isdisjoint(self._terms.of_name(device.name, False))


def watts_of(meter: Device) -> float | None:
    level = meter.level("value") if is_known_now(meter, "value") else None
    return None if level is None else level * _WATTS.get(meter.unit or "", 1)


def _reading(device: Device, topic: Topic) -> float | None:
    """Return the device's present reading, in watts or degrees Celsius where those apply."""
    if topic is Topic.POWER:
        return watts_of(device)
    key = "value" if device.kind is Kind.SENSOR else _OWN_KEY[topic]
    level = device.level(key) if is_known_now(device, key) else None
    if level is not None and topic is Topic.TEMPERATURE and device.unit == "°F":
        return (level - 32) / 1.8
    is_dark = topic in (Topic.BRIGHTNESS, Topic.SPEED) and device.state.get("state") == "off"
    return None if is_dark else level
