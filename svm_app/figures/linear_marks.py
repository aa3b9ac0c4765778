"""The w arrow and the band's width, placed along the boundary where they cover the least."""

from typing import Any

import numpy as np
from scipy.spatial.distance import cdist

from svm_app.figures.numbers import shown
from svm_app.figures.palette import Palette
from svm_app.figures.traces import arrow, label
from svm_app.scene.view import View
from svm_engine.arrays import Floats

_LETTER_WIDTH = 7.5


def linear_marks(
    w: Floats, boundary: Floats, points: Floats, window: View, pixel: float, palette: Palette
) -> list[dict[str, Any]]:
    if not len(boundary):
        return []
    norm = float(np.linalg.norm(w))
    normal = w / norm
    along = np.array([-normal[1], normal[0]])
    spots = np.linspace(boundary[0], boundary[-1], 31)[2:-2]
    taken = [points]

    def place(name: str, text: str, start: float, end: float, offsets: list[Floats]) -> Any:
        """An arrow across the boundary from `start` to `end`, with its text at the best offset."""
        half = np.array([_LETTER_WIDTH * len(text) / 2, 9]) * pixel
        outlines = []
        for offset in offsets:
            heading = offset[1] * along if offset[1] else normal
            centre = offset[0] * normal + heading * (np.abs(heading) @ half + 7 * pixel)
            shaft = np.outer(np.linspace(start, end, 5), normal)
            outline = np.vstack((shaft, centre + np.outer([-1, 1, -0.5, 0.5, 0], half * [1, 0])))
            outlines.append(spots[:, None] + outline)
        choices = np.concatenate(outlines)
        room = cdist(choices.reshape(-1, 2), np.vstack(taken)).min(axis=1).reshape(len(choices), -1)
        inset = np.minimum(
            choices - (window.left, window.bottom), (window.right, window.top) - choices
        )
        inset = inset.min(axis=2) - 24 * pixel
        # Only the text must be in sight: a wide band's arrow may run off the board.
        score = (
            np.minimum(room.min(axis=1), 45 * pixel) + np.minimum(inset[:, 5:].min(axis=1), 0) * 9
        )
        best = choices[np.argmax(score + np.clip(inset.min(axis=1), -20 * pixel, 0))]
        taken.append(best)
        heads = "end+start" if start else "end"
        return [
            arrow(name, best[0], best[4], palette.ink, heads),
            label(f"{name} label", best[-1], text, palette.ink),
        ]

    half_width = 1 / norm
    if half_width > 28 * pixel:
        beside = [
            np.array([min(half_width / 2, 60 * pixel) * side, turn])
            for side in (1, -1)
            for turn in (1, -1)
        ]
    else:
        beside = [np.array([half_width, 0])]
    marks = place("width", f"2/‖w‖ = {shown(2 / norm)}", -half_width, half_width, beside)
    to_scale = 24 * pixel <= norm <= 0.4 * min(window.width, window.height)
    length = norm if to_scale else 70 * pixel
    text = "w" if to_scale else "w (not to scale)"
    return marks + place("w", text, 0, length, [np.array([length, 0])])
