"""A student takes a lesson and an exercise; a lecturer collects a deck and presents it."""

import re

from playwright.sync_api import expect

from svm_app.lessons.exercises import exercise
from svm_app.scene.deck import read_deck_file
from tests.browser.lab import THREE
from tests.harness import Server, streamlit_run


def check(lab):
    return lab.page.get_by_test_id("check")


def expect_heading(lab, text):
    expect(lab.page.get_by_role("heading", name=text, exact=True)).to_be_visible()


def test_a_student_completes_a_lesson_and_keeps_their_own_scene(lab, url):
    lab.open(url, THREE)
    lab.page.get_by_role("link", name="Lessons").click()
    lab.box("Lesson").select_option(label="2. Margin and support vectors")
    lab.expect_points(2)
    lab.button("It grows").click()
    expect(lab.page.get_by_test_id("answer")).to_have_count(0)
    lab.drag(lab.pixel(2, 2), lab.pixel(4, 4))
    expect(check(lab)).to_have_text("✓ Done.")
    expect(lab.button("✗ It grows")).to_be_visible()
    lab.page.wait_for_url(re.compile("work="))
    lab.page.reload()
    expect(check(lab)).to_have_text("✓ Done.")
    expect(lab.button("✗ It grows")).to_be_visible()
    lab.button("Explain").click()
    expect(lab.page.get_by_test_id("answer")).to_contain_text("5.66 wide")

    lab.button("Next").click()
    lab.expect_points(8)
    ringed = lab.drawn("free")
    for spot in [*lab.drawn("class +1"), *lab.drawn("class −1")]:
        if abs(ringed - spot).max(axis=1).min() > 0.05:
            lab.click(*spot)
    expect(check(lab)).to_have_text("✓ Done.")

    lab.button("Next").click()
    lab.expect_points(8)
    lab.click(3, 3)
    expect(check(lab)).to_contain_text("has not moved")
    lab.click(0.3, 0.4)
    expect(check(lab)).to_have_text("✓ Done.")

    lab.page.get_by_role("link", name="Playground").click()
    lab.expect_points(3)
    lab.page.wait_for_url(lambda address: "step=" not in address and "scene=" in address)
    assert lab.scene == THREE


def test_a_student_completes_an_exercise(lab, url):
    lab.open(f"{url}/lessons?step=exercise.plane.1")
    lab.enter("Variant", "2")
    lab.page.wait_for_url(re.compile(r"plane\.2"))
    assert exercise("plane", 2).start.scene.points[4] == (1, -2, 1)
    expect(lab.trace("boundary")).to_have_count(0)
    for name, text in {"w₁": "-4/5", "w₂": "-0,4", "b": "1", "width": "sqrt 5"}.items():
        lab.box(f"Your {name}").fill(text)
    lab.page.reload()
    expect(lab.box("Your width")).to_have_value("sqrt 5")
    lab.button("Check").click()
    expect(check(lab)).to_contain_text("flip the switch")
    lab.button("w·x + b").click()
    expect(check(lab)).to_have_text("✓ Right.")
    expect(lab.trace("boundary")).to_have_count(1)

    lab.button("Homework sheets").click()
    lab.box("Number of variants").fill("3")
    expect(lab.page.get_by_role("dialog")).to_contain_text("3 variants, each")
    with lab.page.expect_download() as download:
        lab.button("Key as HTML").click()
    assert download.value.path().read_text("utf-8").count("Answer.") == 3 * 8


def test_a_clicker_reveals_a_step_and_the_magnified_board_takes_a_drag(lab, url):
    lab.open(f"{url}/lessons?step=margin.width")
    lab.press("Present")
    expect(lab.trace("boundary")).to_have_count(0)
    lab.redraws(lab.page.keyboard.press, "PageDown")
    expect(lab.trace("boundary")).to_have_count(1)
    lab.page.wait_for_timeout(300)  # for the window to finish growing
    lab.drag(lab.pixel(2, 2), lab.pixel(3, 4))
    expect(lab.readout("Band width")).to_have_text("5")
    lab.page.keyboard.press("ArrowRight")
    expect(lab.page.get_by_test_id("answer")).to_be_visible()
    lab.page.keyboard.press("ArrowRight")
    expect_heading(lab, "Only support vectors matter")
    lab.page.keyboard.press("q")
    expect(lab.page.get_by_role("img", name="QR code of the link")).to_be_visible()
    lab.page.keyboard.press("PageUp")
    expect_heading(lab, "The margin is 2/‖w‖")
    lab.page.keyboard.press("Escape")
    expect(lab.button("Glossary")).to_be_visible()


def test_a_deck_is_collected_saved_and_reopened_in_another_browser(new_lab, url, tmp_path):
    lab = new_lab().open(url, THREE)
    lab.button("Share").click()
    lab.button("Add as a slide").click()
    expect(lab.page.get_by_role("dialog")).to_contain_text("Slide 1")
    lab.open(f"{url}/lessons?step=deck.1")
    lab.expect_points(3)
    lab.enter("Title", "<i>$x$</i>")
    lab.box("Notes").fill("Who pushes?")
    lab.button("Add my playground scene as a slide").click()
    lab.expect_points(40)
    lab.button("Move earlier").click()
    expect(lab.button("2. <i>$x$</i>")).to_be_visible()
    with lab.page.expect_download() as download:
        lab.button("Save deck").click()
    text = download.value.path().read_text("utf-8")
    assert [(len(each.scene.points), each.notes) for each in read_deck_file(text)] == [
        (40, ""),
        (3, "Who pushes?"),
    ]

    other = new_lab().open(url)
    other.button("Import").click()
    (tmp_path / "cut.json").write_text(text[:-40], "utf-8")
    other.box("Choose a file").set_input_files(tmp_path / "cut.json")
    expect(other.page.get_by_role("alert")).to_contain_text("This deck file is damaged")
    other.box("Choose a file").set_input_files(download.value.path())
    other.button("Open this deck").click()
    other.button("2. <i>$x$</i>").click()
    other.expect_points(3)
    other.button("Present").click()
    expect_heading(other, "<i>$x$</i>")


def test_a_restart_loses_neither_the_work_in_a_step_nor_the_deck(lab):
    with Server(streamlit_run("app.py")) as server:
        lab.open(f"{server.url}/lessons?step=margin.newcomer")
        lab.click(3, 3)
        lab.button("Deck").click()
        lab.button("Add this scene").click()
        expect(lab.button("1. 40 points")).to_be_visible()
        server.stop()
        server.start()
        lab.button("Lessons").click()
        lab.expect_points(9)
        lab.button("Deck").click()
        expect(lab.button("1. 40 points")).to_be_visible()
