"""The movable point that the kernel's shape and the network share."""

from typing import Any

import numpy as np

from svm_app.board.sheet import Showing
from svm_app.figures.numbers import shown
from svm_app.figures.overlays import overlaid, with_grips
from svm_app.figures.palette import THEMED
from svm_app.figures.traces import Figure, label
from svm_app.scene.entry import rounded_to
from svm_engine.arrays import Floats


def probe_of(showing: Showing) -> Floats:
    """Where it was dragged to, while that is in sight, as the machine sees it."""
    view = showing.scene.model_view
    start = np.add(view.centre, (view.width / 7, view.height / 14))
    spot = showing.spot("probe", start)
    spot = spot if showing.window.depth_of(spot) >= -1e-9 * view.width else start
    return np.array([rounded_to(spot[0], view.width / 500), rounded_to(spot[1], view.height / 500)])


def spelled(spot: Floats) -> str:
    return f"({', '.join(shown(value, 6) for value in spot)})"


def with_probe(figure: Figure, spot: Floats, name: str) -> tuple[Figure, list[dict[str, Any]]]:
    """The figure with the probe drawn, and its grip."""
    note = label("probe", spot, name, THEMED.alarm, yshift=-19)
    grip = {"at": spot.tolist(), "field": "probe", "fields": {}}
    return overlaid(with_grips(figure, spot[None], THEMED), notes=[note]), [grip]
