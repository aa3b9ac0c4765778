"""Each kernel's formula, and when to use it."""

from typing import NamedTuple

from svm_app.board.markup import Node, el
from svm_app.ui.typeset import maths


class Note(NamedTuple):
    """`where` gives the meaning of any letter that has no slider."""

    formula: str
    use: str
    where: str = ""


NOTES = {
    "linear": Note(
        "x·z", "Try it first: it is enough when a straight line nearly works, and w can be read."
    ),
    "polynomial": Note(
        "(s x·z + c)^d",
        "For classes that depend on products of features. It grows wildly far from the data.",
    ),
    "gaussian": Note(
        "exp(−γ ‖x − z‖^2)",
        "The usual choice when you know nothing about the data: smooth, local, and fits any shape.",
    ),
    "laplace": Note(
        "exp(−γ ‖x − z‖)",
        "General-purpose too. Its sharp peak and long tail suit boundaries with corners.",
    ),
    "hyperbolic": Note(
        "tanh(x·z + c)",
        "To mimic a neural network's tanh units. It breaks Mercer's condition, so take care.",
    ),
    "sigmoid": Note(
        "tanh(s x·z + c)",
        "The hyperbolic kernel with a scale, which keeps tanh from saturating. Not Mercer either.",
    ),
    "bessel": Note(
        "(Γ(ν+1) (2/t)^ν J_ν(t))^d",
        "General-purpose, with ripples like a wave's: for patterns that repeat at one distance.",
        "t = σ ‖x − z‖",
    ),
    "anova": Note(
        "(Σ_j exp(−σ (x_j − z_j)^2))^d",
        "For features that act one at a time (d = 1), or a few together. Good with many features.",
    ),
    "spline": Note(
        "Π [1 + x z + |x z| m\n− (|x| + |z|) m^2/2 + m^3/3]",
        "For smooth, piecewise cubic boundaries, with no parameter to tune.",
        "a factor for each coordinate, with\nm = min(|x|, |z|) if xz > 0, else 0",
    ),
}


def kernel_formula(name: str) -> Node:
    formula, _, where = NOTES[name]
    return el("p.formula", maths(f"k(x, z) = {formula}"), el("small", where) if where else None)
