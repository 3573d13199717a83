"""Numbers as words and as digits."""

import re
from collections.abc import Mapping
from typing import Any

from gateway.language.text import Words

_DIGITS = re.compile(r"-?[0-9]{1,12}(\.[0-9]{1,12})?")


def number_in(word: str) -> float | None:
    return float(word) if _DIGITS.fullmatch(word) else None


class Numbers:
    def __init__(self, words: Mapping[str, Any]) -> None:
        self._small = {word: n for n, word in enumerate(words["words"].split(", "))}
        self._small |= {word: 20 + 10 * n for n, word in enumerate(words["tens"].split(", "))}
        self._scales = {word: int(scale) for word, scale in words["scales"].items()}
        self._point, self._minus, self._joiner = words["point"], words["minus"], words["joiner"]
        self._half = tuple(words["and_a_half"].split())

    def as_digits(self, words: Words) -> Words:
        """The words, with each number as one word of digits."""
        result: list[str] = []
        at = 0
        while at < len(words):
            negative = words[at] == self._minus
            number, end = self._read(words, at + negative)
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
        number = number_in(words[at]) if at < len(words) else None
        number, at = self._whole(words, at) if number is None else (number, at + 1)
        if number is None:
            return None, at
        if words[at : at + len(self._half)] == self._half:
            return number + 0.5, at + len(self._half)
        point, digit = (*words[at : at + 2], "", "")[:2]
        if point == self._point and self._small.get(digit, 10) < 10:
            return number + self._small[digit] / 10, at + 2
        return number, at

    def _whole(self, words: Words, start: int) -> tuple[float | None, int]:
        total = group = 0
        room, ceiling, end = 100, float("inf"), start
        for at in range(start, len(words)):
            word = words[at]
            if self._small.get(word, room) < room and (self._small[word] or at == start):
                group += self._small[word]
                room = 10 if self._small[word] >= 20 else 0
            elif self._scales.get(word, ceiling) < ceiling and group < self._scales[word]:
                group, room = (group or 1) * self._scales[word], 100
                if self._scales[word] > room:
                    total, group, ceiling = total + group, 0, self._scales[word]
            elif word == self._joiner and at > start and words[at - 1] in self._scales:
                continue
            else:
                break
            end = at + 1
        return (total + group if end > start else None), end
