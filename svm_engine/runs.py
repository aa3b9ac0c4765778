"""A solver's whole run, kept so that it can be replayed."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from svm_engine.arrays import Floats, Ints
from svm_engine.curvature import LowRank
from svm_engine.dual import gram_of
from svm_engine.indefinite import indefinite_spectrum
from svm_engine.inputs import checked_cost, checked_data
from svm_engine.interior_point import MOST_ITERATIONS, BoxProblem, solve_box
from svm_engine.kernel_base import Kernel
from svm_engine.kernel_gram import LANDMARKS
from svm_engine.kernels import checked_kernel
from svm_engine.kkt import Candidate, KKTReport, judge


@dataclass(frozen=True)
class PairMove:
    """One SMO step: αᵢ changes by yᵢt and αⱼ by −yⱼt, which keeps Σαy.

    The box allows t from `least` to `most`. The dual would peak at t = `wanted`.
    """

    i: int
    j: int
    least: float
    most: float
    wanted: float

    @property
    def is_clipped(self) -> bool:
        return self.wanted > self.most


@dataclass(frozen=True, eq=False)
class Step:
    """An iterate. `values` is Σαyk at each point, and `move` is how SMO got here."""

    alpha: Floats
    b: float
    values: Floats
    move: PairMove | None = None


@dataclass(frozen=True, eq=False)
class Run:
    """`is_capped`: it was cut off. `is_approximate`: it worked on a stand-in for the kernel."""

    y: Ints
    C: float | None
    steps: list[Step]
    is_capped: bool
    is_approximate: bool = False

    def report(self, index: int) -> KKTReport:
        step = self.steps[index]
        squared = float(step.alpha * self.y @ step.values)
        margins = self.y * (step.values - step.b)
        return judge(Candidate(self.y, step.alpha, margins, self.C, squared, squared), 1e-9)

    def outside_box(self, index: int) -> Ints:
        """The points whose α is infeasible at this step."""
        alpha = self.steps[index].alpha
        rounding = 1e-12 * np.abs(alpha).max()
        return np.flatnonzero((alpha < -rounding) | (alpha > (self.C or np.inf) + rounding))


def interior_point_run(
    X: ArrayLike,
    y: ArrayLike,
    kernel: Kernel | None = None,
    *,
    lam: float | None = None,
    C: float | None = None,
) -> Run:
    """cvxopt's own iterates on the dual, from its starting point on.

    It works on a stand-in where a kernel without explicit features has more than 256 points (a
    low-rank factor), or is indefinite (its positive part).
    """
    points, labels = checked_data(X, y)
    n, kernel = len(labels), checked_kernel(kernel)
    cost = checked_cost(lam, C, n)
    with np.errstate(all="ignore"):
        gram = gram_of(kernel, points)
        spectrum = indefinite_spectrum(gram)
        if spectrum:
            thin, rest = spectrum.positive, np.zeros(n)
        else:
            thin, rest = gram.factor(1e-7 * gram.scale / n, most_rank=n if n <= LANDMARKS else 96)
        top = None if cost is None else np.full(n, cost)
        problem = BoxProblem(
            LowRank(thin * labels[:, None], rest), np.ones(n), labels.astype(np.float64), top
        )
        steps = []
        for iterate in solve_box(problem, absolute_gap=1e-300, relative_gap=1e-6):
            beta = iterate.a * labels
            state = gram.state(beta)
            shift = gram.surface(beta, state).shift
            steps.append(Step(iterate.a, shift - iterate.level, gram.values(state) + shift))
    is_low_rank = n > LANDMARKS and rest.max() > 1e-7 * gram.scale
    return Run(labels, cost, steps, len(steps) > MOST_ITERATIONS, bool(spectrum or is_low_rank))
