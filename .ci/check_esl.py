"""Reproduce figures 12.2 and 12.3 of The Elements of Statistical Learning.

Usage: check_esl.py FOLDER, where FOLDER has esl_mixture.csv and esl_mixture_lattice.csv
(data by Hastie, Tibshirani and Friedman; not distributed with this project).
"""

import sys
from pathlib import Path

import numpy as np

from svm_engine import Gaussian, Linear, Polynomial, fit

# Kernel, C, and the training and test error as the book prints them.
PUBLISHED = [
    (Linear(), 10_000, "0.270", "0.288"),
    (Linear(), 0.01, "0.26", "0.30"),
    (Polynomial(degree=4, scale=1, offset=1), 1, "0.180", "0.245"),
    (Gaussian(gamma=1), 1, "0.160", "0.218"),
]

folder = Path(sys.argv[1])
table = np.loadtxt(folder / "esl_mixture.csv", delimiter=",", skiprows=1)
lattice = np.genfromtxt(folder / "esl_mixture_lattice.csv", delimiter=",", names=True)
failed = 0
for kernel, C, *printed in PUBLISHED:
    model = fit(table[:, :2], table[:, 2], kernel, C=C)
    f = model.decision_function(np.column_stack((lattice["x1"], lattice["x2"])))
    test_error = lattice["marginal"] @ np.where(f > 0, 1 - lattice["prob"], lattice["prob"])
    ours = [f"{error:.{len(printed[0]) - 2}f}" for error in (model.training_error, test_error)]
    print(f"{kernel}, C = {C}: {ours}, published {printed}")
    failed += ours != printed
print(f"{len(PUBLISHED) - failed} passed, {failed} failed")
sys.exit(bool(failed))
