"""The scene's multi-class model under either rule, and the board that shows it."""

from dataclasses import replace

import numpy as np

from svm_app.board.desk import Desk
from svm_app.board.sheet import Showing
from svm_app.figures.numbers import shown
from svm_app.scene.classes import LABELS, REST, Split
from svm_app.scene.outcomes import SECONDS, Solver
from svm_app.scene.scene import Scene
from svm_app.ui.split_bar import split_name
from svm_engine import (
    Machine,
    MachineRefused,
    MulticlassModel,
    Rule,
    SVMError,
    fit_multiclass,
)

RULES: dict[str, str] = {Rule.REST: "One against the rest", Rule.PAIRS: "One against one"}
_PLACE_OF = {label: place for place, label in enumerate(LABELS)}


def rule_of(desk: Desk) -> str:
    return desk.choice("rule", RULES)


def key_of(scene: Scene, rule: str) -> tuple[object, ...]:
    return rule, scene.points, scene.kernel_in_use, scene.is_hard, scene.held, scene.penalty


def solve(scene: Scene, rule: str, solver: Solver) -> MulticlassModel | SVMError:
    """Its `classes` are places in `LABELS`, which keeps the machines in the toolbar's order."""

    def fitted(start: MulticlassModel | None) -> MulticlassModel:
        places = np.array([_PLACE_OF[point[2]] for point in scene.points], dtype=np.intp)
        lam, C = (scene.penalty if scene.held == name else None for name in ("lam", "C"))
        try:
            return fit_multiclass(
                scene.table[:, :2],
                places,
                scene.kernel_in_use,
                rule=rule,
                lam=None if scene.is_hard else lam,
                C=None if scene.is_hard else C,
                start=start,
                seconds=SECONDS,
            )
        except MachineRefused as refusal:
            minus = REST if refusal.minus is None else LABELS[refusal.minus]
            name = split_name(scene, Split(LABELS[refusal.plus], minus))
            raise SVMError(f"{name}: {refusal.reason.cause}", refusal.remedy) from None

    return solver.remembered(key_of(scene, rule), fitted)


def split_of(model: MulticlassModel, machine: Machine) -> Split:
    minus = REST if machine.minus is None else LABELS[model.classes[machine.minus]]
    return Split(LABELS[model.classes[machine.plus]], minus)


def described(showing: Showing, outcome: MulticlassModel | SVMError) -> Showing:
    """`showing`, with its refusal or its points' descriptions taken from `outcome`."""
    if isinstance(outcome, SVMError):
        return replace(showing, outcome=outcome, describe=lambda row: ("", ""))
    names = [showing.name_of(LABELS[place]) for place in outcome.classes]

    def describe(row: int) -> tuple[str, str]:
        values = outcome.decision_function(outcome.X[[row]])[0]
        order = np.argsort(-outcome.scores(values), kind="stable")[:3]
        scores, unit = (
            (values, "f") if outcome.rule == Rule.REST else (outcome.votes(values), "votes")
        )
        numbers = ",  ".join(f"{names[each]} {shown(scores[each], 3, 1e-9)}" for each in order)
        true = showing.name_of(LABELS[outcome.y[row]])
        return f"class {true}, called {names[order[0]]}", f"{unit}: {numbers}"

    return replace(showing, describe=describe)
