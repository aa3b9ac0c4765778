"""One user's session: the only source of truth.

The browser numbers its edits and repeats each until it is acknowledged. `commit` keeps them;
`frame` only draws what they lead to. So none is lost or made twice, whichever arrives first.
"""

import logging
import secrets
from collections.abc import Mapping
from dataclasses import replace
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary

from svm_app.board.desk import Desk
from svm_app.board.request import Request
from svm_app.board.session import Session
from svm_app.board.sheet import Page, Sheet, Showing
from svm_app.figures.board_axes import in_data_units
from svm_app.lessons.places import Place
from svm_app.scene.bench import Bench, Upload
from svm_app.scene.classes import LABELS
from svm_app.scene.history import History
from svm_app.scene.link import KEPT, PARAMETER, STEP, WORK, decode, encode, fingerprint
from svm_app.scene.scene import Layer, Scene, opening_scene
from svm_engine import SVMError


def _opened(query: Mapping[str, str]) -> Session:
    link, session = query.get(PARAMETER), Session(History(opening_scene()))
    if link == KEPT:
        session = Session(History(Scene()))
    elif link is not None:
        try:
            session = Session(History(decode(link)), is_linked=True)
        except SVMError as refusal:
            session = replace(session, notice=("", f"{refusal} Here is the example instead."))
    if query.get(STEP) and WORK in query:
        return session.after({"op": "open", "link": query[WORK], "place": query[STEP]})
    return session


class Workspace:
    """`query` is that of the address by which the user came."""

    def __init__(self, query: Mapping[str, str], page: Page) -> None:
        self.key = secrets.token_urlsafe(16)
        self.page = page
        self._bench = Bench()
        self._lock = Lock()
        self._session = _opened(query)
        self._first_place = query.get(STEP, "")
        self._awaits_kept_scene = query.get(PARAMETER) == KEPT
        WORKSPACES[self.key] = self

    def commit(self, request: Request) -> dict[str, Any]:
        """Keep the request's edits, and return the receipt."""
        with self._lock:
            self._session = session = self._session.after_all(request.edits)
        return {
            "workspace": self.key,
            "acknowledged": session.acknowledged,
            "saved": session.saved(request.edits),
            "awaitsKept": self._awaits_kept_scene and not session.acknowledged,
        }

    def receive(self, upload: Upload) -> str:
        """Keep a file for the import dialog, in place of the last, and return its name there."""
        self._bench.upload = upload
        return upload.key

    def page_wanted(self, request: Request) -> object:
        """The page that an edit not yet kept asks to turn to, or None."""
        fresh = [edit for number, edit in request.edits if number > self._session.acknowledged]
        return next((edit["page"] for edit in reversed(fresh) if "page" in edit), None)

    def frame(self, request: Request) -> dict[str, Any]:
        """Everything that the browser draws, once the request's edits are made."""
        session, page, is_settled = (
            self._session.after_all(request.edits),
            self.page,
            request.transient is None,
        )
        saved = session.saved(request.edits) if is_settled and request.edits else None
        if request.transient is not None:
            session = session.after(request.transient)
        place = session.place(request.desk.place or self._first_place) if page.has_places else None
        showing, sheet = self._drawn(
            page, session, place, request.desk.at(place.code if place else "")
        )
        scene = showing.whole
        return {
            "version": request.version,
            "scene": f"{fingerprint(scene)} {sheet.variant}",
            "saved": saved,
            "place": place.code if place else "",
            "query": showing.place_query if is_settled else None,
            "tree": sheet.tree,
            "figure": in_data_units(sheet.figure),
            "grips": [grip | {"at": scene.scaling.undone(grip["at"])} for grip in sheet.grips],
            "points": (scene if sheet.every_class else scene.two_class).points,
            "everyClass": sheet.every_class,
            "labels": LABELS if sheet.every_class else LABELS[:2],
            "tool": showing.tool,
            "snap": scene.view.grid_steps if scene.snap else None,
        }

    def _drawn(
        self, page: Page, session: Session, place: Place | None, desk: Desk
    ) -> tuple[Showing, Sheet]:
        history, solver = session.history_at(place), self._bench.solvers["board"]
        scene = history.scene
        before = None if Layer.GHOST in scene.hidden else history.ghost
        failure = SVMError(
            "A fault in SVM Lab kept this scene from being drawn. Your points are safe.",
            "Undo the last edit, and send this page's link to the maintainers.",
        )
        bare = Showing(
            history, failure, None, desk, session.notice_at(place), self._bench, session, place
        )
        try:
            ghost = None if before is None else solver.solve(before)
            showing = replace(
                bare,
                outcome=solver.solve(scene.problem),
                ghost=ghost,
                ghost_scaling=before.scaling if before else None,
            )
            return showing, page.layout(showing)
        except SVMError as overflow:
            bare = replace(bare, outcome=overflow)
        except Exception:
            # Left to Streamlit, this would take the board away, and Undo with it.
            logging.getLogger(__name__).exception("Could not draw scene %s", encode(scene))
        return bare, page.layout(bare)


# Lets the preview socket find a session's workspace by its secret key, while the session lives.
WORKSPACES: WeakValueDictionary[str, Workspace] = WeakValueDictionary()
