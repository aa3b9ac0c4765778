"""A step as the student works on it: its board, its controls and its verdict."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from svm_app.board.markup import Child, Node, el
from svm_app.board.sheet import Showing
from svm_app.figures.multiclass import regions_board
from svm_app.figures.numbers import exact
from svm_app.figures.palette import THEMED
from svm_app.lessons.facts import Facts
from svm_app.lessons.step import Step
from svm_app.scene.link import encode
from svm_app.scene.scene import Layer, Scene
from svm_app.ui.kernel_notes import kernel_formula
from svm_app.ui.lessons.readouts import readouts
from svm_app.ui.lessons.views import SMALL, VIEWS
from svm_app.ui.model_card import kernel_picker
from svm_app.ui.result_card import sign_switch
from svm_app.ui.split_bar import standardise_switch
from svm_app.ui.study import Panel, numbered
from svm_app.ui.typeset import maths, prose
from svm_app.ui.widgets import button, checkbox, class_mark, number_box, primary, setting, slider
from svm_engine import SVMError

_HIDDEN = SVMError("The solution is hidden.", "")


def points_only(showing: Showing, caption: str = "") -> Panel:
    bare = replace(numbered(showing), outcome=_HIDDEN, ghost=None)
    if len(showing.whole.classes) > 2 and showing.whole.chosen_split is None:
        bare = replace(bare, every_class=True)
        figure = regions_board(showing.whole, None, showing.size, THEMED)
        return Panel([], bare, figure, caption, variant="hidden")
    return Panel([], bare, bare.figure(), caption, variant="hidden")


def _control(name: str, scene: Scene) -> list[Child]:
    if name == "lam":
        return [slider("penalty", name, scene.record(name), scene.penalty_as(name))]
    if name in scene.kernel_in_use.parameters():
        return [slider("parameter", name, scene.record(name), getattr(scene.kernel, name))]
    if name == "kernel":
        return [kernel_picker(scene), kernel_formula(scene.kernel.name)]
    if name == "standardise":
        return [el("div.choices", standardise_switch(scene))]
    return [el("div.row", el("span.note", "I write f as"), sign_switch(scene))] * (name == "sign")


@dataclass(frozen=True)
class Working:
    step: Step
    showing: Showing

    @classmethod
    def on(cls, step: Step, showing: Showing) -> "Working":
        fields = {**step.fields, **showing.desk.fields}
        return cls(step, replace(showing, desk=replace(showing.desk, fields=fields)))

    def field(self, name: str) -> str:
        return self.showing.desk.fields.get(name, "")

    def text(self, template: str) -> list[Child]:
        return [el("p", *prose(line)) for line in self.step.say(template).split("\n")]

    @cached_property
    def _view(self) -> Panel:
        return VIEWS[self.step.view](numbered(self.showing))

    @cached_property
    def now(self) -> Facts:
        showing, solvers = self.showing, self.showing.bench.solvers
        return Facts(
            showing.whole, showing.desk.fields, self._view.showing.outcome, solvers.__getitem__
        )

    @property
    def is_live(self) -> bool:
        """Is it checked as the student goes, or only when they ask?"""
        return not (self.step.boxes or self.step.hides_solution)

    @cached_property
    def missing(self) -> str | None:
        return self.step.missing(self.now)

    @property
    def is_done(self) -> bool:
        return (self.is_live or bool(self.field("checked"))) and self.missing is None

    @property
    def is_unexplained(self) -> bool:
        """A lesson's point is in its answer, so that is the next thing to read."""
        return self.is_done and not self.field("answer") and not self.step.hides_solution

    @property
    def is_revealed(self) -> bool:
        return self.is_done or bool(self.field("answer"))

    @cached_property
    def panel(self) -> Panel:
        if self.step.hides_solution and not self.is_revealed:
            return points_only(
                self.showing, "Work it out on paper. The solution stays hidden until then."
            )
        is_studying = self.showing.desk.phase < 0
        if self.step.is_veiled and is_studying and not (self.field("guess") or self.is_revealed):
            note = el("p.box", "Make your prediction, and the machines will appear.")
            return replace(points_only(self.showing), content=[note])
        if self.step.proposal is None:
            return self._view
        given = replace(numbered(self.showing), outcome=self.step.proposal, ghost=None)
        caption = "This is the proposed answer, and not the optimum, unless they agree."
        return Panel(
            [], given, given.figure(without={Layer.VECTOR}), caption, title="A proposed answer"
        )

    @property
    def beside(self) -> list[Child]:
        """What needs a column of its own."""
        notes = (
            el("div", el("h3", title), el("p", *prose(text))) for title, text in self.step.notes
        )
        return [*([] if self.step.view in SMALL else self.panel.content), *notes]

    def given_points(self) -> Node:
        entries = (
            el(
                "span",
                el("span.note", f"{row + 1} "),
                class_mark(y),
                f" ({exact(x1)}, {exact(x2)})".replace("-", "−"),
            )
            for row, (x1, x2, y) in enumerate(self.showing.scene.points[:24])
        )
        return el("div.given", *entries, aria_label="The points")

    def _form(self) -> Node:
        unchecked = setting({"checked": ""})
        boxes = (
            el(
                "label",
                maths(name),
                number_box(
                    f"Your {name}",
                    self.field(f"box {name}"),
                    data_field=f"box {name}",
                    data_desk=unchecked,
                ),
                data_key=name,
            )
            for name in self.step.boxes
        )
        ticks = (
            checkbox(
                name,
                is_on := bool(self.field(f"tick {name}")),
                data_desk=setting({f"tick {name}": "" if is_on else "yes", "checked": ""}),
            )
            for name in self.step.ticks
        )
        return el(
            "form.entries-form",
            el("div.boxes", *boxes),
            el("div.choices", *ticks),
            el(
                "div.row",
                primary("Check", type="submit"),
                el("span.note", "Such as 1/4, 0.67 or 2√5 (type 2 sqrt 5)")
                if self.step.boxes
                else None,
            ),
            data_desk=setting({"checked": "yes"}),
        )

    def controls(self) -> list[Child]:
        step = self.step
        return [
            *(each for name in step.controls for each in _control(name, self.showing.scene)),
            *(self.panel.content if step.view in SMALL else []),
            None if self.is_live else self._form(),
            readouts(step.readouts, self.now),
        ]

    def verdict(self) -> Node:
        state, words = "", []
        if self.is_done:
            state, words = ".done", prose("✓ Done." if self.is_live else "✓ Right.")
        elif self.is_live or self.field("checked"):
            state, words = ".waiting" if self.is_live else ".wrong", prose(self.missing or "")
        return el(f"p.progress-note{state}", *words, role="status", data_testid="check")

    def _going_to(self, facts: Facts, fields: dict[str, str]) -> dict[str, Any]:
        own = (name for name in self.showing.desk.fields if "/" not in name)
        cleared = {name: "" for name in own if name not in ("guess", "address")}
        return {
            "data_edit": {"op": "open", "link": encode(facts.scene)},
            "data_desk": setting(cleared | dict(facts.fields) | fields) | {"selected": -1},
        }

    def solving(self) -> dict[str, Any]:
        """The attributes of a button that makes the solution's moves."""
        return self._going_to(self.step.end, {"answer": "yes", "checked": "yes"})

    def restart(self) -> Node:
        return button("Start again", **self._going_to(self.step.start, {"guess": ""}))
