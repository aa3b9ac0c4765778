"""The KKT conditions, with μ = C − α. A candidate that meets them all is an optimum."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import ArrayLike

from svm_engine.arrays import Floats, Ints, Mask


class Group(StrEnum):
    STATIONARITY = "stationarity"
    PRIMAL_FEASIBILITY = "primal feasibility"
    DUAL_FEASIBILITY = "dual feasibility"
    COMPLEMENTARY_SLACKNESS = "complementary slackness"


_GROUPS = list(Group)


@dataclass(frozen=True, eq=False)
class Condition:
    """`misses` is by how much the condition is missed: one number, or one for each point."""

    name: str
    group: Group
    misses: Floats
    fails: Mask

    @property
    def holds(self) -> bool:
        return not self.fails.any()

    @property
    def residual(self) -> float:
        return float(self.misses.max())

    @property
    def points(self) -> Ints:
        """Where it fails; empty for stationarity, which belongs to no single point."""
        return np.flatnonzero(self.fails & (self.group != Group.STATIONARITY))


@dataclass(frozen=True, eq=False)
class KKTReport:
    conditions: tuple[Condition, ...]
    margins: Floats
    slack: Floats
    w_norm_squared: float
    primal_objective: float
    dual_objective: float

    @property
    def holds(self) -> bool:
        return not self.failures

    @property
    def failures(self) -> list[Condition]:
        return [condition for condition in self.conditions if not condition.holds]

    @property
    def worst_residual(self) -> float:
        return max(condition.residual for condition in self.conditions)

    @property
    def gap(self) -> float:
        return self.primal_objective - self.dual_objective


@dataclass(frozen=True, eq=False)
class Candidate:
    """A proposed solution, with the kernel already applied.

    `alpha_norm_squared` is ‖Σαyφ(x)‖², which equals ‖w‖² once stationarity holds.
    `w_error` is ‖w − Σαyφ(x)‖ and `w_terms` is the size Σ|α|‖φ(x)‖ that it is judged against.
    """

    y: Ints
    alpha: Floats
    margins: Floats
    C: float | None
    w_norm_squared: float
    alpha_norm_squared: float
    w_error: float = 0.0
    w_terms: float = 0.0
    slack: Floats | None = None


def judge(candidate: Candidate, tolerance: float) -> KKTReport:
    """Test every condition: y·f to within `tolerance`, and α to that fraction of the largest."""
    alpha, margins, C = candidate.alpha, candidate.margins, candidate.C
    slack = candidate.slack
    if C is None:
        slack = np.zeros(len(alpha))
    elif slack is None:
        slack = np.where(margins < 1 - tolerance, 1 - margins, 0.0)
    surplus = margins - 1 + slack
    alpha_tolerance = tolerance * float(np.abs(alpha).max())

    def at_most(name: str, group: Group, excess: ArrayLike, allowed: float) -> Condition:
        misses = np.maximum(np.atleast_1d(excess), 0.0)
        return Condition(name, group, misses, ~(misses <= allowed))

    def one_is_zero(name: str, multiplier: Floats, gap: Floats) -> Condition:
        fails = (np.abs(multiplier) > alpha_tolerance) & (np.abs(gap) > tolerance)
        return Condition(name, Group.COMPLEMENTARY_SLACKNESS, np.abs(multiplier * gap), fails)

    balance = abs(alpha @ candidate.y)
    conditions = [
        at_most("weights", Group.STATIONARITY, candidate.w_error, tolerance * candidate.w_terms),
        at_most("balance", Group.STATIONARITY, balance, tolerance * float(np.abs(alpha).sum())),
        at_most("margin", Group.PRIMAL_FEASIBILITY, -surplus, tolerance),
        at_most("alpha_sign", Group.DUAL_FEASIBILITY, -alpha, alpha_tolerance),
        one_is_zero("alpha_slackness", alpha, surplus),
    ]
    if C is not None:
        conditions += [
            at_most("slack_sign", Group.PRIMAL_FEASIBILITY, -slack, tolerance),
            at_most("mu_sign", Group.DUAL_FEASIBILITY, alpha - C, alpha_tolerance),
            one_is_zero("mu_slackness", C - alpha, slack),
        ]
    return KKTReport(
        conditions=tuple(sorted(conditions, key=lambda each: _GROUPS.index(each.group))),
        margins=margins,
        slack=slack,
        w_norm_squared=candidate.w_norm_squared,
        primal_objective=candidate.w_norm_squared / 2 + (C or 0.0) * float(slack.sum()),
        dual_objective=float(alpha.sum()) - candidate.alpha_norm_squared / 2,
    )
