"""Choose the mode, the kernel and the penalty."""

from svm_app.board.markup import Node, el
from svm_app.figures.numbers import shown
from svm_app.scene.scene import PENALTIES, Mode, Scene
from svm_app.ui.typeset import maths
from svm_app.ui.widgets import button, card, choices, icon, slider
from svm_engine import KERNELS

_MODES: dict[str, str] = {Mode.HARD: "Hard margin", Mode.SOFT: "Soft margin", Mode.KERNEL: "Kernel"}


# Each kernel's right-hand side, and the meaning of any letter that has no slider.
_FORMULAS = {
    "linear": ("x·z", ""),
    "polynomial": ("(s x·z + c)^d", ""),
    "gaussian": ("exp(−γ ‖x − z‖^2)", ""),
    "laplace": ("exp(−γ ‖x − z‖)", ""),
    "hyperbolic": ("tanh(x·z + c)", ""),
    "sigmoid": ("tanh(s x·z + c)", ""),
    "bessel": ("(Γ(ν+1) (2/t)^ν J_ν(t))^d", "t = σ ‖x − z‖"),
    "anova": ("(Σ_j exp(−σ (x_j − z_j)^2))^d", ""),
    "spline": (
        "Π [1 + x z + |x z| m\n− (|x| + |z|) m^2/2 + m^3/3]",
        "a factor for each coordinate, with\nm = min(|x|, |z|) if xz > 0, else 0",
    ),
}


def model_bar(scene: Scene) -> Node:
    """The mode, the kernel and λ alone, for pages that have little room."""
    penalty = slider("penalty", "lam", PENALTIES["lam"], scene.penalty_as("lam"))
    cost = el("span.note", f"C = {shown(scene.penalty_as('C'))}")
    modes = choices("Mode", "mode", _MODES, scene.mode)
    picker = _kernel_picker(scene) if scene.mode == Mode.KERNEL else None
    return el("div.row.model-bar", modes, picker, *(() if scene.is_hard else (penalty, cost)))


def model_card(scene: Scene) -> Node:
    content = [choices("Mode", "mode", _MODES, scene.mode)]
    if scene.mode == Mode.KERNEL:
        content += _kernel_controls(scene)
    elif scene.mode == Mode.HARD:
        content.append(
            el("p.formula", "minimise ½‖w‖²", el("small", "with y·f(x) ≥ 1 at every point"))
        )
    else:
        content.append(
            el(
                "p.formula",
                "minimise (1/n) Σξ + λ‖w‖²",
                el("small", "with slack ξ = max(0, 1 − y·f(x))"),
            )
        )
    if not scene.is_hard:
        content += _penalty_controls(scene)
    return card("Model", *content)


def _kernel_picker(scene: Scene) -> Node:
    options = [
        el("option", "ANOVA" if name == "anova" else name.title(), value=name) for name in KERNELS
    ]
    return el(
        "select",
        *options,
        value=scene.kernel.name,
        aria_label="Kernel function",
        data_edit={"op": "kernel"},
    )


def _kernel_controls(scene: Scene) -> list[Node]:
    kernel = scene.kernel
    hard = button(
        icon("check_box" if scene.kernel_is_hard else "check_box_outline_blank"),
        "No slack (hard)",
        role="checkbox",
        aria_checked=scene.kernel_is_hard,
        title="Use a hard margin with this kernel.",
        data_edit={"op": "toggle", "name": "kernel_is_hard"},
    )
    formula, where = _FORMULAS[kernel.name]
    return [
        el("div.row", _kernel_picker(scene), hard),
        el("p.formula", maths(f"k(x, z) = {formula}"), el("small", where) if where else None),
        *(
            slider("parameter", name, record, getattr(kernel, name))
            for name, record in kernel.parameters().items()
        ),
    ]


def _penalty_controls(scene: Scene) -> list[Node]:
    held = {name: f"Hold {record.symbol}" for name, record in PENALTIES.items()}
    return [
        *(
            slider("penalty", name, record, scene.penalty_as(name))
            for name, record in PENALTIES.items()
        ),
        el(
            "div.row",
            el("span.note", f"C = 1/(2nλ), n = {len(scene.points)}"),
            choices("Held as points are added", "hold", held, scene.held),
            title="Adding a point changes n, so only one of λ and C can stay the same.",
        ),
    ]
