"""Compare the kernels, and see the feature space behind them."""

from functools import partial

from svm_app.ui.kernels.gallery import gallery_tab, shapes_tab
from svm_app.ui.kernels.mercer import mercer_tab
from svm_app.ui.kernels.network import network_tab
from svm_app.ui.kernels.spaces import lift_tab, surface_tab
from svm_app.ui.model_card import model_bar
from svm_app.ui.page import show_page
from svm_app.ui.study import study

TABS = {
    "Gallery": gallery_tab,
    "Shapes": shapes_tab,
    "Lift": lift_tab,
    "Surface": surface_tab,
    "Mercer": mercer_tab,
    "Network": network_tab,
}

show_page(lambda showing: study(showing, "Kernels", TABS, partial(model_bar, with_parameters=True)))
