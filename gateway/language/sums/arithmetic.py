"""Arithmetic on exact fractions, with bounds that keep every step quick.

A result that cannot be exact, such as the square root of two, is a float.
"""

import math
import operator
from collections.abc import Callable
from fractions import Fraction

from .problems import Problem, SumError

Number = Fraction | float

LARGEST = 10**100
MOST_BITS = 4096
"""A fraction with longer parts than this becomes a float."""
LARGEST_FACTORIAL = 69
MOST_PLACES = 12


def apply(name: str, *numbers: Number) -> Number:
    """Return the result of the operation of that name. Raises `SumError`."""
    try:
        return bounded(_OPERATIONS[name](*numbers))
    except ZeroDivisionError:
        raise SumError(Problem.BY_ZERO) from None
    except OverflowError:
        raise SumError(Problem.TOO_BIG) from None
    except ValueError:
        raise SumError(Problem.UNDEFINED) from None


def bounded(number: Number) -> Number:
    if not -LARGEST <= number <= LARGEST:
        raise SumError(Problem.TOO_BIG)
    if isinstance(number, Fraction) and _bits(number) > MOST_BITS:
        return float(number)
    return number


def rounded(number: Number, places: int) -> Fraction:
    """Round as at school: a half goes away from zero."""
    scale = Fraction(10) ** places
    size = math.floor(abs(Fraction(number)) * scale + Fraction(1, 2)) / scale
    return size if number >= 0 else -size


def _bits(number: Fraction) -> int:
    return max(number.numerator.bit_length(), number.denominator.bit_length())


def _power(base: Number, exponent: Number) -> Number:
    if isinstance(base, Fraction) and isinstance(exponent, Fraction):
        if exponent.denominator == 1 and abs(exponent) * _bits(base) <= MOST_BITS:
            return base**exponent.numerator
        if exponent.numerator == 1:
            return _root(base, Fraction(exponent.denominator))
    return math.pow(base, exponent)


def _root(number: Number, degree: Number) -> Number:
    if number < 0 and degree % 2 == 1:
        return -_root(-number, degree)
    root = math.pow(number, 1 / degree)
    near = Fraction(root).limit_denominator(10**6)
    is_small = degree == int(degree) and 0 < degree * _bits(near) <= MOST_BITS
    is_exact = is_small and isinstance(number, Fraction) and near ** int(degree) == number
    return near if is_exact else root


def _factorial(number: Number) -> Number:
    if number > LARGEST_FACTORIAL:
        raise OverflowError
    if number != int(number):
        raise ValueError
    return Fraction(math.factorial(int(number)))


def _round(number: Number, places: Number) -> Number:
    return rounded(number, max(0, min(int(places), MOST_PLACES)))


def _of_an_angle(function: Callable[[float], float]) -> Callable[[Number], Number]:
    """Return the function for degrees, without the noise that keeps sin 180 from being 0."""
    return lambda degrees: round(function(math.radians(degrees % 360)), MOST_PLACES)


def _tangent(degrees: Number) -> Number:
    if degrees % 180 == 90:
        raise ValueError
    return _of_an_angle(math.tan)(degrees)


_OPERATIONS: dict[str, Callable[..., Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "of": operator.mul,
    "share": operator.mul,
    "fold": operator.mul,
    "tenths": lambda price, tenths: price * tenths / 10,
    "/": operator.truediv,
    "mod": operator.mod,
    "difference": lambda first, second: abs(first - second),
    "^": _power,
    "root": _root,
    "round": _round,
    "factorial": _factorial,
    "log": math.log10,
    "ln": math.log,
    "sin": _of_an_angle(math.sin),
    "cos": _of_an_angle(math.cos),
    "tan": _tangent,
}
