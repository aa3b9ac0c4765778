"""Many lines separate, and one band is the widest."""

from svm_app.lessons.authoring import goals, scene_of
from svm_app.lessons.facts import Facts
from svm_app.lessons.step import Lesson, Moves, Question, Step
from svm_app.lessons.written import ROUNDING
from svm_app.scene.scene import Recipe

POINTS = Recipe("separable", size=12, noise=0.5, seed=3)
NARROW = {"line w₁": "2", "line w₂": "1", "line b": "0"}
SKIMMING = {"line w₁": "1", "line w₂": "0.12", "line b": "0"}
SEPARATES = (
    lambda you: not len(you.now.yours.errors),
    "Your line has {now.yours.errors:point} on the wrong side.",
)


def widest_line(start: Facts) -> Moves:
    numbers = (*start.weights, start.model.b)
    return Moves(
        fields={name: f"{value:.8g}" for name, value in zip(SKIMMING, numbers, strict=True)}
    )


SEPARATE = Step(
    name="separate",
    title="Separate the classes",
    scene=scene_of(POINTS, hide="margins violators"),
    text="Each point has a class $y$: +1 for a circle, −1 for a square. A linear classifier gives "
    "every place $x$ a score $f(x) = w·x − b$, and answers with its sign. The weights $w$ turn "
    "the line where $f = 0$, called the boundary, and the offset $b$ slides it. Here $w·x$ is "
    "$w₁x₁ + w₂x₂$.",
    predict=Question(
        "How many straight lines get all these points right?",
        ("One", "A few", "Infinitely many"),
        "Infinitely many",
    ),
    task="Put every circle on the blue side and every square on the orange side. The diamond on "
    "the line slides it, and the other diamond turns it.",
    view="line",
    check=goals(SEPARATES),
    hint="The arm points into the blue side. Turn it towards the circles.",
    answer="Any line through the gap will do, and a slight turn of it gives another. So getting "
    "the points right does not pick out one line: we need a reason to prefer one.",
    solution=widest_line,
)

BAND = Step(
    name="band",
    title="Find the widest band",
    scene=scene_of(POINTS),
    text="Give the line some room: a band that reaches to the dashed margins, where $f = +1$ and "
    "$f = −1$. A support vector machine (SVM) picks the line with the widest band that has no "
    "point inside it.",
    predict=Question(
        "Which points will the widest band touch?",
        ("None", "One class only", "Both classes"),
        "Both classes",
    ),
    task="Make the band as wide as you can while it stays empty. The outer diamond sets its width. "
    "Within 15% of the best will do.",
    view="line",
    readouts=("your width",),
    fields=NARROW,
    check=goals(
        SEPARATES,
        (
            lambda you: you.now.yours.margins.min() >= 1 - ROUNDING,
            "The band is not empty: a hollow mark is a point inside it.",
        ),
        (
            lambda you: (you.now.yours.margin_width or 0) >= 0.85 * you.start.width,
            "The band is empty, but a wider one exists.",
        ),
    ),
    hint="Widen the band until it meets a point. Then slide or turn it away from that point, and "
    "widen it again.",
    answer="The widest band is {start.width:.} across, and {start.model.support:point} touch it. "
    "If it touched only one class, you could slide it away from that class and widen it.",
    solution=widest_line,
)

UNSEEN = Step(
    name="unseen",
    title="Why the widest?",
    scene=scene_of(POINTS, hide="margins violators"),
    text="This line gets all {start.model.y:#} solid points right, but only just. The small hollow "
    "marks are {start.trial.test:#} new points from the same source, and a red ring marks a "
    "mistake.",
    predict=Question(
        "Which does better on new points?",
        ("A line that skims the points", "The middle of the widest band"),
        "The middle of the widest band",
    ),
    task="Move the line until it does as well on the new points as the middle of the widest band "
    "does.",
    view="line and test points",
    readouts=("your test error",),
    fields=SKIMMING,
    check=goals(
        SEPARATES,
        (
            lambda you: you.now.your_test_error <= you.start.test_error,
            "It gets {now.your_test_error:%} of the new points wrong. The middle of the widest "
            "band gets {start.test_error:%} wrong.",
        ),
    ),
    hint="Keep the line as far as you can from the nearest solid points of both classes.",
    answer="New points fall near the old ones, but not on them. A line that skims a point cuts off "
    "some of its neighbours, while the widest band leaves the most room for them. Here its test "
    "error is {start.test_error:%}. That is a tendency, not a guarantee.",
    solution=widest_line,
)

LESSON = Lesson("widest", "The widest band", (SEPARATE, BAND, UNSEEN))
