import re

import numpy as np
import pytest
from pytest import approx

from svm_app.lessons.authoring import lam_set, moved, parameter_set
from svm_app.lessons.course import LESSONS
from svm_app.lessons.facts import Facts
from svm_app.lessons.glossary import GLOSSARY
from svm_app.lessons.places import STEPS
from svm_app.scene.edits import apply_edit
from svm_app.scene.link import encode
from svm_app.scene.scene import Scene
from svm_app.ui.tuning.validation_map import map_steps
from svm_engine import COST, KERNELS, LAMBDA, Group, Position
from tests.lessons.student import Student

every_step = pytest.mark.parametrize("code", STEPS)


def step_at(code):
    return STEPS[code][1]


def test_there_are_ten_lessons_and_no_two_steps_share_a_link():
    assert len(LESSONS) == 10
    assert len(STEPS) == sum(len(lesson.steps) for lesson in LESSONS)


@every_step
def test_a_check_fails_at_the_start_and_passes_on_the_solution(code):
    student, step = Student(code), step_at(code)
    student.enter({"checked": "yes"})
    assert student.read("check")
    assert "✓" not in student.read("check")
    assert student.read("answer") == student.read("hint") == ""
    student.make(step.moves)
    assert "✓" in student.read("check")
    assert step.right_prediction in step.predict.options
    assert f"✓ {step.right_prediction}" in student.words


@every_step
def test_every_text_is_filled_in_in_every_phase(code):
    student = Student(code)
    for student.phase, asked in ((-1, "hint"), (-1, "answer"), (0, ""), (1, ""), (2, "")):
        student.enter({asked: "yes"})
        assert step_at(code).title in student.words
        assert not re.search(r"[{}$]|\bnan\b|A fault in", student.words)


@pytest.mark.parametrize("code", [code for code in STEPS if step_at(code).is_veiled])
def test_a_room_is_asked_before_it_sees_a_picture_that_gives_the_answer_away(code):
    student = Student(code)
    student.phase = 0
    assert step_at(code).right_prediction in student.words.partition("Predict ")[2]


@every_step
def test_a_step_writes_no_result_of_its_own(code):
    """Digits are left to formulas, goals and the numbers of points."""
    step = step_at(code)
    for text in (step.text, step.task, step.hint, step.answer, step.predict.text):
        own = re.sub(r"\{.*?\}|Within 15%|[Pp]oints? \d( and \d)?|at least 3", "", text)
        assert set(re.findall(r"\d+(?:[./]\d+)?", own)) <= {"0", "1", "2"}


def test_the_numbers_in_the_text_are_those_worked_by_hand():
    said = {code: step_at(code).say(step_at(code).answer) for code in STEPS}
    assert "= (4/5, 2/5)" in said["dual.lagrangian"]
    assert "α = (3/8, 1/8, 1/2)" in said["dual.forces"]
    assert "α = (2/5, 0, 2/5)$ and $b = 3/5" in said["kkt.dual"]
    assert "λ = 2/3$, where the cap $C = 1/4" in said["tradeoff.limit"]
    assert "k(1, 2) = 3.83" in str(step_at("beyond.mistakes").notes)


@pytest.mark.parametrize(("step", "group"), list(zip(LESSONS[3].steps, Group, strict=True)))
def test_each_kkt_step_starts_by_breaking_only_its_own_group(step, group):
    verdict = Student(f"kkt.{step.name}").read("verdict").lower()
    assert [each for each in Group if each in verdict] == [group]


def test_what_the_texts_claim_of_their_scenes_is_so():
    assert step_at("slack.hinge").start.model.errors.tolist() == [0]
    assert step_at("slack.hinge").end.model.errors.tolist() == [0]
    assert step_at("tradeoff.outlier").end.model.errors.tolist() == [0]
    assert (step_at("tradeoff.limit").start.model.positions >= Position.INSIDE).sum() >= 2
    assert not step_at("tradeoff.cost").end.model.alpha[3:].any()
    assert 8 in step_at("margin.newcomer").end.model.support
    rare = step_at("beyond.uses").start.model
    assert (rare.predict(rare.X) == -1).all()
    assert np.mean(rare.y == 1) == approx(0.1)
    overfit = step_at("real.overfit")
    assert overfit.end.test_error > 1.5 * overfit.start.test_error


@pytest.mark.parametrize("code", ["tradeoff.outlier", "kernels.gamma", "real.overfit"])
def test_every_slider_setting_that_passes_bears_out_the_prediction(code):
    step, trends = step_at(code), set()
    (name,) = step.controls
    for value in np.geomspace(*step.start.scene.record(name).usual, 60).tolist():
        edit = lam_set(value) if name == "lam" else parameter_set(name, value)
        now = Facts(apply_edit(step.start.scene, edit))
        if step.missing(now) is None:
            trends.add(step.predict.right(step.start, now))
    assert trends == {step.right_prediction}


def test_the_dragged_circle_is_each_of_the_three_kinds_on_its_way():
    scene = step_at("slack.kinds").start.scene
    models = (Facts(apply_edit(scene, moved(4, x, 0))).model for x in range(-3, 4))
    assert {model.positions[3] for model in models} == set(Position)


def test_the_widest_band_that_is_shown_is_empty():
    student = Student("widest.band")
    student.make(step_at("widest.band").moves)
    assert "failing" not in [trace["name"] for trace in student.frame["figure"]["data"]]


def test_the_dual_must_be_climbed_to_its_top():
    student = Student("dual.maximise")
    for text, is_done in (("0.24", False), ("0.25", True)):
        student.enter({"dual α₁": text, "dual α₂": text})
        assert ("✓" in student.read("check")) == is_done


def test_a_view_that_gives_the_answer_away_waits_for_the_prediction():
    student = Student("beyond.signs")
    assert "unclaimed" not in [trace["name"] for trace in student.frame["figure"]["data"]]
    student.enter({"guess": "Yes"})
    assert "unclaimed" in [trace["name"] for trace in student.frame["figure"]["data"]]


def test_the_cross_validation_answer_is_the_least_on_its_map():
    step = step_at("real.validate")
    *_, (_, found) = map_steps(step.start.scene.problem, step.start.scene.units, 5, 0)
    assert found.best == (step.end.scene.kernel, step.end.lam)
    assert step.end.validation_error == approx(found.errors.min())


def test_a_lesson_leaves_the_users_own_scene_alone():
    own = Scene(points=((1.0, 2.0, 1), (3.0, 4.0, -1)))
    student = Student("margin.support", scene=encode(own))
    saved = student.edit({"op": "remove", "index": 0})
    assert len(student.frame["points"]) == 7
    assert saved["link"] == encode(own)
    student.place = "margin.newcomer"
    assert len(student.frame["points"]) == 8
    student.place = "margin.support"
    student.edit({"op": "undo"})
    assert student.edit({"op": "undo"})["link"] == encode(own)
    assert len(student.frame["points"]) == 8


def test_a_step_refuses_the_edits_that_it_does_not_offer():
    student = Student("margin.width")
    student.edit({"op": "clear"})
    assert len(student.frame["points"]) == 2
    assert "you can only drag the points" in student.words


def test_a_link_opens_a_step_with_its_work_but_not_with_other_work():
    step = step_at("margin.width")
    assert "✓" in Student("", step="margin.width", work=encode(step.end.scene)).read("check")
    for work in (encode(Scene()), "junk"):
        student = Student("", step="margin.width", work=work)
        assert student.frame["points"] == step.start.scene.points
        assert re.search("does not belong|is damaged", student.words)
    assert "There is no step called “<b>”" in Student("<b>").words


def test_the_glossary_repeats_the_help_of_every_slider():
    entries = [each for section in GLOSSARY.values() for each in section.items()]
    kernels = (kernel.parameters().values() for kernel in KERNELS.values())
    for record in (LAMBDA, COST, *(record for each in kernels for record in each)):
        assert any(
            name.startswith(record.symbol) and record.meaning in text for name, text in entries
        )
