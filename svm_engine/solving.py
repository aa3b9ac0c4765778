"""From a dual problem to its exact solution, or to the reason why it has none."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from svm_engine.active_set import Descent, OutOfSteps, Unbounded, without_dust
from svm_engine.arrays import EPSILON, Floats
from svm_engine.cold_start import cold_guess
from svm_engine.dual import Dual, Iterate
from svm_engine.errors import IndefiniteKernel, NotSeparable, Overlap, PrecisionLost, SVMError
from svm_engine.indefinite import Spectrum, indefinite_spectrum, local_guess
from svm_engine.kernel_gram import KernelGram
from svm_engine.kernels import Linear
from svm_engine.least_norm import least_norm

# A warm start that needs more steps than this is slower than a cold one.
_WARM_STEPS = 60


@dataclass(frozen=True)
class Solution:
    at: Iterate
    is_local: bool
    is_unique: bool


def unverifiable() -> PrecisionLost:
    return PrecisionLost(
        "Rounding error is too large here to verify the KKT conditions: C times the kernel's "
        "values is beyond what 64-bit numbers can balance.",
        "Raise λ (lower C), lower the kernel's parameters, or standardise the coordinates.",
    )


def solve(dual: Dual, guess: Floats | None) -> Solution:
    """`guess` is a feasible β that is thought to be near the optimum."""
    if dual.is_hard:
        _refuse_contradictions(dual)
    try:
        if spectrum := indefinite_spectrum(dual.gram):
            return _solve_locally(dual, spectrum)
        at = _solve_convex(dual, guess)
    except Unbounded as unbounded:
        raise _no_hard_margin(dual, unbounded) from None
    except OutOfSteps:
        raise unverifiable() from None
    smallest = least_norm(dual, at)
    if smallest is not None:
        at.beta = smallest
    at.beta = without_dust(dual, at)
    return Solution(at, is_local=False, is_unique=smallest is None)


def _finish(dual: Dual, guess: Floats) -> Iterate:
    return Descent(dual, guess, most_steps=2000 + 20 * len(guess)).run()


def _solve_convex(dual: Dual, guess: Floats | None) -> Iterate:
    if guess is not None:
        with suppress(OutOfSteps, Unbounded):
            return Descent(dual, guess, _WARM_STEPS).run()
    return _finish(dual, cold_guess(dual))


def _solve_locally(dual: Dual, spectrum: Spectrum) -> Solution:
    """Always from a cold start, or the answer would depend on the edits that led here."""
    if dual.is_hard:
        raise IndefiniteKernel(
            f"The {dual.gram.kernel.name} kernel's Gram matrix is indefinite on these points (it "
            "has a negative eigenvalue), so no feature space exists in which to measure a margin.",
            "Use a soft margin, which keeps α bounded, or a Mercer kernel such as the Gaussian.",
        )
    # Mere rounding can lead to another local optimum.
    same = dual.canonical()
    alpha = same.alpha(_finish(same, local_guess(same, spectrum)).beta)
    return Solution(dual.iterate(dual.beta(alpha)), is_local=True, is_unique=True)


def _overlap(dual: Dual, ray: Floats, is_in_input_space: bool) -> Overlap:
    weights = np.abs(ray)
    for label in (1, -1):
        weights[dual.y == label] /= weights[dual.y == label].sum()
    point = weights @ dual.X / 2 if is_in_input_space else None
    return Overlap((weights / dual.copies)[dual.place], point)


def _refuse_contradictions(dual: Dual) -> None:
    twins = np.flatnonzero((dual.X[1:] == dual.X[:-1]).all(axis=1))
    if len(twins):
        ray = np.zeros(len(dual.y))
        ray[twins[0] : twins[0] + 2] = 1
        place = ", ".join(f"{value:g}" for value in dual.X[twins[0]])
        raise NotSeparable(
            f"The point ({place}) carries both labels, so no kernel can separate the classes.",
            "Use a soft margin, or remove one of the two.",
            _overlap(dual, ray, is_in_input_space=True),
        )


def _no_hard_margin(dual: Dual, unbounded: Unbounded) -> SVMError:
    gram, ray = dual.gram, unbounded.ray / np.abs(unbounded.ray).sum()
    if not dual.is_hard:
        return unverifiable()
    hulls_meet = unbounded.is_exact or (
        isinstance(gram, KernelGram)
        and not gram.kernel.is_strict(dual.X.shape[1])
        and ray @ gram.state(ray) <= 4 * EPSILON * gram.scale
    )
    if not hulls_meet:
        return PrecisionLost(
            "If a hard margin exists here, it is too thin to compute: in this kernel's feature "
            "space the classes come closer than 64-bit numbers can resolve.",
            "Use a soft margin, or a narrower kernel.",
        )
    if isinstance(gram.kernel, Linear):
        return NotSeparable(
            "No straight boundary separates the classes: their convex hulls overlap.",
            "Use a soft margin, or a kernel.",
            _overlap(dual, ray, is_in_input_space=True),
        )
    return NotSeparable(
        "This kernel cannot separate the classes: their convex hulls overlap in its feature space.",
        "Use a soft margin, or a more flexible kernel.",
        _overlap(dual, ray, is_in_input_space=False),
    )
