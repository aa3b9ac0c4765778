"""The array types that the engine passes around."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
AnyFloats = NDArray[Any]  # of 32 or 64 bits
Ints = NDArray[np.intp]
Mask = NDArray[np.bool_]

EPSILON = float(np.finfo(np.float64).eps)


def even_sample(n: int, most: int) -> Ints:
    """Up to `most` of the indices below n, evenly spaced."""
    return np.linspace(0, n - 1, min(n, most)).round().astype(np.intp)
