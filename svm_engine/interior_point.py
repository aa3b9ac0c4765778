"""cvxopt's interior-point method on a factored Gram matrix. With a = α/unit it solves

    minimise ½ aᵀ(VVᵀ + diag(d))a − gainᵀa   subject to   yᵀa = 0,   0 ≤ a ≤ top

The box adds only a diagonal to the Newton system, so a step costs O(n·rank²).
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from cvxopt import matrix, solvers
from scipy.linalg import blas, lapack

from svm_engine.arrays import Floats


@dataclass(frozen=True)
class BoxProblem:
    V: Floats
    d: Floats
    gain: Floats
    y: Floats
    top: Floats


@dataclass(frozen=True)
class InteriorPoint:
    """An iterate: a, and the multipliers of a ≥ 0 (y·f − 1), of a ≤ top (ξ) and of yᵀa = 0 (−b)."""

    a: Floats
    surplus: Floats
    slack: Floats
    level: float
    iterations: int


def _view(vector: Any) -> Floats:
    return np.frombuffer(vector)


def _accumulate(target: Any, value: Floats, alpha: float, beta: float) -> None:
    out = _view(target)
    out[:] = alpha * value + beta * out if beta else alpha * value


class _Operators:
    """P, G and the Newton solve, as the functions that `coneqp` accepts in place of matrices."""

    def __init__(self, problem: BoxProblem, on_step: Callable[[], None]) -> None:
        self.V = np.asfortranarray(problem.V)
        self.d, self.y, self.n = problem.d, problem.y, len(problem.y)
        self.on_step = on_step

    def P(self, x: Any, out: Any, alpha: float = 1.0, beta: float = 0.0) -> None:
        a = _view(x)
        _accumulate(out, self.V @ (a @ self.V) + self.d * a, alpha, beta)

    def G(self, x: Any, out: Any, alpha: float = 1.0, beta: float = 0.0, trans: str = "N") -> None:
        v = _view(x)
        value = np.concatenate((-v, v)) if trans == "N" else v[self.n :] - v[: self.n]
        _accumulate(out, value, alpha, beta)

    def factor(self, W: dict[str, Any]) -> Callable[[Any, Any, Any], None]:
        self.on_step()
        n, y = self.n, self.y
        scaling = _view(W["di"]).copy()
        stiffness = scaling**2
        root = 1 / np.sqrt(stiffness[:n] + stiffness[n:] + self.d)
        scaled = self.V * root[:, None]
        core = blas.dsyrk(1.0, scaled, trans=1)
        core.flat[:: len(core) + 1] += 1
        triangle, failed = lapack.dpotrf(core, overwrite_a=True)
        if failed:
            raise ArithmeticError  # cvxopt's signal to stop with the iterate that it has

        def inverse(v: Floats) -> Floats:
            """(diagonal + VVᵀ)⁻¹v, by the Woodbury identity."""
            u = root * v
            return root * (u - scaled @ lapack.dpotrs(triangle, u @ scaled)[0])

        along_y = inverse(y)
        curvature = float(y @ along_y)
        if not 0 < curvature < np.inf:
            raise ArithmeticError

        def solve(bx: Any, by: Any, bz: Any) -> None:
            x, z = _view(bx), _view(bz)
            weighted = stiffness * z
            plain = inverse(x + weighted[n:] - weighted[:n])
            by[0] = multiplier = (float(y @ plain) - by[0]) / curvature
            x[:] = plain - multiplier * along_y
            z[:] = scaling * (np.concatenate((-x, x)) - z)

        return solve


def solve_box(
    problem: BoxProblem,
    *,
    absolute_gap: float,
    relative_gap: float,
    most_iterations: int = 40,
    on_step: Callable[[], None] = lambda: None,
) -> InteriorPoint | None:
    """cvxopt's last iterate, or None if it broke down. Its status is no proof, so it is dropped."""
    n = len(problem.y)
    operators = _Operators(problem, on_step)
    try:
        found = solvers.coneqp(
            operators.P,
            matrix(-problem.gain),
            operators.G,
            matrix(np.concatenate((np.zeros(n), problem.top))),
            A=matrix(problem.y, (1, n)),
            b=matrix(0.0),
            kktsolver=operators.factor,
            options={
                "show_progress": False,
                "abstol": absolute_gap,
                "reltol": relative_gap,
                "feastol": 1e-4,
                "maxiters": most_iterations,
            },
        )
    except (ValueError, ArithmeticError):
        return None
    a, z = _view(found["x"]), _view(found["z"])
    if not (np.isfinite(a).all() and np.isfinite(z).all()):
        return None
    return InteriorPoint(a, z[:n], z[n:], found["y"][0], found["iterations"])
