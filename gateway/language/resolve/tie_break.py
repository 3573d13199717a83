"""Picks, among the devices that a phrase can describe, the ones that it means."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from gateway.home import Kind
from gateway.language.context import (
    Context,
    Decline,
    DeclinedError,
    Gap,
    NotFoundError,
    UnclearError,
)
from gateway.language.text import words_of
from gateway.language.words.normalize import Phrase, Terms

from .candidates import Match
from .device_filter import DeviceFilter
from .heating import Heating
from .index import Entry

_ONE_AT_A_TIME = (Kind.MEDIA_PLAYER, Kind.VACUUM)
_SERVE_THE_HOUSE = (Kind.CLIMATE, Kind.VACUUM, Kind.WATER_HEATER, Kind.LAWN_MOWER)
_MARKERS_OF_ALL = frozenset({"all", "any", "everything", "house", "indoors"})
MOST_ANSWERS = 4


def ordered(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: (entry.device.name, entry.device.id))


def _prefer(entries: list[Entry], test: Callable[[Entry], object]) -> list[Entry]:
    """Return the entries that pass the test, or all of them if none does."""
    return [entry for entry in entries if test(entry)] or entries


class TieBreaker:
    """Chooses among matching devices by their names, rooms and states."""

    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._accent = terms.group("accent_light")
        self._main = terms.group("main_light")
        self._essential = terms.group("essential")
        self._words = terms.pack.single_words
        self._heating = Heating(terms)

    def choose(
        self, match: Match, phrase: Phrase, need: DeviceFilter, context: Context
    ) -> list[Entry]:
        """Return the entries that are meant. Raises `UnclearError` if the speaker must choose."""
        entries = self._best_named(match, phrase, match.index.room_called(context.area))
        if "elsewhere" in match.markers:
            return self._without_spared(_in_other_rooms(entries, match, context), match, need)
        if self._says_both(phrase) and not match.rooms:
            return _the_two(entries, match, phrase, context)
        if pointed_at := self._pointed_at(entries, phrase, context):
            return pointed_at
        if heating := self._heating.of_the_house(entries, match, phrase, context):
            return heating
        if "other" in match.markers:
            entries = _prefer(entries, lambda entry: entry.device.id not in context.recent)
        if self._means_the_own_bedroom(match, phrase, context):
            match = replace(match, markers=match.markers | {"here"})
        if match.rooms is None and "house" not in match.markers:
            entries = _near_the_speaker(entries, match, phrase, need, context)
        if len(entries) == 1 and not _says_all(match):
            return self._unless_swept_up(entries[0], match, phrase, need)
        if phrase.is_one_of:
            raise _which_one(entries, phrase)
        if self._means_several(entries, match, phrase, need):
            return self._without_spared(entries, match, need)
        return self._single_out(entries, match, phrase, need, context)

    def _unless_swept_up(
        self, entry: Entry, match: Match, phrase: Phrase, need: DeviceFilter
    ) -> list[Entry]:
        """Return the one match, unless it is a gate's relay that "the lights" happen to fit."""
        is_for_many = self._has_only_nouns(match) and (phrase.plural or not match.rest)
        if not is_for_many or self._is_whole_name(entry, match, phrase):
            return [entry]
        if entry.device.members:
            return self._groups_among([entry], match, need)
        is_swept_up = entry.device.is_a_guarded_relay and self._guard_spares(entry, match, need)
        return [] if is_swept_up else [entry]

    def _guard_spares(self, entry: Entry, match: Match, need: DeviceFilter) -> bool:
        """Whether it is a way in that the words do not ask for as one, as "the gates" do."""
        if not need.spares(entry.device):
            return False
        if match.rest:
            return match.rest[-1] not in self._essential
        # "Open the garage" names a room, and means its doors.
        is_a_rooms_door = entry.device.kind is Kind.COVER and match.terms <= entry.names[0]
        return _says_all(match) or not (match.terms and is_a_rooms_door)

    def _means_the_own_bedroom(self, match: Match, phrase: Phrase, context: Context) -> bool:
        """Whether it is "all my lights", said in a bedroom."""
        room = match.index.room_called(context.area)
        says_mine = _says_all(match) and not self._words["mine"].isdisjoint(phrase.words)
        has_some = any(entry.room == room for entry in match.entries)
        return says_mine and has_some and match.index.is_a_bedroom(room)

    def _says_both(self, phrase: Phrase) -> bool:
        return not self._words["refers_to_both"].isdisjoint(phrase.words)

    def _pointed_at(self, entries: list[Entry], phrase: Phrase, context: Context) -> list[Entry]:
        """Return those just spoken of, for "that lamp" and "those lights"."""
        if self._words["pointing"].isdisjoint(phrase.words[:1]):
            return []
        return [entry for entry in entries if entry.device.id in context.recent]

    def _has_only_nouns(self, match: Match) -> bool:
        """Whether the phrase gives only a kind and no name: "the lights", "the kitchen fan"."""
        return all(term in self._terms.nouns for term in match.rest)

    def _best_named(self, match: Match, phrase: Phrase, room: str | None) -> list[Entry]:
        """Return the entries whose kind and name fit the words best."""
        entries = list(match.entries)
        nouns = [term for term in match.rest if term in self._terms.nouns]
        if nouns:
            # "The fan" is no light called "Fan Light".
            entries = _prefer(entries, lambda e: nouns[-1] in e.nouns or match.terms in e.names)
        entries = _prefer(entries, lambda entry: not entry.device.minor)
        if self._has_only_nouns(match) and match.rooms is None:
            return _prefer(entries, lambda entry: not entry.device.members)
        if match.rest and not _says_all(match):
            if not (match.rooms or any(match.terms in entry.names for entry in entries)):
                # Another room's name may be the neater one, but this room's device is meant.
                entries = _prefer(entries, lambda it: phrase.plural or (room and it.room == room))
            return _prefer(entries, lambda entry: self._is_whole_name(entry, match, phrase))
        return entries

    def _is_whole_name(self, entry: Entry, match: Match, phrase: Phrase) -> bool:
        """Whether the phrase is the entry's whole name. A plural fits only a plural name."""
        if phrase.plural:
            name = words_of(entry.device.name)
            is_as_written = name == phrase.words and self._terms.pack.may_be_several(name)
            return (self._terms.has_a_plural(name) or is_as_written) and match.terms in entry.names
        return entry.is_called(match.terms) and bool(entry.own_terms or self._has_only_nouns(match))

    def _means_several(
        self, entries: list[Entry], match: Match, phrase: Phrase, need: DeviceFilter
    ) -> bool:
        """Whether the phrase means all of the entries, and not one of them."""
        one_at_a_time = all(entry.device.kind in _ONE_AT_A_TIME for entry in entries)
        # "The music in the house" is still one player.
        is_one_in_the_house = one_at_a_time and "house" in match.markers and not phrase.plural
        if _says_all(match) and not is_one_in_the_house:
            return True
        if not phrase.plural and (match.rest or one_at_a_time):
            return False
        if need.whole_house or match.rooms is not None or _share_a_room(entries):
            return True
        has_a_room_word = any(set(match.rest) & entry.room_terms for entry in entries)
        return not (self._has_only_nouns(match) or has_a_room_word)

    def _without_spared(
        self, entries: list[Entry], match: Match, need: DeviceFilter
    ) -> list[Entry]:
        """Leave out groups, and what is spared unless it was named: a fridge, a gate's relay."""
        spared_terms = self._essential
        if match.rooms is None and not match.rest and "here" not in match.markers:
            spared_terms |= self._terms.group("runs_a_programme")

        def is_spared(entry: Entry) -> bool:
            if entry.device.members or self._guard_spares(entry, match, need):
                return True
            essential = spared_terms & set(self._terms.of_name(entry.device.name, True))
            is_a_plain_switch = entry.device.kind is Kind.SWITCH and "light" not in entry.nouns
            is_essential = is_a_plain_switch and bool(essential - match.terms)
            return (is_essential or entry.device.preferences.spared) and not need.asks

        kept = [entry for entry in entries if not is_spared(entry)]
        return kept or self._groups_among(entries, match, need)

    def _groups_among(self, entries: list[Entry], match: Match, need: DeviceFilter) -> list[Entry]:
        """Return the groups that can stand in for devices: not those with a way in among them."""
        groups = [it for it in entries if it.device.members and not it.device.preferences.spared]
        names_a_way_in = not self._essential.isdisjoint(match.rest[-1:])
        return [
            group
            for group in groups
            if names_a_way_in or not any(map(need.spares, match.index.members_of(group)))
        ]

    def _single_out(
        self,
        entries: list[Entry],
        match: Match,
        phrase: Phrase,
        need: DeviceFilter,
        context: Context,
    ) -> list[Entry]:
        """Return what a singular phrase means, or raise `UnclearError`."""
        in_one_room = _share_a_room(entries) and entries[0].room
        if match.rest and not phrase.plural:
            # In its own room "Bedroom Fan" is "the fan"; from elsewhere it is one fan among others.
            if in_one_room:
                entries = _prefer(entries, lambda entry: entry.is_called(match.terms))
            else:
                entries = _prefer(entries, lambda entry: match.terms in entry.names)
        if in_one_room and set(match.rest) - entries[0].room_terms == {"light"}:
            lights = _prefer(entries, lambda entry: not need.spares(entry.device))
            return self._main_lights(lights, phrase)
        entries = _in_a_likely_state(entries, need)
        if match.rest:
            entries = _prefer(entries, lambda entry: entry.device.id in context.recent)
            # One word for a light and a speaker: switching and dimming are about the light.
            if len({entry.names[0] for entry in entries}) == 1:
                entries = _prefer(entries, lambda entry: entry.device.kind in need.default)
        if len(entries) == 1 or (need.asks and len(entries) <= MOST_ANSWERS):
            return entries
        raise _which_one(entries, phrase)

    def _main_lights(self, entries: list[Entry], phrase: Phrase) -> list[Entry]:
        """Return what "the light" means among the lights of one room."""
        entries = _prefer(entries, lambda entry: not entry.device.members)
        entries = _prefer(entries, lambda entry: not entry.own_terms & self._accent)
        if self._main & set(phrase.terms):
            entries = _prefer(entries, lambda entry: entry.own_terms & self._main)
        return entries


def _says_all(match: Match) -> bool:
    return bool(match.markers & _MARKERS_OF_ALL)


def _share_a_room(entries: list[Entry]) -> bool:
    return len({entry.room for entry in entries}) == 1


def _which_one(entries: list[Entry], phrase: Phrase) -> UnclearError:
    return UnclearError(Gap.DEVICE, [entry.device for entry in ordered(entries)], phrase.words)


def _in_other_rooms(entries: list[Entry], match: Match, context: Context) -> list[Entry]:
    room = match.index.room_called(context.area)
    if room is None:
        raise DeclinedError(Decline.NO_ROOM)
    return [entry for entry in entries if entry.room != room]


def _the_two(entries: list[Entry], match: Match, phrase: Phrase, context: Context) -> list[Entry]:
    """Return the pair that "both lamps" means: just spoken of, in this room, or the only two."""
    room = match.index.room_called(context.area)
    spoken_of = [it for it in entries if it.device.id in context.mentioned.in_the_sentence]
    in_the_room = [it for it in entries if room and it.room == room]
    for group in (spoken_of, in_the_room, entries):
        if len(group) == 2:
            return group
    raise _which_one(in_the_room if len(in_the_room) > 2 else entries, phrase)


def _near_the_speaker(
    entries: list[Entry], match: Match, phrase: Phrase, need: DeviceFilter, context: Context
) -> list[Entry]:
    """Return the entries in the speaker's room if there are any, for a phrase with no place."""
    room = match.index.room_called(context.area)
    in_the_room = [entry for entry in entries if room and entry.room == room]
    one_serves_the_house = len(entries) == 1 and entries[0].device.kind in _SERVE_THE_HOUSE
    if "here" in match.markers and not one_serves_the_house:
        if context.area is None:
            raise _which_one(entries, phrase)
        if not in_the_room:
            raise NotFoundError(phrase.words)
        return in_the_room
    if _says_all(match) or (need.whole_house and (phrase.plural or not match.rest)):
        return entries
    if players := _active_players(entries, match, need):
        return _prefer(players, lambda entry: entry in in_the_room)
    return in_the_room or _in_the_room_last_spoken_of(entries, match, context)


def _active_players(entries: list[Entry], match: Match, need: DeviceFilter) -> list[Entry]:
    """Return the players in the likeliest state: "pause" is for what plays, wherever that is.

    The list is empty if the phrase names one of them as "tv" or "speaker".
    """
    if not need.likely or any(entry.device.kind is not Kind.MEDIA_PLAYER for entry in entries):
        return []
    is_likeliest = need.likely[0]
    players = [entry for entry in entries if is_likeliest(entry.device)]
    named_kinds = match.terms & {"tv", "speaker"}
    return [] if any(entry.nouns & named_kinds for entry in players) else players


def _in_the_room_last_spoken_of(
    entries: list[Entry], match: Match, context: Context
) -> list[Entry]:
    known = match.index.entries
    rooms = {known[device].room for device in context.recent if device in known}
    if len(rooms) != 1:
        return entries
    return _prefer(entries, lambda entry: entry.room in rooms)


def _in_a_likely_state(entries: list[Entry], need: DeviceFilter) -> list[Entry]:
    """Return the one entry, or the players, that pass the first test of state that any passes."""
    for is_likely in need.likely:
        if fitting := [entry for entry in entries if is_likely(entry.device)]:
            settles_the_tie = len(fitting) == 1 or Kind.MEDIA_PLAYER in need.default
            return fitting if settles_the_tie else entries
    return entries
