"""Mends terms that the home does not know: split or joined words, slips and sound-alikes."""

from collections.abc import Callable, Collection

from rapidfuzz import fuzz, process

from gateway.language.splitting import is_unspaced
from gateway.language.text import Words

from .pack import english

SHORTEST = 4
CLOSE = 82
CLOSE_IF_SAME_SOUND = 60
LONGEST_RUN = 3


Sound = Callable[[str], str]


def mend(
    terms: Words,
    vocabulary: Collection[str],
    real_words: Collection[str],
    sound_of: Sound | None = None,
) -> Words:
    """Return the terms, with those that the vocabulary lacks replaced by ones that it has.

    `real_words` mean something of their own, so "bathroom" never turns into "bedroom".
    """
    mended: list[str] = []
    at = 0
    while at < len(terms):
        for size in range(min(LONGEST_RUN, len(terms) - at), 0, -1):
            run = terms[at : at + size]
            found = _replacement(run, vocabulary, real_words, sound_of or english().sound_of)
            if found or size == 1:
                mended += found or run
                at += size
                break
    return tuple(mended)


def _replacement(
    run: Words, vocabulary: Collection[str], real_words: Collection[str], sound_of: Sound
) -> Words | None:
    joined = "".join(run)
    if joined in vocabulary:
        return (joined,)
    if all(term in vocabulary or term in real_words for term in run):
        return None
    if len(run) == 1:
        return _split(joined, vocabulary) or _alike(joined, vocabulary, sound_of)
    if any(term in vocabulary for term in run):
        return None
    return _alike(joined, vocabulary, sound_of)


def _split(word: str, vocabulary: Collection[str]) -> Words | None:
    halves = ((word[:at], word[at:]) for at in range(2, len(word) - 1))
    return next((pair for pair in halves if all(half in vocabulary for half in pair)), None)


def _alike(word: str, vocabulary: Collection[str], sound_of: Sound) -> Words | None:
    """Return the one known term that is spelt nearly the same, or sounds the same."""
    if len(word) < SHORTEST - 1 or not word.isalpha() or is_unspaced(word):
        return None
    near = process.extract(word, vocabulary, scorer=fuzz.ratio, score_cutoff=CLOSE_IF_SAME_SOUND)
    sound = sound_of(word)
    fitting = [
        (term, score)
        for term, score, _ in near
        if sound_of(term) == sound or (score >= CLOSE and len(word) > SHORTEST)
    ]
    if not fitting or (len(fitting) > 1 and fitting[0][1] == fitting[1][1]):
        return None
    return (fitting[0][0],)
