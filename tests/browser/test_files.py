"""Bring data in, and take results away."""

import csv
import io
from xml.etree import ElementTree

import numpy as np
from PIL import Image
from playwright.sync_api import expect
from pytest import approx
from sklearn.preprocessing import StandardScaler

from svm_engine import fit
from tests.browser.lab import THREE
from tests.tables.files import NASTY_CLASSES, NASTY_COLUMNS, nasty_csv, workbook


def upload(lab, content, name="data.csv"):
    lab.button("Import").click()
    buffer = content.encode() if isinstance(content, str) else content
    lab.box("Choose a file").set_input_files({"name": name, "mimeType": "", "buffer": buffer})


def download(lab, name):
    with lab.page.expect_download() as waiting:
        lab.button(name).click()
    return waiting.value.path().read_bytes()


def alphas(lab):
    text = download(lab, "Table as CSV").decode("utf-8-sig")
    return [float(row["alpha"]) for row in csv.DictReader(io.StringIO(text))]


def test_upload_edit_link_and_a_fresh_browser_give_the_same_alpha(new_lab, url):
    first = new_lab().open(f"{url}/kkt")
    upload(first, nasty_csv().encode("utf-16"))
    expect(
        first.page.get_by_role("dialog").get_by_role("checkbox", name="Standardise")
    ).to_be_checked()
    first.press("Use these 6 points")
    first.click(1, 2000)
    before = first.page.url
    first.drag(first.pixel(4, 3100), first.pixel(3, 2500))
    expect(first.page).not_to_have_url(before)
    table = np.array(first.scene.points)
    assert table[[1, 6], :2] == approx(np.array([[3, 2500], [1, 2000]]), rel=0.02)
    first.button("Share").click()
    expect(first.page.get_by_alt_text("QR code of the link")).to_be_visible()
    expect(first.box("Link to this scene")).to_have_value(first.page.url)

    second = new_lab().open(first.box("Link to this scene").input_value())
    second.button("Share").click()
    model = fit(StandardScaler().fit_transform(table[:, :2]), table[:, 2], lam=0.01)
    assert alphas(second) == approx(alphas(first), abs=1e-9)
    assert alphas(second) == approx(model.alpha, abs=1e-9)


def test_names_stay_text_on_the_page_and_in_the_figures(lab, url):
    lab.open(url)
    upload(lab, nasty_csv(), "<i>.csv")
    expect(lab.page.get_by_test_id("preview")).to_contain_text(NASTY_CLASSES[0])
    lab.press("Use these 6 points")
    for name in NASTY_COLUMNS[:2]:
        expect(lab.board).to_contain_text(name)
    expect(lab.page.get_by_label("Legend")).to_contain_text(f"−1: {NASTY_CLASSES[0]}")
    expect(lab.page.locator("img[src=x]")).to_have_count(0)
    lab.button("Share").click()
    svg = download(lab, "Figure as SVG")
    words = "".join(ElementTree.fromstring(svg).itertext())
    assert all(
        name in words for name in (*NASTY_COLUMNS[:2], *NASTY_CLASSES, "Boundary", "λ = 0.01")
    )
    assert b"var(--" not in svg
    picture = Image.open(io.BytesIO(download(lab, "Figure as PNG"))).convert("RGB")
    assert picture.width > 2500
    assert {(11, 107, 203), (217, 106, 0)} <= {colour for _, colour in picture.getcolors(10**6)}


def test_pasting_choosing_columns_and_undoing(lab, url):
    lab.open(url, THREE).button("Import").click()
    lab.box("Paste a table").fill(
        "n\ta\tb\tc\tkind\n1\t1,5\t2\t7\tx\n2\t3,5\tNA\t9\ty\n3\t0,5\t5\t8\ty\n4\t2\t1\t6\tx"
    )
    expect(lab.page.get_by_test_id("left out")).to_contain_text("Line 3: “b” is missing")
    lab.box("Up (x₂)").select_option(label="c")
    lab.press("Use these 4 points")
    assert lab.scene.points == ((1.5, 7, -1), (3.5, 9, 1), (0.5, 8, 1), (2, 6, -1))
    lab.press("Undo")
    assert lab.scene == THREE


def test_a_sheet_is_picked_and_a_bad_file_changes_nothing(lab, url):
    lab.open(url, THREE)
    upload(
        lab,
        workbook(one=[[1, 2, "a"], [3, 1, "b"]], two=[[n + 0.5, n * n, n / 7] for n in range(20)]),
    )
    expect(lab.page.get_by_test_id("import count")).to_have_text("2 points")
    lab.box("Sheet").select_option("two")
    expect(lab.page.get_by_role("alert")).to_contain_text("continuous")
    lab.page.keyboard.press("Escape")
    upload(lab, b"1,2,a\n" * 3_600_000)
    expect(lab.page.get_by_role("alert")).to_contain_text("over 20 MB")
    assert lab.scene == THREE


def test_a_scene_too_large_for_a_link_survives_a_reload_and_travels_as_a_file(new_lab, url):
    X = np.random.default_rng(0).normal(size=(12_000, 2))
    lab = new_lab().open(url)
    upload(lab, "".join(f"{a!r},{b!r},{a + b > 0}\n" for a, b in X.tolist()))
    lab.press("Use a sample of 10,000")
    lab.expect_points(10_000)
    classifier = lab.page.get_by_test_id("classifier").inner_text()
    lab.page.reload()
    lab.expect_points(10_000)
    lab.button("Share").click()
    expect(lab.page.get_by_test_id("no link")).to_contain_text("Save the scene file")

    other = new_lab().open(lab.page.url)
    expect(other.page.get_by_role("alert")).to_contain_text("too large for a link")
    upload(other, download(lab, "Scene as JSON"), "svm_scene.json")
    other.press("Open this scene")
    expect(other.page.get_by_test_id("classifier")).to_have_text(classifier, use_inner_text=True)
