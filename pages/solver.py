"""Watch a solver reach the KKT conditions."""

from svm_app.board.component import show_board
from svm_app.ui.replay import interior_point_tab, smo_tab
from svm_app.ui.study import study

TABS = {"Interior point (cvxopt)": interior_point_tab, "SMO": smo_tab}

show_board(lambda showing: study(showing, "Solver", TABS))
