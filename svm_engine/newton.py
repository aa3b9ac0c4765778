"""Newton's step for a quadratic, among the moves that keep the sum."""

import numpy as np

from svm_engine.arrays import EPSILON, Floats
from svm_engine.factoring import inverse_of


def centred(block: Floats) -> Floats:
    """In place."""
    means = block.sum(axis=0) / len(block)
    block -= means
    block -= (means - means.sum() / len(block))[:, None]
    return block


def newton_direction(block: Floats, pull: Floats) -> tuple[Floats, float]:
    """Minimise ½dᵀ·block·d − pull·d with Σd = 0, overwriting `block`.

    The length is infinite if there is no minimum.
    """
    size = len(pull)
    largest = float(np.abs(block.diagonal()).max()) or 1.0
    # A ridge at the level of rounding turns a singular direction into a long step to a bound.
    ridge = 4 * EPSILON * largest * size
    hessian, length = centred(block), 1.0
    hessian += largest / size
    try:
        direction = inverse_of(hessian, ridge)(pull)
    except np.linalg.LinAlgError:
        eigenvalues, vectors = np.linalg.eigh(hessian)
        eigenvalues += ridge
        if eigenvalues[0] < -100 * ridge:
            direction, length = vectors[:, 0] * np.copysign(1, vectors[:, 0] @ pull), np.inf
        else:
            direction = vectors @ (pull @ vectors / np.maximum(np.abs(eigenvalues), ridge))
    return direction - direction.sum() / size, length
