"""How likely a sentence is in this home, by a model of word triples.

Vosk's own model of the same corpus knows only pairs, and not how sentences begin. So its share
of each guess's score is taken out, and this one's is put in.
"""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

DISCOUNT = 0.8
VOSK_BACK_OFF = 0.5
"""The share of each word's followers that Vosk keeps for pairs that it has not seen."""
_EDGE = 0

Keys = NDArray[np.int64]
Numbers = NDArray[np.float64]


class _Counts:
    """How often each key occurs. Sorted arrays take a tenth of a dictionary's memory."""

    def __init__(self, keys: Keys) -> None:
        self.keys, counts = np.unique(keys, return_counts=True)
        self._counts = counts.astype(np.int32)

    def of(self, keys: Keys) -> Numbers:
        at = np.searchsorted(self.keys, keys).clip(max=len(self.keys) - 1)
        return np.where(self.keys[at] == keys, self._counts[at], 0.0)


class _Order:
    """The counts of one length of history, for interpolated Kneser-Ney smoothing."""

    def __init__(self, keys: Keys, words: int) -> None:
        self.events = _Counts(keys)
        self._totals = _Counts(keys // words)
        self._followers = _Counts(self.events.keys // words)
        self._words = words

    def chances(self, keys: Keys, shorter: Numbers) -> Numbers:
        """Return each event's chance, given its chance with a `shorter` history."""
        histories = keys // self._words
        totals = self._totals.of(histories)
        own = np.maximum(self.events.of(keys) - DISCOUNT, 0)
        kept_back = DISCOUNT * self._followers.of(histories)
        return np.where(totals > 0, (own + kept_back * shorter) / np.maximum(totals, 1), shorter)


class Trigrams:
    """Scores sentences, whose words are divided by spaces. All scores are natural logarithms."""

    def __init__(self, corpus: Sequence[str]) -> None:
        self._ids = {"": _EDGE}
        for sentence in corpus:
            for word in sentence.split():
                self._ids.setdefault(word, len(self._ids))
        self._size = size = len(self._ids) + 1
        triples = self._triples(corpus)
        self._threes = _Order(triples, size)
        self._twos = _Order(self._threes.events.keys % size**2, size)
        self._ones = _Order(self._twos.events.keys % size, size)
        self._pairs = _Counts(triples % size**2)
        self._singles = _Counts(triples % size)
        self._total = len(triples)

    def scores(self, sentences: Sequence[str]) -> Numbers:
        triples = self._triples(sentences)
        chances = np.full(len(triples), 1 / self._size)
        for length, order in enumerate((self._ones, self._twos, self._threes), 1):
            chances = order.chances(triples % self._size**length, chances)
        return self._sums(np.log(chances), triples)

    def vosk_scores(self, sentences: Sequence[str]) -> Numbers:
        """Return what Vosk's model of pairs adds to the score of each sentence."""
        triples = self._triples(sentences)
        pairs = triples % self._size**2
        before = pairs // self._size
        alone = (1 - VOSK_BACK_OFF) * self._singles.of(pairs % self._size).clip(1) / self._total
        paired = (1 - VOSK_BACK_OFF) * self._pairs.of(pairs) / self._singles.of(before).clip(1)
        chances = np.where(before == _EDGE, alone, np.maximum(paired, VOSK_BACK_OFF * alone))
        return self._sums(np.log(chances), triples)

    def _triples(self, sentences: Sequence[str]) -> Keys:
        """Return a key for each word, and for each sentence's end, with the two words before it."""
        ids = np.fromiter(self._with_edges(sentences), np.int64)
        first, second, third = ids[:-2], ids[1:-1], ids[2:]
        keys: Keys = (np.where(second == _EDGE, _EDGE, first) * self._size + second) * self._size
        return keys + third

    def _with_edges(self, sentences: Sequence[str]) -> Iterable[int]:
        unknown = self._size - 1
        yield from (_EDGE, _EDGE)
        for sentence in sentences:
            yield from (self._ids.get(word, unknown) for word in sentence.split())
            yield _EDGE

    def _sums(self, scores: Numbers, triples: Keys) -> Numbers:
        ends = np.flatnonzero(triples % self._size == _EDGE)
        return np.diff(np.cumsum(scores)[ends], prepend=0)
