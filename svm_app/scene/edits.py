"""Every gesture and control is a pure edit, Scene → Scene, described by a small JSON object."""

from svm_app.scene import point_edits, setting_edits  # noqa: F401 (they register their editors)
from svm_app.scene.editors import EDITORS, Edit
from svm_app.scene.scene import Scene
from svm_engine import InvalidInput, SVMError

__all__ = ["Edit", "apply_edit"]


def apply_edit(scene: Scene, edit: Edit) -> Scene:
    """Raises `InvalidInput` for an edit that cannot be made."""
    try:
        return EDITORS[edit["op"]](scene, edit)
    except SVMError:
        raise
    except (LookupError, TypeError, ValueError, ArithmeticError, AttributeError):
        raise InvalidInput("That edit was not understood.", "Reload the page and retry.") from None
