"""A page is a function from what there is to show to the sheet that shows it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from svm_app.board.desk import TOOLS, Desk
from svm_app.board.markup import Node
from svm_app.board.session import Session
from svm_app.figures.board import board_figure
from svm_app.figures.overlays import with_bystanders, with_names
from svm_app.figures.palette import CLASS_NAMES, THEMED
from svm_app.figures.traces import Figure
from svm_app.lessons.places import Place
from svm_app.scene.bench import Bench
from svm_app.scene.history import History
from svm_app.scene.link import STEP, WORK, encode
from svm_app.scene.outcomes import Outcome
from svm_app.scene.scene import Layer, Scene
from svm_app.scene.view import View
from svm_engine import Scaling
from svm_engine.arrays import Floats


@dataclass(frozen=True)
class Showing:
    """`scene` is what the page sees: the two sides of the split, unless it shows `every_class`.

    Everything is drawn as the machine sees it. `ghost_scaling` is the ghost's, if that differs.
    `describe` gives a point's standing and numbers where `outcome` is not about the scene's rows.
    """

    history: History
    outcome: Outcome
    ghost: Outcome | None
    desk: Desk
    notice: str | None
    bench: Bench
    session: Session
    place: Place | None = None
    always_numbered: Sequence[int] = ()
    every_class: bool = False
    ghost_scaling: Scaling | None = None
    describe: Callable[[int], tuple[str, str]] | None = None

    @property
    def whole(self) -> Scene:
        return self.history.scene

    @property
    def scene(self) -> Scene:
        return self.whole if self.every_class else self.whole.two_class

    def allows(self, op: str) -> bool:
        """A step of a lesson allows only the edits that it needs."""
        return self.place is None or self.place.step is None or op in self.place.step.allowed

    @property
    def tool(self) -> str:
        """The one in hand, if it is allowed here."""
        return next((each for each in (self.desk.tool, *TOOLS) if self.allows(TOOLS[each])), "add")

    @property
    def place_query(self) -> dict[str, str]:
        """What an address needs to open this place, with the work done in it."""
        if self.place is None:
            return {}
        has_work = self.place.step is not None and self.whole != self.place.start
        return {STEP: self.place.code} | ({WORK: encode(self.whole)} if has_work else {})

    @property
    def size(self) -> tuple[int, int]:
        return self.desk.width, self.desk.height

    @property
    def label(self) -> int:
        """The class in hand."""
        return self.desk.label if self.every_class else min(self.desk.label, 1)

    def name_of(self, label: int) -> str:
        return self.whole.name_of(label) if self.every_class else CLASS_NAMES[label]

    @property
    def window(self) -> View:
        return self.scene.model_view.filling(*self.size)

    @property
    def selected(self) -> int | None:
        return self.desk.selected if 0 <= self.desk.selected < len(self.scene.points) else None

    def spot(self, field: str, default: Floats) -> Floats:
        """Where a grip was dragged to."""
        return self.scene.scaling(self.desk.spot(field, self.scene.scaling.undone(default)))

    def figure(
        self,
        without: Collection[Layer] = (),
        numbered: Sequence[int] = (),
        named: Mapping[int, str] | None = None,
    ) -> Figure:
        """The board, less some layers, and with some points' numbers or names beside them."""
        scene = (
            replace(self.scene, hidden=self.scene.hidden.union(without)) if without else self.scene
        )
        figure = board_figure(
            scene, self.outcome, self.ghost, self.size, THEMED, self.ghost_scaling
        )
        figure = with_bystanders(figure, self.whole, scene.scaling, THEMED)
        names = {row: str(row + 1) for row in sorted({*numbered, *self.always_numbered})}
        return with_names(
            figure, self.scene.table[:, :2], self.window, {**names, **(named or {})}, THEMED
        )


@dataclass(frozen=True)
class Sheet:
    """`variant` tells apart the solutions that a page can draw for one scene.

    `title` names the figure, where it shows something else than the scene's own solution.
    """

    tree: Node
    figure: Figure
    grips: list[dict[str, Any]] = field(default_factory=list)
    variant: str = ""
    every_class: bool = False
    title: str | None = None


Layout = Callable[[Showing], Sheet]


@dataclass(frozen=True)
class Page:
    """One that `has_places` shows the scene of a lesson or a slide, and not the user's own."""

    layout: Layout
    has_places: bool = False
