"""Kernel principal components: flat views of a feature space that is too large to see."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import eigh

from svm_engine.arrays import EPSILON, Floats, Ints, even_sample
from svm_engine.errors import IndefiniteKernel, InvalidInput
from svm_engine.inputs import check_kind, checked_points
from svm_engine.kernel_base import Kernel
from svm_engine.kernels import checked_kernel
from svm_engine.mercer import check_mercer
from svm_engine.model import Model
from svm_engine.parameters import Parameter

_COUNT = Parameter("count", "The number of components.", (1, 3), least=1, most=1000, whole=True)
_MOST_SAMPLED = 300


def _no_feature_space() -> IndefiniteKernel:
    return IndefiniteKernel(
        "This Gram matrix has a negative eigenvalue, so there is no feature space to project.",
        "Choose a Mercer kernel, such as the Gaussian.",
    )


def _components(columns: Floats, sample: Ints, count: int, X: Floats) -> Floats:
    """Every point's place on the sample's principal axes. `columns` is K[:, sample]."""
    centred = columns - columns[sample].mean(axis=0)
    centred -= centred.mean(axis=1, keepdims=True)
    size = len(sample)
    spread, axes = eigh(centred[sample], subset_by_index=(max(0, size - count), size - 1))
    is_real = spread > 64 * EPSILON * size * np.abs(columns).max()
    places = np.zeros((len(X), count))
    found = (centred @ axes[:, is_real] / np.sqrt(spread[is_real]))[:, ::-1]
    # An axis has no sign of its own. Tying it to the inputs keeps the picture from flipping.
    plain = (X - X.mean(axis=0)) @ np.linspace(1, 0.6, X.shape[1])
    places[:, : found.shape[1]] = found * np.where((plain + plain**2 / 8) @ found < 0, -1, 1)
    return places


def kernel_pca(X: ArrayLike, kernel: Kernel | None = None, count: int = 3) -> Floats:
    """Each point's first `count` kernel principal components; 0 where there are no more."""
    points = checked_points(X, "X")
    if not len(points):
        raise InvalidInput("There are no points.", "Pass at least one.")
    kernel = checked_kernel(kernel)
    if not (kernel.is_mercer(points.shape[1]) or check_mercer(points, kernel).passes):
        raise _no_feature_space()
    gram = kernel(points, points)
    return _components(gram, np.arange(len(points)), int(_COUNT.checked("count", count)), points)


@dataclass(frozen=True, eq=False)
class Projection:
    """`points` are rows of (first component, second component, f/‖w‖).

    `kept` is the share of the variance in feature space that these three directions hold.
    """

    points: Floats
    kept: float


def project(model: Model) -> Projection:
    """The training points in the three directions that matter: w, and the two principal
    components across it. As w is kept, each point's distance from the plane is the true one.
    """
    check_kind(model, Model, "fit")
    width = model.margin_width
    if width is None:
        raise _no_feature_space()
    X, sample = model.X, even_sample(len(model.y), _MOST_SAMPLED)
    columns = model.kernel(X, X[sample])
    total = float(columns[sample].diagonal().mean() - columns[sample].mean())
    height = model.margins * model.y * width / 2 if np.isfinite(width) else np.zeros(len(X))
    along = height - height[sample].mean()
    floor = _components(columns - np.outer(along, along[sample]), sample, 2, X)
    points = np.column_stack((floor, height))
    kept = float(points[sample].var(axis=0).sum())
    return Projection(points, min(1.0, kept / total) if total > 0 else 1.0)
