"""The bar over the board: which classes a two-class page sets against each other, and scaling."""

from itertools import combinations

from svm_app.board.markup import Child, Node, el
from svm_app.board.sheet import Showing
from svm_app.scene.classes import REST, Split
from svm_app.scene.scene import Scene
from svm_app.scene.source import short
from svm_app.ui.widgets import checkbox


def split_code(split: Split) -> str:
    return f"{split.plus} {split.minus}"


def standardise_switch(scene: Scene) -> Node:
    meaning = "Shift and scale each feature to mean 0 and standard deviation 1 before fitting."
    return checkbox(
        "Standardise", scene.standardise, title=meaning, data_edit={"op": "standardise"}
    )


def _split_menu(scene: Scene) -> list[Child]:
    splits = [Split(*pair) for pair in combinations(scene.classes, 2)]
    if len(scene.classes) == 2:
        splits.append(Split(*scene.classes[::-1]))
    else:
        splits[:0] = [Split(each, REST) for each in scene.classes]
    options = (
        el(
            "option",
            "{} (+1) against {} (−1)".format(*(short(scene.name_of(each), 20) for each in split)),
            value=split_code(split),
        )
        for split in dict.fromkeys([*splits, scene.split])
    )
    menu = el(
        "select",
        *options,
        value=split_code(scene.split),
        aria_label="Classes to separate",
        data_edit={"op": "split"},
    )
    aside = len(scene.points) - len(scene.split_rows)
    return [menu, el("span.note", f"{aside:,} set aside, in grey") if aside else None]


def split_bar(showing: Showing) -> Node:
    """Always an element, so that the board keeps its place in the page when the bar appears."""
    scene, content = showing.whole, list[Child]()
    if not showing.allows("split"):
        content += [el("span.note", scene.source.credit)] if scene.source else []
    elif not showing.every_class and (scene.source or not scene.is_plain):
        content += _split_menu(scene)
    elif scene.source:
        content.append(el("span.note", short(scene.source.title, 50)))
    if showing.allows("split") and (scene.source or scene.standardise):
        content.append(standardise_switch(scene))
    return el("div.split", *content, hidden=None if content else "")
