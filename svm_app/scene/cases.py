"""The awkward cases: the smallest scenes in which a textbook rule of thumb fails."""

from dataclasses import dataclass, replace

from svm_app.scene.datasets import DATA_SETS, Point
from svm_app.scene.scene import Mode, Scene
from svm_app.scene.view import fitted


@dataclass(frozen=True)
class Case:
    title: str
    explanation: str
    points: tuple[Point, ...]
    C: float | None = None

    def loaded_into(self, scene: Scene) -> Scene:
        scene = replace(scene.starting_over(self.points, fitted(self.points)), mode=Mode.HARD)
        return scene if self.C is None else replace(scene, mode=Mode.SOFT, held="C", penalty=self.C)

    def is_loaded(self, scene: Scene) -> bool:
        return scene.problem == self.loaded_into(scene).problem


CASES = {
    "idle": Case(
        "On the margin, α = 0",
        "Point 3 touches the margin, yet carries no weight: delete it and nothing moves. "
        "Complementary slackness says that α > 0 forces y·f ≤ 1. It does not say the reverse.",
        ((0.0, 0.0, -1), (2.0, 0.0, 1), (2.0, 1.0, 1)),
    ),
    "many": Case(
        "Two α, one line",
        "The top pair can hold the band alone, and so can the bottom pair, or any mixture of the "
        "two. w is unique, but α is not. SVM Lab normally shows the α of least norm.",
        DATA_SETS["square"].fixed,
    ),
    "interval": Case(
        "b is an interval",
        "Both α are at C, so no point has to lie on a margin, and nothing pins b. Sliding the band "
        "adds as much slack to one point as it takes from the other: every grey line is optimal.",
        ((0.0, 0.0, -1), (2.0, 0.0, 1)),
        C=0.4,
    ),
    "flat": Case(
        "w = 0",
        "Tilting f towards any corner helps one point exactly as much as it hurts another. So the "
        "best linear f is constant: there is no boundary, and every α is at C.",
        DATA_SETS["xor4"].fixed,
        C=1.0,
    ),
    "overlap": Case(
        "Not separable",
        "The two hulls share a point, which a line would have to put on both its sides. No w is "
        "feasible, and the dual rises for ever as all four α grow together: KKT has no solution.",
        DATA_SETS["xor4"].fixed,
    ),
}
