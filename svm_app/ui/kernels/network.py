"""The machine as a network with one hidden node for each support vector."""

import numpy as np

from svm_app.board.markup import Child, el
from svm_app.board.sheet import Showing
from svm_app.figures.network import network_figure
from svm_app.figures.numbers import shown, signed
from svm_app.figures.palette import CLASS_NAMES, THEMED
from svm_app.scene.scene import Layer
from svm_app.ui.kernels.probe import probe_of, spelled, with_probe
from svm_app.ui.study import Panel, once_solved
from svm_app.ui.typeset import maths
from svm_app.ui.widgets import chart
from svm_engine import Model

_MOST_NODES = 10


@once_solved
def network_tab(showing: Showing, model: Model) -> Panel:
    spot, support = probe_of(showing), model.support
    shares, sides = model.shares([spot])[0], model.y[support]
    size = np.where(support == showing.selected, np.inf, np.abs(shares))
    nodes = np.argsort(-size, kind="stable")[:_MOST_NODES]
    nodes = nodes[np.lexsort((support[nodes], -sides[nodes]))]
    f, zero = float(model.decision_function([spot])[0]), model.boundary_tolerance
    # Large shares cancel, so they need more digits for the sum to come out by hand.
    parts = [float(shares[sides == side].sum()) for side in (1, -1)]
    digits = min(16, 4 + int(np.log10(max(1, *map(abs, parts)))))
    total = (
        f"f(x) = {shown(parts[0], digits, zero)} {signed(parts[1], digits, zero)} "
        f"{signed(-model.b, digits, zero)} = {shown(f, zero_below=zero)}"
    )
    side = int(model.predict([spot])[0])
    verdict = f"x is called {CLASS_NAMES[side]}" if side else "x is on the boundary"
    constant = "b" if showing.scene.plus_b else "−b"
    note = el("small", f"the +1 nodes, the −1 nodes and {constant}: {verdict}")
    picture = network_figure(model, spot, nodes, showing.selected, constant, THEMED)
    content: list[Child] = [
        el("div.wide-chart", chart("The network", picture)),
        el("p.formula", maths(total), note, data_testid="network sum"),
    ]
    board = showing.figure(without={Layer.SLACK, Layer.VECTOR}, numbered=support[nodes].tolist())
    figure, grips = with_probe(board, spot, "x")
    caption = (
        f"Drag the probe x = {spelled(spot)}. Each hidden node is one support vector: it measures "
        "its likeness k to x, and passes that on with the weight αy. Training chose the nodes too."
    )
    return Panel(content, showing, figure, caption, grips, str(spot))
