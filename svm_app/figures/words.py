"""What a solution means, in plain words."""

import numpy as np

from svm_app.figures.numbers import counted, digits_between, shown, shown_beside
from svm_app.figures.palette import CLASS_NAMES
from svm_engine import Kernel, Model, Multiplier, Position

_PLACES = {
    Position.OUTSIDE: "outside the band",
    Position.ON_MARGIN: "on the margin",
    Position.INSIDE: "inside the band",
    Position.MISCLASSIFIED: "misclassified",
}
_ROLES = {
    Multiplier.ZERO: "not a support vector",
    Multiplier.FREE: "free support vector",
    Multiplier.AT_C: "support vector at C",
}


def point_place(model: Model, row: int) -> str:
    on_boundary = abs(model.margins[row]) <= model.boundary_tolerance
    return "on the boundary" if on_boundary else _PLACES[Position(model.positions[row])]


def point_standing(model: Model, row: int) -> str:
    return f"{point_place(model, row)}, {_ROLES[Multiplier(model.multipliers[row])]}"


def margin_text(model: Model, row: int) -> str:
    margin = float(model.margins[row])
    if margin > 0.5:
        return shown_beside(margin, 1, model.tolerance)
    return shown(margin, zero_below=model.boundary_tolerance)


def alpha_text(model: Model, row: int) -> str:
    return shown_beside(model.alpha[row], model.C or 0, 0)


def point_numbers(model: Model, row: int) -> list[str]:
    return [
        f"α = {alpha_text(model, row)}",
        f"y·f = {margin_text(model, row)}",
        f"ξ = {shown_beside(model.slack[row], 1, model.boundary_tolerance)}",
    ]


def summary(model: Model) -> str:
    """One sentence on what is going on."""
    if model.is_flat:
        guess = int(model.predict(model.X[:1])[0])
        verdict = (
            f"every point is called {CLASS_NAMES[guess]}" if guess else "no point gets a class"
        )
        return f"Any boundary would cost more than it saves: w = 0, f is constant, and {verdict}."
    n, support = len(model.y), len(model.support)
    holders = "every point holds" if support == n else f"{support:,} of the {n:,} points hold"
    violators = int(np.count_nonzero(model.slack))
    if violators:
        wrong = int(np.count_nonzero(model.positions == Position.MISCLASSIFIED))
        verb = "needs" if violators == 1 else "need"
        cost = f"{counted(violators, 'point')} {verb} slack ({wrong or 'none'} on the wrong side)"
        return f"{cost}, and {holders} the band in place."
    if model.C is None or model.is_local:
        return f"No point is inside the band, and {holders} it in place."
    return f"No point needs slack, so this is the hard margin: {holders} it in place."


def remarks(model: Model, plus_b: bool) -> list[str]:
    """The awkward cases that this solution is an instance of."""
    found = []
    if model.is_local:
        found.append(
            "Local solution: the Gram matrix is indefinite, so a better KKT point may exist."
        )
    low, high = sorted(-b if plus_b else b for b in model.b_interval)
    if low < high:
        digits = digits_between(low, high)
        ends = " to ".join(shown(end, digits, model.boundary_tolerance) for end in (low, high))
        found.append(
            f"No support vector is free: any b from {ends} is optimal, and the middle is used."
        )
    if not model.alpha_is_unique:
        found.append("Many α give this same f; the one of least norm is shown.")
    idle = np.count_nonzero((model.positions == Position.ON_MARGIN) & (model.alpha == 0))
    if idle and not model.is_flat:
        found.append(
            f"{counted(int(idle), 'point')} on the margin {'has' if idle == 1 else 'have'} α = 0."
        )
    if (np.abs(model.margins) <= model.boundary_tolerance).any():
        found.append("A point with f = 0 gets no class, and counts as an error.")
    return found


def title_of(name: str) -> str:
    return "ANOVA" if name == "anova" else name.title()


def settings_of(kernel: Kernel) -> str:
    records = kernel.parameters().items()
    return ", ".join(f"{each.symbol} = {shown(getattr(kernel, name))}" for name, each in records)
