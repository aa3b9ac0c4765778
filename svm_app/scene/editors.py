"""The register of edits. Each is a function (scene, edit) → scene, filed under its own name."""

from collections.abc import Callable, Mapping
from typing import Any

from svm_app.scene.scene import Scene

Edit = Mapping[str, Any]
Editor = Callable[[Scene, Edit], Scene]

EDITORS: dict[str, Editor] = {}


def editor(function: Editor) -> Editor:
    EDITORS[function.__name__.lstrip("_")] = function
    return function


def seen(scene: Scene, edit: Edit) -> Scene:
    """The scene as the page that sent the edit shows it."""
    return scene if edit.get("every_class") else scene.two_class
