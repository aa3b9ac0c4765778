"""What a model of several classes says of each point."""

from dataclasses import replace

import numpy as np

from svm_app.board.sheet import Showing
from svm_app.figures.numbers import shown
from svm_app.scene.classes import LABELS
from svm_engine import (
    MulticlassModel,
    Rule,
    SVMError,
)


def described(showing: Showing, outcome: MulticlassModel | SVMError) -> Showing:
    """`showing`, with its refusal or its points' descriptions taken from `outcome`."""
    if isinstance(outcome, SVMError):
        return replace(showing, outcome=outcome, describe=lambda row: ("", ""))
    names = [showing.name_of(LABELS[place]) for place in outcome.classes]

    def describe(row: int) -> tuple[str, str]:
        point = outcome.X[[row]]
        order = np.argsort(-outcome.scores(point)[0], kind="stable")[:3]
        is_vote = outcome.rule == Rule.PAIRS
        scores, unit = (
            (outcome.votes(point)[0], "votes") if is_vote else (outcome.scores(point)[0], "f")
        )
        numbers = ",  ".join(f"{names[each]} {shown(scores[each], 3, 1e-9)}" for each in order)
        true = showing.name_of(LABELS[outcome.y[row]])
        return f"class {true}, called {names[order[0]]}", f"{unit}: {numbers}"

    return replace(showing, describe=describe)
