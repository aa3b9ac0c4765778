"""λ and C: the trade-off, and the hard margin as its limit."""

from svm_app.lessons.authoring import added, doing, goals, lam_set, scene_of, trend
from svm_app.lessons.step import Lesson, Moves, Question, Step
from svm_app.scene.scene import Recipe
from svm_app.scene.view import View

THREE = [(3, 3, 1), (4, 3, 1), (1, 1, -1)]

OUTLIER = Step(
    name="outlier",
    title="Width against slack",
    scene=scene_of(Recipe("outlier", size=30, seed=1), lam=1e-5, hide="vector"),
    text="The soft margin can also be written as: minimise $(1/n) Σ ξ_i + λ‖w‖²$. A small $λ$ "
    "cares mostly about slack, and a large one about width. Here one stray circle squeezes the "
    "band to {start.width:.}.",
    predict=trend("You raise $λ$. What happens to the total slack?", lambda facts: facts.slack),
    task="Raise $λ$ until the machine gives up on the stray circle, but on no other point.",
    controls=("lam",),
    readouts=("width", "slack"),
    check=goals(
        (lambda you: len(you.now.model.errors), "It still bends to get the stray circle right."),
        (lambda you: len(you.now.model.errors) == 1, "Too far: other points are wrong as well."),
    ),
    hint="Move the slider slowly to the right, until the stray circle gets a cross.",
    answer="At $λ = {end.lam:.}$ the band is {end.width:.} wide and follows the bulk of the "
    "points, for a total slack of {end.slack:.}. No value is right for all data: $λ$ says how far "
    "you trust each point.",
    solution=doing(lam_set(0.02)),
)

LIMIT = Step(
    name="limit",
    title="The hard margin as a limit",
    scene=scene_of(THREE, lam=5, view=View(-2, 7, -2, 6), hide="vector"),
    text="These points can be separated, but at $λ = {start.lam}$ width is worth so much that the "
    "band swallows them.",
    predict=Question(
        "As $λ$ falls towards 0, the band…",
        ("Narrows for ever", "Narrows, then stops"),
        "Narrows, then stops",
    ),
    task="Find the largest $λ$ at which no point needs slack. Within 15% will do.",
    controls=("lam",),
    readouts=("width", "slack"),
    check=goals(
        (
            lambda you: you.now.lam <= 1.001 * you.start.hard_lam,
            "There is still slack, so lower $λ$.",
        ),
        (
            lambda you: you.now.lam >= 0.85 * you.start.hard_lam,
            "No slack: this is the hard margin. A larger $λ$ gives it too.",
        ),
    ),
    hint="Watch the total slack. Once the slider has the focus, the arrow keys move it in small "
    "steps.",
    answer="It is $λ = {start.hard_lam}$, where the cap $C = {end.C}$ has risen to the hard "
    "margin's largest $α$. From there on the cap touches no one, so a smaller $λ$ changes nothing.",
    solution=lambda start: Moves([lam_set(start.hard_lam)]),
)

COST = Step(
    name="cost",
    title="λ or C?",
    scene=scene_of(THREE, lam=2 / 3, view=View(-5, 8, -5, 8), hide="vector"),
    text="The two forms are one problem, with $C = 1/(2nλ)$ for $n$ points. Libraries usually ask "
    "for $C$. Here $λ$ is held fixed, so $C$ depends on $n$.",
    predict=trend(
        "You add points far from the band, on their own side. What happens to its width?",
        lambda facts: facts.width,
    ),
    task="Add points far from the band, each on its own side, until $C$ has halved to {end.C}.",
    controls=("add",),
    readouts=("C", "width"),
    check=goals(
        (
            lambda you: not you.now.model.slack[len(THREE) :].any(),
            "A new point is too near, so it has slack. Undo it, and add it further out.",
        ),
        (
            lambda you: you.now.C <= you.start.C / 2 + 1e-9,
            "With {now.model.y:point}, $C = {now.C}$.",
        ),
    ),
    hint="Double the number of points. The top right corner is safe for circles.",
    answer="The new points have $α = 0$, yet halving $C$ widens the band from {start.width:.} to "
    "{end.width:.}. They dilute the mean slack, which makes slack cheaper. Had $C$ been held "
    "instead, nothing would have moved.",
    solution=doing(added(6, 6, 1), added(7, 6, 1), added(6, 7, 1)),
)

LESSON = Lesson("tradeoff", "λ and C", (OUTLIER, LIMIT, COST))
