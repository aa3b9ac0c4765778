"""Remember what was drawn from a model, without keeping the model's arrays alive."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast
from weakref import ref

Drawing = TypeVar("Drawing", bound=Callable[..., Any])


def remembering(most: int) -> Callable[[Drawing], Drawing]:
    """As `lru_cache`, but it holds the first argument weakly."""

    def decorate(draw: Drawing) -> Drawing:
        cached = lru_cache(most)(lambda model, *others: draw(model(), *others))
        return cast(Drawing, lambda model, *others: cached(ref(model), *others))

    return decorate
