"""The margin is 2/‖w‖, and only support vectors matter."""

import math

import numpy as np

from svm_app.lessons.authoring import added, doing, goals, moved, scene_of, trend
from svm_app.lessons.facts import Facts
from svm_app.lessons.step import Attempt, Lesson, Moves, Question, Step
from svm_app.scene.scene import Recipe
from svm_app.scene.view import View

POINTS = Recipe("separable", size=8, noise=0.3, seed=5)


def has_the_same_boundary(you: Attempt) -> bool:
    before, after = ([*each.weights, each.model.b] for each in (you.start, you.now))
    return bool(np.allclose(before, after))


def without_the_others(start: Facts) -> Moves:
    others = np.flatnonzero(start.model.alpha == 0)[::-1].tolist()
    return Moves([{"op": "remove", "index": row} for row in others])


WIDTH = Step(
    name="width",
    title="The margin is 2/‖w‖",
    scene=scene_of([(2, 2, 1), (0, 0, -1)], view=View(-2, 6, -2, 6)),
    text="Across the band, $f$ climbs by 2: from −1 to +1. Its slope is $‖w‖$, the length of $w$. "
    "So the band is $2/‖w‖$ wide, which here is 2/{start.norm:.} = {start.width:.}.",
    predict=trend("The points move apart. What happens to $‖w‖$?", lambda facts: facts.norm),
    task="Drag a point until $‖w‖$ is half of what it was: about {end.norm:.}.",
    controls=("move",),
    readouts=("norm", "width"),
    check=goals(
        (
            lambda you: math.isclose(you.now.norm, you.start.norm / 2, rel_tol=0.06),
            "$‖w‖$ is {now.norm:.}, and the goal is {end.norm:.}.",
        )
    ),
    hint="Half the slope needs twice the distance.",
    answer="With the points twice as far apart, the band is {end.width:.} wide and $‖w‖$ is "
    "{end.norm:.}. A wide band is a short $w$. So the SVM minimises $½‖w‖²$, while every point "
    "keeps $y f(x) ≥ 1$: on its own side, and not inside the band.",
    solution=doing(moved(1, 4, 4)),
)

SUPPORT = Step(
    name="support",
    title="Only support vectors matter",
    scene=scene_of(POINTS, hide="vector"),
    text="The ringed points hold the band in place. They are the support vectors: "
    "{start.model.support:#} of these {start.model.y:#} points.",
    predict=Question(
        "You delete every point that has no ring. The boundary…",
        ("Moves a lot", "Moves a little", "Does not move"),
        "Does not move",
    ),
    task="Click points to delete them. Delete as many as you can without moving the boundary.",
    controls=("erase",),
    readouts=("width", "support"),
    check=goals(
        (has_the_same_boundary, "The boundary has moved: that was a support vector. Undo it."),
        (
            lambda you: you.now.model.alpha.all(),
            "Of the {now.model.y:#} points left, the band needs only {now.model.support:#}.",
        ),
    ),
    hint="Leave the ringed points alone.",
    answer="The {end.model.y:#} support vectors alone give the very same band, {end.width:.} wide. "
    "The other points only had to stay out of it. A trained SVM can forget them.",
    solution=without_the_others,
)

NEWCOMER = Step(
    name="newcomer",
    title="A new support vector",
    scene=scene_of(POINTS, hide="vector"),
    text="A point can matter without being wrong. The SVM asks each point for $y f(x) ≥ 1$, and "
    "not just for the right sign.",
    predict=Question(
        "You add a circle on the circles' side of the boundary. The boundary moves…",
        ("Never", "If it is inside the band", "Always"),
        "If it is inside the band",
    ),
    task="Click to add circles, first far from the band and then nearer, until one moves the "
    "boundary.",
    controls=("add",),
    readouts=("width", "support"),
    check=goals((lambda you: not has_the_same_boundary(you), "The boundary has not moved yet.")),
    hint="Click between the boundary and the blue dashed margin.",
    answer="A point beyond its margin changes nothing. One inside the band breaks $y f(x) ≥ 1$, "
    "so the band must give way, and that point becomes a support vector. For example, one at "
    "{end.model.X[8]} narrows it from {start.width:.} to {end.width:.}.",
    solution=doing(added(0.4, 0.3, 1)),
)

LESSON = Lesson("margin", "Margin and support vectors", (WIDTH, SUPPORT, NEWCOMER))
