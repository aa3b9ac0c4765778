"""Solve scenes for one user, remembering the last few answers."""

from collections import OrderedDict
from threading import Lock

from svm_app.scene.scene import Problem
from svm_engine import Model, SVMError, fit

Outcome = Model | SVMError

_REMEMBERED = 8
_SECONDS = 10


class Solver:
    """Each fit starts from the one before, which makes a drag cheap and changes no answer."""

    def __init__(self) -> None:
        self._outcomes: OrderedDict[Problem, Outcome] = OrderedDict()
        self._latest: Model | None = None
        self._lock = Lock()

    def solve(self, problem: Problem) -> Outcome:
        with self._lock:
            outcome = self._outcomes.pop(problem, None) or self._fit(problem)
            self._outcomes[problem] = outcome
            if len(self._outcomes) > _REMEMBERED:
                self._outcomes.popitem(last=False)
            return outcome

    def _fit(self, problem: Problem) -> Outcome:
        X, y = problem.table[:, :2], problem.table[:, 2]
        try:
            self._latest = fit(
                X, y, problem.kernel, C=problem.C, start=self._latest, seconds=_SECONDS
            )
        except SVMError as refusal:
            # Its traceback would keep the solver's matrices alive.
            refusal.__context__ = None
            return refusal.with_traceback(None)
        return self._latest
