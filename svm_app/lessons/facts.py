"""What the engine says about a scene. Lessons quote these numbers, and write none of their own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from svm_app.scene.machines import solve_machines
from svm_app.scene.outcomes import Outcome, Solver
from svm_app.scene.problem import Problem, table_of
from svm_app.scene.scene import Scene
from svm_app.scene.trials import Trial, fresh_trial, held_out_trial
from svm_engine import (
    Model,
    MulticlassModel,
    Position,
    SVMError,
    check_mercer,
    convert_penalty,
    cross_validate,
    evaluate,
    hard_margin_cost,
)
from svm_engine.arrays import Floats


class NoSolution(SVMError):
    """A fact was asked of a scene that has no solution."""


def solved(outcome: Outcome) -> Model:
    if isinstance(outcome, SVMError):
        raise NoSolution("This scene has no solution.", "Undo, or start again.")
    return outcome


@dataclass(frozen=True)
class Facts:
    """`fields` are the page's own controls. `drawn` is what the board shows, where that is not
    the scene's own solution: the student's line, say."""

    scene: Scene
    fields: Mapping[str, str] = field(default_factory=dict)
    drawn: Outcome | None = None
    solvers: Callable[[str], Solver] = lambda name: Solver()

    def _solve(self, problem: Problem) -> Outcome:
        return self.solvers("board").solve(problem)

    @cached_property
    def outcome(self) -> Outcome:
        return self._solve(self.scene.problem)

    @property
    def model(self) -> Model:
        return solved(self.outcome)

    @property
    def yours(self) -> Model:
        return solved(self.outcome if self.drawn is None else self.drawn)

    @property
    def weights(self) -> Floats:
        """w, for a linear model."""
        return (self.model.alpha * self.model.y) @ self.model.X

    @property
    def width(self) -> float:
        return self.model.margin_width or 0

    @property
    def norm(self) -> float:
        return self.model.kkt.w_norm_squared**0.5

    @property
    def slack(self) -> float:
        return float(self.model.slack.sum())

    @property
    def worst_slack(self) -> float:
        return float(self.model.slack.max())

    @property
    def lam(self) -> float:
        return self.scene.penalty_as("lam")

    @property
    def C(self) -> float:
        return self.scene.penalty_as("C")

    @property
    def idle(self) -> int:
        """How many points are on their margin with α = 0."""
        return int(np.sum((self.model.positions == Position.ON_MARGIN) & (self.model.alpha == 0)))

    @cached_property
    def hard_lam(self) -> float:
        """The largest λ at which the soft margin is the hard one."""
        X, y = self.model.X, self.model.y
        return convert_penalty(hard_margin_cost(X, y, self.model.kernel) or np.inf, len(y))

    @cached_property
    def least_eigenvalue(self) -> float:
        """Of the Gram matrix; 0 if none is negative."""
        report = check_mercer(self.scene.problem.table[:, :2], self.scene.kernel_in_use)
        return 0 if report.passes else float(report.eigenvalues[-1])

    @cached_property
    def trial(self) -> Trial:
        return fresh_trial(self.scene, 0) or held_out_trial(self.scene, 0)

    @cached_property
    def trained(self) -> Model:
        """The machine that has not seen the test points."""
        return solved(self._solve(self.trial.training.problem))

    def _test_error(self, model: Model) -> float:
        return evaluate(model, self.trial.test[:, :2], self.trial.test[:, 2]).error

    @property
    def test_error(self) -> float:
        return self._test_error(self.trained)

    @property
    def your_test_error(self) -> float:
        return self._test_error(self.yours)

    @cached_property
    def validation_error(self) -> float:
        scene, raw = self.scene, table_of(self.scene.problem.points)

        def validated(_: object) -> float:
            X, y, kernel = raw[:, :2], raw[:, 2], scene.kernel_in_use
            found = cross_validate(X, y, kernel, [self.lam], standardise=scene.standardise)
            return float(found.errors[0, 0])

        error = self.solvers("validation").remembered(scene.problem, validated)
        if isinstance(error, SVMError):
            raise error
        return error

    @cached_property
    def machines(self) -> MulticlassModel:
        """One for each class, or for each pair."""
        rule = self.scene.rule
        found = solve_machines(self.scene, rule, self.solvers(rule))
        if isinstance(found, SVMError):
            raise NoSolution(found.cause, "Undo, or start again.")
        return found
