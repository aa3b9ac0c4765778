"""Judge typed multipliers by the KKT conditions, so that any optimum passes."""

import numpy as np

from svm_app.lessons.exercises.wording import first_breach
from svm_app.lessons.step import Attempt
from svm_app.lessons.writing import indexed
from svm_app.lessons.written import ROUNDING, Written
from svm_engine import Model, extreme_optima, propose
from svm_engine.arrays import Floats


def typed_offset(you: Attempt) -> Written:
    """b for w·x − b, whichever convention is on show."""
    b = you.typed("b")
    return b._replace(value=-b.value) if you.now.scene.plus_b else b


def sign_slip(you: Attempt) -> str | None:
    b, right = typed_offset(you), you.start.model.b
    if b.stands_for(right) or not b.stands_for(-right):
        return None
    shown, other = ("+", "−") if you.now.scene.plus_b else ("−", "+")
    return (
        f"Your $b$ suits ${other} b$, but the switch says ${shown} b$. "
        "Change its sign, or flip the switch."
    )


def flaw_in_multipliers(you: Attempt, b: float) -> str | None:
    """Rounded decimals pass if some optimum rounds to them."""
    best = you.start.model
    entries = [you.typed(name) for name in indexed("α", len(best.y))]
    alpha = np.array([each.value for each in entries])
    for candidate in (_nearest_optimum(best, alpha), alpha):
        yours = propose(best.X, best.y, candidate, b, best.kernel, w=best.w, tolerance=ROUNDING)
        if yours.kkt.holds and all(map(Written.stands_for, entries, candidate)):
            return None
    return first_breach(yours)


def _nearest_optimum(best: Model, alpha: Floats) -> Floats:
    """The optima form a segment, or a single point."""
    first, last = extreme_optima(best)
    span = last - first
    return first + span * np.clip((alpha - first) @ span / (span @ span or 1), 0, 1)
