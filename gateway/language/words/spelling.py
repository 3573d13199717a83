"""Mends terms that the home does not know: split or joined words, slips and sound-alikes."""

from collections.abc import Collection

import jellyfish
from rapidfuzz import fuzz, process

from gateway.language.text import Words

SHORTEST = 4
CLOSE = 82
CLOSE_IF_SAME_SOUND = 60
LONGEST_RUN = 3


def mend(terms: Words, vocabulary: Collection[str], real_words: Collection[str]) -> Words:
    """Return the terms, with those that the vocabulary lacks replaced by ones that it has.

    `real_words` mean something of their own, so "bathroom" never turns into "bedroom".
    """
    mended: list[str] = []
    at = 0
    while at < len(terms):
        for size in range(min(LONGEST_RUN, len(terms) - at), 0, -1):
            run = terms[at : at + size]
            found = _replacement(run, vocabulary, real_words)
            if found or size == 1:
                mended += found or run
                at += size
                break
    return tuple(mended)


def _replacement(
    run: Words, vocabulary: Collection[str], real_words: Collection[str]
) -> Words | None:
    joined = "".join(run)
    if joined in vocabulary:
        return (joined,)
    if all(term in vocabulary or term in real_words for term in run):
        return None
    if len(run) == 1:
        return _split(joined, vocabulary) or _alike(joined, vocabulary)
    if any(term in vocabulary for term in run):
        return None
    return _alike(joined, vocabulary)


def _split(word: str, vocabulary: Collection[str]) -> Words | None:
    halves = ((word[:at], word[at:]) for at in range(2, len(word) - 1))
    return next((pair for pair in halves if all(half in vocabulary for half in pair)), None)


def _alike(word: str, vocabulary: Collection[str]) -> Words | None:
    """Return the one known term that is spelt nearly the same, or sounds the same."""
    if len(word) < SHORTEST - 1 or not word.isalpha():
        return None
    near = process.extract(word, vocabulary, scorer=fuzz.ratio, score_cutoff=CLOSE_IF_SAME_SOUND)
    sound = jellyfish.metaphone(word)
    fitting = [
        (term, score)
        for term, score, _ in near
        if jellyfish.metaphone(term) == sound or (score >= CLOSE and len(word) > SHORTEST)
    ]
    if not fitting or (len(fitting) > 1 and fitting[0][1] == fitting[1][1]):
        return None
    return (fitting[0][0],)
