"""The pack's words and patterns for rules, and a sentence in the form that they match."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise

from gateway.language.text import Sentence, Words, joined
from gateway.language.words.pack import Lexicon, Pack, phrases_in

from .unspaced.patterns import UnspacedPatterns

_APOSTROPHE_S = re.compile(r"['\u2019]s$", re.IGNORECASE)
_PAUSE = re.compile(r"[,;:.!?]\s|,|\s[-\u2013\u2014]\s")
_QUOTED = re.compile(r"\"[^\"]*\"|\u201c[^\u201d]*\u201d|(?<!\w)'.*?'(?!\w)")
_LONGEST_NUMBER = 7


@dataclass(frozen=True, slots=True)
class Found:
    """What a pattern's groups hold. Groups whose names differ only in a last digit are one."""

    places: Mapping[str, tuple[int, int]]
    """Where each group starts and ends, in words."""
    words: Words

    def __getitem__(self, group: str) -> Words:
        start, end = self.places.get(group, (0, 0))
        return self.words[start:end]

    def text(self, group: str) -> str:
        return joined(self[group])


@dataclass(frozen=True, slots=True)
class Line:
    """A sentence with each number as one word of digits. It can still be quoted as it was said."""

    text: str
    words: Words
    spans: tuple[tuple[int, int], ...]

    @classmethod
    def of(cls, sentence: Sentence, pack: Pack) -> "Line":
        words, spans, at = [], [], 0
        while at < len(sentence.words):
            size = _size_of_number(sentence, at, pack)
            said = sentence.words[at : at + size]
            words.append(pack.numbers.as_digits(said)[0])
            spans.append((sentence.spans[at][0], sentence.spans[at + size - 1][1]))
            at += size
        return cls(sentence.text, tuple(words), tuple(spans))

    def __len__(self) -> int:
        return len(self.words)

    def part(self, start: int, end: int | None = None) -> "Line":
        return Line(self.text, self.words[start:end], self.spans[start:end])

    def group(self, found: Found, name: str) -> "Line":
        return self.part(*found.places.get(name, (0, 0)))

    @property
    def said(self) -> str:
        """The text of these words, with a closing quote if they hold the opening one."""
        if not self.words:
            return ""
        start, end = self.spans[0][0], self.spans[-1][1]
        is_cut = any(start <= it.start() < end < it.end() for it in _QUOTED.finditer(self.text))
        return self.text[start : end + 1 if is_cut else end]

    @property
    def unquoted(self) -> str:
        """The text of these words, without quotes around it."""
        quoted = (it for it in _QUOTED.finditer(self.text) if it.start() == self.spans[0][0] - 1)
        whole = next((it for it in quoted if it.end() > self.spans[-1][1]), None)
        return whole[0][1:-1] if whole else self.said

    @property
    def as_written(self) -> str:
        """The text of these words, with any signs that cling to the last one."""
        start, end = self.spans[0][0], self.spans[-1][1]
        return self.text[start:end] + re.split(r"[\s,]|\.$", self.text[end:])[0]

    def pauses_before(self, at: int) -> bool:
        """Whether a comma or the like stands before that word."""
        if not 0 < at < len(self.words):
            return False
        return bool(_PAUSE.search(self.text[self.spans[at - 1][1] : self.spans[at][0]]))

    def is_quoted(self, at: int) -> bool:
        return any(it.start() < self.spans[at][0] < it.end() for it in _QUOTED.finditer(self.text))

    def ends_in_apostrophe_s(self, at: int) -> bool:
        return bool(_APOSTROPHE_S.search(self.text[slice(*self.spans[at])]))


def _size_of_number(sentence: Sentence, at: int, pack: Pack) -> int:
    """How many words from there on are one number. One, for any other word."""
    said = sentence.words[at : at + _LONGEST_NUMBER]
    if pack.numbers.as_digits(said)[0] == said[0] and not said[0][0].isdigit():
        return 1
    sizes = range(len(said), 1, -1)
    whole = (n for n in sizes if len(pack.numbers.as_digits(said[:n])) == 1)
    unbroken = (
        n for n in whole if not any(map(sentence.has_a_comma_before, range(at + 1, at + n)))
    )
    return next(unbroken, 1)


class Vocabulary:
    """Matches words with the phrases and patterns of the pack's `rules.yaml`."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.tables = pack.rules
        self.unspaced = UnspacedPatterns(self.tables["unspaced"])
        self._compiled: dict[str, re.Pattern[str]] = {}

    @cached_property
    def phrases(self) -> dict[str, frozenset[Words]]:
        return {name: frozenset(phrases_in(text)) for name, text in self.tables["phrases"].items()}

    def lexicon(self, table: Mapping[str, str]) -> Lexicon[str]:
        """A lexicon in which each of a row's phrases means the row's key."""
        return Lexicon({it: key for key, text in table.items() for it in phrases_in(text) if it})

    def is_a(self, group: str, words: Words) -> bool:
        return words in self.phrases[group]

    def opening(self, group: str, words: Words) -> int:
        """The length of the group's longest phrase with which the words begin, or 0."""
        sizes = range(min(len(words), 6), 0, -1)
        return next((size for size in sizes if words[:size] in self.phrases[group]), 0)

    def match(self, name: str, words: Words) -> Found | None:
        """Match all of the words with the pattern."""
        text = " ".join(words)
        if not text.isascii() and (found := self.match_unspaced(name, words)):
            return found
        if not (match := self._pattern(name).fullmatch(text)):
            return None
        places = {}
        for group, value in match.groupdict().items():
            if value and value.strip():
                start = text[: match.start(group)].count(" ") + int(value.startswith(" "))
                places[group.rstrip("0123456789")] = (start, start + len(value.split()))
        return Found(places, words)

    def match_unspaced(self, name: str, words: Words) -> Found | None:
        """Match the words without their spaces. A group must not end within a word."""
        hit = name in self.unspaced.sources and self.unspaced.whole(name, "".join(words))
        if not hit:
            return None
        edges = {edge: at for at, edge in enumerate(accumulate(map(len, words), initial=0))}
        spans = {group: span for group, span in hit.places.items() if hit[group]}
        if not all(edge in edges for span in spans.values() for edge in span):
            return None
        return Found({it: (edges[start], edges[end]) for it, (start, end) in spans.items()}, words)

    def match_text(self, name: str, text: str) -> dict[str, str] | None:
        """Match a whole text as it is written, and return what the pattern's groups hold."""
        match = re.fullmatch(self._pattern(name).pattern, text, re.IGNORECASE)
        groups = match.groupdict() if match else {}
        return {group.rstrip("0123456789"): it for group, it in groups.items() if it} or None

    def has_a_cue(self, words: Words) -> bool:
        """Whether the words can hold a rule at all. It spares most sentences the full reading."""
        return not (
            self._cues.isdisjoint(words) and self.phrases["cue"].isdisjoint(pairwise(words))
        )

    @cached_property
    def _cues(self) -> frozenset[str]:
        return frozenset(phrase[0] for phrase in self.phrases["cue"] if len(phrase) == 1)

    def openings(self, name: str, words: Words, longest: int = 12) -> Iterator[Found]:
        """Each match of the pattern with some first words, the longest first."""
        for size in range(min(len(words), longest), 0, -1):
            if found := self.match(name, words[:size]):
                yield found

    def command(self, name: str, **fields: str) -> str:
        return str(self.tables["commands"][name].format(**fields))

    def compiling(self) -> Iterator[None]:
        """Compile one pattern at each step. Else the first rule that is said waits for them."""
        for name in self.tables["patterns"]:
            self._pattern(name)
            yield
        yield from self.unspaced.compiling()

    def _pattern(self, name: str) -> re.Pattern[str]:
        if name not in self._compiled:
            source = self._expanded(self.tables["patterns"][name])
            numbers = iter(range(100, 1000))
            numbered = re.sub(r"(?<=\(\?P<)mode", lambda _: f"mode{next(numbers)}", source)
            self._compiled[name] = re.compile(numbered)
        return self._compiled[name]

    def _expanded(self, source: str) -> str:
        def written_out(match: re.Match[str]) -> str:
            if match[1] in self.tables["parts"]:
                return f"(?:{self._expanded(self.tables['parts'][match[1]])})"
            phrases = sorted(self.phrases[match[1]], key=lambda it: (-len(it), it))
            return f"(?:{'|'.join(map(' '.join, phrases))})"

        return re.sub(r"(?<!\?P)<(\w+)>", written_out, source)


@lru_cache(maxsize=4)
def vocabulary_of(pack: Pack) -> Vocabulary:
    """The one for that pack, so that its patterns are compiled once."""
    return Vocabulary(pack)
