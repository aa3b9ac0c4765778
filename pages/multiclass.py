"""Up to eight classes, from two-class machines."""

from dataclasses import replace

from svm_app.board.sheet import Sheet, Showing
from svm_app.ui.multiclass.tabs import controls, machines_tab, rules_tab, set_up_tab, signs_tab
from svm_app.ui.page import show_page
from svm_app.ui.study import study

TABS = {
    "Two rules": rules_tab,
    "Machines": machines_tab,
    "Signs alone": signs_tab,
    "Set-up": set_up_tab,
}


def layout(showing: Showing) -> Sheet:
    return study(replace(showing, every_class=True), "More classes", TABS, controls(showing))


show_page(layout)
