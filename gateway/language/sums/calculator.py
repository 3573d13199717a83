"""Answers a sum or a conversion that is given as text."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache

from gateway.home.measures import MEASURES
from gateway.language.reply.wording import sentence_case
from gateway.language.words.pack import Pack
from gateway.language.words.scripts import has_unspaced

from .arithmetic import Number, bounded
from .expression import Expression, Value
from .figures import Figures
from .problems import Problem, SumError
from .terms import Formula, TermReader
from .units import HOTTEST_OVEN_C, Unit, Units
from .unspaced import UnspacedReader

LARGEST_PART = 100
"""An answer is also given as a fraction if its denominator is no larger."""
_FORMS = ("%", "fraction", "decimal")


@dataclass(frozen=True, slots=True)
class Solution:
    """The reply, which reads the sum back, and the answer as a number with a unit's key."""

    speech: str
    number: Number | None = None
    unit: str = ""

    @property
    def terms(self) -> str:
        """The exact answer, as `solve` takes it for `last`."""
        return "" if self.number is None else f"{self.number} {self.unit}"

    @property
    def digits(self) -> str:
        """The number alone, for a program."""
        if self.number is None:
            return ""
        return str(int(self.number)) if self.number % 1 == 0 else repr(float(self.number))


class Calculator:
    """Solves the sums of one language. `measures` says how large a cup or a pint is."""

    def __init__(self, pack: Pack) -> None:
        self._joiner = pack.words["numbers"]["joiner"]
        self._units = Units(pack)
        self._figures = Figures(pack)
        self._reader = TermReader(pack, self._units)
        self._unspaced = UnspacedReader(pack, self._units) if pack.sums["without_spaces"] else None

    def solve(self, text: str, measures: str, last: str = "", *, strict: bool = True) -> Solution:
        """Return the answer, or raise `SumError`. `last` is what "that" means.

        Unless `strict`, the text is known to be a sum, and words that mean nothing are passed over.
        """
        if self._unspaced and has_unspaced(text):
            return self._solved(self._unspaced.read(text), measures, last, strict=strict)
        try:
            formula = self._reader.read(text, strict=strict, mixed=True)
            return self._solved(formula, measures, last, strict=strict)
        except SumError as error:
            if error.problem is not Problem.NOT_A_SUM or self._joiner not in text.casefold():
                raise
        # "Multiply 6 and a half" has two numbers after all.
        formula = self._reader.read(text, strict=strict, mixed=False)
        return self._solved(formula, measures, last, strict=strict)

    def explain(self, error: SumError) -> str:
        return self._figures.say(error.problem)

    def _solved(self, formula: Formula, measures: str, last: str, *, strict: bool) -> Solution:
        if len(formula.terms) == len(formula.wanted) == 1 and formula.terms[0].startswith("@"):
            return self._compared(formula, measures)
        formula = self._with_units_as_meant(formula)
        expression = Expression(self._units, self._figures, measures, self._as_value(last))
        value = expression.value(formula.terms)
        if formula.wanted and formula.wanted[0] in _FORMS:
            return self._in_form(value, formula.wanted)
        if formula.wanted or not (value.is_worked_out or strict):
            return self._converted(value, self._targets(value, formula), measures, formula)
        if not value.is_worked_out:
            raise SumError(Problem.NOT_A_SUM)
        if value.is_percent:
            return self._in_form(value, ("%",))
        answer = self._figures.result(value.number, value.unit)
        has_fractions = any("/" in term and term != "/" for term in formula.terms)
        if has_fractions and _is_a_simple_fraction(value.number):
            fraction = self._figures.fraction(Fraction(value.number))
            answer = self._figures.say("either", first=answer, second=fraction)
        return self._solution(value, answer)

    def _with_units_as_meant(self, formula: Formula) -> Formula:
        """Return the formula with "ounces" as fluid ones beside cups, unless they are of flour."""
        wanted = formula.wanted[0] if formula.wanted else ""
        if not wanted.startswith("@") or formula.ingredient:
            return formula
        terms = list(formula.terms)
        for at, term in enumerate(terms):
            if term.startswith("@"):
                said = self._units[term[1:]]
                meant, _ = self._units.matched(said, self._units[wanted[1:]])
                terms[at] = term if meant.kind == said.kind else f"@{meant.key}"
        return replace(formula, terms=tuple(terms))

    def _as_value(self, last: str) -> Value | None:
        if not last:
            return None
        digits, _, key = last.partition(" ")
        is_exact = digits.lstrip("-").replace("/", "").isdigit()
        number = Fraction(digits) if is_exact else float(digits)
        unit = self._units[key] if key else None
        return Value(number, self._figures.result(number, unit), unit)

    def _solution(self, value: Value, answer: str) -> Solution:
        speech = sentence_case(self._figures.statement(value.said, answer))
        unit = value.unit
        key = "" if unit is None else ":".join(filter(None, (unit.key, unit.measures)))
        return Solution(speech, value.number, key)

    def _in_form(self, value: Value, wanted: tuple[str, ...]) -> Solution:
        figures = self._figures
        if len(wanted) > 1:
            raise SumError(Problem.NOT_A_SUM)
        if wanted[0] == "%":
            answer = figures.say("percent", number=figures.result(value.number * 100))
        elif wanted[0] == "decimal":
            answer = figures.result(value.number)
        else:
            near = Fraction(value.number).limit_denominator(1000)
            answer = figures.fraction(near)
            if near != value.number:
                answer = figures.say("about", value=answer)
        return self._solution(value, answer)

    def _targets(self, value: Value, formula: Formula) -> list[Unit]:
        wanted = [term for term in formula.wanted if term not in ("and", "other")]
        if value.unit is None or not all(term.startswith("@") for term in wanted):
            raise SumError(Problem.NOT_A_SUM)
        targets = [self._units[term[1:]] for term in wanted]
        if not (targets := targets or self._units.related("counterparts", value.unit)):
            raise SumError(Problem.NOT_A_SUM)
        return targets

    def _compared(self, formula: Formula, measures: str) -> Solution:
        """Answer for two units with no amount: how many of the smaller make the larger."""
        source = self._units[formula.terms[0][1:]]
        (target,) = self._targets(Value(Fraction(1), "", source), formula)
        if self._figures.has(rule := f"{source.key} to {target.key}"):
            return Solution(self._figures.say(rule))
        source, target = self._units.matched(source, target)
        if source.kind == "temperature":
            raise SumError(Problem.NOT_A_SUM)
        if self._units.convert(Fraction(1), source, target, measures, formula.ingredient) < 1:
            source, target = target, source
        value = Value(Fraction(1), self._figures.quantity("1", source), source)
        return self._converted(value, [target], measures, formula)

    def _converted(
        self, value: Value, targets: list[Unit], measures: str, formula: Formula
    ) -> Solution:
        if value.unit is None:
            raise SumError(Problem.NOT_A_SUM)
        if targets[0].key == "degree" and value.unit.kind == "temperature":
            return self._in_degrees(value, measures)
        source, target = self._for_an_oven(value.number, value.unit, targets[0], measures)
        if not formula.ingredient or source.kind == "temperature":
            source, target = self._units.matched(source, target)
        in_each: dict[str, Number] = {
            it: self._units.convert(value.number, source, target, it, formula.ingredient)
            for it in MEASURES
        }
        number = bounded(in_each[measures])
        answer = self._in_units(number, [target, *targets[1:]], measures)
        if len({in_each["us"], in_each["uk"], number}) > 1:
            answer = self._figures.say(
                "in_measures", answer=answer, measures=self._figures.say(measures)
            )
        said = value.said
        if formula.ingredient:
            said = self._figures.say("of_ingredient", question=said, ingredient=formula.ingredient)
        return self._solution(Value(number, said, target), answer)

    def _for_an_oven(
        self, number: Number, source: Unit, target: Unit, measures: str
    ) -> tuple[Unit, Unit]:
        """Return the units with Fahrenheit for degrees that no oven reaches in Celsius."""
        units = self._units
        if number > HOTTEST_OVEN_C and source.key == "fan_oven":
            is_bare = target.key == "conventional_oven"
            return units["fan_oven_fahrenheit"], units["fahrenheit"] if is_bare else target
        is_for_an_oven = target.key in ("gas_mark", "fan_oven")
        if number > HOTTEST_OVEN_C and source.key == "degree" and is_for_an_oven:
            source = units["fahrenheit"]
        if source.key == "degree" and target.key == "conventional_oven":
            source = units["fan_oven"]
        if source.key == "fahrenheit" and target.key == "fan_oven" and measures == "us":
            target = units["fan_oven_fahrenheit"]
        return source, target

    def _in_units(self, number: Number, units: list[Unit], measures: str) -> str:
        """Word a measurement in one unit, or in two: "5 feet and 11 inches"."""
        figures = self._figures
        large, *smaller = units
        if not smaller:
            return figures.result(number, large, measured=True)
        if len(smaller) > 1 or smaller[0].kind != large.kind or not large.size(measures):
            raise SumError(Problem.MISMATCH)
        whole = int(number)
        rest = self._units.convert(max(number - whole, whole - number), large, smaller[0], measures)
        first = figures.result(Fraction(whole), large)
        second = figures.result(rest, smaller[0], measured=True)
        return figures.say("in_two_units", first=first, second=second)

    def _in_degrees(self, value: Value, measures: str) -> Solution:
        """Answer where no scale is named: in each one but the question's own."""
        source = value.unit
        if source is None or source.key == "degree":
            raise SumError(Problem.NOT_A_SUM)
        scales = [self._units[key] for key in ("celsius", "fahrenheit") if key != source.key]
        numbers = [self._units.convert(value.number, source, it, measures) for it in scales]
        answer, *other = (
            self._figures.result(number, scale, measured=True)
            for number, scale in zip(numbers, scales, strict=True)
        )
        if other:
            answer = self._figures.say("either", first=answer, second=other[0])
        return self._solution(replace(value, number=numbers[0], unit=scales[0]), answer)


def _is_a_simple_fraction(number: Number) -> bool:
    return isinstance(number, Fraction) and 1 < number.denominator <= LARGEST_PART


@cache
def calculator_of(pack: Pack) -> Calculator:
    """Return the pack's calculator, which is built when it is first needed."""
    return Calculator(pack)
