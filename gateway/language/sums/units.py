"""The pack's units, and conversion between them."""

from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product

from gateway.language.text import Words, words_of
from gateway.language.words.pack import Lexicon, Pack, phrases_in

from .arithmetic import Number
from .problems import Problem, SumError

_FREEZING_K = Fraction("273.15")
_FAN_OVEN_C = 20
_FAN_OVEN_F = 25
"""How much lower a fan oven is set."""
_GAS_MARKS = {
    Fraction(1, 4): (110, 225),
    Fraction(1, 2): (120, 250),
    **{
        Fraction(mark): (celsius, 250 + 25 * mark)
        for mark, celsius in enumerate((140, 150, 170, 180, 190, 200, 220, 230, 240), 1)
    },
}
"""The Celsius and Fahrenheit that cookery books give for each mark."""
COOLEST_OVEN_C = 100
HOTTEST_OVEN_C = 255


@dataclass(frozen=True, slots=True)
class Unit:
    key: str
    kind: str
    names: str
    """What replies call it: "one|many"."""
    sizes: dict[str, Fraction]
    """Its size in each of the measures, or under "" if it has only one."""
    measures: str = ""
    """The measures that were named with it, as in "an imperial pint"."""

    def size(self, home_measures: str) -> Fraction:
        return self.sizes[""] if "" in self.sizes else self.sizes[self.measures or home_measures]


class Units:
    """Finds units by their names, and converts between them."""

    def __init__(self, pack: Pack) -> None:
        self._sums = pack.sums
        self._by_key: dict[str, Unit] = {}
        spoken: dict[Words, str] = {}
        for kind, units in pack.units.items():
            for key, (names, others, size) in units.items():
                sizes = size if isinstance(size, dict) else {"": size}
                exact = {measures: Fraction(it) for measures, it in sizes.items()}
                self._by_key[key] = Unit(key, kind, self._own_name(key) or names, exact)
                for name in filter(None, [*map(words_of, names.split("|")), *phrases_in(others)]):
                    spoken.setdefault(name, key)
                    if len(name[-1]) > 1:
                        spoken.setdefault((*name[:-1], name[-1] + self._sums["plural_ending"]), key)
        with_measures = {
            (word, *name): f"{key}:{measures}"
            for word, measures in self._sums["measures"].items()
            for name, key in spoken.items()
            if measures in self._by_key[key].sizes
        }
        self.names = Lexicon(spoken | with_measures)

    def _own_name(self, key: str) -> str:
        """Return what the pack's sums call the unit, which has no plural."""
        name = self._sums["unit_names"].get(key, "").partition(",")[0]
        return f"{name}|{name}" if name else ""

    def __getitem__(self, key: str) -> Unit:
        """Return the unit for a key such as "cup" or "pint:uk"."""
        key, _, measures = key.partition(":")
        return replace(self._by_key[key], measures=measures)

    def related(self, table: str, unit: Unit) -> list[Unit]:
        """Return the units that one of the pack's tables gives for this one."""
        return [self[key] for key in self._sums[table].get(unit.key, "").split()]

    def squared(self, unit: Unit) -> Unit | None:
        return self._by_key.get(f"square_{unit.key}")

    def matched(self, source: Unit, target: Unit) -> tuple[Unit, Unit]:
        """Return the units as they are meant beside each other: "ounces in a cup" are fluid."""
        if source.key == "degree" and target.kind == source.kind:
            source = self["fahrenheit" if target.key == "celsius" else "celsius"]
        meanings = product(*([it, *self.related("or_else", it)] for it in (source, target)))
        return next(((a, b) for a, b in meanings if a.kind == b.kind), (source, target))

    def convert(
        self, number: Number, source: Unit, target: Unit, measures: str, ingredient: str = ""
    ) -> Number:
        """Return the number in the other unit. Raises `SumError`."""
        if source == target:
            return number
        if source.kind == target.kind == "money":
            raise SumError(Problem.EXCHANGE_RATE)
        if source.kind == target.kind == "temperature":
            return _temperature(number, source.key, target.key)
        if source.kind == target.kind:
            return number * source.size(measures) / target.size(measures)
        if {source.kind, target.kind} != {"volume", "weight"}:
            raise SumError(Problem.MISMATCH)
        implied = self._sums["implied_ingredients"]
        ingredient = ingredient or implied.get(source.key) or implied.get(target.key, "")
        if not ingredient:
            raise SumError(Problem.WHICH_INGREDIENT)
        density = Fraction(self._sums["ingredients"][ingredient]) / self["cup"].size("us")
        factor = density if source.kind == "volume" else 1 / density
        # An ingredient's weight is never exact.
        return float(number * source.size(measures) * factor / target.size(measures))


def _temperature(number: Number, source: str, target: str) -> Number:
    if source == "gas_mark":
        if number not in _GAS_MARKS:
            raise SumError(Problem.NO_GAS_MARK)
        celsius, fahrenheit = _GAS_MARKS[Fraction(number)]
        if target == "fahrenheit":
            return Fraction(fahrenheit)
        return _from_celsius(Fraction(celsius), target)
    if source == "fan_oven_fahrenheit":
        return _temperature(number + _FAN_OVEN_F, "fahrenheit", target)
    if source == "fahrenheit":
        number = (number - 32) * Fraction(5, 9)
    elif source == "kelvin":
        number -= _FREEZING_K
    elif source == "fan_oven":
        number += _FAN_OVEN_C
    return _from_celsius(number, target)


def _from_celsius(celsius: Number, target: str) -> Number:
    if target == "fahrenheit":
        return celsius * Fraction(9, 5) + 32
    if target == "fan_oven_fahrenheit":
        return _from_celsius(celsius, "fahrenheit") - _FAN_OVEN_F
    if target == "kelvin":
        return celsius + _FREEZING_K
    if target == "fan_oven":
        return celsius - _FAN_OVEN_C
    if target != "gas_mark":
        return celsius
    if not COOLEST_OVEN_C <= celsius <= HOTTEST_OVEN_C:
        raise SumError(Problem.NO_GAS_MARK)
    return min(_GAS_MARKS, key=lambda mark: abs(_GAS_MARKS[mark][0] - celsius))
