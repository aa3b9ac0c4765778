"""Fewer points that stand for many."""

import numpy as np

from svm_engine.arrays import Ints

# Every kernel and every view can take this many.
SAMPLE_SIZE = 2000


def stratified_rows(labels: Ints, size: int, seed: int) -> Ints:
    """At most `size` rows, in order, with each class keeping its share and at least one point."""
    if len(labels) <= size:
        return np.arange(len(labels))
    (classes, counts), rng = np.unique(labels, return_counts=True), np.random.default_rng(seed)
    edges = np.round((counts - 1).cumsum() * (size - len(counts)) / (counts - 1).sum())
    quotas = 1 + np.diff(edges, prepend=0).astype(np.intp)
    picks = (
        rng.choice(np.flatnonzero(labels == label), quota, False)
        for label, quota in zip(classes, quotas, strict=True)
    )
    return np.sort(np.concatenate(list(picks)))
