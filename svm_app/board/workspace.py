"""One user's scene and history: the only source of truth.

The browser numbers its edits and repeats each until it is acknowledged. `commit` keeps them;
`frame` only draws what they lead to. So none is lost or made twice, whichever arrives first.
"""

import logging
import secrets
from dataclasses import dataclass, field, replace
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary

from svm_app.board.desk import Desk, read_desk
from svm_app.board.sheet import Layout, Sheet, Showing
from svm_app.figures.board_axes import in_data_units
from svm_app.scene.bench import Bench, Upload
from svm_app.scene.classes import LABELS
from svm_app.scene.edits import Edit
from svm_app.scene.history import History
from svm_app.scene.link import KEPT, LONGEST_LINK, decode, encode, fingerprint
from svm_app.scene.scene import Layer, Scene, opening_scene
from svm_engine import SVMError

_MOST_EDITS = 500


@dataclass(frozen=True)
class Request:
    """`transient` is a gesture that is still going on."""

    version: int = 0
    edits: tuple[tuple[int, Edit], ...] = ()
    transient: Edit | None = None
    desk: Desk = field(default_factory=Desk)


def read_request(record: Any) -> Request | None:
    """None for anything that our own page would not send."""
    try:
        edits = tuple((int(number), dict(edit)) for number, edit in record["edits"][:_MOST_EDITS])
        transient = None if record["transient"] is None else dict(record["transient"])
        return Request(int(record["version"]), edits, transient, read_desk(record["desk"]))
    except (LookupError, TypeError, ValueError, OverflowError):
        return None


@dataclass(frozen=True)
class _State:
    history: History
    notice: str | None = None
    acknowledged: int = 0
    is_linked: bool = False

    def after(self, edit: Edit) -> "_State":
        try:
            return _State(self.history.after(edit), None, self.acknowledged, is_linked=True)
        except SVMError as refusal:
            return replace(self, notice=str(refusal))

    def after_all(self, request: Request) -> "_State":
        state = self
        for number, edit in request.edits:
            if number > state.acknowledged:
                state = replace(state.after(edit), acknowledged=number)
        return state

    @property
    def saved(self) -> dict[str, Any] | None:
        """The link, and the last edit that it includes. An untouched example needs none."""
        if not self.is_linked:
            return None
        link = encode(self.history.scene)
        address = link if len(link) <= LONGEST_LINK else KEPT
        return {"link": link, "address": address, "through": self.acknowledged}


class Workspace:
    def __init__(self, link: str | None, layout: Layout) -> None:
        self.key = secrets.token_urlsafe(16)
        self.layout = layout
        self._bench = Bench()
        self._lock = Lock()
        self._state = _State(History(opening_scene()))
        self.awaits_kept_scene = link == KEPT
        if self.awaits_kept_scene:
            self._state = _State(History(Scene()))
        elif link is not None:
            try:
                self._state = _State(History(decode(link)), is_linked=True)
            except SVMError as refusal:
                self._state = replace(self._state, notice=f"{refusal} Here is the example instead.")
        WORKSPACES[self.key] = self

    def commit(self, request: Request) -> dict[str, Any]:
        """Keep the request's edits, and return the receipt."""
        with self._lock:
            self._state = state = self._state.after_all(request)
        return {
            "workspace": self.key,
            "acknowledged": state.acknowledged,
            "saved": state.saved,
            "awaitsKept": self.awaits_kept_scene and not state.acknowledged,
        }

    def receive(self, upload: Upload) -> str:
        """Keep a file for the import dialog, in place of the last, and return its name there."""
        self._bench.upload = upload
        return upload.key

    def page_wanted(self, request: Request) -> object:
        """The page that an edit not yet kept asks to turn to, or None."""
        fresh = [edit for number, edit in request.edits if number > self._state.acknowledged]
        return next((edit["page"] for edit in reversed(fresh) if "page" in edit), None)

    def frame(self, request: Request) -> dict[str, Any]:
        """Everything that the browser draws, once the request's edits are made."""
        state = self._state.after_all(request)
        saved = state.saved if request.transient is None else None
        if request.transient is not None:
            state = state.after(request.transient)
        scene = state.history.scene
        sheet = self._sheet(state, request.desk)
        return {
            "version": request.version,
            "scene": f"{fingerprint(scene)} {sheet.variant}",
            "saved": saved,
            "tree": sheet.tree,
            "figure": in_data_units(sheet.figure),
            "grips": [grip | {"at": scene.scaling.undone(grip["at"])} for grip in sheet.grips],
            "points": (scene if sheet.every_class else scene.two_class).points,
            "everyClass": sheet.every_class,
            "labels": LABELS if sheet.every_class else LABELS[:2],
            "snap": scene.view.grid_steps if scene.snap else None,
        }

    def _sheet(self, state: _State, desk: Desk) -> Sheet:
        history, scene = state.history, state.history.scene
        before = None if Layer.GHOST in scene.hidden else history.ghost
        solver = self._bench.solvers["board"]
        try:
            ghost = None if before is None else solver.solve(before)
            outcome = solver.solve(scene.problem)
            showing = Showing(history, outcome, ghost, desk, state.notice, self._bench)
            return self.layout(replace(showing, ghost_scaling=before.scaling if before else None))
        except SVMError as overflow:
            outcome = overflow
        except Exception:
            # Left to Streamlit, this would take the board away, and Undo with it.
            logging.getLogger(__name__).exception("Could not draw scene %s", encode(scene))
            outcome = SVMError(
                "A fault in SVM Lab kept this scene from being drawn. Your points are safe.",
                "Undo the last edit, and send this page's link to the maintainers.",
            )
        return self.layout(Showing(history, outcome, None, desk, state.notice, self._bench))


# Lets the preview socket find a session's workspace by its secret key, while the session lives.
WORKSPACES: WeakValueDictionary[str, Workspace] = WeakValueDictionary()
