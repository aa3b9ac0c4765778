"""Short Python programs that reproduce a solution without SVM Lab."""

import textwrap
from dataclasses import asdict

from svm_app.scene.scene import Scene
from svm_engine import Kernel, Linear, Model, MulticlassModel, Rule

Solution = Model | MulticlassModel

_MOST_DENSE = 3000
_BESSEL = "hyp0f1({order} + 1, -(({sigma} * cdist(A, B)) ** 2) / 4) ** {degree}"
_KERNELS = {
    "linear": "return A @ B.T",
    "polynomial": "return ({scale} * A @ B.T + {offset}) ** {degree}",
    "gaussian": 'return np.exp(-{gamma} * cdist(A, B, "sqeuclidean"))',
    "laplace": "return np.exp(-{gamma} * cdist(A, B))",
    "hyperbolic": "return np.tanh(A @ B.T + {offset})",
    "sigmoid": "return np.tanh({scale} * A @ B.T + {offset})",
    "bessel": f"# Gamma(v + 1) (2/t)^v J_v(t), in a form that is 1 at t = 0\n    return {_BESSEL}",
    "anova": "return np.exp(-{sigma} * (A[:, None] - B) ** 2).sum(axis=2) ** {degree}",
    "spline": """x, z = A[:, None], B
    m = np.minimum(abs(x), abs(z)) * (x * z > 0)
    terms = 1 + x * z + abs(x * z) * m - (abs(x) + abs(z)) * m**2 / 2 + m**3 / 3
    return terms.prod(axis=2)""",
}
_LIBSVM_KERNELS = {
    "linear": 'kernel="linear"',
    "polynomial": 'kernel="poly", degree={degree}, gamma={scale}, coef0={offset}',
    "gaussian": 'kernel="rbf", gamma={gamma}',
    "hyperbolic": 'kernel="sigmoid", gamma=1.0, coef0={offset}',
    "sigmoid": 'kernel="sigmoid", gamma={scale}, coef0={offset}',
}

_CVXOPT = '''
def fit(X, y):
    """Maximise sum(alpha) - 1/2 sum(alpha_i alpha_j y_i y_j K_ij), with sum(alpha y) = 0."""
    n, K = len(y), kernel(X, X)
{box}
    Q, options = K * np.outer(y, y), {{"show_progress": False, "abstol": 0, "reltol": 1e-11}}
    problem = Q, -np.ones(n), G, h, y[None], np.zeros(1)
    alpha = np.ravel(solvers.qp(*map(matrix, problem), options=options)["x"])
    # Each point would be on its margin at one b. The optimal b lie between these two of them.
    candidates, negatives = np.sort(K @ (alpha * y) - y), np.sum(y < 0)
    b = (candidates[negatives - 1] + candidates[negatives]) / 2
    return alpha, b, lambda Z: kernel(Z, X) @ (alpha * y) - b
'''
_SOFT_BOX = """    C = {cost}
    G, h = np.vstack((-np.eye(n), np.eye(n))), np.repeat([0.0, C], n)  # 0 <= alpha <= C"""
_HARD_BOX = "    G, h = -np.eye(n), np.zeros(n)  # a hard margin: alpha >= 0, with no upper bound"
_SKLEARN = """
def fit(X, y):
    n = len(y)
    C = {cost}
    svc = SVC(C=C, {kernel}, tol=1e-6).fit(X, y)
    alpha = np.zeros(n)
    alpha[svc.support_] = abs(svc.dual_coef_[0])
    b = -svc.intercept_[0]  # scikit-learn adds its intercept, where f subtracts b
    return alpha, b, svc.decision_function
"""
_TWO_CLASSES = """
alpha, b, f = fit(X, y)
print("alpha =", alpha.round(8))
{weights}{offset}
print("training errors:", np.sum(y * f(X) <= 0))
"""
_REST = """
# One machine for each class, against the rest. The largest f wins.
classes = np.unique(y)
scores = np.column_stack([fit(X, np.where(y == c, 1.0, -1.0))[2](X) for c in classes])
"""
_PAIRS = """
# One machine for each pair of classes. Most votes wins, and summed f breaks a tie.
classes = np.unique(y)
votes, totals = np.zeros((2, len(y), len(classes)))
for i, j in zip(*np.triu_indices(len(classes), 1)):
    rows = np.isin(y, classes[[i, j]])
    f = fit(X[rows], np.where(y[rows] == classes[i], 1.0, -1.0))[2](X)
    votes[:, [i, j]] += np.column_stack((f > 0, f < 0))
    totals[:, [i, j]] += np.column_stack((f, -f))
scores = votes + totals / (3 * (abs(totals) + 1))
"""
_ERRORS = """predicted = classes[scores.argmax(axis=1)]
print("training errors:", np.sum(predicted != y))
"""


def _machines(solution: Solution) -> list[Model]:
    return [solution] if isinstance(solution, Model) else [each.model for each in solution.machines]


def why_not_cvxopt(solution: Solution) -> str | None:
    if any(model.is_local for model in _machines(solution)):
        return "cvxopt's qp needs a convex problem, and this Gram matrix is indefinite."
    if max(len(model.y) for model in _machines(solution)) > _MOST_DENSE:
        return (
            f"Plain cvxopt holds n × n matrices: past {_MOST_DENSE:,} points, it needs gigabytes."
        )
    return None


def caveat(solution: Solution) -> str | None:
    """Why a script's numbers may rightly differ from the screen's."""
    models = _machines(solution)
    if any(model.is_local for model in models):
        return "With an indefinite kernel, LIBSVM may stop at another local solution."
    if not all(model.alpha_is_unique for model in models):
        return "Many multipliers are optimal here: a solver may return others, with the same f."
    if max(model.tolerance for model in models) > 1e-8 or _stiffness(models) > 1e5:
        return (
            "This problem is badly scaled: an ordinary solver may stop well short of the optimum."
        )
    return None


def _stiffness(models: list[Model]) -> float:
    """How far the terms of f cancel."""
    return max(float(each.alpha.max() * abs(each.kernel.diagonal(each.X)).max()) for each in models)


def _kernel_source(kernel: Kernel) -> str:
    return f"\ndef kernel(A, B):\n    {_KERNELS[kernel.name].format(**asdict(kernel))}\n\n"


def _cost(scene: Scene) -> str:
    return (
        f"1 / (2 * n * {scene.penalty!r})  # C = 1/(2 n lambda)"
        if scene.held == "lam"
        else repr(scene.penalty)
    )


def _data(scene: Scene, solution: Solution) -> str:
    """Names only ever appear through `repr`, so that they stay strings."""
    if isinstance(solution, Model):
        points, names = (
            scene.two_class.points,
            {side: scene.name_of(label) for side, label in zip((1, -1), scene.split, strict=True)},
        )
    else:
        order = {label: place for place, label in enumerate(scene.classes)}
        points = tuple((x1, x2, order[label]) for x1, x2, label in scene.points)
        names = {place: scene.name_of(label) for label, place in order.items()}
    rows = textwrap.fill(
        " ".join(f"({x1!r},{x2!r},{label})," for x1, x2, label in points),
        96,
        break_on_hyphens=False,
    )
    lines = [f"features = {scene.axis_names!r}"] if scene.source else []
    lines += [f"class_names = {names!r}"] if scene.source or not scene.is_plain else []
    lines += [
        f"data = np.array([\n{textwrap.indent(rows, '    ')}\n], dtype=float)",
        "X, y = data[:, :2], data[:, 2].copy()",
    ]
    if scene.standardise:
        mean, spread = scene.scaling.mean, scene.scaling.spread
        lines.append(f"mean, deviation = {mean!r}, {spread!r}\nX = (X - mean) / deviation")
    return "\n".join(lines)


def _use(scene: Scene, solution: Solution) -> str:
    if isinstance(solution, MulticlassModel):
        return (_REST if solution.rule == Rule.REST else _PAIRS) + _ERRORS
    weights = 'print("w =", (alpha * y) @ X)\n' if isinstance(solution.kernel, Linear) else ""
    offset = 'print("b =", -b)  # as in w.x + b' if scene.plus_b else 'print("b =", b)'
    return _TWO_CLASSES.format(weights=weights, offset=offset)


def _script(solver: str, imports: str, code: str, scene: Scene, solution: Solution) -> str:
    lines = ["import numpy as np", imports]
    lines += ["from scipy.spatial.distance import cdist"] * ("cdist" in code)
    lines += ["from scipy.special import hyp0f1"] * ("hyp0f1" in code)
    note = f"\n\n{text}\n" if (text := caveat(solution)) else ""
    header = (
        f'"""An SVM Lab scene, solved with {solver}. f(x) = sum(alpha_i y_i k(x_i, x)) - b{note}"""'
    )
    imported = "\n".join(lines)
    return f"{header}\n\n{imported}\n\n{code}\n\n{_data(scene, solution)}\n{_use(scene, solution)}"


def cvxopt_script(scene: Scene, solution: Solution) -> str:
    box = _HARD_BOX if scene.is_hard else _SOFT_BOX.format(cost=_cost(scene))
    code = _kernel_source(scene.kernel_in_use) + _CVXOPT.format(box=box)
    return _script("cvxopt", "from cvxopt import matrix, solvers", code, scene, solution)


def sklearn_script(scene: Scene, solution: Solution) -> str:
    kernel, cost = scene.kernel_in_use, _cost(scene)
    if scene.is_hard:
        ample = 10 * max(model.alpha.max() for model in _machines(solution))
        cost = f"{ample:.2g}  # SVC has no hard margin, but any C above every alpha gives it"
    own = _LIBSVM_KERNELS.get(kernel.name)
    code = _SKLEARN.format(cost=cost, kernel=(own or "kernel=kernel").format(**asdict(kernel)))
    code = code if own else _kernel_source(kernel) + code
    return _script("scikit-learn", "from sklearn.svm import SVC", code, scene, solution)
