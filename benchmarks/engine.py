"""A 1,000-point fit against cvxopt's dense `solvers.qp` and against LIBSVM."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from cvxopt import matrix, solvers
from sklearn.datasets import make_moons

from benchmarks.peers import interleaved, peer_of
from svm_engine import Gaussian, Kernel, Linear, Polynomial, fit
from svm_engine.arrays import Floats

_KERNELS = {"linear": Linear(), "cubic": Polynomial(3, 1, 1), "Gaussian": Gaussian(1)}


def _dense(X: Floats, y: Floats, kernel: Kernel, C: float) -> None:
    n = len(y)
    solvers.qp(
        matrix(kernel(X, X) * np.outer(y, y)),
        matrix(-np.ones(n)),
        matrix(np.vstack((-np.eye(n), np.eye(n)))),
        matrix(np.repeat([0.0, C], n)),
        matrix(y, (1, n)),
        matrix(0.0),
        options={"show_progress": False},
    )


def report() -> Iterator[str]:
    yield (
        "| Cold fit, n = 1,000 | SVM Lab, ms | against dense `qp` | against LIBSVM "
        "|\n|---|---|---|---|"
    )
    for name, kernel in _KERNELS.items():
        for C in (1.0, 1000.0):
            rows = []
            for seed in range(3):
                X, labels = make_moons(1000, noise=0.25, random_state=seed)
                y = 2.0 * labels - 1
                rivals = partial(fit, X, y, kernel, C=C), partial(peer_of(kernel, C).fit, X, y)
                ours, peer = interleaved(rivals, 3)
                (dense,) = interleaved([partial(_dense, X, y, kernel, C)], 1)
                rows.append((ours, dense / ours, peer / ours))
            ours, dense, peer = np.median(rows, axis=0)
            yield f"| {name}, C = {C:,.0f} | {ours:.1f} | {dense:.0f}× | {peer:.1f}× |"
