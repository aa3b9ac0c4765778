"""A model's picture, for a notebook or a script."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import plotly.graph_objects as go

from svm_app.exports.slide import model_title, slide_figure
from svm_app.figures.board import board_figure
from svm_app.figures.multiclass import regions_board
from svm_app.figures.palette import LIGHT
from svm_app.scene.classes import LABELS
from svm_app.scene.machines import RULES
from svm_app.scene.scene import Scene
from svm_app.scene.source import Source, tidy_name
from svm_engine import InvalidInput, Model, MulticlassModel

_SIZE = (640, 520)


def plot(
    model: Model | MulticlassModel,
    features: Sequence[str] = ("x₁", "x₂"),
    classes: Sequence[str] | None = None,
) -> go.Figure:
    """The board's picture of a model with two features.

    `features` names the axes. `classes` names the +1 and the −1 class, or a multi-class model's
    classes in their order.
    """
    if not isinstance(model, Model | MulticlassModel) or model.X.shape[1] != 2:
        raise InvalidInput("Only a model with two features can be drawn.", "Fit on two columns.")
    count = 2 if isinstance(model, Model) else len(model.classes)
    if count > len(LABELS):
        raise InvalidInput(f"{count} classes cannot be drawn.", f"Use at most {len(LABELS)}.")
    if len(features) != 2 or (classes is not None and len(classes) != count):
        raise InvalidInput(
            "The names do not match the model.", f"Name 2 features and {count} classes."
        )
    if isinstance(model, Model):
        labels, names = model.y.tolist(), ["+1", "−1"]
    else:
        places = model.classes.searchsorted(model.y)
        labels, names = [LABELS[place] for place in places], model.classes.tolist()
    named = tuple(
        zip(
            LABELS,
            (tidy_name(str(each)) for each in (names if classes is None else classes)),
            strict=False,
        )
    )
    source = Source("", (*(tidy_name(str(each)) for each in features), ""), named)
    scene = Scene(tuple(zip(*model.X.T.tolist(), labels, strict=True)), source=source).refitted()
    if isinstance(model, Model):
        board = board_figure(scene, model, None, _SIZE, LIGHT)
        figure = slide_figure(board, scene, model_title(model.kernel, model.lam, model.C))
    else:
        by_place = replace(model, classes=np.arange(count), y=places)
        figure = slide_figure(
            regions_board(scene, by_place, _SIZE, LIGHT), scene, RULES[model.rule], True
        )
    return go.Figure(figure).update_layout(template="none")
