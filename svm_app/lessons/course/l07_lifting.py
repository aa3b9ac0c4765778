"""Lifting, and the kernel trick on circles and XOR."""

from dataclasses import asdict

from svm_app.lessons.authoring import doing, goals, parameter_set, scene_of
from svm_app.lessons.step import Attempt, Lesson, Question, Step
from svm_app.scene.scene import Recipe
from svm_engine import Polynomial

CIRCLES = Recipe("circles", size=40, noise=0.2, seed=1)
XOR = Recipe("xor", size=40, noise=0.2, seed=1)
NO_ERRORS = (
    lambda you: not len(you.now.yours.errors),
    "This machine still makes {now.yours.errors:error}.",
)


def is_lifted(you: Attempt) -> bool:
    return you.now.fields.get("height") in ("1", "1.0")


BOWL = Step(
    name="bowl",
    title="Lift the points",
    scene=scene_of(CIRCLES, lam=0.001),
    text="No line separates a ring from its middle. So give each point a third coordinate, its "
    "squared distance from the origin: $φ(x) = (x₁, x₂, x₁² + x₂²)$. The place where the points "
    "land is called a feature space.",
    predict=Question(
        "Which class ends up higher?",
        ("The inner circles", "The outer squares"),
        "The outer squares",
    ),
    task="Raise the points to their full height. Then drag the picture to see it from the side.",
    view="lift",
    fields={"height": "0"},
    check=goals((is_lifted, "The points are not at their full height yet."), NO_ERRORS),
    hint="Press Lift, or move the Height slider to its end.",
    answer="The squares climb the walls of a bowl, and a flat plane passes between the classes. It "
    "is still an ordinary linear SVM, in three dimensions. The curve on the board is where that "
    "plane cuts the bowl.",
    solution=doing(height="1"),
)

CORNERS = Step(
    name="xor",
    title="A lift for XOR",
    scene=scene_of(XOR, lam=0.001, hide="slack"),
    text="In XOR, opposite corners share a class. All four corners are equally far from the "
    "origin, so the bowl lifts them all to the same height.",
    predict=Question(
        "Which feature tells the classes apart?", ("x₁ + x₂", "x₁² + x₂²", "x₁x₂"), "x₁x₂"
    ),
    task="Choose a feature space in which a plane gets every point right.",
    view="lifts",
    check=goals(NO_ERRORS),
    hint="What is the sign of $x₁x₂$ in each corner?",
    answer="$x₁x₂$ is positive for the circles and negative for the squares. Both the saddle and "
    "the cone have that feature. Good features depend on the data, and listing them by hand soon "
    "becomes hopeless.",
    solution=doing(space="saddle"),
)

TRICK = Step(
    name="trick",
    title="The kernel trick",
    scene=scene_of(CIRCLES, Polynomial(degree=1), lam=0.001, hide="slack"),
    text="The dual uses the points only in dot products. So we never need $φ$ itself, only a "
    "kernel $k(x, z) = φ(x)·φ(z)$. The kernel $(x·z + 1)^d$ stands for all products of up to $d$ "
    "coordinates, at the cost of one dot product.",
    predict=Question(
        "What is the lowest degree $d$ that separates the rings?",
        ("1", "2", "3"),
        lambda start, end: str(asdict(end.scene.kernel)["degree"]),
    ),
    task="Find the lowest degree that makes no error.",
    controls=("degree",),
    readouts=("errors", "support"),
    check=goals(
        NO_ERRORS,
        (
            lambda you: you.now.scene.kernel == you.end.scene.kernel,
            "That works, but so does a lower degree.",
        ),
    ),
    hint="Which powers of $x₁$ and $x₂$ does the equation of a circle need?",
    answer="Degree {end.scene.kernel.degree} has $x₁²$, $x₂²$ and $x₁x₂$ among its features, so it "
    "solves XOR as well. No point was lifted: the machine is $f(x) = Σ α_i y_i k(x_i, x) − b$, a "
    "sum over its {end.model.support:support vector}.",
    solution=doing(parameter_set("degree", 2)),
)

LESSON = Lesson("lifting", "Lifting and the kernel trick", (BOWL, CORNERS, TRICK))
