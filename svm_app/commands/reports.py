"""What `svm-lab fit` prints."""

import math
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from svm_app.figures.numbers import counted
from svm_app.scene.machines import split_name, split_of
from svm_app.scene.scene import Scene
from svm_app.tables.table import Skipped
from svm_engine import Model, MulticlassModel

_MOST_LISTED = 10


def _record_of(model: Model) -> dict[str, Any]:
    width = model.margin_width
    return {
        "C": model.C,
        "lam": model.lam,
        "alpha": model.alpha.tolist(),
        "support": model.support.tolist(),
        "b": model.b,
        "b_interval": model.b_interval,
        "w": None if model.w is None else model.w.tolist(),
        "margin_width": width if width is not None and math.isfinite(width) else None,
        "primal_objective": model.primal_objective,
        "dual_objective": model.dual_objective,
        "alpha_is_unique": model.alpha_is_unique,
        "is_local": model.is_local,
    }


def as_record(
    scene: Scene, skipped: Sequence[Skipped], model: Model | MulticlassModel
) -> dict[str, Any]:
    labels = scene.split[::-1] if isinstance(model, Model) else scene.classes
    record = {
        "points": len(model.y),
        "classes": [scene.name_of(label) for label in labels],
        "skipped_rows": len(skipped),
        "skipped": [each._asdict() for each in skipped],
        "columns": scene.source and scene.source.columns,
        "standardised": asdict(scene.scaling) if scene.standardise else None,
        "kernel": {"name": scene.kernel_in_use.name, **asdict(scene.kernel_in_use)},
        "training_error": model.training_error,
    }
    if isinstance(model, Model):
        return record | _record_of(model)
    machines = [
        {
            "name": split_name(scene, split_of(model, each)),
            "rows": each.rows.tolist(),
            **_record_of(each.model),
        }
        for each in model.machines
    ]
    return record | {"rule": model.rule, "machines": machines}


def left_out(skipped: Sequence[Skipped]) -> list[str]:
    if not skipped:
        return []
    listed = [f"  line {line}: {reason}" for line, reason in skipped[:_MOST_LISTED]]
    more = ["  and more: fit --json lists them all"] * (len(skipped) > _MOST_LISTED)
    return [f"{counted(len(skipped), 'row')} left out:", *listed, *more]


def as_text(scene: Scene, skipped: Sequence[Skipped], model: Model | MulticlassModel) -> str:
    across, up = scene.axis_names
    lines = [f"Features: {across}, {up}{' (standardised)' * scene.standardise}"]
    label = f"Label: {scene.source.columns[2]}. " if scene.source else ""
    if isinstance(model, Model):
        plus, minus = map(scene.name_of, scene.split)
        lines += [f"{label}+1 is {plus}, and -1 is {minus}", *left_out(skipped), "", str(model)]
    else:
        names = [scene.name_of(each) for each in scene.classes]
        lines += [
            f"{label}Classes: {', '.join(names)}",
            *left_out(skipped),
            "",
            model.summary(names),
        ]
    return "\n".join(lines)
