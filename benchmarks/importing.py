"""How importing grows with the number of rows, and a real file from upload to picture."""

import io
import time
import tracemalloc
from collections.abc import Iterator
from functools import partial

import numpy as np
import openpyxl
from sklearn.datasets import make_moons

from benchmarks.peers import interleaved, peer_of
from svm_app.scene.link import encode
from svm_app.scene.scene import Mode, Scene
from svm_app.tables.choosing import choose
from svm_app.tables.points import points_of
from svm_app.tables.reading import read_file
from svm_app.tables.table import Table
from svm_engine.grids import grid_points
from tests.harness import ROOT, Server, chromium, streamlit_run

_BANANA = ROOT.parent / "shared" / "reference" / "files" / "banana.dat"
_GAUSSIAN = Scene(mode=Mode.KERNEL)


def _files(n: int) -> dict[str, bytes]:
    X, y = make_moons(n, noise=0.25, random_state=n)
    rows = [(a, b, label) for (a, b), label in zip(X.round(5).tolist(), y.tolist(), strict=True)]
    book, sheet = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(sheet)
    csv = "".join("{},{},{}\n".format(*row) for row in rows)
    return {
        "CSV": csv.encode(),
        "decimal commas": csv.replace(",", ";").replace(".", ",").encode(),
        "LIBSVM": "".join("{2} 1:{0} 2:{1}\n".format(*row) for row in rows).encode(),
        "xlsx": sheet.getvalue(),
    }


def _imported(content: bytes) -> Scene:
    table = read_file(content)
    assert isinstance(table, Table)
    return points_of(table, choose(table)).into(_GAUSSIAN, "file")


def _peak_megabytes(content: bytes) -> float:
    tracemalloc.start()
    _imported(content)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def _upload_to_picture(content: bytes) -> Iterator[str]:
    scene = _imported(content)
    X, y, problem = scene.table[:, :2], scene.table[:, 2], scene.problem
    grid = grid_points(*np.linspace(X.min(axis=0), X.max(axis=0), 200).T)
    laps = []
    with Server(streamlit_run("app.py")) as server, chromium() as browser:
        for _ in range(3):
            page = browser.new_page(viewport={"width": 1366, "height": 768})
            page.goto(f"{server.url}?scene={encode(_GAUSSIAN)}")
            page.get_by_label("Import").click()
            page.wait_for_load_state("networkidle")
            started = time.perf_counter()
            page.get_by_label("Choose a file").set_input_files(
                {"name": "f", "mimeType": "", "buffer": content}
            )
            page.get_by_text(f"Use these {len(y):,} points").click()
            page.wait_for_function(f"document.querySelector('[data-points=\"{len(y)}\"]')")
            ours = 1000 * (time.perf_counter() - started)
            page.close()
            peer = peer_of(problem.kernel, problem.C or 1)
            laps.append((ours, *interleaved([lambda: peer.fit(X, y).decision_function(grid)], 1)))  # noqa: B023
    ours, theirs = np.median(laps, axis=0)
    yield (
        "\n| Upload to picture | SVM Lab, ms | scikit-learn's fit and grid, ms | ratio "
        "|\n|---|---|---|---|"
    )
    name = _BANANA.name if _BANANA.exists() else "two moons"
    yield f"| {name}, n = {len(y):,}, Gaussian | {ours:.0f} | {theirs:.0f} | {theirs / ours:.1f}× |"


def report() -> Iterator[str]:
    sizes = (1000, 3000, 10_000)
    yield f"| Import: ms, peak MB | {' | '.join(f'{n:,} rows' for n in sizes)} |\n|---|---|---|---|"
    files = [_files(n) for n in sizes]
    for name in files[0]:
        times = interleaved([partial(_imported, each[name]) for each in files], 5)
        cells = (
            f"{lap:.0f}, {_peak_megabytes(each[name]):.1f}"
            for lap, each in zip(times, files, strict=True)
        )
        yield f"| {name} | {' | '.join(cells)} |"
    yield from _upload_to_picture(_BANANA.read_bytes() if _BANANA.exists() else _files(5300)["CSV"])
