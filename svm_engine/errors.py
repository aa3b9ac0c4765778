"""Every way in which the engine declines to return a model."""

from dataclasses import dataclass

from svm_engine.arrays import Floats


class SVMError(Exception):
    """A refusal, with what caused it and what to do about it."""

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(cause, remedy)
        self.cause = cause
        self.remedy = remedy

    def __str__(self) -> str:
        return f"{self.cause} {self.remedy}"

    def detached(self) -> "SVMError":
        """This error without its traceback, which would keep the solver's matrices alive."""
        self.__context__ = None
        return self.with_traceback(None)


class InvalidInput(SVMError, ValueError):
    """The points, the labels or a parameter cannot be used as given."""


class NeedsBothClasses(SVMError, ValueError):
    """There are no points, or they all have one label."""


@dataclass(frozen=True, eq=False)
class Overlap:
    """Proof that the two convex hulls meet in feature space.

    `weights` are non-negative and sum to 1 within each class, and both classes' weighted means
    are the same place. `point` is that place, where it is a place in the input space.
    """

    weights: Floats
    point: Floats | None


class NotSeparable(SVMError):
    """No hard margin exists; `proof` shows why."""

    def __init__(self, cause: str, remedy: str, proof: Overlap) -> None:
        super().__init__(cause, remedy)
        self.args = (cause, remedy, proof)
        self.proof = proof


class IndefiniteKernel(SVMError):
    """A hard margin was asked of a Gram matrix with a negative eigenvalue."""


class PrecisionLost(SVMError):
    """The answer overflows, or cannot be verified, in 64-bit floating point."""


class TooMuchWork(SVMError):
    """The solve ran past its time or memory budget."""
