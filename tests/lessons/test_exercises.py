import re
import zlib
from fractions import Fraction
from functools import reduce
from html.parser import HTMLParser

import numpy as np
import pytest
from pytest import approx
from sklearn.svm import SVC

from svm_app.exports.homework import Variant, as_html, as_latex
from svm_app.lessons.exercises import KINDS, exercise
from svm_app.lessons.facts import Facts
from svm_app.lessons.written import read_written
from svm_app.scene.edits import apply_edit
from svm_engine import InvalidInput, extreme_optima
from tests.lessons.student import Student

SEEDS = range(1, 201)
every_kind = pytest.mark.parametrize("kind", KINDS)


def missing(step, fields, *edits):
    return step.missing(Facts(reduce(apply_edit, edits, step.start.scene), fields))


def value_of(text):
    return read_written(text, "x").value


def perturbed(step):
    """Each is the key with one thing changed."""
    key = step.moves.fields
    for box in step.boxes:
        yield key | {f"box {box}": f"{value_of(key[f'box {box}']) + 0.1:.6f}"}, ()
    for tick in step.ticks:
        yield key | {f"tick {tick}": "" if f"tick {tick}" in key else "yes"}, ()
    for edit in step.moves.edits:
        model = step.end.model
        away = np.array(edit["to"]) + 3 * model.y[-1] * model.w / np.linalg.norm(model.w)
        yield {}, [edit | {"to": away.tolist()}]


@every_kind
def test_the_key_passes_and_a_perturbed_answer_fails(kind):
    for seed in SEEDS:
        step = exercise(kind, seed)
        assert missing(step, step.moves.fields, *step.moves.edits) is None, seed
        assert missing(step, {}), seed
        wrong = list(perturbed(step))
        assert wrong
        for fields, edits in wrong:
            assert missing(step, fields, *edits), (seed, fields)


@every_kind
def test_points_are_small_and_whole_and_answers_are_simple(kind):
    tasks = set()
    for seed in SEEDS:
        step = exercise(kind, seed)
        table = np.array(step.end.scene.points)
        assert (table == table.round()).all()
        assert np.abs(table).max() <= 6
        assert len({*map(tuple, table[:, :2])}) == len(table)
        assert (step.start.scene.view.depth_of(table[:, :2]) > 0).all()
        assert step.start.scene.view.grid_steps == (1, 1)
        for box in set(step.boxes) - {"width"}:
            assert Fraction(step.moves.fields[f"box {box}"].replace("−", "-")).denominator <= 50
        tasks.add((step.start.scene.points, step.text))
    assert len(tasks) > 150


@pytest.mark.parametrize("kind", ["plane", "alpha", "slack", "gram"])
def test_the_key_passes_in_rounded_decimals(kind):
    for seed in SEEDS:
        step = exercise(kind, seed)
        rounded = {name: f"{value_of(text):.3f}" for name, text in step.moves.fields.items()}
        assert missing(step, rounded) is None, seed


@pytest.mark.parametrize("seed", range(1, 21))
def test_the_keys_agree_with_libsvm(seed):
    step = exercise("plane", seed)
    table, key = np.array(step.start.scene.points), step.moves.fields
    peer = SVC(kernel="linear", C=1e6, tol=1e-9).fit(table[:, :2], table[:, 2])
    expected = [*peer.coef_[0], -peer.intercept_[0], 2 / np.linalg.norm(peer.coef_)]
    assert list(map(value_of, key.values())) == approx(expected, abs=1e-5)


def test_b_is_read_in_the_convention_on_show():
    step = next(
        each for seed in SEEDS if abs((each := exercise("plane", seed)).start.model.b) > 0.1
    )
    key, plus = step.moves.fields, {"op": "sign", "name": "plus"}
    negated = key | {"box b": str(-value_of(key["box b"]))}
    assert missing(step, negated, plus) is None
    assert "flip the switch" in missing(step, negated)
    assert "flip the switch" in missing(step, key, plus)


def test_any_of_many_optimal_multipliers_passes():
    steps = [
        each for seed in SEEDS if not (each := exercise("alpha", seed)).start.model.alpha_is_unique
    ]
    assert len(steps) > 10
    for step in steps:
        first, last = extreme_optima(step.start.model)
        for share, passes in ((0, True), (1 / 3, True), (1, True), (1.5, False)):
            alpha = first + share * (last - first)
            fields = {
                f"box {box}": f"{each:.3f}" for box, each in zip(step.boxes, alpha, strict=True)
            }
            assert (missing(step, fields) is None) == passes


def test_a_wrong_plane_is_explained():
    step = exercise("plane", 1)
    key = {name: value_of(text) for name, text in step.moves.fields.items()}

    def scaled(factor, *names):
        return missing(
            step,
            {name: str(value * (factor if name in names else 1)) for name, value in key.items()},
        )

    line = "box w₁", "box w₂", "box b"
    assert "have $y f = 2$" in scaled(2, *line)
    assert "must be positive on class +1" in scaled(-1, *line)
    assert "half the band" in scaled(0.5, "box width")


def test_each_group_of_conditions_is_set_and_only_one_at_a_time():
    keys = [tuple(exercise("broken", seed).moves.fields) for seed in SEEDS]
    assert {len(key) for key in keys} == {1}
    assert len(set(keys)) == 5


def test_a_variant_keeps_its_points_so_that_printed_sheets_stay_true():
    points = [exercise(kind, seed).start.scene.points for kind in KINDS for seed in (1, 17, 200)]
    assert zlib.crc32(repr(points).encode()) == 2662867524


@every_kind
def test_the_solution_is_hidden_until_it_is_found(kind):
    student = Student(f"exercise.{kind}.3")
    assert {trace["name"] for trace in student.frame["figure"]["data"]} == {"class +1", "class −1"}
    student.make(exercise(kind, 3).moves)
    assert student.read("check") == ""
    student.enter({"checked": "yes"})
    assert student.read("check") == "✓ Right."
    assert "boundary" in {trace["name"] for trace in student.frame["figure"]["data"]}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("-3/4", -0.75),
        ("0,5", 0.5),
        ("½", 0.5),
        ("2√2", 8**0.5),
        ("2 sqrt 5", 20**0.5),
        ("2/sqrt(5)", 0.8**0.5),
        ("−√2/2", -(0.5**0.5)),
        ("2*sqrt(1/4)", 1),
        (" 1 / 8 ", 0.125),
    ],
)
def test_a_number_can_be_written_in_many_ways(text, value):
    assert value_of(text) == approx(value)


@pytest.mark.parametrize(
    "text",
    ["", "x", "1½", "1 1/2", "√-1", "sqrt(-1)", "1/√0", "√2√2", "1/0", "1e999", "√", "9" * 200],
)
def test_what_is_no_number_gets_a_message(text):
    with pytest.raises(InvalidInput):
        value_of(text)


def test_rounding_is_forgiven_but_guessing_is_not():
    accepted = [
        read_written(text, "x").stands_for(2 / 3) for text in ("0.67", "0.6666", "0.7", "1", "0.68")
    ]
    assert accepted == [True, True, False, False, False]


class Tags(HTMLParser):
    depth = 0

    def handle_starttag(self, tag, attributes):
        self.depth += tag != "meta"

    def handle_endtag(self, tag):
        self.depth -= 1


def test_sheets_hold_every_variant_and_only_the_key_holds_answers():
    variants = [Variant(seed, [exercise(kind, seed) for kind in KINDS]) for seed in range(1, 31)]
    for write in (as_html, as_latex):
        sheet, key = write(variants, False), write(variants, True)
        assert re.findall(r"variant (\d+)", sheet) == [str(seed) for seed in range(1, 31)]
        assert (sheet.count("Answer."), key.count("Answer.")) == (0, 30 * len(KINDS))
    assert key.isascii()
    assert key.count("{") == key.count("}")
    assert all(line.count("$") % 2 == 0 for line in key.splitlines())
    tags = Tags()
    tags.feed(as_html(variants, True))
    assert tags.depth == 0
