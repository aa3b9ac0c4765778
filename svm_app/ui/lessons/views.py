"""What a step or a slide shows beside the board: the telling part of another page's tab."""

from dataclasses import replace
from functools import partial

from svm_app.board.markup import Child
from svm_app.board.sheet import Showing
from svm_app.figures.overlays import overlaid
from svm_app.figures.palette import THEMED
from svm_app.figures.testing_charts import with_test_points
from svm_app.scene.trials import fresh_trial
from svm_app.ui.kernels.gallery import gallery_tab
from svm_app.ui.kernels.mercer import mercer_tab
from svm_app.ui.kernels.spaces import lift_tab
from svm_app.ui.kkt.conditions import conditions_tab
from svm_app.ui.kkt.own_answer import own_multipliers
from svm_app.ui.kkt.own_line import drawn_line
from svm_app.ui.kkt.problem import problem_tab
from svm_app.ui.kkt.readings import forces_tab, loss_tab
from svm_app.ui.multiclass.tabs import rules_tab, signs_tab
from svm_app.ui.study import Panel, Tab, once_solved
from svm_app.ui.tuning.testing import generalisation_tab
from svm_app.ui.tuning.validation_map import map_tab
from svm_engine import Model, evaluate


def _classes(part: Child) -> set[str]:
    return set(part[1].get("class", "").split()) if isinstance(part, list) else set()


def _only(tab: Tab, classes: str, every_class: bool = False) -> Tab:
    """The tab's board, with just those of its parts that have one of these classes."""

    def cut(showing: Showing) -> Panel:
        panel = tab(replace(showing, every_class=every_class))
        parts = [part for part in panel.content if _classes(part) & {*classes.split()}]
        return replace(panel, content=parts or panel.content)

    return cut


@once_solved
def _line(showing: Showing, best: Model) -> Panel:
    panel, _, form = drawn_line(showing, best)
    return replace(panel, content=[*panel.content, form.complaint()])


def _line_and_test_points(showing: Showing) -> Panel:
    panel, trial = _line(showing), fresh_trial(showing.whole, 0)
    if trial is None or not isinstance(panel.showing.outcome, Model):
        return panel
    X, y = trial.test[:, :2], trial.test[:, 2]
    wrong = evaluate(panel.showing.outcome, X, y).errors.tolist()
    behind = with_test_points(panel.figure | {"data": []}, X, y, wrong, THEMED)
    faint = [trace | {"opacity": 0.55} for trace in behind["data"]]
    return replace(panel, figure=overlaid(panel.figure, faint))


@once_solved
def _multipliers(showing: Showing, best: Model) -> Panel:
    return own_multipliers(showing, best, reveals=False)


def _multipliers_alone(showing: Showing) -> Panel:
    """Before the KKT conditions have been taught, their verdict would only puzzle."""
    panel = VIEWS["multipliers"](showing)
    parts = [
        each
        for each in panel.content
        if isinstance(each, list) and each[1].get("data-testid") != "verdict"
    ]
    caption = (
        "This is the machine that your α and b describe. A diamond marks a point that is off its "
        "margin."
    )
    return replace(panel, content=[*parts], caption=caption)


_lift = partial(lift_tab, shows_trick=False)

VIEWS: dict[str, Tab] = {
    "": lambda showing: Panel([], showing, showing.figure()),
    "line": _line,
    "line and test points": _line_and_test_points,
    "multipliers": _only(_multipliers, "answers box"),
    "multipliers alone": _multipliers_alone,
    "problem": _only(problem_tab, "statement"),
    "slackness": _only(conditions_tab, "chart"),
    "forces": _only(forces_tab, "charts"),
    "loss": _only(loss_tab, "chart figures"),
    "lift": _only(_lift, "formula chart dials"),
    "lifts": _only(_lift, "formula chart spaces caveat"),
    "gallery": _only(gallery_tab, "job"),
    "mercer": _only(mercer_tab, "charts"),
    "test": _only(generalisation_tab, "pairs chart"),
    "test points": lambda showing: replace(generalisation_tab(showing), content=[]),
    "map": _only(map_tab, "job"),
    "rules": _only(rules_tab, "job key", every_class=True),
    "signs": _only(signs_tab, "figures chart", every_class=True),
}
# These are small enough to go under the task, and need no column of their own.
SMALL = ("", "line", "line and test points", "multipliers", "multipliers alone", "test points")
