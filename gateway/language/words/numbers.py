"""Converts numbers between words and digits."""

import re
from collections.abc import Mapping
from typing import Any

from gateway.language.text import Words

_DIGITS = re.compile(r"-?[0-9]{1,12}(\.[0-9]{1,12})?")


def number_in(word: str) -> float | None:
    return float(word) if _DIGITS.fullmatch(word) else None


class Numbers:
    """Reads and spells the numbers of one language."""

    def __init__(self, words: Mapping[str, Any]) -> None:
        self._small = {word: n for n, word in enumerate(words["words"].split(", "))}
        self._small |= {word: 20 + 10 * n for n, word in enumerate(words["tens"].split(", "))}
        self._scales = {word: int(scale) for word, scale in words["scales"].items()}
        self._words = frozenset([*self._small, *self._scales])
        self._point = words["point"]
        self._minus = words["minus"]
        self._joiner = words["joiner"]
        self._half = tuple(words["and_a_half"].split())

    def as_digits(self, words: Words) -> Words:
        """Return the words, with each number as one word of digits."""
        result: list[str] = []
        at = 0
        while at < len(words):
            negative = words[at] == self._minus
            start = at + 1 if negative else at
            number, end = self._read(words, start)
            if number is None:
                result.append(words[at])
                at += 1
            else:
                result.append(f"{-number if negative else number:.12g}")
                at = end
        return tuple(result)

    def as_words(self, number: int) -> Words:
        names = {value: word for word, value in self._small.items()}
        for word, scale in sorted(self._scales.items(), key=lambda pair: -pair[1]):
            if number >= scale:
                rest = self.as_words(number % scale) if number % scale else ()
                return (*self.as_words(number // scale), word, *rest)
        if number in names:
            return (names[number],)
        return names[number - number % 10], names[number % 10]

    def _read(self, words: Words, at: int) -> tuple[float | None, int]:
        """Return the number that starts at `at`, if one does, and where it ends."""
        if at == len(words) or (words[at].isalpha() and words[at] not in self._words):
            return None, at
        number = number_in(words[at])
        if number is None:
            number, end = self._read_whole_number(words, at)
        else:
            end = at + 1
        if number is None:
            return None, end
        if words[end : end + len(self._half)] == self._half:
            return number + 0.5, end + len(self._half)
        if end + 1 < len(words) and words[end] == self._point:
            digit = self._small.get(words[end + 1])
            if digit is not None and digit < 10:
                return number + digit / 10, end + 2
        return number, end

    def _read_whole_number(self, words: Words, start: int) -> tuple[float | None, int]:
        total = 0
        group = 0  # What has been read since the last "thousand".
        small_limit = 100  # After "twenty" only a digit can follow, and after "five" none.
        scale_limit = float("inf")
        end = start
        for at in range(start, len(words)):
            small = self._small.get(words[at])
            scale = self._scales.get(words[at])
            if small is not None and small < small_limit and (small > 0 or at == start):
                group += small
                small_limit = 10 if small >= 20 else 0
            elif scale is not None and group < scale < scale_limit:
                group = max(group, 1) * scale
                small_limit = 100
                if scale > 100:
                    total += group
                    group = 0
                    scale_limit = scale
            elif self._joins_after_a_scale(words, start, at):
                continue
            else:
                break
            end = at + 1
        return (total + group if end > start else None), end

    def _joins_after_a_scale(self, words: Words, start: int, at: int) -> bool:
        """Whether that word is the "and" of "a hundred and five"."""
        return words[at] == self._joiner and at > start and words[at - 1] in self._scales
