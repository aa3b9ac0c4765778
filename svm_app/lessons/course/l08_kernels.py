"""Choosing a kernel, and Mercer's condition."""

from svm_app.lessons.authoring import doing, goals, parameter_set, scene_of, trend
from svm_app.lessons.step import Lesson, Question, Step
from svm_app.scene.scene import Recipe
from svm_engine import Gaussian, Linear

MOONS = Recipe("moons", size=30, seed=1)

GALLERY = Step(
    name="gallery",
    title="Choose a kernel",
    scene=scene_of(
        Recipe("spirals", size=80, noise=0.15, seed=1), Linear(), lam=0.001, hide="slack vector"
    ),
    text="A kernel says how alike two points are, and so which shapes come easily. Linear, "
    "Polynomial, Hyperbolic and Sigmoid depend only on the dot product $x·z$, and shape the whole "
    "plane at once. The other five can bend the boundary in one place alone.",
    predict=Question(
        "Which sort will follow these spirals best?",
        ("The dot-product kernels", "The local ones"),
        "The local ones",
    ),
    task="Click a kernel that makes no error on the spirals.",
    controls=("pick",),
    view="gallery",
    is_veiled=True,
    check=goals(
        (
            lambda you: not len(you.now.model.errors),
            "This kernel makes {now.model.errors:error}.",
        )
    ),
    hint="Each tile gives its number of support vectors (SV) and of errors.",
    answer="The Gaussian kernel puts a bump on each support vector, and bumps can trace any shape: "
    "it makes {end.model.errors:error}, where the line makes {start.model.errors:#}. When you know "
    "nothing about the data, it is the usual first choice.",
    solution=doing({"op": "adopt", "kernel": "gaussian"}),
)

GAMMA = Step(
    name="gamma",
    title="How far a point reaches",
    scene=scene_of(MOONS, Gaussian(gamma=0.5), lam=0.001, hide="slack"),
    text="The Gaussian kernel is $exp(−γ ‖x − z‖²)$. The larger $γ$ is, the narrower each bump. At "
    "$γ = {start.scene.kernel.gamma:.}$, {start.model.support:#} of the {start.model.y:#} points "
    "are support vectors.",
    predict=trend(
        "You raise $γ$ a lot. What happens to the number of support vectors?",
        lambda facts: len(facts.model.support),
    ),
    task="Raise $γ$ until every point is a support vector.",
    controls=("gamma",),
    readouts=("support",),
    check=goals(
        (
            lambda you: you.now.model.alpha.all(),
            "{now.model.support:#} of the {now.model.y:#} points are support vectors.",
        )
    ),
    hint="Move the slider to the right until every point has a ring.",
    answer="At $γ = {end.scene.kernel.gamma:.}$ a bump hardly reaches the next point, so each "
    "point has to hold up its own margin. The machine has memorised the points, and knows little "
    "about the space between them.",
    solution=doing(parameter_set("gamma", 15)),
)

MERCER = Step(
    name="mercer",
    title="Mercer's condition",
    scene=scene_of(MOONS, Gaussian(gamma=0.5), lam=0.01, hide="slack"),
    text="Not every function is a dot product in some feature space. Mercer's condition is the "
    "test: for every set of points, the Gram matrix $K_{{ij}} = k(x_i, x_j)$ must have no "
    "negative eigenvalue. That is because each eigenvalue is the squared length of a weighted sum "
    "of the $φ(x_i)$.",
    predict=Question(
        "A kernel passes on these points. Does that prove it a Mercer kernel?", ("Yes", "No"), "No"
    ),
    task="Find a kernel that fails the test.",
    controls=("kernel",),
    view="mercer",
    check=goals((lambda you: you.now.least_eigenvalue < 0, "This kernel passes on these points.")),
    hint="Try the two that are built on tanh: Hyperbolic and Sigmoid.",
    answer="The hyperbolic kernel, a tanh, has the eigenvalue {end.least_eigenvalue:.}. The rings "
    "show the weights of its sum. A squared length cannot be negative, so no feature space "
    "exists, and a solver may stop at a local optimum. One set of points can refute a kernel, but "
    "only a theorem can clear it.",
    solution=doing({"op": "kernel", "text": "hyperbolic"}),
)

LESSON = Lesson("kernels", "Choosing a kernel", (GALLERY, GAMMA, MERCER))
