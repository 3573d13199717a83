"""Sentences and names as plain lower-case words, the same whether typed or heard."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f])"
_TOKEN = re.compile(
    r"(?<!\w)-(?=\d)"
    r"|\d{1,3}(?:,\d{3})+(?!\d)"
    r"|\d+(?:[.:]\d+|,\d{1,2}(?!\d))?"
    rf"|{_LETTER}+(?:['\u2019]{_LETTER}+)*"
    r"|[%°&]"
)
_SIGNS = {"%": "percent", "°": "degrees", "&": "and", "-": "minus"}
_PLAIN_LETTERS = str.maketrans({"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "'": "", "\u2019": ""})

Words = tuple[str, ...]
RECENT = 2048
"""The size of a cache of phrases. One sentence's readings ask about the same ones many times."""


@dataclass(frozen=True, slots=True)
class Sentence:
    """A text and its words. `spans` says where each word stands, for quoting it as spelt."""

    text: str
    words: Words
    spans: tuple[tuple[int, int], ...]

    @classmethod
    def of(cls, text: str) -> "Sentence":
        tokens = list(_TOKEN.finditer(text))
        return cls(text, tuple(_plain(t[0]) for t in tokens), tuple(t.span() for t in tokens))

    def part(self, start: int, end: int | None = None) -> "Sentence":
        return Sentence(self.text, self.words[start:end], self.spans[start:end])

    def has_a_comma_before(self, at: int) -> bool:
        return at > 0 and "," in self.text[self.spans[at - 1][1] : self.spans[at][0]]

    @property
    def ends_at_a_comma(self) -> bool:
        """Whether a comma or a closing quote follows the last word of this part."""
        return bool(self.spans) and self.text[self.spans[-1][1] :].startswith((",", '"', "\u201d"))

    def quote(self, first: int, last: int) -> str:
        return self.text[self.spans[first][0] : self.spans[last][1]]


def words_of(text: str) -> Words:
    return tuple(_plain(token) for token in _TOKEN.findall(text))


def plain_words(text: str) -> str:
    """Return the text's words as one string, the same for every way of writing them."""
    return " ".join(words_of(text))


def find(words: Words, phrase: Words) -> int | None:
    """Return where the phrase first stands in the words, if it does."""
    if phrase and phrase[0] not in words:
        return None
    size = len(phrase)
    return next((i for i in range(len(words) - size + 1) if words[i : i + size] == phrase), None)


@lru_cache(maxsize=RECENT)
def _plain(token: str) -> str:
    if token[0].isdigit():
        return re.sub(r",(?=\d{3})", "", token).replace(",", ".")
    letters = unicodedata.normalize("NFKD", token.casefold().translate(_PLAIN_LETTERS))
    return _SIGNS.get(token) or "".join(c for c in letters if not unicodedata.combining(c)) or token
