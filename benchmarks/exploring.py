"""The λ path, the cross-validation map and the gallery, against the same work in scikit-learn."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from benchmarks.peers import interleaved, peer_of
from svm_app.figures.contours import even_grid
from svm_app.figures.kernel_pictures import tile_window
from svm_app.scene.bench import Bench
from svm_app.scene.entry import spread_values
from svm_app.scene.scene import Recipe, Scene
from svm_app.ui.kernels.gallery import gallery_problems, gallery_steps
from svm_app.ui.tuning.validation_map import kernels_to_try
from svm_engine import (
    LAMBDA,
    Gaussian,
    Kernel,
    Linear,
    Polynomial,
    cross_validate,
    regularisation_path,
    stratified_folds,
)
from svm_engine.grids import grid_points
from svm_engine.sweeps import PATH_LAMS

Race = tuple[Callable[[], Any], Callable[[], Any]]
_SHAPES = ("moons", "circles", "spirals", "overlapping")


def _path(scene: Scene, kernel: Kernel) -> Race:
    X, y = scene.table[:, :2], scene.table[:, 2]
    return (
        lambda: regularisation_path(X, y, kernel),
        lambda: [peer_of(kernel, 1 / (2 * len(y) * lam)).fit(X, y) for lam in PATH_LAMS],
    )


def _map(scene: Scene) -> Race:
    X, y = scene.table[:, :2], scene.table[:, 2]
    kernels, lams = kernels_to_try(Gaussian(), scene.units), spread_values(LAMBDA, 10)[::-1]
    folds = stratified_folds(y)
    return (
        lambda: cross_validate(X, y, kernels, lams, folds=folds),
        lambda: [
            peer_of(kernel, 1 / (2 * train.sum() * lam)).fit(X[train], y[train]).predict(X[~train])
            for kernel in kernels
            for train in (folds != each for each in range(5))
            for lam in lams
        ],
    )


def _gallery(scene: Scene) -> Race:
    X, y, problems = scene.table[:, :2], scene.table[:, 2], gallery_problems(scene, Bench())
    grid = grid_points(*even_grid(tile_window(scene.view)))
    return (
        lambda: list(gallery_steps(problems, scene.view, Bench())),
        lambda: [
            peer_of(each.kernel, each.C or 1).fit(X, y).decision_function(grid) for each in problems
        ],
    )


def report() -> Iterator[str]:
    yield "| Work | SVM Lab, ms | Share of scikit-learn's time | Range |\n|---|---|---|---|"
    races: dict[str, tuple[int, Callable[[Scene], Race]]] = {
        "50-value path, linear": (200, lambda scene: _path(scene, Linear())),
        "50-value path, cubic": (200, lambda scene: _path(scene, Polynomial())),
        "50-value path, Gaussian": (200, lambda scene: _path(scene, Gaussian())),
        "10×10 five-fold map, Gaussian": (200, _map),
        "Nine-kernel gallery": (100, _gallery),
    }
    for name, (n, race) in races.items():
        scenes = (
            Scene(Recipe(shape, n, 0.5, seed).points()) for seed, shape in enumerate(_SHAPES, 11)
        )
        ours, theirs = np.array([interleaved(race(scene), 3) for scene in scenes]).T
        shares = ours / theirs
        yield (
            f"| {name}, n = {n} | {np.median(ours):.0f} | {np.median(shares):.2f} "
            f"| {shares.min():.2f}–{shares.max():.2f} |"
        )
