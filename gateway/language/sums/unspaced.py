"""Turns a sum in a script without spaces into the terms of a formula.

Nothing is passed over but what the pack's rewrites drop, so an unknown word leaves no number.
"""

import re
import unicodedata
from decimal import Decimal, localcontext

from gateway.language.words.pack import Pack
from gateway.language.words.scripts import Rewrites, any_of

from .problems import Problem, SumError
from .terms import Formula
from .units import Units

MOST_CHARACTERS = 120
_TERM = re.compile(r"[0-9][0-9./]*|@[a-z_]+|[a-z]+|=>|[^{};]")
_TYPED = re.compile(r"[0-9]+(?:\.[0-9]+)?")
_OF_THE_REWRITES = re.compile(r"[@{}~]|=>")


class UnspacedReader:
    """Reads by the section `without_spaces` of the pack's sums."""

    def __init__(self, pack: Pack, units: Units) -> None:
        table = pack.sums["without_spaces"]
        self._numbers = pack.numbers
        self._spelling, self._order = (
            Rewrites(table[stage], table["macros"]) for stage in ("spelling", "order")
        )
        self._numeral = re.compile(table["numeral"])
        self._small_numeral = re.compile(table["small_numeral"])
        self._scales = {mark: int(size) for mark, size in table["scales"].items()}
        self._zero, self._point = table["zero"], table["point"]
        self._ingredients = frozenset(pack.sums["ingredients"])
        self._keys = {name[0]: key for name, key in units.names.meanings.items() if len(name) == 1}
        self._keys |= {
            name: key
            for key, names in pack.sums["unit_names"].items()
            for name in names.split(", ")
            if not self._numeral.fullmatch(name)
        }
        unspaced = (it for it in (*self._keys, *self._ingredients) if not it.isascii())
        self._name = re.compile(f"{any_of(unspaced)}|[a-z]+")

    def read(self, text: str) -> Formula:
        """Return the formula. Raises `SumError`."""
        text = unicodedata.normalize("NFKC", text.replace("²", "^2").replace("³", "^3")).casefold()
        if len(text) > MOST_CHARACTERS or _OF_THE_REWRITES.search(text):
            raise SumError(Problem.NOT_A_SUM)
        text = self._spelling(text)
        ingredients = self._ingredients.intersection(self._name.findall(text))
        text = self._numeral.sub(self._in_digits, self._name.sub(self._marked, text))
        if len(ingredients) > 1:
            raise SumError(Problem.NOT_A_SUM)
        terms, _, wanted = self._order(text).partition("=>")
        return Formula(
            tuple(_TERM.findall(terms)), tuple(_TERM.findall(wanted)), "".join(ingredients)
        )

    def _marked(self, name: re.Match[str]) -> str:
        if name[0] in self._ingredients:
            return "~"
        return f"@{self._keys[name[0]]};" if name[0] in self._keys else name[0]

    def _in_digits(self, numeral: re.Match[str]) -> str:
        if _TYPED.fullmatch(numeral[0]):
            return numeral[0]
        with localcontext(prec=MOST_CHARACTERS):
            return f"{self._value(numeral[0]).normalize():f}"

    def _value(self, numeral: str) -> Decimal:
        """Split at the largest scale, so that typed digits may stand beside it."""
        mark = next((it for it in self._scales if it in numeral), None)
        if mark is None:
            return self._small_value(numeral)
        scale = self._scales[mark]
        count, _, rest = numeral.partition(mark)
        more = self._value(rest.removeprefix(self._zero)) if rest else Decimal(0)
        if len(rest) == 1 and more < 10:
            # A last digit counts the next smaller scale: 两千五 is 2500.
            more *= scale // 10
        if more >= scale:
            raise SumError(Problem.NOT_A_SUM)
        return (self._value(count) if count else 1) * scale + more

    def _small_value(self, numeral: str) -> Decimal:
        if _TYPED.fullmatch(numeral):
            return Decimal(numeral)
        if numeral.startswith(self._point):
            numeral = self._zero + numeral
        digits = "".join(self._numbers.as_digits(tuple(numeral)))
        if not (self._small_numeral.fullmatch(numeral) and _TYPED.fullmatch(digits)):
            raise SumError(Problem.NOT_A_SUM)
        return Decimal(digits)
