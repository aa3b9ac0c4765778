"""From the command's options to a scene, through the same readers and edits as the page."""

import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from svm_app.scene.edits import apply_edit
from svm_app.scene.scene import RECIPE, Mode, Scene
from svm_app.scene.source import short
from svm_app.tables.cells import UnclearDecimal
from svm_app.tables.choosing import choose, column_called
from svm_app.tables.points import TooManyPoints, points_of
from svm_app.tables.reading import read_file
from svm_app.tables.table import MOST_BYTES, Skipped, Table
from svm_engine import InvalidInput


def _content(path: str) -> bytes:
    try:
        with sys.stdin.buffer if path == "-" else open(path, "rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise InvalidInput(f"Cannot read {path}: {error.strerror}.", "Check the path.") from None


def _imported(table: Table, options: Namespace) -> tuple[Scene, tuple[Skipped, ...]]:
    named = (options.x, options.y, options.label)
    choice = choose(
        table, *(None if each is None else column_called(table, each) for each in named)
    )
    try:
        points = points_of(table, choice, {"point": ".", "comma": ",", None: None}[options.decimal])
        if options.sample is not None:
            points = points.sample(int(RECIPE["seed"].checked("The seed", options.sample)))
        sys.stderr.writelines(f"{note}\n" for note in points.notes)
        title = Path(options.file).name
        return points.into(Scene(), title, standardise=options.standardise), points.skipped
    except UnclearDecimal as unclear:
        raise InvalidInput(unclear.cause, "Pass --decimal point or --decimal comma.") from None
    except TooManyPoints as many:
        raise InvalidInput(many.cause, "Pass --sample 0 to use a stratified sample.") from None


def _with_model(scene: Scene, options: Namespace) -> Scene:
    if options.kernel == "linear":
        scene = apply_edit(scene, {"op": "mode", "name": Mode.SOFT})
    elif options.kernel:
        scene = apply_edit(scene, {"op": "adopt", "kernel": options.kernel})
    kernel = scene.kernel_in_use
    for setting in options.param:
        name, _, text = (part.strip() for part in setting.partition("="))
        if name not in kernel.parameters() or not text:
            known = " or ".join(f"{each}=VALUE" for each in kernel.parameters())
            raise InvalidInput(
                f"“{short(setting)}” sets no parameter of the {kernel.name} kernel.",
                f"Write --param {known}." if known else "Choose another --kernel, or leave it out.",
            )
        scene = apply_edit(scene, {"op": "parameter", "name": name, "text": text})
    for name in ("lam", "C"):
        if (text := getattr(options, name)) is not None:
            scene = replace(apply_edit(scene, {"op": "soften"}), held=name)
            scene = apply_edit(scene, {"op": "penalty", "name": name, "text": text})
    if options.rule:
        scene = apply_edit(scene, {"op": "rule", "name": options.rule})
    if options.hard:
        is_kernel = scene.mode == Mode.KERNEL
        scene = replace(scene, kernel_is_hard=True) if is_kernel else replace(scene, mode=Mode.HARD)
    return scene


def scene_of(options: Namespace) -> tuple[Scene, tuple[Skipped, ...]]:
    """The scene, and the rows of the file that are not in it."""
    found = read_file(_content(options.file), options.sheet, options.header)
    if isinstance(found, tuple):
        raise InvalidInput(
            "This is a deck of scenes.", "Import it in the app, and save one scene from Share."
        )
    if isinstance(found, Table):
        scene, skipped = _imported(found, options)
    else:
        wants_scaling = options.standardise and not found.standardise
        scene, skipped = apply_edit(found, {"op": "standardise"}) if wants_scaling else found, ()
    return _with_model(scene, options), skipped
