"""Scaling, overfitting and cross-validation, on the Palmer penguins."""

from collections.abc import Callable
from dataclasses import replace

from svm_app.lessons.authoring import doing, goals, parameter_set, trend
from svm_app.lessons.step import Lesson, Question, Step
from svm_app.scene.classes import REST, Split
from svm_app.scene.scene import Layer, Mode, Scene
from svm_app.tables.built_in import BUILT_IN
from svm_app.tables.points import points_of
from svm_engine import Gaussian


def penguins(
    standardise: bool, gamma: float | None = None, lam: float = 0.003
) -> Callable[[], Scene]:
    """Without `gamma`, it suits the data's scale."""

    def build() -> Scene:
        title, table, choice = BUILT_IN["penguins"]
        plain = Scene(mode=Mode.KERNEL, hidden=frozenset({Layer.SLACK, Layer.GHOST}))
        scene = points_of(table(), choice).into(plain, title, table().credit, standardise)
        chinstrap = next(each for each in scene.classes if scene.name_of(each) == "Chinstrap")
        kernel = scene.kernel if gamma is None else Gaussian(gamma)
        return replace(scene, chosen_split=Split(chinstrap, REST), kernel=kernel, penalty=lam)

    return build


SCALING = Step(
    name="scaling",
    title="Mind the units",
    scene=penguins(standardise=False),
    text="These are {start.scene.points:#} real penguins: Chinstraps (circles) and two other "
    "species (squares). A third are held out as test points, drawn hollow. Bill length is in "
    "millimetres and mass in grams, so distances are almost all mass.",
    predict=trend(
        "You rescale both features to the same spread. What happens to the test error?",
        lambda facts: facts.test_error,
    ),
    task="Give both features an equal say, so that the test error falls to half or less.",
    controls=("standardise",),
    view="test points",
    readouts=("trained error", "test error"),
    check=goals(
        (
            lambda you: you.now.test_error <= you.start.test_error / 2,
            "The test error is {now.test_error:%}.",
        )
    ),
    hint="To standardise is to subtract each feature's mean and divide by its standard deviation.",
    answer="The test error falls from {start.test_error:%} to {end.test_error:%}. An SVM works "
    "with distances, so it depends on the units. Standardise first, using the training points "
    "alone.",
    solution=doing({"op": "standardise"}),
)

OVERFIT = Step(
    name="overfit",
    title="Overfit on purpose",
    scene=penguins(standardise=True, gamma=1),
    text="This machine gets {start.trained.training_error:%} of its training points wrong, and "
    "{start.test_error:%} of the test points. A narrower kernel can remove every "
    "training error.",
    predict=trend(
        "The training error goes to zero. What happens to the test error?",
        lambda facts: facts.test_error,
    ),
    task="Bring the training error to zero.",
    controls=("gamma",),
    view="test points",
    readouts=("trained error", "test error"),
    check=goals(
        (
            lambda you: not len(you.now.trained.errors),
            "It still makes {now.trained.errors:training error}.",
        )
    ),
    hint="Move $γ$ far to the right.",
    answer="At $γ = {end.scene.kernel.gamma:.}$, the training error is "
    "{end.trained.training_error:%} but the test error has risen to {end.test_error:%}. The "
    "machine has learnt the noise. An SVM can overfit, and the training error will not tell you.",
    solution=doing(parameter_set("gamma", 100)),
)

VALIDATE = Step(
    name="validate",
    title="Cross-validate",
    scene=penguins(standardise=True, gamma=100, lam=1e-5),
    text="To choose $γ$ and $λ$ fairly, split the points into five folds. Train on four, test on "
    "the fifth, and average over the five turns. Each cell of the map is that error for one "
    "setting.",
    predict=Question(
        "The present setting fits its training points most tightly. On the folds that it has not "
        "seen, it is…",
        ("Among the best", "Far from the best"),
        "Far from the best",
    ),
    task="Click a cell whose error is within one percentage point of the least.",
    controls=("pick",),
    view="map",
    is_veiled=True,
    check=goals(
        (
            lambda you: you.now.validation_error <= you.end.validation_error + 0.01,
            "This setting has a cross-validation error of {now.validation_error:%}.",
        )
    ),
    hint="The darker the cell, the lower the error.",
    answer="$γ = {end.scene.kernel.gamma:.}$ with $λ = {end.lam:.}$ gives "
    "{end.validation_error:%}, against {start.validation_error:%} at the start. A whole valley of "
    "settings does about as well. The winner's score flatters it, so judge it on points that had "
    "no say in the choice.",
    solution=doing(
        {"op": "adopt", "kernel": "gaussian", "parameters": {"gamma": 0.01}, "lam": 1e-5}
    ),
)

LESSON = Lesson("real", "Real data", (SCALING, OVERFIT, VALIDATE))
