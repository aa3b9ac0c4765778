"""Print the tables of docs/performance.md: `python -m benchmarks [name…]`."""

import sys
from importlib import import_module

from threadpoolctl import threadpool_limits

NAMES = ("page", "launch", "engine", "sizes", "classroom", "teaching", "exploring", "importing")

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"There is no benchmark {unknown.pop()!r}. Choose from: {', '.join(NAMES)}.")
for name in sys.argv[1:] or NAMES:
    report = import_module(f"benchmarks.{name}").report
    with threadpool_limits(limits=1):
        for line in report():
            print(line, flush=True)
    print()
