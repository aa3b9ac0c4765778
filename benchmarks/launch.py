"""From starting the server to the first picture, in a browser with nothing cached."""

import time
from collections.abc import Iterator

import numpy as np
from playwright.sync_api import Browser

from benchmarks.page import USUAL_POINTS, usual_server
from tests.harness import Server, chromium, streamlit_run

_LAUNCHES = 5


def _seconds(browser: Browser, server: Server, *signs: str) -> list[float]:
    """Until each of the selectors has a match."""
    with browser.new_context() as context:
        page, started, laps = context.new_page(), time.perf_counter(), []
        with server:
            page.goto(server.url, wait_until="commit")
            for sign in signs:
                page.wait_for_function("sign => document.querySelector(sign)", arg=sign)
                laps.append(time.perf_counter() - started)
    return laps


def report() -> Iterator[str]:
    with chromium() as browser:
        laps = [
            _seconds(browser, Server(streamlit_run("app.py")), "[data-points]", ".xtick")
            + _seconds(browser, usual_server(), USUAL_POINTS)
            for _ in range(_LAUNCHES)
        ]
    *ours, usual = np.median(laps, axis=0)
    yield "| From launch | SVM Lab, s | Usual way, s | Share |\n|---|---|---|---|"
    for name, lap in zip(("To the first picture", "To its axes too"), ours, strict=True):
        yield f"| {name} | {lap:.1f} | {usual:.1f} | {lap / usual:.2f} |"
