"""Where a user can be on the lessons page: `kkt.primal`, `exercise.alpha.17` or `deck.3`."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

from svm_app.lessons.course import LESSONS
from svm_app.lessons.exercises import KINDS, VARIANT, exercise
from svm_app.lessons.step import Lesson, Step
from svm_app.scene.deck import Deck
from svm_app.scene.entry import typed_number
from svm_app.scene.scene import Scene
from svm_engine import InvalidInput

STEPS = {
    f"{lesson.name}.{step.name}": (lesson, step) for lesson in LESSONS for step in lesson.steps
}
FIRST = next(iter(STEPS))


@dataclass(frozen=True)
class Place:
    """A step of a `lesson`, a `variant` of an exercise, or else the deck, at `slide` if it has any.

    `complaint` says why this is not the place that was asked for.
    """

    code: str
    start: Scene
    step: Step | None = None
    lesson: Lesson | None = None
    variant: int | None = None
    slide: int | None = None
    complaint: str | None = None

    @property
    def key(self) -> Hashable:
        """What the work done here is filed under. A slide's follows it when it is moved."""
        return self.start if self.step is None else self.code


def _exercise(kind: str, text: str) -> Place:
    try:
        variant = int(VARIANT.checked("A variant", typed_number(text, "the variant")))
    except InvalidInput as fault:
        complaint = (
            f"{fault.cause} Type a whole number from 1 to {VARIANT.most:g}. This is variant 1."
        )
        return replace(_exercise(kind, "1"), complaint=complaint)
    step = exercise(kind, variant)
    return Place(f"exercise.{kind}.{variant}", step.start.scene, step, variant=variant)


def locate(code: str, deck: Deck, own: Scene) -> Place:
    """An empty deck shows a copy of the user's `own` scene."""
    first, _, rest = (code or FIRST).partition(".")
    kind, _, variant = rest.partition(".")
    if first == "exercise" and kind in KINDS:
        return _exercise(kind, variant)
    if first == "deck":
        if not deck:
            return Place("deck.1", own)
        number = int(rest) if rest.isdecimal() and len(rest) < 5 else 1
        at = min(max(number, 1), len(deck)) - 1
        return Place(f"deck.{at + 1}", deck[at].scene, slide=at)
    if code and code not in STEPS:
        complaint = f"There is no step called “{code[:40]}”. Check the link, or pick a lesson."
        return replace(locate(FIRST, deck, own), complaint=complaint)
    lesson, step = STEPS[code or FIRST]
    return Place(code or FIRST, step.start.scene, step, lesson)
