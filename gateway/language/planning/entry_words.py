"""Reads the description of a job or a rule that exists: "my ten minute timer in the kitchen"."""

from dataclasses import dataclass, replace
from itertools import groupby

from gateway.language.resolve.resolver import Resolver
from gateway.language.text import Words, as_written, words_of
from gateway.language.words.moment import Moment
from gateway.language.words.scripts import Rewrites
from gateway.language.words.times import TimeReader

KINDS = ("timer", "alarm", "reminder", "rule", "anything")
_MARKS = ("every", "mine", "pointing", "house", "other", "soonest")
LONGEST_PLACE = 4


@dataclass(frozen=True, slots=True)
class Description:
    """The words for an entry, with those taken out that are no name, room or time."""

    kind: str | None = None
    plural: bool = False
    marks: frozenset[str] = frozenset()
    """The groups of `_MARKS` that a word was of."""
    position: int | None = None
    rest: Words = ()
    stands_in: bool = False
    """Whether "one" stands for the noun."""
    is_timed: bool = False
    """Whether its noun is one for timers and put-off commands alike, and for nothing else."""

    @property
    def is_for_several(self) -> bool:
        return self.plural or "every" in self.marks

    @property
    def only_points(self) -> bool:
        """Whether it is a bare "it", or no word at all."""
        return not (
            self.kind or self.rest or self.position is not None or self.marks - {"pointing"}
        )


@dataclass(frozen=True, slots=True)
class Details:
    """The room and the time that some words give, and the words that are neither."""

    rooms: frozenset[str] | None
    """Case-folded. Empty for the speaker's own."""
    moment: Moment
    unknown: Words


class EntryWords:
    """Reads descriptions, without a look at the agenda."""

    def __init__(self, resolver: Resolver, times: TimeReader) -> None:
        self._matcher = resolver.matcher
        self._terms = resolver.terms
        self._pack = resolver.pack
        self._groups = resolver.pack.job_words
        self._times = times
        self._plainly = Rewrites(resolver.pack.job_patterns["descriptions"], {})
        self._loosely = Rewrites(resolver.pack.job_patterns.get("telling_parts", []), {})

    def kind_of(self, word: str) -> str | None:
        singular = self._pack.singular(word)
        noun = self._pack.words["entry_nouns"].get(singular)
        return noun or next((kind for kind in KINDS if singular in self._groups[kind]), None)

    def read(self, words: Words) -> Description:
        if self._times.is_unspaced(words):
            words = words_of(self._plainly(as_written(words)))
        noun_at = next((at for at, word in enumerate(words) if self.kind_of(word)), -1)
        found = Description()
        for at, word in enumerate(words):
            if at == noun_at:
                plural = self._pack.singular(word) != word
                is_timed = word in self._groups["timed"]
                found = replace(found, kind=self.kind_of(word), plural=plural, is_timed=is_timed)
            elif mark := self._mark_at(words, at):
                found = replace(found, marks=found.marks | {mark})
            elif self._is_an_ordinal(words, at, noun_at):
                found = replace(found, position=int(self._pack.words["ordinals"][word]))
            elif self._is_filler(words, at):
                found = replace(found, stands_in=found.stands_in or word in self._groups["one"])
            else:
                said = self._without_possessive(word) if at < noun_at else word
                found = replace(found, rest=(*found.rest, said))
        is_idle = self._pack.single_words["filler"] | self._groups["article"]
        return replace(found, rest=()) if is_idle.issuperset(found.rest) else found

    def each_of(self, said: Description) -> list[Description]:
        """Return a description for each part of "the pasta and the chicken"."""
        joins = self._pack.single_words["conjunction"]
        runs = (run for is_a_join, run in groupby(said.rest, joins.__contains__) if not is_a_join)
        one = replace(said, plural=False, marks=said.marks - {"every"})
        parts = [replace(one, rest=self.read(tuple(run)).rest) for run in runs]
        is_a_list = len(parts) > 1 and all(it.rest for it in parts)
        return list(dict.fromkeys(parts)) if is_a_list else [said]

    def telling_part(self, said: Description) -> Description:
        """Return the description without the words that need not be in an entry's name."""
        return replace(said, rest=words_of(self._loosely(as_written(said.rest))))

    def is_all_with_a_yes(self, said: Description) -> bool:
        """Whether it is for all of a kind that the pack wants read back first."""
        return "every" in said.marks and said.kind in self._groups.get("all_with_a_yes", ())

    def is_unspaced(self, words: Words) -> bool:
        return self._times.is_unspaced(words)

    def details(self, words: Words) -> Details:
        rooms, rest = self._rooms_in(words)
        time = tuple(word for word in rest if self._times.may_hold(word))
        while time and time[0] in self._pack.single_words["article"]:
            time = time[1:]
        moment = self._times.read(time)
        others = tuple(word for word in rest if not self._times.may_hold(word))
        if not moment.understood:
            return Details(rooms, Moment(), rest)
        return Details(rooms, moment, others if self._terms.of_words(others) else ())

    def _rooms_in(self, words: Words) -> tuple[frozenset[str] | None, Words]:
        """Return the rooms of the longest place among the words, and the other words."""
        places = self._matcher.unified_index.places.meanings
        room = tuple(self._groups["room"])
        for size in range(min(LONGEST_PLACE, len(words)), 0, -1):
            for start in range(len(words) - size + 1):
                part = words[start : start + size]
                # "Ada's alarm" is the one in Ada's Room.
                for name in (part, part + room):
                    if place := places.get(self._terms.unified(self._terms.of_words(name))):
                        return place.rooms, words[:start] + words[start + size :]
        rest = tuple(word for word in words if word not in self._groups["here"])
        return (None if rest == words else frozenset()), rest

    def _mark_at(self, words: Words, at: int) -> str | None:
        mark = next((it for it in _MARKS if words[at] in self._groups[it]), None)
        if mark is None:
            return None
        following = words[at + 1 : at + 3]
        # "This evening", "next Monday" and "every other day" are times.
        pair = (words[at], *following[:1])
        if following and (self._is_a_day(pair) or self._is_a_day((words[at], *following))):
            return None
        return None if at and self._is_a_day(words[at - 1 : at + 2]) and mark == "other" else mark

    def _is_a_day(self, words: Words) -> bool:
        moment = self._times.read(words)
        return moment.understood and moment.has_a_day and not moment.clock

    def _is_an_ordinal(self, words: Words, at: int, noun_at: int) -> bool:
        """Whether it is the "second" of "the second timer", and not of "the ten second timer"."""
        ends_it = at + 1 == noun_at or not self._groups["one"].isdisjoint(words[at + 1 : at + 2])
        follows_a_number = at > 0 and self._pack.numbers.as_digits(words[at - 1 : at])[0].isdigit()
        return words[at] in self._pack.words["ordinals"] and ends_it and not follows_a_number

    def _is_filler(self, words: Words, at: int) -> bool:
        groups = self._groups
        if words[at] not in groups["one"]:
            # The "clock" of "seven o clock" is part of a time.
            is_of_a_time = at > 0 and self._times.knows("".join(words[at - 1 : at + 1]))
            return words[at] in groups["filler"] and not (is_of_a_time and words[at - 1].isalpha())
        is_an_hour = at > 0 and words[at - 1] in groups["preposition"]
        return not is_an_hour and (at + 1 == len(words) or words[at + 1] in groups["after_one"])

    def _without_possessive(self, word: str) -> str:
        """Return the "Monday" of "Monday's alarm", which would else be read as every Monday."""
        singular = self._pack.singular(word)
        return singular if singular in self._pack.times["weekdays"].split(", ") else word
