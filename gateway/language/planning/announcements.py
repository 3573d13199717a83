"""Plans an announcement: which rooms hear it, and in which words."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from gateway.home import Call, Home
from gateway.language.context import (
    Context,
    Decline,
    DeclinedError,
    Gap,
    NotFoundError,
    UnclearError,
)
from gateway.language.frames import Frame
from gateway.language.plan import Doubt, Facts, Plan
from gateway.language.reply.wording import Wording, sentence_case
from gateway.language.resolve.resolver import Resolver
from gateway.language.text import Words, joined, words_of
from gateway.language.words.pack import Lexicon

from .items import groups_in

_GROUPS = ("everyone", "relatives", "young_people", "the_speaker", "here")


def announcing(text: str, rooms: Sequence[str]) -> list[Call]:
    return [Call("say", None, {"text": text, "area": room}) for room in rooms]


def with_a_speaker(rooms: Sequence[str], speaker_rooms: Collection[str] | None) -> Sequence[str]:
    """Return those of the rooms that have a speaker. If none has, all, so that a reply says so."""
    return _heard_in(rooms, speaker_rooms) or rooms


def _heard_in(rooms: Sequence[str], speaker_rooms: Collection[str] | None) -> Sequence[str]:
    if speaker_rooms is None:
        return rooms
    return [room for room in rooms if room.casefold() in map(str.casefold, speaker_rooms)]


@dataclass(slots=True)
class _Audience:
    """Whom some words name. With no rooms, it is everyone."""

    rooms: list[str] = field(default_factory=list)
    person: str = ""
    """Who is meant, where that is no place. Such a one may be in any room."""
    is_a_stranger: bool = False


class Announcements:
    """Plans `Action.SAY`."""

    def __init__(self, home: Home, resolver: Resolver, wording: Wording) -> None:
        self._home = home
        self._resolver = resolver
        self._terms = resolver.terms
        self._pack = resolver.pack
        self._wording = wording
        self.phrases = groups_in(self._pack.messages["phrases"])
        self._beside_a_place = {term for it in self.phrases["beside_a_place"] for term in it}
        self._groups = Lexicon(
            {
                terms: group
                for group in _GROUPS
                for phrase in self._pack.phrases[group]
                if (terms := self._unified(phrase))
            }
        )

    def add(self, plan: Plan, frame: Frame, context: Context, facts: Facts) -> None:
        audiences = self._audiences(frame.target, context)
        if not frame.texts:
            raise UnclearError(Gap.MESSAGE)
        text = self._text_of(frame)
        lacks_a_hearer = not frame.target and self._has("addressing", frame.unlabelled)
        if lacks_a_hearer or any(it.is_a_stranger for it in audiences):
            # "Tell Sam I'm late" may be meant for a phone.
            plan.doubt(Doubt.NAME)
        heard = [self._rooms_for(it, facts) for it in audiences]
        rooms = [room for its in heard for room in its] if all(heard) else []
        if not rooms and (people := [it.person for it in audiences if it.person]):
            who = sentence_case(self._wording.join(people))
            text = self._wording.say("manners", "addressed", who=who, text=text)
        if frame.exception:
            rooms = self._without(rooms, frame.exception, context, facts)
            plan.answers.append(self._left_out(frame.exception, context))
        calls = announcing(text, [*dict.fromkeys(rooms)])
        plan.calls += calls or [Call("say", None, {"text": text})]

    def is_one_hearer(self, words: Words) -> bool:
        """Whether the words are just one room, floor, group, relative or person with a room."""
        single_words = self._pack.single_words
        is_padded = words[0] in single_words["filler"] - single_words["article"]
        if (
            is_padded
            or words[-1] in single_words["filler"]
            or words in self._pack.phrases["pronoun"]
        ):
            return False
        terms = self._unified(words)
        if group := self._groups.meanings.get(terms):
            return group not in ("the_speaker", "here")
        is_a_place = terms in self._resolver.matcher.unified_index.places.meanings
        return is_a_place or bool(terms and self._room_of(terms))

    def _text_of(self, frame: Frame) -> str:
        """Return what is to be spoken. A question stays one: "Someone is asking if ..."."""
        text = joined(frame.texts)
        words = words_of(text)
        if any(words[: len(it)] == it for it in self.phrases["sparing"]):
            # Whoever was to be left out would hear it.
            raise DeclinedError(Decline.WHEREABOUTS)
        for key in ("asked", "called"):
            if self._has(key, frame.unlabelled) and words[:1] in self.phrases[f"opens {key}"]:
                return self._wording.say("manners", key, text=text)
        return text

    def _left_out(self, words: Words, context: Context) -> str:
        rooms = dict.fromkeys(room for it in self._audiences(words, context) for room in it.rooms)
        return self._wording.say("manners", "left_out", rooms=self._wording.join([*rooms]))

    def _has(self, group: str, words: Words) -> bool:
        return any((word,) in self.phrases[group] for word in words)

    def _rooms_for(self, audience: _Audience, facts: Facts) -> Sequence[str]:
        """Return the rooms. People whose own rooms have no speaker are called everywhere."""
        if audience.person:
            return _heard_in(audience.rooms, facts.speaker_rooms)
        return with_a_speaker(audience.rooms, facts.speaker_rooms)

    def _without(self, rooms: list[str], words: Words, context: Context, facts: Facts) -> list[str]:
        spared = self._audiences(words, context)
        if not all(it.rooms for it in spared):
            raise DeclinedError(Decline.WHEREABOUTS)
        left_out = {room for it in spared for room in it.rooms}
        every = rooms or [area.name for area in self._home.areas]
        if not (rest := [room for room in every if room not in left_out]):
            raise DeclinedError(Decline.NOTHING_LEFT)
        return list(with_a_speaker(rest, facts.speaker_rooms))

    def _audiences(self, words: Words, context: Context) -> list[_Audience]:
        """Return each of those whom the words name, unless "and" is part of a room's name."""
        if self._unified(words) in self._resolver.matcher.unified_index.places.meanings:
            return [self._audience(words, context)]
        parts: list[Words] = [()]
        for word in words:
            if word in self._pack.single_words["conjunction"]:
                parts.append(())
            else:
                parts[-1] += (word,)
        audiences = [self._audience(part, context) for part in parts]
        if context.exact and any(it.is_a_stranger for it in audiences):
            raise NotFoundError(words)
        return audiences

    def _audience(self, words: Words, context: Context) -> _Audience:
        terms = self._unified(words)
        group = self._groups.meanings.get(terms)
        person = joined(word for word in words if word not in self._pack.single_words["filler"])
        if group == "young_people":
            children = self._unified(self._pack.phrases["children"][0])
            return _Audience(self._room_of(terms) or self._rooms_named(children), person)
        if rooms := self._rooms_named(terms):
            return _Audience(rooms)
        if group in ("here", "the_speaker"):
            if not context.area and group == "here":
                raise DeclinedError(Decline.NO_ROOM)
            return _Audience([context.area] if context.area else [])
        if all(it == "everyone" for _, it in self._groups.scan(terms)):
            return _Audience()
        if rooms := self._room_of(terms):
            return _Audience(rooms, person)
        is_a_place = not self._pack.single_words["place_lead"].isdisjoint(words[:1])
        if is_a_place or self._is_no_person(terms):
            raise NotFoundError(words)
        return _Audience([], person, is_a_stranger=group != "relatives")

    def _is_no_person(self, terms: Words) -> bool:
        """Whether the terms are of a room that the home lacks, or of a device."""
        of_things = self._terms.group("here") | self._terms.nouns
        is_a_room = any(self._terms.known_room_at(terms, at) for at in range(len(terms)))
        return is_a_room or not of_things.isdisjoint(terms)

    def _room_of(self, person: Words) -> list[str]:
        """Return the rooms that are called after the person: "Ada's Room"."""
        kinds = self._terms.group("here") | self._terms.group("bedroom")
        return [
            area.name
            for area in self._home.areas
            if set(self._terms.of_name(area.name, True)) - (kinds - set(person)) == set(person)
        ]

    def _rooms_named(self, terms: Words) -> list[str]:
        """Return the rooms of the places that the terms name, with nobody but "everyone" beside."""
        scanned = list(self._resolver.matcher.unified_index.places.scan(terms))
        rest = [term for part, place in scanned if not place for term in part]
        if not self._add_nothing(rest):
            return []
        places = [place for _, place in scanned if place]
        # In "the kids upstairs" and "the upstairs bathroom", both must hold.
        shared = frozenset.intersection(*(it.rooms for it in places)) if places else frozenset()
        rooms = shared or {room for place in places for room in place.rooms}
        return [area.name for area in self._home.areas if area.name.casefold() in rooms]

    def _add_nothing(self, terms: list[str]) -> bool:
        """Whether the terms beside a place leave it as it is: "everyone", "the speaker"."""
        idle = self._terms.nouns | self._beside_a_place
        others = tuple(term for term in terms if term not in idle)
        groups = {group for _, group in self._groups.scan(others)}
        return groups <= {"everyone", "young_people", "here"}

    def _unified(self, words: Words) -> Words:
        return self._terms.unified(self._terms.of_words(words))
