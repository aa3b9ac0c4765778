"""The table of every point, as CSV and as LaTeX."""

import csv
import io
import re
from typing import NamedTuple

import numpy as np

from svm_app.figures.words import point_place
from svm_app.scene.classes import LABELS
from svm_app.scene.machines import split_name, split_of
from svm_app.scene.scene import Scene
from svm_engine import Model, MulticlassModel

_STATES = ("zero", "free", "at C")
_TEX = {
    **{sign: f"\\{sign}" for sign in "&%$#_{}"},
    **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"},
    **{"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", '"': r"\texttt{\char34}"},
    **{"`": r"\textasciigrave{}", "-": "-{}", "₁": "$_1$", "₂": "$_2$", "−": "$-$"},
}


class Column(NamedTuple):
    """`symbol` is LaTeX that stands in for the name."""

    name: str
    values: list[str] | list[float] | list[int]
    symbol: str = ""


def tex_text(text: str) -> str:
    return "".join(_TEX.get(letter, letter) for letter in text)


def columns_of(scene: Scene, model: Model | MulticlassModel) -> list[Column]:
    points = (
        scene.points
        if isinstance(model, MulticlassModel)
        else [scene.points[row] for row in scene.split_rows]
    )
    names = scene.source.columns if scene.source else ("x1", "x2", "class")
    symbols = ("", "") if scene.source else ("$x_1$", "$x_2$")
    n = len(points)
    columns = [
        Column("point", list(range(1, n + 1))),
        *(Column(names[at], [point[at] for point in points], symbols[at]) for at in (0, 1)),
    ]
    if isinstance(model, MulticlassModel) or scene.source or not scene.is_plain:
        columns.append(Column(names[2], [scene.name_of(point[2]) for point in points]))
    if isinstance(model, MulticlassModel):
        columns.append(
            Column("predicted", [scene.name_of(LABELS[at]) for at in model.predict(model.X)])
        )
        for machine in model.machines:
            alpha, name = np.zeros(n), split_name(scene, split_of(model, machine))
            alpha[machine.rows] = machine.model.alpha
            columns.append(Column(f"alpha, {name}", alpha.tolist(), rf"$\alpha$, {tex_text(name)}"))
        return columns
    return [
        *columns,
        Column("y", model.y.tolist(), "$y$"),
        Column("alpha", model.alpha.tolist(), r"$\alpha$"),
        Column("y*f", model.margins.tolist(), r"$y\,f$"),
        Column("slack", model.slack.tolist(), r"$\xi$"),
        Column("position", [point_place(model, row) for row in range(n)]),
        Column("multiplier", [_STATES[state] for state in model.multipliers]),
    ]


def _inert(cell: str | float) -> str | float:
    """A spreadsheet would run text that starts like a formula, also after a semicolon."""
    if not isinstance(cell, str) or re.fullmatch(r"[-+]?\d+(\.\d+)?", cell):
        return cell
    return re.sub(r"(^|;\s*)(?=[=+\-@])", r"\1'", cell)


def as_csv(columns: list[Column]) -> str:
    """With every digit, and the byte-order mark by which Excel knows UTF-8."""
    file = io.StringIO()
    rows = zip(*([column.name, *column.values] for column in columns), strict=True)
    csv.writer(file).writerows(map(_inert, row) for row in rows)
    return f"\ufeff{file.getvalue()}"


def _tex_cell(cell: str | float, digits: int) -> str:
    if isinstance(cell, str):
        return tex_text(cell)
    mantissa, _, exponent = f"{cell:.{digits}g}".partition("e")
    return rf"${mantissa} \times 10^{{{int(exponent)}}}$" if exponent else f"${mantissa}$"


def as_latex(columns: list[Column]) -> str:
    """The coordinates keep their digits; the results get five."""
    alignment = "".join("l" if isinstance(each.values[0], str) else "r" for each in columns)
    cells = (
        [_tex_cell(value, 15 if place < 3 else 5) for value in column.values]
        for place, column in enumerate(columns)
    )
    lines = [
        r"% Needs \usepackage{longtable}, and XeLaTeX or LuaLaTeX for names in other scripts.",
        rf"\begin{{longtable}}{{{alignment}}}",
        r"\hline",
        " & ".join(each.symbol or tex_text(each.name) for each in columns) + r" \\",
        r"\hline\endhead",
        *(" & ".join(row) + r" \\" for row in zip(*cells, strict=True)),
        r"\hline",
        r"\end{longtable}",
    ]
    return "\n".join(lines) + "\n"
