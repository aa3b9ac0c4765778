"""Numbers as a lesson writes them: as fractions and roots, where that is exact."""

import math
from collections.abc import Iterable
from fractions import Fraction
from string import Formatter
from typing import Any

import numpy as np

from svm_app.figures.numbers import counted, percent, shown, subscript


def as_fraction(value: float, largest_denominator: int = 1000) -> Fraction | None:
    fraction = Fraction(float(value)).limit_denominator(largest_denominator)
    return fraction if abs(fraction - float(value)) <= 1e-9 else None


def neat(value: float, largest_denominator: int = 1000) -> str:
    """1/4 rather than 0.25, and three digits where there is no such fraction."""
    fraction = as_fraction(value, largest_denominator)
    return shown(value, 3) if fraction is None else str(fraction).replace("-", "−")


def neat_root(value: float) -> str:
    """2√5/5, for a value whose square is a fraction."""
    square = as_fraction(value**2)
    if not square:
        return neat(value)
    under = square.numerator * square.denominator
    outside = max(k for k in range(1, math.isqrt(under) + 1) if under % (k * k) == 0)
    factor, under = Fraction(outside, square.denominator), under // outside**2
    if under == 1:
        return str(factor)
    above = "" if factor.numerator == 1 else factor.numerator
    return f"{above}√{under}" + f"/{factor.denominator}" * (factor.denominator > 1)


def vector(values: Iterable[float], largest_denominator: int = 1000) -> str:
    return f"({', '.join(neat(each, largest_denominator) for each in values)})"


def listed(words: Iterable[object]) -> str:
    *most, last = map(str, words)
    return f"{', '.join(most)} and {last}" if most else last


def points_named(rows: Iterable[int]) -> str:
    numbers = [row + 1 for row in rows]
    return f"point{'s' * (len(numbers) > 1)} {listed(numbers)}"


def indexed(symbol: str, count: int) -> tuple[str, ...]:
    return tuple(f"{symbol}{subscript(place + 1)}" for place in range(count))


class _Filler(Formatter):
    def format_field(self, value: Any, spec: str) -> str:
        if spec == "%":
            return percent(value)
        if spec == "#":
            return str(len(value))
        if spec == ".":
            return shown(value, 3)
        if spec:
            return counted(value if isinstance(value, int) else len(value), spec)
        return vector(value, 20) if isinstance(value, np.ndarray) else neat(value, 20)


def filled(template: str, **facts: object) -> str:
    """`{x}` is a number or a vector, `{x:.}` a decimal, `{x:%}` a percentage, `{x:#}` the length
    of x, and `{x:point}` that many points."""
    return _Filler().format(template, **facts)
