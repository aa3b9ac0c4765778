"""The classifier with its numbers, and the four headline readouts."""

import numpy as np

from svm_app.board.markup import Node, el
from svm_app.board.sheet import Showing
from svm_app.figures.numbers import percent, shown, signed
from svm_app.scene.scene import Scene
from svm_app.scene.source import short
from svm_app.ui.widgets import card, choices
from svm_engine import Model, Multiplier, Position

_MOST_TERMS = 4


def sign_switch(scene: Scene) -> Node:
    signs = {"minus": "w·x − b", "plus": "w·x + b"}
    return choices("Sign of b", "sign", signs, "plus" if scene.plus_b else "minus")


def result_card(showing: Showing) -> Node:
    model, plus_b = showing.outcome, showing.scene.plus_b
    switch = sign_switch(showing.scene)
    if not isinstance(model, Model):
        return card("Result", el("p.note", "There is no solution to show."), aside=switch)
    return card(
        "Result",
        _classifier(model, plus_b),
        _meanings(showing.scene),
        _readouts(model),
        aside=switch,
    )


def _standardised(name: str, mean: float, spread: float) -> str:
    digits = 4 + int(np.log10(max(1, abs(mean) / spread)))
    return f"({name} {signed(-mean, digits, 1e-9 * spread)}) / {shown(spread)}"


def _meanings(scene: Scene) -> Node | None:
    """What x₁ and x₂ stand for, where they are not just the axes."""
    if not (scene.source or scene.standardise):
        return None
    names = [short(name, 24) for name in (scene.axis_names if scene.source else ("across", "up"))]
    if scene.standardise:
        names = list(map(_standardised, names, scene.scaling.mean, scene.scaling.spread))
    return el(
        "p.note.origin",
        *(
            el("div", f"{symbol} = {name}")
            for symbol, name in zip(("x₁", "x₂"), names, strict=True)
        ),
    )


def _classifier(model: Model, plus_b: bool) -> Node:
    support, zero = model.support, model.boundary_tolerance
    # Large terms cancel in f, so they need more digits for y·f = 1 to come out by hand.
    factors = model.alpha if model.w is None else model.X * model.w
    digits = min(16, 4 + int(np.log10(max(1, abs(model.b), np.abs(factors).max()))))
    constant = signed(-model.b, digits, zero)
    b = f"b = {shown(-model.b if plus_b else model.b, digits, zero)}"
    if model.w is not None:
        dust = 1e-12 * float(np.abs(model.w).max())
        first, second = (shown(part, digits, dust) for part in model.w)
        terms = [f"{first} x₁", f"{signed(model.w[1], digits, dust)} x₂"]
        detail = f"w = ({first}, {second}),  {b}"
    elif len(support) <= _MOST_TERMS:
        weights = (model.alpha * model.y)[support]
        terms = [
            f"{(signed if place else shown)(weight, digits)} k(#{row + 1}, x)"
            for place, (weight, row) in enumerate(zip(weights, support, strict=True))
        ]
        detail = f"#i is point i,  {b}"
    else:
        terms = ["Σ αᵢ yᵢ k(xᵢ, x)"]
        detail = f"{len(support)} terms (α is in the table),  {b}"
    pieces = [piece for term in (*terms, constant) for piece in (" ", el("span", term))]
    return el("p.formula", "f(x) =", *pieces, el("small", detail), data_testid="classifier")


def _readouts(model: Model) -> Node:
    n, width = len(model.y), model.margin_width
    states = np.bincount(model.multipliers, minlength=len(Multiplier))
    places = np.bincount(model.positions, minlength=len(Position))
    inside, wrong = places[Position.INSIDE], places[Position.MISCLASSIFIED]
    if width is None:
        width_text, where = "none", "no feature space"
    elif np.isinf(width):
        width_text, where = "∞", "because w = 0"
    else:
        width_text = shown(width)
        where = "2/‖w‖" if model.w is not None else "2/‖w‖ in feature space"
    kinds = f"{states[Multiplier.FREE]} free, {states[Multiplier.AT_C]} at C"
    rows = [
        ("Margin width", width_text, where),
        ("Support vectors", str(len(model.support)), "with α > 0" if model.C is None else kinds),
        ("Violations", str(inside + wrong), f"{inside} inside, {wrong} misclassified"),
        (
            "Training error",
            percent(model.training_error),
            f"{len(model.errors)} of {n} points",
        ),
    ]
    return el(
        "dl.readouts",
        *(
            el("div", el("dt", name), el("dd", value, data_readout=name), el("dd.note", note))
            for name, value, note in rows
        ),
    )
