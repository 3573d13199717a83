"""Works out the terms of a formula, and words what it has understood on the way."""

import math
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from fractions import Fraction

from gateway.language.text import Words

from .arithmetic import Number, apply, bounded
from .figures import Figures
from .numerals import number_of
from .problems import Problem, SumError
from .units import Unit, Units

_FUNCTIONS = ("log", "ln", "sin", "cos", "tan")
_ADDING = ("+", "-", "difference")


class Binding(IntEnum):
    """How tightly an operation holds its numbers."""

    SUM = auto()
    PRODUCT = auto()
    SHARE = auto()
    POWER = auto()
    ATOM = auto()


_BINDINGS = {
    **dict.fromkeys((*_ADDING, "round"), Binding.SUM),
    **dict.fromkeys(("*", "/", "mod"), Binding.PRODUCT),
    # "Of" has the part first. The others have the whole first, as in 80的一半, 的三倍 and 打八折.
    **dict.fromkeys(("of", "share", "fold", "tenths"), Binding.SHARE),
    "^": Binding.POWER,
}


@dataclass(frozen=True, slots=True)
class Value:
    """A number, with its unit and the words for how it came about."""

    number: Number
    said: str
    unit: Unit | None = None
    is_percent: bool = False
    binding: Binding = Binding.ATOM
    is_worked_out: bool = False

    def within(self, binding: int) -> str:
        """Return its words, in brackets if an operation of that binding would tear them apart."""
        return f"({self.said})" if self.binding < binding else self.said


class Expression:
    """Reads terms from left to right, by precedence climbing. It is used once."""

    def __init__(self, units: Units, figures: Figures, measures: str, last: Value | None) -> None:
        self._units = units
        self._figures = figures
        self._measures = measures
        self._last = last
        self._terms: list[str] = []
        self._problems: list[Problem] = []

    def value(self, terms: Words) -> Value:
        """Return what the terms come to. Raises `SumError`."""
        self._terms = list(terms)
        value = self._series() if self._next in ("sum", "mean") else self._operations(Binding.SUM)
        if self._terms:
            raise SumError(Problem.NOT_A_SUM)
        # Only now is it known that the words were a sum at all.
        if self._problems:
            raise SumError(self._problems[0])
        return value

    @property
    def _next(self) -> str:
        return self._terms[0] if self._terms else ""

    def _take(self, *wanted: str) -> str:
        """Take the next term, and return it. With `wanted`, take only one of those."""
        if wanted and self._next not in wanted:
            return ""
        if not self._terms:
            raise SumError(Problem.NOT_A_SUM)
        return self._terms.pop(0)

    def _series(self) -> Value:
        """Read the numbers of a total or an average."""
        is_a_mean = self._take() == "mean"
        values = [self._operations(Binding.SUM)]
        while self._terms:
            self._take("and", "with")
            values.append(self._operations(Binding.SUM))
        total, *others = values
        for value in others:
            total = self._combined("+", total, value)
        if not (is_a_mean and others):
            return total
        firsts = self._figures.say("comma").join(it.said for it in values[:-1])
        said = self._figures.say("both", first=firsts, second=values[-1].said)
        return replace(
            total, number=total.number / len(values), said=self._figures.say("mean", said)
        )

    def _operations(self, weakest: int) -> Value:
        left = self._operand()
        while (binding := _BINDINGS.get(self._next, 0)) >= weakest:
            name = self._take()
            right = self._operations(binding if name == "^" else binding + 1)
            left = self._combined(name, left, right)
        return left

    def _operand(self) -> Value:
        if self._take("-"):
            value = self._operations(Binding.POWER)
            said = self._figures.say("negative", number=value.within(Binding.POWER))
            return replace(value, number=-value.number, said=said)
        if self._take("root"):
            degree = self._number(self._take())
            return self._applied("root", self._operand(), degree)
        if self._next in _FUNCTIONS:
            return self._applied(self._take(), self._operand())
        value = self._atom()
        if self._take("factorial"):
            return self._applied("factorial", value)
        if self._take("%"):
            said = self._figures.say("percent", number=value.within(Binding.ATOM))
            return replace(value, number=value.number / 100, said=said, is_percent=True)
        return self._with_unit(value) if self._next.startswith("@") else value

    def _atom(self) -> Value:
        term = self._take()
        if term == "(":
            value = self._operations(Binding.SUM)
            if not self._take(")"):
                raise SumError(Problem.NOT_A_SUM)
            return value
        if term == "pi":
            return Value(math.pi, self._figures.say("pi"))
        if term == "last" and self._last:
            return self._last
        return self._number(term)

    def _number(self, term: str) -> Value:
        count, *sizes = term.split("/")
        if len(sizes) == 1 and number_of(count) >= number_of(sizes[0]):
            return self._combined("/", self._number(count), self._number(sizes[0]))
        number = self._attempt("+", number_of(term), Fraction(0))
        if sizes:
            return Value(number, self._figures.fraction(Fraction(number)))
        return Value(number, self._figures.decimal(number, len(term.partition(".")[2])))

    def _with_unit(self, value: Value) -> Value:
        """Read a unit, and any smaller part that follows it: "five feet ten"."""
        if value.unit:
            raise SumError(Problem.NOT_A_SUM)
        unit = self._units[self._take()[1:]]
        is_a_part = 0 < value.number < 1 and "." not in value.said
        value = replace(
            value, unit=unit, said=self._figures.quantity(value.said, unit, is_a_part=is_a_part)
        )
        smaller = next(iter(self._units.related("next_smaller", unit)), None)
        if smaller is None:
            return value
        if self._next == "and" and self._terms[2:3] == [f"@{smaller.key}"]:
            self._take()
        has_another_unit = any(it[0] == "@" and it[1:] != smaller.key for it in self._terms[1:2])
        if has_another_unit or not self._next[:1].isdigit():
            return value
        part = self._number(self._take())
        self._take(f"@{smaller.key}")
        total = self._combined("+", value, replace(part, unit=smaller))
        second = self._figures.quantity(part.said, smaller)
        said = self._figures.say("with_smaller", first=value.said, second=second)
        return Value(total.number, said, unit)

    def _applied(self, name: str, value: Value, *more: Value) -> Value:
        number = self._attempt(name, value.number, *(it.number for it in more))
        words = [it.within(Binding.ATOM) for it in (value, *more)]
        special = " ".join([name, *words[1:]])
        said = self._figures.say(special if self._figures.has(special) else name, *words)
        return Value(number, said, binding=Binding.POWER, is_worked_out=True)

    def _combined(self, name: str, left: Value, right: Value) -> Value:
        binding = _BINDINGS[name]
        words = (left.within(binding + (name == "^")), right.within(binding + 1))
        unit, second = self._in_one_unit(name, left, right)
        if name in ("+", "-") and right.is_percent and not left.is_percent:
            # "80 plus 10%" adds a tenth of 80.
            second = self._attempt("*", left.number, second)
        return Value(
            self._attempt(name, left.number, second),
            self._figures.say(name, *words),
            unit,
            is_percent=name in _ADDING and left.is_percent and right.is_percent,
            binding=binding,
            is_worked_out=True,
        )

    def _in_one_unit(self, name: str, left: Value, right: Value) -> tuple[Unit | None, Number]:
        """Return the result's unit, and the right number in the left one's unit if it has one."""
        if not (left.unit and right.unit):
            keeps_a_unit = name != "^" and not (name == "/" and right.unit)
            return (left.unit or right.unit if keeps_a_unit else None), right.number
        source, target = self._units.matched(right.unit, left.unit)
        if source.kind != target.kind and name not in _ADDING:
            return None, right.number
        second = right.number
        try:
            if source.kind == "temperature" and left.unit != right.unit:
                raise SumError(Problem.MISMATCH)
            if left.unit != right.unit:
                second = self._units.convert(second, source, target, self._measures)
        except SumError as error:
            self._problems.append(error.problem)
        if name in (*_ADDING, "mod"):
            return target, second
        return (self._units.squared(target) if name == "*" else None), second

    def _attempt(self, name: str, *numbers: Number) -> Number:
        """Return the result. If there is none, note why and go on with a stand-in."""
        try:
            return apply(name, *map(bounded, numbers))
        except SumError as error:
            self._problems.append(error.problem)
            return Fraction(1)
