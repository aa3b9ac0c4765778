"""The lessons. Each file here defines one `LESSON`, and their names give the order."""

from importlib import import_module
from pkgutil import iter_modules

from svm_app.lessons.step import Lesson

LESSONS: tuple[Lesson, ...] = tuple(
    import_module(f"{__name__}.{name}").LESSON
    for name in sorted(module.name for module in iter_modules(__path__))
)
