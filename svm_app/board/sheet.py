"""A page is a function from what there is to show to the sheet that shows it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from svm_app.board.desk import Desk
from svm_app.board.markup import Node
from svm_app.figures.board import board_figure
from svm_app.figures.overlays import with_numbers
from svm_app.figures.palette import THEMED
from svm_app.figures.traces import Figure
from svm_app.scene.history import History
from svm_app.scene.outcomes import Outcome
from svm_app.scene.scene import Layer, Scene
from svm_app.scene.view import View


@dataclass(frozen=True)
class Showing:
    history: History
    outcome: Outcome
    ghost: Outcome | None
    desk: Desk
    notice: str | None
    always_numbered: Sequence[int] = ()

    @property
    def scene(self) -> Scene:
        return self.history.scene

    @property
    def window(self) -> View:
        return self.scene.view.filling(self.desk.width, self.desk.height)

    @property
    def selected(self) -> int | None:
        return self.desk.selected if 0 <= self.desk.selected < len(self.scene.points) else None

    def figure(self, without: Collection[Layer] = (), numbered: Sequence[int] = ()) -> Figure:
        """The board, less some layers, and with the numbers of some points written beside them."""
        scene = (
            replace(self.scene, hidden=self.scene.hidden.union(without)) if without else self.scene
        )
        size = (self.desk.width, self.desk.height)
        figure = board_figure(scene, self.outcome, self.ghost, size, THEMED)
        return with_numbers(
            figure,
            self.scene.problem.table[:, :2],
            sorted({*numbered, *self.always_numbered}),
            THEMED,
        )


@dataclass(frozen=True)
class Sheet:
    """`variant` tells apart the solutions that a page can draw for one scene."""

    tree: Node
    figure: Figure
    grips: list[dict[str, Any]] = field(default_factory=list)
    variant: str = ""


Layout = Callable[[Showing], Sheet]
