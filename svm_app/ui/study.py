"""The frame that the teaching pages share: the board beside one panel of tabs."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from svm_app.board.markup import Child, Node, el
from svm_app.board.sheet import Sheet, Showing
from svm_app.figures.traces import Figure
from svm_app.scene.scene import Scene
from svm_app.ui.data_card import data_card
from svm_app.ui.legend_card import legend_card
from svm_app.ui.model_card import model_bar, model_card
from svm_app.ui.stage import stage
from svm_app.ui.widgets import tab_bar
from svm_engine import Model

_MOST_NUMBERED = 10
_SET_UP = "Set-up"


@dataclass(frozen=True)
class Panel:
    """A tab's content, and the board that goes with it. `showing` is what that board shows.

    `title` names the board, where it is not the scene's own solution.
    """

    content: list[Child]
    showing: Showing
    figure: Figure
    caption: str | None = None
    grips: list[dict[str, Any]] = field(default_factory=list)
    variant: str = ""
    controls: Node | None = None
    title: str | None = None


Tab = Callable[[Showing], Panel]


def once_solved(tab: Callable[[Showing, Model], Panel]) -> Tab:
    """For a tab that has nothing to say until there is a solution."""

    def guarded(showing: Showing) -> Panel:
        if isinstance(showing.outcome, Model):
            return tab(showing, showing.outcome)
        note = el("p.box", "There is no solution to inspect. The note under the board says why.")
        return Panel([note], showing, showing.figure())

    return guarded


def numbered(showing: Showing) -> Showing:
    """With each point's number beside it, if they are few."""
    n = len(showing.scene.points)
    return replace(showing, always_numbered=range(n if n <= _MOST_NUMBERED else 0))


def _set_up(showing: Showing) -> Panel:
    figure = showing.figure()
    right = el("div", model_card(showing.scene), legend_card(showing, figure))
    return Panel([el("div.pairs", el("div", data_card(showing)), right)], showing, figure)


def study(
    showing: Showing,
    name: str,
    tabs: Mapping[str, Tab],
    controls: Callable[[Scene], Node] = model_bar,
) -> Sheet:
    """A page may bring its own "Set-up" tab. The others have `controls` at their top,
    unless their panel has its own."""
    every = {**tabs, _SET_UP: tabs.get(_SET_UP, _set_up)}
    title, bar = tab_bar("View", showing.desk, f"{name} tab", {title: title for title in every})
    panel = every[title](numbered(showing))
    top = None if title == _SET_UP else panel.controls or controls(showing.scene)
    side = el("section.card.panel", bar, top, *panel.content, aria_label=name)
    tree = el("div.page.study", stage(panel.showing, panel.caption), side)
    return Sheet(
        tree,
        panel.figure,
        panel.grips,
        f"{title} {panel.variant}",
        showing.every_class,
        panel.title,
    )
