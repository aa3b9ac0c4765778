"""ADMM on a box problem. It converges slowly, but soon has nearly every α on the right bound."""

from collections.abc import Callable

import numpy as np

from svm_engine.arrays import AnyFloats, Floats
from svm_engine.gram import Gram

_RELAXATION = 1.8
_STIFFNESS = 0.04


def typical_value(gram: Gram) -> float:
    """The median of k(x, x)."""
    return float(np.sort(gram.diagonal)[len(gram.X) // 2]) or gram.scale


def stiffness(gram: Gram, costs: Floats | float) -> Floats:
    """ρ, the weight that ties the two half-steps together, for α in units of C."""
    return _STIFFNESS * np.sqrt(costs * typical_value(gram) * len(gram.X))


def relax(
    wish: AnyFloats,
    box: tuple[AnyFloats, AnyFloats],
    pull: AnyFloats,
    proximal: Callable[[AnyFloats], AnyFloats],
    rounds: int,
) -> None:
    """Improve `wish` in place. Clipped to the `box`, it is the estimate, and the part that is cut
    off is y·f − 1 in units of ρ.

    `pull` is the objective's linear part over ρ. `proximal` minimises its quadratic part plus
    ρ/2 times the squared distance from the argument, which it may overwrite.
    """
    (lower, upper), boxed, aim = box, wish.copy(), wish.copy()
    for _ in range(rounds):
        np.minimum(np.maximum(wish, lower, out=boxed), upper, out=boxed)
        np.subtract(boxed, wish, out=aim)
        aim += boxed
        aim += pull
        change = proximal(aim)
        change -= boxed
        change *= _RELAXATION
        wish += change
