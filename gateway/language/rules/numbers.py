"""Puts another threshold, level, length or hour into a stored rule."""

import copy
import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from gateway.clock.clock import Clock
from gateway.home import Call
from gateway.language.planning.planner import Planner
from gateway.language.text import Words
from gateway.language.words.moment import Moment
from gateway.language.words.times import is_a_bare_hour, settled, with_the_half_near

_LENGTHS = ("for_s", "seconds")
_HOURS = ("after", "before", "at")
_THRESHOLDS = ("above", "below")
_UNITS = {"percent": "%", "degrees": "°"}


@dataclass(frozen=True, slots=True)
class _Slot:
    """One value in the arguments of a call."""

    holder: dict[str, Any]
    key: str

    @property
    def value(self) -> Any:
        """As it was said: "reaches 25" is stored as just short of 25."""
        value = self.holder[self.key]
        return dt.time.fromisoformat(value) if self.key in _HOURS else round(value, 6)

    def put(self, new: Any) -> None:
        is_an_hour = self.key in _HOURS
        self.holder[self.key] = str(new) if is_an_hour else self.holder[self.key] - self.value + new


class RuleNumbers:
    """Changes a value only if the words can mean no other."""

    def __init__(self, planner: Planner, clock: Clock) -> None:
        self._planner = planner
        self._clock = clock

    def is_one(self, words: Words) -> bool:
        """Whether the words are only a number, a length or an hour."""
        amount, moment = self._planner.values.read(words), self._planner.times.read(words)
        return _is_a_length_or_an_hour(moment) or (amount.understood and amount.number is not None)

    def changed(self, storing: Call, old: Words, new: Words) -> Call | None:
        """The call that stores a rule, with the new value. `old` may be empty."""
        arguments = copy.deepcopy(storing.arguments)
        slots = [
            it
            for it in _slots_in(arguments)
            if self._value_for(it, new) is not None
            and (not old or self._value_for(it, old) == it.value)
        ]
        if len({it.value for it in slots}) != 1:
            return None
        for slot in slots:
            slot.put(self._value_for(slot, new))
        return replace(storing, arguments=arguments)

    def _value_for(self, slot: _Slot, words: Words) -> float | dt.time | None:
        """What the words come to in that place. None if they are of another sort."""
        moment = self._planner.times.read(words)
        if _is_a_length_or_an_hour(moment):
            if slot.key in _HOURS and moment.clock:
                return self._hour(moment, words, near=slot.value)
            return moment.seconds if slot.key in _LENGTHS else None
        amount = self._planner.values.read(words)
        if slot.key in (*_HOURS, *_LENGTHS) or not amount.understood:
            return None
        unit = "°" if amount.degrees else amount.unit or ""
        return amount.number if self._unit_of(slot).startswith(unit) else None

    def _hour(self, moment: Moment, words: Words, near: dt.time) -> dt.time | None:
        if is_a_bare_hour(moment):
            moment = with_the_half_near(moment, near)
        return settled(moment, words, self._clock).at

    def _unit_of(self, slot: _Slot) -> str:
        devices = self._planner.resolver.home.devices
        units = (devices[it].unit for it in slot.holder.get("devices", ()) if it in devices)
        return _UNITS.get(slot.key) or next(units, None) or ""


def _is_a_length_or_an_hour(moment: Moment) -> bool:
    return moment.is_a_time and not moment.has_a_day and bool(moment.seconds or moment.clock)


def _slots_in(value: object) -> Iterator[_Slot]:
    if isinstance(value, list | tuple):
        for it in value:
            yield from _slots_in(it)
    elif isinstance(value, dict):
        for key, it in value.items():
            is_an_hour = key in _HOURS and isinstance(it, str) and it[0].isdigit()
            if is_an_hour or (key in (*_LENGTHS, *_THRESHOLDS, *_UNITS) and it is not None):
                yield _Slot(value, key)
            yield from _slots_in(it)
