"""Answers questions about devices, and checks conditions, from what they last reported."""

import contextlib
import operator
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

from gateway.home import Device, Kind
from gateway.language.context import Context, Decline, DeclinedError, NotFoundError, UnclearError
from gateway.language.frames import Action, Frame, Topic
from gateway.language.reply.wording import Wording, sentence_case
from gateway.language.resolve.device_filter import (
    PLAYERS,
    SWITCHED,
    DeviceFilter,
    Test,
)
from gateway.language.resolve.resolver import ANY_KIND, Bound, Resolver
from gateway.language.words.values import Amount

from .states import OPPOSITES, has_state, is_in, is_known_now, opposite_of

_COMPARISONS = {">": operator.gt, "<": operator.lt, ">=": operator.ge}
_SENSORS = (Kind.SENSOR, Kind.BINARY_SENSOR)
KEYS = {
    Topic.BRIGHTNESS: "brightness",
    Topic.COLOR: "color",
    Topic.WHITE: "kelvin",
    Topic.SPEED: "speed",
    Topic.TEMPERATURE: "current",
    Topic.VOLUME: "volume",
    Topic.POSITION: "position",
    Topic.HUMIDITY: "humidity",
    Topic.TRACK: "title",
    Topic.SETPOINT: "target",
}
_SENSOR_CLASSES = {
    Topic.TEMPERATURE: ("temperature",),
    Topic.HUMIDITY: ("humidity",),
    Topic.BATTERY: ("battery",),
    Topic.POWER: ("power", "energy"),
}
MOST_DESCRIBED = 4


class StateQueries:
    """Answers questions and checks conditions about the states of devices."""

    def __init__(self, resolver: Resolver, wording: Wording) -> None:
        self._resolver = resolver
        self._terms = resolver.terms
        self._matcher = resolver.matcher
        self._pack = resolver.pack
        self._wording = wording

    def answer(self, frame: Frame, amount: Amount, context: Context) -> tuple[str, list[Device]]:
        """Return the answer, and the devices that it is about."""
        said, named, _ = self.reply(frame, amount, context)
        return said, named

    def reply(
        self, frame: Frame, amount: Amount, context: Context
    ) -> tuple[str, list[Device], list[Device]]:
        """Return the answer, the devices that it names, and all that were asked about."""
        if amount.negated and amount.state and frame.action is not Action.ASK:
            amount = replace(amount, state=opposite_of(amount.state), negated=False)
        devices = self.asked_about(frame, amount, context)
        word = None if amount.negated else amount.state
        if word is not None and any(has_state(device, word) for device in devices):
            return *self._answer_about_state(frame, devices, word), devices
        if amount.comparison and frame.action is not Action.ASK:
            return *self._those_beyond(frame, devices, amount), devices
        if word is None and frame.action is Action.ASK_COUNT:
            return self._count("total", devices, frame, len(devices)), devices, devices
        topic = Topic.COLOR if amount.color else frame.topic
        return self.describe(devices, topic), devices, devices

    def _those_beyond(
        self, frame: Frame, devices: list[Device], amount: Amount
    ) -> tuple[str, list[Device]]:
        """Say which of the devices are above or below a level."""
        found = [device for device in devices if _satisfies(device, frame.topic, amount)]
        said = (
            self.describe(found, frame.topic) if found else self._wording.say("answer", "no_such")
        )
        return said, found

    def _answer_about_state(
        self, frame: Frame, devices: list[Device], word: str
    ) -> tuple[str, list[Device]]:
        """Say whether, which or how many of the devices are in that state."""
        found = [device for device in devices if is_in(device, word)]
        unknown = [device for device in devices if is_in(device, word) is None]
        others = [device for device in devices if is_in(device, word) is False]
        none = self._none_is(word, devices[0])
        named = found or devices
        if not (found or others):
            said = ""  # Not even "none" is known.
        elif frame.action is Action.ASK_COUNT:
            said = self._count("count", devices, frame, len(found), state=word)
        elif frame.action is Action.ASK_WHICH:
            said = self.describe(found, brief=True) if found else sentence_case(none)
        else:
            said = self._yes_or_no(frame, found, others, unknown, none)
            named = self._singled_out(frame, word, found, others) or devices
        caveat = self.describe(unknown) if unknown else ""
        return f"{said} {caveat}".strip(), named

    def _none_is(self, word: str, example: Device) -> str:
        is_a_battery = word == "detected" and example.device_class == "battery"
        return self._wording.say("answer", "none_low" if is_a_battery else "none", state=word)

    def _singled_out(
        self, frame: Frame, word: str, found: list[Device], others: list[Device]
    ) -> list[Device]:
        """Return what a yes or a no is about. After "No, Front Door is unlocked", that is "it"."""
        some_are_on = found and word in ("on", "off") and not self._says_all(frame)
        if self._has_marker(frame, "any") or some_are_on:
            return found
        return others or found

    def check(
        self, frame: Frame, amount: Amount, context: Context
    ) -> tuple[bool, str, list[Device]]:
        """Return whether a condition holds, the facts in words, and the devices it is about."""
        compares = amount.comparison and amount.number is not None
        if not amount.understood or not (compares or (amount.state and frame.target)):
            raise DeclinedError(Decline.CONDITION)
        if not frame.target and frame.topic not in KEYS:
            # "If it is above 25" is about the temperature.
            frame = replace(frame, topic=Topic.TEMPERATURE)
        devices = self.asked_about(frame, amount, context)
        if any(device.cut_off for device in devices):
            raise DeclinedError(Decline.CONDITION_NO_BROKER)
        verdicts = [_satisfies(device, frame.topic, amount) for device in devices]
        if None in verdicts or (compares and len(set(verdicts)) > 1):
            raise DeclinedError(Decline.CONDITION)
        holds = self._holds_for_the_target(frame, verdicts)
        found = list(compress(devices, verdicts))
        return holds != amount.negated, self.describe(devices, frame.topic), found or devices

    def _holds_for_the_target(self, frame: Frame, verdicts: list[bool | None]) -> bool:
        if self._says_all(frame) and not self._has_marker(frame, "any"):
            return all(verdicts)
        return any(verdicts)

    def asked_about(self, frame: Frame, amount: Amount, context: Context) -> list[Device]:
        """Return the devices that the clause asks about."""
        bound = self._resolve(frame, amount, context)
        devices = bound.devices
        if frame.exception:
            devices = self._resolver.without(devices, frame.exception, context)
        if bound.missing or not devices:
            raise NotFoundError(bound.missing[0] if bound.missing else ())
        return list(dict.fromkeys(it for device in devices for it in self._answering_for(device)))

    def _answering_for(self, device: Device) -> list[Device]:
        """Return the device, or the members of a group whose state leaves out an offline one."""
        members = self._resolver.home.members_of(device)
        is_partly_offline = device.reachable and not all(it.reachable for it in members)
        return members if is_partly_offline else [device]

    def _resolve(self, frame: Frame, amount: Amount, context: Context) -> Bound:
        """Bind the target with the first filter that finds anything."""
        everywhere = frame.action in (Action.ASK_WHICH, Action.ASK_COUNT)
        target = frame.target
        if not target and (everywhere or (frame.topic is Topic.BATTERY and amount.state)):
            target = self._pack.phrases["everything"][0]
        if not target and frame.unlabelled[-2:] in self._pack.phrases["outdoors_there"]:
            target = (self._pack.words["outdoors"],)
        needs = [
            replace(need, asks=True, whole_house=need.whole_house or everywhere)
            for need in _filters_for(frame.topic, amount)
        ]
        if not target and frame.topic is Topic.TEMPERATURE:
            needs[0] = replace(needs[0], able=self._indoors_or_here(needs[0], context))
        for need in needs[:-1]:
            with contextlib.suppress(NotFoundError):
                return self._resolver.resolve(target, need, context, frame.retracted)
        try:
            return self._resolver.resolve(target, needs[-1], context, frame.retracted)
        except NotFoundError as error:
            raise self._explained(error, frame, context) from None

    def _explained(self, error: NotFoundError, frame: Frame, context: Context) -> NotFoundError:
        """Say so if the device is there, and only has no such reading."""
        _, name = self._resolver.split_places(frame.target)
        if frame.topic in _SENSOR_CLASSES and name:
            with contextlib.suppress(DeclinedError, UnclearError):
                need = replace(ANY_KIND, asks=True)
                named = self._resolver.resolve(frame.target, need, replace(context, exact=True))
                names = self._wording.names(named.devices)
                return error.explained(Decline.NOT_MEASURED, measure=frame.topic, names=names)
        return error

    def _indoors_or_here(self, need: DeviceFilter, context: Context) -> Test:
        """Return a test that leaves out the garden's thermometer, unless the speaker is there."""
        index = self._matcher.unified_index
        room = index.room_called(context.area)

        def fits(device: Device) -> bool:
            entry = index.entries[device.id]
            is_near = not index.is_outdoors(entry) or entry.room == room
            return need.able(device) and not device.minor and is_near

        return fits

    def _says_all(self, frame: Frame) -> bool:
        return self._has_marker(frame, "all") or self._has_marker(frame, "everything")

    def _has_marker(self, frame: Frame, marker: str) -> bool:
        return bool(self._pack.single_words[marker] & set(frame.target))

    def _yes_or_no(
        self,
        frame: Frame,
        found: list[Device],
        others: list[Device],
        unknown: list[Device],
        none: str,
    ) -> str:
        def reply(key: str, devices: list[Device]) -> str:
            return self._wording.say("answer", key, rest=self.describe(devices, brief=True))

        if self._has_marker(frame, "any"):
            if found:
                return reply("yes", found)
            return "" if unknown else self._wording.say("answer", "no", rest=none)
        if others and (self._says_all(frame) or not found):
            return reply("no", others)
        if others or unknown:
            return self.describe(found + others, brief=True)
        return reply("yes", found)

    def _count(
        self, key: str, devices: list[Device], frame: Frame, count: int, **fields: str
    ) -> str:
        """Say a count, with the speaker's own noun where there is one."""
        said = [word for word in frame.target if self._pack.singular(word) in self._terms.nouns]
        noun = self._wording.noun(devices, count)
        if said:
            noun = self._pack.singular(said[-1]) if count == 1 else said[-1]
        key = self._wording.finer("answer", key, count)
        return self._wording.say("answer", key, many=count != 1, count=count, noun=noun, **fields)

    def describe(
        self, devices: Sequence[Device], topic: Topic = Topic.NONE, *, brief: bool = False
    ) -> str:
        if devices and all(device.cut_off for device in devices):
            return self._out_of_reach(devices, KEYS.get(topic))
        groups: dict[tuple[str, str], list[Device]] = defaultdict(list)
        for device in devices:
            plain = brief and device.kind not in (Kind.SENSOR, Kind.NUMBER)
            groups[self._state_and_age(device, "state" if plain else KEYS.get(topic))].append(
                device
            )
        return " ".join(
            self._wording.about(
                "outcome", "stale" if age else "confirmed", group, state=state, age=age
            )
            for (state, age), group in list(groups.items())[: 2 * MOST_DESCRIBED]
        )

    def _state_and_age(self, device: Device, key: str | None) -> tuple[str, str]:
        """Word the device's state and, only if that is too old to count, its age."""
        if device.reachable and not is_known_now(device, key):
            age = self._wording.duration(device.age_s or 0, rough=True)
            return self._wording.last_status(device, key), age
        return self._wording.status(device, key), ""

    def _out_of_reach(self, devices: Sequence[Device], key: str | None) -> str:
        """Say that there is no broker and, of a single device, what it last reported."""
        said = self._wording.about("outcome", "out_of_reach", devices)
        if len(devices) > 1 or not devices[0].remembered:
            return said
        state = self._wording.last_status(devices[0], key)
        return f"{said} {self._wording.about('outcome', 'last_heard', devices, state=state)}"


def _satisfies(device: Device, topic: Topic, amount: Amount) -> bool | None:
    if amount.comparison is None or amount.number is None:
        return is_in(device, amount.state or "")
    key = "value" if device.kind is Kind.SENSOR else KEYS.get(topic, "current")
    level = device.level(key)
    if level is None or not is_known_now(device, key):
        return None
    if amount.unit in ("C", "F") and device.unit != f"°{amount.unit}":
        return None
    return bool(_COMPARISONS[amount.comparison](level, amount.number))


def _filters_for(topic: Topic, amount: Amount) -> list[DeviceFilter]:
    """Return the filters for what the question can be about, best first."""
    key = KEYS.get(topic)
    classes = _SENSOR_CLASSES.get(topic, ())
    if classes:
        kinds = (Kind.SENSOR, Kind.CLIMATE)

        def measures(device: Device) -> bool:
            return device.device_class in classes or key in device.reported

        return [
            DeviceFilter((*kinds, Kind.WATER_HEATER), kinds, measures),
            DeviceFilter((*kinds, *_SENSORS), (Kind.BINARY_SENSOR, *kinds), measures),
            # A sensor that says what else it measures is no answer.
            DeviceFilter(_SENSORS, able=lambda it: it.kind is Kind.SENSOR and not it.device_class),
        ]
    if topic in (Topic.SETPOINT, Topic.MODE):
        return [DeviceFilter((Kind.CLIMATE,), (Kind.CLIMATE,)), replace(ANY_KIND, default=())]
    if topic in (Topic.TRACK, Topic.VOLUME):
        return [PLAYERS]
    named = replace(
        ANY_KIND, default=(), needs_target=True, able=lambda device: bool(device.reported)
    )
    if key:
        return [replace(ANY_KIND, able=lambda device: key in device.reported), named]
    if (word := amount.state) is None:
        return [replace(named, default=(Kind.LIGHT,), everything=SWITCHED)]
    switched = OPPOSITES.get(word, word) == "on"
    in_that_state = replace(
        ANY_KIND,
        default=(Kind.LIGHT,) if switched else ANY_KIND.default,
        everything=SWITCHED if switched else (),
        able=lambda device: has_state(device, word),
        needs_target=True,
        whole_house=not switched,
    )
    return [in_that_state, named]
