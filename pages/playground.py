"""Click points and see the exact SVM."""

from svm_app.board.markup import el
from svm_app.board.sheet import Sheet, Showing
from svm_app.ui.data_card import data_card
from svm_app.ui.legend_card import legend_card
from svm_app.ui.model_card import model_card
from svm_app.ui.page import show_page
from svm_app.ui.result_card import result_card
from svm_app.ui.stage import stage


def layout(showing: Showing) -> Sheet:
    figure = showing.figure()
    tree = el(
        "div.page.playground",
        stage(showing),
        el("div.side.right", model_card(showing.scene), result_card(showing)),
        el("div.side.left", data_card(showing), legend_card(showing, figure)),
    )
    return Sheet(tree, figure)


show_page(layout)
