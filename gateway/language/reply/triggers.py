"""Describes triggers, conditions and live targets in words."""

import datetime as dt
from collections.abc import Callable, Sequence

from gateway.clock.conditions import devices_of
from gateway.clock.triggers import ONLINE, Check, Condition, SingleCondition, Trigger
from gateway.clock.when import WEEKDAYS, When
from gateway.home import Device, Home, Kind
from gateway.home.events import Gesture
from gateway.home.selection import Selection, follows_a_person

from .wording import Wording, sentence_case

_DAY_SETS = {WEEKDAYS[:5]: "weekdays", WEEKDAYS[5:]: "weekends"}
_SENSING_PEOPLE = frozenset({"motion", "occupancy", "presence"})


class TriggerWords:
    """Words what a plan waits for and what it checks."""

    def __init__(self, home: Home, wording: Wording, time_words: Callable[[When], str]) -> None:
        self._home = home
        self._wording = wording
        self._time_words = time_words

    def triggers(self, triggers: Sequence[Trigger]) -> str:
        """Describe the triggers, in words that can follow "when"."""
        parts = [*map(self.trigger, triggers)]
        return self._wording.join(parts, "or", most=len(parts), of="clauses")

    def conditions(self, conditions: Sequence[SingleCondition], word: str = "and") -> str:
        """Describe the conditions, in words that can follow "if"."""
        parts = [*map(self.condition, conditions)]
        return self._wording.join(parts, word, most=len(parts), of="clauses")

    def trigger(self, trigger: Trigger) -> str:
        if trigger.when:
            return self._time(trigger.when)
        if trigger.mode:
            words = self._say("mode ends" if trigger.negated else "mode starts", mode=trigger.mode)
        elif trigger.of and trigger.of.people:
            words = self._say(
                f"{'leaves' if trigger.negated else 'arrives'} {trigger.match or 'each'}"
            )
        elif trigger.key == "event":
            words = self._event(trigger)
        else:
            words = self._test(trigger, every=trigger.match == "all", lasts=bool(trigger.for_s))
        return self._held(trigger, words) if trigger.for_s else words

    def _held(self, trigger: Trigger, words: str) -> str:
        """Add for how long. A pack may put that before a state which is a lack of something."""
        span = self._wording.duration(trigger.for_s or 0)
        if self._wording.has("trigger", "lack"):
            names = self._names(trigger, every=trigger.match == "all")
            if names and words.startswith(names + self._say("lack")):
                state = words.removeprefix(names)
                return self._say("held_lack", names=names, span=span, state=state)
        key = "held" if trigger.is_a_threshold else self._wording.finer("trigger", "held", "state")
        return self._say(key, what=words, span=span)

    def occurred(self, trigger: Trigger, device_id: str) -> str:
        """Describe what has just fired, by the name of the one device that did."""
        if device_id in self._home.devices and not trigger.match:
            trigger = trigger.model_copy(update={"devices": (device_id,), "of": None})
        key = self._wording.finer("trigger", "occurred", "time") if trigger.when else "occurred"
        return sentence_case(self._say(key, what=self.trigger(trigger)))

    def condition(self, condition: SingleCondition) -> str:
        side = "not " if condition.negated else ""
        if isinstance(condition, Condition) and condition.any_of:
            return self._say("either", what=self.conditions(condition.any_of, "or"))
        if condition.mode:
            return self._say(f"{side}in mode", mode=condition.mode)
        if condition.dark is not None:
            return self._say("dark" if condition.dark != condition.negated else "light")
        if condition.of and condition.of.people:
            return self._say(f"{side}home {condition.match}")
        if condition.is_about_devices:
            return self._test(condition, every=condition.match == "all", lasts=True)
        return self._say(f"{side}at", when=" ".join(self._days_and_hours(condition)))

    def selection(self, selection: Selection, *, every: bool = True) -> str:
        """Describe live targets: "all the lights in Kitchen", "any leak sensor"."""
        join = self._wording.join
        sorts = selection.classes or selection.kinds or ("device",)
        nouns = [*dict.fromkeys(self._noun(it, many=every) for it in sorts)]
        words = self._say("all" if every else "any", noun=join(nouns, "and" if every else "or"))
        if selection.areas:
            words = self._say("in_areas", what=words, areas=join(selection.areas))
        if but := [self._home.devices[it] for it in selection.but if it in self._home.devices]:
            words = self._say("but", what=words, names=self._wording.names(but))
        return words

    def _time(self, when: When) -> str:
        names_its_days = when.date or when.repeat or 0 < len(when.days) < len(WEEKDAYS)
        if names_its_days or when.span_s or when.offset_s or when.until:
            is_dated = when.repeats or when.date or when.span_s
            when = when if is_dated else when.model_copy(update={"days": WEEKDAYS})
            return self._say("time", when=self._time_words(when))
        return self._say("time_of_day", hour=self._edge(when.at or when.sun))

    def _noun(self, sort: str, *, many: bool) -> str:
        if self._wording.has("sort", sort):
            return self._wording.say("sort", sort, many=many)
        return self._wording.say("sort", "other", many=many, sort=sort.replace("_", " "))

    def _names(self, check: Check, *, every: bool) -> str:
        home, word = self._home, "and" if every else "or"
        devices = [home.devices[it] for it in check.devices if it in home.devices]
        parts = [self.selection(check.of, every=every)] if check.of else []
        if devices:
            parts.append(self._wording.names(devices, word))
        return self._wording.join(parts, word) if parts else ""

    def _event(self, trigger: Trigger) -> str:
        names = self._names(trigger, every=False)
        if not names:
            return self._say("gone", name=self._home.last_name(trigger.devices[0]))
        if trigger.button:
            names = self._say("button", button=trigger.button, names=names)
        first = trigger.to[0]
        return self._say(first if first in list(Gesture) else "event", names=names, event=first)

    def _test(self, check: Check, *, every: bool, lasts: bool) -> str:
        """Describe a test of devices: as a state that `lasts`, or else as a change."""
        names = self._names(check, every=every)
        if not names:
            return self._say("gone", name=self._home.last_name(check.devices[0]))
        if in_a_room := self._presence(check, every=every):
            return in_a_room
        devices = devices_of(check, self._home)
        names = self._as_people(names, devices)
        side = "not " if check.negated else ""
        if check.is_a_threshold:
            key, level = ("above", check.above) if check.below is None else ("below", check.below)
            key = f"{side}is {key}" if lasts or check.negated else key
            unit = self._wording.unit(devices[0].unit) if devices and check.key == "value" else ""
            if self._wording.has("watched", check.key):
                names = self._wording.say("watched", check.key, names=names)
            return self._say(key, names=names, level=level, unit=unit)
        # A state is denied by the verb that leads to it: "has not opened".
        state = self._state(check, devices, as_a_change=check.negated or not lasts)
        if check.of or (every and len(devices) > 1):
            return self._wording.say(
                "trigger", f"{side}state", many=every, names=names, state=state
            )
        return self._wording.about("trigger", f"{side}state", devices[:1], names=names, state=state)

    def _as_people(self, names: str, devices: list[Device]) -> str:
        """Call the sensor 小宇在家 just 小宇, since its state says where they are."""
        if not (self._wording.has("trigger", "after a person") and devices):
            return names
        are_people = all(map(follows_a_person, devices))
        after = self._say("after a person")
        has_a_name = all(it.name != after for it in devices)
        return names.replace(after, "") if are_people and has_a_name else names

    def _presence(self, check: Check, *, every: bool) -> str:
        """Describe a room's motion sensors as somebody or nobody being there, if the pack can."""
        of = check.of
        if not (of and of.areas and of.classes and _SENSING_PEOPLE.issuperset(of.classes)):
            return ""
        if check.devices or of.but or check.to not in (("on",), ("off",)):
            return ""
        is_empty = (check.to == ("off",)) != check.negated
        key = "nobody in" if is_empty else "somebody in"
        if is_empty != every or not self._wording.has("trigger", key):
            return ""
        return self._say(key, areas=self._wording.join(of.areas, "and" if every else "or"))

    def _state(self, check: Check, devices: list[Device], *, as_a_change: bool) -> str:
        if check.key == ONLINE:
            return self._wording.state_word(check.to[0], as_a_change=as_a_change)
        device_class = next(iter(check.of.classes), None) if check.of else None
        like = Device(kind=Kind.BINARY_SENSOR, name="", device_class=device_class)
        fitting = (
            it
            for it in devices
            if (it.kind is Kind.BINARY_SENSOR) == (check.to[0] in ("on", "off"))
        )
        device = next(fitting, devices[0] if devices else like)
        if follows_a_person(device):
            key = "person home" if check.to[0] == "on" else "person away"
            return self._say(self._wording.finer("trigger", key, "change") if as_a_change else key)
        # "On" is all the modes of a thermostat.
        is_any_mode = device.kind is Kind.CLIMATE and {"heat", "cool"} <= set(check.to)
        state = {"state": "on" if is_any_mode else check.to[0]}
        return self._wording.phrase(device, "state", state, as_a_change=as_a_change)

    def _days_and_hours(self, condition: SingleCondition) -> list[str]:
        days = tuple(day for day in WEEKDAYS if day in condition.days)
        parts = []
        if days:
            names = [self._wording.say("weekday", day) for day in days]
            joined = self._wording.join(names, "or", most=len(names))
            parts.append(self._say(_DAY_SETS.get(days, "days"), days=joined))
        after, before = self._edge(condition.after), self._edge(condition.before)
        if after or before:
            key = "between" if after and before else "after" if after else "before"
            parts.append(self._say(key, after=after, before=before))
        return parts

    def _edge(self, edge: dt.time | str | None) -> str:
        return self._say("hour", time=edge) if isinstance(edge, dt.time) else edge or ""

    def _say(self, key: str, **fields: object) -> str:
        return self._wording.say("trigger", key, many=False, **fields)
