"""The chosen columns as labelled points. Only those columns decide which rows are left out."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from svm_app.scene.classes import LABELS
from svm_app.scene.sampling import stratified_rows
from svm_app.scene.scene import COORDINATE, MOST_POINTS, Mode, Scene
from svm_app.scene.source import Source, short, tidy_name
from svm_app.tables.cells import is_missing, is_number, mark_shown_by, numbers_in, seems_grouped
from svm_app.tables.choosing import Choice, sample_of
from svm_app.tables.labels import class_keys, merge_notes, too_many_classes
from svm_app.tables.layout import spelled
from svm_app.tables.table import Cell, Skipped, Table
from svm_engine import InvalidInput
from svm_engine.arrays import Floats, Ints

_SUMMARY = re.compile(
    r"(grand )?(totals?|sum|summe|gesamt|mean|average|avg|mittelwert|median|min(imum)?|max(imum)?"
    r"|count|sd|std|st\.? ?dev|standard deviation|variance)\b.{0,12}",
    re.IGNORECASE,
)
_MOST_SUMMARIES = 8


class TooManyPoints(InvalidInput):
    """The file was read, so a sample of it can be offered."""


@dataclass(frozen=True, eq=False)
class Points:
    """`which` is each point's place in `classes`. `lines` is where it is in the file."""

    X: Floats
    which: Ints
    classes: tuple[str, ...]
    columns: tuple[str, ...]
    lines: Ints
    skipped: tuple[Skipped, ...]
    notes: tuple[str, ...]

    @property
    def labels(self) -> tuple[int, ...]:
        """Each class's label. Of two, the later is +1, as in scikit-learn."""
        return (-1, 1) if len(self.classes) == 2 else LABELS[: len(self.classes)]

    def sample(self, seed: int) -> "Points":
        """At most as many as the board holds."""
        if len(self.which) <= MOST_POINTS:
            return self
        rows = stratified_rows(self.which, MOST_POINTS, seed)
        return replace(self, X=self.X[rows], which=self.which[rows], lines=self.lines[rows])

    def into(self, scene: Scene, title: str, credit: str = "", standardise: bool = False) -> Scene:
        """`scene` with these points, and with its model's defaults for their scale."""
        if len(self.which) > MOST_POINTS:
            raise TooManyPoints(
                f"There are {len(self.which):,} points, and SVM Lab takes at most {MOST_POINTS:,}.",
                "Use a stratified sample.",
            )
        labels = np.array(self.labels)[self.which].tolist()
        classes = tuple(zip(self.labels, self.classes, strict=True))
        scene = replace(
            scene,
            points=tuple(zip(*(self.X + 0.0).T.tolist(), labels, strict=True)),
            source=Source(tidy_name(title), self.columns, classes, credit),
            standardise=standardise,
            chosen_split=None,
            mode=Mode.KERNEL if scene.mode == Mode.KERNEL else Mode.SOFT,
            kernel_is_hard=False,
            held="lam",
        )
        # Past 50 points, keep C near 1: a fixed λ would smooth large files flat.
        penalty = min(0.01, 0.5 / len(labels)) * scene.units.factor(scene.kernel_in_use, "lam")
        kernel = scene.default_kernel(scene.kernel.name)
        return replace(scene, kernel=kernel, penalty=float(f"{penalty:.1g}")).refitted()


def _usual_mark(table: Table, cells: Sequence[Cell]) -> str | None:
    """The decimal mark that the file's columns show, or else the one that its format implies."""
    shown = mark_shown_by(cell for column in table.columns[:50] for cell in sample_of(column)[::6])
    if len(shown) == 1:
        return shown.pop()
    sample = sample_of(cells)
    has_comma = any(isinstance(cell, str) and "," in cell and is_number(cell) for cell in sample)
    is_text = isinstance(sample[0], str)
    return None if shown or has_comma or (is_text and seems_grouped(sample)) else table.decimal


def _fault(name: str, cell: Cell) -> str:
    if is_missing(cell):
        return f"“{short(name)}” is missing"
    kind = "too large" if is_number(cell) else "not a number"
    return f"“{short(name)}” is “{short(tidy_name(spelled(cell)))}”, which is {kind}"


def _summary_rows(table: Table) -> list[int]:
    """Totals and means under the data, unless they are how the rows above are labelled too."""
    n = len(table.lines)
    named = {
        row
        for row in range(max(1, n - _MOST_SUMMARIES), n)
        for column in table.columns[:50]
        if isinstance(cell := column[row], str)
        and _SUMMARY.fullmatch(cell)
        and column.count(cell) == 1
    }
    return [row for row in named if row >= n - 3 or named.issuperset(range(row, n - 2))]


def points_of(table: Table, choice: Choice, decimal: str | None = None) -> Points:
    """`decimal` is the user's word on numbers that could be read with either mark."""
    names, cells = [table.names[at] for at in choice], [table.columns[at] for at in choice]
    if len(set(choice)) < 3:
        raise InvalidInput("One column is chosen twice.", "Choose three different columns.")
    marks = [decimal or _usual_mark(table, column) for column in cells]
    X = np.column_stack([numbers_in(cells[at], names[at], marks[at]) for at in (0, 1)])
    is_usable = np.abs(X) <= COORDINATE.most
    for at in (0, 1):
        unread = [cells[at][row] for row in np.flatnonzero(~is_usable[:, at]).tolist()]
        unread = [cell for cell in unread if not is_missing(cell)]
        if len(unread) >= is_usable[:, at].sum():
            raise InvalidInput(
                f"{_fault(names[at], next(iter(unread), ''))}.",
                "Choose a column of numbers up to 10¹⁵ as the feature.",
            )

    key_of = class_keys(cells[2], names[2], marks[2])
    keys = [key_of[cell] for cell in cells[2]]
    reasons = {
        row: f"“{short(names[2])}” is missing" for row, key in enumerate(keys) if key is None
    }
    for row, at in np.argwhere(~is_usable)[::-1].tolist():
        reasons[row] = _fault(names[at], cells[at][row])
    reasons |= dict.fromkeys(_summary_rows(table), "it is a summary row")
    rows = [row for row in range(len(keys)) if row not in reasons]
    found = {key for row in rows if (key := keys[row]) is not None}
    if len(found) > len(LABELS):
        raise too_many_classes(names[2], found)
    if not found:
        raise InvalidInput("No row has both numbers and a class.", "Choose other columns.")

    order = sorted(found, key=lambda key: (isinstance(key, str), key))
    commonest = [cell for cell, _ in Counter(cells[2]).most_common()]
    classes = (
        tidy_name(spelled(next(cell for cell in commonest if key_of[cell] == key)))
        if isinstance(key, str)
        else spelled(key)
        for key in order
    )
    places: dict[object, int] = {key: place for place, key in enumerate(order)}
    skipped = [*table.broken, *(Skipped(table.lines[row], why) for row, why in reasons.items())]
    return Points(
        X=X[rows],
        which=np.array([places[keys[row]] for row in rows]),
        classes=tuple(classes),
        columns=tuple(names),
        lines=np.array(table.lines)[rows],
        skipped=tuple(sorted(skipped)),
        notes=merge_notes(key_of, found),
    )
