"""One record for each parameter drives its validation, its slider and its tests."""

import math
from dataclasses import dataclass
from numbers import Real
from typing import Any

from svm_engine.errors import InvalidInput


def _is_finite(value: Any) -> bool:
    """Unlike `math.isfinite`, this does not overflow on a huge integer."""
    return bool(-1e300 < value < 1e300)


@dataclass(frozen=True)
class Parameter:
    """`least` and `most` bound what is valid; `usual` is the range worth exploring."""

    symbol: str
    meaning: str
    usual: tuple[float, float]
    least: float = -math.inf
    most: float = math.inf
    positive: bool = False
    whole: bool = False

    def checked(self, name: str, value: object) -> float:
        """Return `value` as a plain number, or say why it will not do."""
        if isinstance(value, float | Real) and not isinstance(value, bool) and _is_finite(value):
            number = float(value)
            in_range = self.least <= number <= self.most and (number > 0 or not self.positive)
            if in_range and (number.is_integer() or not self.whole):
                return int(number) if self.whole else number
        low, high = self.usual
        raise InvalidInput(
            f"{name} must be {self._requirement()}, not {value!r:.40}.",
            f"Try a value between {low:g} and {high:g}.",
        )

    def _requirement(self) -> str:
        kind = "a whole number" if self.whole else "a finite number"
        if self.most < math.inf:
            return f"{kind} from {self.least:g} to {self.most:g}"
        if self.positive:
            return f"{kind} above 0"
        return f"{kind} of at least {self.least:g}" if self.least > -math.inf else kind


LAMBDA = Parameter(
    "λ", "Weight of ‖w‖². Larger λ buys a wider band with more slack.", (1e-5, 10), positive=True
)
COST = Parameter(
    "C", "Price of one unit of slack, and the cap on every α.", (1e-3, 1e4), positive=True
)


def convert_penalty(lam_or_C: float, n: int) -> float:
    """C = 1/(2nλ) and λ = 1/(2nC): one formula turns either into the other."""
    return 1 / (2 * n * lam_or_C)
