"""Watch a solver reach the KKT conditions."""

from svm_app.ui.page import show_page
from svm_app.ui.replay import interior_point_tab, smo_tab
from svm_app.ui.study import study

TABS = {"Interior point (cvxopt)": interior_point_tab, "SMO": smo_tab}

show_page(lambda showing: study(showing, "Solver", TABS))
