"""The KKT conditions, one at a time. Each step starts from an answer that breaks only its own."""

from svm_app.lessons.authoring import goals, optimum_typed, scene_of
from svm_app.lessons.step import Lesson, Question, Step
from svm_app.lessons.writing import indexed
from svm_app.scene.view import View

ALL_HOLD = goals((lambda you: you.now.yours.kkt.holds, "A condition still fails."))


def proposal(*alpha: str, b: str) -> dict[str, str]:
    entries = zip((*indexed("α", len(alpha)), "b"), (*alpha, b), strict=True)
    return {f"dual {name}": text for name, text in entries}


STATIONARITY = Step(
    name="stationarity",
    title="Stationarity",
    scene=scene_of([(2, 0, 1), (0, 0, -1)]),
    text="An answer is optimal exactly when it meets four groups of conditions, named after "
    "Karush, Kuhn and Tucker (KKT). The first says that the Lagrangian is flat: $w = Σ α_i y_i "
    "x_i$, and the forces balance, $Σ α_i y_i = 0$.",
    predict=Question(
        "The board draws the $α$ and $b$ typed below. Which multiplier can change without moving "
        "the band?",
        ("α₁", "α₂", "Neither"),
        "α₂",
    ),
    task="Change one multiplier so that every condition holds.",
    view="multipliers",
    fields=proposal("1/2", "2", b="1"),
    check=ALL_HOLD,
    hint="The circle and the square must push equally hard. Point 2 is at the origin, so changing "
    "$α₂$ leaves $w$ alone.",
    answer="$α = {start.model.alpha}$. The line was right all along, since a point at the origin "
    "adds nothing to $w$. But the forces did not balance. A good picture is no proof: the "
    "conditions are.",
    solution=optimum_typed,
)

PRIMAL = Step(
    name="primal",
    title="Primal feasibility",
    scene=scene_of([(4, 4, 1), (2, 2, 1), (0, 0, -1)]),
    text="The second group is the original demand: every point has $y_i f(x_i) ≥ 1$. This answer "
    "rests the band on points 1 and 3, and has forgotten point 2. Two support vectors alone, a "
    "distance $d$ apart, both have $α = 2/d²$.",
    predict=Question(
        "Once point 2 is out of the band, the largest multiplier is…",
        ("Smaller", "The same", "Larger"),
        "Larger",
    ),
    task="Rest the band on the right two points, by changing the three $α$. This $b$ is already "
    "right.",
    view="multipliers",
    fields=proposal("1/16", "0", "1/16", b="1"),
    check=ALL_HOLD,
    hint="Set $α₁$ to 0, and find the distance between the other two points.",
    answer="$α = {start.model.alpha}$. A narrower band needs a longer $w$, and so larger forces. "
    "The wider band had a lower $½‖w‖²$, but it cheated.",
    solution=optimum_typed,
)

DUAL = Step(
    name="dual",
    title="Dual feasibility",
    scene=scene_of([(0, 2, 1), (2, 2, 1), (-1, 0, -1)], view=View(-3, 4, -2.5, 4.5)),
    text="The third group says $α_i ≥ 0$: a point may push the band, but never pull it. Here all "
    "three points are on their margins and the forces balance, but point 2 is pulling.",
    predict=Question(
        "Point 2 lets go, and the band settles at the optimum. What happens to its width?",
        ("It grows", "It stays", "It shrinks"),
        "It grows",
    ),
    task="Let point 2 go, and find the optimum that rests on points 1 and 3. It has $b = "
    "{start.model.b}$.",
    view="multipliers",
    fields=proposal("3/4", "-1/4", "1/2", b="1"),
    readouts=("your width",),
    check=ALL_HOLD,
    hint="Set $α₂$ to 0, and type the new $b$. The other two have $α = 2/d²$, where $d$ is the "
    "distance between them.",
    answer="$α = {start.model.alpha}$ and $b = {start.model.b}$. The band turns, and widens to "
    "{start.width:.}. A negative multiplier means that a point was held on its margin when the "
    "band would rather leave it.",
    solution=optimum_typed,
)

SLACKNESS = Step(
    name="slackness",
    title="Complementary slackness",
    scene=scene_of([(2, 0, 1), (-2, 0, -1)]),
    text="The last group says $α_i (y_i f(x_i) − 1) = 0$. For each point one factor must vanish: "
    "either it has no force, or it touches its margin. Here both points push on a band that they "
    "do not touch.",
    predict=Question(
        "To widen the band until it touches them, the multipliers must…",
        ("Grow", "Shrink"),
        "Shrink",
    ),
    task="Change both $α$ so that every condition holds.",
    view="multipliers",
    fields=proposal("1/2", "1/2", b="0"),
    check=ALL_HOLD,
    hint="Click a point to see its $y f$. Dividing both $α$ by that number brings it to 1.",
    answer="$α = {start.model.alpha}$. This condition is why an SVM is sparse: every point that is "
    "clear of the band has $α = 0$, and drops out of $w$.",
    solution=optimum_typed,
)

LESSON = Lesson("kkt", "The KKT conditions", (STATIONARITY, PRIMAL, DUAL, SLACKNESS))
