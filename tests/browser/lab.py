"""Drive the app as a user does, and read back what it has drawn."""

import json
import re

import numpy as np
from playwright.sync_api import expect

from svm_app.scene.link import decode, encode
from svm_app.scene.scene import Mode, Scene
from svm_app.scene.view import View

expect.set_options(timeout=20_000)

THREE = Scene(
    points=((3.0, 3.0, 1), (4.0, 3.0, 1), (1.0, 1.0, -1)),
    mode=Mode.HARD,
    view=View(-1.0, 6.0, -1.0, 6.0),
)


class Lab:
    def __init__(self, page):
        self.page = page
        self.board = page.get_by_test_id("board")

    def open(self, url, scene=None):
        self.page.goto(url if scene is None else f"{url}?scene={encode(scene)}")
        expect(self.board).to_have_attribute("data-points", re.compile(r"\d"))
        expect(self.board.locator(".xtick").first).to_be_attached()
        return self

    @property
    def view(self):
        return json.loads(self.board.get_attribute("data-view"))

    @property
    def scene(self):
        """The scene in the address bar."""
        return decode(self.page.evaluate("new URL(location).searchParams.get('scene')"))

    def pixel(self, x, y):
        (left, right, bottom, top), box = self.view, self.board.bounding_box()
        return (
            box["x"] + (x - left) / (right - left) * box["width"],
            box["y"] + (top - y) / (top - bottom) * box["height"],
        )

    def trace(self, name):
        return self.board.locator(f'[data-trace="{name}"]')

    def drawn(self, name):
        """A trace's vertices or marker centres, in the plane's coordinates."""
        pairs = re.findall(r"[ML](-?[\d.]+),(-?[\d.]+)", self.trace(name).get_attribute("d"))
        (left, right, _, top), box = self.view, self.board.bounding_box()
        return [left, top] + np.array(pairs, float) * [1, -1] * (right - left) / box["width"]

    def redraws(self, action, *arguments):
        before = self.board.get_attribute("data-frame")
        action(*arguments)
        expect(self.board).not_to_have_attribute("data-frame", before)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def box(self, name):
        return self.page.get_by_label(name, exact=True)

    def press(self, name):
        self.redraws(self.button(name).click)

    def click(self, x, y):
        self.redraws(self.page.mouse.click, *self.pixel(x, y))

    def drag(self, start, end):
        """From one pixel to another."""
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=6)
        self.page.mouse.up()

    def spot_in(self, chart, across):
        """The pixel at half height, a share of the way across a chart."""
        box = self.page.get_by_role("img", name=chart).bounding_box()
        return box["x"] + across * box["width"], box["y"] + box["height"] / 2

    def enter(self, name, text):
        self.box(name).fill(text)
        self.box(name).press("Enter")

    def expect_points(self, count):
        expect(self.board).to_have_attribute("data-points", str(count))

    def expect_classifier(self, text):
        expect(self.page.get_by_test_id("classifier")).to_contain_text(text)

    def readout(self, name):
        return self.page.locator(f'[data-readout="{name}"]')
