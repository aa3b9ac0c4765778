"""From the Lagrangian to the dual, and the multipliers as forces."""

import math

from svm_app.lessons.authoring import doing, goals, moved, optimum_typed, scene_of
from svm_app.lessons.step import Lesson, Moves, Question, Step
from svm_app.lessons.writing import neat
from svm_app.scene.view import View

LAGRANGIAN = Step(
    name="lagrangian",
    title="The points build w",
    scene=scene_of([(3, 2, 1), (1, 1, -1)]),
    text="Give each point's constraint a price $α_i ≥ 0$, its multiplier, and charge it to the "
    "objective. That is the Lagrangian $L$. At its lowest, its slopes in $w$ and $b$ are zero, "
    "which gives $w = Σ α_i y_i x_i$ and $Σ α_i y_i = 0$.",
    predict=Question(
        "Point 1, at {start.model.X[0]}, has $y = +1$. Point 2, at {start.model.X[1]}, has $y = "
        "−1$. "
        "Their multipliers are…",
        ("Equal", "Opposite", "Unrelated"),
        "Equal",
    ),
    task="Given $α₁ = {start.model.alpha[0]}$, work out $α₂$ and then $w = (w₁, w₂)$.",
    view="problem",
    fields={"form": "symbols"},
    boxes=("α₂", "w₁", "w₂"),
    check=goals(
        (
            lambda you: you.typed("α₂").stands_for(you.start.model.alpha[1]),
            "With that $α₂$, the sum $α₁y₁ + α₂y₂$ is not 0.",
        ),
        (
            lambda you: you.typed("w₁").stands_for(you.start.weights[0]),
            "$α₂$ is right. $w₁$ is not the first coordinate of $Σ α_i y_i x_i$.",
        ),
        (
            lambda you: you.typed("w₂").stands_for(you.start.weights[1]),
            "$α₂$ and $w₁$ are right. Now check $w₂$.",
        ),
    ),
    hint="With one point of each class, $Σ α_i y_i = α₁ − α₂$ and $w = α₁{start.model.X[0]} − "
    "α₂{start.model.X[1]}$.",
    answer="$α₁ − α₂ = 0$ gives $α₂ = {start.model.alpha[1]}$. Then $w = α₁{start.model.X[0]} − "
    "α₂{start.model.X[1]} = {start.weights}$. Once the multipliers are known, so is $w$.",
    solution=lambda start: Moves(
        fields={
            "box α₂": neat(start.model.alpha[1]),
            "box w₁": neat(start.weights[0]),
            "box w₂": neat(start.weights[1]),
        }
    ),
)

MAXIMISE = Step(
    name="maximise",
    title="Climb the dual",
    scene=scene_of([(1, 1, 1), (-1, -1, -1)], view=View(-4, 4, -4, 4), hide="vector"),
    text="Put $w = Σ α_i y_i x_i$ back into $L$, and only the multipliers are left. That is the "
    "dual, $Σ α_i − ½‖w‖²$, and we maximise it. The original problem, to minimise $½‖w‖²$, is the "
    "primal.",
    predict=Question(
        "At its top, the dual's value is…",
        ("Below the primal's optimum", "Equal to it", "Above it"),
        "Equal to it",
    ),
    task="Type one number for both $α₁$ and $α₂$, and make the dual's value as high as it goes. By "
    "symmetry, $b$ stays 0.",
    view="multipliers alone",
    fields={"dual α₁": "1/10", "dual α₂": "1/10", "dual b": "0"},
    readouts=("your dual",),
    check=goals(
        (
            lambda you: math.isclose(*you.now.yours.alpha),
            "The two must be equal, so that $Σ α_i y_i = 0$.",
        ),
        (
            lambda you: you.now.yours.kkt.holds,
            "The dual can go higher. Watch how the band moves as you change $α$.",
        ),
    ),
    hint="With both equal to $α$, and the points a distance $d$ apart, the dual is $2α − ½α²d²$: a "
    "parabola. Its top is at $α = 2/d²$.",
    answer="The top is at $α = {start.model.alpha[0]}$, just where the band meets the points. "
    "There the dual is {start.model.dual_objective}, and the primal $½‖w‖²$ is "
    "{start.model.primal_objective} too. No dual value can exceed a feasible primal one, so this "
    "proves both optimal.",
    solution=optimum_typed,
)

FORCES = Step(
    name="forces",
    title="Multipliers are forces",
    scene=scene_of([(2, 2, 1), (2, -2, 1), (-1, 0, -1)], view=View(-3, 4, -3.5, 3.5)),
    text="Think of the band as a rigid plank. Each support vector pushes on it with the force "
    "$α$. The plank does not slide, because $Σ α_i y_i = 0$. Nor does it turn. The charts stack "
    "each class's forces, and add up the arrows $α_i y_i x_i$ to $w$.",
    predict=Question(
        "The square moves up, towards point 1. Then point 1 pushes…",
        ("Harder than point 2", "As hard", "Less hard"),
        lambda start, end: (
            "Harder than point 2" if end.model.alpha[0] > end.model.alpha[1] else "Less hard"
        ),
    ),
    task="Drag the square until point 1 pushes three times as hard as point 2.",
    controls=("move",),
    view="forces",
    readouts=("alphas",),
    check=goals(
        (
            lambda you: (
                math.isclose(you.now.model.alpha[0], 3 * you.now.model.alpha[1], rel_tol=0.05)
                and you.now.model.alpha[1]
            ),
            "$α₁$ is {now.model.alpha[0]:.}, and $α₂$ is {now.model.alpha[1]:.}.",
        )
    ),
    hint="It is a lever: the nearer support carries more of the load. Put the square a quarter of "
    "the way from point 1's height to point 2's.",
    answer="For example, with the square at {end.model.X[2]}, $α = {end.model.alpha}$. Wherever "
    "it is, the circles' forces add up to the square's. A point that does not touch the band "
    "cannot push, so its $α$ is 0.",
    solution=doing(moved(3, 0, 1)),
)

LESSON = Lesson("dual", "The Lagrangian and the dual", (LAGRANGIAN, MAXIMISE, FORCES))
