"""One user's work in progress: an upload, warm solvers, and long jobs done a slice at a time.

A job advances only while a frame asks for it. So it needs no thread and no cancelling: after an
edit, the next frame simply asks for another.
"""

import secrets
import time
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field, replace
from threading import Lock
from typing import Any, Generic, TypeVar

from svm_app.scene.outcomes import Solver
from svm_app.scene.units import Units
from svm_engine import Kernel, SVMError

T = TypeVar("T")
# The share of the job that is done, and its result so far if that is worth showing.
Steps = Iterator[tuple[float, T | None]]

_REMEMBERED = 12
# A new job gets no time at all, so that the edit behind it is drawn at once.
_SLICES = (0, 0.02, 0.04, 0.08, 0.12)


@dataclass(frozen=True)
class Progress(Generic[T]):
    """While `is_stale`, `result` belongs to an earlier job of the same name."""

    share: float = 0
    result: T | None = None
    is_done: bool = False
    is_stale: bool = False
    refusal: SVMError | None = None


class _Job(Generic[T]):
    def __init__(self, steps: Steps[T]) -> None:
        self._steps, self._slices = steps, iter(_SLICES)
        self.progress: Progress[T] = Progress()

    def advance(self) -> None:
        deadline = time.monotonic() + next(self._slices, _SLICES[-1])
        while not self.progress.is_done and time.monotonic() < deadline:
            try:
                share, result = next(self._steps)
                self.progress = Progress(share, self.progress.result if result is None else result)
            except StopIteration:
                self.progress = Progress(1, self.progress.result, is_done=True)
            except SVMError as refusal:
                self.progress = Progress(1, is_done=True, refusal=refusal.detached())


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes = field(repr=False)
    key: str = field(default_factory=lambda: secrets.token_hex(8))


class Bench:
    def __init__(self) -> None:
        self.upload: Upload | None = None
        self.tuned: dict[str, tuple[Kernel, Units]] = {}
        self.reader, self.recorder = Solver(most=1), Solver(most=1)
        self.solvers: defaultdict[str, Solver] = defaultdict(Solver)
        self._jobs: OrderedDict[tuple[str, Hashable], _Job[Any]] = OrderedDict()
        self._latest: dict[str, Any] = {}
        self._lock = Lock()

    def work(self, name: str, key: Hashable, start: Callable[[], Steps[T]]) -> Progress[T]:
        """Do a slice of the job that `name` and `key` identify."""
        with self._lock:
            job = self._jobs.pop((name, key), None) or _Job(start())
            # A drag leaves a trail of unfinished jobs, which must not push out finished ones.
            for other, each in list(self._jobs.items()):
                if other[0] == name and not each.progress.is_done:
                    del self._jobs[other]
            job.advance()
            self._jobs[name, key], progress = job, job.progress
            if len(self._jobs) > _REMEMBERED:
                self._jobs.popitem(last=False)
            if progress.result is None and not progress.is_done:
                return replace(progress, result=self._latest.get(name), is_stale=True)
            self._latest[name] = progress.result
            return progress
