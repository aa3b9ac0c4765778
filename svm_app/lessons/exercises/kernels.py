"""Fill in a Gram matrix, and solve an XOR-like set with it."""

from itertools import combinations_with_replacement
from random import Random

from svm_app.figures.numbers import subscript
from svm_app.lessons.exercises.layouts import on_grid, pick, posed, shuffled
from svm_app.lessons.exercises.marking import flaw_in_multipliers, sign_slip, typed_offset
from svm_app.lessons.exercises.wording import offset_both_ways, typed
from svm_app.lessons.facts import Facts
from svm_app.lessons.step import Attempt, Step
from svm_app.lessons.writing import indexed, neat, points_named, vector
from svm_engine import Polynomial

# Two arms at right angles. Each class has both ends of one.
_ARMS = [
    ((1, 1), (1, -1)),
    ((1, 0), (0, 1)),
    ((2, 0), (0, 2)),
    ((2, 1), (-1, 2)),
    ((1, 2), (-2, 1)),
    ((2, 0), (0, 1)),
    ((1, 0), (0, 2)),
]
_ENTRIES = {
    f"K{subscript(i + 1)}{subscript(j + 1)}": (i, j)
    for i, j in combinations_with_replacement(range(4), 2)
}


def _flaw(you: Attempt) -> str | None:
    best = you.start.model
    gram = best.kernel(best.X, best.X)
    for name, (i, j) in _ENTRIES.items():
        if not you.typed(name).stands_for(gram[i, j]):
            dot = f"{vector(best.X[i])}·{vector(best.X[j])} = {neat(best.X[i] @ best.X[j])}"
            return f"Look again at ${name}$. Its dot product is ${dot}$."
    b = typed_offset(you)
    flaw = sign_slip(you) or flaw_in_multipliers(you, best.b if b.stands_for(best.b) else b.value)
    if flaw is None and not b.stands_for(best.b):
        flaw = "$b$ is close, but not exact."
    return flaw and f"The matrix is right. {flaw}"


def gram_matrix(rng: Random) -> Step:
    arms, offset = shuffled(rng, pick(rng, _ARMS)), pick(rng, (1, 2, 3))
    points = [
        (end * x, end * y, label)
        for (x, y), label in zip(arms, (1, -1), strict=True)
        for end in (1, -1)
    ]
    facts = Facts(on_grid(shuffled(rng, points), Polynomial(2, 1, offset))())
    model = facts.model
    gram = model.kernel(model.X, model.X)
    key = {name: neat(gram[place]) for name, place in _ENTRIES.items()}
    key |= dict(zip((*indexed("α", 4), "b"), map(neat, (*model.alpha, model.b)), strict=True))
    equations = " and ".join(
        f"${neat(gram[row] @ model.y)} α − b = {neat(model.y[row])}$ at {points_named([row])}"
        for row in (int(model.y.argmax()), int(model.y.argmin()))
    )
    return posed(
        lambda: facts.scene,
        text="No line separates these points. Take a hard margin with the kernel $k(x, z) = (x·z "
        f"+ {offset})²$.",
        task="Fill in the Gram matrix, which is symmetric. Then find the multipliers $α$ and $b$.",
        controls=("sign",),
        boxes=tuple(key),
        check=_flaw,
        hint="By symmetry, all four $α$ are equal. Then use $f(x) = Σ α_i y_i k(x_i, x) − b = y$ "
        "at one point of each class.",
        answer=f"The rows of $K$ are {'; '.join(f'${vector(row)}$' for row in gram)}.\nThe two "
        "points of a class mirror each other, and $Σ α_i y_i = 0$, so all four multipliers have "
        f"one value, $α$.\n$f = y$ gives {equations}.\nSo $α = {neat(model.alpha[0])}$ and "
        f"{offset_both_ways(model.b)}.",
        solution=lambda _: typed(key),
    )
