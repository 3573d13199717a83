"""Finds what a question about days or the sun asks for, by the pack's patterns."""

import re
from typing import cast

from gateway.clock.when import Sun
from gateway.language.text import Words, as_written, words_of
from gateway.language.words.pack import Pack
from gateway.language.words.scripts import ByScript


class Cues:
    def __init__(self, pack: Pack) -> None:
        self._table = ByScript(pack.almanac)

    def says(self, cue: str, words: Words) -> bool:
        pattern = self._table.get("cues", words).get(cue)
        return bool(pattern and re.search(pattern, as_written(words)))

    def counted_in(self, words: Words) -> str:
        return next((unit for unit in ("week", "month") if self.says(f"in_{unit}s", words)), "day")

    def suns_event(self, words: Words) -> Sun | None:
        """Return the first event that the words name."""
        found = re.search(self._events(words), as_written(words))
        return cast(Sun, found.lastgroup) if found else None

    def without_the_sun(self, words: Words) -> Words:
        if self._table.applies_to(words):
            return words
        return words_of(re.sub(self._events(words), "", as_written(words)))

    def _events(self, words: Words) -> str:
        return "|".join(f"(?P<{it}>{said})" for it, said in self._table.get("sun", words).items())
