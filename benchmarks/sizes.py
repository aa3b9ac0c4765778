"""Every view, export and command, from 20 points to 10,000, with the memory that they take."""

import multiprocessing
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.peers import interleaved
from svm_app.board.desk import Desk
from svm_app.board.previews import packed
from svm_app.board.request import Request
from svm_app.board.workspace import Workspace
from svm_app.scene.datasets import DATA_SETS
from svm_app.scene.link import encode
from svm_app.scene.scene import Mode, Scene
from tests.harness import page_named

_SIZES = (20, 200, 2000, 10_000)
_TABS = {
    ("kkt", "KKT conditions"): ("Conditions", "Points", "Problem", "Forces", "Loss", "Your answer"),
    ("solver", "Solver"): ("Interior point (cvxopt)", "SMO"),
    ("kernels", "Kernels"): ("Gallery", "Shapes", "Lift", "Surface", "Mercer", "Network"),
    ("tuning", "Tuning"): ("Path", "Test points", "Cross-validation"),
    ("multiclass", "More classes"): ("Two rules", "Machines", "Signs alone"),
}
_FILES = (
    "scene.json",
    "figure.svg",
    "points.csv",
    "points.tex",
    "with_cvxopt.py",
    "with_sklearn.py",
)
VIEWS = {
    "Playground": ("playground", {}),
    **{
        f"{title}: {tab}": (page, {f"{title} tab": tab})
        for (page, title), tabs in _TABS.items()
        for tab in tabs
    },
    **{f"Save {name}": ("playground", {"dialog": "share", "save": name}) for name in _FILES},
}


class Visit:
    """One session, which keeps its caches from view to view as a user's does."""

    def __init__(self, scene: Scene) -> None:
        self.workspace, self._edits = (
            Workspace({"scene": encode(scene)}, page_named("playground")),
            0,
        )
        self.opened = scene
        self._spots = np.random.default_rng(0)

    def draw(self, desk: Desk) -> bool:
        """Is there more to come?"""
        return b"data-working" in packed(self.workspace.frame(Request(desk=desk)))

    def finish(self, desk: Desk) -> None:
        while self.draw(desk):
            pass

    def edit(self, desk: Desk) -> None:
        self._edits += 1
        move = {
            "op": "move",
            "index": 0,
            "to": self._spots.uniform(-1, 1, 2).tolist(),
            "pixel": 0.01,
        }
        request = Request(edits=((self._edits, move),), desk=desk)
        packed(self.workspace.frame(request))
        self.workspace.commit(request)

    def cell(self, page: str, fields: dict[str, str]) -> str:
        self.workspace.page, desk = page_named(page), Desk(fields=fields)
        edit = interleaved([lambda: self.edit(desk)], 5)[0]
        if not self.draw(desk):
            return f"{edit:,.0f}"
        return f"{edit:,.0f} + {interleaved([lambda: self.finish(desk)], 1)[0]:,.0f}"


def scene_of(name: str, n: int, mode: Mode) -> Scene:
    return Scene(points=DATA_SETS[name].points(n, 0.5, n), mode=mode)


def _command(scene: Scene) -> str:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "points.csv")
        np.savetxt(path, scene.table, "%g", ",", header="x,y,label", comments="")
        words = ["fit", str(path), "--kernel", scene.kernel_in_use.name, "--json"]
        command = [sys.executable, "-c", "from svm_app.cli import main; main()", *words]
        (lap,) = interleaved([lambda: subprocess.run(command, check=True, capture_output=True)], 1)
        return f"{lap:,.0f}"


def _column(n: int, mode: Mode) -> list[str]:
    with threadpool_limits(limits=1):
        scene, trio = scene_of("moons", n, mode), scene_of("trio", n, mode)
        cells, visit = [], Visit(scene)
        for page, fields in VIEWS.values():
            wanted = trio if page == "multiclass" else scene
            if wanted is not visit.opened:
                visit = Visit(wanted)
            cells.append(visit.cell(page, fields))
    # getrusage would report the parent's peak.
    peak = int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024
    return [*cells, _command(scene), f"{peak:.0f}"]


def report() -> Iterator[str]:
    cases = [(n, Mode.KERNEL) for n in _SIZES] + [(_SIZES[-1], Mode.SOFT)]
    # A process of its own for each, so that its peak memory is its own.
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        columns = pool.starmap(_column, cases, chunksize=1)
    heads = [f"n = {n:,}" + ", linear" * (mode == Mode.SOFT) for n, mode in cases]
    yield f"| ms | {' | '.join(heads)} |\n|---|{'---|' * len(heads)}"
    for row in zip([*VIEWS, "`svm-lab fit`", "Peak memory, MB"], *columns, strict=True):
        yield f"| {' | '.join(row)} |"
