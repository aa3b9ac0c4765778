"""The two rules side by side, each machine alone, and what signs alone leave open."""

from collections.abc import Callable
from dataclasses import replace

from svm_app.board.markup import Child, Node, el
from svm_app.board.sheet import Showing
from svm_app.figures.multiclass import (
    machine_board,
    machine_picture,
    regions_board,
    regions_picture,
    signs_board,
)
from svm_app.figures.numbers import counted, percent, shown
from svm_app.figures.palette import THEMED
from svm_app.figures.traces import Figure
from svm_app.figures.words import point_numbers, point_standing, summary
from svm_app.scene.bench import Steps
from svm_app.scene.machines import RULES, key_of, solve_machines, split_name, split_of
from svm_app.scene.scene import Scene
from svm_app.scene.source import short
from svm_app.ui.data_card import data_card, data_sets
from svm_app.ui.model_card import model_bar, model_card
from svm_app.ui.multiclass.describing import described
from svm_app.ui.split_bar import split_code
from svm_app.ui.study import Panel, Tab
from svm_app.ui.widgets import button, chart, choices, class_mark, setting, table, working
from svm_engine import Machine, MulticlassModel, Rule, SVMError

_HOW: dict[str, str] = {
    Rule.REST: "One machine for each class. A point gets the class whose f is largest.",
    Rule.PAIRS: "One machine for each pair. Most votes wins, and summed f breaks a tie.",
}
_MOST_PICTURED = 10

Outcome = MulticlassModel | SVMError


def controls(showing: Showing) -> Callable[[Scene], Node]:
    shares_n = showing.scene.rule == Rule.REST
    return lambda scene: model_bar(scene, with_parameters=True, shares_n=shares_n)


def _outcome(showing: Showing, rule: str) -> Outcome:
    return solve_machines(showing.scene, rule, showing.bench.solvers[rule])


def _result(outcome: Outcome) -> str:
    if isinstance(outcome, SVMError):
        return "no solution"
    machines, errors = (
        counted(len(outcome.machines), "machine"),
        counted(len(outcome.errors), "error"),
    )
    return f"{machines} · {len(outcome.support)} SV · {errors}"


def _caption(showing: Showing, model: MulticlassModel) -> str:
    wrong, n = len(model.errors), len(model.y)
    text = f"{RULES[model.rule]}: {wrong or 'none'} of the {n:,} points misclassified"
    text += f" ({percent(wrong / n)}, crossed)." if wrong else "."
    flat = [split_of(model, each) for each in model.machines if each.model.is_flat]
    if flat:
        which = (
            split_name(showing.scene, flat[0]) if len(flat) == 1 else counted(len(flat), "machine")
        )
        text += f" No boundary helps {which}, so w = 0."
        if len(flat) > 1 and model.rule == Rule.REST:
            text += " Where those tie, the earlier class wins."
        text += " Try a kernel." * (model.machines[0].model.w is not None)
    return text


def _regions_panel(showing: Showing, outcome: Outcome, content: list[Child]) -> Panel:
    model = outcome if isinstance(outcome, MulticlassModel) else None
    figure = regions_board(showing.scene, model, showing.size, THEMED)
    caption = None if model is None else _caption(showing, model)
    return Panel(content, described(showing, outcome), figure, caption, variant=showing.scene.rule)


def _class_key(showing: Showing) -> Node:
    labels = showing.scene.table[:, 2]
    entries = (
        el(
            "span",
            class_mark(each),
            f" {short(showing.name_of(each))} ",
            el("span.note", f"{(labels == each).sum()}"),
        )
        for each in showing.scene.classes
    )
    return el("div.key", *entries, aria_label="Classes")


def rules_tab(showing: Showing) -> Panel:
    scene, chosen = showing.scene, showing.scene.rule

    def steps() -> Steps[dict[str, tuple[Figure, str]]]:
        tiles: dict[str, tuple[Figure, str]] = {}
        for rule in RULES:
            outcome = _outcome(showing, rule)
            yield (len(tiles) + 0.5) / 2, None
            model = outcome if isinstance(outcome, MulticlassModel) else None
            tiles[rule] = regions_picture(scene, model, THEMED), _result(outcome)
        yield 1, tiles

    outcome = _outcome(showing, chosen)
    progress = showing.bench.work("rules", (key_of(scene, ""), scene.model_view), steps)
    tiles = (
        button(
            chart(f"{rule} picture", figure),
            el("b", RULES[rule]),
            el("span.note", result),
            el("span.how", _HOW[rule]),
            aria_label=RULES[rule],
            aria_description=result,
            aria_pressed=rule == chosen,
            data_edit={"op": "rule", "name": rule},
        )
        for rule, (figure, result) in (progress.result or {}).items()
    )
    invitation = "Pick a new class in the toolbar and click the board, or start from a set:"
    content: list[Child] = [
        working(progress, "Fitting both rules", el("div.tiles.two", *tiles)),
        _class_key(showing),
        el("p.note", invitation),
        data_sets(None if scene.source else scene.recipe, is_multiclass=True),
    ]
    return _regions_panel(showing, outcome, content)


def _with_model(tab: Callable[[Showing, MulticlassModel], Panel]) -> Tab:
    """Put the choice of rule above a tab that needs a solution."""

    def guarded(showing: Showing) -> Panel:
        bar = choices("Rule", "rule", RULES, showing.scene.rule)
        outcome = _outcome(showing, showing.scene.rule)
        if isinstance(outcome, SVMError):
            note = el(
                "p.box", "There is no solution to inspect. The note under the board says why."
            )
            panel = _regions_panel(showing, outcome, [note])
        else:
            panel = tab(showing, outcome)
        return replace(panel, content=[el("div.row", bar), *panel.content])

    return guarded


def _described_by(machine: Machine, row: int) -> tuple[str, str]:
    if row not in machine.rows:
        return "takes no part in this machine", ""
    place = int(machine.rows.searchsorted(row))
    return point_standing(machine.model, place), ",  ".join(point_numbers(machine.model, place))


@_with_model
def machines_tab(showing: Showing, model: MulticlassModel) -> Panel:
    scene = showing.scene
    splits = {split_code(split_of(model, each)): each for each in model.machines}
    code = showing.desk.choice("machine", splits)
    is_pictured = len(splits) <= _MOST_PICTURED

    def tile(key: str, machine: Machine) -> Node:
        split, fit = split_of(model, machine), machine.model
        name = split_name(scene, split)
        marks = (class_mark(split.plus), class_mark(split.minus) if split.minus else None)
        initials = "–".join(scene.name_of(each)[:1] for each in split)
        picture = machine_picture(scene, fit, split, THEMED) if is_pictured else None
        return button(
            None if picture is None else chart(f"{name} picture", picture),
            el(
                "span.name",
                el("b", *marks, name if is_pictured else initials),
                el("span.note", f"{len(fit.support)} SV"),
            ),
            aria_label=name,
            title=name,
            aria_pressed=key == code,
            data_desk=setting({"machine": key}),
        )

    machine = splits[code]
    fit, split = machine.model, split_of(model, machine)
    shape = (
        ".chips" if not is_pictured else ".four" if len(splits) > 6 else ".two" * (len(splits) <= 4)
    )
    opening = {"op": "split", "text": code, "page": "kkt"}
    cost = "" if fit.C is None else f", so λ = {shown(fit.lam or 0)} is C = {shown(fit.C)}"
    content: list[Child] = [
        el(f"div.tiles{shape}", *(tile(*each) for each in splits.items())),
        el(
            "div.row.choices",
            el("span", f"It sees {counted(len(fit.y), 'point')}{cost}."),
            button("Open on the KKT page", data_edit=opening),
        ),
    ]
    figure = machine_board(scene, fit, split, showing.size, THEMED)
    alone = replace(showing, describe=lambda row: _described_by(machine, row))
    return Panel(
        content,
        alone,
        figure,
        f"{split_name(scene, split)}. {summary(fit)}",
        variant=code,
        title=split_name(scene, split),
    )


@_with_model
def signs_tab(showing: Showing, model: MulticlassModel) -> Panel:
    unclaimed, contested = model.undecided(model.X)
    if model.rule == Rule.REST:
        kinds = [
            ("unclaimed", "Unclaimed: every f is negative", unclaimed),
            ("contested", "Contested: two or more f are positive", contested),
        ]
        lesson = (
            "Each machine only says “mine” or “not mine”, and nothing makes their answers agree. "
            "Taking the largest f decides there too, which is why the rule is an argmax."
        )
    else:
        kinds = [("contested", "Contested: the most votes are shared", contested | unclaimed)]
        lesson = (
            "Every machine votes everywhere, so nothing is unclaimed. But from three classes "
            "on, the duels can go round in a circle. Summed f then breaks the tie."
        )
    rows = [
        (el("span.key", el(f"span.swatch.{kind}"), text), str(mask.sum()))
        for kind, text, mask in kinds
    ]
    content: list[Child] = [
        table(("Area", "Your points in it"), rows, data_testid="undecided"),
        el("p.box", lesson),
        el("h3", "Once the rule has settled it"),
        chart("The rule's answer", regions_picture(showing.scene, model, THEMED)),
    ]
    caption = "Each machine's boundary, and what their signs alone decide. Hatching is undecided."
    figure = signs_board(showing.scene, model, showing.size, THEMED)
    return Panel(
        content,
        described(showing, model),
        figure,
        caption,
        variant=model.rule,
        title=f"{RULES[model.rule]}: signs alone",
    )


def set_up_tab(showing: Showing) -> Panel:
    right = el("div", model_card(showing.scene), _class_key(showing))
    if showing.scene.rule == Rule.PAIRS and not showing.scene.is_hard:
        right.append(
            el("p.note", "A pair's machine has its own n, and shares only the held value.")
        )
    content: list[Child] = [el("div.pairs", el("div", data_card(showing)), right)]
    return _regions_panel(showing, _outcome(showing, showing.scene.rule), content)
