"""Finds the taught phrase that a sentence is a near wording of."""

from collections.abc import Collection
from functools import lru_cache

from gateway.language.splitting import RUN
from gateway.language.text import Words, find, joined, plain_words, words_of

from .pack import Pack

LONGEST = 24
_ENUMERATING = plain_words("、")


def stored_key(text: str, keys: Collection[str]) -> str:
    """Return the text's plain words, or the key under which an earlier release stored them."""
    return _as_stored(plain_words(text), keys)


def _as_stored(key: str, keys: Collection[str]) -> str:
    """Before Chinese was split into words, a key had a space wherever its sentence had a pause."""
    if key in keys or not RUN.search(key):
        return key
    squeezed = _squeezed(key)
    return next((it for it in keys if _squeezed(it) == squeezed), key)


def _squeezed(key: str) -> str:
    return "".join(word for word in key.split() if word != _ENUMERATING)


class NearWordings:
    """Takes "it's bed time, please" for "bedtime". Only words that change nothing may differ."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._around = pack.lexicon("courtesy", "routine_filler")
        self._within = pack.single_words["within_a_phrase"]
        self._endings = pack.words["phrase_ending"].split()
        self._key_of = lru_cache(maxsize=8192)(self._key)

    def find(self, words: Words, phrases: Collection[str]) -> str | None:
        """Return the phrase, given in plain words, that the words mean. None if several fit."""
        if not phrases:
            return None
        said = _as_stored(joined(words), phrases)
        if said in phrases:
            return said
        if len(words) > LONGEST or not (key := self._key_of(said)):
            return None
        fitting = [phrase for phrase in phrases if self._key_of(phrase) == key]
        if len(fitting) > 1:
            fitting = [phrase for phrase in fitting if find(words, words_of(phrase)) is not None]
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
        return min((key.removesuffix(it) or key for it in self._endings), key=len, default=key)
