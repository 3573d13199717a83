"""Finds the taught phrase that a sentence is a near wording of."""

from collections.abc import Collection
from functools import lru_cache

from gateway.language.text import Words, joined, words_of

from .pack import Pack

LONGEST = 24


class NearWordings:
    """Takes "it's bed time, please" for "bedtime". Only words that change nothing may differ."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._around = pack.lexicon("courtesy", "routine_filler")
        self._within = pack.single_words["article"]
        self._key_of = lru_cache(maxsize=8192)(self._key)

    def find(self, words: Words, phrases: Collection[str]) -> str | None:
        """Return the phrase, given in plain words, that the words mean. None if several fit."""
        said = joined(words)
        if said in phrases:
            return said
        if len(words) > LONGEST or not phrases or not (key := self._key_of(said)):
            return None
        fitting = [phrase for phrase in phrases if self._key_of(phrase) == key]
        if len(fitting) > 1:
            fitting = [phrase for phrase in fitting if f" {phrase} " in f" {said} "]
        return fitting[0] if len(fitting) == 1 else None

    def _key(self, phrase: str) -> str:
        """Return the phrase without the fillers at its ends, its articles, and its spaces."""
        words = self._pack.numbers.as_digits(words_of(phrase))
        contractions = self._pack.words["contractions"]
        words = tuple(part for word in words for part in contractions.get(word, word).split())
        parts = list(self._around.scan(words))
        telling = [at for at, (_, filler) in enumerate(parts) if not filler]
        if not telling:
            return ""
        kept = (word for part, _ in parts[telling[0] : telling[-1] + 1] for word in part)
        key = "".join(self._pack.singular(word) for word in kept if word not in self._within)
        return key.removesuffix(self._pack.words["phrase_ending"]) or key
