"""Solve scenes for one user, remembering the last few answers."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, TypeVar

from svm_app.scene.problem import Problem
from svm_engine import Model, SVMError, fit

Outcome = Model | SVMError
Fitted = TypeVar("Fitted")

SECONDS = 10


class Solver:
    """Each fit starts from the one before, which makes a drag cheap and changes no answer."""

    def __init__(self, most: int = 4) -> None:
        self._most = most
        self._outcomes: OrderedDict[Hashable, Any] = OrderedDict()
        self._latest: Any = None
        self._lock = Lock()

    def solve(self, problem: Problem) -> Outcome:
        def fitted(start: Model | None) -> Model:
            X, y = problem.table[:, :2], problem.table[:, 2]
            return fit(X, y, problem.kernel, C=problem.C, start=start, seconds=SECONDS)

        return self.remembered(problem, fitted)

    def remembered(
        self, key: Hashable, fitted: Callable[[Fitted | None], Fitted]
    ) -> Fitted | SVMError:
        """The outcome filed under `key`, or else what `fitted` makes of the latest model."""
        with self._lock:
            outcome = self._outcomes.pop(key, None)
            if outcome is None:
                try:
                    outcome = self._latest = fitted(self._latest)
                except SVMError as refusal:
                    outcome = refusal.detached()
            self._outcomes[key] = outcome
            if len(self._outcomes) > self._most:
                self._outcomes.popitem(last=False)
            return outcome
