"""Training and test points for a scene: fresh from its generator, or a third held out."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from svm_app.scene.datasets import DATA_SETS, Point
from svm_app.scene.problem import table_of
from svm_app.scene.scene import Recipe, Scene
from svm_engine import InvalidInput, held_out
from svm_engine.arrays import Floats

_FRESH_POINTS = 300


@dataclass(frozen=True, eq=False)
class Trial:
    """`training_rows` are rows of the two-class scene. `test` has rows of x₁, x₂ and ±1,
    scaled as the training points are."""

    training: Scene
    training_rows: list[int]
    test: Floats


@lru_cache(maxsize=16)
def _drawn(recipe: Recipe) -> tuple[Point, ...]:
    return recipe.points()


def fresh_trial(scene: Scene, draw: int) -> Trial | None:
    """None unless most of the points are still the generator's."""
    recipe = scene.recipe
    original = set(_drawn(recipe)).intersection(scene.points)
    if DATA_SETS[recipe.name].fixed or scene.source or 4 * len(original) <= 3 * len(scene.points):
        return None
    seed = (recipe.seed + 1000 + draw) % 10**9
    points = _drawn(replace(recipe, size=_FRESH_POINTS, seed=seed))
    test = table_of(
        tuple((x1, x2, scene.split.side(label)) for x1, x2, label in points), scene.scaling
    )
    if not {1, -1} <= {*test[:, 2]}:
        return None
    return Trial(scene.two_class, list(range(len(scene.split_rows))), test[test[:, 2] != 0])


def held_out_trial(scene: Scene, draw: int) -> Trial:
    seen = scene.two_class
    is_test = held_out(seen.table[:, 2], draw)
    if len({*seen.table[is_test, 2]}) < 2:
        raise InvalidInput(
            "Holding out a third takes at least 3 points of each class.",
            "Add points, or pick a larger data set under Set-up.",
        )
    rows = np.flatnonzero(~is_test).tolist()
    training = replace(seen, points=tuple(seen.points[row] for row in rows), inherited=None)
    return Trial(training, rows, table_of(seen.points, training.scaling)[is_test])
