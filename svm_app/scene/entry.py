"""Numbers as people enter them: typed into a box, or set with a slider."""

import math
import re

import numpy as np

from svm_engine import InvalidInput, Parameter

SLIDER_STEPS = 240

_NUMBER = r"[-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d+)?"
_FRACTION = re.compile(rf"({_NUMBER})(?:\s*/\s*({_NUMBER}))?")
_THOUSANDS_OR_DECIMAL = re.compile(r"(?<![\d.,])[1-9]\d{0,2},\d{3}(?!\d)")


def typed_number(text: str, name: str) -> float:
    """Read 0.25, 0,25, 1/4 or 2.5e-1."""
    cleaned = text.strip().lower().replace("−", "-")
    found = _FRACTION.fullmatch(cleaned) if len(cleaned) <= 100 else None
    if not found:
        problem = f"“{text[:30]}” is not a number" if cleaned else "The box is empty"
        raise InvalidInput(f"{problem}.", f"For {name}, type a number such as 0.25, 1/4 or 1e-3.")
    if ambiguous := _THOUSANDS_OR_DECIMAL.search(cleaned):
        part = ambiguous.group()
        raise InvalidInput(
            f"“{part}” could mean {part.replace(',', '')} or {part.replace(',', '.')}.",
            "Type the one that you mean, without the comma.",
        )
    above, below = (float(part.replace(",", ".")) for part in found.groups("1"))
    if below == 0:
        raise InvalidInput(f"“{cleaned}” divides by zero.", f"Type a finite value for {name}.")
    return above / below


def slider_range(record: Parameter) -> tuple[float, float, float]:
    """A slider's ends and step. Positive parameters span decades, so they get a log scale."""
    low, high = record.usual
    if record.positive:
        return 0, SLIDER_STEPS, 1
    return low, high, 1 if record.whole else 0.01 if high - low <= 1 else 0.1


def slider_position(record: Parameter, value: float) -> float:
    low, high = record.usual
    value = min(max(value, low), high)
    return round(SLIDER_STEPS * math.log(value / low, high / low)) if record.positive else value


def slider_value(record: Parameter, position: float) -> float:
    if not record.positive:
        return position
    low, high = record.usual
    return float(f"{low * (high / low) ** (position / SLIDER_STEPS):.3g}")


def spread_values(record: Parameter, most: int) -> list[float]:
    """Round values from one end of a slider to the other."""
    low, high = record.usual
    values = (np.geomspace if record.positive else np.linspace)(low, high, most)
    return list(
        dict.fromkeys(round(each) if record.whole else float(f"{each:.2g}") for each in values)
    )


def rounded_to(value: float, step: float) -> float:
    """To the decimal place of `step`."""
    return round(float(value), -math.floor(math.log10(step))) + 0.0
