"""A sheet of exercises, or its worked key, for many variants: as LaTeX and as printable HTML."""

import html
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from svm_app.figures.palette import CLASS_NAMES
from svm_app.lessons.step import Step
from svm_app.lessons.writing import listed, vector

_ABOUT = "Circles are class +1 and squares class −1. Unless you say otherwise, $f(x) = w·x − b$."
_LOWERED = dict(zip("₀₁₂₃₄₅₆₇₈₉", "0123456789", strict=True))
_COMMANDS = {
    **{"α": r"\alpha ", "ξ": r"\xi ", "Σ": r"\sum ", "‖": r"\|", "·": r"\cdot ", "×": r"\times "},
    **{"≥": r"\ge ", "≤": r"\le ", "≈": r"\approx ", "½": r"\frac12 ", "−": "-", "²": "^2"},
}
_STYLE = """
body { max-width: 46em; margin: auto; font: 11pt/1.4 Georgia, serif }
section + section { break-before: page }
article { display: flex; justify-content: space-between; gap: 1em }
article { break-inside: avoid; margin: 1em 0 } span { display: inline-block }
h2 { margin: 0; font-size: 1.05em } p { margin: .3em 0 } svg { flex: none; font: .6px sans-serif }
"""


class Variant(NamedTuple):
    number: int
    steps: Sequence[Step]


def _paragraphs(step: Step, is_key: bool) -> list[str]:
    points = list(enumerate(step.start.scene.points, 1))
    classes = (
        f"Class {name}: "
        + listed(
            f"point {number} at ${vector(each[:2])}$" for number, each in points if each[2] == label
        )
        + "."
        for label, name in CLASS_NAMES.items()
    )
    given = [step.say(step.text), *classes, step.say(step.task)]
    if is_key:
        return [*given, *f"Answer. {step.say(step.answer)}".split("\n")]
    options = step.ticks if step.ticks and not step.ticks[0].isdecimal() else ()
    return [*given, f"Choose from: {listed(options)}."] if options else given


def _grid(step: Step) -> tuple[range, range]:
    view = step.start.scene.view
    return range(round(view.left), round(view.right) + 1), range(
        round(view.bottom), round(view.top) + 1
    )


def _typeset(text: str, words: Callable[[str], str], formula: Callable[[str], str]) -> str:
    return "".join((formula if at % 2 else words)(part) for at, part in enumerate(text.split("$")))


def _tex_formula(text: str) -> str:
    text = re.sub("[₀-₉]+", lambda run: f"_{{{''.join(map(_LOWERED.__getitem__, run[0]))}}}", text)
    text = re.sub(r"√(\d+)", r"\\sqrt{\1}", re.sub(r"\b(min|max)\b", r"\\\1", text))
    return f"${''.join(_COMMANDS.get(letter, letter) for letter in text)}$"


def _tex(text: str) -> str:
    def words(part: str) -> str:
        quoted = part.replace("“", "``").replace("”", "''")
        return re.sub(f"[{''.join(_COMMANDS)}]", lambda sign: _tex_formula(sign[0]), quoted)

    return _typeset(text, words, _tex_formula)


def _tex_picture(step: Step) -> str:
    xs, ys = _grid(step)
    wide, high = len(xs) - 1, len(ys) - 1
    marks = [
        rf"\color[gray]{{.75}}\multiput({xs[0]},{ys[0]})(1,0){{{len(xs)}}}{{\line(0,1){{{high}}}}}",
        rf"\multiput({xs[0]},{ys[0]})(0,1){{{len(ys)}}}{{\line(1,0){{{wide}}}}}\color{{black}}\tiny",
        *(rf"\put({x},{ys[0] - 0.6}){{\makebox(0,0){{${x}$}}}}" for x in xs if x % 2 == 0),
        *(rf"\put({xs[0] - 0.3},{y}){{\makebox(0,0)[r]{{${y}$}}}}" for y in ys if y % 2 == 0),
    ]
    for number, (x, y, label) in enumerate(step.start.scene.points, 1):
        mark = r"\circle*{.5}" if label > 0 else r"\makebox(0,0){\rule{1.4mm}{1.4mm}}"
        marks.append(rf"\put({x},{y}){{{mark}}}\put({x + 0.3},{y + 0.3}){{\scriptsize {number}}}")
    size = f"({wide + 1},{high + 1})({xs[0] - 1},{ys[0] - 1})"
    return rf"\begin{{picture}}{size}" + "%\n".join(marks) + r"\end{picture}"


def as_latex(variants: Sequence[Variant], is_key: bool) -> str:
    lines = [
        r"\documentclass{article}",
        r"\usepackage[margin=2cm]{geometry}\usepackage{color}",
        r"\setlength{\unitlength}{3.4mm}\setlength{\parindent}{0pt}\pagestyle{empty}",
        r"\begin{document}",
    ]
    for number, steps in variants:
        lines += [rf"\section*{{{_heading(number, is_key)}}}", _tex(_ABOUT) + r"\par\bigskip"]
        for place, step in enumerate(steps, 1):
            lines += [
                r"\begin{minipage}{.68\linewidth}\raggedright\setlength{\parskip}{3pt}",
                rf"\textbf{{{place}. {_tex(step.title)}}}\par",
                *(_tex(each) + r"\par" for each in _paragraphs(step, is_key)),
                r"\end{minipage}\hfill\begin{minipage}{.3\linewidth}\centering",
                _tex_picture(step),
                r"\end{minipage}\par\bigskip",
            ]
        lines.append(r"\clearpage")
    return "\n".join([*lines, r"\end{document}", ""])


def _html(text: str) -> str:
    def formula(part: str) -> str:
        slanted = re.sub(r"(?<![&a-z])[A-Za-z](?![a-z])", r"<i>\g<0></i>", html.escape(part))
        return re.sub(r"_(<i>.</i>)", r"<sub>\1</sub>", f"<span>{slanted}</span>")

    return _typeset(text, html.escape, formula)


def _svg_picture(step: Step) -> str:
    xs, ys = _grid(step)
    rules = [f"M{x},{-ys[0]}V{-ys[-1]}" for x in xs] + [f"M{xs[0]},{-y}H{xs[-1]}" for y in ys]
    marks = [
        f'<path d="{"".join(rules)}" stroke="#bbb" stroke-width=".04"/><g text-anchor="middle">',
        *(f'<text x="{x}" y="{0.9 - ys[0]}">{x}</text>' for x in xs if x % 2 == 0),
        *(f'<text x="{xs[0] - 0.7}" y="{0.2 - y}">{y}</text>' for y in ys if y % 2 == 0),
        "</g>",
    ]
    for number, (x, y, label) in enumerate(step.start.scene.points, 1):
        box = f'x="{x - 0.22}" y="{-y - 0.22}" width=".44" height=".44" rx="{0.22 * (label > 0)}"'
        marks.append(
            f'<rect {box}/><text x="{x + 0.25}" y="{-y - 0.25}" font-weight="bold">{number}</text>'
        )
    wide, high = len(xs) + 1, len(ys) + 1
    frame = f'viewBox="{xs[0] - 1.3} {-ys[-1] - 0.8} {wide} {high}" width="{15 * wide}"'
    return f"<svg {frame}>{''.join(marks)}</svg>"


def as_html(variants: Sequence[Variant], is_key: bool) -> str:
    lines = [
        '<!doctype html><html lang="en"><meta charset="utf-8">',
        f"<title>SVM exercises{': key' * is_key}</title><style>{_STYLE}</style>",
    ]
    for number, steps in variants:
        lines.append(f"<section><h1>{_heading(number, is_key)}</h1><p>{_html(_ABOUT)}</p>")
        for place, step in enumerate(steps, 1):
            text = "".join(f"<p>{_html(each)}</p>" for each in _paragraphs(step, is_key))
            title = f"<h2>{place}. {_html(step.title)}</h2>"
            lines.append(f"<article><div>{title}{text}</div>{_svg_picture(step)}</article>")
        lines.append("</section>")
    return "\n".join([*lines, "</html>", ""])


def _heading(number: int, is_key: bool) -> str:
    return f"SVM exercises, variant {number}{': key' * is_key}"
