"""What an edit and a step cost on the teaching pages, against an edit on the playground."""

import time
from collections.abc import Iterator
from functools import partial

import numpy as np

from benchmarks.peers import interleaved
from svm_app.board.desk import Desk
from svm_app.board.previews import packed
from svm_app.board.request import Request
from svm_app.board.workspace import Workspace
from svm_app.exports.homework import as_latex
from svm_app.lessons.exercises import KINDS
from svm_app.lessons.places import STEPS
from svm_app.scene.link import encode
from svm_app.scene.scene import Mode, Recipe, Scene
from svm_app.ui.lessons.dialogs import homework_steps
from tests.harness import page_named

_VIEWS = {
    "playground": ("playground", {}),
    "KKT conditions": ("kkt", {}),
    "KKT, your answer": ("kkt", {"KKT conditions tab": "Your answer"}),
    "interior point": ("solver", {"interior step": "5"}),
    "SMO": ("solver", {"Solver tab": "SMO", "smo step": "30"}),
}


def _edits() -> Iterator[str]:
    yield f"| One edit, ms | {' | '.join(_VIEWS)} |\n|---|{'---|' * len(_VIEWS)}"
    for n in (200, 2000):
        for mode, name in ((Mode.SOFT, "linear"), (Mode.KERNEL, "Gaussian")):
            scene = Scene(points=Recipe("moons", size=n).points(), mode=mode)
            views = [
                (Workspace({"scene": encode(scene)}, page_named(page)), Desk(fields=fields))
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


def _lessons() -> Iterator[str]:
    workspace, playground = (Workspace({}, page_named(page)) for page in ("lessons", "playground"))
    spots = iter(np.random.default_rng(0).uniform(-2, 2, (len(STEPS), 2)).tolist())

    def edit() -> None:
        move = {"op": "move", "index": 0, "to": next(spots), "pixel": 0.01}
        packed(playground.frame(Request(transient=move)))

    def visit(code: str) -> None:
        packed(workspace.frame(Request(desk=Desk(place=code))))

    laps = np.array([interleaved([edit, partial(visit, code)], 1) for code in STEPS])
    base = np.median(laps[:, 0])
    yield "\n| Lessons | ms | Against an edit on the playground |\n|---|---|---|"
    for name, lap in (("median", np.median(laps[:, 1])), ("slowest", laps[:, 1].max())):
        yield f"| First visit to a step, {name} | {lap:.0f} | {lap / base:.1f}× |"

    def key() -> None:
        *_, (_, variants) = homework_steps(tuple(KINDS), range(1000, 1100))
        as_latex(variants or [], is_key=True)

    yield f"| Key for 100 variants of every kind | {interleaved([key], 1)[0]:.0f} | |"


def report() -> Iterator[str]:
    yield from _edits()
    yield from _lessons()
