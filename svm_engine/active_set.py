"""Finish the dual exactly, on the true kernel, so that each α is exactly 0, exactly C or free.

Solve for the free multipliers with the others held at their bounds; free those whose KKT
condition fails; repeat. Every step goes downhill, so this also serves an indefinite K.
"""

import numpy as np

from svm_engine.arrays import EPSILON, Floats, Ints
from svm_engine.dual import Dual, Iterate
from svm_engine.kernel_gram import KernelGram
from svm_engine.newton import newton_direction

# From this many free points on, one factorisation costs more than a failed leap.
_LEAP_FROM = 32
# A step with many free points counts as several, so a poor start is given up sooner.
_COSTLY_FROM, _DEAREST = 150, 6


class Unbounded(Exception):
    """The hard-margin dual keeps improving along `ray`, as far as rounding lets us follow."""

    def __init__(self, ray: Floats, is_exact: bool) -> None:
        self.ray, self.is_exact = ray, is_exact


class OutOfSteps(Exception):
    pass


class Descent:
    def __init__(self, dual: Dual, beta: Floats, most_steps: int) -> None:
        self.dual, self.steps_left = dual, most_steps
        self.at = Iterate(beta, dual.gram.estimate(beta))
        self.leniency = 1.0
        self.moves = self.failed_leaps = 0

    def run(self) -> Iterate:
        self._descend()
        # Start afresh from β: the state has drifted, and near-zeros should be exact zeros.
        self.at = self.dual.iterate(without_dust(self.dual, self.at))
        self._descend()
        return self.at

    def _tolerance(self) -> float:
        return self.leniency * self.dual.tolerance(self.at)

    def _descend(self) -> None:
        free = self._settle(np.flatnonzero(self.dual.is_free(self.at.beta)))
        batch = 2
        while len(entering := self._violators(free, batch)):
            moves = self.moves
            free = self._settle(np.concatenate((free, entering)))
            if self.moves > moves:
                stayed = int(self.dual.is_free(self.at.beta)[entering].sum())
                batch = max(2, 3 * stayed if len(free) >= _LEAP_FROM else stayed + 1)
            elif batch > 1:
                batch = 1
            else:
                self.leniency *= 2  # it is rounding, not the problem, that pushes this point

    def _violators(self, free: Ints, batch: int) -> Ints:
        """The bound points that most want to move."""
        dual, beta = self.dual, self.at.beta
        pull = dual.pull(self.at)
        rising = np.where(beta < dual.upper, pull, -np.inf)
        falling = np.where(beta > dual.lower, pull, np.inf)
        threshold = 4 * self._tolerance()
        if not len(free):
            pair = np.array([rising.argmax(), falling.argmin()])
            return pair if rising[pair[0]] - falling[pair[1]] > threshold else free
        level = pull[free].sum() / len(free)
        violation = np.maximum(rising - level, level - falling)
        violation[free] = 0
        wanting = np.flatnonzero(violation > threshold)
        return wanting[np.argsort(-violation[wanting], kind="stable")[:batch]]

    def _settle(self, free: Ints) -> Ints:
        """Minimise over the free β, fixing any that reach a bound. Returns those still free."""
        dual, at = self.dual, self.at
        may_leap = True
        while len(free) > 1:
            pull = dual.y[free] - dual.gram.values(at.state, free)
            pull -= pull.sum() / len(free)
            tolerance = self._tolerance()
            # A guess that is merely within the tolerance would show in the last digits.
            if np.abs(pull).max() <= (tolerance if self.moves else min(tolerance, 1e-13)):
                break
            self._count_step(len(free))
            if may_leap and len(free) >= _LEAP_FROM << self.failed_leaps // 2:
                may_leap = False
                if self._leap(free, pull):
                    free = free[dual.is_free(at.beta)[free]]
                    continue
            free = self._advance(free, pull, tolerance)
        return free[dual.is_free(at.beta)[free]]

    def _count_step(self, size: int) -> None:
        dual = self.dual
        dual.check_time()
        self.steps_left -= min(1 + size // _COSTLY_FROM, _DEAREST)
        if self.steps_left < 0:
            raise OutOfSteps
        if dual.is_hard and dual.gram.is_hopeless(self.at.beta, self.at.state):
            raise Unbounded(self.at.beta, is_exact=False)

    def _advance(self, free: Ints, pull: Floats, tolerance: float) -> Ints:
        """Take the Newton step, or as much of it as the box allows."""
        dual, at = self.dual, self.at
        step = dual.gram.step(free, pull, tolerance)
        direction, beta = step.direction, at.beta[free]
        wall = np.where(direction > 0, dual.upper[free], dual.lower[free])
        size = np.abs(direction)
        moving = size > 64 * EPSILON * size.max()
        room = np.where(moving, (wall - beta) / direction, np.inf)
        length = min(step.length, room.min())
        if length == np.inf:
            ray = np.zeros(len(at.beta))
            ray[free] = direction * moving
            raise Unbounded(ray, is_exact=True)
        blocked = room <= length
        moved = np.clip(beta + length * direction, dual.lower[free], dual.upper[free])
        at.beta[free] = np.where(blocked, wall, moved)
        at.state += length * step.change
        self.moves += bool(length > 0)
        return free[~blocked]

    def _leap(self, free: Ints, pull: Floats) -> bool:
        """Fix at once all that the Newton step throws out of the box, if that goes downhill."""
        dual, at = self.dual, self.at
        if not isinstance(dual.gram, KernelGram):
            return False
        block = dual.gram.block(free)
        old, lower, upper = at.beta[free], dual.lower[free], dual.upper[free]
        new, loose = old.copy(), np.arange(len(free))
        while len(loose) > 1:
            dual.check_time()
            self.steps_left -= min(len(loose) // _COSTLY_FROM, _DEAREST) * (len(loose) < len(free))
            new[loose] -= (new - old).sum() / len(loose)
            remaining = (pull - block @ (new - old))[loose]
            direction, length = newton_direction(
                block[loose][:, loose], remaining - remaining.mean()
            )
            if length == np.inf:
                break
            new[loose] += direction
            inside = (new >= lower) & (new <= upper)
            if inside.all():
                change = new - old
                if change @ (pull - block @ change / 2) <= 0:
                    break
                at.beta[free] = new
                at.state += dual.gram.times(free, change)
                self.moves += 1
                return True
            new, loose = np.clip(new, lower, upper), loose[inside[loose]]
        self.failed_leaps += 1
        return False


def without_dust(dual: Dual, at: Iterate) -> Floats:
    """β with every multiplier that is only rounding away from a bound put on that bound."""
    beta = at.beta
    largest = np.abs(beta).max()
    harmless = np.minimum(1e-10 * largest, 16 * dual.tolerance(at) / dual.gram.reach)
    dust = np.maximum(harmless, 64 * EPSILON * largest)
    beta = np.where(beta - dual.lower <= dust, dual.lower, beta)
    beta = np.where(dual.upper - beta <= dust, dual.upper, beta)
    return dual.balanced(beta, np.zeros(len(beta))) if dual.is_free(beta).any() else beta
