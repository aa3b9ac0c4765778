"""The cross-validation map over λ and the kernel's main parameter."""

import math
from dataclasses import asdict, replace

import numpy as np

from svm_app.board.markup import Child, Node, el
from svm_app.board.sheet import Showing
from svm_app.figures.numbers import percent, shown
from svm_app.scene.bench import Steps
from svm_app.scene.entry import spread_values
from svm_app.scene.outcomes import SECONDS
from svm_app.scene.problem import UNSCALED, Problem, table_of
from svm_app.scene.scene import Mode, Scene
from svm_app.scene.units import Units
from svm_app.ui.limits import over_the_limit
from svm_app.ui.study import Panel
from svm_app.ui.widgets import button, setting, tab_bar, working
from svm_engine import CrossValidation, Kernel, stratified_folds
from svm_engine.inputs import checked_data
from svm_engine.validation import fold_errors

_CELLS = 10
_FOLDS = {"5": "5 folds", "10": "10", "3": "3", "2": "2"}


def _main_parameter(kernel: Kernel) -> str | None:
    return next(iter(kernel.parameters()), None)


def kernels_to_try(kernel: Kernel, units: Units) -> tuple[Kernel, ...]:
    if (name := _main_parameter(kernel)) is None:
        return (kernel,)
    values = spread_values(units.record(kernel, name), _CELLS)
    return tuple(replace(kernel, **{name: value}) for value in values)


def map_steps(problem: Problem, units: Units, count: int, seed: int) -> Steps[CrossValidation]:
    raw, standardise = table_of(problem.points), problem.scaling != UNSCALED
    X, y = checked_data(raw[:, :2], raw[:, 2])
    kernels = kernels_to_try(problem.kernel, units)
    lams = np.array(spread_values(units.record(problem.kernel, "lam"), _CELLS)[::-1])
    folds = stratified_folds(y, count, seed)
    errors = np.full((len(kernels), count, len(lams)), np.inf)
    for index, error in enumerate(fold_errors(X, y, kernels, lams, folds, standardise, SECONDS)):
        errors.flat[index] = error
        ends_a_column = (index + 1) % errors[0].size == 0
        found = CrossValidation(kernels, lams, errors.copy()) if ends_a_column else None
        yield (index + 1) / errors.size, found


def _adoption(scene: Scene, kernel: Kernel, lam: float) -> dict[str, object]:
    chosen = {"kernel": kernel.name, "parameters": asdict(kernel)}
    return {"op": "adopt", "lam": lam, **(chosen if scene.mode == Mode.KERNEL else {})}


def _value_of(kernel: Kernel) -> str:
    name = _main_parameter(kernel)
    return "error" if name is None else shown(getattr(kernel, name))


def _place(kernel: Kernel, lam: float) -> str:
    name = _main_parameter(kernel)
    setting = "" if name is None else f"{kernel.parameters()[name].symbol} = {_value_of(kernel)}, "
    return f"{setting}λ = {shown(lam)}"


def _map(found: CrossValidation, scene: Scene, best: tuple[Kernel, float] | None) -> Node:
    errors = found.errors
    known = errors[np.isfinite(errors)]
    low, high = known.min(initial=1), known.max(initial=0)

    def cell(kernel: Kernel, lam: float, error: float) -> Node:
        if not math.isfinite(error):
            refused = el("span.note", "–", title="No verified solution in some fold.")
            return refused if math.isnan(error) else el("span")
        is_current = kernel == scene.kernel_in_use and math.isclose(lam, scene.penalty_as("lam"))
        shade = (1 - (error - low) / (high - low)) ** 3 if high > low + 1e-9 else 0.5
        return button(
            f"{100 * error:.1f}",
            aria_label=f"{_place(kernel, lam)}: {percent(error)}",
            aria_pressed=is_current and not scene.is_hard,
            data_best=(kernel, lam) == best or None,
            style=f"--shade:{60 * shade:.0f}%",
            data_edit=_adoption(scene, kernel, lam),
        )

    name = _main_parameter(found.kernels[0])
    corner = "λ" if name is None else f"λ ╲ {found.kernels[0].parameters()[name].symbol}"
    cells = [el("b", corner), *(el("span.note", _value_of(each)) for each in found.kernels)]
    for lam, row in zip(found.lams.tolist(), errors.T.tolist(), strict=True):
        cells.append(el("span.note", shown(lam)))
        cells += [cell(each, lam, error) for each, error in zip(found.kernels, row, strict=True)]
    return el("div.map", *cells, style=f"--columns:{len(found.kernels)}", data_testid="map")


def _verdict(found: CrossValidation, scene: Scene, best: tuple[Kernel, float] | None) -> Node:
    if best is None:
        return el("div.stepper")
    text = f"Least error: {percent(float(np.nanmin(found.errors)))} at {_place(*best)}."
    adopt = button("Use the best", data_edit=_adoption(scene, *best))
    return el("div.row.choices.stepper", el("p.verdict", text, data_testid="best"), adopt)


def map_tab(showing: Showing) -> Panel:
    scene, desk = showing.scene, showing.desk
    if limit := over_the_limit(showing, "the map"):
        return Panel([limit], showing, showing.figure())
    count, bar = tab_bar("Folds", desk, "folds", _FOLDS)
    seed = int(desk.number("fold seed", 0, 1e6))
    # The map varies the main parameter and λ, so neither is part of its key.
    problem = replace(
        scene.problem, kernel=kernels_to_try(scene.kernel_in_use, scene.units)[0], C=None
    )
    progress = showing.bench.work(
        "map",
        (problem, scene.units, count, seed),
        lambda: map_steps(problem, scene.units, int(count), seed),
    )
    result: list[Child] = []
    if (found := progress.result) is not None:
        best = found.best if progress.is_done else None
        result = [_map(found, scene, best), _verdict(found, scene, best)]
    shuffle = button("Reshuffle", data_desk=setting({"fold seed": seed + 1}))
    content: list[Child] = [
        el("div.row.choices", el("span.note", "Error in %. Click a cell to use it."), bar, shuffle),
        working(progress, "Cross-validating", *result),
        el(
            "p.note",
            f"A cell is the mean of {count} fits, each tested on the fold that it never saw. "
            "Picking the least flatters it: to judge the winner, use points that had no say.",
        ),
    ]
    return Panel(content, showing, showing.figure())
