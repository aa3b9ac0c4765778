"""Nothing is lost to a slow server, a reload, a restart or a damaged link."""

import os
import subprocess
import sys
import zipfile

import numpy as np
from playwright.sync_api import expect
from pytest import approx

from svm_app.scene.link import encode
from tests.browser.lab import THREE
from tests.harness import ROOT, Server, streamlit_run


def test_twenty_rapid_clicks_on_a_slow_server_all_arrive(new_lab):
    spots = [(2 + column * 0.6, 3.6 + row * 0.6) for row in range(4) for column in range(5)]
    with Server(streamlit_run("tests/browser/slow_app.py")) as server:
        for has_socket in (True, False):
            lab = new_lab()
            if not has_socket:
                lab.page.route_web_socket("**/board/previews", lambda socket: socket.close())
            lab.open(server.url, THREE)
            for pixel in [lab.pixel(*spot) for spot in spots]:
                lab.page.mouse.click(*pixel, delay=30)
            lab.expect_points(23)
            assert np.array(lab.scene.points)[3:, :2] == approx(np.array(spots), abs=0.03)


def test_a_reload_keeps_the_scene_and_edits_add_no_browser_history(lab, url):
    lab.open(url)
    length = lab.page.evaluate("history.length")
    lab.click(3, 2.5)
    assert lab.page.evaluate("history.length") == length
    lab.page.reload()
    lab.expect_points(41)


def test_a_restart_loses_nothing_not_even_a_click_made_meanwhile(lab):
    with Server(streamlit_run("app.py", "--server.baseUrlPath=course/svm")) as server:
        lab.open(f"{server.url}/course/svm/", THREE)
        lab.click(5, 5)
        server.stop()
        lab.page.mouse.click(*lab.pixel(5, 4))
        server.start()
        lab.expect_points(5)
        lab.click(4, 5)
        assert np.array(lab.scene.points)[3:, :2] == approx(
            np.array([[5, 5], [5, 4], [4, 5]]), abs=0.03
        )


def test_a_restart_is_survived_by_a_page_that_has_sent_nothing_yet(lab):
    with Server(streamlit_run("app.py")) as server:
        lab.open(server.url, THREE)
        lab.page.get_by_role("link", name="Solver").click()
        expect(lab.button("SMO")).to_be_visible()
        lab.page.wait_for_timeout(1000)
        server.stop()
        lab.page.mouse.click(*lab.pixel(5, 4))
        server.start()
        lab.expect_points(4)


def test_a_deep_link_opens_first_and_its_scene_follows_across_pages(lab):
    with Server(streamlit_run("app.py")) as server:
        lab.open(f"{server.url}/kkt", THREE)
        expect(lab.button("Conditions")).to_be_visible()
        lab.click(5, 5)
        lab.page.get_by_role("link", name="Playground").click()
        lab.page.wait_for_url(f"{server.url}/?scene=*")
        lab.expect_classifier("0.5 x₁")
        lab.expect_points(4)
        lab.click(5, 4)
        lab.page.reload()
        lab.expect_points(5)


def test_a_damaged_link_gives_a_message_and_a_working_app(lab, url):
    lab.open(f"{url}?scene={encode(THREE)[:-9]}")
    expect(lab.page.get_by_role("alert")).to_contain_text("This link is damaged")
    lab.click(3, -1)
    lab.expect_points(41)
    expect(lab.page.get_by_role("alert")).to_have_count(0)


def test_dropped_sockets_lose_nothing_and_keep_the_undo_history(lab, url):
    lab.page.add_init_script(
        "window.sockets = []; const Real = WebSocket;"
        "window.WebSocket = class extends Real { constructor(...a) { super(...a); "
        "sockets.push(this) } }"
    )
    lab.open(url, THREE)
    lab.click(5, 5)
    assert lab.page.evaluate("sockets.map((socket) => socket.close()).length") == 2
    lab.page.mouse.click(*lab.pixel(5, 4))
    lab.expect_points(5)
    for count in (4, 3):
        lab.button("Undo").click()
        lab.expect_points(count)


def test_the_installed_command_serves_the_app_outside_the_checkout(lab, tmp_path, monkeypatch):
    build = [
        sys.executable,
        "-m",
        "hatchling",
        "build",
        "--target=wheel",
        f"--directory={tmp_path}",
    ]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {name.split("/")[0] for name in wheel.namelist() if "-info" not in name} == {
            "svm_app",
            "svm_engine",
        }
        wheel.extractall(tmp_path / "installed")
    monkeypatch.setenv("PYTHONPATH", os.fspath(tmp_path / "installed"))
    command = "import svm_app.cli as cli; assert 'installed' in cli.__file__; cli.main()"
    with Server([sys.executable, "-c", command], folder=tmp_path) as server:
        lab.open(server.url)
        lab.click(3, 2.5)
        lab.expect_points(41)
        expect(lab.page.locator(".stApp")).to_have_css("background-color", "rgb(242, 244, 248)")
