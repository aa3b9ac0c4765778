"""The Gram matrix of a kernel with explicit features."""

import numpy as np

from svm_engine.arrays import EPSILON, Floats, Ints
from svm_engine.gram import ALL, Gram, Step
from svm_engine.kernel_base import Kernel
from svm_engine.surfaces import FeatureSurface, Surface


class FeatureGram(Gram):
    """K = ΦΦᵀ. Centring Φ changes only b, since Σβ = 0."""

    def __init__(self, kernel: Kernel, X: Floats) -> None:
        features = kernel.finite(kernel.features(X))
        self.centre = features.mean(axis=0)
        self.features = features - self.centre
        # The inputs' own rounding grows with their distance from the origin.
        self.magnitudes = np.abs(features).max(axis=0)
        super().__init__(kernel, X, np.square(self.features).sum(axis=1))

    def noise(self, beta: Floats, state: Floats) -> float:
        evaluation = 4 * EPSILON * float(self.magnitudes @ np.abs(state))
        return evaluation + min(self.rounding(beta), 1e-9)

    def state(self, beta: Floats) -> Floats:
        return beta @ self.features

    def values(self, state: Floats, points: Ints | slice = ALL) -> Floats:
        return self.features[points] @ state

    def _decompose(self, points: Ints) -> tuple[Floats, Floats, Floats]:
        rows = self.features[points]
        U, singular, Vt = np.linalg.svd(rows - rows.sum(axis=0) / len(rows), full_matrices=False)
        blur = np.abs(Vt) @ self.magnitudes * len(rows) ** 0.5 + singular[0]
        kept = singular > 8 * EPSILON * blur
        kept[len(rows) - 1 :] = False
        return U[:, kept], singular[kept], Vt[kept]

    def step(self, free: Ints, pull: Floats, tolerance: float) -> Step:
        U, singular, Vt = self._decompose(free)
        reachable = pull @ U
        rest = pull - U @ reachable
        if len(singular) < len(free) - 1 and np.abs(rest).max() > tolerance / 2:
            # No w fits all the free points: β can move, leaving w alone, until one meets a bound.
            rest -= U @ (rest @ U)
            if np.abs(rest - rest.mean()).max() > 64 * EPSILON * np.abs(pull).max():
                return Step(rest - rest.mean(), np.zeros(len(self.centre)), np.inf)
        direction = U @ (reachable / singular**2)
        return Step(direction - direction.mean(), (reachable / singular) @ Vt, 1.0)

    def factor(self, error: float, most_rank: int) -> tuple[Floats, Floats]:
        n, n_features = self.features.shape
        thin = self.features if n_features <= n else np.linalg.qr(self.features.T).R.T
        return thin, np.zeros(n)

    def span(self, points: Ints) -> Floats:
        return self._decompose(points)[0]

    def surface(self, beta: Floats, state: Floats) -> Surface:
        return FeatureSurface(self.kernel, state, self.centre)
