from dataclasses import replace

import numpy as np
import pytest
from playwright.sync_api import expect
from pytest import approx

from svm_app.scene.scene import Scene
from tests.browser.lab import THREE

PIXEL = 0.02


def test_clicks_build_the_textbook_example(lab, url):
    lab.open(url, replace(THREE, points=()))
    expect(lab.page.get_by_test_id("explanation")).to_contain_text("no points")
    lab.press("Snap to grid")
    lab.click(3.2, 2.9)
    expect(lab.page.get_by_test_id("explanation")).to_contain_text("only one class")
    lab.click(4.1, 3.1)
    lab.button("Class −1").click()
    lab.click(0.8, 1.2)
    lab.expect_classifier("f(x) = 0.5 x₁ + 0.5 x₂ − 2")
    for name, total in (("boundary", 4), ("margin +1", 6), ("margin −1", 2)):
        assert lab.drawn(name).sum(axis=1) == approx(total, abs=PIXEL)
    assert lab.drawn("free") == approx(np.array([[3, 3], [1, 1]]), abs=PIXEL)
    expect(lab.trace("width label")).to_have_text("2/‖w‖ = 2.828")


def test_a_click_lands_under_the_pointer_on_plotlys_axes(lab, url):
    lab.open(url, THREE)
    lines = [lab.board.locator(f".{axis}grid").nth(1).bounding_box() for axis in "xy"]
    centre = lines[0]["x"] + lines[0]["width"] / 2, lines[1]["y"] + lines[1]["height"] / 2
    lab.redraws(lab.page.mouse.click, *centre)
    point = np.array(lab.scene.points[-1][:2])
    assert point == approx(point.round(), abs=PIXEL)
    lab.click(4.63, 1.27)
    assert lab.drawn("class +1")[-1] == approx([4.63, 1.27], abs=PIXEL)


@pytest.mark.parametrize("has_socket", [True, False])
def test_the_solution_follows_a_drag_and_one_undo_takes_it_back(lab, url, has_socket):
    if not has_socket:
        lab.page.route_web_socket("**/board/previews", lambda socket: socket.close())
    lab.open(url, replace(THREE, snap=True))
    mouse = lab.page.mouse
    mouse.move(*lab.pixel(1, 1))
    mouse.down()
    mouse.move(*lab.pixel(2, 2), steps=4)
    lab.expect_classifier("f(x) = 1 x₁ + 1 x₂ − 5")
    assert lab.drawn("boundary").sum(axis=1) == approx(5, abs=PIXEL)
    assert lab.drawn("ghost").sum(axis=1) == approx(4, abs=PIXEL)
    assert lab.scene.points == THREE.points
    mouse.up()
    lab.press("Undo")
    lab.expect_classifier("0.5 x₁ + 0.5 x₂ − 2")
    lab.page.keyboard.press("Control+y")
    lab.expect_classifier("1 x₁ + 1 x₂ − 5")


def test_flip_erase_spray_and_clear(lab, url):
    lab.open(url, THREE)
    lab.button("Flip").click()
    lab.click(3, 3)
    assert lab.drawn("class −1") == approx(np.array([[3, 3], [1, 1]]), abs=PIXEL)
    lab.button("Erase").click()
    lab.click(3, 3)
    lab.expect_points(2)
    lab.button("Spray").click()
    lab.page.mouse.move(*lab.pixel(2, 5))
    lab.page.mouse.down()
    lab.page.mouse.move(*lab.pixel(5, 5), steps=5)
    lab.page.mouse.up()
    lab.press("Fit to data")
    sprayed = lab.drawn("class +1")[1:]
    assert len(sprayed) > 15
    assert sprayed.mean(axis=0) == approx([3.5, 5], abs=0.3)
    lab.press("Clear")
    lab.expect_points(0)


def test_hover_and_selection_give_a_points_numbers(lab, url):
    lab.open(url, THREE)
    lab.page.mouse.move(*lab.pixel(4, 3))
    expect(lab.page.get_by_role("tooltip")).to_contain_text("α = 0, y·f = 1.5, ξ = 0")
    lab.page.mouse.click(*lab.pixel(3, 3))
    expect(lab.page.get_by_test_id("selection")).to_contain_text("α = 0.25, y·f = 1, ξ = 0")
    lab.press("Delete")
    assert lab.scene.points == THREE.points[1:]


def test_pan_and_zoom_keep_the_axes_equal_and_the_spot_under_the_pointer(lab, url):
    lab.open(url, THREE)
    mouse, start, end = lab.page.mouse, lab.pixel(0, 4), lab.pixel(2, 2)
    mouse.move(*start)
    mouse.down()
    mouse.move(*end, steps=3)
    mouse.up()
    lab.redraws(mouse.wheel, 0, -120)
    lab.page.wait_for_timeout(500)
    assert lab.pixel(0, 4) == approx(end, abs=2)
    (left, right, bottom, top), box = lab.view, lab.board.bounding_box()
    assert top - bottom < 6
    assert (right - left) / (top - bottom) == approx(box["width"] / box["height"], rel=0.005)
    assert lab.scene.points == THREE.points


def test_the_keyboard_alone(lab, url):
    lab.open(url, Scene(snap=True))
    for _ in range(30):
        lab.page.keyboard.press("Tab")
        if lab.board.evaluate("board => board === document.activeElement"):
            break
    for key in ("ArrowRight", "Enter", "2", "ArrowLeft", "ArrowLeft", "Enter"):
        lab.page.keyboard.press(key)
    lab.expect_classifier("f(x) = 1 x₁ + 0 x₂ + 0")
    for key in ("n", "ArrowRight", "ArrowRight"):
        lab.page.keyboard.press(key)
    lab.expect_classifier("f(x) = 0.5 x₁ + 0 x₂ − 0.5")
    for key in ("f", "n", "Delete"):
        lab.page.keyboard.press(key)
    lab.expect_points(1)
    assert lab.scene.points == ((3, 0, -1),)


def test_touch_on_a_phone(new_lab, url):
    lab = new_lab(390, 844, has_touch=True, is_mobile=True).open(url, replace(THREE, snap=True))
    screen = lab.page.context.new_cdp_session(lab.page)

    def swipe(*moments):
        kinds = ["touchStart", *["touchMove"] * (len(moments) - 1), "touchEnd"]
        for kind, fingers in zip(kinds, [*moments, []], strict=True):
            touches = [{"x": x, "y": y} for x, y in fingers]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    lab.redraws(lab.page.touchscreen.tap, *lab.pixel(5, 5))
    assert lab.scene.points[-1] == (5, 5, 1)
    swipe([lab.pixel(1, 1)], [lab.pixel(1.5, 1.5)], [lab.pixel(2, 2)])
    lab.expect_classifier("1 x₁ + 1 x₂ − 5")
    lab.redraws(swipe, [lab.pixel(2, 0), lab.pixel(3, 0)], [lab.pixel(1.5, 0), lab.pixel(3.5, 0)])
    assert lab.view[1] - lab.view[0] == approx(3.5, abs=0.2)
    lab.expect_points(4)
