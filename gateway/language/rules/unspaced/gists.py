"""Reads a clause by its gist: the one thing that it is about, and what becomes of that."""

from collections.abc import Iterator

from gateway.language.resolve.resolver import ANY_KIND, Resolver
from gateway.language.text import Sentence, Words, words_of

from .patterns import UnspacedPatterns

LONGEST_NAME = 8
MOST_SUBJECTS = 3
MOST_UNREAD_CHARACTERS = 3
_GAP = " "


class Gists:
    """Passes over a few words, unless one may be a negation, a number, a time or another thing."""

    def __init__(self, patterns: UnspacedPatterns, resolver: Resolver) -> None:
        self._patterns = patterns
        self._resolver = resolver

    def of(self, clause: str) -> Iterator[str]:
        """Yield what the clause may come to, in the plain words that are read word for word."""
        clause = self._patterns.reworded("gist", clause)
        spans = sorted(self._names_in(Sentence.of(clause)), key=lambda it: it[0] - it[1])
        for start, end in spans[:MOST_SUBJECTS]:
            # An unknown word before a name may be a part of it, as 后 is in 后门.
            if not self._patterns.whole("before_a_subject", clause[:start]):
                continue
            for predicate in self.predicates_in(clause[:start] + _GAP + clause[end:]):
                yield clause[start:end] + predicate

    def predicates_in(self, text: str) -> Iterator[str]:
        """Yield what a clause may say, apart from its subject."""
        patterns = self._patterns
        span, text = self._taken_out("gist_span", text)
        level, text = self._taken_out("gist_level", text)
        for source, plain in patterns.tables["senses"]["levels" if level else "states"]:
            rest, count = patterns.compiled(source).subn(_GAP, text)
            if count and self._may_be_passed_over(rest):
                predicate = str(plain).format(level=level)
                yield patterns.plain("lasting", said=predicate, span=span) if span else predicate
                if level:
                    # A later row could only turn the comparison round.
                    return

    def _taken_out(self, pattern: str, text: str) -> tuple[str, str]:
        """The value that the pattern finds, and the text without the whole match."""
        if not (hit := self._patterns.within(pattern, text)):
            return "", text
        return hit["value"], text[: hit.start] + _GAP + text[hit.end :]

    def _may_be_passed_over(self, rest: str) -> bool:
        unread = self._patterns.reworded("without_light_words", rest).split()
        return sum(map(len, unread)) <= MOST_UNREAD_CHARACTERS and not any(
            self._patterns.within("weighty", it) or any(map(self._is_a_thing, words_of(it)))
            for it in unread
        )

    def _names_in(self, clause: Sentence) -> Iterator[tuple[int, int]]:
        """Yield where each name of a device, a person, a room or a measure starts and ends."""
        edges = [at for at, word in enumerate(clause.words) if self._may_be_in_a_name(word)]
        for first in edges:
            for last in (it for it in edges if 0 <= it - first < LONGEST_NAME):
                start, end = clause.spans[first][0], clause.spans[last][1]
                is_a_measure = self._patterns.whole("a_measure", clause.text[start:end])
                if is_a_measure or self._is_a_name(clause.words[first : last + 1]):
                    yield start, end

    def _is_a_name(self, words: Words) -> bool:
        resolver = self._resolver
        places, rest = resolver.split_places(words)
        if not rest:
            return bool(places)
        return bool(resolver.matcher.match(resolver.terms.phrase(words), ANY_KIND, exact=True))

    def _may_be_in_a_name(self, word: str) -> bool:
        terms = self._resolver.terms.of_words((word,))
        is_named = any(map(self._resolver.matcher.is_in_a_name, terms))
        return is_named or self._is_a_thing(word)

    def _is_a_thing(self, word: str) -> bool:
        places, rest = self._resolver.split_places((word,))
        is_a_kind = not self._resolver.terms.nouns.isdisjoint(rest)
        is_a_name = bool(rest) and self._resolver.matcher.is_a_whole_name(rest)
        return bool(places or is_a_kind or is_a_name or self._patterns.whole("a_measure", word))
