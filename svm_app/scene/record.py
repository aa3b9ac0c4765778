"""A scene as JSON, which both a link and a scene file hold. docs/links.md has the format.

Numbers are written in full, so that either reproduces a fit exactly.
"""

from dataclasses import asdict, astuple
from typing import Any

from svm_app.scene.classes import checked_split
from svm_app.scene.scene import Layer, Mode, Recipe, Scene, checked_point
from svm_app.scene.source import Source
from svm_app.scene.view import View
from svm_engine import KERNELS, InvalidInput, Rule

VERSION = 1
MOST_BYTES = 2_000_000
# What reading a record that was tampered with can raise.
FAULTS = (ValueError, TypeError, LookupError, OverflowError)


def record_of(scene: Scene) -> dict[str, Any]:
    return {
        "mode": scene.mode,
        "kernel": scene.kernel.name,
        "parameters": asdict(scene.kernel),
        "kernel_is_hard": scene.kernel_is_hard,
        "held": scene.held,
        "penalty": scene.penalty,
        "standardise": scene.standardise,
        "split": scene.chosen_split and list(scene.chosen_split),
        "rule": scene.rule,
        "source": scene.source and asdict(scene.source),
        "view": astuple(scene.view)[:4],
        "aspect": scene.view.aspect,
        "recipe": asdict(scene.recipe),
        "hidden": sorted(scene.hidden),
        "plus_b": scene.plus_b,
        "snap": scene.snap,
        "x1": [point[0] for point in scene.points],
        "x2": [point[1] for point in scene.points],
        "y": [point[2] for point in scene.points],
    }


def _source_from(record: Any) -> Source:
    classes = tuple((label, name) for label, name in record["classes"])
    return Source(record["title"], tuple(record["columns"]), classes, record["credit"])


def scene_from(record: Any) -> Scene:
    rows = zip(record["x1"], record["x2"], record["y"], strict=True)
    left, right, bottom, top = map(float, record["view"])
    return Scene(
        points=tuple(checked_point(*row) for row in rows),
        mode=Mode(record["mode"]),
        kernel=KERNELS[record["kernel"]](**record["parameters"]),
        kernel_is_hard=bool(record["kernel_is_hard"]),
        held=record["held"],
        penalty=record["penalty"],
        view=View(left, right, bottom, top, float(record.get("aspect", 1))),
        recipe=Recipe(**record["recipe"]),
        hidden=frozenset(map(Layer, record["hidden"])),
        plus_b=bool(record["plus_b"]),
        snap=bool(record["snap"]),
        chosen_split=None if record.get("split") is None else checked_split(*record["split"]),
        rule=Rule(record.get("rule", Rule.REST)),
        standardise=bool(record.get("standardise")),
        source=None if record.get("source") is None else _source_from(record["source"]),
    )


def from_the_future(kind: str, version: int) -> InvalidInput:
    return InvalidInput(
        f"This {kind} was made by a newer SVM Lab (format {version}).", "Update SVM Lab to open it."
    )


def damaged(kind: str, error: Exception, remedy: str) -> InvalidInput:
    reason = error.cause if isinstance(error, InvalidInput) else "It was cut short or altered."
    return InvalidInput(f"This {kind} is damaged. {reason}", remedy)
