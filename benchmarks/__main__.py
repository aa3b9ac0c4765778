"""Print the tables of docs/performance.md: `python -m benchmarks [engine] [page]`."""

import sys

from threadpoolctl import threadpool_limits

from benchmarks import engine, page

with threadpool_limits(limits=1):
    for name, report in {"page": page.report, "engine": engine.report}.items():
        if name in (sys.argv[1:] or [name]):
            for line in report():
                print(line, flush=True)
            print()
