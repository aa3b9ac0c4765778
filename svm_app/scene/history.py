"""Undo and redo. Changing only how the scene is shown is not a step."""

from dataclasses import dataclass, replace

from svm_app.scene.edits import Edit, apply_edit
from svm_app.scene.scene import Problem, Scene

_MOST_STEPS = 100
# After these, the old boundary belongs to other data and would only confuse.
_FRESH_STARTS = ("data", "recipe", "case", "clear", "open")


def _shown_like(scene: Scene, other: Scene) -> Scene:
    return replace(scene, hidden=other.hidden, plus_b=other.plus_b, snap=other.snap)


@dataclass(frozen=True)
class History:
    """`ghost` is the problem as it stood before the last edit that changed it."""

    scene: Scene
    past: tuple[Scene, ...] = ()
    future: tuple[Scene, ...] = ()
    ghost: Problem | None = None

    def after(self, edit: Edit) -> "History":
        now = self.scene
        if edit.get("op") == "undo":
            return (
                self._at(self.past[-1], self.past[:-1], (now, *self.future)) if self.past else self
            )
        if edit.get("op") == "redo":
            return (
                self._at(self.future[0], (*self.past, now), self.future[1:])
                if self.future
                else self
            )
        scene = apply_edit(now, edit)
        if replace(_shown_like(scene, now), view=now.view) == now:
            return replace(self, scene=scene)
        ghost = None if edit["op"] in _FRESH_STARTS else self._ghost_for(scene)
        return History(scene, (*self.past, now)[-_MOST_STEPS:], (), ghost)

    def _at(self, scene: Scene, past: tuple[Scene, ...], future: tuple[Scene, ...]) -> "History":
        ghost = self._ghost_for(scene) if scene.recipe == self.scene.recipe else None
        return History(_shown_like(scene, self.scene), past, future, ghost)

    def _ghost_for(self, scene: Scene) -> Problem | None:
        return self.ghost if scene.problem == self.scene.problem else self.scene.problem
