"""Finds whom an alarm or a reminder is for, and their rooms: "wake Ben", "remind the kids"."""

from itertools import groupby, takewhile

from gateway.home.selection import follows_a_person
from gateway.language.frames import Frame, Role
from gateway.language.resolve.resolver import Resolver
from gateway.language.text import Words, joined, words_of

from .entry_words import EntryWords

MOST_WORDS = 6


class People:
    """Knows people by the rooms that are called after them."""

    def __init__(self, resolver: Resolver, words: EntryWords) -> None:
        self._home = resolver.home
        self._pack = resolver.pack
        self._groups = resolver.pack.job_words
        self._words = words

    def rooms_of(self, person: str) -> list[str]:
        """Return the rooms of a person, or of the children. The laundry is nobody."""
        name = words_of(person)
        if name in self._pack.phrases["young_people"]:
            rooms = self._words.details(name).rooms
            rooms = rooms or self._words.details(self._pack.phrases["children"][0]).rooms
            return [it.name for it in self._home.areas if it.name.casefold() in (rooms or ())]
        details = self._words.details(name)
        rooms = frozenset() if details.unknown else details.rooms or frozenset()
        return [
            it.name
            for it in self._home.areas
            if it.name.casefold() in rooms and self._is_someones(it.name)
        ]

    def is_one(self, name: str) -> bool:
        """Whether it is a relative, or a name that a room or a presence sensor has."""
        if name in self._groups["person"]:
            return True
        if any(name in it.name for it in self._home.areas):
            return self._has_a_room_of_their_own(name)
        followed = (it.name for it in self._home.devices.values() if follows_a_person(it))
        carried = self._pack.single_words["carried"]
        return any(
            it.startswith(name) and carried.issuperset(words_of(it.removeprefix(name)))
            for it in followed
        )

    def _has_a_room_of_their_own(self, name: str) -> bool:
        """Whether a room is called after a person of that name, as "Ada's Room" is."""
        rooms = (it for it in self.rooms_of(name) if it.casefold() != name.casefold())
        return any(map(self._pack.is_a_persons_room, rooms))

    def are_known(self, words: Words) -> bool:
        """Whether the words are only people who have a room: "Ada and the boys"."""
        names = self._names_in(words)
        return (
            bool(names)
            and words[-1:] == words_of(names[-1])[-1:]
            and all(map(self.rooms_of, names))
        )

    def addressed(self, frame: Frame) -> Words:
        """Return those whom the clause wakes or reminds, whatever role their words were given."""
        for at, (word, role) in enumerate(frame.labelled):
            if role is not Role.NONE or word not in self._groups["before_a_person"]:
                continue
            following = frame.labelled[at + 1 :]
            is_unspaced = self._words.is_unspaced((word,))
            whom = self._labelled_as_whom(following) if is_unspaced else self._object_of(following)
            names = self._names_in(whom)
            are_people = is_unspaced or word in self._groups["addressing"]
            if names and (are_people or all(map(self.rooms_of, names))):
                return names
        return ()

    def is_the_speaker(self, person: str) -> bool:
        return person in self._groups["speaker"]

    def _object_of(self, following: tuple[tuple[str, Role], ...]) -> Words:
        joins = self._pack.single_words["conjunction"]
        timeless = takewhile(lambda it: it[1] is not Role.TIME or it[0] in joins, following)
        words = [word for word, _ in timeless]
        if words and words[0] in self._groups["particle"]:
            words = words[1:]
        ends = self._groups["after_a_person"]
        found = tuple(takewhile(lambda it: not (it in ends or self._words.kind_of(it)), words))
        if found and self.is_the_speaker(found[0]) and joins.isdisjoint(found[1:2]):
            return found[:1]
        return found if len(found) <= MOST_WORDS else ()

    def _labelled_as_whom(self, following: tuple[tuple[str, Role], ...]) -> Words:
        """Without spaces, only its label or the pack tells where a name ends."""
        known = self._groups["person"] | self._groups["speaker"] | self._groups["beside_a_person"]
        known |= self._pack.single_words["conjunction"]
        found = takewhile(
            lambda it: it[1] is Role.TARGET or (it[1] is Role.NONE and it[0] in known), following
        )
        words = tuple(word for word, _ in found)
        said = self._words.read(words)
        details = self._words.details(said.rest)
        return words if (details.rooms or details.unknown) and not said.kind else ()

    def _names_in(self, words: Words) -> Words:
        idle = self._groups["beside_a_person"] | self._pack.single_words["conjunction"]
        if self._words.is_unspaced(words):
            runs = groupby(words, idle.__contains__)
            return tuple(joined(run) for is_idle, run in runs if not is_idle)
        return tuple(word for word in words if word not in idle)

    def _is_someones(self, room: str) -> bool:
        first, *more = room.split()
        is_unspaced = self._words.is_unspaced((first,))
        return bool(more) or is_unspaced or self._pack.without_possessive(first) != first
