"""The w arrow and the band's width, placed along the boundary where they cover the least."""

from typing import Any

import numpy as np
from scipy.spatial.distance import cdist

from svm_app.figures.numbers import shown
from svm_app.figures.palette import Palette
from svm_app.figures.traces import arrow, label
from svm_app.scene.view import View
from svm_engine.arrays import Floats, even_sample

# In pixels.
_LETTER_WIDTH, _LETTER_HEIGHT = 7.5, 18
_ENOUGH_ROOM = 40
_AXIS_LABELS = 36
# More points than this leave no gaps that are worth the search.
_MOST_AVOIDED = 500


class _Placer:
    """Tries each arrow at many spots on the boundary, and remembers what it has covered."""

    def __init__(
        self, w: Floats, boundary: Floats, points: Floats, window: View, pixel: float
    ) -> None:
        self.normal = w / np.linalg.norm(w)
        self.along = np.array([-self.normal[1], self.normal[0]])
        self.spots = np.linspace(boundary[0], boundary[-1], 33)[1:-1]
        # How far across the margins and the boundary lie, which no text should straddle.
        self.lines = boundary[0] @ self.normal + np.array([-1, 0, 1]) / np.linalg.norm(w)
        self.covered, self.window, self.pixel = points, window, pixel

    def place(
        self, text: str, start: float, end: float, anchors: list[tuple[float, Floats]]
    ) -> tuple[Floats, Floats, Floats]:
        """The tail, head and text centre of an arrow from `start` to `end` across the boundary.

        An anchor is a distance across, and the direction in which the text stands off from there.
        """
        pixel, window = self.pixel, self.window
        half = np.array([_LETTER_WIDTH * len(text), _LETTER_HEIGHT]) * pixel / 2
        shaft = np.outer(np.linspace(start, end, 5), self.normal)
        letters = np.outer([-1, 1, -0.5, 0.5, 0], (half[0], 0))
        shapes = []
        for across, heading in anchors:
            # A corner of the text meets the anchor, or a side if the heading is along an axis.
            offset = np.clip(3 * heading, -1, 1) * half + 6 * pixel * heading
            centre = across * self.normal + offset
            shapes.append(self.spots[:, None] + np.vstack((shaft, centre + letters)))
        choices = np.concatenate(shapes)
        room = cdist(choices.reshape(-1, 2), self.covered).reshape(len(choices), -1).min(axis=1)
        inset = window.depth_of(choices) / pixel - _AXIS_LABELS
        # The text must be in sight; a wide band's arrow may run off the board.
        score = np.minimum(room / pixel, _ENOUGH_ROOM) + 9 * np.minimum(inset[:, 5:].min(axis=1), 0)
        strips = np.digitize(choices[:, 5:] @ self.normal, self.lines)
        score -= _ENOUGH_ROOM * np.ptp(strips, axis=1)
        best = choices[np.argmax(score + np.clip(inset.min(axis=1), -20, 0))]
        self.covered = np.vstack((self.covered, best))
        return best[0], best[4], best[-1]


def linear_marks(
    w: Floats, boundary: Floats, points: Floats, window: View, pixel: float, palette: Palette
) -> list[dict[str, Any]]:
    if not len(boundary):
        return []
    norm = float(np.linalg.norm(w))
    placer = _Placer(w, boundary, points[even_sample(len(points), _MOST_AVOIDED)], window, pixel)
    if 1 / norm > 110 * pixel:
        anchors = [(60 * pixel * side, turn * placer.along) for side in (1, -1) for turn in (1, -1)]
    else:
        anchors = [(side / norm, side * placer.normal) for side in (1, -1)]
    text = f"2/‖w‖ = {shown(2 / norm)}"
    tail, head, centre = placer.place(text, -1 / norm, 1 / norm, anchors)
    marks = [
        arrow("width", tail, head, palette.ink, "end+start"),
        label("width label", centre, text, palette.ink),
    ]
    to_scale = 24 * pixel <= norm <= 0.4 * min(window.width, window.height)
    length, text = (norm, "w") if to_scale else (70 * pixel, "w (not to scale)")
    tip = length * placer.normal + boundary.mean(axis=0)
    has_room = window.depth_of(tip) > _LETTER_WIDTH * len(text) * pixel
    headings = [placer.normal] if has_room else [placer.normal, *np.diag(np.copysign(1, w))]
    tail, head, centre = placer.place(text, 0, length, [(length, each) for each in headings])
    return [
        *marks,
        arrow("w", tail, head, palette.ink),
        label("w label", centre, text, palette.ink),
    ]
