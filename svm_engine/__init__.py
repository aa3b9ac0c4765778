"""Exact support vector machines: the dual solved with cvxopt and verified against KKT."""

from svm_engine.errors import (
    IndefiniteKernel,
    InvalidInput,
    NeedsBothClasses,
    NotSeparable,
    Overlap,
    PrecisionLost,
    SVMError,
    TooMuchWork,
)
from svm_engine.fitting import fit
from svm_engine.geometry import extreme_optima, nearest_hull_points
from svm_engine.kernel_base import Kernel
from svm_engine.kernels import (
    KERNELS,
    Anova,
    Bessel,
    Gaussian,
    Hyperbolic,
    Laplace,
    Linear,
    Polynomial,
    Sigmoid,
    Spline,
)
from svm_engine.kkt import Condition, Group, KKTReport
from svm_engine.model import Model, Multiplier, Position
from svm_engine.parameters import COST, LAMBDA, Parameter, convert_penalty
from svm_engine.proposals import check_kkt, propose
from svm_engine.runs import Run, interior_point_run
from svm_engine.smo import smo_run

__all__ = [
    "COST",
    "KERNELS",
    "LAMBDA",
    "Anova",
    "Bessel",
    "Condition",
    "Gaussian",
    "Group",
    "Hyperbolic",
    "IndefiniteKernel",
    "InvalidInput",
    "KKTReport",
    "Kernel",
    "Laplace",
    "Linear",
    "Model",
    "Multiplier",
    "NeedsBothClasses",
    "NotSeparable",
    "Overlap",
    "Parameter",
    "Polynomial",
    "Position",
    "PrecisionLost",
    "Run",
    "SVMError",
    "Sigmoid",
    "Spline",
    "TooMuchWork",
    "check_kkt",
    "convert_penalty",
    "extreme_optima",
    "fit",
    "interior_point_run",
    "nearest_hull_points",
    "propose",
    "smo_run",
]
