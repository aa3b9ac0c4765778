from dataclasses import replace

import pytest
from playwright.sync_api import expect
from pytest import approx

from svm_app.scene.scene import Mode, opening_scene
from svm_engine import KERNELS, Bessel
from tests.browser.lab import THREE


def test_it_opens_on_a_solved_example_that_says_what_to_click(lab, url):
    lab.open(url)
    for name in ("boundary", "margin +1", "free", "at C", "slack +1", "misclassified", "w"):
        expect(lab.trace(name)).to_be_visible()
    expect(lab.page.get_by_text("Click to add")).to_be_visible()
    lab.press("Slack ξ")
    expect(lab.trace("slack +1")).to_have_count(0)


def test_an_impossible_hard_margin_offers_the_soft_one(lab, url):
    lab.open(url)
    lab.press("Hard margin")
    expect(lab.trace("hull +1")).to_be_visible()
    expect(lab.trace("boundary")).to_have_count(0)
    lab.press("Use a soft margin")
    expect(lab.trace("boundary")).to_be_visible()


def test_every_kernel_draws_a_boundary(lab, url):
    lab.open(url)
    lab.press("Moons")
    lab.press("Kernel")
    for name, kind in KERNELS.items():
        lab.redraws(lab.box("Kernel function").select_option, name)
        assert len(lab.drawn("boundary")) >= (2 if name == "linear" else 20)
        said = lab.page.get_by_test_id("explanation").inner_text()
        assert ("Local solution" in said) == (not kind().is_mercer(2))


def test_a_slider_re_solves_before_it_is_released(lab, url):
    lab.open(url)
    track, mouse = lab.box("λ slider").bounding_box(), lab.page.mouse
    mouse.move(track["x"] + track["width"] / 2, track["y"] + track["height"] / 2)
    mouse.down()
    mouse.move(track["x"] + track["width"] + 9, track["y"], steps=4)
    expect(lab.box("λ")).to_have_value("10")
    expect(lab.box("C")).to_have_value("0.00125")
    expect(lab.readout("Support vectors")).to_have_text("40")
    mouse.up()
    lab.press("Undo")
    expect(lab.box("λ")).to_have_value("0.01")
    expect(lab.box("λ slider")).to_have_value("120")


def test_typed_values_and_the_held_penalty(lab, url):
    lab.open(url, replace(THREE, mode=Mode.SOFT))
    lab.enter("C", "1/4")
    expect(lab.box("λ")).to_have_value("0.6667")
    lab.press("Hold C")
    lab.click(5, 5)
    expect(lab.box("λ")).to_have_value("0.5")
    lab.press("w·x + b")
    lab.expect_classifier("b = −2")
    lab.enter("λ", "<b>much</b>")
    expect(lab.page.get_by_role("alert")).to_contain_text("“<b>much</b>” is not a number")
    assert lab.scene.penalty == approx(0.25)


def test_the_table_takes_exact_coordinates(lab, url):
    lab.open(url, THREE)
    lab.button("Table").click()
    lab.box("x₁ of point 3").fill("2")
    lab.page.keyboard.press("Tab")
    lab.page.keyboard.type("2\n")
    lab.expect_classifier("1 x₁ + 1 x₂ − 5")
    lab.box("New x₁").fill("14/3")
    lab.redraws(lab.enter, "New x₂", "4.125")
    assert lab.scene.points[2:] == ((2, 2, -1), (14 / 3, 4.125, 1))


def test_size_and_seed_redraw_the_data_set(lab, url):
    lab.open(url)
    lab.enter("Size", "75")
    lab.expect_points(75)
    before = lab.scene.points
    lab.redraws(lab.enter, "Seed", "4")
    assert lab.scene.points != before


@pytest.mark.parametrize(
    ("scheme", "ink"), [("light", "rgb(23, 32, 51)"), ("dark", "rgb(238, 242, 249)")]
)
def test_the_fullest_page_fits_a_projector(new_lab, url, scheme, ink):
    scene = replace(opening_scene(), mode=Mode.KERNEL, kernel=Bessel())
    lab = new_lab(color_scheme=scheme).open(url, scene)
    for part in lab.page.locator(".card, .stage").all():
        expect(part).to_be_in_viewport(ratio=1)
    expect(lab.trace("boundary")).to_have_css("stroke", ink)


def test_nothing_is_wider_than_a_phone(new_lab, url):
    lab = new_lab(390, 844, has_touch=True, is_mobile=True).open(url)
    expect(lab.board).to_be_in_viewport(ratio=1)
    expect(lab.page.get_by_test_id("stMainMenu")).to_be_in_viewport(ratio=1)
    edges = lab.page.locator(".svm-lab :is(button, input, p)").evaluate_all(
        "all => all.map(each => each.getBoundingClientRect().right)"
    )
    assert 300 < max(edges) <= 390


def test_the_classifier_has_the_digits_to_be_checked_by_hand(lab, url):
    points = ((1e6, 1e6, 1), (1e6 + 1, 1e6 + 2, -1))
    lab.open(url, replace(THREE, points=points)).expect_classifier("−0.4 x₁ − 0.8 x₂ + 1200001")


def test_a_click_that_ends_typing_still_does_what_it_aimed_at(lab, url):
    lab.open(url, replace(THREE, snap=False))
    lab.button("Table").click()
    lab.box("x₁ of point 2").fill("4.5")
    lab.button("Flip point 2").click()
    lab.box("x₁ of point 1").fill("50")
    lab.page.mouse.click(*lab.pixel(5, 1), delay=400)
    lab.expect_points(4)
    assert lab.scene.points[1] == (4.5, 3, -1)
    assert lab.scene.points[3] == approx((5, 1, 1), abs=0.06)
