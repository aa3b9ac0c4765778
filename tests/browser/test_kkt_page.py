from dataclasses import replace

import pytest
from playwright.sync_api import expect
from pytest import approx

from svm_app.scene.scene import Mode
from tests.browser.lab import THREE


@pytest.fixture
def kkt(lab, url):
    return lab.open(f"{url}/kkt", replace(THREE, snap=True))


def test_the_textbook_example_and_its_problem(kkt):
    page = kkt.page
    expect(page.locator("[data-group] h3")).to_contain_text(["✓"] * 4)
    kkt.button("Points").click()
    expect(page.locator("tbody td:nth-child(2)")).to_have_text(["0.25", "0", "0.25"])
    kkt.button("Sort by α").click()
    expect(page.locator("tbody td:first-child")).to_have_text(["2", "1", "3"])
    kkt.button("Problem").click()
    expect(page.get_by_test_id("Primal")).to_contain_text("−w1 − w2 + b ≥ 1")
    expect(page.get_by_test_id("Dual")).to_contain_text("− 9 α12 − 21 α1α2 + 6 α1α3")
    expect(page.get_by_test_id("objectives").locator("td")).to_contain_text(["0.25", "0.25"])
    kkt.button("Your answer").click()
    kkt.button("A line, w and b").click()
    for name, text in (("w₁", "1/2"), ("w₂", "0.5"), ("b", "2")):
        kkt.box(f"Your {name}").fill(text)
    expect(page.get_by_test_id("verdict")).to_contain_text("Optimal")


def test_one_selection_for_the_board_the_table_and_the_picture(kkt):
    page = kkt.page
    kkt.button("Points").click()
    expect(page.locator("tbody tr")).to_have_count(3)
    page.mouse.click(*kkt.pixel(4, 3))
    expect(page.locator("[aria-selected=true] td").first).to_have_text("2")
    expect(page.get_by_test_id("point")).to_contain_text("y·f = 1.5 > 1")
    ring = page.locator('.chart [data-trace="selected"]').bounding_box()
    page.locator("tbody tr").nth(2).click()
    expect(page.get_by_test_id("selection")).to_contain_text("#3")
    page.mouse.click(ring["x"] + ring["width"] / 2, ring["y"] + ring["height"] / 2)
    expect(page.get_by_test_id("selection")).to_contain_text("#2")


def test_the_picture_moves_while_a_point_is_dragged(kkt):
    dots = kkt.page.locator('.chart [data-trace="class +1"]')
    before = dots.get_attribute("d")
    kkt.page.mouse.move(*kkt.pixel(4, 3))
    kkt.page.mouse.down()
    kkt.page.mouse.move(*kkt.pixel(4, 4), steps=3)
    expect(kkt.page.get_by_test_id("point")).to_contain_text("y·f = 2 > 1")
    assert dots.get_attribute("d") != before


def test_typed_multipliers_are_judged_and_non_numbers_lose_nothing(kkt):
    verdict = kkt.page.get_by_test_id("verdict")
    kkt.button("Your answer").click()
    for name, text in (("α₁", "1/4"), ("α₃", "1/2"), ("b", "2")):
        kkt.box(f"Your {name}").fill(text)
    expect(verdict).to_contain_text("Stationarity: Σ αi yi = 0 fails by 0.25")
    kkt.box("Your α₃").fill("a quarter")
    expect(kkt.page.get_by_role("alert")).to_contain_text("“a quarter” is not a number")
    expect(kkt.box("Your α₁")).to_have_value("1/4")
    expect(kkt.box("Your α₃")).to_have_value("a quarter")
    kkt.box("Your α₃").fill("0,25")
    expect(verdict).to_contain_text("Every KKT condition holds")
    assert kkt.drawn("boundary").sum(axis=1) == approx(4, abs=0.02)


def test_dragging_your_own_line(kkt):
    kkt.button("Your answer").click()
    kkt.press("A line, w and b")
    for grip, target in ((0, (2, 2)), (1, (2.5, 2.5))):
        kkt.page.mouse.move(*kkt.pixel(*kkt.drawn("grips")[grip]))
        kkt.page.mouse.down()
        kkt.redraws(kkt.page.mouse.move, *kkt.pixel(*target))
        kkt.page.mouse.up()
    assert kkt.drawn("boundary").sum(axis=1) == approx(4, abs=0.15)
    assert kkt.drawn("margin +1").sum(axis=1) == approx(5, abs=0.15)
    expect(kkt.page.get_by_test_id("verdict")).to_contain_text("above the optimum")
    assert kkt.scene.points == THREE.points


def test_forces_and_loss(kkt):
    kkt.press("Forces")
    assert kkt.drawn("nearest").ravel() == approx([3, 3, 1, 1], abs=0.02)
    expect(kkt.page.locator('[data-trace="total"]')).to_have_text(["0.25", "0.25"])
    kkt.button("Loss").click()
    kkt.button("Soft margin").click()
    kkt.enter("λ", "4/3")
    expect(kkt.page.get_by_test_id("losses").locator("td")).to_have_text(["1", "2", "0"])


def test_each_odd_case(kkt):
    said = kkt.page.get_by_test_id("explanation")
    kkt.button("Odd cases").click()
    for title, remark in (
        ("On the margin, α = 0", "1 point on the margin has α = 0"),
        ("w = 0", "f is constant"),
        ("Not separable", "convex hulls overlap"),
        ("b is an interval", "any b from 0.6 to 1"),
    ):
        kkt.button(title).click()
        expect(said).to_contain_text(remark)
    assert kkt.drawn("b range")[[0, -1], 0] == approx([0.75, 1.25], abs=0.01)
    kkt.press("Two α, one line")
    kkt.box("Mixture").press("End")
    expect(kkt.page.get_by_test_id("mixture")).to_contain_text("0.5, 0, 0.5")
    expect(kkt.page.get_by_test_id("mixture")).to_contain_text("every KKT condition holds")
    assert kkt.drawn("boundary")[:, 0] == approx(1, abs=0.01)


def test_the_interior_point_run_starts_infeasible_and_plays_to_the_optimum(lab, url):
    page = lab.open(f"{url}/solver", THREE).page
    expect(page.get_by_test_id("story")).to_contain_text("Infeasible")
    expect(page.locator('[data-trace="feasible"]')).to_be_visible()
    lab.press("Step forward")
    lab.button("Play").click()
    expect(page.get_by_test_id("story")).to_contain_text("cvxopt stops here")
    expect(lab.button("Play")).to_be_visible()
    assert int(lab.board.get_attribute("data-frame")) > 20
    assert lab.drawn("boundary").sum(axis=1) == approx(4, abs=0.02)
    lab.press("Rewind")
    expect(page.get_by_test_id("step")).to_contain_text("0 of")


def test_smo_shows_its_pair_its_clipping_and_its_cap(lab, url):
    page = lab.open(f"{url}/solver", replace(THREE, mode=Mode.SOFT, held="C", penalty=0.1)).page
    lab.press("SMO")
    lab.press("Step forward")
    expect(page.get_by_test_id("story")).to_contain_text("α₁ and α₃")
    expect(page.locator('[data-trace="clipped"]')).to_be_attached()
    assert lab.drawn("pair").ravel() == approx([3, 3, 1, 1], abs=0.02)
    for name in ("Set-up", "Overlap", "SMO"):
        lab.press(name)
    lab.enter("λ", "1e-6")
    expect(page.get_by_test_id("story")).to_contain_text("capped at 400 steps")
    lab.box("Step").press("End")
    expect(page.get_by_test_id("step")).to_have_text("400 of 400")
