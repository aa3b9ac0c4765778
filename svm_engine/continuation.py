"""Carry one solution over to many other values of C at once.

The problems differ only in their box, so an ADMM step for all of them is two matrix products.
"""

from collections.abc import Sequence

import numpy as np

from svm_engine.admm import relax, stiffness
from svm_engine.arrays import AnyFloats, Floats
from svm_engine.dual import Dual
from svm_engine.kernel_gram import LANDMARKS

# Rounds are nearly free at a low rank, which is also where the most are needed.
_ROUNDS, _LOW_RANK_ROUNDS, _LOW_RANK = 90, 240, 16
_FACTOR_ERROR = 1e-3


class Continuation:
    def __init__(self, dual: Dual, largest_cost: float) -> None:
        gram, n = dual.gram, len(dual.y)
        thin, rest = gram.factor(_FACTOR_ERROR * min(gram.scale, 1 / largest_cost), LANDMARKS)
        thin = thin - thin.mean(axis=0)
        spectrum, vectors = np.linalg.eigh(thin.T @ thin)
        kept = spectrum > 1e-13 * spectrum[-1]
        self._spectrum, self._ridge = spectrum[kept], float(rest.mean())
        # The last direction is the constant one, which Σβ = 0 rules out.
        basis = thin @ (vectors[:, kept] / np.sqrt(self._spectrum))
        self._basis = np.column_stack((basis, np.full(n, n**-0.5))).astype(np.float32)

    def guesses(self, known: Dual, beta: Floats, wanted: Sequence[Dual]) -> list[Floats]:
        """A feasible β near the optimum of each wanted problem, from the optimum of `known`."""
        costs = np.array([[dual.C] for dual in wanted])
        # In units of C, every problem has the same box.
        rho = stiffness(known.gram, costs)
        loose = rho + costs * self._ridge
        stiff = costs * self._spectrum
        lower, upper, pull, keep, damping, wish = (
            np.array(part, dtype=np.float32)
            for part in (
                np.tile(known.lower / known.C, rho.shape),
                np.tile(known.upper / known.C, rho.shape),
                known.y / rho,
                np.tile(rho / loose, len(beta)),
                np.column_stack((stiff / (stiff + loose), np.ones(len(wanted)))),
                np.tile(beta / known.C, rho.shape),
            )
        )
        across = np.ascontiguousarray(self._basis.T)

        def proximal(aim: AnyFloats) -> AnyFloats:
            aim *= keep
            aim -= (aim @ self._basis * damping) @ across
            return aim

        rounds = _ROUNDS if len(across) > _LOW_RANK else _LOW_RANK_ROUNDS
        relax(wish, (lower, upper), pull, proximal, rounds)
        return [
            _feasible(dual, row * np.float64(dual.C))
            for dual, row in zip(wanted, wish, strict=True)
        ]


def _feasible(dual: Dual, wish: Floats) -> Floats:
    beta = np.clip(np.nan_to_num(wish), dual.lower, dual.upper)
    return dual.balanced(beta, np.abs(wish - beta))
