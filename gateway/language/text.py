"""Sentences and names as plain lower-case words, the same whether typed or heard."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from .splitting import UNSPACED, is_unspaced, split_run

_LETTER = rf"(?:[^\W\d_{UNSPACED}]|[\u0300-\u036f])"
_TOKEN = re.compile(
    rf"(?<![^\W{UNSPACED}])-(?=\d)"
    r"|\d{1,3}(?:,\d{3})+(?!\d)"
    r"|\d+(?:[.:\uff1a]\d+|,\d{1,2}(?!\d))?"
    rf"|{_LETTER}+(?:['\u2019]{_LETTER}+)*"
    rf"|[{UNSPACED}]+"
    r"|[%\uff05°\u2103&\u3001]"
)
_COMMAS = (",", "\uff0c")
_SPACE_IN_UNSPACED = re.compile(rf"(?<=[{UNSPACED}]) (?=[{UNSPACED}])")
_SPACE_BESIDE_UNSPACED = re.compile(rf"(?<=[{UNSPACED}]) | (?=[{UNSPACED}])")
_SIGNS = {"%": "percent", "°": "degrees", "&": "and", "-": "minus"}
_SIGNS |= {"\uff05": "percent", "\u2103": "celsius", "\u3001": "and"}
_PLAIN_LETTERS = str.maketrans({"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "'": "", "\u2019": ""})

Words = tuple[str, ...]
RECENT = 2048
"""The size of a cache of phrases. One sentence's readings ask about the same ones many times."""
RECENT_SENTENCES = 32


@dataclass(frozen=True, slots=True)
class Sentence:
    """A text and its words. `spans` says where each word stands, for quoting it as spelt."""

    text: str
    words: Words
    spans: tuple[tuple[int, int], ...]

    @classmethod
    @lru_cache(maxsize=RECENT_SENTENCES)
    def of(cls, text: str) -> "Sentence":
        text = without_needless_spaces(text)
        spans = tuple(_spans_in(text))
        return cls(text, tuple(_plain(text[start:end]) for start, end in spans), spans)

    def part(self, start: int, end: int | None = None) -> "Sentence":
        return Sentence(self.text, self.words[start:end], self.spans[start:end])

    def has_a_comma_before(self, at: int) -> bool:
        gap = self.text[self.spans[at - 1][1] : self.spans[at][0]] if at > 0 else ""
        return any(comma in gap for comma in _COMMAS)

    @property
    def ends_at_a_comma(self) -> bool:
        """Whether a comma or a closing quote follows the last word of this part."""
        rest = self.text[self.spans[-1][1] :] if self.spans else ""
        return rest.startswith((*_COMMAS, '"', "\u201d"))

    def quote(self, first: int, last: int) -> str:
        return self.text[self.spans[first][0] : self.spans[last][1]]


def words_of(text: str) -> Words:
    if text.isascii():
        return tuple(_plain(token) for token in _TOKEN.findall(text))
    return Sentence.of(text).words


def joined(words: Iterable[str]) -> str:
    """Return the words as one text, with spaces only where the script has them."""
    return without_needless_spaces(" ".join(words))


def as_written(words: Iterable[str]) -> str:
    """Return the words as one text with no space beside a Chinese one, not even before a number."""
    text = " ".join(words)
    return text if text.isascii() else _SPACE_BESIDE_UNSPACED.sub("", text)


def without_needless_spaces(text: str) -> str:
    """Return the text without the spaces that a recogniser puts between Chinese words."""
    return text if text.isascii() else _SPACE_IN_UNSPACED.sub("", text)


def plain_words(text: str) -> str:
    """Return the text's words as one string, the same for every way of writing them."""
    return joined(words_of(text))


def find(words: Words, phrase: Words) -> int | None:
    """Return where the phrase first stands in the words, if it does."""
    if phrase and phrase[0] not in words:
        return None
    size = len(phrase)
    return next((i for i in range(len(words) - size + 1) if words[i : i + size] == phrase), None)


def _spans_in(text: str) -> Iterator[tuple[int, int]]:
    for token in _TOKEN.finditer(text):
        start = token.start()
        for word in split_run(token[0]) if is_unspaced(token[0]) else [token[0]]:
            yield start, start + len(word)
            start += len(word)


@lru_cache(maxsize=RECENT)
def _plain(token: str) -> str:
    if token[0].isdigit():
        token = unicodedata.normalize("NFKC", token)
        return re.sub(r",(?=\d{3})", "", token).replace(",", ".")
    letters = unicodedata.normalize("NFKD", token.casefold().translate(_PLAIN_LETTERS))
    return _SIGNS.get(token) or "".join(c for c in letters if not unicodedata.combining(c)) or token
