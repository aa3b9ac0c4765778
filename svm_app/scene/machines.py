"""A scene's multi-class model. Its `classes` are places in `LABELS`, so that the machines come in
the toolbar's order."""

import numpy as np

from svm_app.scene.classes import LABELS, REST, Split
from svm_app.scene.outcomes import SECONDS, Solver
from svm_app.scene.scene import Scene
from svm_engine import (
    Machine,
    MachineRefused,
    MulticlassModel,
    Rule,
    SVMError,
    TooMuchWork,
    fit_multiclass,
)

RULES: dict[str, str] = {Rule.REST: "One against the rest", Rule.PAIRS: "One against one"}
_PLACE_OF = {label: place for place, label in enumerate(LABELS)}


def split_name(scene: Scene, split: Split) -> str:
    return f"{scene.name_of(split.plus)} against {scene.name_of(split.minus)}"


def split_of(model: MulticlassModel, machine: Machine) -> Split:
    minus = REST if machine.minus is None else LABELS[model.classes[machine.minus]]
    return Split(LABELS[model.classes[machine.plus]], minus)


def fit_machines(
    scene: Scene, rule: str, start: MulticlassModel | None = None, seconds: float = SECONDS
) -> MulticlassModel:
    places = np.array([_PLACE_OF[point[2]] for point in scene.points], dtype=np.intp)
    lam, C = (
        scene.penalty if scene.held == name and not scene.is_hard else None for name in ("lam", "C")
    )
    X, kernel = scene.table[:, :2], scene.kernel_in_use
    try:
        return fit_multiclass(
            X, places, kernel, rule=rule, lam=lam, C=C, start=start, seconds=seconds
        )
    except MachineRefused as refusal:
        minus = REST if refusal.minus is None else LABELS[refusal.minus]
        name = split_name(scene, Split(LABELS[refusal.plus], minus))
        kind = TooMuchWork if isinstance(refusal.reason, TooMuchWork) else SVMError
        raise kind(f"{name}: {refusal.reason.cause}", refusal.remedy) from None


def key_of(scene: Scene, rule: str) -> tuple[object, ...]:
    model = scene.kernel_in_use, scene.is_hard, scene.held, scene.penalty
    return rule, scene.points, scene.scaling, *model


def solve_machines(scene: Scene, rule: str, solver: Solver) -> MulticlassModel | SVMError:
    def fitted(start: MulticlassModel | None) -> MulticlassModel:
        return fit_machines(scene, rule, start)

    return solver.remembered(key_of(scene, rule), fitted)
