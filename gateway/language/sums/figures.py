"""Words the numbers and quantities of a sum."""

import math
from fractions import Fraction
from typing import Any

from gateway.language.words.pack import Pack
from gateway.language.words.scripts import Rewrites

from .arithmetic import Number, rounded
from .numerals import part_names
from .units import Unit

MOST_DECIMALS = 6
SIGNIFICANT = 3
"""The digits that are kept of a number below one."""
WHOLE_FROM = 100
"""A measurement of this size is given without decimals."""
_PLAIN_RANGE = (Fraction(1, 10**9), 10**18)


class Figures:
    """Fills in the replies of the pack's sums."""

    def __init__(self, pack: Pack) -> None:
        self._replies = pack.sums["replies"]
        self._parts = part_names(pack)
        self._thousands_mark = pack.sums["thousands_mark"]
        self._large = {word: int(size) for word, size in pack.sums["large_numbers"].items()}
        self._smoothed = Rewrites(pack.sums["smoothing"], {})

    def say(self, key: str, *values: str, **fields: Any) -> str:
        return str(self._replies[key].format(*values, **fields))

    def statement(self, question: str, answer: str) -> str:
        return self._smoothed(self.say("is", question=question, answer=answer))

    def has(self, key: str) -> bool:
        return key in self._replies

    def decimal(self, number: Number, places: int) -> str:
        """Word the number with at most so many decimals, and with no zeros at their end."""
        size = abs(rounded(number, places))
        whole, rest = divmod(int(size * 10**places), 10**places)
        decimals = f".{rest:0{places}}".rstrip("0")
        digits = self._grouped(whole) + decimals if rest else self._whole(whole)
        return self.say("negative", number=digits) if number < 0 and size else digits

    def fraction(self, number: Fraction) -> str:
        """Word a fraction so that it can be spoken: "2 and 3 quarters", "2 over 27"."""
        if number < 0:
            return self.say("negative", number=self.fraction(-number))
        whole, count = divmod(number.numerator, number.denominator)
        if not count:
            return self._whole(whole)
        if names := self._parts.get(number.denominator):
            form = 0 if count == 1 else 1
            forms = self.say(
                "part", count=count, part=names.split("|")[form], whole=number.denominator
            )
            part = forms.split("|")[form]
        else:
            part = self.say("over", count=count, whole=number.denominator)
        return self.say("mixed", first=self._whole(whole), second=part) if whole else part

    def result(self, number: Number, unit: Unit | None = None, *, measured: bool = False) -> str:
        """Word an answer, and say "about" if it is rounded. A measurement is rounded more."""
        smallest, largest = _PLAIN_RANGE
        if number and not smallest <= abs(Fraction(number)) < largest:
            return self.say("about", value=self.quantity(self._scientific(number), unit))
        is_money = unit is not None and unit.kind == "money"
        places = 2 if is_money else _places(number, measured=measured)
        digits = self.decimal(number, places)
        if is_money and digits[-2:-1] == ".":
            digits += "0"
        words = self.quantity(digits, unit)
        return words if rounded(number, places) == number else self.say("about", value=words)

    def quantity(self, number: str, unit: Unit | None, *, is_a_part: bool = False) -> str:
        if unit is None:
            return number
        if unit.key == "gas_mark":
            return self.say("gas_mark", number=number)
        name = unit.names.split("|")[0 if number == "1" or is_a_part else 1]
        if unit.measures:
            name = self.say("named_measures", measures=self.say(unit.measures), unit=name)
        return self.say("quantity", number=number, unit=name)

    def _grouped(self, number: int) -> str:
        return f"{number:,}".replace(",", self._thousands_mark)

    def _whole(self, number: int) -> str:
        """Word a whole number, by the pack's large numbers if it is made of nothing else."""
        said, rest = "", number
        for word, size in self._large.items():
            count, rest = divmod(rest, size)
            said += f"{self._whole(count)}{word}" if count else ""
        return said if said and not rest else self._grouped(number)

    def _scientific(self, number: Number) -> str:
        exponent = _exponent(number)
        digits = self.decimal(Fraction(number) / Fraction(10) ** exponent, 2)
        return self.say("scientific", digits=digits, exponent=self.decimal(Fraction(exponent), 0))


def _exponent(number: Number) -> int:
    exact = abs(Fraction(number))
    return math.floor(math.log10(exact.numerator) - math.log10(exact.denominator) + 1e-12)


def _places(number: Number, *, measured: bool) -> int:
    """Return how many decimals to give."""
    is_small = 0 < abs(Fraction(number)) < 1
    usual = SIGNIFICANT - 1 - _exponent(number) if is_small else 2
    most = usual if measured else max(usual, MOST_DECIMALS)
    if rounded(number, most) == number:
        return most
    return 0 if measured and abs(Fraction(number)) >= WHOLE_FROM else usual
