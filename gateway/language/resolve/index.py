"""The home's devices and places, looked up by term."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from gateway.home import Device, Home, Kind
from gateway.language.text import Words
from gateway.language.words.normalize import Terms, with_word_breaks
from gateway.language.words.pack import Lexicon


@dataclass(frozen=True, slots=True)
class Place:
    """A room, a floor, or the outdoors. Rooms are known by their case-folded names."""

    rooms: frozenset[str]
    is_room: bool


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    """A device, with the terms by which it can be found."""

    device: Device
    room: str | None
    names: tuple[frozenset[str], ...]
    """The terms of its name and of each alias."""
    room_terms: frozenset[str]
    nouns: frozenset[str]
    """What it is, by its kind and class."""
    found_by: tuple[str, ...]
    options: tuple[Words, ...]

    @property
    def own_terms(self) -> frozenset[str]:
        """The terms of its name, without those of its room."""
        return self.names[0] - self.room_terms

    def is_called(self, terms: frozenset[str]) -> bool:
        """Whether the terms are a whole name of it, give or take its room and what it is."""
        return any(
            name - self.room_terms <= terms <= name | self.room_terms | self.nouns
            for name in self.names
        )


@dataclass(frozen=True, slots=True)
class _PlaceMap:
    """The places by name, every term of those names, and the rooms that are outdoors."""

    places: Lexicon[Place]
    terms: set[str]
    outdoors: frozenset[str]


class Index:
    """Finds devices and places by term. With `unify`, all synonyms are one term."""

    def __init__(self, home: Home, terms: Terms, *, unify: bool) -> None:
        self.unify = unify
        self._terms = terms
        self._words = terms.pack.words
        self._room_names: dict[str, set[Words]] = {
            area.name.casefold(): {self._terms_of(name) for name in (area.name, *area.aliases)}
            for area in home.areas
        }
        self._noun_cache: dict[tuple[Kind, str | None], tuple[set[str], set[str]]] = {}
        self.entries: dict[str, Entry] = {}
        self._unlisted: dict[str, Entry] = {}
        self._unlisted_by_term: dict[str, set[Entry]] = defaultdict(set)
        self._bedroom_terms = terms.group("bedroom")
        self._by_name: dict[str, set[Entry]] = defaultdict(set)
        self._by_any_term: dict[str, set[Entry]] = defaultdict(set)
        self.options: Counter[Words] = Counter()
        self.in_room: dict[str | None, set[Entry]] = defaultdict(set)
        self.of_kind: dict[Kind, set[Entry]] = defaultdict(set)
        self._known_rooms = self._rooms_by_name()
        self._home = home
        self._latest_map: _PlaceMap | None = None
        for device in home.devices.values():
            self._add(device)

    @property
    def places(self) -> Lexicon[Place]:
        return self._map.places

    @property
    def outdoors(self) -> frozenset[str]:
        return self._map.outdoors

    @property
    def _map(self) -> _PlaceMap:
        """The places, worked out when they are next needed after a room came or went."""
        if self._latest_map is None:
            outdoors = self._outdoor_rooms(self._home)
            places = Lexicon(self._places(self._home, outdoors))
            terms = {term for name in places.meanings for term in name}
            self._latest_map = _PlaceMap(places, terms, outdoors)
        return self._latest_map

    @property
    def vocabulary(self) -> set[str]:
        return self._by_any_term.keys() | self._map.terms

    def knows(self, term: str) -> bool:
        return term in self._by_any_term or term in self._map.terms

    def update(self, device_id: str) -> None:
        """Index a device again after it came, went or was renamed."""
        if unlisted := self._unlisted.pop(device_id, None):
            for term in unlisted.found_by:
                self._unlisted_by_term[term].discard(unlisted)
        if entry := self.entries.pop(device_id, None):
            self.in_room[entry.room].discard(entry)
            for option in entry.options:
                self.options[option] -= 1
                if not self.options[option]:
                    del self.options[option]
            for of_kind in self.of_kind.values():
                of_kind.discard(entry)
            for lookup in (self._by_name, self._by_any_term):
                for term in filter(lookup.__contains__, entry.found_by):
                    lookup[term].discard(entry)
                    if not lookup[term]:
                        del lookup[term]
        if device := self._home.devices.get(device_id):
            self._add(device)

    def update_room(self, name: str) -> None:
        """Follow a suggested area that came or went, and index again the devices named after it."""
        room = name.casefold()
        terms = self._terms_of(name)
        if self._home.has_area(name):
            self._room_names[room] = {terms}
            self._known_rooms.add(terms, room)
        else:
            self._room_names.pop(room, None)
            self._known_rooms = self._rooms_by_name()
        self._latest_map = None
        with_a_term = (self.matching(term, loosely=False) for term in terms)
        unplaced = {it for it in min(with_a_term, key=len, default=()) if not it.device.area}
        for entry in unplaced | self.in_room[room]:
            self.update(entry.device.id)

    def matching(self, term: str, *, loosely: bool) -> set[Entry]:
        """Return the entries that have the term in a name or as a noun.

        `loosely` adds those that have it in their room's name, or as a noun that may fit.
        """
        return (self._by_any_term if loosely else self._by_name).get(term, set())

    def members_of(self, group: Entry) -> list[Device]:
        return self._home.members_of(group.device)

    def has_name(self, terms: Words) -> bool:
        """Whether the terms are a device's whole name or alias."""
        entries = self.matching(terms[0], loosely=False) if terms else ()
        return any(frozenset(terms) in entry.names for entry in entries)

    def unlisted(self, terms: Words) -> set[Entry]:
        """Return the hidden devices that the terms fit, and those that they fit before a rename."""
        pools = [self._unlisted_by_term.get(term, set()) for term in terms]
        return set.intersection(*pools) if pools else set()

    def is_a_bedroom(self, room: str | None) -> bool:
        """Whether the room's name says that someone sleeps there, as "Ada's Room" does."""
        names = self._room_names.get(room or "", ())
        return self._is_a_persons(room) or any(self._bedroom_terms & set(name) for name in names)

    def rooms_with(self, term: str) -> list[str]:
        """Return the rooms that have the term in a name."""
        return [room for room, names in self._room_names.items() if any(term in it for it in names)]

    def rooms_on_the_floor_of(self, room: str | None) -> frozenset[str]:
        floors = (place.rooms for place in self.places.meanings.values() if not place.is_room)
        return min((rooms for rooms in floors if room in rooms), key=len, default=frozenset())

    @property
    def bedrooms(self) -> list[str]:
        return [room for room in self._room_names if self.is_a_bedroom(room)]

    def _is_a_persons(self, room: str | None) -> bool:
        return self._terms.pack.is_a_persons_room(room or "")

    def is_outdoors(self, entry: Entry) -> bool:
        """Whether the device's room or its name says that it is outdoors."""
        return entry.room in self.outdoors or self._words["outdoors"] in entry.names[0]

    def room_called(self, name: str | None) -> str | None:
        if name is None or name.casefold() in self._room_names:
            return name and name.casefold()
        place = self.places.meanings.get(self._terms_of(name))
        return min(place.rooms) if place and place.is_room else None

    def _terms_of(self, name: str) -> Words:
        return self._terms.of_name(name, self.unify)

    def _rooms_by_name(self) -> Lexicon[str]:
        """The rooms of any home, and those of this one."""
        usual = {self._terms_of(room): room for room in self._words["rooms"].split(", ")}
        own = {name: room for room, names in self._room_names.items() for name in names}
        return Lexicon(usual | own)

    def _add(self, device: Device) -> None:
        announced = (device.announced or device).name
        if device.preferences.hidden or announced != device.name:
            self._add_unlisted(device, announced)
        if device.preferences.hidden:
            return
        entry = self._entry_of(device, (device.name, *device.aliases))
        self.options.update(entry.options)
        self.entries[device.id] = entry
        self.in_room[entry.room].add(entry)
        self.of_kind[device.kind].add(entry)
        for term in entry.nouns.union(*entry.names):
            self._by_name[term].add(entry)
        for term in entry.found_by:
            self._by_any_term[term].add(entry)

    def _add_unlisted(self, device: Device, announced: str) -> None:
        own = (device.name, *device.aliases) if device.preferences.hidden else ()
        entry = self._entry_of(device, (*own, announced))
        entry = replace(entry, found_by=tuple(entry.nouns.union(entry.room_terms, *entry.names)))
        self._unlisted[device.id] = entry
        for term in entry.found_by:
            self._unlisted_by_term[term].add(entry)

    def _entry_of(self, device: Device, written: tuple[str, ...]) -> Entry:
        spellings = (spelling for name in written for spelling in (with_word_breaks(name), name))
        names = [self._terms_of(name) for name in dict.fromkeys(spellings)]
        room = device.area.casefold() if device.area else self._room_in(names[0])
        room_terms = frozenset(t for name in self._room_names.get(room or "", ()) for t in name)
        nouns, loose_nouns = self._nouns(device)
        if device.kind is Kind.SWITCH:
            nouns = nouns | self._noun_in(names[0])
        nouns = nouns | self._nouns_by_name(device.kind, names[0])
        if not self._terms.group("only_heats").isdisjoint(names[0]):
            cooling = self._terms.group("cools")
            nouns, loose_nouns = nouns - cooling, loose_nouns - cooling
        other_words = self._other_words_for(names[0], room)
        other_words |= set(self._terms.pack.features["called"].get(device.kind, ()))
        found_by = tuple(loose_nouns.union(nouns, room_terms, other_words, *names))
        name_sets = tuple(map(frozenset, names))
        options = tuple(map(self._terms_of, device.states if device.kind is Kind.SELECT else ()))
        return Entry(device, room, name_sets, room_terms, frozenset(nouns), found_by, options)

    def _other_words_for(self, name: Words, room: str | None) -> set[str]:
        """Return what else people call a device of that name: an electric blanket is "the bed"."""
        said = [self._words["also_called"].get(term, "") for term in name]
        is_placed = bool(self._terms.group("not_bedside") & set(name))
        if self.is_a_bedroom(room) and not is_placed:
            said += [self._words["also_called_in_a_bedroom"].get(term, "") for term in name]
        return {term for words in said if words for term in self._terms.of_name(words, False)}

    def _nouns_by_name(self, kind: Kind, name: Words) -> set[str]:
        """Return what its name shows it to be: a thermostat called "Daikin" is an AC."""
        signs = self._words["nouns_by_name"].get(kind, {})
        return {noun for noun, words in signs.items() if {noun, *words.split()} & set(name)}

    def _noun_in(self, name: Words) -> set[str]:
        """Return the last noun of a switch's name, if any: "Desk Lamp" is a light."""
        implied = self._words["implied_nouns"]
        nouns = [term for term in name if term in self._terms.nouns or term in implied]
        return {implied.get(noun, noun) for noun in nouns[-1:]}

    def _room_in(self, name: Words) -> str | None:
        for terms, room in self._known_rooms.scan(name):
            if room:
                if room not in self._room_names:
                    self._room_names[room] = {terms}
                    self._latest_map = None
                return room
        return None

    def _nouns(self, device: Device) -> tuple[set[str], set[str]]:
        """Return the nouns that surely fit the device, and those that may fit."""
        key = (device.kind, device.device_class)
        if key not in self._noun_cache:
            labels = {device.kind, f"{device.kind}.{device.device_class or ''}"}
            meanings = {n: text.partition("|") for n, text in self._words["nouns"].items()}
            self._noun_cache[key] = (
                {noun for noun, (sure, _, _) in meanings.items() if labels & set(sure.split())},
                {noun for noun, (_, _, loose) in meanings.items() if labels & set(loose.split())},
            )
        return self._noun_cache[key]

    def _outdoor_rooms(self, home: Home) -> frozenset[str]:
        outdoor = Lexicon(
            {self._terms_of(room): True for room in self._words["outdoor_rooms"].split(", ")}
        )
        floors = {
            area.name.casefold(): self._terms_of(area.floor) for area in home.areas if area.floor
        }
        return frozenset(
            room
            for room, names in self._room_names.items()
            if any(outdoor.meanings.get(name[-1:]) or outdoor.meanings.get(name) for name in names)
            or any(found for _, found in outdoor.scan(floors.get(room, ())))
        )

    def _places(self, home: Home, outdoors: frozenset[str]) -> dict[Words, Place]:
        floors: dict[Words, set[str]] = defaultdict(set)
        for area in home.areas:
            if area.floor:
                floors[self._terms_of(area.floor)].add(area.name.casefold())
        if self.unify:
            self._add_everyday_floors(floors, outdoors)
        places = {name: Place(frozenset(rooms), False) for name, rooms in floors.items() if rooms}
        rooms_named: dict[Words, set[str]] = defaultdict(set)
        for room, names in self._room_names.items():
            for name in names:
                rooms_named[name].add(room)
        if self.unify:
            places |= self._childrens_rooms()
        return places | {name: Place(frozenset(rooms), True) for name, rooms in rooms_named.items()}

    def _add_everyday_floors(self, floors: dict[Words, set[str]], outdoors: frozenset[str]) -> None:
        """Add the outdoors, upstairs and downstairs, by all the names that people have for them."""
        floors.setdefault(self._terms_of(self._words["outdoors"]), set(outdoors))
        taken: list[set[str]] = []
        # Downstairs goes first: where it takes the ground floor, the first floor is upstairs.
        for called, meanings in reversed(self._words["floors"].items()):
            named = (floors.get(self._terms_of(name)) for name in (called, *meanings.split(", ")))
            if rooms := next((rooms for rooms in named if rooms and rooms not in taken), None):
                floors[self._terms_of(called)] = rooms
                taken.append(rooms)
        upstairs, downstairs = map(self._terms_of, self._words["floors"])
        basement = floors.get(self._terms_of(self._words["basement"]))
        if basement and len(taken) == 1 and upstairs not in floors:
            # In a house of one storey, the only stairs lead to the basement.
            floors[upstairs], floors[downstairs] = taken[0], basement
        for name, meant in self._words["same_floors"].items():
            floors.setdefault(self._terms_of(name), floors.get(self._terms_of(meant), set()))

    def _childrens_rooms(self) -> dict[Words, Place]:
        """Return what "the kids' rooms" are: those named for children, or after a first name."""
        childish = self._terms.group("childrens_room")
        grown_up = self._terms.group("grown_up")
        rooms = frozenset(
            room
            for room, names in self._room_names.items()
            for name in names
            if childish & set(name) or (self._is_a_persons(room) and not grown_up & set(name))
        )
        names = (self._terms_of(" ".join(it)) for it in self._terms.pack.phrases["children"])
        return {name: Place(rooms, True) for name in names if rooms}
