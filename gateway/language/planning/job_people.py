"""Finds whom an alarm or a reminder is for, and their rooms: "wake Ben", "remind the kids"."""

from itertools import takewhile

from gateway.language.frames import Frame, Role
from gateway.language.resolve.resolver import Resolver
from gateway.language.text import Words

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
        if (person,) in self._pack.phrases["young_people"]:
            rooms = self._words.details((person,)).rooms
            rooms = rooms or self._words.details(self._pack.phrases["children"][0]).rooms
            return [it.name for it in self._home.areas if it.name.casefold() in (rooms or ())]
        rooms = self._words.details((person,)).rooms or frozenset()
        return [
            it.name
            for it in self._home.areas
            if it.name.casefold() in rooms and self._is_someones(it.name)
        ]

    def are_known(self, words: Words) -> bool:
        """Whether the words are only people who have a room: "Ada and the boys"."""
        names = self._names_in(words)
        return bool(names) and words[-1] == names[-1] and all(map(self.rooms_of, names))

    def addressed(self, frame: Frame) -> Words:
        """Return those whom the clause wakes or reminds, whatever role their words were given."""
        for at, (word, role) in enumerate(frame.labelled):
            if role is not Role.NONE or word not in self._groups["before_a_person"]:
                continue
            names = self._names_in(self._object_of(frame.labelled[at + 1 :]))
            takes_only_people = word in self._groups["addressing"]
            if names and (takes_only_people or all(map(self.rooms_of, names))):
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

    def _names_in(self, words: Words) -> Words:
        idle = self._groups["beside_a_person"] | self._pack.single_words["conjunction"]
        return tuple(word for word in words if word not in idle)

    def _is_someones(self, room: str) -> bool:
        first, *more = room.split()
        return bool(more) or self._pack.without_possessive(first) != first
