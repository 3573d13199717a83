"""Splits a target such as "kitchen and hall lights" into its names, and completes each."""

from collections.abc import Iterator
from dataclasses import replace

from gateway.home import Device
from gateway.language.text import Words, words_of
from gateway.language.words.normalize import Phrase

from .candidates import Matcher
from .device_filter import DeviceFilter


class TargetParts:
    """The names in a target, and what they lend to one another."""

    def __init__(self, matcher: Matcher) -> None:
        self._matcher = matcher
        self._terms = matcher.terms
        self._pack = matcher.terms.pack

    def of(self, words: Words, need: DeviceFilter) -> list[Words]:
        """Split a target into its names, unless the whole is one name: "Salt and Pepper Lamp"."""
        parts = self._split_at_conjunctions(words)
        if len(parts) > 1:
            if words[0] in self._pack.single_words["refers_to_both"]:
                parts = self._one_of_each(self._split_at_conjunctions(words[1:]))
            whole = self._matcher.match(self._terms.phrase(words), need, exact=True)
            if not whole or not any(self._has_conjunction(e.device) for e in whole.entries):
                return self._with_all_of_each(parts)
        return [words]

    def _with_all_of_each(self, parts: list[Words]) -> list[Words]:
        """Lend the 所有 of 所有的灯和空调 to each bare kind that follows it."""
        every: Words = ()
        lent = []
        for part in parts:
            own = tuple(word for word in part if word in self._pack.single_words["all_of_each"])
            if own or not (every and self._is_a_bare_kind(part)):
                every = own
                lent.append(part)
            else:
                lent.append(every + part)
        return lent

    def _is_a_bare_kind(self, words: Words) -> bool:
        places, name = self._split_places(words)
        points = not self._pack.single_words["pronoun"].isdisjoint(words)
        return bool(name) and not (places or points) and self._terms.nouns.issuperset(name)

    def _one_of_each(self, parts: list[Words]) -> list[Words]:
        """Return "both fans, den and loft" as one fan for each place."""
        if len(parts) != 2 or not self._terms.nouns.isdisjoint(self._terms.of_words(parts[1])):
            return parts
        first, second = parts
        singulars = (self._pack.singular(word) for word in first)
        pairs = zip(first, singulars, strict=True)
        return [tuple(one if one in self._terms.nouns else word for word, one in pairs), second]

    def _split_at_conjunctions(self, words: Words) -> list[Words]:
        """Split at "and", and where an article starts a new name before an "and"."""
        single = self._pack.single_words
        ends_no_name = single["filler"] | single["all"] | single["any"] | single["indoors"]
        parts: list[Words] = [()]
        for at, word in enumerate(words):
            starts_a_name = (
                at > 0 and word in single["article"] and words[at - 1] not in ends_no_name
            )
            if word in single["conjunction"]:
                parts.append(())
            elif starts_a_name and single["conjunction"] & set(words[at:]):
                parts.append((word,))
            else:
                parts[-1] += (word,)
        return [part for part in parts if part]

    def _has_conjunction(self, device: Device) -> bool:
        return bool(self._pack.single_words["conjunction"] & set(words_of(device.name)))

    def completions(self, parts: list[Words], at: int, like: Words) -> Iterator[Phrase]:
        """Yield the part with what other parts can lend it, and last as it was said.

        In "kitchen and hall lights", the first part borrows "lights".
        """
        phrase = self._terms.phrase(parts[at])
        lenders = [*parts[at + 1 :], *reversed(parts[:at]), like]
        single = self._pack.single_words
        for lender in filter(None, lenders):
            yield from self._with_borrowed_name(phrase, lender)
            has_trailing_place = lender is parts[-1] and self._ends_in_a_place(lender)
            has_leading_place = lender is parts[0] and parts[at][0] not in single["article"]
            if has_trailing_place or has_leading_place or lender is like:
                yield from self._with_borrowed_place(phrase, lender)
        yield phrase

    def _ends_in_a_place(self, words: Words) -> bool:
        """Whether a place follows the noun: "the fan in the den", "the blinds upstairs"."""
        places, _ = self._split_places(words[-1:])
        return bool(self._pack.single_words["place_lead"] & set(words) or (places and words[1:]))

    def _with_borrowed_name(self, phrase: Phrase, lender: Words) -> Iterator[Phrase]:
        """Yield a place with the lender's name or nouns, or a name with the lender's last noun."""
        places, rest = self._place_and_name(phrase)
        _, lent_name = self._split_places(lender)
        lent_nouns = tuple(term for term in lent_name if term in self._terms.nouns)
        here = self._terms.group("here")
        own = replace(phrase, terms=places + rest)
        if lent_name and set(rest) <= here:
            own = replace(own, plural=self._terms.phrase(lender).plural)
            yield own.plus(tuple(term for term in lent_name if term not in here))
            yield own.plus(lent_nouns)
        elif lent_nouns and not set(rest) & self._terms.nouns and not phrase.pronoun:
            yield own.plus(lent_nouns[-1:])

    def _with_borrowed_place(self, phrase: Phrase, lender: Words) -> Iterator[Phrase]:
        places, rest = self._place_and_name(phrase)
        lent_places, lent_name = self._split_places(lender)
        lent_places = lent_places or self._room_of_the_owner(lent_name)
        if lent_places and rest and not places:
            yield phrase.plus(lent_places)

    def _room_of_the_owner(self, name: Words) -> Words:
        """Return the terms of "Ada's Room" for those of "Ada's blinds"."""
        rooms = (self._terms.of_name(room, True) for room in self._matcher.unified_index.bedrooms)
        return next((room for room in rooms if room[:1] == name[:1]), ())

    def _place_and_name(self, phrase: Phrase) -> tuple[Words, Words]:
        """Return the terms of places, and the others without the "one" of "the hall one"."""
        places, rest = self._matcher.split(phrase.terms)
        return places, tuple(term for term in rest if term != "1")

    def _split_places(self, words: Words) -> tuple[Words, Words]:
        return self._matcher.split(self._terms.of_words(words))
