"""The kernels, tuning and multi-class pages, used as a student would."""

import re
from dataclasses import replace

import numpy as np
from playwright.sync_api import expect
from pytest import approx

from svm_app.scene.scene import Mode, Recipe, Scene
from svm_engine import Gaussian, Laplace, cross_validate, fit
from tests.browser.lab import THREE

MOONS = Scene(Recipe("moons", 40).points(), Mode.KERNEL, recipe=Recipe("moons", 40))
TRIO = Scene(Recipe("trio", 30).points(), recipe=Recipe("trio", 30))
X, Y = MOONS.table[:, :2], MOONS.table[:, 2]


def test_a_click_in_the_gallery_adopts_the_fit_that_it_shows(lab, url):
    lab.open(f"{url}/kernels", MOONS)
    model, tile = fit(X, Y, Laplace(), lam=0.01), lab.button("Use the Laplace kernel")
    expect(tile).to_contain_text(f"{len(model.support)} SV · {len(model.errors)} error")
    expect(lab.page.locator(".tiles [data-trace=boundary]")).to_have_count(9)
    lab.redraws(tile.click)
    expect(lab.page.get_by_test_id("about")).to_contain_text("Laplace")
    assert lab.scene.kernel == Laplace()


def test_the_lift_plays_turns_and_shows_the_kernel_trick(lab, url):
    lab.open(f"{url}/kernels", THREE).press("Lift")
    lab.press("Cone")
    # (3, 3)·(1, 1) = 6
    expect(lab.page.get_by_test_id("trick")).to_contain_text(re.compile(r"φ\(z\) =\s36.*²\s=\s36"))
    plane = lab.page.locator('[data-trace="plane 0"]')
    before = plane.get_attribute("d")
    lab.drag(lab.spot_in("The lifted points", 0.5), lab.spot_in("The lifted points", 0.7))
    expect(plane).not_to_have_attribute("d", before)
    lab.button("Lift from the flat plane").click()
    expect(plane).to_have_count(0)
    expect(plane).to_have_count(1)


def test_mercer_passes_without_proof_and_tanh_fails(lab, url):
    lab.open(f"{url}/kernels", MOONS).press("Mercer")
    expect(lab.page.get_by_test_id("mercer")).to_contain_text("not a proof")
    lab.press("See tanh fail")
    least = np.linalg.eigvalsh(np.tanh(X @ X.T - 3))[0]
    expect(lab.page.get_by_test_id("mercer")).to_contain_text(f"down to −{-least:.4g}")


def test_the_network_adds_up_to_f_at_the_dragged_probe(lab, url):
    lab.open(f"{url}/kernels", replace(THREE, snap=True)).press("Network")
    lab.drag(lab.pixel(*lab.drawn("grips")[0]), lab.pixel(5, 1))
    total = lab.page.get_by_test_id("network sum")
    expect(total).to_contain_text(re.compile(r"4\.5\d* −\s1\.5\d* −\s2 =\s(1|0\.99)"))


def test_the_path_marks_the_hard_margin_and_scrubbing_moves_the_board(lab, url):
    lab.open(f"{url}/tuning", THREE)
    expect(lab.page.get_by_test_id("hard from")).to_contain_text("λ = 0.6667 down (C ≥ 0.25)")
    lab.page.mouse.move(*lab.spot_in("Every α against λ", 0.5))
    lab.page.mouse.down()
    lab.page.mouse.move(*lab.spot_in("Every α against λ", 0.93), steps=5)
    expect(lab.page.get_by_test_id("explanation")).to_contain_text("need slack")
    lab.page.mouse.up()
    lab.press("Next change, at a smaller λ")
    expect(lab.page.get_by_test_id("change")).to_contain_text(
        "α₁ goes from C to free, α₃ goes from C to free"
    )
    assert (lab.scene.mode, lab.scene.penalty) == (Mode.SOFT, approx(2 / 3, rel=2e-3))


def test_one_click_overfits_and_one_underfits(lab, url):
    lab.open(f"{url}/tuning", MOONS).press("Test points")
    lab.press("Overfit")
    expect(lab.readout("Training error")).to_have_text("0%")
    expect(lab.page.get_by_test_id("diagnosis")).to_contain_text("overfitting")
    lab.press("Underfit")
    expect(lab.page.get_by_test_id("diagnosis")).to_contain_text("underfitting")
    lab.press("Hold out a third")
    assert len(lab.drawn("test +1")) == len(lab.drawn("test −1")) == 6
    assert lab.scene.points == MOONS.points


def test_a_cell_of_the_map_holds_the_engines_score_and_a_click_adopts_it(lab, url):
    lab.open(f"{url}/tuning", MOONS).press("Cross-validation")
    expect(lab.page.get_by_test_id("best")).to_be_visible()
    error = cross_validate(X, Y, Gaussian(13), [0.1]).errors[0, 0]
    lab.press(f"γ = 13, λ = 0.1: {100 * error:.3g}%")
    assert (lab.scene.kernel, lab.scene.penalty) == (Gaussian(13), 0.1)
    lab.open(f"{url}/tuning", THREE).press("Cross-validation")
    expect(lab.page.get_by_role("status")).to_contain_text("Class −1 has only 1 point")


def test_long_work_shows_progress_and_gives_way_to_an_edit(lab, url):
    lab.open(f"{url}/tuning", Scene(Recipe("overlapping", 600).points(), Mode.KERNEL))
    lab.press("Cross-validation")
    bar = lab.page.get_by_role("progressbar", name="Cross-validating")
    expect(bar).to_have_attribute("value", re.compile(r"0\.\d*[1-9]"))
    lab.click(-4, 3)
    lab.expect_points(601)
    expect(bar).to_be_visible()


def test_a_machine_opens_on_the_kkt_page_and_no_point_is_dropped(lab, url):
    lab.open(f"{url}/multiclass", TRIO)
    lab.button("Class D").click()
    lab.click(0, -3)
    expect(lab.trace("region 4")).to_be_attached()
    lab.press("Signs alone")
    expect(lab.trace("unclaimed")).to_be_attached()
    lab.press("Machines")
    lab.press("One against one")
    assert lab.scene.rule == "pairs"
    lab.press("B against C")
    lab.button("Open on the KKT page").click()
    expect(lab.box("Classes to separate")).to_have_value("-1 3")
    lab.expect_points(20)
    assert "/kkt" in lab.page.url
    lab.click(-3, 3)
    assert lab.scene.points[:30] == TRIO.points
    assert [point[2] for point in lab.scene.points[30:]] == [4, -1]
    lab.box("Classes to separate").select_option(label="C (+1) against the rest (−1)")
    lab.expect_points(32)
