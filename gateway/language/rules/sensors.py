"""Reads what is said of motion, leaks and smoke, and of the buttons of a remote."""

from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import Any

from gateway.clock.triggers import Trigger, is_on_button
from gateway.home import Device, Kind
from gateway.home.events import is_meant
from gateway.home.selection import Selection, follows_a_person
from gateway.language.resolve.device_filter import Test
from gateway.language.text import Words, words_of
from gateway.language.words.pack import Lexicon, phrases_in

from .statement import Force, Scope, Statement
from .vocabulary import Vocabulary
from .watched import Watched, WatchedDevices

MOTION = "motion occupancy"
LONGEST_NAME = 7
_CEASED = " ceased"


class Sensing:
    """Reads "there is motion in the hall" and "any leak sensor gets wet", in any order of words."""

    def __init__(self, vocabulary: Vocabulary, watched: WatchedDevices) -> None:
        self._words = vocabulary
        self._watched = watched

    @cached_property
    def _lexicon(self) -> Lexicon[str]:
        phrases = self._words.tables["phrases"]
        table = {name: phrases[name] for name in ("sensing_filler", "house", "here", "there")}
        table |= {name: phrases[name] for name in ("sensed", "unsensed")}
        for classes, row in self._words.tables["sensed"].items():
            table[classes], _, table[classes + _CEASED] = row.partition("|")
        return self._words.lexicon(table)

    def statement(self, words: Words, scope: Scope) -> Statement | None:
        parts = list(self._lexicon.scan(words))
        meanings = [meaning for _, meaning in parts if meaning]
        rest = _unknown_in(parts)
        rest = () if self._words.is_a("or", rest) else rest
        has_a_place = bool(rest) or "here" in meanings or "there" in meanings
        classes = self._classes_in(parts, has_a_place=has_a_place, scope=scope)
        if classes is None or self._runs_on(parts) or self._is_about_an_appliance(words, classes):
            return None
        watched = (
            self._named(classes, rest, scope) if rest else self._implied(classes, meanings, scope)
        )
        return _sensing(watched, classes, meanings) if watched else None

    def _runs_on(self, parts: list[tuple[Words, str | None]]) -> bool:
        """Whether another clause follows, as in "motion in the hall and nobody is home"."""
        weak = phrases_in(self._words.tables["weakly_sensed"])
        for at, (part, _) in enumerate(parts):
            following = parts[at + 1 :]
            meanings = {meaning for _, meaning in following}
            is_a_step = bool(following) and self._words.match("elliptic", following[0][0])
            is_a_name = meanings - {"sensing_filler"} == {None} and not is_a_step
            if self._words.is_a("and", part) and not is_a_name:
                return True
            turns = (
                not following or "unsensed" in meanings or any(it in weak for it, _ in following)
            )
            if self._words.is_a("or", part) and turns:
                return True
        return False

    def _is_about_an_appliance(self, words: Words, classes: str) -> bool:
        """Whether it is such as "the fire is on", which no sensor has to do with."""
        return classes != MOTION and bool(self._words.match("appliance", words))

    def _classes_in(
        self, parts: list[tuple[Words, str | None]], *, has_a_place: bool, scope: Scope
    ) -> str | None:
        """What is sensed. "Someone" alone tells of motion only with a place, or after motion."""
        tables = self._words.tables
        weak = set(phrases_in(tables["weakly_sensed"]))
        firm = {(it or "").removesuffix(_CEASED) for part, it in parts if part not in weak}
        if found := firm & tables["sensed"].keys():
            return None if len(found) > 1 and MOTION in found else " ".join(sorted(found))
        previous = scope.previous
        follows_motion = bool(previous and previous.senses_motion)
        if any(part in weak for part, _ in parts) and (has_a_place or follows_motion):
            return MOTION
        ceases = any(meaning == "unsensed" for _, meaning in parts)
        _, name = self._watched.places(_unknown_in(parts))
        return MOTION if follows_motion and ceases and not name else None

    def _senses(self, classes: str) -> Test:
        def senses_it(device: Device) -> bool:
            is_a_radar = follows_a_person(device) and not self._watched.is_a_person(device)
            return device.device_class in classes.split() or (is_a_radar and classes == MOTION)

        return senses_it

    def _in_rooms(self, classes: str, *areas: str) -> Watched | None:
        """The sensors of those rooms, or of the whole house."""
        selection = Selection(kinds=(Kind.BINARY_SENSOR,), classes=classes.split(), areas=areas)
        devices = filter(self._senses(classes), self._watched.home.devices.values())
        found = [
            it for it in devices if selection.includes(it) or (it.area in areas and it.is_prominent)
        ]
        return Watched(tuple(found), selection) if found else None

    def _named(self, classes: str, rest: Words, scope: Scope) -> Watched | None:
        areas, name = self._watched.places(rest)
        is_only_a_place = areas and all(self._words.is_a("or", (it,)) for it in name)
        if is_only_a_place and (found := self._in_rooms(classes, *areas)):
            return found
        if not self._watched.terms.of_words(rest):
            return None
        kinds = [Kind.BINARY_SENSOR]
        return self._watched.named(rest, kinds, self._senses(classes), scope, several=True)

    def _implied(self, classes: str, meanings: list[str], scope: Scope) -> Watched | None:
        """With no place, a danger is the whole house's, and motion that of the room at hand."""
        previous = scope.previous
        if previous and previous.trigger and any(map(self._senses(classes), previous.devices)):
            return Watched(previous.devices, previous.trigger.of)
        everywhere, says_here = self._in_rooms(classes), "here" in meanings
        if not everywhere or "house" in meanings or not (classes == MOTION or says_here):
            return everywhere
        for room in (None if says_here else self._watched.room_of(scope), scope.context.area):
            if room and (nearby := self._in_rooms(classes, room)):
                return nearby
        may_do = len(everywhere.devices) == 1 or scope.commanded is None
        return Watched(everywhere.devices) if may_do else None


def _unknown_in(parts: list[tuple[Words, str | None]]) -> Words:
    return tuple(word for part, meaning in parts if not meaning for word in part)


def _sensing(watched: Watched, classes: str, meanings: list[str]) -> Statement:
    has_ceased = any(it == "unsensed" or it.endswith(_CEASED) for it in meanings)
    test = watched.fields | {"to": ["off" if has_ceased else "on"]}
    more: dict[str, Any] = {"devices": watched.devices, "senses_motion": classes == MOTION}
    every = has_ceased and (len(watched.devices) > 1 or watched.selection is not None)
    return Statement.of_devices(Force.EITHER, test, every=every, **more)


class Buttons:
    """Reads "I double press the left button of the bedside remote"."""

    def __init__(self, vocabulary: Vocabulary, watched: WatchedDevices) -> None:
        self._words = vocabulary
        self._watched = watched

    @cached_property
    def _lexicon(self) -> Lexicon[str]:
        tables = self._words.tables
        return self._words.lexicon(tables["gestures"] | {"ring": tables["phrases"]["doorbell"]})

    def statement(self, words: Words, scope: Scope) -> Statement | None:
        parts = list(self._lexicon.scan(words))
        gestures = {meaning for _, meaning in parts if meaning}
        special = gestures - {"single", "ring"}
        if not gestures or len(special) > 1:
            return None
        gesture = special.pop() if special else "single"
        rest = _unknown_in(parts)
        for start, end in self._spans(rest):
            key = self._key_named(rest, start, end)
            if key is not None and (remotes := self._remotes(rest[start:end], scope)):
                return self._pressing(remotes, gesture, key, rest[start:end])
        key = self._key_named(rest, 0, 0)
        earlier = scope.previous.devices if scope.previous else ()
        if key is not None and earlier and earlier[0].kind is Kind.EVENT:
            return self._pressing(Watched(earlier), gesture, key, ())
        return None

    def _spans(self, words: Words) -> list[tuple[int, int]]:
        """Where the remote's name may stand, the longest first."""
        sizes = range(min(len(words), LONGEST_NAME), 0, -1)
        spans = [(at, at + size) for size in sizes for at in range(len(words) - size + 1)]
        return [(a, b) for a, b in spans if not any(map(self._is_filler, (words[a], words[b - 1])))]

    def _is_filler(self, word: str) -> bool:
        return self._words.is_a("button_filler", (word,))

    def _key_named(self, words: Words, start: int, end: int) -> Words | None:
        """The words for one button beside the remote's name. None if others stand there."""
        before, after = list(words[:start]), words[end:]
        while before and self._words.pack.single_words["article"] & {before[-1]}:
            before.pop()
        # In "on on the remote" the second "on" only leads the name.
        is_led = end > start and not self._words.is_a("button_noun", words[start : start + 1])
        if before and is_led and self._is_filler(before[-1]):
            before.pop()
        buttons = self._words.tables["buttons"]
        key = tuple(
            word
            for word in (*before, *after)
            if word in buttons or not (self._is_filler(word) or self._is_a_noun(word))
        )
        return key if all(word in buttons or word.isdigit() for word in key) else None

    def _is_a_noun(self, word: str) -> bool:
        return self._words.is_a("button_noun", (word,))

    def _remotes(self, words: Words, scope: Scope) -> Watched | None:
        """People call a remote a button or a switch, whatever its name."""

        def sends_events(device: Device) -> bool:
            return "event" in device.reported

        plain = tuple(word for word in words if not self._words.is_a("remote_noun", (word,)))
        earlier = scope.previous.devices if scope.previous else ()
        if earlier and sends_events(earlier[0]) and not self._watched.terms.of_words(plain):
            return Watched(earlier)
        found = self._watched.named(words, [Kind.EVENT], sends_events, scope)
        if not found and plain != words:
            found = self._watched.named(plain, [Kind.EVENT], sends_events, scope)
        return None if found and self._drops_a_key(words, found) else found

    def _drops_a_key(self, words: Words, remotes: Watched) -> bool:
        """Whether a key's word was passed over in the name, as the "one" of "button one" is."""
        as_digits = self._words.pack.numbers.as_digits
        names = (name for it in remotes.devices for name in (it.name, *it.aliases, it.area or ""))
        own = {word for name in names for word in as_digits(words_of(name))}
        buttons = self._words.tables["buttons"]
        keys = (it for it in words if it.isdigit() or (it in buttons and not self._is_filler(it)))
        says_the_on_key = any(
            it in buttons and self._is_a_noun(noun) for it, noun in pairwise(words) if it not in own
        )
        return says_the_on_key or not own.issuperset(keys)

    def _pressing(
        self, remotes: Watched, gesture: str, key: Words, subject: Words
    ) -> Statement | None:
        buttons = self._words.tables["buttons"]
        spellings = [""]
        for word in key:
            options = buttons.get(word, word).split(", ")
            spellings = [f"{it} {option}".strip() for it in spellings for option in options]
        for button in spellings:
            if all(_has_button(it, button, gesture) for it in remotes.devices):
                fields = {"key": "event", "to": [gesture], "button": button}
                trigger = Trigger.model_validate(remotes.fields | fields)
                said = Statement(Force.CHANGE, trigger, subject=subject, devices=remotes.devices)
                return replace(said, is_a_guess=bool(button and not remotes.devices[0].events))
        return None


def _has_button(remote: Device, button: str, gesture: str) -> bool:
    """A remote that lists no events may have any."""
    events = [event for event in remote.events if is_on_button(event, button)]
    return not remote.events or any(is_meant(it, (gesture,), remote.events) for it in events)
