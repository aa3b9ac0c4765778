"""Choose λ and the kernel's parameter, and see how the choice does on new points."""

from functools import partial

from svm_app.ui.model_card import model_bar
from svm_app.ui.page import show_page
from svm_app.ui.study import study
from svm_app.ui.tuning.path import path_tab
from svm_app.ui.tuning.testing import generalisation_tab
from svm_app.ui.tuning.validation_map import map_tab

TABS = {"Path": path_tab, "Test points": generalisation_tab, "Cross-validation": map_tab}

show_page(lambda showing: study(showing, "Tuning", TABS, partial(model_bar, with_parameters=True)))
