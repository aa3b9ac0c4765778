"""The legend, whose entries switch the board's layers on and off."""

from svm_app.board.markup import Node, el
from svm_app.board.sheet import Showing
from svm_app.figures.board import is_crowded
from svm_app.figures.slack import has_slack_marks
from svm_app.figures.traces import Figure
from svm_app.lessons.glossary import SYMBOLS, TERMS
from svm_app.scene.scene import Layer
from svm_app.scene.source import short
from svm_app.ui.widgets import button, card, class_mark
from svm_engine import Linear, Model, NotSeparable

# Layer, swatch, name, and the longer explanation.
_ENTRIES = [
    (Layer.BOUNDARY, "boundary", "Boundary f = 0", TERMS["Boundary"]),
    (Layer.MARGINS, "margins", "Margins f = ±1", TERMS["Margins"]),
    (Layer.SUPPORT, "free", "Free support", TERMS["Free support vector"]),
    (Layer.SUPPORT, "capped", "Support at C", TERMS["Support vector at C"]),
    (Layer.VIOLATORS, "inside", "Inside the band", TERMS["Inside the band"]),
    (Layer.VIOLATORS, "wrong", "Misclassified", TERMS["Misclassified"]),
    (Layer.SLACK, "slack", "Slack ξ", f"{SYMBOLS['ξ']} Drawn to the nearest point of that margin."),
    (Layer.SLACK, "halo", "Slack (halo)", "A violator whose margin is nowhere to be found."),
    (Layer.REGIONS, "regions", "Class regions", "The class that f predicts."),
    (Layer.GHOST, "ghost", "Before last edit", "The previous boundary."),
    (Layer.VECTOR, "vector", "w and width", SYMBOLS["w"]),
]


def _swatch(name: str) -> Node:
    return el(f"span.swatch.{name}", aria_hidden=True)


def legend_card(showing: Showing, figure: Figure) -> Node:
    scene, drawn = showing.scene, {trace["name"] for trace in figure["data"]}
    entries = [
        el("span.named", class_mark(side), short(showing.whole.side_name(side))) for side in (1, -1)
    ]
    if isinstance(showing.outcome, NotSeparable):
        for trace, swatch, name in (
            ("hull +1", "regions", "Convex hulls"),
            ("common point", "common", "In both hulls"),
            ("witnesses", "witness", "Proof points"),
        ):
            if trace in drawn:
                entries.append(el("span", _swatch(swatch), name))
        return card("Legend", el("div.entries", *entries))
    absent = set()
    if scene.is_hard:
        absent |= {"capped", "inside", "wrong", "slack"}
    if isinstance(showing.outcome, Model) and not has_slack_marks(showing.outcome):
        absent.add("slack")
    if is_crowded(len(scene.points)):
        absent |= {"capped", "inside", "wrong"}
    if not drawn & {"halo +1", "halo −1"}:
        absent.add("halo")
    if not (isinstance(scene.problem.kernel, Linear) and showing.window.is_equal):
        absent.add("vector")
    entries += [
        button(
            _swatch(swatch),
            name,
            title=meaning,
            aria_pressed=layer not in scene.hidden,
            data_edit={"op": "layer", "name": layer},
        )
        for layer, swatch, name, meaning in _ENTRIES
        if swatch not in absent
    ]
    sizes = el("p.note", "A ring's area grows with α.")
    return card(
        "Legend", el("div.entries", *entries), sizes, aside=el("span.note", "Click to hide or show")
    )
