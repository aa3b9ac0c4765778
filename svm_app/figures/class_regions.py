"""Where each class wins, as outlines.

Each is where a continuous field is positive, so its edge falls between the grid's nodes where
the true one does, and not in steps.
"""

import numpy as np

from svm_app.figures.contours import LevelSets, even_grid
from svm_app.figures.polylines import NOTHING
from svm_app.figures.remembering import remembering
from svm_app.scene.view import View
from svm_engine import Model, MulticlassModel, Rule
from svm_engine.arrays import Floats

_GAP = np.full((1, 2), np.nan)
_LINES = 220


@remembering(64)
def _on_grid(model: Model, window: View) -> Floats:
    error = 1e-4 * min(1, np.ptp(model.margins * model.y))
    return model.decision_grid(*even_grid(window, lines=_LINES), allowed_error=error)


def _values(model: MulticlassModel, window: View) -> Floats:
    """A grid of f for each machine."""
    return np.array([_on_grid(each.model, window) for each in model.machines])


def _best_rival(fields: Floats) -> Floats:
    """For each class along the first axis, the largest field of the others."""
    first, second = np.maximum(fields[0], fields[1]), np.minimum(fields[0], fields[1])
    for field in fields[2:]:
        first, second = np.maximum(first, field), np.maximum(second, np.minimum(first, field))
    return np.where(fields == first, second, first)


def _duels(model: MulticlassModel, values: Floats) -> Floats:
    """[t, class] is positive where that class has more than t votes: its t-th best duel."""
    count = len(model.classes)
    ranked: list[list[Floats]] = [[] for _ in range(count)]
    for machine, f in zip(model.machines, values.astype(np.float32), strict=True):
        for place, duel in ((machine.plus, f), (machine.minus or 0, -f)):
            for rank, other in enumerate(ranked[place]):
                ranked[place][rank], duel = np.maximum(other, duel), np.minimum(other, duel)
            ranked[place].append(duel)
    # The winner has at least half the votes that it could have.
    return np.array(ranked).swapaxes(0, 1)[max(0, count // 2 - 1) :]


def _outright(duels: Floats) -> Floats:
    """Positive where a class has more votes than any other."""
    return np.max([np.minimum(level, -_best_rival(level)) for level in duels], axis=0)


def _with_ties_broken(model: MulticlassModel, values: Floats) -> Floats:
    """Positive where, for some t, a class has more than t votes and every other class has at
    most t, or else at most t + 1 and a smaller summed f."""
    duels, totals = _duels(model, values), np.tensordot(model.sides.T, values, 1).astype(np.float32)
    fields = _outright(duels)
    near_tie = fields.max(axis=0) <= 0
    for axis in (0, 1):
        near_tie = near_tie | np.roll(near_tie, 1, axis) | np.roll(near_tie, -1, axis)
    levels, sums = duels[:, :, near_tie], totals[:, near_tie]
    higher = np.concatenate((levels[1:], np.full_like(levels[:1], -np.inf)))
    for place in range(len(sums)):
        beaten = np.maximum(-levels, np.minimum(-higher, sums[place] - sums))
        beaten[:, place] = levels[:, place]
        fields[place][near_tie] = beaten.min(axis=1).max(axis=0)
    return fields


def _sets(field: Floats, window: View) -> LevelSets:
    return LevelSets(*even_grid(window, lines=_LINES), field)


def _positive(field: Floats, window: View) -> Floats:
    return _sets(field, window).between(0, np.inf) if field.max() > 0 else NOTHING


@remembering(16)
def class_regions(model: MulticlassModel, window: View) -> tuple[list[Floats], Floats]:
    """Each class's area, and the borders between them."""
    values = _values(model, window)
    if model.rule == Rule.REST:
        # Machines with w = 0 can tie everywhere, and `predict` then takes the earliest.
        for later in range(1, len(values)):
            if any(np.array_equal(values[later], each) for each in values[:later]):
                values[later] = values.min() - 1
        fields = values - _best_rival(values)
    else:
        fields = _with_ties_broken(model, values)
    sets = [_sets(field, window) for field in fields]
    borders = np.vstack([part for each in sets for part in (each.line(0), _GAP)])
    return [each.between(0, np.inf) for each in sets], borders


@remembering(16)
def sign_regions(model: MulticlassModel, window: View) -> tuple[list[Floats], Floats, Floats]:
    """By signs alone: each class's area, the unclaimed area and the contested area."""
    values = _values(model, window)
    if model.rule == Rule.PAIRS:
        fields = _outright(_duels(model, values))
        claimed = [_positive(field, window) for field in fields]
        return claimed, NOTHING, _positive(-fields.max(axis=0), window)
    rivals = _best_rival(values)
    claimed = [_positive(field, window) for field in np.minimum(values, -rivals)]
    return claimed, _positive(-values.max(axis=0), window), _positive(rivals.min(axis=0), window)
