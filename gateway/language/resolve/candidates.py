"""Finds the devices that all the words of one phrase can describe."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from gateway.home import Home, Kind
from gateway.language.text import Words, words_of
from gateway.language.words.normalize import Phrase, Terms
from gateway.language.words.scripts import has_unspaced
from gateway.language.words.spelling import mend

from .device_filter import DeviceFilter
from .index import Entry, Index, Place
from .sound_alikes import SoundAlikes


@dataclass(frozen=True, slots=True)
class Match:
    """One way to read a phrase, and the devices that it then describes."""

    index: Index
    terms: frozenset[str]
    """Every term of the phrase, places included."""
    rest: Words
    """The terms that are neither places nor markers."""
    markers: frozenset[str]
    rooms: frozenset[str] | None
    entries: frozenset[Entry] = frozenset()
    guessed: bool = False
    """Whether a word that matched nothing was passed over."""
    approximate: bool = False
    """Whether a word was taken for a sound-alike, or one such as "ceiling" was left out."""
    loose: bool = False
    """Whether a noun was stretched, as "blinds" is to curtains."""


class Matcher:
    """Looks up phrases in the home's indexes, and keeps those up to date."""

    def __init__(self, home: Home, terms: Terms) -> None:
        self.terms = terms
        self._pack = terms.pack
        self._home = home
        self._indexes: tuple[Index, Index] | None = None
        home.on_naming.append(self._update_indexes)
        home.on_area.append(self._update_room)
        self.sound_alikes = SoundAlikes(home, terms.pack)
        self._soft = terms.group("soft") | terms.group("descriptive")
        self._soft_beside_a_place = terms.group("soft_beside_a_place")
        rooms = (terms.of_name(room, True) for room in self._pack.words["rooms"].split(", "))
        self._room_words = frozenset(term for room in rooms for term in room)
        self._marker_words = frozenset(term for p in terms.markers.meanings for term in p)
        self._real_words = self._room_words | self._marker_words | terms.nouns | self._soft

    @property
    def indexes(self) -> tuple[Index, Index]:
        """The literal index and the unified one. They are built at first use."""
        if self._indexes is None:
            literal = Index(self._home, self.terms, unify=False)
            unified = Index(self._home, self.terms, unify=True)
            self._indexes = (literal, unified)
        return self._indexes

    @property
    def literal_index(self) -> Index:
        """The index of names as they are written."""
        literal, _ = self.indexes
        return literal

    @property
    def unified_index(self) -> Index:
        """The index in which all synonyms are one term."""
        _, unified = self.indexes
        return unified

    def knows(self, word: str) -> bool:
        """Whether the word can stand in an exact target."""
        return all(
            self.literal_index.knows(term)
            or term in self.terms.synonym_words
            or term in self._real_words
            for term in self.terms.of_words((word,))
        )

    def is_in_a_name(self, term: str) -> bool:
        """Whether a room or a prominent device has the term in its name, other than as its kind."""
        index = self.literal_index
        if term in self.terms.nouns:
            return False
        is_a_place = (term,) in index.places.meanings or (
            term,
        ) in self.unified_index.places.meanings
        return is_a_place or any(not it.device.minor for it in index.matching(term, loosely=False))

    def is_option(self, words: Words) -> bool:
        options = self.literal_index.options
        return bool(options) and self.terms.of_words(words) in options

    def is_a_whole_name(self, terms: Words) -> bool:
        """Whether the terms are those of a device's name or alias, as it is written."""
        return self.literal_index.has_name(terms)

    def names_a_scene_or_button(self, words: Words) -> bool:
        """Whether the words are the whole name of one, as "close garage" may be."""
        terms = self.terms.of_words(words)
        entries = self.literal_index.matching(terms[0], loosely=False) if terms else ()
        return any(
            it.device.kind in (Kind.SCENE, Kind.BUTTON) and words_of(it.device.name) == words
            for it in entries
            if not it.device.minor
        )

    def _update_indexes(self, device_id: str | None) -> None:
        """Index a device as it comes, so that no request waits for thousands of them."""
        if device_id and (self._indexes or len(self._home.devices) == 1):
            for index in self.indexes:
                index.update(device_id)

    def _update_room(self, name: str | None) -> None:
        if name is None:
            self._indexes = None
            return
        for index in self._indexes or ():
            index.update_room(name)

    def split(self, terms: Words) -> tuple[Words, Words]:
        """Return the terms that name places, and the others."""
        parts = list(self.unified_index.places.scan(self.terms.unified(terms)))
        return (
            tuple(term for part, place in parts if place for term in part),
            tuple(term for part, place in parts if not place for term in part),
        )

    def match(self, phrase: Phrase, need: DeviceFilter, *, exact: bool) -> Match | None:
        """Return the strictest reading of the phrase that fits any device."""
        for index, terms, loosely in self._readings(phrase.terms, exact=exact):
            for match in self._parses(index, terms):
                if entries := self._entries(match, need, loosely=loosely):
                    approximate = not exact and self._is_approximate(phrase.terms, terms)
                    return replace(match, entries=entries, approximate=approximate, loose=loosely)
        return None if exact else self._by_sound(phrase, need) or self._guess(phrase, need)

    def _by_sound(self, phrase: Phrase, need: DeviceFilter) -> Match | None:
        respelt = self.sound_alikes.respelt(phrase.words)
        match = respelt and self.match(self.terms.phrase(respelt), need, exact=True)
        return replace(match, approximate=True) if match else None

    def of_the_same_kind(self, match: Match, phrase: Phrase, need: DeviceFilter) -> Match:
        """Return a match of a kind, widened to the devices that have another word for it.

        "The aircons" are also "Nursery AC", though "Lounge Aircon" has the very word.
        """
        same = self.terms.unified(phrase.terms)
        for wider in self._parses(self.unified_index, same):
            is_a_kind = wider.rest and set(wider.rest) <= self.terms.nouns
            if is_a_kind and wider.rooms == match.rooms:
                entries = self._entries(wider, need, loosely=False)
                if len(entries) > len(match.entries):
                    return replace(wider, entries=entries)
        return match

    def loosely(self, phrase: Phrase, need: DeviceFilter) -> frozenset[Entry]:
        """Return every device that the phrase may describe, with its nouns stretched."""
        match = next(self._parses(self.unified_index, self.terms.unified(phrase.terms)))
        return self._entries(match, need, loosely=True)

    def _is_approximate(self, said: Words, looked_up: Words) -> bool:
        if looked_up == said:
            return False
        meant = self.terms.unified(said)
        if "".join(meant) == "".join(looked_up):
            return False
        return not set(meant) - set(looked_up) <= self.terms.group("soft")

    def _readings(self, terms: Words, *, exact: bool) -> Iterator[tuple[Index, Words, bool]]:
        """Yield an index, the terms to look up and whether loosely, strictest first."""
        literal, unified = self.indexes
        same = self.terms.unified(terms)
        yield literal, terms, False
        yield unified, same, False
        yield unified, same, True
        if exact:
            return
        known = unified.vocabulary | literal.vocabulary | self.terms.synonym_words
        misheard = self._pack.words["misheard"]
        terms = tuple(term if term in known else misheard.get(term, term) for term in terms)
        mended = self.terms.unified(mend(terms, known, self._real_words, self._pack.sound_of))
        places, _ = self.split(mended)
        soft = self._soft | (self._soft_beside_a_place if places else frozenset())
        firm = tuple(term for term in mended if term not in soft or term in places)
        for variant in dict.fromkeys((mended, firm)):
            if variant and variant != same:
                yield unified, variant, False
                yield unified, variant, True

    def _parses(self, index: Index, terms: Words) -> Iterator[Match]:
        """Yield the terms with places and markers taken as such, and as parts of a name."""
        parts = list(index.places.scan(terms))
        places = [place for _, place in parts if place]
        others = tuple(term for part, place in parts if not place for term in part)
        as_a_name = Match(index, frozenset(terms), terms, frozenset(), None)
        if self._names_a_device(index, terms, others):
            yield as_a_name
        yield self._parse(index, terms, others, _rooms_of(places) if places else None)
        if places and (others or index.has_name(terms)):
            yield as_a_name

    def _names_a_device(self, index: Index, terms: Words, others: Words) -> bool:
        """Whether words that could be markers ("Home Theater") belong to a name."""
        return (
            bool(self._marker_words & set(others))
            and not set(terms) <= self._marker_words | self.terms.nouns
            and index.has_name(terms)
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
        """Return the entries that the match describes and the filter allows."""
        kinds = _kinds_meant(match, need)
        described = _described(match, kinds, loosely=loosely)
        if "indoors" in match.markers:
            described = {entry for entry in described if entry.room not in match.index.outdoors}
        return frozenset(entry for entry in described if _is_allowed(entry, match, kinds, need))

    def _guess(self, phrase: Phrase, need: DeviceFilter) -> Match | None:
        """Return the only device that fits once a stray word is left out.

        A room that the home lacks is no stray word, nor is a part of another device's name.
        """
        terms = self.terms.unified(phrase.terms)
        if terms and not need.asks and self.unified_index.has_name(terms):
            return None
        # A Chinese name ends in what the thing is, and a term may be a mere character: 门铃 is no
        # 门. An answer would rest on the guess unasked.
        is_by_character = has_unspaced(phrase.words)
        if is_by_character and need.asks:
            return None
        for at, term in enumerate(terms[:-1] if is_by_character else terms):
            rest = terms[:at] + terms[at + 1 :]
            names_a_room = self.terms.known_room_at(terms, at)
            tells_nothing = set(self.split(rest)[1]) <= self._soft
            if names_a_room or term in self.terms.nouns or tells_nothing:
                continue
            match = self.match(replace(phrase, terms=rest), need, exact=True)
            if match and match.rest and len(match.entries) == 1:
                return replace(match, guessed=True)
        return None


def _kinds_meant(match: Match, need: DeviceFilter) -> tuple[Kind, ...]:
    if match.rest:
        return need.kinds
    if need.everything and match.markers & {"everything", "all", "any"}:
        return need.everything
    return need.default


def _described(match: Match, kinds: tuple[Kind, ...], *, loosely: bool) -> set[Entry]:
    """Return the entries that fit every term and place; with neither, all of those kinds."""
    index = match.index
    pools = [index.matching(term, loosely=loosely) for term in match.rest]
    if match.rooms is not None:
        pools.append(set().union(*(index.in_room.get(room, ()) for room in match.rooms)))
    if not pools:
        pools.append(set().union(*(index.of_kind.get(kind, ()) for kind in kinds)))
    found = set.intersection(*sorted(pools, key=len))
    if match.rooms is not None and match.rest:
        # "Garage Light" may hang outside the garage.
        place_term = min(match.terms - set(match.rest), default="")
        named_after_the_place = index.matching(place_term, loosely=False)
        found |= {entry for entry in named_after_the_place if match.terms in entry.names}
    return found


def _is_allowed(entry: Entry, match: Match, kinds: tuple[Kind, ...], need: DeviceFilter) -> bool:
    device = entry.device
    counts_as_a_light = not match.rest and Kind.LIGHT in kinds and "light" in entry.nouns
    if device.kind not in kinds and not (counts_as_a_light and device.kind in need.kinds):
        return False
    # A minor device is commanded only by its whole name.
    if device.minor and not need.asks and not (match.rest and entry.is_called(match.terms)):
        return False
    return need.able(device)


def _rooms_of(places: list[Place]) -> frozenset[str]:
    """Return the named rooms that are on the named floors, or whichever of the two was named."""
    rooms = frozenset().union(*(place.rooms for place in places if place.is_room))
    on_the_floors = frozenset().union(*(place.rooms for place in places if not place.is_room))
    if rooms and on_the_floors:
        return rooms & on_the_floors
    return rooms or on_the_floors
