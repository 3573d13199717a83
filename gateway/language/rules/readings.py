"""Reads what is said of a number that a sensor gives: "the humidity goes above seventy"."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from gateway.home import Device, Kind
from gateway.home.selection import Selection
from gateway.language.text import Words
from gateway.language.words.numbers import number_in
from gateway.language.words.pack import Lexicon

from .statement import Force, Scope, Statement
from .vocabulary import Found, Vocabulary
from .watched import Watched, WatchedDevices

TEMPERATURE = "temperature"
# How far a value must go back before it counts again. In other units it is a share of the level.
_MARGINS = {"°C": 0.5, "°F": 1, "%": 2}
_SHARE = 0.05
# "Reaches 25" counts 25 itself.
_JUST_SHORT = 1e-9
_FREEZING = {"°F": 32}
_CLASS_OF_UNIT = {"°C": TEMPERATURE, "°F": TEMPERATURE, "W": "power", "kW": "power"}
_CONVERSIONS = {
    ("°C", "°F"): lambda it: it * 1.8 + 32,
    ("°F", "°C"): lambda it: (it - 32) / 1.8,
    ("kW", "W"): lambda it: it * 1000,
    ("W", "kW"): lambda it: it / 1000,
}


@dataclass(frozen=True, slots=True)
class _Said:
    """What a threshold's words say, beside the number: the name or place, the measure, the unit."""

    name: Words
    classes: tuple[str, ...]
    unit: str


def measure_of(device: Device) -> str | None:
    if device.kind is Kind.CLIMATE:
        return TEMPERATURE
    return device.device_class or _CLASS_OF_UNIT.get(device.unit or "")


class Readings:
    """Reads a threshold, and picks the sensor by what is measured."""

    def __init__(self, vocabulary: Vocabulary, watched: WatchedDevices) -> None:
        self._words = vocabulary
        self._watched = watched

    @cached_property
    def _measures(self) -> Lexicon[str]:
        return self._words.lexicon(self._words.tables["measures"])

    @cached_property
    def _units(self) -> Lexicon[str]:
        return self._words.lexicon(self._words.tables["units"])

    def statement(self, words: Words, scope: Scope) -> Statement | None:
        if not (found := self._words.match("threshold", words)):
            return None
        said = self._said(found)
        is_it = self._words.is_a("pronoun", said.name) or not said.name
        if is_it and not said.classes and scope.commanded is None and not scope.previous:
            return Statement(self._force(found))
        if not (watched := self._sensors(said, scope)):
            return None
        first = watched.devices[0]
        if (level := _level_in(found, said.unit, first.unit or "")) is None:
            return None
        test = watched.fields | _comparison(found, level, first)
        margin = _MARGINS.get(first.unit or "", round(abs(level) * _SHARE, 3))
        more: dict[str, Any] = {"devices": watched.devices, "subject": said.name}
        return Statement.of_devices(self._force(found), test, every=False, margin=margin, **more)

    def _force(self, found: Found) -> Force:
        moves = any(self._words.is_a("moving", (word,)) for word in found["verbs"])
        compares = found["above"] or found["below"] or found["warmer"] or found["colder"]
        is_a_verb = self._words.is_a("passing", compares)
        return Force.CHANGE if moves or is_a_verb or not compares else Force.STATE

    def _said(self, found: Found) -> _Said:
        after = found["rest"]
        unit, classes = "", ""
        if after and (first := next(self._units.scan(after)))[1]:
            unit, _, classes = first[1].partition(" ")
            after = after[len(first[0]) :]
        if found["warmer"] or found["colder"] or number_in(found.text("number")) is None:
            classes = TEMPERATURE
        if any(self._words.is_a("drawing", (word,)) for word in found["verbs"]):
            classes = classes or "power"
        parts = list(self._measures.scan(found["subject"] + after))
        classes = next((meaning for _, meaning in parts if meaning), classes)
        name = tuple(word for part, meaning in parts if not meaning for word in part)
        if len(name) > 1 and self._words.is_a("pronoun", name[:1]):
            name = name[1:]
        return _Said(name, tuple(classes.split()), unit)

    def _sensors(self, said: _Said, scope: Scope) -> Watched | None:
        watched, terms = self._watched, self._watched.terms
        name = () if self._words.is_a("pronoun", said.name) else said.name
        says_any = bool(size := self._words.opening("any", name))
        name = name[size:]
        if not terms.of_words(name) and (earlier := _measured_before(said, scope)):
            return earlier
        areas, rest = watched.places(name)
        is_bare = set(rest) <= terms.group("soft") | terms.group("here_or_house")
        if says_any and said.classes and is_bare:
            selection = Selection(kinds=(Kind.SENSOR,), classes=said.classes, areas=areas)
            return watched.selected(selection)
        if is_bare and not areas:
            name = ()
        # With no word for what is measured, a place has a temperature, and a name whatever it has.
        choices = [said.classes] if said.classes else [(TEMPERATURE,), ()][: 1 if is_bare else 2]
        if said.unit == "%" and not said.classes:
            choices = [("humidity",), ()]
        found = (self._measuring(name, classes, said.unit, scope) for classes in choices)
        return next(filter(None, found), None)

    def _measuring(
        self, name: Words, classes: tuple[str, ...], unit: str, scope: Scope
    ) -> Watched | None:
        terms = self._watched.terms
        _, own_name = self._watched.places(name)

        def measures_it(device: Device) -> bool:
            if ("current" if device.kind is Kind.CLIMATE else "value") not in device.reported:
                return False
            if classes == (TEMPERATURE,) and not own_name:
                # A freezer does not tell how warm the kitchen is.
                own = terms.of_name(device.name, True)
                if not terms.group("no_room_climate").isdisjoint(own):
                    return False
            fits_the_unit = bool(classes) or not unit or (device.unit or "").startswith(unit)
            return fits_the_unit and (not classes or measure_of(device) in classes)

        room = (self._watched.room_of(scope) or "").casefold()

        def measures_it_here(device: Device) -> bool:
            return (device.area or "").casefold() == room and measures_it(device)

        # The room's own thermostat comes before another room's sensor.
        tests = (measures_it_here, measures_it) if room and not name else (measures_it,)
        found = (self._watched.named(name, (Kind.SENSOR, Kind.CLIMATE), it, scope) for it in tests)
        return next(filter(None, found), None)


def _measured_before(said: _Said, scope: Scope) -> Watched | None:
    """The sensors of an earlier threshold, if they measure the same."""
    previous = scope.previous
    if not (previous and previous.trigger and previous.trigger.is_a_threshold):
        return None
    is_alike = not said.classes or measure_of(previous.devices[0]) in said.classes
    return Watched(previous.devices, previous.trigger.of) if is_alike else None


def _level_in(found: Found, said_unit: str, own_unit: str) -> float | None:
    """The number in the sensor's own unit. None if the unit that was said is another measure's."""
    number = number_in(found.text("number"))
    if number is None:
        return _FREEZING.get(own_unit, 0)
    if convert := _CONVERSIONS.get((said_unit, own_unit)):
        return float(round(convert(number), 2))
    return number if not own_unit or own_unit.startswith(said_unit) else None


def _comparison(found: Found, level: float, device: Device) -> dict[str, Any]:
    key = "current" if device.kind is Kind.CLIMATE else "value"
    if found["above"] or found["warmer"]:
        return {"key": key, "above": level}
    if found["below"] or found["colder"]:
        return {"key": key, "below": level}
    is_ahead = bool(found["reaching"]) and (device.level(key) or 0) <= level
    if found["rising_to"] or is_ahead:
        return {"key": key, "above": level - _JUST_SHORT}
    return {"key": key, "below": level + _JUST_SHORT}
