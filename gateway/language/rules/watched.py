"""Finds the devices that a statement is about."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from gateway.home import Device, Kind
from gateway.home.selection import Selection, follows_a_person
from gateway.language.context import Context, DeclinedError, Gap, UnclearError
from gateway.language.resolve.candidates import Match
from gateway.language.resolve.device_filter import DeviceFilter, Test
from gateway.language.resolve.resolver import ANY_KIND, Resolver
from gateway.language.text import Words, words_of
from gateway.language.words.scripts import has_unspaced

from .statement import Scope
from .vocabulary import Vocabulary

# One door may be a lock, a cover and a contact, and each of them tells of it.
_OF_AN_OPENING = {Kind.LOCK, Kind.COVER, Kind.BINARY_SENSOR}


@dataclass(frozen=True, slots=True)
class Watched:
    """Devices that are named, or that a selection describes."""

    devices: tuple[Device, ...]
    selection: Selection | None = None

    @property
    def fields(self) -> dict[str, Any]:
        """The part of a trigger or a condition that says which devices."""
        named = [
            it.id for it in self.devices if not (self.selection and self.selection.includes(it))
        ]
        return {"devices": named, "of": self.selection}


def selection_in(row: str, areas: Sequence[str]) -> Selection:
    """The selection of a row in the pack's table of sorts."""
    kinds, _, classes = row.partition("|")
    written = {"kinds": kinds.split(), "classes": classes.split(), "areas": areas}
    return Selection.model_validate(written)


def _by_whole_name_first(match: Match, kinds: Sequence[Kind]) -> list[Kind]:
    """A cover called "Garage Door" comes before a freezer's door sensor in the garage."""
    called = {it.device.kind for it in match.entries if match.terms in it.names}
    return sorted(kinds, key=lambda kind: kind not in called - {Kind.LOCK})


def _namesakes(match: Match) -> set[str]:
    """The ids of the devices that only have the noun in their name, as "TV Strip" has "tv"."""
    noun = match.rest[-1] if match.rest else ""
    kinds = {it.device.kind for it in match.entries if noun in it.nouns}
    if not kinds or kinds & _OF_AN_OPENING:
        return set()
    if noun != Kind.LIGHT and len(kinds) > 1:
        # A plug takes its noun from its name: "TV Plug" is the TV only where there is no other.
        kinds.discard(Kind.SWITCH)
    return {
        it.device.id
        for it in match.entries
        if it.device.kind not in (*kinds, Kind.SENSOR)
        and match.terms not in it.names
        and it.device.device_class != "running"
    }


def _without(ids: set[str], able: Test) -> Test:
    return lambda device: device.id not in ids and able(device)


class WatchedDevices:
    """Binds a statement's subject. Every word of it must fit."""

    def __init__(self, resolver: Resolver, vocabulary: Vocabulary) -> None:
        self.home = resolver.home
        self.terms = resolver.terms
        self._resolver = resolver
        self._vocabulary = vocabulary

    def places(self, words: Words) -> tuple[tuple[str, ...], Words]:
        """The names of the rooms that the words name, and the other terms."""
        index = self._resolver.matcher.unified_index
        parts = list(index.places.scan(self.terms.unified(self.terms.of_words(words))))
        found = [place for _, place in parts if place]
        named = [it for it in found if it.is_room] or found
        rooms = {room for place in named for room in place.rooms}
        areas = tuple(it.name for it in self.home.areas if it.name.casefold() in rooms)
        return areas, tuple(term for part, place in parts if not place for term in part)

    def selected(self, selection: Selection) -> Watched | None:
        devices = selection.watched_in(self.home)
        return Watched(tuple(devices), selection) if devices else None

    def of_a_sort(self, words: Words) -> Watched | None:
        """The live devices of "any window upstairs", if the words are only a sort and a place."""
        areas, rest = self.places(words)
        skipped = self.terms.group("any") | self.terms.group("all") | self.terms.group("house")
        nouns = [it for it in rest if it not in skipped]
        sorts = self._vocabulary.tables["watched_sorts"]
        row = sorts.get(" ".join(it for it in nouns if not self._joins_names((it,))))
        return None if row is None else self.selected(selection_in(row, areas))

    def named(
        self,
        words: Words,
        kinds: Sequence[Kind],
        able: Test,
        scope: Scope,
        *,
        several: bool = False,
    ) -> Watched | None:
        """The devices of the first kind that the words fit. Raises `UnclearError` at a tie."""
        several |= self.terms.phrase(words).plural or self._joins_names(words)
        context = replace(scope.context, recent=())
        earlier = scope.previous.devices if scope.previous else ()
        if len(earlier) == 1 and not several and self._could_mean(words, earlier[0], kinds, able):
            return Watched(earlier)
        with contextlib.suppress(UnclearError):
            near_the_steps = replace(context, area=self.room_of(scope))
            return self._named(words, kinds, able, near_the_steps, several=several)
        return self._named(words, kinds, able, context, several=several)

    def _could_mean(self, words: Words, device: Device, kinds: Sequence[Kind], able: Test) -> bool:
        """In "when the side door opens ... until the door closes", it is the same door."""
        try:
            found = self._named(words, kinds, able, Context(device.area), several=False)
        except UnclearError as unclear:
            return device in unclear.devices
        return bool(found and found.devices == (device,))

    def _named(
        self, words: Words, kinds: Sequence[Kind], able: Test, context: Context, *, several: bool
    ) -> Watched | None:
        match = self._resolver.matcher.match(self.terms.phrase(words), ANY_KIND, exact=True)
        if match:
            kinds = _by_whole_name_first(match, kinds)
            able = _without(_namesakes(match), able)
        for exact in (True, False):
            if not (exact or self._may_fit_loosely(words)):
                break
            for kind in kinds:
                need = DeviceFilter((kind,), (kind,), able, whole_house=several, asks=True)
                with contextlib.suppress(DeclinedError):
                    bound = self._resolver.resolve(words, need, replace(context, exact=exact))
                    if bound.guessed or bound.missing or not all(map(able, bound.devices)):
                        continue
                    if len(bound.devices) > 1 and not several:
                        raise UnclearError(Gap.DEVICE, bound.devices, words)
                    return Watched(tuple(bound.devices))
        return None

    def _may_fit_loosely(self, words: Words) -> bool:
        """With no spaces, a loose search tries every cut for each kind. One search tells enough."""
        if not has_unspaced(words):
            return True
        match = self._resolver.matcher.match(self.terms.phrase(words), ANY_KIND, exact=False)
        return bool(match and not match.approximate)

    def meant_by_it(self, kinds: Sequence[Kind], able: Test, scope: Scope) -> Watched | None:
        """The devices of the clause before, or else of the steps, if they can tell that."""
        previous = scope.previous
        if previous and (found := self._among(previous.devices, kinds, able, scope)):
            trigger = previous.trigger if found.devices == previous.devices else None
            return replace(found, selection=trigger.of) if trigger else found
        found = self._among(scope.commanded or (), kinds, able, scope)
        if not found and previous and previous.subject:
            return self.named(previous.subject, kinds, able, scope)
        return found

    def _among(
        self, devices: tuple[Device, ...], kinds: Sequence[Kind], able: Test, scope: Scope
    ) -> Watched | None:
        if len(devices) == 1 and devices[0].kind is Kind.LOCK and Kind.COVER in kinds:
            # It is the lock's door that opens and closes.
            name = tuple(it for it in words_of(devices[0].name) if it != Kind.LOCK)
            return self.named(name, [Kind.BINARY_SENSOR], able, scope)
        can_tell = bool(devices) and all(it.kind in kinds and able(it) for it in devices)
        return Watched(devices) if can_tell else None

    def room_of(self, scope: Scope) -> str | None:
        """The room that goes without saying: that of the steps' devices, or else the speaker's."""
        rooms = {device.area for device in scope.commanded or ()}
        return (rooms.pop() if len(rooms) == 1 else None) or scope.context.area

    def is_a_person(self, device: Device) -> bool:
        """Whether a presence sensor follows someone, and does not watch a room."""
        terms = self.terms.of_name(device.name, True)
        places, _ = self._resolver.matcher.split(terms)
        if has_unspaced(terms) and terms[-1] in self.terms.group("carried"):
            # 小宇的手机 is a person's, also where a room is called 小宇屋.
            places = ()
        watches_a_room = places or self.terms.group("watches_a_room") & set(terms)
        return follows_a_person(device) and (device.is_tracker or not watches_a_room)

    def _joins_names(self, words: Words) -> bool:
        return not self.terms.pack.single_words["conjunction"].isdisjoint(words)
