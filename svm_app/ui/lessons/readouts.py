"""The few numbers that a step asks the student to watch."""

import math
from collections.abc import Callable, Iterable

from svm_app.board.markup import Node, el
from svm_app.figures.numbers import percent, shown
from svm_app.lessons.facts import Facts
from svm_app.lessons.writing import vector
from svm_engine import Model, SVMError


def _width(model: Model) -> str:
    width = model.margin_width
    return "none" if width is None else "∞" if math.isinf(width) else shown(width, 3)


_READOUTS: dict[str, tuple[str, Callable[[Facts], str]]] = {
    "width": ("Band width", lambda now: _width(now.model)),
    "norm": ("‖w‖", lambda now: shown(now.norm, 3)),
    "support": ("Support vectors", lambda now: f"{len(now.model.support)} of {len(now.model.y)}"),
    "errors": ("Training error", lambda now: percent(now.model.training_error)),
    "trained error": ("Training error", lambda now: percent(now.trained.training_error)),
    "test error": ("Test error", lambda now: percent(now.test_error)),
    "slack": ("Total slack", lambda now: shown(now.slack, 3)),
    "C": ("C", lambda now: shown(now.C, 3)),
    "alphas": ("α", lambda now: vector(now.model.alpha, 20)),
    "your width": ("Your band's width", lambda now: _width(now.yours)),
    "your dual": ("The dual's value", lambda now: shown(now.yours.dual_objective)),
    "your test error": ("Wrong among the new points", lambda now: percent(now.your_test_error)),
}


def readouts(names: Iterable[str], now: Facts) -> Node | None:
    def entry(title: str, read: Callable[[Facts], str]) -> Node:
        try:
            value = read(now)
        except SVMError:
            value = "–"
        return el("div", el("dt", title), el("dd", value, data_readout=title))

    entries = [entry(*_READOUTS[name]) for name in names]
    return el("dl.watched", *entries) if entries else None
