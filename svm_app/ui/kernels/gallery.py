"""All nine kernels side by side: their fits, and their shapes."""

from dataclasses import asdict, dataclass
from functools import lru_cache

from svm_app.board.markup import Child, Node, el
from svm_app.board.sheet import Showing
from svm_app.figures.board_axes import on_board
from svm_app.figures.kernel_pictures import fit_picture, shape_picture, shape_traces
from svm_app.figures.numbers import counted, shown
from svm_app.figures.palette import THEMED
from svm_app.figures.traces import Figure
from svm_app.figures.words import settings_of, title_of
from svm_app.scene.bench import Bench, Steps
from svm_app.scene.edits import apply_edit
from svm_app.scene.problem import Problem
from svm_app.scene.scene import Scene
from svm_app.scene.units import Units
from svm_app.scene.view import View
from svm_app.ui.kernel_notes import NOTES, kernel_formula
from svm_app.ui.kernels.probe import probe_of, spelled, with_probe
from svm_app.ui.study import Panel
from svm_app.ui.widgets import button, chart, working
from svm_engine import KERNELS, IndefiniteKernel, Kernel, Model, NeedsBothClasses, NotSeparable

_REFUSALS = {
    NotSeparable: "cannot separate",
    IndefiniteKernel: "no hard margin",
    NeedsBothClasses: "needs both classes",
}


@dataclass(frozen=True)
class Tile:
    kernel: Kernel
    figure: Figure
    result: str


def _adoption(kernel: Kernel) -> dict[str, object]:
    return {"op": "adopt", "kernel": kernel.name, "parameters": asdict(kernel)}


def gallery_problems(scene: Scene, bench: Bench) -> tuple[Problem, ...]:
    """What a click on each tile would lead to. A kernel stays as the user last tuned it."""
    bench.tuned[scene.kernel.name] = scene.kernel, scene.units
    settings = (bench.tuned.get(name) or (kind(), Units()) for name, kind in KERNELS.items())
    return tuple(
        apply_edit(scene, _adoption(scene.units.carried(*each))).problem for each in settings
    )


def gallery_steps(problems: tuple[Problem, ...], view: View, bench: Bench) -> Steps[list[Tile]]:
    tiles = []
    for problem in problems:
        outcome = bench.solvers[problem.kernel.name].solve(problem)
        if isinstance(outcome, Model):
            result = f"{len(outcome.support)} SV · {counted(len(outcome.errors), 'error')}"
        else:
            result = _REFUSALS.get(type(outcome), "no solution")
        tiles.append(Tile(problem.kernel, fit_picture(problem, outcome, view, THEMED), result))
        yield len(tiles) / len(problems), tiles if len(tiles) == len(problems) else None


def _tiles(tiles: list[Tile], scene: Scene) -> Node:
    def tile(each: Tile) -> Node:
        name = each.kernel.name
        return button(
            chart(f"{name} picture", each.figure),
            el("span.name", el("b", title_of(name)), el("span.note", each.result)),
            aria_label=f"Use the {title_of(name)} kernel",
            aria_description=each.result,
            aria_pressed=name == scene.kernel_in_use.name,
            title=f"{settings_of(each.kernel)}\n{NOTES[name].use}".strip(),
            data_edit=_adoption(each.kernel),
        )

    return el("div.tiles", *map(tile, tiles))


def _about(kernel: Kernel) -> Node:
    use = el("p", el("b", f"{title_of(kernel.name)}. "), NOTES[kernel.name].use)
    return el("div.about", kernel_formula(kernel.name), use, data_testid="about")


def gallery_tab(showing: Showing) -> Panel:
    scene, bench = showing.scene, showing.bench
    problems = gallery_problems(scene, showing.bench)
    progress = bench.work(
        "gallery",
        (problems, scene.model_view),
        lambda: gallery_steps(problems, scene.model_view, bench),
    )
    content: list[Child] = [
        working(progress, "Fitting nine kernels", _tiles(progress.result or [], scene)),
        _about(scene.kernel_in_use),
    ]
    return Panel(content, showing, showing.figure())


@lru_cache(maxsize=32)
def _shape_tile(kernel: Kernel, spot: tuple[float, float], view: View) -> Tile:
    figure, (low, high) = shape_picture(kernel, spot, view, THEMED)
    dust = 5e-3 * max(-low, high)
    return Tile(kernel, figure, f"{shown(low, 2, dust)} to {shown(high, 2, dust)}")


def shapes_tab(showing: Showing) -> Panel:
    scene, spot = showing.scene, probe_of(showing)
    kernels = (problem.kernel for problem in gallery_problems(scene, showing.bench))
    tiles = [_shape_tile(kernel, tuple(spot), scene.model_view) for kernel in kernels]
    traces, notes = shape_traces(scene, spot, showing.size, THEMED)
    figure, grips = with_probe(on_board(scene, showing.size, traces, notes), spot, "z")
    caption = (
        f"How alike the kernel finds each x and z = {spelled(spot)}: green where k(x, z) is "
        "positive, pink where it is negative. Drag z. A support vector at z adds αy times "
        "this to f."
    )
    content: list[Child] = [_tiles(tiles, scene), _about(scene.kernel_in_use)]
    return Panel(
        content,
        showing,
        figure,
        caption,
        grips,
        str(spot),
        title=f"The {title_of(scene.kernel_in_use.name)} kernel around z",
    )
