"""Training error against the error on points that the machine has not seen."""

import math
from dataclasses import replace

import numpy as np

from svm_app.board.markup import Child, Node, el
from svm_app.board.sheet import Showing
from svm_app.figures.board import board_figure
from svm_app.figures.numbers import counted, percent, shown
from svm_app.figures.overlays import with_bystanders
from svm_app.figures.palette import CLASS_NAMES, THEMED
from svm_app.figures.testing_charts import roc_chart, with_test_points
from svm_app.figures.words import point_numbers, point_standing
from svm_app.scene.scene import Layer, Scene
from svm_app.scene.trials import Trial, fresh_trial, held_out_trial
from svm_app.ui.study import Panel
from svm_app.ui.widgets import button, chart, setting, tab_bar, table
from svm_engine import Evaluation, Gaussian, Model, SVMError, evaluate

_EXTREMES = {
    "Underfit": ("A very wide Gaussian kernel and a large λ.", 0.01, 10),
    "Overfit": ("A very narrow Gaussian kernel and a tiny λ.", 50, 1e-5),
}
_CLUTTER = {Layer.SLACK, Layer.VECTOR, Layer.VIOLATORS, Layer.SUPPORT}


def _extremes(scene: Scene) -> list[Node]:
    unit = scene.units.factor(Gaussian(), "gamma")
    return [
        button(
            name,
            title=meaning,
            data_edit={
                "op": "adopt",
                "kernel": "gaussian",
                "parameters": {"gamma": float(f"{gamma * unit:.3g}")},
                "lam": lam,
            },
        )
        for name, (meaning, gamma, lam) in _EXTREMES.items()
    ]


def diagnosis(model: Model, test: Evaluation) -> str:
    m, n = len(model.y), len(test.y)
    pooled = (len(model.errors) + len(test.errors)) / (m + n)
    # How large a gap between the two error rates chance alone gives, 19 times in 20.
    luck = 1.65 * math.sqrt(pooled * (1 - pooled) * (1 / m + 1 / n))
    gap = test.error - model.training_error
    if np.ptp(np.append(model.predict(model.X), test.predicted)) == 0:
        verdict = "It gives every point the same answer, so it has learnt nothing: underfitting."
    elif model.training_error > 0.15:
        verdict = (
            "Poor even on its own points. Either it is too stiff for the pattern (underfitting), "
            "or the classes truly mix."
        )
    elif gap > max(luck, 0.03):
        verdict = "Clearly worse on new points than on its own: the sign of overfitting."
    elif abs(gap) > 0.03:
        verdict = "The two errors differ, but with this few points that does not show overfitting."
    else:
        verdict = "It does about as well on new points as on its own."
    if n < 50:
        verdict += f" With {counted(n, 'test point')}, each moves the error by {percent(1 / n)}."
    return verdict


def _scores(model: Model, test: Evaluation) -> Node:
    def score(name: str, wrong: int, n: int) -> Node:
        value = el("dd", percent(wrong / n), data_readout=name)
        return el("div", el("dt", name), value, el("dd.note", f"{wrong} of {n} points"))

    training = score("Training error", len(model.errors), len(model.y))
    return el("dl.readouts", training, score("Test error", len(test.errors), len(test.y)))


def _confusion(test: Evaluation) -> Node:
    counts = test.confusion if test.confusion[:, 2].any() else test.confusion[:, :2]
    head = ["Test points", "called +1", "called −1", "f = 0"][: counts.shape[1] + 1]
    rows = [
        [f"truly {name}", *map(str, row)]
        for name, row in zip(CLASS_NAMES.values(), counts, strict=True)
    ]
    return table(head, rows, data_testid="confusion")


def _described(trial: Trial, model: Model, test: Evaluation, row: int) -> tuple[str, str]:
    if row in trial.training_rows:
        place = trial.training_rows.index(row)
        return point_standing(model, place), ",  ".join(point_numbers(model, place))
    place = row - int(np.searchsorted(trial.training_rows, row))
    verdict = "wrong" if place in test.errors else "right"
    return f"held out, and called {verdict}", f"f = {shown(test.values[place])}"


def generalisation_tab(showing: Showing) -> Panel:
    desk, scene = showing.desk, showing.scene
    draw = int(desk.number("test draw", 0, 1e6))
    fresh = fresh_trial(showing.whole, draw)
    sources = {"fresh": "Fresh points"} if fresh else {}
    source, bar = tab_bar("Test points", desk, "test", sources | {"held": "Hold out a third"})
    again = button("Draw again", data_desk=setting({"test draw": draw + 1}))
    top = el("div.row.choices", bar, again, *_extremes(scene))
    try:
        trial = fresh if fresh and source == "fresh" else held_out_trial(showing.whole, draw)
    except SVMError as refusal:
        return Panel([top, el("p.box", str(refusal))], showing, showing.figure())
    model = showing.bench.solvers["board"].solve(trial.training.problem)
    trained = replace(trial.training, hidden=scene.hidden | _CLUTTER)
    figure = board_figure(trained, model, None, showing.size, THEMED)
    figure = with_bystanders(figure, showing.whole, trained.scaling, THEMED)
    X, y = trial.test[:, :2], trial.test[:, 2]
    if not isinstance(model, Model):
        figure = with_test_points(figure, X, y, [], THEMED)
        note = el("p.box", "There is no machine to test. The note under the board says why.")
        return Panel([top, note], replace(showing, outcome=model), figure)
    test = evaluate(model, X, y)
    content: list[Child] = [
        top,
        el("div.pairs", el("div", _scores(model, test)), el("div", _confusion(test))),
        el("p.box", diagnosis(model, test), data_testid="diagnosis"),
        chart("The ROC curve", roc_chart(test, THEMED)),
    ]
    origin = (
        f"{len(y)} new points from the same generator"
        if source == "fresh"
        else f"{len(y)} of your points, kept out of this machine's training"
    )
    caption = f"Hollow marks: {origin}. The ones that it gets wrong are ringed."
    figure = with_test_points(figure, X, y, test.errors.tolist(), THEMED)
    tested = replace(showing, describe=lambda row: _described(trial, model, test, row))
    return Panel(
        content,
        tested,
        figure,
        caption,
        variant=f"{source} {draw}",
        title=f"Test error {percent(test.error)}, training error {percent(model.training_error)}",
    )
