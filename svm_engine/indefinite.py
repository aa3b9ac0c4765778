"""Kernels that break Mercer's condition: the dual is then not concave, and has local optima."""

import numpy as np

from svm_engine.arrays import EPSILON, Floats
from svm_engine.dual import Dual
from svm_engine.errors import TooMuchWork
from svm_engine.gram import Gram
from svm_engine.kernel_gram import MOST_FREE_POINTS, KernelGram
from svm_engine.scaled_dual import factored, rounded, solve_curved, working_cost

_MOST_ROUNDS = 30
_MOST_FREE = 64


def _whole(gram: KernelGram) -> Floats:
    if len(gram.X) > MOST_FREE_POINTS:
        raise TooMuchWork(
            f"At these settings only the whole Gram matrix can tell whether the {gram.kernel.name} "
            f"kernel is indefinite, and that takes up to {MOST_FREE_POINTS:,} points.",
            "Use a sample of the points, or other parameters.",
        )
    return gram.kernel.checked_matrix(gram.X, gram.X)


class Spectrum:
    """K ≈ positive·positiveᵀ − negative·negativeᵀ, from the eigenvectors of a sample of K."""

    def __init__(self, gram: KernelGram) -> None:
        sample = gram.landmarks
        eigenvalues, vectors = np.linalg.eigh(gram.sample)
        largest = float(np.abs(eigenvalues).max())
        rounding = 8 * EPSILON * len(sample) * largest
        self.is_indefinite = bool(eigenvalues[0] < -rounding)
        if not self.is_indefinite and len(sample) < len(gram.X):
            whole = _whole(gram)
            self.is_indefinite = bool(np.linalg.eigvalsh(whole)[0] < -rounding * len(whole))
        kept = np.argsort(-np.abs(eigenvalues))[:64]
        kept = kept[np.abs(eigenvalues[kept]) > 1e-9 * largest]
        thin = gram.kernel.checked_matrix(gram.X, sample) @ vectors[:, kept]
        thin /= np.sqrt(np.abs(eigenvalues[kept]))
        self.positive = np.column_stack((thin[:, eigenvalues[kept] > 0], np.zeros(len(thin))))
        self.negative = thin[:, eigenvalues[kept] < 0]


def indefinite_spectrum(gram: Gram) -> Spectrum | None:
    """None if the Gram matrix is positive semidefinite on these points."""
    if not isinstance(gram, KernelGram) or gram.kernel.is_mercer(gram.X.shape[1]):
        return None
    spectrum = Spectrum(gram)
    return spectrum if spectrum.is_indefinite else None


def local_guess(dual: Dual, spectrum: Spectrum) -> Floats:
    """Repeat convex solves, each with the concave part replaced by its tangent at the last."""
    n = len(dual.y)
    beta, found, value = np.zeros(n), None, 0.0
    convex = factored(dual, spectrum.positive, np.zeros(n))
    for _ in range(_MOST_ROUNDS):
        gain = 1 + dual.y * (spectrum.negative @ (beta @ spectrum.negative))
        better = solve_curved(dual, convex, gain, gap=1e-4)
        if better is None:
            break
        found, beta = better, better.a * dual.y * working_cost(dual)
        curvature = np.square(beta @ spectrum.positive).sum()
        curvature -= np.square(beta @ spectrum.negative).sum()
        last, value = value, float(beta @ dual.y - curvature / 2)
        if value - last <= 0.01 * abs(value):
            break
    beta = rounded(dual, found)
    free = dual.is_free(beta)
    if free.sum() > _MOST_FREE:
        # Negative curvature would drive them to their bounds anyway, at one eigensolve each.
        return dual.balanced(np.where(free, 0.0, beta), -np.abs(beta))
    return beta
