"""Finds the devices that all the words of one phrase can describe."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from gateway.home import Home, Kind
from gateway.language.text import Words
from gateway.language.words.normalize import Phrase, Terms
from gateway.language.words.spelling import mend

from .device_filter import DeviceFilter
from .index import Entry, Index, Place


@dataclass(frozen=True, slots=True)
class Match:
    index: Index
    terms: frozenset[str]
    """Every term of the phrase, places included."""
    rest: Words
    """The terms that are neither places nor markers."""
    markers: frozenset[str]
    rooms: frozenset[str] | None
    entries: frozenset[Entry] = frozenset()
    guessed: bool = False
    """A word that matched nothing was passed over."""


class Matcher:
    def __init__(self, home: Home, terms: Terms) -> None:
        self.terms = terms
        self._home = home
        self._indexes: tuple[Index, Index] | None = None
        home.on_naming.append(self._follow)
        self._soft = terms.group("soft")
        self._soft_beside_a_place = terms.group("soft_beside_a_place")
        rooms = (terms.of_name(room, True) for room in terms.pack.words["rooms"].split(", "))
        self._room_words = frozenset(term for room in rooms for term in room)
        self._marker_words = frozenset(term for p in terms.markers.meanings for term in p)
        self._real_words = self._room_words | self._marker_words | terms.nouns | self._soft

    @property
    def indexes(self) -> tuple[Index, Index]:
        """The literal one, and the one with synonyms made one."""
        if self._indexes is None:
            literal, unified = (Index(self._home, self.terms, unify=u) for u in (False, True))
            self._indexes = (literal, unified)
        return self._indexes

    def knows(self, word: str) -> bool:
        """Whether the word can stand in an exact target."""
        return all(
            self.indexes[0].knows(term)
            or term in self.terms.synonym_words
            or term in self._real_words
            for term in self.terms.of_words((word,))
        )

    def is_option(self, words: Words) -> bool:
        options = self.indexes[0].options
        return bool(options) and self.terms.of_words(words) in options

    def _follow(self, device_id: str | None) -> None:
        """Devices are indexed as they come, so that no request waits for thousands of them."""
        if device_id is None:
            self._indexes = None
        elif self._indexes or len(self._home.devices) == 1:
            for index in self.indexes:
                index.update(device_id)

    def split(self, terms: Words) -> tuple[Words, Words]:
        """The terms that name places, and the others."""
        parts = list(self.indexes[1].places.scan(self.terms.unified(terms)))
        return (
            tuple(term for part, place in parts if place for term in part),
            tuple(term for part, place in parts if not place for term in part),
        )

    def match(self, phrase: Phrase, need: DeviceFilter, *, exact: bool) -> Match | None:
        """The strictest reading of the phrase that fits any device."""
        for index, terms, loosely in self._readings(phrase.terms, exact=exact):
            for match in self._parses(index, terms):
                if entries := self._entries(match, need, loosely=loosely):
                    return replace(match, entries=entries)
        return None if exact else self._guess(phrase, need)

    def _readings(self, terms: Words, *, exact: bool) -> Iterator[tuple[Index, Words, bool]]:
        literal, unified = self.indexes
        same = self.terms.unified(terms)
        yield literal, terms, False
        yield unified, same, False
        yield unified, same, True
        if exact:
            return
        known = unified.vocabulary | literal.vocabulary | self.terms.synonym_words
        misheard = self.terms.pack.words["misheard"]
        terms = tuple(term if term in known else misheard.get(term, term) for term in terms)
        mended = self.terms.unified(mend(terms, known, self._real_words))
        places, _ = self.split(mended)
        soft = self._soft | (self._soft_beside_a_place if places else frozenset())
        firm = tuple(term for term in mended if term not in soft or term in places)
        for variant in dict.fromkeys((mended, firm)):
            if variant and variant != same:
                yield unified, variant, False
                yield unified, variant, True

    def _parses(self, index: Index, terms: Words) -> Iterator[Match]:
        """With places and markers taken as such, and then as parts of a name."""
        parts = list(index.places.scan(terms))
        places = [place for _, place in parts if place]
        others = tuple(term for part, place in parts if not place for term in part)
        as_a_name = Match(index, frozenset(terms), terms, frozenset(), None)
        if self._names_a_device(index, terms, others):
            yield as_a_name
        yield self._parse(index, terms, others, _rooms_of(places) if places else None)
        if places and others:
            yield as_a_name

    def _names_a_device(self, index: Index, terms: Words, others: Words) -> bool:
        """Whether words that could be markers ("Home Theater") belong to a name."""
        return (
            bool(self._marker_words & set(others))
            and not set(terms) <= self._marker_words | self.terms.nouns
            and any(frozenset(terms) in e.names for e in index.matching(terms[0], loosely=False))
        )

    def _parse(
        self, index: Index, terms: Words, others: Words, rooms: frozenset[str] | None
    ) -> Match:
        parts = list(self.terms.markers.scan(others))
        markers = frozenset(marker for _, marker in parts if marker)
        rest = tuple(term for part, marker in parts if not marker for term in part)
        said = frozenset(terms) - {term for part, marker in parts if marker for term in part}
        return Match(index, said, rest, markers, rooms)

    def _entries(self, match: Match, need: DeviceFilter, *, loosely: bool) -> frozenset[Entry]:
        index = match.index
        kinds = need.kinds
        if not match.rest:
            everything = match.markers & {"everything", "all", "any"}
            kinds = (need.everything if everything else ()) or need.default
        pools = [index.matching(term, loosely=loosely) for term in match.rest]
        if match.rooms is not None:
            pools.append(set().union(*(index.in_room.get(room, ()) for room in match.rooms)))
        if not pools:
            pools.append(set().union(*(index.of_kind.get(kind, ()) for kind in kinds)))
        found = set.intersection(*sorted(pools, key=len))
        if match.rooms is not None and match.rest:
            # "Garage Light" may hang outside the garage.
            elsewhere = index.matching(
                min(match.terms - set(match.rest), default=""), loosely=False
            )
            found = found | {e for e in elsewhere if match.terms in e.names}
        if "indoors" in match.markers:
            found = {entry for entry in found if entry.room not in index.outdoors}

        def fits(entry: Entry) -> bool:
            device = entry.device
            lit = not match.rest and Kind.LIGHT in kinds and "light" in entry.nouns
            return (
                (device.kind in kinds or (lit and device.kind in need.kinds))
                and (
                    not device.minor
                    or need.asks
                    or (entry.is_called(match.terms) and bool(match.rest))
                )
                and need.able(device)
            )

        return frozenset(filter(fits, found))

    def _guess(self, phrase: Phrase, need: DeviceFilter) -> Match | None:
        """The only device that fits once a stray word is left out. A missing room is no stray."""
        terms = self.terms.unified(phrase.terms)
        for at, term in enumerate(terms):
            rest = terms[:at] + terms[at + 1 :]
            names_a_room = self.terms.known_room_at(terms, at)
            if names_a_room or term in self.terms.nouns or not self.split(rest)[1]:
                continue
            match = self.match(replace(phrase, terms=rest), need, exact=True)
            if match and match.rest and len(match.entries) == 1:
                return replace(match, guessed=True)
        return None


def _rooms_of(places: list[Place]) -> frozenset[str]:
    """Any of the rooms, on any of the floors."""
    rooms, floors = (
        frozenset().union(*(place.rooms for place in places if place.is_room is wanted))
        for wanted in (True, False)
    )
    return rooms & floors if rooms and floors else rooms or floors
