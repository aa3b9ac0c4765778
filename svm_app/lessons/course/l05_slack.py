"""When no hard margin exists: slack, the three kinds of point, and the hinge."""

from svm_app.lessons.authoring import added, doing, goals, moved, scene_of
from svm_app.lessons.step import Lesson, Question, Step
from svm_app.scene.scene import Recipe
from svm_app.scene.view import View
from svm_engine import NotSeparable, Position

CIRCLES = [(2, 2, 1), (2, 0, 1), (2, -2, 1), (4, 1, 1), (4, -1, 1)]
SQUARES = [(-2, 2, -1), (-2, 0, -1), (-2, -2, -1), (-4, 1, -1), (-4, -1, -1)]
VIEW = View(-6.5, 6.5, -4, 4)

IMPOSSIBLE = Step(
    name="impossible",
    title="Break the hard margin",
    scene=scene_of(Recipe("separable", size=30, seed=2), hide="vector"),
    text="So far the margin has been hard: no point may enter the band. Real data has noise and "
    "wrong labels.",
    predict=Question(
        "How many new points does it take to leave no hard margin at all?",
        ("One", "About ten", "Half of them"),
        "One",
    ),
    task="Add circles until there is no solution.",
    controls=("add",),
    readouts=("width",),
    check=goals(
        (
            lambda you: isinstance(you.now.outcome, NotSeparable),
            "A line still separates the classes.",
        )
    ),
    hint="Put a circle in the middle of the squares.",
    answer="One is enough. Each class has a convex hull: a rubber band round its points. Once the "
    "two hulls share a place, a line would have to put that place on both of its sides.",
    solution=doing(added(-1.4, -1.1, 1)),
)

KINDS = Step(
    name="kinds",
    title="Three kinds of point",
    scene=scene_of([*CIRCLES, *SQUARES], C=0.1, view=VIEW, hide="vector ghost"),
    text="A soft margin lets a point fall short by its slack $ξ = max(0, 1 − y f)$, at a price: "
    "we minimise $½‖w‖² + C Σ ξ_i$. In the dual, that only adds a cap: $α ≤ C$. Here $C = "
    "{start.C}$, and a grey disc marks a point at the cap.",
    predict=Question(
        "What is the $α$ of a point inside the band?",
        ("0", "Between 0 and C", "Exactly C"),
        "Exactly C",
    ),
    task="Drag a circle all the way over to the squares' side, and watch it ride the step in the "
    "chart. Leave it misclassified.",
    controls=("move",),
    view="slackness",
    check=goals(
        (
            lambda you: Position.MISCLASSIFIED in you.now.model.positions,
            "No point is on the wrong side yet.",
        )
    ),
    hint="Take point 4, one step at a time. Once its α reaches C, it breaks into the band.",
    answer="There are three kinds. Beyond its margin, a point has $α = 0$. On its margin, $α$ can "
    "be anything from 0 to $C$. Short of its margin, whether inside the band or misclassified, it "
    "has slack and $α = C$. So no point can push harder than $C$, however wrong it is.",
    solution=doing(moved(4, -3, 0)),
)

HINGE = Step(
    name="hinge",
    title="The hinge, instead of a count",
    scene=scene_of([(-1, 1, 1), *CIRCLES, *SQUARES], C=0.1, view=VIEW, hide="vector ghost"),
    text="Why not just count the mistakes? A count is flat, then jumps, so a solver has no slope "
    "to follow. The slack $max(0, 1 − y f)$, called the hinge loss, stands in for it.",
    predict=Question(
        "The misclassified circle moves further into the squares. What grows?",
        ("The count of errors", "Its hinge loss", "Both"),
        "Its hinge loss",
    ),
    task="Drag the crossed circle until its slack is at least 3.",
    controls=("move",),
    view="loss",
    check=goals(
        (
            lambda you: you.now.model.slack.max() >= 3 - 1e-9,
            "The largest slack so far is {now.worst_slack:.}.",
        )
    ),
    hint="Drag it left, beyond the last square.",
    answer="The count stays at {end.model.errors:error}, while that point's loss grows from "
    "{start.worst_slack:.} without limit. The hinge is convex, so the problem stays easy, and its "
    "total is never below the number of errors.",
    solution=doing(moved(1, -6, 1)),
)

LESSON = Lesson("slack", "Slack and the soft margin", (IMPOSSIBLE, KINDS, HINGE))
