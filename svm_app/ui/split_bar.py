"""Choose which classes a two-class page sets against each other."""

from itertools import combinations

from svm_app.board.markup import Node, el
from svm_app.board.sheet import Showing
from svm_app.figures.numbers import counted
from svm_app.scene.classes import REST, Split
from svm_app.scene.scene import Scene


def split_name(scene: Scene, split: Split) -> str:
    return f"{scene.name_of(split.plus)} against {scene.name_of(split.minus)}"


def split_code(split: Split) -> str:
    return f"{split.plus} {split.minus}"


def split_bar(showing: Showing) -> Node:
    """Always an element, so that the board keeps its place in the page when the bar appears."""
    scene = showing.whole
    if showing.every_class or scene.is_plain:
        return el("div.split", hidden="")
    splits = [Split(each, REST) for each in scene.classes]
    splits += [Split(*pair) for pair in combinations(scene.classes, 2)]
    options = (
        el("option", split_name(scene, split), value=split_code(split))
        for split in dict.fromkeys([*splits, scene.split])
    )
    picker = el(
        "select",
        *options,
        value=split_code(scene.split),
        aria_label="Classes to separate",
        data_edit={"op": "split"},
    )
    aside = len(scene.points) - len(scene.split_rows)
    note = "The first is +1, the second −1."
    note += f" Set aside, in grey: {counted(aside, 'point')}." if aside else ""
    return el("div.split", picker, el("span.note", note))
