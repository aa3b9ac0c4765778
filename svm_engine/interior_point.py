"""cvxopt's interior-point method on the dual. With a = α/unit it solves

    minimise ½ aᵀQa − gainᵀa   subject to   yᵀa = balance,   0 ≤ a ≤ top (if any)

The box adds only a diagonal to the Newton system, so a step costs one inverse of Q's kind.
"""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
from cvxopt import matrix, solvers

from svm_engine.arrays import Floats
from svm_engine.curvature import Curvature

MOST_ITERATIONS = 40


@dataclass(frozen=True)
class BoxProblem:
    Q: Curvature
    gain: Floats
    y: Floats
    top: Floats | None
    balance: float = 0.0


@dataclass(frozen=True)
class InteriorPoint:
    """An iterate, with the multipliers of a ≥ 0 (y·f − 1), a ≤ top (ξ) and the balance (−b)."""

    a: Floats
    surplus: Floats
    slack: Floats
    level: float


def _view(vector: Any) -> Floats:
    return np.frombuffer(vector)


def _accumulate(target: Any, value: Floats, alpha: float, beta: float) -> None:
    out = _view(target)
    if beta != 1:
        out[:] = beta * out if beta else 0
    out += value if alpha == 1 else alpha * value


class _Operators:
    """P, G, A and the Newton solve, as the functions that `coneqp` accepts in place of matrices.

    cvxopt has no callback, but begins each iteration by applying P, Aᵀ and Gᵀ, in that order, to
    its current iterate. That is where `iterates` are taken down.
    """

    def __init__(self, problem: BoxProblem, on_step: Callable[[], None]) -> None:
        self.Q, self.y, self.n = problem.Q, problem.y, len(problem.y)
        # G stacks −I for the lower bounds and, if there are any, I for the upper.
        self.has_top = problem.top is not None
        self.on_step = on_step
        self.iterates: list[InteriorPoint] = []

    def _stacked(self, v: Floats) -> Floats:
        return np.concatenate((-v, v)) if self.has_top else -v

    def _folded(self, z: Floats) -> Floats:
        return z[self.n :] - z[: self.n] if self.has_top else -z

    def P(self, x: Any, out: Any, alpha: float = 1.0, beta: float = 0.0) -> None:
        self._a = a = _view(x).copy()
        _accumulate(out, self.Q.times(a), alpha, beta)

    def A(self, x: Any, out: Any, alpha: float = 1.0, beta: float = 0.0, trans: str = "N") -> None:
        if trans == "T":
            self._level = x[0]
        _accumulate(out, self.y * x[0] if trans == "T" else self.y[None] @ _view(x), alpha, beta)

    def G(self, x: Any, out: Any, alpha: float = 1.0, beta: float = 0.0, trans: str = "N") -> None:
        v = _view(x)
        if trans == "T" and math.isfinite(self._a @ self.y + v.sum() + self._level):
            z = v.copy()
            self.iterates.append(InteriorPoint(self._a, z[: self.n], z[self.n :], self._level))
        _accumulate(out, self._folded(v) if trans == "T" else self._stacked(v), alpha, beta)

    def factor(self, W: dict[str, Any]) -> Callable[[Any, Any, Any], None]:
        self.on_step()
        y = self.y
        scaling = _view(W["di"]).copy()
        stiffness = scaling**2
        try:
            inverse = self.Q.inverse(stiffness.reshape(-1, self.n).sum(axis=0))
        except np.linalg.LinAlgError:
            raise ArithmeticError from None  # cvxopt's signal to stop with the iterate that it has
        along_y = inverse(y)
        curvature = float(y @ along_y)
        if not 0 < curvature < np.inf:
            raise ArithmeticError

        def solve(bx: Any, by: Any, bz: Any) -> None:
            x, z = _view(bx), _view(bz)
            plain = inverse(x + self._folded(stiffness * z))
            by[0] = multiplier = (float(y @ plain) - by[0]) / curvature
            x[:] = plain - multiplier * along_y
            z[:] = scaling * (self._stacked(x) - z)

        return solve


def solve_box(
    problem: BoxProblem,
    *,
    absolute_gap: float,
    relative_gap: float,
    on_step: Callable[[], None] = lambda: None,
) -> list[InteriorPoint]:
    """cvxopt's iterates, up to where it stopped or broke down. Its status proves nothing."""
    operators = _Operators(problem, on_step)
    bounds = np.append(np.zeros(len(problem.y)), () if problem.top is None else problem.top)
    with suppress(ValueError, ArithmeticError):
        solvers.coneqp(
            operators.P,
            matrix(-problem.gain),
            operators.G,
            matrix(bounds),
            A=operators.A,
            b=matrix(problem.balance),
            kktsolver=operators.factor,
            options={
                "show_progress": False,
                "abstol": absolute_gap,
                "reltol": relative_gap,
                "feastol": 1e-4,
                "maxiters": MOST_ITERATIONS,
            },
        )
    return operators.iterates
