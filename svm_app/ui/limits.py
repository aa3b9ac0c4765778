"""Where a scene has too many points for some work: say so, and offer a sample."""

from svm_app.board.markup import Node, el
from svm_app.board.sheet import Showing
from svm_app.scene.sampling import SAMPLE_SIZE
from svm_app.ui.widgets import button


def sample_offer(showing: Showing) -> Node | None:
    if len(showing.whole.points) <= SAMPLE_SIZE or not showing.allows("sample"):
        return None
    return button(
        f"Keep a sample of {SAMPLE_SIZE:,}",
        title="Each class keeps its share. Undo brings the others back.",
        data_edit={"op": "sample"},
    )


def over_the_limit(showing: Showing, work: str) -> Node | None:
    """For `work` that sums a kernel over all pairs of points many times; None if it can be done."""
    scene = showing.scene
    if len(scene.points) <= SAMPLE_SIZE or scene.kernel_in_use.has_features(2):
        return None
    text = (
        f"With this kernel, {work} takes up to {SAMPLE_SIZE:,} points, and there are "
        f"{len(scene.points):,}. A linear or polynomial kernel takes them all."
    )
    return el("div.box", el("p", text), el("div.choices", sample_offer(showing)), role="status")
