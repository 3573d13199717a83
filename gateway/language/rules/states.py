"""Reads what is said of a device's state: "the back door opens", "the washer is done"."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from gateway.clock.triggers import ONLINE
from gateway.home import Device, Kind
from gateway.home.device import LOW_BATTERY
from gateway.home.selection import Selection
from gateway.language.text import Words
from gateway.language.words.pack import Lexicon, phrases_in

from .readings import measure_of
from .statement import Force, Scope, Statement
from .vocabulary import Vocabulary
from .watched import Watched, WatchedDevices

LONGEST_PREDICATE = 7
IDLE_WATTS = 5
IDLE_FOR_S = 60
"""An appliance has finished when it has drawn less than `IDLE_WATTS` for this long."""
_SWITCHED = (Kind.LIGHT, Kind.SWITCH, Kind.FAN, Kind.HUMIDIFIER, Kind.SIREN, Kind.BINARY_SENSOR)
_PANEL = Kind.ALARM_CONTROL_PANEL
_OFF: dict[Kind, tuple[str, ...]] = {
    **dict.fromkeys((*_SWITCHED, Kind.MEDIA_PLAYER, Kind.CLIMATE), ("off",)),
    Kind.VACUUM: ("docked", "idle", "returning"),
    Kind.VALVE: ("closed",),
    _PANEL: ("disarmed",),
}
_ALARMING: dict[Kind, tuple[str, ...]] = {
    _PANEL: ("triggered",),
    Kind.BINARY_SENSOR: ("on",),
    Kind.SIREN: ("on",),
}
# By the word for a state: the kinds that it can be about, best first, and what they then report.
_STATES: dict[str, dict[Kind, tuple[str, ...]]] = {
    "open": {
        Kind.BINARY_SENSOR: ("on",),
        Kind.COVER: ("open", "opening"),
        Kind.VALVE: ("open",),
        Kind.LOCK: ("unlocked",),
    },
    "closed": {
        Kind.BINARY_SENSOR: ("off",),
        Kind.COVER: ("closed",),
        Kind.VALVE: ("closed",),
        Kind.LOCK: ("locked",),
    },
    "locked": {Kind.LOCK: ("locked",)},
    "unlocked": {Kind.LOCK: ("unlocked",)},
    "jammed": {Kind.LOCK: ("jammed",), Kind.VACUUM: ("error",)},
    "on": {
        **dict.fromkeys(_SWITCHED, ("on",)),
        Kind.MEDIA_PLAYER: ("on", "idle", "playing", "paused"),
        Kind.CLIMATE: ("heat", "cool", "auto", "heat_cool", "dry", "fan_only"),
        Kind.VACUUM: ("cleaning",),
        Kind.VALVE: ("open",),
    },
    "off": _OFF,
    "goes_off": _ALARMING | {kind: to for kind, to in _OFF.items() if kind not in _ALARMING},
    "finished": {Kind.VACUUM: ("returning", "docked"), Kind.BINARY_SENSOR: ("off",)},
    "playing": {Kind.MEDIA_PLAYER: ("playing",)},
    "paused": {Kind.MEDIA_PLAYER: ("paused", "idle"), Kind.VACUUM: ("paused",)},
    "docked": {Kind.VACUUM: ("docked",)},
    "armed": {_PANEL: ("armed_away", "armed_home", "armed_night")},
    "disarmed": {_PANEL: ("disarmed",)},
    "triggered": _ALARMING,
    "clear": {Kind.BINARY_SENSOR: ("off",)},
    "low": {Kind.BINARY_SENSOR: ("on",)},
    **{word: dict.fromkeys(Kind, (word,)) for word in ("offline", "online")},
}
_AT_REST = ("closed", "locked", "off", "clear")
_OPENINGS = (None, "door", "window", "opening", "garage_door")


@dataclass(frozen=True, slots=True)
class _Predicate:
    state: str
    force: Force
    negated: bool


class States:
    """Reads a subject and a state, and also "someone opens the door"."""

    def __init__(self, vocabulary: Vocabulary, watched: WatchedDevices) -> None:
        self._words = vocabulary
        self._watched = watched

    @cached_property
    def _lexicon(self) -> Lexicon[tuple[str, Force]]:
        tables = self._words.tables
        rows = {"": tables["helping"], "not": tables["negation"], **tables["states"]}
        return Lexicon(
            {
                phrase: (name, force)
                for name, row in rows.items()
                for force, text in zip(Force, row.split("|"), strict=False)
                for phrase in phrases_in(text)
                if phrase
            }
        )

    @cached_property
    def _trailing(self) -> list[Words]:
        return phrases_in(self._words.tables["trailing"])

    def knows(self, word: str) -> bool:
        """Whether a predicate can begin with the word."""
        return any(phrase[0] == word for phrase in self._lexicon.meanings)

    def statement(self, words: Words, scope: Scope) -> Statement | None:
        if found := self._words.match("done_by", words):
            predicate = self._predicate(found["verb"] + found["particle"]) or self._predicate(
                found["particle"]
            )
            if predicate and (said := self._bound(found["subject"], predicate, scope)):
                return replace(said, force=Force.CHANGE)
        for cut in range(1, len(words)):
            for end in range(min(len(words), cut + LONGEST_PREDICATE), cut, -1):
                # A place may follow: "a window opens upstairs".
                place = words[end:]
                predicate = self._predicate(words[cut:end])
                if not predicate or (place and not self._is_a_place(place)):
                    continue
                if said := self._bound(words[:cut] + place, predicate, scope):
                    return said
        return None

    def _is_a_place(self, words: Words) -> bool:
        areas, rest = self._watched.places(words)
        return (bool(areas) and not rest) or self._words.is_a("house", words)

    def _predicate(self, words: Words) -> _Predicate | None:
        for trailing in self._trailing:
            is_there = len(words) > len(trailing) and words[-len(trailing) :] == trailing
            if is_there and (shorter := self._predicate(words[: -len(trailing)])):
                return shorter
        meanings = [meaning for _, meaning in self._lexicon.scan(words)]
        known = [meaning for meaning in meanings if meaning]
        if not known or len(known) < len(meanings):
            return None
        *helping, (state, _) = known
        if state in ("", "not") or any(name not in ("", "not") for name, _ in helping):
            return None
        negated = any(name == "not" for name, _ in helping)
        return _Predicate(state, max(force for _, force in known), negated)

    def _bound(self, subject: Words, predicate: _Predicate, scope: Scope) -> Statement | None:
        if self._words.is_a("joiner", subject[-1:]):
            return None
        state, is_it = predicate.state, self._words.is_a("pronoun", subject)
        if by_a_number := not is_it and self._by_a_number(subject, predicate, scope):
            return by_a_number
        quantity, name = self._quantity(subject)
        watched = self._devices(name, quantity, state, scope)
        if watched is None:
            is_open = is_it and scope.commanded is None
            return Statement(predicate.force) if is_open else None
        table = _STATES[state]
        kinds = dict.fromkeys(device.kind for device in watched.devices)
        to = [*dict.fromkeys(word for kind in kinds for word in table.get(kind, ()))]
        if list(kinds) == [Kind.CLIMATE] and state == "on":
            to = [mode for mode in to if any(mode in it.states for it in watched.devices)]
        key = ONLINE if state in ("offline", "online") else "state"
        negated = predicate.negated != (quantity == "none")
        rests = (state in _AT_REST) != predicate.negated
        is_several = len(watched.devices) > 1 or watched.selection is not None
        every = is_several and (quantity in ("all", "none") or (rests and not quantity))
        test = watched.fields | {"key": key, "to": to, "negated": negated}
        if not to:
            return None
        return Statement.of_devices(
            predicate.force, test, every=every, devices=watched.devices, subject=subject
        )

    def _quantity(self, subject: Words) -> tuple[str, Words]:
        """Which of any, all and none the subject says, and its other words."""
        conjunction = self._words.pack.phrases["conjunction"][0]
        for quantity in ("none", "all", "any"):
            if size := self._words.opening(quantity, subject):
                return quantity, self._with_and(subject[size:], conjunction)
        if (joined := self._with_and(subject, conjunction)) != subject:
            return "any", joined
        return "all" if conjunction[0] in subject else "", subject

    def _with_and(self, words: Words, conjunction: Words) -> Words:
        return tuple(conjunction[0] if self._words.is_a("or", (it,)) else it for it in words)

    def _devices(self, name: Words, quantity: str, state: str, scope: Scope) -> Watched | None:
        watched, kinds = self._watched, list(_STATES[state])

        def able(device: Device) -> bool:
            return _can_tell(device, state)

        if self._words.is_a("pronoun", name):
            return watched.meant_by_it(kinds, able, scope)
        if state in ("offline", "online") and self._words.is_a("somebody", name):
            return watched.selected(Selection())
        of_a_sort = watched.of_a_sort(name) if quantity else None
        if of_a_sort and all(it.kind in kinds for it in of_a_sort.devices):
            return of_a_sort
        if not watched.terms.of_words(name) or not watched.places(name)[1]:
            # A room alone stands only for a door that is named after it, as the garage does.
            kinds = [Kind.COVER] if state in ("open", "closed") and name else []
        if not watched.terms.group("heating_system").isdisjoint(name):
            # "The heating" is the thermostat, before any plug-in heater.
            kinds.sort(key=lambda it: it is not Kind.CLIMATE)
        if quantity:
            name = self._words.pack.phrases["all"][0] + name
        several = bool(quantity) or state in ("offline", "online")
        return watched.named(name, kinds, able, scope, several=several)

    def _by_a_number(self, subject: Words, predicate: _Predicate, scope: Scope) -> Statement | None:
        """Read the states that a sensor's number tells: a low battery, an appliance at work."""
        if predicate.negated or predicate.state not in ("low", "finished"):
            return None
        quantity, name = self._quantity(subject)
        measure = "battery" if predicate.state == "low" else "power"
        if measure == "power" and name:
            # "The washing" is the washer's, and "the washing machine" has its own name.
            pack = self._words.pack
            name = (*name[:-1], pack.words["chores"].get(pack.singular(name[-1]), name[-1]))
        if quantity and self._watched.terms.of_words(name) == (measure,):
            watched = self._watched.selected(Selection(kinds=(Kind.SENSOR,), classes=(measure,)))
        else:
            watched = self._watched.named(
                name, [Kind.SENSOR], lambda it: measure_of(it) == measure, scope
            )
        if not watched:
            return None
        more: dict[str, Any] = {"devices": watched.devices, "subject": subject, "every": False}
        if measure == "battery":
            test = watched.fields | {"key": "value", "below": LOW_BATTERY}
            return Statement.of_devices(Force.EITHER, test, margin=10, **more)
        idle = IDLE_WATTS / 1000 if watched.devices[0].unit == "kW" else IDLE_WATTS
        test = watched.fields | {"key": "value", "below": idle}
        said = Statement.of_devices(Force.EITHER, test, margin=idle, **more)
        held = said.held_for(IDLE_FOR_S)
        return held and replace(held, condition=said.condition)


def _can_tell(device: Device, state: str) -> bool:
    """Whether the device reports that state. A door's tamper sensor does not open with it."""
    if state in ("offline", "online"):
        return True
    if "state" not in device.reported or device.assumed:
        return False
    if device.kind is not Kind.BINARY_SENSOR:
        return True
    if state in ("open", "closed"):
        return device.device_class in _OPENINGS
    return {"low": "battery", "finished": "running"}.get(state) in (None, device.device_class)
