"""What every page has around its own layout: the Import and Share buttons, and their dialogs."""

from dataclasses import replace

from svm_app.board.component import show_board
from svm_app.board.markup import el
from svm_app.board.sheet import Layout, Page, Sheet, Showing
from svm_app.tables.table import MOST_BYTES
from svm_app.ui.files.importing import import_dialog, import_setting
from svm_app.ui.files.sharing import share_dialog
from svm_app.ui.widgets import button, icon, setting


def with_files(layout: Layout) -> Layout:
    def framed(showing: Showing) -> Sheet:
        sheet, wanted = layout(showing), showing.desk.fields.get("dialog")
        actions = (
            button(icon(symbol), el("span", name), aria_label=name, data_opens="", data_desk=change)
            for symbol, name, change in (
                ("upload_file", "Import", import_setting()),
                ("share", "Share", setting({"dialog": "share", "copied": "", "code": ""})),
            )
        )
        dialog = None
        if wanted == "import":
            dialog = import_dialog(showing)
        elif wanted == "share":
            dialog = share_dialog(replace(showing, every_class=sheet.every_class), sheet)
        bar = el("div.actions", *actions, data_most_bytes=MOST_BYTES)
        return replace(sheet, tree=el("div", bar, sheet.tree, dialog))

    return framed


def show_page(layout: Layout, has_places: bool = False) -> None:
    show_board(Page(with_files(layout), has_places))
