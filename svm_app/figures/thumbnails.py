"""A small picture of each data set."""

from functools import cache

from svm_app.figures.palette import LIGHT
from svm_app.scene.datasets import DATA_SETS
from svm_app.scene.view import fitted


@cache
def thumbnail(name: str) -> str:
    """An SVG document."""
    points = DATA_SETS[name].points(
        size=120 if name in ("spirals", "target", "eight") else 60, noise=0.15, seed=1
    )
    view = fitted(points).filling(60, 44)
    radius = 3.6 if DATA_SETS[name].fixed else 1.5
    marks = "".join(
        f'<rect x="{(x - view.left) / view.width * 60 - radius:.1f}" '
        f'y="{(view.top - y) / view.height * 44 - radius:.1f}" width="{2 * radius}" '
        f'height="{2 * radius}" rx="{0 if label < 0 else radius}" fill="{LIGHT.of(label)}"/>'
        for x, y, label in points
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 44">{marks}</svg>'
