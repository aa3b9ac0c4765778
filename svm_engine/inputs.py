"""Turn what a caller passes into arrays and numbers, or name what is wrong with it."""

import numpy as np
from numpy.typing import ArrayLike

from svm_engine.arrays import Floats, Ints
from svm_engine.errors import InvalidInput, NeedsBothClasses
from svm_engine.parameters import COST, LAMBDA, Parameter, convert_penalty

SEED = Parameter("seed", "Fixes a random choice.", (0, 99), least=0, most=2**32 - 1, whole=True)


def checked_numbers(values: ArrayLike, name: str) -> Floats:
    """A float copy of `values`, all finite."""
    try:
        if np.iscomplexobj(values):
            raise TypeError("complex numbers")
        numbers = np.array(values, dtype=np.float64, order="C", ndmin=1)
    except (TypeError, ValueError, OverflowError) as error:
        raise InvalidInput(
            f"{name} is not an array of real numbers ({error}).",
            "Pass numbers only, in rows of equal length.",
        ) from None
    if not np.isfinite(numbers).all():
        place = tuple(np.argwhere(~np.isfinite(numbers))[0])
        fault = "NaN" if np.isnan(numbers[place]) else "an infinite value"
        raise InvalidInput(
            f"{name} has {fault} in row {place[0]} (counting from 0).",
            "Remove that row or fill in a finite number.",
        )
    return numbers


def checked_vector(values: ArrayLike, name: str, length: int | None = None) -> Floats:
    vector = checked_numbers(values, name)
    if vector.ndim != 1 or length not in (None, len(vector)):
        wanted = "numbers" if length is None else f"{length} numbers"
        raise InvalidInput(f"{name} has shape {vector.shape}.", f"Pass a flat list of {wanted}.")
    return vector


def checked_points(values: ArrayLike, name: str, n_features: int | None = None) -> Floats:
    points = checked_numbers(values, name)
    if points.shape == (0,):
        return points.reshape(0, n_features or 1)
    if points.ndim != 2 or points.shape[1] == 0:
        raise InvalidInput(
            f"{name} has shape {points.shape}, but needs a row for each point.",
            "Write one point as [[x1, x2]], and one feature as [[a], [b], …].",
        )
    if n_features not in (None, points.shape[1]):
        raise InvalidInput(
            f"{name} has {points.shape[1]} features, but {n_features} are expected.",
            "Use the same columns throughout.",
        )
    return points


def checked_labelled(X: ArrayLike, y: ArrayLike) -> tuple[Floats, Ints]:
    points = checked_points(X, "X")
    labels = checked_vector(y, "y", len(points))
    strangers = labels[np.abs(labels) != 1]
    if len(strangers):
        raise InvalidInput(
            f"Labels must be +1 or −1, but y holds {strangers[0]:g}.",
            "Convert them, for example with np.where(y == positive_class, 1, -1).",
        )
    if not len(points):
        raise NeedsBothClasses("There are no points.", "Add at least one point of each class.")
    return points, labels.astype(np.intp)


def checked_data(X: ArrayLike, y: ArrayLike) -> tuple[Floats, Ints]:
    points, labels = checked_labelled(X, y)
    if np.ptp(labels) == 0:
        present, absent = ("+1", "−1") if labels[0] > 0 else ("−1", "+1")
        raise NeedsBothClasses(
            f"Every point is in class {present}, so there is only one class to separate.",
            f"Add a point of class {absent}.",
        )
    return points, labels


def checked_cost(lam: float | None, C: float | None, n: int) -> float | None:
    """The C that `lam` or `C` stands for; None is a hard margin."""
    if lam is not None and C is not None:
        raise InvalidInput("Both lam and C were given.", "Pass only one: C = 1/(2nλ).")
    if lam is not None:
        return COST.checked("C = 1/(2nλ)", convert_penalty(LAMBDA.checked("lam (λ)", lam), n))
    return None if C is None else COST.checked("C", C)


def check_kind(value: object, kind: type, made_by: str) -> None:
    if not isinstance(value, kind):
        raise InvalidInput(
            f"A {kind.__name__} is needed, not a {type(value).__name__}.",
            f"Pass what {made_by} returns.",
        )
