"""Takes a sentence's free text from the open decoder, which knows every word."""

import re
from collections.abc import Sequence

from rapidfuzz.distance import Levenshtein

from gateway.language.splitting import UNSPACED
from gateway.language.text import Words, find, joined, words_of

LEAST_ALIKE = 0.5
"""The share of letters in which the two must agree outside the free text."""
_PIECE = re.compile(rf"[{UNSPACED}]|[^\s{UNSPACED}]+")


def with_free_text_of(open_text: str, text: str, free_texts: Sequence[str]) -> str | None:
    """Return `text`, with what `open_text` has in the place of its free texts.

    The two are lined up by their letters, since they may divide the same sound into other words.
    Return None if the rest of them is too different.
    """
    words = _PIECE.findall(text)
    plain = tuple("".join(words_of(word)) for word in words)
    first = find(plain, _pieces_of(free_texts[0]))
    last = find(plain, _pieces_of(free_texts[-1]))
    if first is None or last is None:
        return text
    before = joined(words[:first])
    after = joined(words[last + len(_pieces_of(free_texts[-1])) :])
    theirs = _PIECE.findall(open_text)
    cuts = range(len(theirs) + 1)
    start = min(cuts, key=lambda at: _distance(before, joined(theirs[:at])))
    end = min(cuts[::-1], key=lambda at: _distance(after, joined(theirs[at:])))
    their_rest = joined(theirs[:start] + theirs[end:])
    if Levenshtein.normalized_similarity(joined([before, after]).strip(), their_rest) < LEAST_ALIKE:
        return None
    return joined(filter(None, [before, *theirs[start:end], after])) if start < end else text


def _distance(ours: str, theirs: str) -> tuple[int, int]:
    """Of two equal distances, Chinese takes the same length: a character is a syllable."""
    return Levenshtein.distance(ours, theirs), 0 if ours.isascii() else abs(len(ours) - len(theirs))


def _pieces_of(text: str) -> Words:
    """Return its words, and Chinese by its characters, which two decoders group differently."""
    return tuple(piece for word in words_of(text) for piece in _PIECE.findall(word))
