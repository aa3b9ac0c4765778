"""A step of a lesson. An exercise is a step too, made to order."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from typing import NamedTuple

from svm_app.lessons.facts import Facts
from svm_app.lessons.writing import filled
from svm_app.lessons.written import Written, read_written
from svm_app.scene.edits import Edit, apply_edit
from svm_app.scene.scene import Scene
from svm_engine import Model, SVMError

# The edits that each control makes.
CONTROLS = {
    "add": ("add",),
    "move": ("move", "nudge"),
    "erase": ("remove",),
    "lam": ("penalty",),
    "gamma": ("parameter",),
    "degree": ("parameter",),
    "kernel": ("kernel",),
    "pick": ("adopt",),
    "standardise": ("standardise",),
    "sign": ("sign",),
    "rule": ("rule",),
}
_ALWAYS = ("undo", "redo", "view", "zoom", "fit", "open", "dismiss")


class Moves(NamedTuple):
    """What a student could do: edits of the scene, and entries in the page's own controls."""

    edits: Sequence[Edit] = ()
    fields: Mapping[str, str] = {}


@dataclass(frozen=True)
class Attempt:
    """The student's scene `now`, beside the step's own, before and after its solution."""

    now: Facts
    step: "Step"

    @property
    def start(self) -> Facts:
        return self.step.start

    @property
    def end(self) -> Facts:
        return self.step.end

    def typed(self, box: str) -> Written:
        return read_written(self.now.fields.get(f"box {box}", ""), box)

    @property
    def ticked(self) -> set[str]:
        return {each for each in self.step.ticks if self.now.fields.get(f"tick {each}")}


# What is still missing, or None once the task is done.
Check = Callable[[Attempt], str | None]


class Question(NamedTuple):
    """`right` is an option, or finds it from the facts before and after the solution."""

    text: str
    options: tuple[str, ...]
    right: str | Callable[[Facts, Facts], str]


@dataclass(frozen=True, eq=False)
class Step:
    """Texts are templates over the `Facts` `start` and `end`; see `writing.filled`. Formulas stand
    between dollars. `view` names what goes beside the board, and `fields` presets it. A
    `proposal` is drawn in place of the scene's own solution. A view that would give the
    prediction away `is_veiled` until one is made.
    """

    name: str
    title: str
    scene: Callable[[], Scene]
    text: str
    task: str
    check: Check
    hint: str
    answer: str
    solution: Callable[[Facts], Moves]
    predict: Question | None = None
    controls: tuple[str, ...] = ()
    view: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)
    readouts: tuple[str, ...] = ()
    boxes: tuple[str, ...] = ()
    ticks: tuple[str, ...] = ()
    notes: tuple[tuple[str, str], ...] = ()
    hides_solution: bool = False
    is_veiled: bool = False
    proposal: Model | None = None

    @cached_property
    def start(self) -> Facts:
        return Facts(self.scene(), self.fields)

    @cached_property
    def moves(self) -> Moves:
        return self.solution(self.start)

    @cached_property
    def end(self) -> Facts:
        scene = reduce(apply_edit, self.moves.edits, self.start.scene)
        return Facts(scene, {**self.fields, **self.moves.fields})

    @cached_property
    def allowed(self) -> frozenset[str]:
        return frozenset(_ALWAYS).union(*(CONTROLS[each] for each in self.controls))

    @cached_property
    def right_prediction(self) -> str:
        right = self.predict.right if self.predict else ""
        return right if isinstance(right, str) else right(self.start, self.end)

    def say(self, template: str) -> str:
        return filled(template, start=self.start, end=self.end)

    def missing(self, now: Facts) -> str | None:
        """What keeps this scene from passing, in words. None if it passes."""
        try:
            return self.check(Attempt(now, self))
        except SVMError as refusal:
            return str(refusal)

    def could_lead_to(self, scene: Scene) -> bool:
        """Guards against a link that pairs this step with the work of another."""
        start = self.start.scene
        may_change_size = not {"add", "erase"}.isdisjoint(self.controls)
        has_its_points = (
            may_change_size
            or scene.points == start.points
            or ("move" in self.controls and len(scene.points) == len(start.points))
        )
        has_its_model = "pick" in self.controls or (
            (scene.mode, scene.is_hard) == (start.mode, start.is_hard)
            and ("kernel" in self.controls or scene.kernel.name == start.kernel.name)
        )
        has_its_data = (scene.recipe, scene.source) == (start.recipe, start.source)
        return has_its_points and has_its_model and has_its_data


class Lesson(NamedTuple):
    name: str
    title: str
    steps: tuple[Step, ...]
