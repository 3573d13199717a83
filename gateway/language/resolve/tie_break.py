"""Picks, among the devices that a phrase can describe, the ones that it means."""

from collections.abc import Callable, Iterable

from gateway.home import Kind
from gateway.language.context import Context, Gap, NotFoundError, UnclearError
from gateway.language.text import words_of
from gateway.language.words.normalize import Phrase, Terms

from .candidates import Match
from .device_filter import DeviceFilter
from .index import Entry

_ONE_AT_A_TIME = (Kind.MEDIA_PLAYER, Kind.VACUUM)
_SERVE_THE_HOUSE = (Kind.CLIMATE, Kind.VACUUM)
MOST_ANSWERS = 4


def ordered(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: (entry.device.name, entry.device.id))


def _narrow(entries: list[Entry], test: Callable[[Entry], object]) -> list[Entry]:
    return [entry for entry in entries if test(entry)] or entries


class TieBreaker:
    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._accent = terms.group("accent_light")
        self._main = terms.group("main_light")
        self._essential = terms.group("essential")

    def choose(
        self, match: Match, phrase: Phrase, need: DeviceFilter, context: Context
    ) -> list[Entry]:
        entries = list(match.entries)
        nouns = [term for term in match.rest if term in self._terms.nouns]
        generic = len(nouns) == len(match.rest)
        bulk = bool(match.markers & {"all", "any", "everything", "house", "indoors"})
        if nouns:
            # "The fan" is no light called "Fan Light".
            entries = _narrow(entries, lambda e: nouns[-1] in e.nouns or match.terms in e.names)
        entries = _narrow(entries, lambda entry: not entry.device.minor)
        if generic and match.rooms is None:
            entries = _narrow(entries, lambda entry: not entry.device.members)
        if match.rest and not bulk and (match.rooms is not None or not generic):
            entries = self._named(entries, match, phrase, generic=generic)
        if match.rooms is None and "house" not in match.markers:
            entries = self._nearby(entries, match, phrase, need, context, bulk=bulk)
        if "other" in match.markers:
            entries = _narrow(entries, lambda entry: entry.device.id not in context.recent)
        if len(entries) == 1 and not bulk:
            return entries

        one_at_a_time = all(entry.device.kind in _ONE_AT_A_TIME for entry in entries)
        scoped = match.rooms is not None or len({entry.room for entry in entries}) == 1
        by_name = not generic and not any(set(match.rest) & e.room_terms for e in entries)
        many = phrase.plural or not (match.rest or one_at_a_time)
        if bulk and (phrase.plural or not one_at_a_time or "house" not in match.markers):
            return self._sparing(entries, match, need)
        if many and (scoped or by_name or need.whole_house):
            return self._sparing(entries, match, need)
        return self._one(entries, match, phrase, need, context)

    def _named(
        self, entries: list[Entry], match: Match, phrase: Phrase, *, generic: bool
    ) -> list[Entry]:
        """A whole name beats a part of one; a plural takes a name only if that is plural too."""

        def called(entry: Entry) -> bool:
            if not phrase.plural:
                return entry.is_called(match.terms) and bool(entry.own_terms or generic)
            said_so = self._terms.phrase(words_of(entry.device.name)).plural
            return said_so and match.terms in entry.names

        return _narrow(entries, called)

    def _nearby(
        self,
        entries: list[Entry],
        match: Match,
        phrase: Phrase,
        need: DeviceFilter,
        context: Context,
        *,
        bulk: bool,
    ) -> list[Entry]:
        """With no place named, the speaker's room is meant if it has any such device."""
        room = match.index.room_called(context.area)
        local = [entry for entry in entries if room and entry.room == room]
        serves_all = all(entry.device.kind in _SERVE_THE_HOUSE for entry in entries)
        if "here" in match.markers and not (serves_all and len(entries) == 1):
            if context.area is None:
                raise UnclearError(Gap.DEVICE, [e.device for e in ordered(entries)], phrase.words)
            if not local:
                raise NotFoundError(phrase.words)
            return local
        if bulk or (need.whole_house and (phrase.plural or not match.rest)):
            return entries
        if need.likely and all(entry.device.kind is Kind.MEDIA_PLAYER for entry in entries):
            # "Pause" is for what plays, wherever that is.
            playing = [entry for entry in entries if need.likely[0](entry.device)]
            if playing and all(
                len(entry.nouns & match.terms & {"tv", "speaker"}) == 0 for entry in playing
            ):
                return _narrow(playing, lambda entry: entry in local)
        if local or not context.recent:
            return local or entries
        known = match.index.entries
        rooms = {known[device].room for device in context.recent if device in known}
        return _narrow(entries, lambda entry: len(rooms) == 1 and entry.room in rooms)

    def _sparing(self, entries: list[Entry], match: Match, need: DeviceFilter) -> list[Entry]:
        """A fridge or a child lock on a switch is left alone, unless it was named."""

        def is_spared(entry: Entry) -> bool:
            essential = self._essential & set(self._terms.of_name(entry.device.name, True))
            plain_switch = entry.device.kind is Kind.SWITCH and "light" not in entry.nouns
            by_name = plain_switch and bool(essential - match.terms)
            return bool(entry.device.members) or (
                (by_name or entry.device.is_spared) and not need.asks
            )

        groups = [it for it in entries if it.device.members and not it.device.preferences.spared]
        return [entry for entry in entries if not is_spared(entry)] or groups

    def _one(
        self,
        entries: list[Entry],
        match: Match,
        phrase: Phrase,
        need: DeviceFilter,
        context: Context,
    ) -> list[Entry]:
        one_room = len({entry.room for entry in entries}) == 1 and entries[0].room
        if match.rest and not phrase.plural:
            # In its own room "Bedroom Fan" is "the fan"; from elsewhere it is one fan among others.
            entries = _narrow(
                entries, lambda e: e.is_called(match.terms) if one_room else match.terms in e.names
            )
        if one_room and match.rest == ("light",):
            entries = _narrow(entries, lambda entry: not entry.device.members)
            entries = _narrow(entries, lambda entry: not entry.own_terms & self._accent)
            if self._main & set(phrase.terms):
                entries = _narrow(entries, lambda entry: entry.own_terms & self._main)
            return entries
        for likely in need.likely:
            if fitting := [entry for entry in entries if likely(entry.device)]:
                entries = (
                    fitting if len(fitting) == 1 or Kind.MEDIA_PLAYER in need.default else entries
                )
                break
        if match.rest:
            entries = _narrow(entries, lambda entry: entry.device.id in context.recent)
            # One word for a light and a speaker: switching and dimming are about the light.
            if len({entry.names[0] for entry in entries}) == 1:
                entries = _narrow(entries, lambda entry: entry.device.kind in need.default)
        if len(entries) == 1 or (need.asks and len(entries) <= MOST_ANSWERS):
            return entries
        raise UnclearError(Gap.DEVICE, [entry.device for entry in ordered(entries)], phrase.words)
