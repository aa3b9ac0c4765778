"""The function x ↦ w·φ(x), up to a constant, in the two forms in which it is found."""

from dataclasses import dataclass

import numpy as np

from svm_engine.arrays import Floats
from svm_engine.kernel_base import Kernel
from svm_engine.product_form import worthwhile_width


@dataclass(frozen=True, eq=False)
class FeatureSurface:
    """w·(φ(x) − centre), which stays accurate far from the origin."""

    kernel: Kernel
    weights: Floats
    centre: Floats

    @property
    def shift(self) -> float:
        """w·φ(x) minus this surface."""
        return float(self.weights @ self.centre)

    def at(self, points: Floats) -> Floats:
        return (self.kernel.features(points) - self.centre) @ self.weights

    def on_grid(self, xs: Floats, ys: Floats, allowed_error: float) -> Floats:
        return self.kernel.feature_grid(self.weights, self.centre, xs, ys)


@dataclass(frozen=True, eq=False)
class KernelSurface:
    """Σᵢ weightsᵢ k(centresᵢ, x)"""

    kernel: Kernel
    weights: Floats
    centres: Floats
    shift = 0.0

    def at(self, points: Floats) -> Floats:
        count, form = len(self.centres), None
        if width := worthwhile_width(count, len(points)):
            form = self.kernel.product_form(np.vstack((self.centres, points)), width)
        if form is None:
            return self.kernel.weighted_sum(self.centres, self.weights, points)
        return form.times(slice(count), self.weights)[count:]

    def on_grid(self, xs: Floats, ys: Floats, allowed_error: float) -> Floats:
        if 3e-7 * np.linalg.norm(self.weights) < allowed_error:
            return self.kernel.rough_grid_sum(self.centres, self.weights, xs, ys)
        return self.kernel.grid_sum(self.centres, self.weights, xs, ys)


Surface = FeatureSurface | KernelSurface
