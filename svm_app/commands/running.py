"""Run `svm-lab fit` or `svm-lab link`. Bad input ends in one line on stderr."""

import io
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

import orjson
from threadpoolctl import threadpool_limits

from svm_app.commands.loading import scene_of
from svm_app.commands.options import parser_for
from svm_app.commands.reports import as_record, as_text, left_out
from svm_app.scene.link import address_of
from svm_app.scene.machines import fit_machines
from svm_app.scene.scene import Scene
from svm_app.scene.scene_file import scene_file
from svm_app.scene.source import tidy_name
from svm_app.tables.table import Skipped
from svm_engine import InvalidInput, Model, MulticlassModel, SVMError, fit

_SECONDS = 600


def _fit(scene: Scene, skipped: Sequence[Skipped], options: Namespace) -> str:
    if len(scene.classes) == 1:
        name = scene.name_of(scene.classes[0])
        raise InvalidInput(f"Every point is in class “{name}”.", "Choose another --label.")
    model: Model | MulticlassModel
    with threadpool_limits(limits=1):  # the matrices are too small for threads to pay
        if len(scene.classes) > 2 and not scene.chosen_split:
            model = fit_machines(scene, scene.rule, seconds=_SECONDS)
        else:
            table, problem = scene.problem.table, scene.problem
            model = fit(table[:, :2], table[:, 2], problem.kernel, C=problem.C, seconds=_SECONDS)
    if options.json:
        return orjson.dumps(
            as_record(scene, skipped, model), option=orjson.OPT_SERIALIZE_NUMPY
        ).decode()
    return as_text(scene, skipped, model)


def _link(scene: Scene, skipped: Sequence[Skipped], options: Namespace) -> str:
    if options.save:
        try:
            with Path(options.save).open("x", encoding="utf-8") as file:
                file.write(scene_file(scene))
        except OSError as error:
            raise InvalidInput(
                f"Cannot write {options.save}: {error.strerror}.", "Choose another path."
            ) from None
        result: str | None = options.save
    else:
        if not options.base.startswith(("http://", "https://")) or {*"?# "} & {*options.base}:
            raise InvalidInput(
                "--base is not the app's address.", "Write it like http://host:8501."
            )
        page = options.page or ("multiclass" if len(scene.classes) > 2 else "playground")
        result = address_of(scene, f"{options.base.rstrip('/')}/{page * (page != 'playground')}")
    if result is None:
        raise InvalidInput(
            f"These {len(scene.points):,} points are too many for a link.",
            "Pass --save scene.json, and import that file in the app.",
        )
    sys.stderr.writelines(f"{line}\n" for line in left_out(skipped))
    return result


def run(words: Sequence[str]) -> int:
    """Returns the exit status."""
    command, *rest = words
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a pipe on Windows could not take λ otherwise
    try:
        options = parser_for(command).parse_args(rest)
        print({"fit": _fit, "link": _link}[command](*scene_of(options), options), flush=True)
    except SVMError as refusal:
        print(
            f"svm-lab: {tidy_name(refusal.cause, 400)} {tidy_name(refusal.remedy, 900)}",
            file=sys.stderr,
        )
        return 1
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        sys.stdout = io.StringIO()
    return 0
