"""Choose the mode, the kernel and the penalty."""

from svm_app.board.markup import Child, Node, el
from svm_app.figures.numbers import shown
from svm_app.figures.words import title_of
from svm_app.scene.scene import PENALTIES, Mode, Scene
from svm_app.ui.kernel_notes import kernel_formula
from svm_app.ui.widgets import button, card, checkbox, choices, slider
from svm_engine import KERNELS

_MODES: dict[str, str] = {Mode.HARD: "Hard margin", Mode.SOFT: "Soft margin", Mode.KERNEL: "Kernel"}


def _penalty(scene: Scene, shares_n: bool = True) -> list[Child]:
    """Machines that do not share one n have only the held one of λ and C in common."""
    if scene.is_hard:
        return []
    name = "lam" if shares_n else scene.held
    cost = el("span.note", f"C = {shown(scene.penalty_as('C'))}") if shares_n else None
    return [slider("penalty", name, scene.record(name), scene.penalty_as(name)), cost]


def penalty_bar(scene: Scene) -> Node:
    """λ alone, for a view that brings its own kernel."""
    soften = el("span", "Hard margin"), button("Allow slack", data_edit={"op": "soften"})
    return el("div.row.model-bar.choices", *(_penalty(scene) or soften))


def model_bar(scene: Scene, with_parameters: bool = False, shares_n: bool = True) -> Node:
    """The mode, the kernel and λ, for pages that have little room."""
    content: list[Child] = [choices("Mode", "mode", _MODES, scene.mode)]
    content += [kernel_picker(scene)] if scene.mode == Mode.KERNEL else []
    content += _penalty(scene, shares_n)
    if with_parameters and scene.mode == Mode.KERNEL and scene.kernel.parameters():
        content.append(el("div.row.parameters", *_parameter_sliders(scene)))
    return el("div.row.model-bar", *content)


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


def kernel_picker(scene: Scene) -> Node:
    options = [el("option", title_of(name), value=name) for name in KERNELS]
    return el(
        "select",
        *options,
        value=scene.kernel.name,
        aria_label="Kernel function",
        data_edit={"op": "kernel"},
    )


def _kernel_controls(scene: Scene) -> list[Node]:
    kernel = scene.kernel
    hard = checkbox(
        "No slack (hard)",
        scene.kernel_is_hard,
        title="Use a hard margin with this kernel.",
        data_edit={"op": "toggle", "name": "kernel_is_hard"},
    )
    return [
        el("div.row", kernel_picker(scene), hard),
        kernel_formula(kernel.name),
        *_parameter_sliders(scene),
    ]


def _parameter_sliders(scene: Scene) -> list[Node]:
    return [
        slider("parameter", name, scene.record(name), getattr(scene.kernel, name))
        for name in scene.kernel.parameters()
    ]


def _penalty_controls(scene: Scene) -> list[Node]:
    held = {name: f"Hold {record.symbol}" for name, record in PENALTIES.items()}
    return [
        *(
            slider("penalty", name, scene.record(name), scene.penalty_as(name))
            for name in PENALTIES
        ),
        el(
            "div.row",
            el("span.note", f"C = 1/(2nλ), n = {len(scene.points)}"),
            choices("Held as points are added", "hold", held, scene.held),
            title="Adding a point changes n, so only one of λ and C can stay the same.",
        ),
    ]
