"""Seeded exercises. A variant's number decides all its points, and the engine gives its key."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from svm_app.lessons.exercises import constructing, hard_margin, judging, kernels
from svm_app.lessons.step import Step
from svm_engine import Parameter

VARIANT = Parameter(
    "Variant", "Each number gives its own points.", (1, 200), 1, 999_999, whole=True
)


class Kind(NamedTuple):
    title: str
    make: Callable[[random.Random], Step]


KINDS = {
    "support": Kind("Find the support vectors", hard_margin.support_vectors),
    "plane": Kind("Compute w, b and the margin", hard_margin.plane),
    "alpha": Kind("Compute α", hard_margin.multipliers),
    "slack": Kind("Compute slack and the objective", judging.slack),
    "broken": Kind("Which KKT condition breaks?", judging.broken_condition),
    "gram": Kind("A Gram matrix, and XOR", kernels.gram_matrix),
    "idle": Kind("Construct: on the margin, α = 0", constructing.idle_point),
    "capped": Kind("Construct: no free support vector", constructing.no_free_vector),
}


@lru_cache(maxsize=256)
def exercise(kind: str, variant: int) -> Step:
    title, make = KINDS[kind]
    return replace(make(random.Random(f"{kind} {variant}")), name=kind, title=title)
