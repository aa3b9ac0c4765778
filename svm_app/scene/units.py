"""Defaults and slider ranges that follow the size of the data."""

from dataclasses import dataclass, replace

import numpy as np

from svm_engine import COST, LAMBDA, Kernel, Linear, Parameter
from svm_engine.arrays import Floats

# The power of a length that each parameter must undo: of distances, or of sizes from the origin.
_SPREAD_POWERS = {"gaussian gamma": 2, "laplace gamma": 1, "bessel sigma": 1, "anova sigma": 2}
_REACH_POWERS = {"polynomial scale": 2, "sigmoid scale": 2}


def _rounded(value: float, digits: int) -> float:
    return float(f"{value:.{digits}g}")


@dataclass(frozen=True)
class Units:
    """Both are 1 for data of about the built-in sets' size."""

    spread: float = 1.0
    reach: float = 1.0

    @classmethod
    def of(cls, X: Floats) -> "Units":
        spread, reach = (float(np.sqrt(each.mean())) for each in (X.var(axis=0), np.square(X)))
        if spread < 1e-15 or spread < 1e-12 * reach:
            return cls()
        return cls(*(1.0 if 0.7 <= each <= 2.5 else _rounded(each, 1) for each in (spread, reach)))

    def factor(self, kernel: Kernel, name: str) -> float:
        """What a kernel's parameter, or "lam" or "C", is to be multiplied by."""
        if name in ("lam", "C"):
            power = (2 if name == "lam" else -2) * isinstance(kernel, Linear)
            return _rounded(self.spread**power, 1)
        key = f"{kernel.name} {name}"
        size = self.spread ** _SPREAD_POWERS.get(key, 0) * self.reach ** _REACH_POWERS.get(key, 0)
        return _rounded(1 / size, 1)

    def record(self, kernel: Kernel, name: str) -> Parameter:
        record = {"lam": LAMBDA, "C": COST, **kernel.parameters()}[name]
        low, high = (_rounded(end * self.factor(kernel, name), 3) for end in record.usual)
        return replace(record, usual=(low, high))

    def carried(self, kernel: Kernel, old: "Units") -> Kernel:
        """The kernel that is to data in these units what `kernel` is to data in the `old`."""
        values = {
            name: rescaled(
                getattr(kernel, name), old.factor(kernel, name), self.factor(kernel, name)
            )
            for name in kernel.parameters()
        }
        return replace(kernel, **values)


def rescaled(value: float, old_factor: float, new_factor: float) -> float:
    return value if old_factor == new_factor else _rounded(value * new_factor / old_factor, 4)
