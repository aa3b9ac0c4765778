"""The KKT conditions in symbols and in words."""

from svm_app.figures.numbers import shown
from svm_app.figures.words import alpha_text, margin_text
from svm_engine import Group, Model, Multiplier, Position

# For each condition: as written with a soft margin, and with a hard one where that differs.
_FORMULAS = {
    "weights": ("w = Σ α_i y_i {x}",),
    "balance": ("Σ α_i y_i = 0",),
    "margin": ("y_i f_i ≥ 1 − ξ_i", "y_i f_i ≥ 1"),
    "slack_sign": ("ξ_i ≥ 0",),
    "alpha_sign": ("α_i ≥ 0",),
    "mu_sign": ("μ_i = C − α_i ≥ 0",),
    "alpha_slackness": ("α_i (y_i f_i − 1 + ξ_i) = 0", "α_i (y_i f_i − 1) = 0"),
    "mu_slackness": ("μ_i ξ_i = 0",),
}
_SENTENCES = {
    Group.STATIONARITY: ("The points build w, and the two classes push equally hard.",),
    Group.PRIMAL_FEASIBILITY: (
        "Each point clears its margin, or pays the shortfall as slack.",
        "Every point is on its margin or beyond it.",
    ),
    Group.DUAL_FEASIBILITY: (
        "A point can push but never pull, and with a force of at most C.",
        "A point can push but never pull.",
    ),
    Group.COMPLEMENTARY_SLACKNESS: (
        "A point outside the band does not push; one with slack pushes with all of C.",
        "Only a point that touches its margin may push.",
    ),
}


def image_of(is_linear: bool) -> str:
    return "x_i" if is_linear else "φ(x_i)"


def formula_of(name: str, model: Model) -> str:
    return _FORMULAS[name][-1 if model.C is None else 0].replace(
        "{x}", image_of(model.w is not None)
    )


def sentence_of(group: Group, model: Model) -> str:
    return _SENTENCES[group][-1 if model.C is None else 0]


def reasoning(model: Model, row: int) -> str:
    """Why this point of an optimum has the multiplier that it has."""
    margin, position = margin_text(model, row), model.positions[row]
    if position == Position.OUTSIDE:
        return f"y·f = {margin} > 1: it has room to spare, so α must be 0."
    if position != Position.ON_MARGIN:
        return f"y·f = {margin} < 1: it needs slack, so μ must be 0, which makes α = C."
    allowed = "any α ≥ 0" if model.C is None else "any α from 0 to C"
    idle = ", even 0" if model.multipliers[row] == Multiplier.ZERO else ""
    return f"y·f = 1: it is on its margin, so {allowed} is allowed{idle}."


def point_equations(model: Model, row: int) -> list[str]:
    """The point's own conditions, with its numbers put in."""
    alpha, margin, slack = alpha_text(model, row), margin_text(model, row), shown(model.slack[row])
    if model.C is None:
        return [
            f"y f = {margin} ≥ 1,   α = {alpha} ≥ 0",
            f"α (y f − 1) = {alpha} × ({margin} − 1) = 0",
        ]
    mu = shown(model.C - model.alpha[row])
    return [
        f"y f = {margin} ≥ 1 − ξ,   ξ = {slack} ≥ 0,   α = {alpha} ≥ 0,   μ = {mu} ≥ 0",
        f"α (y f − 1 + ξ) = {alpha} × ({margin} − 1 + {slack}) = 0,   μ ξ = {mu} × {slack} = 0",
    ]
