"""Reduces names and target phrases to the terms that tell devices apart."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import lru_cache

from gateway.language.text import RECENT, Words, find, words_of

from .pack import KEPT_PACKS, Lexicon, Pack, phrases_in

MARKERS = ("all", "any", "everything", "here", "house", "indoors", "other", "unknown_room")
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")


class Reference(StrEnum):
    """What a target with no name points to. Each is a group of words in the pack.

    An earlier member wins where a phrase has words of several: "the rest of them".
    """

    THE_REST = auto()
    THE_OTHER = auto()
    BOTH = auto()
    THEM = auto()
    IT = auto()


def with_word_breaks(name: str) -> str:
    """Return a name such as "HallLight" with spaces between its words."""
    return _WORD_BREAK.sub(" ", name)


@dataclass(frozen=True, slots=True)
class Phrase:
    """One part of a target. `terms` still holds markers that may be part of a name ("room")."""

    words: Words
    terms: Words
    plural: bool
    pronoun: bool
    reference: Reference | None = None
    is_one_of: bool = False
    """Whether it says "one of the blinds", and so leaves open which."""

    def plus(self, terms: Words, *, plural: bool = False) -> "Phrase":
        return replace(self, terms=self.terms + terms, plural=self.plural or plural)


class Terms:
    """Turns words into terms: singular, without fillers, and with numbers as digits."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._filler = pack.single_words["filler"]
        self._indefinite = pack.single_words["indefinite"]
        self._shared = Lexicon(
            {
                pack.numbers.as_digits(phrase): tuple(terms.split())
                for terms, phrases in pack.words["terms"].items()
                for phrase in phrases_in(phrases)
            }
        )
        lines = [phrases_in(line) for line in pack.words["synonyms"].splitlines()]
        self._synonyms = Lexicon(
            {self._singulars(phrase): self._singulars(line[0]) for line in lines for phrase in line}
        )
        self.synonym_words = frozenset(
            word for phrase in self._synonyms.meanings for word in phrase
        )
        self.nouns = frozenset(pack.words["nouns"])
        self._groups: dict[str, frozenset[str]] = {}
        self._of_recent_words = lru_cache(maxsize=RECENT)(self._of_words)
        self._unified_recent_terms = lru_cache(maxsize=RECENT)(self._unified)
        self._of_recent_phrases = lru_cache(maxsize=RECENT)(self._phrase)
        self.of_name = lru_cache(maxsize=65_536)(self._of_name)
        self.markers = Lexicon(
            {
                terms: name
                for name in (*MARKERS, "elsewhere")
                for phrase in pack.phrases[name]
                if (terms := self.of_words(phrase)) and (name != "unknown_room")
            }
        )

    def of_words(self, words: Words) -> Words:
        return self._of_recent_words(tuple(words))

    def _of_words(self, words: Words) -> Words:
        words = self.pack.numbers.as_digits(words)
        if self._shared.meanings:
            words = tuple(it for part, terms in self._shared.scan(words) for it in terms or part)
        kept = [
            word
            for at, word in enumerate(words)
            if word not in self._filler and not self._is_article(words, at)
        ]
        return self._singulars(tuple(kept))

    def of_answer(self, words: Words) -> Words:
        """Return the terms of an answer to "which one?", without the "one" of "the first one"."""
        return tuple(term for term in self.of_words(words) if term != "1" or len(words) == 1)

    def unified(self, terms: Words) -> Words:
        """Return the terms with each synonym replaced by the first one of its group."""
        return self._unified_recent_terms(terms)

    def _unified(self, terms: Words) -> Words:
        return tuple(term for part, same in self._synonyms.scan(terms) for term in same or part)

    def known_room_at(self, terms: Words, at: int) -> bool:
        """Whether that term is part of what rooms are called in any home."""
        rooms = (self.unified(self.of_words(room)) for room in self.pack.rooms)
        return any(
            (start := find(terms, room)) is not None and start <= at < start + len(room)
            for room in rooms
        )

    def group(self, name: str) -> frozenset[str]:
        """Return the single terms of one of the pack's groups of phrases."""
        if name not in self._groups:
            words = self.pack.single_words[name]
            self._groups[name] = frozenset(t for word in words for t in self.of_words((word,)))
        return self._groups[name]

    def phrase(self, words: Words) -> Phrase:
        return self._of_recent_phrases(words)

    def _phrase(self, words: Words) -> Phrase:
        if len(words) > 2 and words[:2] in self.pack.phrases["one_of"]:
            return replace(self.phrase(words[2:]), words=words, is_one_of=True)
        plural = self.has_a_plural(words) or self.pack.may_be_several(words)
        reference = self._reference_in(words)
        return Phrase(words, self.of_words(words), plural, reference is not None, reference)

    def has_a_plural(self, words: Words) -> bool:
        return any(self._is_plural(word, is_last=word == words[-1]) for word in words)

    def _reference_in(self, words: Words) -> Reference | None:
        """Return what the words point to, if they only point and name nothing."""
        groups = self.pack.single_words
        pointing = set(words) - groups["reference_filler"]
        found = [it for it in Reference if pointing & groups[f"refers_to_{it}"]]
        if not found or pointing.difference(*(groups[f"refers_to_{it}"] for it in found)):
            return None
        if found[0] is Reference.THE_OTHER and set(words) & groups["several"]:
            return Reference.THE_REST
        return found[0]

    def _is_plural(self, word: str, *, is_last: bool) -> bool:
        """Whether the word makes its phrase a plural. "Upstairs" and "outdoors" do not."""
        singular = self.pack.singular(word)
        if singular == word or word in self.pack.words["floors"]:
            return False
        unified = self.unified((singular,))
        return (unified[0] in self.nouns or is_last) and unified != (self.pack.words["outdoors"],)

    def _of_name(self, name: str, unify: bool) -> Words:
        words = words_of(name)
        terms = self.of_words(words) or words
        return self.unified(terms) if unify else terms

    def _singulars(self, words: Words) -> Words:
        return tuple(self.pack.singular(word) for word in words if word not in self._filler)

    def _is_article(self, words: Words, at: int) -> bool:
        """Whether that word is an article: it is in "a light", not in "light a" or "a c"."""
        return (
            words[at] in self._indefinite
            and at + 1 < len(words)
            and len(words[at + 1]) > 1
            and (at == 0 or words[at - 1] in self._filler)
        )


@lru_cache(maxsize=KEPT_PACKS)
def terms_for(pack: Pack) -> Terms:
    return Terms(pack)
