"""Every symbol and term, in one place. The controls take their help from the same records."""

from svm_app.figures.words import title_of
from svm_engine import COST, KERNELS, LAMBDA

# The legend explains its marks with these.
TERMS = {
    "Boundary": "Where f = 0, and the predicted class changes.",
    "Margins": "Where f = +1 and f = −1: the edges of the band.",
    "Support vector": "A point with α > 0.",
    "Free support vector": "0 < α < C, so it lies on its margin.",
    "Support vector at C": "α = C, the most that a point can push.",
    "Inside the band": "Short of its margin but not on the wrong side: 0 < ξ ≤ 1.",
    "Misclassified": "On the wrong side, with ξ > 1.",
    "Hard margin": "No slack is allowed, and α has no cap.",
    "Soft margin": "Slack is allowed, at a price.",
    "Primal": "The original problem: minimise ½‖w‖² + C Σξ.",
    "Dual": "The same problem in α alone: maximise Σα − ½‖w‖².",
    "KKT conditions": "Stationarity, primal feasibility, dual feasibility and complementary "
    "slackness. With a Mercer kernel, an answer that meets all four is optimal.",
    "Mercer kernel": "One whose Gram matrix never has a negative eigenvalue, so that it is a dot "
    "product in a feature space.",
}

SYMBOLS = {
    "x, z": "Points. In a formula for f or φ, x₁ and x₂ are the coordinates of x. In a sum, xᵢ is "
    "point number i.",
    "y": "A point's class: +1 for a circle, −1 for a square.",
    "n": "The number of training points.",
    "f(x)": "The machine's score, w·x − b or Σ αᵢ yᵢ k(xᵢ, x) − b. Its sign is the predicted "
    "class.",
    "y·f": "How right a point is: 1 on its margin, 0 on the boundary, negative on the wrong side.",
    "w": "The weights, Σ αᵢ yᵢ xᵢ. They point across the band, towards class +1.",
    "‖w‖": "The length of w. The band is 2/‖w‖ wide.",
    "b": "The offset. Books that write w·x + b have the opposite sign.",
    "α": "A point's multiplier: the force with which it pushes on the band.",
    "ξ": "A point's slack, max(0, 1 − y·f): how far it falls short of its margin.",
    "μ": "The multiplier of ξ ≥ 0, which is C − α.",
    "L": "The Lagrangian: the objective, with each constraint charged at its multiplier.",
    LAMBDA.symbol: f"{LAMBDA.meaning} λ = 1/(2nC).",
    COST.symbol: f"{COST.meaning} C = 1/(2nλ).",
    "φ(x)": "A point's image in the feature space.",
    "k(x, z)": "The kernel, φ(x)·φ(z): how alike two points are.",
    "K": "The Gram matrix: k for every pair of points.",
}


def _kernel_parameters() -> dict[str, str]:
    users: dict[tuple[str, str], list[str]] = {}
    for name, kernel in KERNELS.items():
        for record in kernel.parameters().values():
            users.setdefault((record.symbol, record.meaning), []).append(title_of(name))
    return {
        f"{symbol} ({', '.join(names)})": text for (symbol, text), names in sorted(users.items())
    }


GLOSSARY = {"Symbols": SYMBOLS, "Kernel parameters": _kernel_parameters(), "Terms": TERMS}
