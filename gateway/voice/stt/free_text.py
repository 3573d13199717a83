"""Takes a sentence's free text from the open decoder, which knows every word."""

from collections.abc import Sequence

from rapidfuzz.distance import Levenshtein

from gateway.language.text import find, words_of

LEAST_ALIKE = 0.5
"""The share of letters in which the two must agree outside the free text."""


def with_free_text_of(open_text: str, text: str, free_texts: Sequence[str]) -> str | None:
    """Return `text`, with what `open_text` has in the place of its free texts.

    The two are lined up by their letters, since they may divide the same sound into other words.
    Return None if the rest of them is too different.
    """
    words = text.split()
    plain = tuple("".join(words_of(word)) for word in words)
    first = find(plain, words_of(free_texts[0]))
    last = find(plain, words_of(free_texts[-1]))
    if first is None or last is None:
        return text
    before = " ".join(words[:first])
    after = " ".join(words[last + len(words_of(free_texts[-1])) :])
    theirs = open_text.split()
    cuts = range(len(theirs) + 1)
    start = min(cuts, key=lambda at: Levenshtein.distance(before, " ".join(theirs[:at])))
    end = min(cuts[::-1], key=lambda at: Levenshtein.distance(after, " ".join(theirs[at:])))
    their_rest = " ".join(theirs[:start] + theirs[end:])
    if Levenshtein.normalized_similarity(f"{before} {after}".strip(), their_rest) < LEAST_ALIKE:
        return None
    return " ".join(filter(None, [before, *theirs[start:end], after])) if start < end else text
