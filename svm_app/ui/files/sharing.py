"""The share dialog: the link and its QR code, and the files to take away."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

import segno

from svm_app.board.markup import Child, Node, el
from svm_app.board.sheet import Sheet, Showing
from svm_app.exports.point_table import as_csv, as_latex, columns_of
from svm_app.exports.scripts import caveat, cvxopt_script, sklearn_script, why_not_cvxopt
from svm_app.exports.slide import model_title, slide_figure
from svm_app.scene.link import LONGEST_LINK, address_of
from svm_app.scene.machines import RULES, solve_machines
from svm_app.scene.scene import Scene
from svm_app.scene.scene_file import scene_file
from svm_app.ui.widgets import button, dialog, download, icon, primary, setting
from svm_engine import Model, MulticlassModel, SVMError

# What the largest QR code holds.
_LONGEST_IN_A_CODE = 2953
_IS_LOCAL = re.compile(r"https?://(localhost|127\.|\[::1\]|0\.0\.0\.0)")

Solution = Model | MulticlassModel | SVMError
File = dict[str, Any]


@lru_cache(maxsize=8)
def _qr_picture(address: str) -> str:
    code = segno.make_qr(address, error="l")
    return code.svg_data_uri(light="#fff", omitsize=True, encode_minimal=True)


def qr_code(address: str | None) -> Node:
    if address is None or len(address.encode()) > _LONGEST_IN_A_CODE:
        text = "Too many points for a QR code. " + (
            "Share the scene file." if address is None else "Share the link or the scene file."
        )
        return el("p.box.code", text, data_testid="no code")
    return el("img.code", src=_qr_picture(address), alt="QR code of the link")


def link_to(showing: Showing) -> str | None:
    """A step opens as a step. A slide opens in the playground, since others lack the deck."""
    page = showing.desk.fields.get("address", "")
    if showing.place and showing.place.step:
        query = urlencode(showing.place_query)
        return f"{page}?{query}" if len(query) <= LONGEST_LINK else None
    return address_of(showing.whole, page.removesuffix("lessons"))


def _collecting(showing: Showing) -> Node:
    deck = showing.session.deck
    if deck and deck[-1].scene == showing.whole:
        action = el("span", f"✓ Slide {len(deck)}. Present it from Lessons › Deck.", role="status")
    else:
        view = "rules" if showing.every_class else ""
        action = button(
            icon("add"), "Add as a slide", data_edit={"op": "deck", "change": "add", "view": view}
        )
    return el("div.offer", el("b", "Deck"), el("div.choices", action))


def _link(showing: Showing, address: str | None) -> list[Child]:
    if address is None:
        text = (
            f"These {len(showing.whole.points):,} points are too many for a link. Save the scene "
            "file, which anyone can import. This tab keeps the scene through a reload."
        )
        return [el("p.box", text, data_testid="no link")]
    box = el("input.number", readonly="", value=address, aria_label="Link to this scene")
    copy = primary("Copied" if showing.desk.fields.get("copied") else "Copy", data_copies="")
    note = (
        "This address only works on this computer. For a class, serve the app with "
        "--server.address 0.0.0.0 and open it by the computer's name."
    )
    return [el("div.row", box, copy), el("p.note", note) if _IS_LOCAL.match(address) else None]


def _solution(showing: Showing) -> Solution:
    if not showing.every_class:
        return showing.outcome
    rule = showing.scene.rule
    return solve_machines(showing.whole, rule, showing.bench.solvers[rule])


def _picture(showing: Showing, sheet: Sheet, kind: str) -> File:
    scene, figure = showing.scene, sheet.figure
    lam, C = (
        scene.penalty_as(name)
        if not scene.is_hard and (name == scene.held or not showing.every_class)
        else None
        for name in ("lam", "C")
    )
    rule = f"{RULES[showing.scene.rule]}: " * showing.every_class
    if sheet.title is None:
        figure = figure | {"data": [each for each in figure["data"] if each["name"] != "ghost"]}
    title = sheet.title or rule + model_title(scene.kernel_in_use, lam, C)
    slide = slide_figure(figure, showing.whole, title, showing.every_class)
    size = {side: slide["layout"][side] for side in ("width", "height")}
    return {
        "figure": slide,
        "options": {"format": kind, "scale": 3 if kind == "png" else 1, **size},
    }


def _writers(scene: Scene, solution: Solution) -> dict[str, Callable[[], str]]:
    writers: dict[str, Callable[[], str]] = {"scene.json": lambda: scene_file(scene)}
    if not isinstance(solution, SVMError):
        writers["points.csv"] = lambda: as_csv(columns_of(scene, solution))
        writers["points.tex"] = lambda: as_latex(columns_of(scene, solution))
        writers["with_sklearn.py"] = lambda: sklearn_script(scene, solution)
        if why_not_cvxopt(solution) is None:
            writers["with_cvxopt.py"] = lambda: cvxopt_script(scene, solution)
    return writers


def share_dialog(showing: Showing, sheet: Sheet) -> Node:
    scene, fields, solution = showing.whole, showing.desk.fields, _solution(showing)
    address = link_to(showing)
    if fields.get("code"):
        return dialog("Scan to open", el("div.large", qr_code(address)))
    writers, pictures = _writers(scene, solution), {"figure.svg": "svg", "figure.png": "png"}

    def offer(what: str, files: dict[str, str], note: str | None = None) -> Node:
        buttons = (
            button(
                icon("download"),
                text,
                aria_label=f"{what} as {text}",
                disabled=name not in {*writers, *pictures},
                data_desk=setting({"save": name * (name in {*writers, *pictures})}),
            )
            for text, name in files.items()
        )
        return el(
            "div.offer",
            el("b", what),
            el("div.choices", *buttons),
            el("p.note", note) if note else None,
        )

    if isinstance(solution, SVMError):
        remark: str | None = "There is no solution to reproduce or to tabulate."
    else:
        remark = " ".join(filter(None, (why_not_cvxopt(solution), caveat(solution))))
    offers = [
        offer("Scene", {"JSON": "scene.json"}),
        offer("Figure", {"SVG": "figure.svg", "PNG": "figure.png"}),
        offer("Table", {"CSV": "points.csv", "LaTeX": "points.tex"}),
        offer("Script", {"cvxopt": "with_cvxopt.py", "scikit-learn": "with_sklearn.py"}, remark),
        _collecting(showing),
    ]
    code = qr_code(address)
    if code[0] == "img":
        code = button(
            code,
            title="Enlarge",
            aria_label="Enlarge the QR code",
            data_desk=setting({"code": "large"}),
        )
    wanted, saved = fields.get("save", ""), None
    if wanted in {*writers, *pictures}:
        file = (
            _picture(showing, sheet, pictures[wanted])
            if wanted in pictures
            else {"text": writers[wanted]()}
        )
        saved = download(f"svm_{wanted}", file)
    return dialog(
        "Share",
        *_link(showing, address),
        el("div.pairs", el("div", code), el("div.offers", *offers)),
        saved,
    )
