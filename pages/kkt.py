"""Inspect the KKT conditions, and break them."""

from svm_app.ui.kkt.cases import cases_tab
from svm_app.ui.kkt.conditions import conditions_tab, points_tab
from svm_app.ui.kkt.own_answer import answer_tab
from svm_app.ui.kkt.problem import problem_tab
from svm_app.ui.kkt.readings import forces_tab, loss_tab
from svm_app.ui.page import show_page
from svm_app.ui.study import study

TABS = {
    "Conditions": conditions_tab,
    "Points": points_tab,
    "Problem": problem_tab,
    "Forces": forces_tab,
    "Loss": loss_tab,
    "Odd cases": cases_tab,
    "Your answer": answer_tab,
}

show_page(lambda showing: study(showing, "KKT conditions", TABS))
