"""Widens a match to the devices that the words fit as well, though their names lack a word.

Owners name alike things differently, so the one device with the very word may not be meant.
"""

from dataclasses import replace

from gateway.home import Kind
from gateway.language.context import Context
from gateway.language.words.normalize import Phrase

from .candidates import Match, Matcher
from .device_filter import DeviceFilter
from .index import Entry, Index


class Neighbours:
    """Looks beside the devices that have a phrase's words in their names."""

    def __init__(self, matcher: Matcher) -> None:
        self._matcher = matcher
        self._terms = matcher.terms

    def widened(self, match: Match, phrase: Phrase, need: DeviceFilter, context: Context) -> Match:
        """Return the match to choose from. A device's whole name is widened only to this room."""
        if _is_a_whole_name(match):
            return self._in_the_own_room(match, phrase, need, context) or match
        match = self._matcher.of_the_same_kind(match, phrase, need)
        match = self._with_bedside_lamps(match, phrase, need)
        return (
            self._in_rooms_of_that_sort(match, phrase, need, context)
            or self._in_the_own_room(match, phrase, need, context)
            or self._with_alike_devices(match, phrase, need, context)
        )

    def _with_bedside_lamps(self, match: Match, phrase: Phrase, need: DeviceFilter) -> Match:
        """Add "Ada's Lamp" to "Ben's Nightstand" in the bedroom that they share."""
        if self._terms.group("bedside").isdisjoint(self._terms.unified(match.rest)):
            return match
        rooms = {entry.room for entry in match.entries}
        pack = self._terms.pack
        owned = {
            entry
            for entry in self._matcher.loosely(phrase, need)
            if entry.room in rooms and pack.has_an_owner(entry.device.name)
        }
        return _with_more(match, owned)

    def _in_rooms_of_that_sort(
        self, match: Match, phrase: Phrase, need: DeviceFilter, context: Context
    ) -> Match | None:
        """Return the match for "the bathroom light" where no room is called just that."""
        sorts = self._terms.group("sort_of_room").intersection(self._terms.unified(match.rest))
        if not sorts or match.rooms is not None or match.markers:
            return None
        index = self._matcher.unified_index
        rooms = self._rooms_meant(min(sorts), index, index.room_called(context.area))
        inside = {entry.device for room in rooms for entry in index.in_room.get(room, ())}
        rest = tuple(it for it in self._terms.unified(phrase.terms) if it not in sorts)
        there = replace(need, able=lambda device: device in inside and need.able(device))
        found = self._matcher.match(replace(phrase, terms=rest), there, exact=True)
        if found is None or found.rooms is not None:
            return None
        return replace(found, rooms=frozenset(rooms)) if len(rooms) == 1 else found

    def _rooms_meant(self, sort: str, index: Index, here: str | None) -> list[str]:
        """Return this room, its own bathroom, or all the bathrooms.

        From anywhere else, "the bedroom" is left to the one that has the word in its name.
        """
        if sort in self._terms.group("bedroom"):
            return [here] if here and index.is_a_bedroom(here) else []
        rooms = index.rooms_with(sort)
        if here in rooms:
            return [here]
        own = set(self._terms.of_name(here or "", True)) - self._terms.group("here")
        return [room for room in rooms if own & set(self._terms.of_name(room, True))] or rooms

    def _in_the_own_room(
        self, match: Match, phrase: Phrase, need: DeviceFilter, context: Context
    ) -> Match | None:
        """Return the speaker's own device of that kind, where only other rooms' have the very word.

        "The radiator" is this room's TRV, and "the blinds" are its curtains.
        """
        room = match.index.room_called(context.area)
        if not (room and _is_only_elsewhere(match, room)):
            return None
        here = {entry.device for entry in match.index.in_room[room]}
        nearby = replace(need, able=lambda device: device in here and need.able(device))
        own = self._matcher.match(self._without_position(phrase, match), nearby, exact=True)
        if own is None or (need.whole_house and phrase.plural):
            return None
        may_stand_in = _are(Kind.COVER, own) or all(map(self._heats_no_room, match.entries))
        return own if may_stand_in or not self._stretches_a_noun(own) else None

    def _stretches_a_noun(self, match: Match) -> bool:
        """Whether it is a loose fit of a kind. "The LEDs" is only another name for a WLED."""
        nouns = self._terms.nouns.intersection(match.rest)
        return match.loose and any(not nouns <= it.nouns | it.names[0] for it in match.entries)

    def _with_alike_devices(
        self, match: Match, phrase: Phrase, need: DeviceFilter, context: Context
    ) -> Match:
        """Add the other fans that may hang from a ceiling, for a speaker whose room has none."""
        plain = self._without_position(phrase, match)
        room = match.index.room_called(context.area)
        if plain == phrase or phrase.plural or not _is_only_elsewhere(match, room):
            return match
        wider = self._matcher.match(plain, need, exact=True)
        if wider is None or not _are(Kind.FAN, match):
            return match
        overhead = frozenset(filter(self._may_be_overhead, wider.entries))
        return _with_more(replace(wider, entries=overhead), set(match.entries))

    def _may_be_overhead(self, entry: Entry) -> bool:
        name = self._terms.of_name(entry.device.name, True)
        return self._terms.group("not_overhead").isdisjoint(name)

    def _heats_no_room(self, entry: Entry) -> bool:
        """Whether it is such as a pool's heater, which is not what "the heater" means indoors."""
        names_its_purpose = self._terms.group("no_room_climate") & entry.names[0]
        return bool(names_its_purpose and self._terms.group("gives_heat") & entry.names[0])

    def _without_position(self, phrase: Phrase, match: Match) -> Phrase:
        """Return "the ceiling fan" as "the fan", unless that is some device's whole name."""
        if _is_a_whole_name(match):
            return phrase
        overhead = self._terms.group("overhead")
        return replace(phrase, terms=tuple(it for it in phrase.terms if it not in overhead))


def _is_a_whole_name(match: Match) -> bool:
    return any(match.terms in entry.names for entry in match.entries)


def _is_only_elsewhere(match: Match, room: str | None) -> bool:
    """Whether the words name no place, and fit nothing in that room."""
    names_only_a_kind = bool(match.rest) and match.rooms is None and not match.markers
    return names_only_a_kind and not any(room and it.room == room for it in match.entries)


def _are(kind: Kind, match: Match) -> bool:
    return all(entry.device.kind is kind for entry in match.entries)


def _with_more(match: Match, more: set[Entry]) -> Match:
    """Return the match with more devices, whose entries may be those of the other index."""
    known = match.index.entries
    return replace(match, entries=match.entries | {known[it.device.id] for it in more})
