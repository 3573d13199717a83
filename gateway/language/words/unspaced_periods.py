"""Finds a time in the past in a script without spaces, and puts it as `PeriodReader` reads it."""

import re
from itertools import accumulate

from gateway.language.text import Words, as_written, words_of

from .pack import Pack
from .scripts import Rewrites, expanded

NOTHING = "|"
"""Stands for a word that is no part of a time."""


class UnspacedPeriods:
    def __init__(self, pack: Pack) -> None:
        table = pack.past["without_spaces"]
        self._numbers = pack.numbers
        self._mention = re.compile(expanded(table["a_time"], table["macros"]))
        self._plainly, self._with_numerals, self._with_digits = (
            Rewrites(table[stage], table["macros"])
            for stage in ("plainly", "with_numerals", "with_digits")
        )

    def places_in(self, words: Words) -> list[int]:
        """Return where the words are that speak of a time, whether or not it can be read."""
        spans = [it.span() for it in self._mention.finditer("".join(words))]
        ends = accumulate(map(len, words))
        return [
            at
            for at, (word, end) in enumerate(zip(words, ends, strict=True))
            if any(start < end and end - len(word) < stop for start, stop in spans)
        ]

    def plainly(self, words: Words) -> str:
        """Return the time as an answer calls it. A vague one is said as it is taken."""
        return self._plainly(as_written(words))

    def in_pieces(self, text: str) -> Words:
        digits = self._numbers.as_digits(words_of(self._with_numerals(text)))
        return tuple(self._with_digits(as_written(digits)).split())
