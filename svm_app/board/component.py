"""Put the board on a Streamlit page, and commit the edits that it sends back."""

from collections.abc import Callable
from functools import cache

import streamlit as st

from svm_app.board.assets import asset_path, board_path
from svm_app.board.previews import packed
from svm_app.board.request import Request, read_request
from svm_app.board.sheet import Page
from svm_app.board.workspace import WORKSPACES, Workspace
from svm_app.scene.link import PAGES

# A commit waits for the preview to be painted. In a class it waits longer, so that one rerun takes
# several edits along.
_DELAY_MS_A_SESSION, _LONGEST_DELAY_MS = 100, 5000
# Inline code is sent on every run, so it only loads the real modules.
_LOADER = """
export default function (component) {
  import(location.origin + "ASSETS/main.js").then((board) => board.update(component));
}
"""


@cache
def _renderer() -> Callable[..., object]:
    loader = _LOADER.replace("ASSETS", asset_path())
    return st.components.v2.component("svm_board", js=loader, isolate_styles=False)


def show_board(page: Page) -> None:
    """Draw `page` around the session's scene, which its first visit takes from the link."""
    if "workspace" not in st.session_state:
        st.session_state.workspace = Workspace(st.query_params.to_dict(), page)
    st.session_state.workspace.page = page
    _exchange(st.session_state.workspace)
    # A restarted server ignores messages to a fragment that it has never run. This empty twin is
    # outside the fragment, so the browser can ask for a whole run through it.
    _renderer()(key="bell", on_message_change=lambda: None)


@st.fragment
def _exchange(workspace: Workspace) -> None:
    message = st.session_state.get("board", {}).get("message")
    # After a restart the browser replays its last message, which was meant for another workspace.
    if not (isinstance(message, dict) and message.get("workspace") == workspace.key):
        message = {}
    request = read_request(message) or Request()
    page, receipt = workspace.page_wanted(request), workspace.commit(request)
    if page in PAGES:
        st.switch_page(f"pages/{page}.py")
    reply = receipt | {
        "answers": message.get("number"),
        "frame": None if message.get("drawn") else workspace.frame(request),
        "routes": board_path(),
        "commitDelayMs": min(_DELAY_MS_A_SESSION * len(WORKSPACES), _LONGEST_DELAY_MS),
    }
    _renderer()(key="board", data=packed(reply), on_message_change=lambda: None)
