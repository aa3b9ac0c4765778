"""Real pages, servers on loopback and Chromium, for the tests and the benchmarks."""

import runpy
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from playwright.sync_api import Browser, sync_playwright

from svm_app.board.sheet import Page

ROOT = Path(__file__).resolve().parent.parent


def page_named(page: str) -> Page:
    """What a file in pages/ would hand to the board."""
    with patch("svm_app.ui.page.show_board") as show_board:
        runpy.run_path(str(ROOT / "pages" / f"{page}.py"))
    return show_board.call_args.args[0]


def chromium_on_path() -> str | None:
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_on_path())


def streamlit_run(script: str, *flags: str) -> list[str]:
    return [sys.executable, "-m", "streamlit", "run", script, *flags]


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(port: int, process: subprocess.Popen[bytes]) -> bool:
    """Has the process come to listen there?"""
    deadline = time.monotonic() + 90
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return True
        time.sleep(0.02)
    return False


class Server:
    def __init__(self, command: Sequence[str], folder: Path = ROOT) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        flags = [
            "--server.address=127.0.0.1",
            f"--server.port={self.port}",
            "--server.headless=true",
        ]
        self._command, self._folder = [*command, *flags], folder
        self._log = tempfile.TemporaryFile()  # noqa: SIM115

    def start(self) -> None:
        self._process = subprocess.Popen(
            self._command, cwd=self._folder, stdout=self._log, stderr=subprocess.STDOUT
        )
        if not wait_for(self.port, self._process):
            self.stop()
            raise RuntimeError(f"The server did not start:\n{self.output()}")

    @property
    def pid(self) -> int:
        return self._process.pid

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()

    def output(self) -> str:
        self._log.seek(0)
        return self._log.read().decode()

    def __enter__(self) -> "Server":
        self.start()
        return self

    def __exit__(self, *details: object) -> None:
        self.stop()
        self._log.close()
