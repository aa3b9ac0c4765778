"""More than two classes; strengths, weaknesses and uses; and the common mistakes."""

import numpy as np

from svm_app.lessons.authoring import added, doing, goals, lam_set, scene_of
from svm_app.lessons.step import Attempt, Lesson, Question, Step
from svm_app.lessons.writing import filled
from svm_app.scene.scene import Recipe
from svm_app.scene.view import View
from svm_engine import Spline


def has_an_undecided_point(you: Attempt) -> bool:
    machines = you.now.machines
    return bool(np.any(machines.undecided(machines.X)))


def finds_half_the_circles(you: Attempt) -> bool:
    model = you.now.model
    return bool(np.mean(model.predict(model.X[model.y > 0]) > 0) >= 0.5)


SIGNS = Step(
    name="signs",
    title="One against the rest",
    scene=scene_of(Recipe("trio", size=30, noise=0.1, seed=1), lam=0.01),
    text="An SVM knows only two sides. For three classes, train three machines, each for one class "
    "against the rest. Each says “mine” where its $f$ is positive.",
    predict=Question("Does exactly one machine say “mine” at every place?", ("Yes", "No"), "No"),
    task="Add a point that the three signs alone cannot classify.",
    controls=("add",),
    view="signs",
    is_veiled=True,
    check=goals((has_an_undecided_point, "So far, exactly one machine claims each point.")),
    hint="Click well inside a hatched area. The machines train on your point too, so they may "
    "shift to claim it: then try again.",
    answer="In the middle no machine says “mine”, and further out two do. So the rule is not the "
    "sign but the largest $f$: the class whose machine is the most sure.",
    solution=doing(added(0, -0.2, 1)),
)

RULES = Step(
    name="rules",
    title="One against one",
    scene=scene_of(Recipe("row", size=60, noise=0.2, seed=1), lam=0.01),
    text="The other rule trains a machine for each pair of classes, and lets them vote. Beyond "
    "three classes it needs more machines, but each has an easier job.",
    predict=Question(
        "With straight lines only, which class is hard to set against the rest?",
        ("The left one", "The middle one", "The right one"),
        "The middle one",
    ),
    task="Choose the rule that makes fewer errors here.",
    view="rules",
    is_veiled=True,
    check=goals(
        (
            lambda you: len(you.now.machines.errors) < len(you.start.machines.errors),
            "This rule makes {now.machines.errors:error}.",
        )
    ),
    hint="Click either picture.",
    answer="No line parts the middle class from both its neighbours, so one against the rest makes "
    "{start.machines.errors:error}. Any two classes can be parted, and one against one makes "
    "{end.machines.errors:#}. With a flexible kernel, the two rules usually do about as well.",
    solution=doing({"op": "rule", "name": "pairs"}),
    controls=("rule",),
)

USES = Step(
    name="uses",
    title="Strengths, weaknesses and uses",
    scene=scene_of(Recipe("imbalanced", size=60, seed=1), lam=1, hide="vector slack"),
    text="One weakness is easy to miss. Only one point in ten is a circle here, and this machine's "
    "training error is a respectable {start.model.training_error:%}.",
    predict=Question(
        "What is it doing?",
        ("Finding most circles", "Calling everything a square"),
        "Calling everything a square",
    ),
    task="Lower $λ$ until it finds at least half of the circles.",
    controls=("lam",),
    readouts=("errors",),
    check=goals((finds_half_the_circles, "Most circles are still called squares.")),
    hint="A smaller $λ$ makes each missed circle dearer.",
    answer="With slack so cheap, it paid to give up on the rare class. At $λ = {end.lam:.}$ the "
    "error is {end.model.training_error:%}. When classes are unequal, look at each class's errors, "
    "and not just at the total.",
    solution=doing(lam_set(0.01)),
    notes=(
        (
            "Strengths",
            "With a Mercer kernel, the problem is convex: any optimum is the best one. Only the "
            "support vectors are kept. It copes with many features and few points.",
        ),
        (
            "Weaknesses",
            "You must choose the kernel, $λ$ and the units. $f$ is not a probability. With a "
            "kernel, training slows sharply as the points grow many, and the result is hard to "
            "read.",
        ),
        (
            "Uses",
            "Sorting text, such as spam. Recognising handwriting and images. Classifying tissue "
            "from gene activity. In general: modest data with many features.",
        ),
    ),
)

MISTAKES = Step(
    name="mistakes",
    title="Common mistakes",
    scene=scene_of([(0, 0, -1), (2, 0, 1)], view=View(-2, 4, -3, 3), hide="vector"),
    text="Lecture notes often get a few things wrong. The list shows the usual ones. Here is one "
    "more, which you can refute yourself.",
    predict=Question("Is every point on a margin a support vector?", ("Yes", "No"), "No"),
    task="Add a point that lies on its margin and yet has $α = 0$.",
    controls=("add",),
    check=goals(
        (lambda you: you.now.idle, "No point on a margin has $α = 0$. One new point is enough.")
    ),
    hint="Add a circle on the blue dashed line. Points snap to the grid.",
    answer="For example, a circle at {end.model.X[2]} has $y f = {end.model.margins[2]}$ and $α = "
    "{end.model.alpha[2]}$. Complementary slackness says that a point which pushes must touch. It "
    "does not say that a point which touches must push.",
    solution=doing(added(2, 1, 1)),
    notes=(
        ("“Minimise the dual”", "Maximise it, and its quadratic term has $−½$, not $+½$."),
        (
            "“Average b over all support vectors”",
            "Use only those with $0 < α < C$. With $f = w·x − b$, each gives $b = w·x_i − y_i$, "
            "not $y_i − w·x_i$.",
        ),
        ("“α = 0 can be inside the band”", "Only on its edge, or beyond it."),
        (
            "“α and b are unique”",
            "Only $w$ always is. So a larger $α$ need not mean more influence.",
        ),
        ("“The optimum is always global”", "Not with tanh, which is no Mercer kernel."),
        ("“An SVM cannot overfit”", "It can, with a narrow kernel and a small $λ$."),
        (
            "Misprinted kernels",
            filled(
                "The spline kernel needs its $+ x z$ term: $k(1, 2) = {k:.}$. The Bessel kernel "
                "must be 1 at distance 0, not 0/0.",
                k=Spline()([[1]], [[2]])[0, 0],
            ),
        ),
    ),
)

LESSON = Lesson("beyond", "More classes, uses and mistakes", (SIGNS, RULES, USES, MISTAKES))
