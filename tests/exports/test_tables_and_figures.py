import csv
import io

import pytest
from pytest import approx

from svm_app.exports.point_table import as_csv, as_latex, columns_of
from svm_app.notebook import plot
from svm_app.scene.machines import fit_machines
from svm_app.scene.outcomes import Solver
from svm_app.scene.scene import Recipe, Scene
from svm_engine import InvalidInput, fit, fit_multiclass
from tests.browser.lab import THREE
from tests.tables.files import NASTY_CLASSES, NASTY_COLUMNS, imported, nasty_csv

NASTY = imported(nasty_csv()).into(Scene(), "nasty")
MODEL = fit([[3, 3], [4, 3], [1, 1]], [1, 1, -1])


def columns(scene):
    return columns_of(scene, Solver().solve(scene.problem))


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def test_the_csv_has_each_points_numbers():
    rows = rows_of(as_csv(columns(THREE)))
    assert [float(row["alpha"]) for row in rows] == approx([0.25, 0, 0.25])
    assert [float(row["y*f"]) for row in rows] == approx([1, 1.5, 1])
    assert (rows[1]["position"], rows[1]["multiplier"]) == ("outside the band", "zero")


def test_no_text_in_the_csv_starts_a_formula():
    first = rows_of(as_csv(columns(NASTY)))[0]
    assert f"'{NASTY_COLUMNS[1]}" in first
    assert first[NASTY_COLUMNS[2]] == "'=1+1;'@x_#&~"


def test_latex_gets_every_special_letter_escaped():
    text = as_latex(columns(NASTY))
    assert r"50\% \textbackslash{}n'''\{x\}" in text
    assert r"\$x\textasciicircum{}2\$ \textless{}b\textgreater{}" in text
    assert r"=1+1;@x\_\#\&\textasciitilde{}" in text
    assert r"$3$ & $1$ & $1$ & $-1$ & $0.25$ & $1$ & $0$ & on the margin & free \\" in as_latex(
        columns(THREE)
    )


def test_a_multiclass_table_has_a_column_for_each_machine():
    scene = Scene(Recipe("trio", 9).points())
    model = fit_machines(scene, "pairs")
    rows = rows_of(as_csv(columns_of(scene, model)))
    assert [row["predicted"] for row in rows] == list("ABC" * 3)
    alpha = [float(row["alpha, B against C"]) for row in rows if row["class"] != "A"]
    assert alpha == model.machines[2].model.alpha.tolist()


def test_the_notebook_figure_has_the_boundary_and_names_as_plain_text():
    figure = plot(MODEL, features=NASTY_COLUMNS[:2], classes=NASTY_CLASSES)
    boundary = next(each for each in figure.data if each.name == "boundary")
    assert [x + y for x, y in zip(boundary.x, boundary.y, strict=True)] == approx([4, 4])
    assert figure.layout.xaxis.title.text == "&lt;img src=x onerror=alert(1)&gt;"
    assert not any({*"<$"} & {*each.name} for each in figure.data)
    assert "var(--" not in figure.to_json()


def test_the_notebook_figure_takes_many_classes_but_only_two_features():
    figure = plot(fit_multiclass([[0, 0], [2, 0], [1, 2]], ["x", "y", "z"]))
    assert [each.name for each in figure.data if each.showlegend] == ["x", "y", "z", "Boundary"]
    with pytest.raises(InvalidInput, match="two features"):
        plot(fit([[0], [1]], [1, -1]))


def test_a_model_prints_as_a_summary():
    lines = [" ".join(line.split()) for line in str(MODEL).splitlines()]
    assert lines[0] == "SVM: Linear(), hard margin"
    assert {"w (0.5, 0.5)", "b 2", "support vectors 2", "KKT conditions hold"} < {*lines}
