"""Lines as rows of points, with a row of NaN between their pieces."""

import math
from collections.abc import Sequence

import numpy as np
from scipy.spatial import KDTree

from svm_engine.arrays import Floats

NOTHING = np.empty((0, 2))
# A straight line or a corner of the board is worth keeping exact.
_FEW_VERTICES = 12
_GAP = np.full((2, 2), np.nan)
# With more pairs of a point and a segment than this, a tree finds the near ones sooner.
_FEW_PAIRS, _NEAR = 8000, 24


def _as_complex(points: Floats) -> np.ndarray:
    return np.ascontiguousarray(points).view(np.complex128)[..., 0]


def simplified(lines: Sequence[Floats], tolerance: Floats) -> list[Floats]:
    """Drop vertices that are all but in line with their neighbours, and digits that cannot show.

    That costs less to send and to paint. Many lines take little longer than one.
    """
    joined = np.concatenate([part for line in lines for part in (line, _GAP)])
    spots, rows = _as_complex(joined / tolerance), np.arange(len(joined))
    for _ in range(3):
        before, middle, after = spots[:-2:2], spots[1:-1:2], spots[2::2]
        chord = after - before
        turned = (middle - before) * chord.conj()
        length = np.abs(chord)
        is_between = (turned.real >= 0) & (turned.real <= length**2)
        kept = np.ones(len(spots), dtype=bool)
        kept[1:-1:2] = ~(is_between & (np.abs(turned.imag) < length))
        spots, rows = spots[kept], rows[kept]
    points = joined.take(rows, axis=0)
    if max(map(len, lines)) > _FEW_VERTICES:
        points = points.round(1 - math.floor(math.log10(tolerance.min())))
    ends = np.searchsorted(rows, np.cumsum([len(line) + len(_GAP) for line in lines])).tolist()
    return [points[first : end - len(_GAP)] for first, end in zip([0, *ends], ends, strict=False)]


def segments_of(line: Floats) -> Floats:
    """Shape (count, 2 ends, 2 coordinates)."""
    is_there = ~np.isnan(line[:, 0])
    starts = np.flatnonzero(is_there[:-1] & is_there[1:])
    return line.take(starts[:, None] + (0, 1), axis=0)


def nearest_on(segments: Floats, points: Floats) -> Floats:
    """The closest spot on the segments to each point."""
    ends = _as_complex(segments)
    if len(segments) * len(points) > _FEW_PAIRS and len(segments) > _NEAR:
        ends = ends[KDTree(segments.mean(axis=1), balanced_tree=False).query(points, _NEAR)[1]]
    start, along = ends[..., 0], ends[..., 1] - ends[..., 0]
    offset = _as_complex(points)[:, None] - start
    share = (offset * along.conj()).real / np.maximum(np.abs(along) ** 2, 1e-300)
    stride = share.clip(0, 1) * along
    best = np.abs(offset - stride).argmin(axis=1)
    spots = (start + stride)[np.arange(len(points)), best]
    return spots.view(np.float64).reshape(-1, 2)
