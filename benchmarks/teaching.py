"""What an edit costs on the teaching pages, against the same edit on the playground."""

import time
from collections.abc import Iterator

import numpy as np

from svm_app.board.desk import Desk
from svm_app.board.previews import packed
from svm_app.board.workspace import Request, Workspace
from svm_app.scene.link import encode
from svm_app.scene.scene import Mode, Recipe, Scene
from tests.harness import layout_of

_VIEWS = {
    "playground": ("playground", {}),
    "KKT conditions": ("kkt", {}),
    "KKT, your answer": ("kkt", {"KKT conditions tab": "Your answer"}),
    "interior point": ("solver", {"interior step": "5"}),
    "SMO": ("solver", {"Solver tab": "SMO", "smo step": "30"}),
}


def report() -> Iterator[str]:
    yield f"| One edit, ms | {' | '.join(_VIEWS)} |\n|---|{'---|' * len(_VIEWS)}"
    for n in (200, 2000):
        for mode, name in ((Mode.SOFT, "linear"), (Mode.KERNEL, "Gaussian")):
            scene = Scene(points=Recipe("moons", size=n).points(), mode=mode)
            views = [
                (Workspace(encode(scene), layout_of(page)), Desk(fields=fields))
                for page, fields in _VIEWS.values()
            ]
            laps = []
            for spot in np.random.default_rng(0).uniform(-2, 2, (15, 2)).tolist():
                edit = {"op": "move", "index": 0, "to": spot, "pixel": 0.01}
                for workspace, desk in views:
                    started = time.perf_counter()
                    packed(workspace.frame(Request(transient=edit, desk=desk)))
                    laps.append(1000 * (time.perf_counter() - started))
            base, *others = np.median(np.reshape(laps, (-1, len(views))), axis=0)
            cells = " | ".join(f"{each:.0f} ({each / base:.1f}×)" for each in others)
            yield f"| {name}, n = {n:,} | {base:.0f} | {cells} |"
