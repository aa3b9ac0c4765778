"""Print the tables of docs/performance.md: `python -m benchmarks [name…]`."""

import sys

from threadpoolctl import threadpool_limits

from benchmarks import engine, exploring, importing, page, teaching

with threadpool_limits(limits=1):
    for name, report in {
        "page": page.report,
        "engine": engine.report,
        "teaching": teaching.report,
        "exploring": exploring.report,
        "importing": importing.report,
    }.items():
        if name in (sys.argv[1:] or [name]):
            for line in report():
                print(line, flush=True)
            print()
