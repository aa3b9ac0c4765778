"""A model in a few lines of plain text."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from svm_engine.model import Model
    from svm_engine.multiclass import MulticlassModel


def _table(title: str, rows: Sequence[tuple[str, str]]) -> str:
    width = max(len(name) for name, _ in rows)
    return "\n".join([title, *(f"  {name:<{width}}  {text}" for name, text in rows)])


def _margin(model: "Model") -> str:
    return (
        "hard margin"
        if model.C is None
        else f"soft margin, lambda = {model.lam:.6g}, C = {model.C:.6g}"
    )


def _errors(model: "Model | MulticlassModel") -> tuple[str, str]:
    return "training errors", f"{len(model.errors)} of {len(model.y)} ({model.training_error:.1%})"


def summary_of(model: "Model") -> str:
    def number(value: float) -> str:
        return f"{0 if abs(value) <= model.boundary_tolerance else value:.6g}"

    _, free, capped = np.bincount(model.multipliers, minlength=3)
    (low, high), width = model.b_interval, model.margin_width
    kinds = "" if model.C is None else f" ({free} free, {capped} at C)"
    rows = [("f(x)", "sum(alpha_i y_i k(x_i, x)) - b" if model.w is None else "w.x - b")]
    if model.w is not None:
        w = np.where(np.abs(model.w) > 1e-13 * np.abs(model.w).max(), model.w, 0)
        rows.append(
            ("w", f"({', '.join(f'{each:.6g}' for each in w[:8])}{', ...' * (len(w) > 8)})")
        )
    rows += [
        ("b", number(model.b) + f" (any from {number(low)} to {number(high)})" * (low < high)),
        ("margin width", "none: no feature space" if width is None else f"{width:.6g}"),
        ("support vectors", f"{len(model.support)}{kinds}"),
        _errors(model),
        ("objective", f"{model.primal_objective:.6g} (dual: {model.dual_objective:.6g})"),
        (
            "KKT conditions",
            "hold"
            if model.kkt.holds
            else f"fail: {', '.join(each.name for each in model.kkt.failures)}",
        ),
    ]
    remarks = {
        "a local solution: the Gram matrix is indefinite": model.is_local,
        "many alpha give this f": not model.alpha_is_unique,
        "w = 0, so f is constant": model.is_flat,
    }
    rows += [("note", text) for text, applies in remarks.items() if applies]
    return _table(f"SVM: {model.kernel}, {_margin(model)}", rows)


def multiclass_summary_of(model: "MulticlassModel", names: Sequence[object]) -> str:
    rows = [
        (
            f"{names[each.plus]} against {'the rest' if each.minus is None else names[each.minus]}",
            f"{len(each.model.support)} support vectors; {_margin(each.model)}",
        )
        for each in model.machines
    ]
    kernel = model.machines[0].model.kernel
    return _table(f"SVM for {len(names)} classes: {kernel}", [*rows, _errors(model)])
