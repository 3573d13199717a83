"""Reads numbers of any size and precision, said or typed, as one term each: "2.5", "3/4".

A mixed number has three parts: "2/1/4" is two and a quarter.
"""

import re
from collections.abc import Callable
from fractions import Fraction
from itertools import groupby

from gateway.language.words.pack import Pack

from .problems import Problem, SumError

NUMBER = r"\d[\d./]*"
_ONE_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+|(?:/[0-9]+){1,2})?")
_WHOLE = r"(?<!\S)(?:{})(?!\S)"
_YEARS = ("19", "20")


def number_of(term: str) -> Fraction:
    """Return the value of a number's term. Raises `SumError`."""
    if not _ONE_NUMBER.fullmatch(term):
        raise SumError(Problem.NOT_A_SUM)
    whole, count, size = ("0", *term.split("/"))[-3:] if "/" in term else (term, "0", "1")
    if not int(size):
        raise SumError(Problem.BY_ZERO)
    return Fraction(whole) + Fraction(int(count), int(size))


def part_names(pack: Pack) -> dict[int, str]:
    """Return what each part of a whole is called, "one|many", by how many make the whole."""
    return _regular_parts(pack) | {int(size): it for size, it in pack.sums["parts"].items()}


def _regular_parts(pack: Pack) -> dict[int, str]:
    ordinals = enumerate(pack.times["ordinals"].split(", "), 1)
    ending = pack.sums["plural_ending"]
    return {size: f"{name}|{name}{ending}" for size, name in ordinals if size > 2}


class Numerals:
    """Turns the number words of a text into digits. A text is terms with spaces between."""

    def __init__(self, pack: Pack) -> None:
        self._numbers = pack.numbers
        words = pack.words["numbers"]
        self._point = words["point"]
        self._joiner = words["joiner"]
        self._digits = {name: str(n) for n, name in enumerate(words["words"].split(", ")[:10])}
        self._tens = {name: 20 + 10 * n for n, name in enumerate(words["tens"].split(", "))}
        self._words = {*words["words"].split(", "), *self._tens, *words["scales"], self._joiner}
        self._scales = {name: int(size) for name, size in pack.sums["scales"].items()}
        self._ordinals = {
            name: f"{term}={size}"
            for size, names in (*_regular_parts(pack).items(), *part_names(pack).items())
            for term, name in zip(("th", "ths"), names.split("|"), strict=True)
        }

    def with_digits(self, text: str) -> str:
        """Return the text with whole numbers and decimals in digits, and ordinals as "th=3"."""
        text = " ".join(self._ordinals.get(word, word) for word in text.split())
        text = _sub(rf"({'|'.join(self._tens)}) th=([3-9])", self._compound_ordinal, text)
        digit = "|".join(self._digits)
        text = _sub(rf"{self._point}((?: (?:{digit}))+)", self._decimals, text)
        terms: list[str] = []
        for is_spoken, run in groupby(text.split(), self._is_spoken):
            words = tuple(run)
            terms += self._spoken(words, terms[-1] if terms else "") if is_spoken else words
        text = re.sub(
            rf"(?<=\d) {self._point} (?=\d+(?!\S))|(?<=\d) \.(?=\d)", ".", " ".join(terms)
        )
        return re.sub(rf"(?<!\S)(?:\.|{self._point} )(?=\d)", "0.", text)

    def with_fractions(self, text: str, *, mixed: bool) -> str:
        """Return the text with fractions and scales worked in.

        With `mixed`, "two and a half" is one number.
        """
        text = _sub(r"(?:(\d+) )?ths?=(\d+)", lambda it: f"{it[1] or 1}/{it[2]}", text)
        joiner = f"(?:{self._joiner} )?" if mixed else ""
        text = _sub(rf"(\d+) {joiner}(\d+)/(\d+)", _mixed_number, text)
        scale = "|".join(self._scales)
        text = _sub(rf"(?:({NUMBER}) )?({scale})", self._scaled, text)
        # "Two million" and "five hundred thousand" are one number when they stand together.
        joined = ""
        while joined != text:
            joined = text
            text = _sub(r"(\d+?)(0{6,})! (\d+)!?", _added_if_smaller, text)
        return re.sub(r"(?<=\d)!", "", text)

    def _is_spoken(self, word: str) -> bool:
        return word in self._words

    def _spoken(self, words: tuple[str, ...], before: str) -> list[str]:
        """Return a run of number words in digits. "Two forty" is 240, and "twelve fifty" 12.50."""
        if before[:1] in tuple(".0123456789") and words[0] in self._scales:
            return [words[0], *self._numbers.as_digits(words[1:])]
        terms: list[str] = []
        for term in self._numbers.as_digits(words):
            last = terms[-1] if terms else ""
            if last.isdigit() and len(last) <= 2 and term.isdigit() and len(term) == 2:
                is_a_price = len(last) == 2 and last not in _YEARS
                terms[-1] = f"{last}.{term}" if is_a_price else last + term
            else:
                terms.append(term)
        return terms

    def _compound_ordinal(self, found: re.Match[str]) -> str:
        return f"th={self._tens[found[1]] + int(found[2])}"

    def _decimals(self, found: re.Match[str]) -> str:
        return "." + "".join(self._digits[word] for word in found[1].split())

    def _scaled(self, found: re.Match[str]) -> str:
        """Return the product, marked with "!" as one that a smaller number may follow."""
        return f"{number_of(found[1] or '1') * self._scales[found[2]]}!"


def _sub(pattern: str, instead: Callable[[re.Match[str]], str], text: str) -> str:
    return re.sub(_WHOLE.format(pattern), instead, text)


def _mixed_number(found: re.Match[str]) -> str:
    whole, count, size = map(int, found.groups())
    return f"{whole}/{count}/{size}" if count < size else found[0]


def _added_if_smaller(found: re.Match[str]) -> str:
    lead, zeros, rest = found.groups()
    return f"{int(lead + zeros) + int(rest)}!" if len(rest) <= len(zeros) else found[0]
