"""The exact places on a path where a multiplier goes from zero, free or C to another of these.

While no multiplier changes state, the solution is linear in C. So its tangent says where the next
change must come, and a verified solve just beyond that place says what the change is.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from svm_engine.dual import Dual
from svm_engine.errors import PrecisionLost
from svm_engine.fitting import solved
from svm_engine.inputs import check_kind
from svm_engine.model import Model, Multiplier
from svm_engine.parameters import convert_penalty
from svm_engine.paths import Path

# How far past a change to look, as a share of C.
_BEYOND = 1e-6


@dataclass(frozen=True, eq=False)
class StateChange:
    """As C rises through `C`, each (row, from, to) of `moves` happens. `model` is just beyond."""

    C: float
    moves: tuple[tuple[int, Multiplier, Multiplier], ...]
    model: Model

    @property
    def lam(self) -> float:
        return convert_penalty(self.C, len(self.model.y))


def state_changes(path: Path) -> Iterator[StateChange]:
    """Every change, with C rising. Local solutions can jump, so none are given for them."""
    check_kind(path, Path, "regularisation_path")
    first = path.models[0]
    if first.is_local:
        return
    with np.errstate(all="ignore"):
        dual = Dual(first.X, first.y, first.kernel, first.C, seconds=120)
    for left, right in pairwise(path.models):
        with suppress(PrecisionLost):
            yield from _between(dual, left, right)


def _cost(model: Model) -> float:
    return model.C or np.inf


def _agree(one: Model, other: Model) -> bool:
    return np.array_equal(one.multipliers, other.multipliers)


def _between(dual: Dual, left: Model, right: Model) -> Iterator[StateChange]:
    beyond = _BEYOND
    while not _agree(left, right):
        with np.errstate(all="ignore"):
            piece = _Piece(dual.at_cost(_cost(left)), left)
            place = piece.end(before=_cost(right))
            past = place * (1 + beyond)
            after = piece.solved_at(past) if past < _cost(right) else right
            if not (left.alpha_is_unique and after.alpha_is_unique):
                place, after = piece.first_change(place, after)
        if _agree(left, after):
            beyond *= 4
        else:
            beyond, old, new = _BEYOND, left.multipliers, after.multipliers
            rows = np.flatnonzero(old != new).tolist()
            moves = tuple((row, Multiplier(old[row]), Multiplier(new[row])) for row in rows)
            yield StateChange(place, moves, after)
        left = after


class _Piece:
    """The straight stretch of the path that starts at `model`. `slope` is dβ/dC along it."""

    def __init__(self, dual: Dual, model: Model) -> None:
        self.dual, self.model, gram = dual, model, dual.gram
        self.at = dual.iterate(dual.beta(model.alpha))
        self.free = free = np.flatnonzero(dual.is_free(self.at.beta))
        self.slope = np.where(dual.is_free(self.at.beta), 0, self.at.beta / dual.C)
        if len(free):
            self.slope[free] = -self.slope.sum() / len(free)
        if len(free) > 1:
            drift = gram.values(gram.state(self.slope), free)
            self.slope[free] += gram.step(free, drift.mean() - drift, np.inf).direction

    def end(self, before: float) -> float:
        """The C at which a free α meets a bound, or a bound one is no longer held there."""
        dual, beta, free = self.dual, self.at.beta, self.free
        size, growth = np.abs(beta[free]), (self.slope * dual.y)[free]
        gain = growth - dual.copies[free]
        to_zero, to_cap = -size / growth, (dual.bound[free] - size) / gain
        length = min([before - dual.C, *to_zero[growth < 0], *to_cap[gain > 0]])

        pull, rate = dual.pull(self.at), -dual.gram.values(dual.gram.state(self.slope))
        rising, falling = np.flatnonzero(beta < dual.upper), np.flatnonzero(beta > dual.lower)
        allowed = 8 * dual.tolerance(self.at)
        for _ in beta:  # Newton's method on a convex, piecewise linear function
            ahead = pull + length * rate
            high, low = rising[ahead[rising].argmax()], falling[ahead[falling].argmin()]
            excess, closing = ahead[high] - ahead[low] - allowed, rate[high] - rate[low]
            if excess <= allowed or closing <= 0 or length <= 0:
                break
            length -= excess / closing
        return dual.C + max(0.0, float(length))

    def solved_at(self, C: float) -> Model:
        dual = self.dual.at_cost(C)
        guess = np.sign(self.at.beta) * dual.bound
        guess[self.free] = (self.at.beta + (C - self.dual.C) * self.slope)[self.free]
        guess = dual.balanced(np.clip(guess, dual.lower, dual.upper), np.zeros(len(guess)))
        return solved(self.model.X, self.model.y, dual, guess)

    def first_change(self, place: float, after: Model) -> tuple[float, Model]:
        """Where α is not unique, the least-norm choice can change earlier than the tangent says."""
        low, probe = self.dual.C, place * (1 - _BEYOND)
        while probe > low * (1 + _BEYOND):
            model = self.solved_at(probe)
            if _agree(self.model, model):
                low = probe
            else:
                place, after = probe, model
            probe = (low * place) ** 0.5
        return place, after
