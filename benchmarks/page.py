"""The page in Chromium: click to redraw against the usual Streamlit way, and redraws in a drag."""

import time
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from statistics import median

import numpy as np
from playwright.sync_api import Browser, Page

from svm_app.scene.link import encode
from svm_app.scene.scene import Mode, Recipe, Scene
from svm_engine import Gaussian, Kernel, Laplace, Linear
from tests.harness import Server, chromium, streamlit_run

_CLICKS = 15
_DRAG_SECONDS, _ROUNDS = 2, 3
USUAL_POINTS = ".scatterlayer .trace:last-child .point"


def usual_server() -> Server:
    return Server(streamlit_run("benchmarks/usual_app.py", "--runner.postScriptGC=true"))


def _opened(browser: Browser, url: str, ready: str) -> Page:
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
    page.goto(url)
    page.wait_for_selector(ready, state="attached")
    page.wait_for_timeout(3000)
    return page


def _lab(browser: Browser, url: str, n: int, kernel: Kernel) -> Page:
    scene = Scene(points=Recipe("moons", size=n).points(), mode=Mode.KERNEL, kernel=kernel)
    return _opened(browser, f"{url}?scene={encode(scene)}", "[data-points]")


def _click_time(page: Page, area: str, points: str, share: list[float]) -> float | None:
    """None if the click added no point, as when it lands on one that is there."""
    box = page.locator(area).bounding_box()
    assert box
    page.mouse.move(box["x"] + share[0] * box["width"], box["y"] + share[1] * box["height"])
    page.wait_for_timeout(400)
    page.evaluate("selector => timeNextClick(selector)", points)
    page.mouse.down()
    page.mouse.up()
    return page.evaluate("lap")


def _drag_rate(page: Page, x: float, y: float, reach: tuple[float, float]) -> float:
    board = page.get_by_test_id("board")
    page.mouse.move(x, y)
    page.mouse.down()
    first, started = int(board.get_attribute("data-frame") or 0), time.perf_counter()
    while (elapsed := time.perf_counter() - started) < _DRAG_SECONDS:
        across, down = np.sin(5 * elapsed), 1 - np.cos(5 * elapsed)
        page.mouse.move(x + reach[0] * across, y + reach[1] * down, steps=5)
    frames = int(board.get_attribute("data-frame") or 0) - first
    page.mouse.up()
    return frames / elapsed


def _drag_rates(browser: Browser, url: str, kernel: Kernel, n: int) -> tuple[float, float]:
    page = _lab(browser, url, n, kernel)
    board, slider = (
        page.get_by_test_id("board").bounding_box(),
        page.get_by_label("λ slider").bounding_box(),
    )
    assert board
    assert slider
    outline = page.locator('[data-trace="class +1"]').get_attribute("d") or ""
    x, y = map(float, outline[1:].split("m")[0].split(","))
    point = _drag_rate(page, board["x"] + x, board["y"] + y, (70, -45))
    middle = slider["x"] + slider["width"] / 2, slider["y"] + slider["height"] / 2
    penalty = _drag_rate(page, *middle, (60, 0))
    page.close()
    return point, penalty


def report() -> Iterator[str]:
    ours, usual = Server(streamlit_run("app.py")), usual_server()
    with ours, usual, chromium() as browser:
        lab, baseline = (
            _lab(browser, ours.url, 100, Gaussian()),
            _opened(browser, usual.url, USUAL_POINTS),
        )
        laps = [
            (
                _click_time(lab, "[data-testid=board]", "", share),
                _click_time(baseline, ".nsewdrag", USUAL_POINTS, share),
            )
            for share in np.random.default_rng(0).uniform(0.15, 0.85, (_CLICKS, 2)).tolist()
        ]
        fast, slow = (median(filter(None, times)) for times in zip(*laps, strict=True))
        lab.close()
        baseline.close()
        yield "| Click to redraw | SVM Lab, ms | usual way, ms | ratio |\n|---|---|---|---|"
        yield f"| Gaussian, n = 100 | {fast:.0f} | {slow:.0f} | {slow / fast:.0f}× |"
        yield "\n| Redraws a second | dragging a point | dragging λ |\n|---|---|---|"
        cases = list(product((Linear(), Gaussian(), Laplace()), (100, 1000)))
        rates = [[_drag_rates(browser, ours.url, *case) for case in cases] for _ in range(_ROUNDS)]
        for (kernel, n), rounds in zip(cases, np.transpose(rates, (1, 2, 0)), strict=True):
            cells = (f"{median(each):.0f} ({min(each):.0f}–{max(each):.0f})" for each in rounds)
            yield f"| {kernel.name}, n = {n:,} | {' | '.join(cells)} |"
