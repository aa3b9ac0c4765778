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
from svm_engine.evaluation import Evaluation, evaluate, held_out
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
from svm_engine.lifts import LIFTS, Bowl, Cone, Saddle
from svm_engine.mercer import MercerReport, check_mercer
from svm_engine.model import Model, Multiplier, Position
from svm_engine.multiclass import Machine, MachineRefused, MulticlassModel, Rule, fit_multiclass
from svm_engine.parameters import COST, LAMBDA, Parameter, convert_penalty
from svm_engine.paths import Path, hard_margin_cost, regularisation_path
from svm_engine.projection import Projection, kernel_pca, project
from svm_engine.proposals import check_kkt, propose
from svm_engine.runs import Run, interior_point_run
from svm_engine.scaling import Scaling
from svm_engine.smo import smo_run
from svm_engine.sweeps import sweep
from svm_engine.transitions import StateChange, state_changes
from svm_engine.validation import CrossValidation, cross_validate, stratified_folds

__all__ = [
    "COST",
    "KERNELS",
    "LAMBDA",
    "LIFTS",
    "Anova",
    "Bessel",
    "Bowl",
    "Condition",
    "Cone",
    "CrossValidation",
    "Evaluation",
    "Gaussian",
    "Group",
    "Hyperbolic",
    "IndefiniteKernel",
    "InvalidInput",
    "KKTReport",
    "Kernel",
    "Laplace",
    "Linear",
    "Machine",
    "MachineRefused",
    "MercerReport",
    "Model",
    "MulticlassModel",
    "Multiplier",
    "NeedsBothClasses",
    "NotSeparable",
    "Overlap",
    "Parameter",
    "Path",
    "Polynomial",
    "Position",
    "PrecisionLost",
    "Projection",
    "Rule",
    "Run",
    "SVMError",
    "Saddle",
    "Scaling",
    "Sigmoid",
    "Spline",
    "StateChange",
    "TooMuchWork",
    "check_kkt",
    "check_mercer",
    "convert_penalty",
    "cross_validate",
    "evaluate",
    "extreme_optima",
    "fit",
    "fit_multiclass",
    "hard_margin_cost",
    "held_out",
    "interior_point_run",
    "kernel_pca",
    "nearest_hull_points",
    "project",
    "propose",
    "regularisation_path",
    "smo_run",
    "state_changes",
    "stratified_folds",
    "sweep",
]
