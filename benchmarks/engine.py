"""The engine against LIBSVM: cold fits, refits, and fits with their picture."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product

import numpy as np
from cvxopt import matrix, solvers
from scipy.stats import gmean

from benchmarks.peers import interleaved, peer_of
from svm_app.scene.datasets import DATA_SETS
from svm_app.scene.problem import table_of
from svm_engine import KERNELS, Gaussian, Kernel, Linear, Polynomial, fit
from svm_engine.arrays import Floats
from svm_engine.grids import grid_points

Rivals = Sequence[Callable[[], object]]
Contest = Callable[[Floats, Floats, Kernel, float], Rivals]

_MAIN = {"linear": Linear(), "cubic": Polynomial(3, 1, 1), "Gaussian": Gaussian(1)}
_OTHERS = {name: kind() for name, kind in KERNELS.items() if kind() not in _MAIN.values()}
_SHAPES = ("moons", "overlapping", "circles")
_AXIS = np.linspace(-3.4, 3.4, 200)
_GRID = grid_points(_AXIS, _AXIS)


def _cold(X: Floats, y: Floats, kernel: Kernel, C: float) -> Rivals:
    return partial(fit, X, y, kernel, C=C), partial(peer_of(kernel, C).fit, X, y)


def _against_dense(X: Floats, y: Floats, kernel: Kernel, C: float) -> Rivals:
    """The textbook way: the whole Gram matrix and the whole box, handed to cvxopt's `qp`."""
    n = len(y)

    def dense() -> None:
        box = matrix(np.vstack((-np.eye(n), np.eye(n)))), matrix(np.repeat([0.0, C], n))
        objective = matrix(kernel(X, X) * np.outer(y, y)), matrix(-np.ones(n))
        solvers.qp(
            *objective, *box, matrix(y, (1, n)), matrix(0.0), options={"show_progress": False}
        )

    return partial(fit, X, y, kernel, C=C), dense


def _refit(X: Floats, y: Floats, kernel: Kernel, C: float) -> Rivals:
    """A support vector moves about as far as in one frame of a fast drag."""
    start, moved = fit(X, y, kernel, C=C), X.copy()
    moved[start.support[0]] += (0.15, 0.1)
    return partial(fit, moved, y, kernel, C=C, start=start), partial(
        peer_of(kernel, C).fit, moved, y
    )


def _pictured(X: Floats, y: Floats, kernel: Kernel, C: float) -> Rivals:
    return (
        lambda: fit(X, y, kernel, C=C).decision_grid(_AXIS, _AXIS),
        lambda: peer_of(kernel, C).fit(X, y).decision_function(_GRID),
    )


def _table(
    title: str,
    contest: Contest,
    kernels: dict[str, Kernel],
    sizes: Sequence[int],
    costs: Sequence[float],
    rival: str = "LIBSVM",
) -> Iterator[str]:
    yield f"| {title} | SVM Lab, ms | {rival}, ms | Ratio | Range |\n|---|---|---|---|---|"
    means = []
    for (name, kernel), n, C in product(kernels.items(), sizes, costs):
        laps = []
        for seed, shape in enumerate(_SHAPES):
            table = table_of(DATA_SETS[shape].points(n, 0.5, n + seed))
            rivals = contest(table[:, :2].copy(), table[:, 2].copy(), kernel, C)
            laps.append(interleaved(rivals, 5, enough_ms=1000))
        ours, peer = np.transpose(laps)
        ratios = peer / ours
        means.append(gmean(ratios))
        case = f"{name}, n = {n:,}" + f", C = {C:,.0f}" * (len(costs) > 1)
        yield (
            f"| {case} | {gmean(ours):.1f} | {gmean(peer):.1f} | {means[-1]:.1f}× | "
            f"{min(ratios):.1f}–{max(ratios):.1f} |"
        )
    yield f"| **Geometric mean** | | | **{gmean(means):.1f}×** | |\n"


def report() -> Iterator[str]:
    yield from _table("Cold fit", _cold, _MAIN, (1000, 5000), (1, 1000))
    yield from _table("Cold fit", _against_dense, _MAIN, (1000,), (1,), "dense `qp`")
    yield from _table("Refit after a move", _refit, _MAIN, (1000,), (1, 1000))
    yield from _table("Fit and grid", _pictured, _MAIN, (100, 1000), (1,))
    yield from _table("Fit and grid, other kernels", _pictured, _OTHERS, (100, 1000), (1,))
