"""Test points on the board, and the ROC curve."""

from collections.abc import Sequence

import numpy as np

from svm_app.figures.charts import axis, chart_figure
from svm_app.figures.overlays import overlaid
from svm_app.figures.palette import CLASS_NAMES, SYMBOLS, Palette
from svm_app.figures.traces import Figure, area, label, line, markers
from svm_engine import Evaluation
from svm_engine.arrays import Floats


def with_test_points(
    figure: Figure, X: Floats, y: Floats, wrong: Sequence[int], palette: Palette
) -> Figure:
    size = 8 if len(y) <= 100 else 5
    hollow = (
        markers(
            f"test {name}", X[y == side], SYMBOLS[side], size, outline=palette.of(side), width=1.4
        )
        for side, name in CLASS_NAMES.items()
    )
    rings = markers(
        "test errors", X[list(wrong)], "circle", size + 9, outline=palette.alarm, width=1.3
    )
    return overlaid(figure, [*hollow, rings])


def roc_chart(test: Evaluation, palette: Palette) -> Figure:
    rates = test.confusion[::-1, 0] / test.confusion[::-1].sum(axis=1)
    traces = [
        area("area", np.vstack((test.roc, [1, 0])), palette.plus, 0.08),
        line("chance", np.array([[0.0, 0], [1, 1]]), palette.muted, 1.2, "dash"),
        line("roc", test.roc, palette.plus, 2.4),
        markers("threshold", rates[None], "circle", 10, fill=palette.ink),
    ]
    lines = (
        f"ROC curve: area {test.auc:.3f}",
        "The threshold on f slides along it.",
        "The dot is f = 0.",
    )
    notes = [
        label(
            "note",
            np.array([1.0, 0]),
            text,
            palette.muted if row else palette.ink,
            xanchor="right",
            xshift=-4,
            yshift=48 - 18 * row,
        )
        for row, text in enumerate(lines)
    ]
    x, y = axis("false positive rate (−1 called +1)", 0, 1), axis("true positive rate", 0, 1)
    return chart_figure(traces, x, y, notes)
