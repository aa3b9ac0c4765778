"""What the browser sends, by either route."""

from dataclasses import dataclass, field
from typing import Any

from svm_app.board.desk import Desk, read_desk
from svm_app.scene.edits import Edit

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
