"""Undo and redo. Changing only how the scene is shown is not a step."""

from dataclasses import dataclass, replace

from svm_app.scene.edits import Edit, apply_edit
from svm_app.scene.problem import Problem
from svm_app.scene.scene import Scene

_MOST_STEPS = 100
# After these, the old boundary belongs to other data and would only confuse.
_FRESH_STARTS = ("data", "recipe", "case", "clear", "open", "split")


def _shown_like(scene: Scene, other: Scene) -> Scene:
    return replace(scene, hidden=other.hidden, plus_b=other.plus_b, snap=other.snap)


@dataclass(frozen=True)
class _Step:
    """A scene to return to. Its view returns with it only if the edit had moved the view."""

    scene: Scene
    moves_view: bool


@dataclass(frozen=True)
class History:
    """`ghost` is the problem as it stood before the last edit that changed it."""

    scene: Scene
    past: tuple[_Step, ...] = ()
    future: tuple[_Step, ...] = ()
    ghost: Problem | None = None

    def after(self, edit: Edit) -> "History":
        if edit.get("op") == "undo":
            return self._undone()
        if edit.get("op") == "redo":
            return self._reversed()._undone()._reversed()
        now, scene = self.scene, apply_edit(self.scene, edit)
        if replace(_shown_like(scene, now), view=now.view) == now:
            return replace(self, scene=scene)
        ghost = None if edit["op"] in _FRESH_STARTS else self._ghost_for(scene)
        # The copy leaves behind the arrays that the scene has cached.
        past = (*self.past, _Step(replace(now), moves_view=scene.view != now.view))
        return History(scene, past[-_MOST_STEPS:], (), ghost)

    def _reversed(self) -> "History":
        return replace(self, past=self.future, future=self.past)

    def _undone(self) -> "History":
        if not self.past:
            return self
        now, step = self.scene, self.past[-1]
        scene = replace(
            _shown_like(step.scene, now), view=step.scene.view if step.moves_view else now.view
        )
        ghost = (
            self._ghost_for(scene)
            if (scene.recipe, scene.source) == (now.recipe, now.source)
            else None
        )
        return History(
            scene, self.past[:-1], (*self.future, replace(step, scene=replace(now))), ghost
        )

    def _ghost_for(self, scene: Scene) -> Problem | None:
        return self.ghost if scene.problem == self.scene.problem else self.scene.problem
