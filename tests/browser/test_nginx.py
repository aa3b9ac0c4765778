"""The recipe in docs/serving.md, with a real nginx before two servers."""

import re
import shutil
import subprocess
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.lab import THREE
from tests.harness import ROOT, Server, free_port, streamlit_run, wait_for

pytestmark = pytest.mark.nginx


@pytest.fixture
def course(tmp_path):
    nginx = shutil.which("nginx")
    assert nginx, "This test needs nginx on PATH."
    recipe = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/serving.md").read_text("utf-8"), re.S)[
        1
    ]
    with ExitStack() as stack:
        command = streamlit_run("app.py", "--server.baseUrlPath=svm")
        servers, port = [stack.enter_context(Server(command)) for _ in range(2)], free_port()
        for usual, server in zip((8501, 8502), servers, strict=True):
            recipe = recipe.replace(f":{usual};", f":{server.port};")
        recipe = recipe.replace("listen 80;", f"listen 127.0.0.1:{port};")
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (tmp_path / "nginx.conf").write_text(
            "daemon off; master_process off; pid pid; events {} "
            "http { log_format to '$upstream_addr $uri'; access_log log to; "
            f"{folders}\n{recipe} }}"
        )
        process = subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "errors"])
        stack.callback(process.wait)
        stack.callback(process.kill)
        assert wait_for(port, process), (tmp_path / "errors").read_text()
        yield f"http://127.0.0.1:{port}/svm/", servers, tmp_path / "log"


def test_nginx_keeps_a_student_on_one_server_and_moves_them_if_it_stops(course, lab):
    url, servers, log = course
    previews = []
    lab.page.on(
        "websocket",
        lambda socket: (
            "previews" in socket.url
            and socket.on("framereceived", lambda frame: previews.append(frame))
        ),
    )
    lab.open(url, THREE)
    lab.click(5, 5)
    lab.click(5, 4)
    assert any(b'"tree"' in frame for frame in previews)
    lab.button("Import").click()
    rows = "".join(f"{n},{n % 7},{n % 2}\n" for n in range(9))
    lab.page.locator("input[type=file]").set_input_files(
        {"name": "nine.csv", "mimeType": "text/csv", "buffer": rows.encode()}
    )
    expect(lab.page.get_by_role("dialog")).to_contain_text("9 points")
    lab.page.keyboard.press("Escape")

    (address,) = {line.split()[0] for line in log.read_text().splitlines()}
    next(each for each in servers if each.url.endswith(address)).stop()
    lab.page.mouse.click(*lab.pixel(4, 5))
    lab.expect_points(6)
