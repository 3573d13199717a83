"""Reads what is said of the mode, the dark, the hour, the day and who is home."""

import datetime as dt
from dataclasses import replace
from itertools import chain
from typing import Any

from gateway.clock.triggers import Condition, Trigger
from gateway.clock.when import WEEKDAYS, When
from gateway.home import Device
from gateway.home.selection import Selection, follows_a_person
from gateway.language.planning.paired_times import USUAL_HOURS
from gateway.language.splitting import is_unspaced
from gateway.language.text import Words
from gateway.language.words.scripts import has_unspaced
from gateway.language.words.times import TimeReader, is_a_bare_hour

from .modes import ModeNames
from .statement import Force, Scope, Statement, either, opposite
from .vocabulary import Found, Vocabulary
from .watched import WatchedDevices

_MODE_PATTERNS = {
    "mode_does_not_hold": (Force.STATE, True),
    "mode_holds": (Force.STATE, False),
    "mode_starts": (Force.CHANGE, False),
    "mode_ends": (Force.CHANGE, True),
}
_SUN_PATTERNS = {
    "is_dark": (Force.STATE, True),
    "is_light": (Force.STATE, False),
    "gets_dark": (Force.CHANGE, True),
    "gets_light": (Force.CHANGE, False),
}
_EVENING = dt.time(18)
_DAYBREAK = dt.time(6)

Edge = dt.time | str


def _ambient(condition: Condition, *, is_a_guess: bool = False) -> Statement:
    return Statement(Force.STATE, condition=condition, is_a_guess=is_a_guess, is_ambient=True)


class Circumstances:
    """Reads the statements and the phrases that name no device."""

    def __init__(
        self, vocabulary: Vocabulary, times: TimeReader, modes: ModeNames, watched: WatchedDevices
    ) -> None:
        self._words = vocabulary
        self._times = times
        self._modes = modes
        self._watched = watched

    def statement(self, words: Words, scope: Scope) -> Statement | None:
        """Read a clause: "it is dark", "night mode starts", "nobody is home"."""
        for name, (force, negated) in _MODE_PATTERNS.items():
            if mode := self._modes.named_in(self._words.match(name, words)):
                test: dict[str, Any] = {"mode": mode, "negated": negated}
                return Statement(force, Trigger(**test), Condition(**test), is_ambient=True)
        for name, (force, dark) in _SUN_PATTERNS.items():
            if self._words.match(name, words):
                trigger = Trigger(when=When(sun="sunset" if dark else "sunrise"))
                return Statement(force, trigger, Condition(dark=dark), is_ambient=True)
        if (found := self._words.match("it_is", words)) and (said := self.phrase(found["rest"])):
            return self._negated(said) if found["negated"] else said
        return self._people(words, scope)

    def phrase(self, words: Words) -> Statement | None:
        """Read a condition with no verb: "after dark", "only on weekdays", "not in away mode"."""
        match = self._words.match
        if found := match("only", words):
            return self.phrase(found["rest"])
        if found := match("not", words):
            said = self.phrase(found["rest"])
            return said and self._negated(said)
        for name, negated in (("in_mode", False), ("outside_mode", True)):
            if mode := self._modes.named_in(match(name, words)):
                return _ambient(Condition(mode=mode, negated=negated))
        if match("after_dark", words) or match("by_day", words):
            return _ambient(Condition(dark=bool(match("after_dark", words))))
        if match("at_night", words):
            night = Condition(**self._hours_of("night"))
            knows_the_sun = self._modes.agenda.clock.place.position
            return _ambient(either([Condition(dark=True), night]) if knows_the_sun else night)
        if found := match("day_part", words):
            return _ambient(Condition(**self._hours_of(found.text("part"))))
        if found := match("days", words):
            return self._days(found)
        if found := match("outside_hours", words):
            said = self._hours(found)
            return said and self._negated(said)
        found = match("between", words) or match("after", words) or match("before", words)
        return self._hours(found) if found else None

    def _negated(self, said: Statement) -> Statement | None:
        flipped = opposite(said.condition) if said.condition else []
        if len(flipped) == 2:
            # "Not at night" is by day, and the hours then follow from the sun.
            flipped = [it for it in flipped if it.dark is not None]
        return replace(said, condition=flipped[0]) if flipped else None

    def _hours_of(self, part: str) -> dict[str, Any]:
        after, before = self._words.tables["day_parts"][self._words.pack.singular(part)].split()
        return {"after": after, "before": before}

    def _days(self, found: Found) -> Statement | None:
        words = tuple(word for word in found["days"] if not self._words.is_a("or", (word,)))
        moment = self._times.read(found.words[: found.places["days"][0]] + words)
        if not (moment.understood and moment.days):
            return None
        part = self._words.pack.singular(found.text("part")) or moment.terms.get("part")
        days = tuple(WEEKDAYS[day] for day in sorted(moment.days))
        hours = self._hours_of("evening" if part == "night" else part) if part else {}
        return _ambient(Condition(days=days, **hours))

    def _hours(self, found: Found) -> Statement | None:
        """Of the halves of the day that bare hours leave open, take the likeliest."""
        starts, ends = self._edges(found["after"]), self._edges(found["before"])
        if (found["after"] and not starts) or (found["before"] and not ends):
            return None
        after: Edge | None
        before: Edge | None
        if starts and ends:
            after, before = min(((a, b) for a in starts for b in ends), key=_unlikeliness)
            is_a_guess = len(starts) > 1 and len(ends) > 1
        else:
            after, before = (starts[-1], None) if starts else (None, ends[0])
            is_a_guess = len(starts + ends) > 1
        if isinstance(after, dt.time) and not before and not _DAYBREAK <= after < _EVENING:
            # Two in the morning is "after ten" too.
            before = _DAYBREAK
        condition = Condition.model_validate({"after": after, "before": before})
        return _ambient(condition, is_a_guess=is_a_guess)

    def _edges(self, words: Words) -> list[Edge]:
        """What an hour can mean, the morning first."""
        moment = self._times.read(words)
        if not (words and moment.is_a_time):
            return []
        if "sun" in moment.terms:
            return [moment.terms["sun"]]
        hour, minute = moment.clock or (0, 0)
        half, part = moment.terms.get("half"), moment.terms.get("part")
        is_late = half == "pm" if half else part != "morning"
        if part == "night" and not half and hour % 12 < 6:
            is_late = False
        hours = [hour % 12 + 12 * is_late] if 0 < hour <= 12 else [hour]
        if is_a_bare_hour(moment):
            hours = [hour % 12, hour % 12 + 12]
        return [dt.time(*divmod((60 * it + minute) % 1440, 60)) for it in hours]

    def _people(self, words: Words, scope: Scope) -> Statement | None:
        match = self._words.match
        if match("house_is_empty", words):
            return self._household(Force.EITHER, home=False, match="all")
        if match("house_is_occupied", words):
            return self._household(Force.STATE, home=True, match="any")
        there_is = match("there_is", words)
        if not (found := match("person", there_is["rest"] if there_is else words)):
            return None
        home = bool(found["arrives"] or found["home"])
        force = Force.CHANGE if found["arrives"] or found["leaves"] else Force.STATE
        previous = scope.previous
        if self._words.is_a("the_same_person", found["who"]) and previous and previous.subject:
            return self._by_name(previous.subject, force, home=home)
        return self._whoever(found["who"], force, home=home) or self._by_name(
            found["who"], force, home=home
        )

    def _whoever(self, who: Words, force: Force, *, home: bool) -> Statement | None:
        def is_a(*groups: str) -> bool:
            return any(self._words.is_a(group, who) for group in groups)

        if is_a("nobody"):
            return self._household(Force.EITHER, home=False, match="all") if home else None
        if is_a("everybody", "last_person"):
            return self._household(max(force, Force.EITHER), home=home, match="all")
        if is_a("first_person"):
            return self._household(force, home=home, match="any")
        if is_a("somebody"):
            return self._household(force, home=home, match="any" if force is Force.STATE else None)
        if not is_a("me", "we"):
            return None
        # Hearth does not know who speaks.
        said = self._household(force, home=home, match="any" if home else "all")
        if said and is_a("me") and len(said.devices) > 1:
            return replace(said, is_a_guess=True)
        return said

    def _household(self, force: Force, *, home: bool, match: str | None) -> Statement | None:
        sensors = [it for it in self._watched.home.devices.values() if follows_a_person(it)]
        of_rooms = [it for it in sensors if not self._watched.is_a_person(it)]
        # Someone in a room is at home, but has not thereby come home.
        counts_rooms = match == ("any" if home else "all") or of_rooms == sensors
        selection = Selection(people=True, but=() if counts_rooms else [it.id for it in of_rooms])
        if not (watched := self._watched.selected(selection)):
            return None
        test: dict[str, Any] = {"of": selection, "to": ["on"], "negated": not home}
        trigger = Trigger.model_validate(test | {"match": match})
        condition = Condition.model_validate(test | {"match": match or "any"})
        return Statement(force, trigger, condition, devices=watched.devices, is_ambient=True)

    def _by_name(self, who: Words, force: Force, *, home: bool) -> Statement | None:
        """Read "Ada" and "Ada or Ben", by the sensors that are named after them."""
        terms = self._watched.terms
        # A name in a script with no spaces comes as one word, and has no term of its own.
        said = (it for it in who if is_unspaced(it)) if has_unspaced(who) else None
        names = {it for it in said or terms.of_words(who) if not self._words.is_a("or", (it,))}
        names = (names - terms.group("carried")) or names
        each = [self._called(name) for name in sorted(names)]
        if not (each and all(each)):
            return None
        devices = tuple(dict.fromkeys(chain(*each)))
        says_or = any(self._words.is_a("or", (word,)) for word in who)
        every = len(devices) > 1 and not says_or and (len(names) > 1 or not home)
        test = {"devices": [it.id for it in devices], "to": ["on" if home else "off"]}
        more: dict[str, Any] = {"devices": devices, "subject": who, "is_ambient": True}
        return Statement.of_devices(force, test, every=every, **more)

    def _called(self, name: str) -> list[Device]:
        """The sensors of one person: "Ada's Phone" for "ada"."""
        watched = self._watched
        forms = {name, watched.terms.pack.singular(f"{name}s"), f"{name}s", f"{name}es"}
        people = filter(
            watched.is_a_person, filter(follows_a_person, watched.home.devices.values())
        )
        if is_unspaced(name):
            return [it for it in people if self._owner_in(it.name) == self._owner_in(name) != ()]
        return [it for it in people if forms & set(watched.terms.of_name(it.name, False))]

    def _owner_in(self, name: str) -> Words:
        terms = self._watched.terms
        carried = terms.group("carried") | terms.group("house") | terms.group("watches_a_room")
        return tuple(it for it in terms.of_name(name, False) if it not in carried)


def _unlikeliness(hours: tuple[Edge, Edge]) -> tuple[int, bool]:
    """Shorter hours are likelier. "Nine to five" is by day, and "eleven to six" by night."""
    start, end = (USUAL_HOURS[it] if isinstance(it, str) else it.hour for it in hours)
    return (end - start) % 24, not (7 <= start <= 9 or start >= 22 or 13 <= start <= 18)
